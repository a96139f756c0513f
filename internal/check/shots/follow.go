package shots

import (
	"slices"

	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/trace"
)

// shot is the steps from one to before another, and those of them at which the ball is seen.
type shot struct {
	from, to int
	seen     []int
}

// shotsOf returns those that begin before a step.
func (m *model) shotsOf(r *run, before int) (all []shot) {
	begins, seen := r.visits[m.begins], r.visits[m.watches]
	for i, from := range begins {
		if from >= before {
			break
		}
		s := shot{from: from, to: len(r.Steps)}
		if i+1 < len(begins) {
			s.to = begins[i+1]
		}
		first, _ := slices.BinarySearch(seen, s.from)
		last, _ := slices.BinarySearch(seen, s.to)
		s.seen = seen[first:last]
		all = append(all, s)
	}
	return all
}

// fault is what a ball first has wrong.
type fault uint8

const (
	none fault = iota
	wrongPlace
	wrongHeading
	wrongScore
)

// course is how far a shot goes by the rules.
type course struct {
	shot
	start
	// path is nil if no ball may start so.
	path []judge.Stop
	// followed counts the sightings that are right, and moves those of them that are in a new place.
	followed, moves int
	// stop is the furthest of the path that the last of them may stand for. After a wrong heading or score, it is that of the next.
	stop  int
	fault fault
}

func (m *model) follow(r *run, s shot) course {
	c := course{shot: s}
	if len(s.seen) == 0 {
		return c
	}
	first := r.values[s.seen[0]]
	c.start = start{m.place(first), m.headings[first[m.heading]]}
	if m.advanced {
		c.Pos = trace.Pos{Row: c.Row - c.heading.Offset().Row, Col: c.Col - c.heading.Offset().Col}
	}
	if c.heading != "" {
		c.path = r.path(c.start)
	}
	// A sighting may stand for any of several stops, since programs differ in what they do at a wall or a wormhole.
	feasible := []int{0}
	for i := 0; i < len(s.seen) && c.path != nil; i++ {
		values := r.values[s.seen[i]]
		feasible = reachable(c.path, feasible, m.place(values))
		if len(feasible) == 0 {
			c.fault = wrongPlace
			break
		}
		feasible, c.fault = m.agreeing(c.path, feasible, values)
		c.stop = feasible[len(feasible)-1]
		if c.fault != none {
			break
		}
		c.followed++
		if i > 0 && m.place(values) != m.place(r.values[s.seen[i-1]]) {
			c.moves++
		}
	}
	return c
}

// reachable returns the stops at a place that come next after any of some others, or are among them.
func reachable(path []judge.Stop, from []int, at trace.Pos) (stops []int) {
	last := from[len(from)-1]
	for i := from[0]; i < len(path); i++ {
		if path[i].Pos == at {
			stops = append(stops, i)
		}
		if i > last && !path[i].Brief && path[i].Pos != path[last].Pos {
			break
		}
	}
	return stops
}

// agreeing keeps the stops at which the heading and the score are as the ball comes or as it leaves. If none is, it says why.
func (m *model) agreeing(path []judge.Stop, stops []int, values []int32) ([]int, fault) {
	keep := func(agrees func(judge.Stop) bool) bool {
		kept := slices.DeleteFunc(slices.Clone(stops), func(i int) bool {
			isTurnedAhead := i+1 < len(path) && path[i+1].Reverses && agrees(path[i+1])
			return !agrees(path[i]) && !agrees(path[max(i-1, 0)]) && !isTurnedAhead
		})
		if len(kept) > 0 {
			stops = kept
		}
		return len(kept) > 0
	}
	switch {
	case !keep(func(s judge.Stop) bool { return s.Heading == m.headings[values[m.heading]] }):
		return stops, wrongHeading
	case m.score >= 0 && !keep(func(s judge.Stop) bool { return s.Score == int(values[m.score]) }):
		return stops, wrongScore
	default:
		return stops, none
	}
}

// stopsShort reports whether a shot ends where the rest of its score is not yet known.
// Once a ball is sent back that is twice what it had and one, which a program may know unless it always plays on.
func (c course) stopsShort(playsOn bool) bool {
	if playsOn {
		return c.path[len(c.path)-1].Score > c.path[min(c.stop+1, len(c.path)-1)].Score || c.stop+3 < len(c.path) && c.path[c.stop+1].Reverses
	}
	for i := max(c.stop-1, 0); i < len(c.path); i++ {
		if c.path[i].Reverses && i <= c.stop+2 {
			return false
		}
	}
	isRetracing := slices.ContainsFunc(c.path[:c.stop], func(s judge.Stop) bool { return s.Reverses })
	return c.path[len(c.path)-1].Score > c.path[min(c.stop+1, len(c.path)-1)].Score && !isRetracing
}

// playsOn reports whether nearly every ball that is sent back is followed on its way back.
func playsOn(courses []course) bool {
	followed, left := 0, 0
	for _, c := range courses {
		turn := slices.IndexFunc(c.path, func(s judge.Stop) bool { return s.Reverses })
		switch {
		case turn < 0 || turn+3 >= len(c.path):
		case c.stop > turn:
			followed++
		default:
			left++
		}
	}
	return followed > 4*left
}

// excuseShortcuts forgives whatever follows a ball's being sent back, in a program that works out the rest at once.
func excuseShortcuts(courses []course) {
	const lastSightings = 3 // a ball that is seen for longer has been played on
	for i, c := range courses {
		if c.fault != none && len(c.seen)-c.followed <= lastSightings && slices.ContainsFunc(c.path[:c.stop+1], func(s judge.Stop) bool { return s.Reverses }) {
			courses[i].fault = none
		}
	}
}
