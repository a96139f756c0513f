package diverge

import (
	"cmp"
	"fmt"
	"iter"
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
	// visits holds the steps, by point and input. One more point, the ending, has the last step of a whole run.
	visits [][][]int
	// levels holds, by the line of a function, how many loops may be around a call of it. It is 0 for one that no run enters twice.
	levels map[int]int
	// keepsAll says that no variable is ever out of reach, so a board that has emptied is a state like any other.
	keepsAll bool
	// tryNesting is how many loops of a search are around each try.
	tryNesting int
	// cube is set for a game that has one.
	cube laidCube
}

// reading is a part in one view, with its timeline on each input.
type reading struct {
	part
	view
	timelines [][]moment
	// places holds, by input and hash, the places in the timeline that have a state.
	places []map[uint64][]int
	// seen holds, by point and input, the places in the timeline that the point sees.
	seen [][][]int
	// read holds, by input, the place up to which the timeline only follows the reading of that.
	read []int
	// isCopy says that it is not read itself, but is what a search plays on.
	isCopy bool
	// horizons holds, by input, the step from which a list is too long to be recorded whole.
	horizons []int
	// topCode is the part's highestCode, which may be a mark.
	topCode content
}

func newSide(runs []*record.Recording, viewsOf func(part, []view, []histories) []view) *side {
	s := &side{Plan: runs[0].Plan, runs: runs}
	wide, parts := wideRows{}, map[part]bool{}
	for _, run := range runs {
		s.histories = append(s.histories, historiesOf(run, wide))
	}
	for _, run := range s.histories {
		for p := range run {
			parts[p] = true
		}
	}
	byName := func(a, b part) int { return cmp.Compare(fmt.Sprint(a), fmt.Sprint(b)) }
	for _, p := range slices.SortedFunc(maps.Keys(parts), byName) {
		if !wide.hold(p) && !isPlacedByFlags(p, s.histories) && !s.isFlaggedInVain(p) {
			s.addReadings(p, viewsOf(p, layouts(p, s.histories), s.histories))
		}
	}
	s.findVisits()
	s.findLevels()
	s.findWorkingCopies()
	return s
}

// addReadings leaves out a view that shows the same as a plainer one.
func (s *side) addReadings(p part, views []view) {
	known, topCode := map[uint64]bool{}, highestCode(p, s.histories)
	for _, v := range views {
		v.isNumber, v.isBoard = p.axes == 0, p.axes >= 2
		r, all := &reading{part: p, view: v, topCode: topCode}, uint64(0)
		for input, run := range s.histories {
			timeline := v.timeline(run[p])
			r.timelines = append(r.timelines, timeline)
			r.read = append(r.read, lastRead(s.runs[input], timeline))
			r.horizons = append(r.horizons, run.horizonOf(p))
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

// endsWhileReading reports whether a run stops in the middle of its input, as when it takes the rows for the columns.
func (s *side) endsWhileReading(input int) bool {
	run := s.runs[input]
	return run.PointOf(len(run.Steps) - 1).Reads
}

func (s *side) isParameter(variable int) bool {
	v := s.Variables[variable]
	return v.Function > 0 && v.Line == v.Function
}

// isNeverMade reports whether the first run does not get as far as a variable.
func (s *side) isNeverMade(variable int) bool {
	return valueAt(s.runs[0], variable, len(s.runs[0].Steps)-1) == nil
}

func (s *side) ending() int { return len(s.Points) }

func (s *side) findVisits() {
	s.visits = make([][][]int, s.ending()+1)
	for point := range s.visits {
		s.visits[point] = make([][]int, len(s.runs))
	}
	for input, run := range s.runs {
		for i, step := range run.Steps {
			s.visits[step.Point][input] = append(s.visits[step.Point][input], i)
		}
		if !run.Cut {
			s.visits[s.ending()][input] = []int{len(run.Steps) - 1}
		}
	}
}

// visitAfter returns the first step, after one, at which the run on an input reaches a point.
func (s *side) visitAfter(point, input, after int) (step int, found bool) {
	visits := s.visits[point][input]
	next, _ := slices.BinarySearch(visits, after+1)
	if next == len(visits) {
		return 0, false
	}
	return visits[next], true
}

func (s *side) findLevels() {
	const deep = 3
	s.levels = map[int]int{}
	for point, p := range s.Points {
		if p.Kind == record.Call && slices.ContainsFunc(s.visits[point], func(steps []int) bool { return len(steps) > 1 }) {
			s.levels[p.Function] = 1
		}
	}
	for range deep + len(s.levels) {
		for _, site := range s.Calls {
			if s.levels[site.Callee] == 0 || site.Callee == site.Caller {
				continue
			}
			level := s.levels[site.Caller] + site.Depth
			if s.callsItself(site.Callee) {
				level++ // it is a loop itself
			}
			s.levels[site.Callee] = min(max(s.levels[site.Callee], level), deep)
		}
	}
}

// isOuter reports whether a point lies between the large steps of a program, which any other way to write it takes too.
func (s *side) isOuter(point int) bool { return s.isWithin(point, s.tryNesting+roundNesting) }

// isWithin reports whether no more than so many loops are around a point.
func (s *side) isWithin(point, nesting int) bool {
	return point == s.ending() || s.nesting(s.Points[point]) <= nesting
}

// readStep returns the step by which a part has what it reads of an input.
func (r *reading) readStep(input int) int { return r.timelines[input][r.read[input]].step }

func (r *reading) placesOf(input int, hash uint64) []int {
	if r.places == nil {
		for _, timeline := range r.timelines {
			places := map[uint64][]int{}
			for i, m := range timeline {
				places[m.hash] = append(places[m.hash], i)
			}
			r.places = append(r.places, places)
		}
	}
	return r.places[input][hash]
}

// writesBetween yields a reading's writes on the first input, after one step and up to another, each with its cell in the view.
func (s *side) writesBetween(r *reading, after, upTo int) iter.Seq2[cell, write] {
	writes := s.histories[0][r.part]
	last := lastCell(writes)
	return func(yield func(cell, write) bool) {
		for _, w := range writes {
			at, inside := r.place(w.at, last)
			if inside && after < w.step && w.step <= upTo && !yield(at, w) {
				return
			}
		}
	}
}

// placeAt returns the place of a timeline that is current once a step has been taken.
func placeAt(timeline []moment, step int) int {
	after, _ := slices.BinarySearchFunc(timeline, step+1, func(m moment, step int) int { return m.step - step })
	return after - 1
}

// seenAt returns, by point and input, the places of a reading's timeline that are current when the point is reached.
func (s *side) seenAt(r *reading) [][][]int {
	if r.seen != nil {
		return r.seen
	}
	r.seen = make([][][]int, len(s.visits))
	for point := range r.seen {
		r.seen[point] = make([][]int, len(s.runs))
		for input := range s.runs {
			if r.axes > 0 || s.isWithin(point, roundNesting) {
				r.seen[point][input] = s.seenFrom(r, input, s.visits[point][input])
			}
		}
	}
	return r.seen
}

func (s *side) seenFrom(r *reading, input int, steps []int) (seen []int) {
	timeline := r.timelines[input]
	mayEmpty := s.keepsAll || r.read[input] > 0 && r.axes == 2
	for len(steps) > 0 {
		place := placeAt(timeline, steps[0])
		isState := timeline[place].hash != 0 || mayEmpty && place > 0
		if isState && (len(seen) == 0 || timeline[seen[len(seen)-1]].hash != timeline[place].hash) {
			seen = append(seen, place)
		}
		if place+1 == len(timeline) {
			break
		}
		next, _ := slices.BinarySearch(steps, timeline[place+1].step)
		steps = steps[next:]
	}
	return seen
}

// viewpoints returns one of each set of points that see the same states of a reading.
func (s *side) viewpoints(r *reading) (points []int) {
	seen := s.seenAt(r)
	for point := range seen {
		isKnown := slices.ContainsFunc(points, func(other int) bool {
			return s.isOuter(other) == s.isOuter(point) && slices.EqualFunc(seen[other], seen[point], slices.Equal)
		})
		if !isKnown && slices.ContainsFunc(seen[point], func(places []int) bool { return len(places) > 0 }) {
			points = append(points, point)
		}
	}
	return points
}

// roundOf returns the line of the outermost loop that is running at a step, or 0, and the step of that loop's function at which this shows.
func (s *side) roundOf(step int) (loop, where int) {
	run := s.runs[0]
	for where = step; where > 0 && s.levels[run.PointOf(where).Function] > 0; {
		where--
	}
	if where < step && s.isOverBy(run.PointOf(where), run.PointOf(where+1).Function) {
		return 0, where
	}
	return run.PointOf(where).Outermost, where
}

// isOverBy reports whether the loop around a caller's last point has ended when a function is entered, as all its calls of that are elsewhere.
func (s *side) isOverBy(last record.Point, function int) (isOver bool) {
	for _, site := range s.Calls {
		if site.Callee != function || site.Caller != last.Function {
			continue
		}
		if site.Outermost == last.Outermost {
			return false
		}
		isOver = true
	}
	return isOver
}
