package diverge

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"example.com/gridsim/internal/check/record"
)

// side is the recordings of the learner's program, or of the truth, one for each input. The first input is the one to explain.
type side struct {
	*record.Plan
	runs      []*record.Recording
	histories []histories
	readings  []*reading
	// calledOnce marks, by line, the functions that no run enters twice.
	calledOnce map[int]bool
	// keepsAll says that no variable is ever out of reach, so a board that has emptied is a state like any other.
	keepsAll bool
}

// reading is a part in one view, with its timeline on each input.
type reading struct {
	part
	view
	timelines [][]moment
	// visits holds, by input and hash, the places in the timeline that have a state.
	visits []map[uint64][]int
	// seen holds, by point and input, the places in the timeline that the point sees.
	seen [][][]int
	// read holds, by input, the place up to which the timeline only follows the reading of that.
	read []int
}

func newSide(runs []*record.Recording, viewsOf func(part, []view) []view) *side {
	s := &side{Plan: runs[0].Plan, runs: runs, calledOnce: map[int]bool{0: true}}
	wide, parts := map[int]bool{}, map[part]bool{}
	for _, run := range runs {
		s.histories = append(s.histories, historiesOf(run, wide))
	}
	for p := range s.histories[0] {
		parts[p] = !(p.column && wide[p.variable]) && p.axes > 0 // a plain number meets another by chance too often
	}
	byName := func(a, b part) int { return cmp.Compare(fmt.Sprint(a), fmt.Sprint(b)) }
	for _, p := range slices.SortedFunc(maps.Keys(parts), byName) {
		if parts[p] {
			s.addReadings(p, viewsOf(p, layouts(p, s.histories)))
		}
	}
	s.findCalledOnce()
	return s
}

// addReadings leaves out a view that shows the same as a plainer one.
func (s *side) addReadings(p part, views []view) {
	known := map[uint64]bool{}
	for _, v := range views {
		r, all := &reading{part: p, view: v}, uint64(0)
		for input, run := range s.histories {
			timeline := v.timeline(run[p])
			r.timelines = append(r.timelines, timeline)
			r.read = append(r.read, lastRead(s.runs[input], timeline))
			for _, m := range timeline {
				all = 31*all + m.hash
			}
		}
		if all != 0 && !known[all] {
			known[all] = true
			s.readings = append(s.readings, r)
		}
	}
}

func (s *side) findCalledOnce() {
	again := map[int]bool{}
	for _, run := range s.runs {
		called := map[int]bool{}
		for i := range run.Steps {
			if point := run.PointOf(i); point.Kind == record.Call {
				again[point.Function] = again[point.Function] || called[point.Function]
				called[point.Function] = true
			}
		}
	}
	for function, often := range again {
		s.calledOnce[function] = !often
	}
}

// isOuter reports whether a point lies between the large steps of a program, which any other way to write it takes too.
func (s *side) isOuter(point int) bool {
	return s.Points[point].Depth <= 1 && s.calledOnce[s.Points[point].Function]
}

func (r *reading) visitsOf(input int, hash uint64) []int {
	if r.visits == nil {
		for _, timeline := range r.timelines {
			visits := map[uint64][]int{}
			for i, m := range timeline {
				visits[m.hash] = append(visits[m.hash], i)
			}
			r.visits = append(r.visits, visits)
		}
	}
	return r.visits[input][hash]
}

// seenAt returns, by point and input, the places of a reading's timeline that are current when the point is reached.
func (s *side) seenAt(r *reading) [][][]int {
	if r.seen != nil {
		return r.seen
	}
	r.seen = make([][][]int, len(s.Points))
	for point := range r.seen {
		r.seen[point] = make([][]int, len(s.runs))
	}
	for input, run := range s.runs {
		timeline, place := r.timelines[input], 0
		for i, step := range run.Steps {
			if place+1 < len(timeline) && timeline[place+1].step == i {
				place++
			}
			seen := r.seen[step.Point][input]
			isState := timeline[place].hash != 0 || s.keepsAll && place > 0
			if isState && (len(seen) == 0 || timeline[seen[len(seen)-1]].hash != timeline[place].hash) {
				r.seen[step.Point][input] = append(seen, place)
			}
		}
	}
	return r.seen
}

func lastRead(run *record.Recording, timeline []moment) (last int) {
	for i, m := range timeline[1:] {
		if run.PointOf(m.step).Reads {
			last = i + 1
		} else if last > 0 {
			break
		}
	}
	return last
}

// viewpoints returns one of each set of points that see the same states of a reading.
func (s *side) viewpoints(r *reading) (points []int) {
	seen := s.seenAt(r)
	for point := range seen {
		isKnown := slices.ContainsFunc(points, func(other int) bool {
			return s.isOuter(other) == s.isOuter(point) && slices.EqualFunc(seen[other], seen[point], slices.Equal)
		})
		if !isKnown {
			points = append(points, point)
		}
	}
	return points
}
