package diverge

import (
	"slices"

	"example.com/gridsim/internal/check/record"
)

// callsItself reports whether a function may be entered again before it returns, if only through others.
func (s *side) callsItself(function int) bool {
	return slices.Contains(s.reachedFrom(function), function)
}

// reachedFrom returns the functions that one calls, if only through others.
func (s *side) reachedFrom(function int) []int {
	reached := []int{function}
	for i := 0; i < len(reached); i++ {
		for _, site := range s.Calls {
			if site.Caller == reached[i] && !slices.Contains(reached[1:], site.Callee) {
				reached = append(reached, site.Callee)
			}
		}
	}
	return reached[1:]
}

// functionsOfRecursions returns those that call themselves, and their helpers.
func (s *side) functionsOfRecursions() map[int]bool {
	functions := map[int]bool{}
	for _, site := range s.Calls {
		if !functions[site.Caller] && s.callsItself(site.Caller) {
			for _, function := range s.reachedFrom(site.Caller) {
				functions[function] = true
			}
		}
	}
	return functions
}

// entersRecursion reports whether a function that calls itself is called on one of some lines.
func (s *side) entersRecursion(firstLine, lastLine int) bool {
	return slices.ContainsFunc(s.Calls, func(site record.CallSite) bool {
		return firstLine <= site.Line && site.Line <= lastLine && s.callsItself(site.Callee)
	})
}

// unwinds reports whether a point is a call of a recursion. It is only recorded once that has come back.
func (s *side) unwinds(p record.Point) bool {
	return p.Kind == record.Statement && s.entersRecursion(p.Line, p.Line)
}

// isOfAnOuterCall reports whether the wrong write is none: a recursion has come back to a call whose own variable has an earlier state.
func (c *comparison) isOfAnOuterCall(d *difference) bool {
	if d.blamed < 0 {
		return false
	}
	own, point := d.own.timelines[0], c.own.runs[0].PointOf(d.blamed)
	place := placeAt(own, d.blamed)
	isOwn := point.Function > 0 && c.own.Variables[d.own.variable].Function == point.Function
	return isOwn && c.own.unwinds(point) && d.own.placesOf(0, own[place].hash)[0] < place
}
