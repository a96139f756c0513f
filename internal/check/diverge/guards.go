package diverge

import (
	"cmp"
	"slices"

	"example.com/gridsim/internal/check/record"
)

// The tests that decide whether a line is reached.

// branchBefore returns the line of the test that has kept the program from a line, since the state was last right.
// It is 0 if the program did get there.
func (c *comparison) branchBefore(d *difference, line int) int {
	const mostCalls = 4
	visited := map[int]bool{}
	for step := max(d.since+1, 0); step <= d.step; step++ {
		visited[c.own.runs[0].Steps[step].Point] = true
	}
	for range mostCalls {
		goal := c.own.pointAt(line)
		if goal < 0 || visited[goal] {
			return 0
		}
		if branch := cmp.Or(c.own.nearestGuard(goal, visited), c.loopNeverBegun(c.own.Points[goal])); branch > 0 {
			return branch
		}
		line = c.own.onlyCallOf(c.own.Points[goal].Function)
	}
	return 0
}

// pointAt returns the first point of a line that is not the start of a function, or -1.
func (s *side) pointAt(line int) int {
	return slices.IndexFunc(s.Points, func(p record.Point) bool { return p.Line == line && p.Kind != record.Call })
}

// loopNeverBegun returns the line of the outermost loop around a point, if the first run comes to that and makes no pass. Else it is 0.
func (c *comparison) loopNeverBegun(inner record.Point) int {
	pass := c.own.passPointOf(inner.Outermost)
	if pass < 0 || c.endsBadly || c.own.runs[0].Cut || len(c.own.visits[pass][0]) > 0 {
		return 0
	}
	mayBeKeptOut := slices.ContainsFunc(c.own.Points, func(p record.Point) bool {
		return p.Guards(c.own.Points[pass]) && !c.own.guardsReading(p)
	})
	if mayBeKeptOut || !c.own.enters(inner.Function) {
		return 0
	}
	return inner.Outermost
}

// guardsReading reports whether a test is around the reading of the input, as that of a main module is.
func (s *side) guardsReading(test record.Point) bool {
	return slices.ContainsFunc(s.Points, func(p record.Point) bool { return p.Reads && test.Guards(p) })
}

// enters reports whether the first run takes a step in a function.
func (s *side) enters(function int) bool {
	return slices.ContainsFunc(s.runs[0].Steps, func(step record.Step) bool { return s.Points[step.Point].Function == function })
}

// nearestGuard returns the line of the last visited point before a goal that decides whether it is reached, or 0.
func (s *side) nearestGuard(goal int, visited map[int]bool) (line int) {
	for point, p := range s.Points {
		if visited[point] && p.Guards(s.Points[goal]) {
			line = max(line, cmp.Or(p.Test, p.Line))
		}
	}
	return line
}

// onlyCallOf returns the line on which a function is called from another, or 0 if there is not just one.
func (s *side) onlyCallOf(function int) (line int) {
	for _, site := range s.Calls {
		switch {
		case site.Callee != function || site.Caller == function:
		case line > 0 && line != site.Line:
			return 0
		default:
			line = site.Line
		}
	}
	return line
}

// guardsIdleWriter reports whether a test keeps the program from a line that would change a part, and that runs on no input.
func (c *comparison) guardsIdleWriter(d *difference, test int) bool {
	for point, p := range c.own.Points {
		hasRun := slices.ContainsFunc(c.own.visits[point], func(steps []int) bool { return len(steps) > 0 })
		if !hasRun && c.assignsInPlay(d, point) && c.branchBefore(d, p.Line) == test {
			return true
		}
	}
	return false
}

// isGuarded reports whether some test decides if a point is reached.
func (s *side) isGuarded(point record.Point) bool {
	return slices.ContainsFunc(s.Points, func(p record.Point) bool { return p.Guards(point) })
}
