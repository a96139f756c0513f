package diverge

import (
	"slices"

	"example.com/gridsim/internal/check/record"
	"example.com/gridsim/internal/lang"
)

// A line such as board = turned(board), or shark.move(), leaves the work to a function. That is then the place to look.

// whereWorkIsDone returns a line of the function that the line of a difference has called for the state, or 0.
func (c *comparison) whereWorkIsDone(d *difference, line int) (inner int, why lang.Text) {
	if d.goesOn || d.staysSo && c.endsBadly {
		return 0, why
	}
	begun, ended := c.lastCallFor(d, line)
	if begun == 0 || d.own.axes > 0 && c.own.returnsACopy(d.own.variable, begun, ended) {
		return 0, why
	}
	step := begun
	if d.own.axes > 0 {
		step = max(begun, c.own.lastWriteOfCell(d.own.part, d.own.home(d.cells[0]), begun, ended))
	}
	inner = c.own.runs[0].PointOf(step).Line
	return inner, lang.F("It leaves that work to a function: see line %d.", "그 일은 호출한 함수가 합니다. %d번째 줄을 보세요.", inner)
}

// lastCallFor returns the steps at which a line's last call begins and ends, while a difference arises. Both are 0 unless the part is changed
// by that call's result, or as the object of a method: any other function's writes are seen where they are made.
func (c *comparison) lastCallFor(d *difference, line int) (begun, ended int) {
	run, callee := c.own.runs[0], c.own.onlyCalleeOf(line)
	if callee == 0 {
		return 0, 0
	}
	ended = c.own.lastStepWhere(d.since, d.step, func(p record.Point) bool { return p.Line == line && p.Kind == record.Statement })
	if d.blamed >= 0 && run.PointOf(d.blamed).Line == line {
		ended = d.blamed
	}
	if ended == 0 || !slices.Contains(run.PointOf(ended).Names, d.own.variable) {
		return 0, 0
	}
	caller := c.own.lastStepWhere(0, ended-1, func(p record.Point) bool { return p.Function == run.PointOf(ended).Function })
	if entered := run.PointOf(caller + 1); entered.Kind != record.Call || entered.Function != callee {
		return 0, 0
	}
	return caller + 1, ended
}

// onlyCalleeOf returns the line of the one function with a test or a loop that a line calls, or 0.
func (s *side) onlyCalleeOf(line int) int {
	return s.onlyCalleeWith(line, func(p record.Point) bool { return p.Kind == record.Pass || p.Governs > 0 })
}

// searchCalledAt returns the line of the one function with a loop that another line calls, or 0.
func (s *side) searchCalledAt(line int) int {
	return s.onlyCalleeWith(line, func(p record.Point) bool { return p.Kind == record.Pass })
}

// onlyCalleeWith returns the line of the one other function with a point of some kind that a line calls. It is 0 if there is not just one.
func (s *side) onlyCalleeWith(line int, isOfKind func(record.Point) bool) (callee int) {
	for _, site := range s.Calls {
		if site.Line != line || site.Callee == site.Caller || site.Callee == callee {
			continue
		}
		if !slices.ContainsFunc(s.Points, func(p record.Point) bool { return p.Function == site.Callee && isOfKind(p) }) {
			continue
		}
		if callee > 0 {
			return 0
		}
		callee = site.Callee
	}
	return callee
}

// returnsACopy reports whether a call leaves a variable with the value that another had before it.
func (s *side) returnsACopy(variable, begun, ended int) bool {
	run := s.runs[0]
	result := valueAt(run, variable, ended)
	if result == valueAt(run, variable, begun-1) {
		return false
	}
	for other, v := range s.Variables {
		if v.Function != run.PointOf(begun).Function && valueAt(run, other, begun-1) == result {
			return true
		}
	}
	return false
}

// lastWriteOfCell returns the last step within a call that fills a cell of a part with the same shape as another, or 0.
func (s *side) lastWriteOfCell(like part, at cell, begun, ended int) (step int) {
	for p, writes := range s.histories[0] {
		like.variable = p.variable
		if p != like {
			continue
		}
		for _, w := range writes {
			if w.at == at && begun < w.step && w.step < ended && s.isStoredOrPushed(p, w) {
				step = max(step, w.step)
			}
		}
	}
	return step
}

// isStoredOrPushed reports whether a write replaces a cell, or adds a piece to a list. One that only builds a board does neither.
func (s *side) isStoredOrPushed(p part, w write) bool {
	point := s.runs[0].PointOf(w.step)
	if slices.Contains(point.Assigns, p.variable) && w.old != absent {
		return true
	}
	holdsPieces := p.indirection() > 0 || p.path != "[#]" && p.path != "[#][#]"
	isDeclared := point.Line == s.Variables[p.variable].Line
	return holdsPieces && !isDeclared && !isEmpty(w.new) && slices.Contains(point.Names, p.variable)
}

// callBehind returns the line that has called the function of a wrong write, if others call that too. The fault may be in the choice of that call. Else it is 0.
func (c *comparison) callBehind(d *difference, line int) int {
	run := c.own.runs[0]
	if d.blamed < 0 || run.PointOf(d.blamed).Line != line {
		return 0
	}
	function, calls := run.PointOf(d.blamed).Function, map[int]bool{}
	for _, site := range c.own.Calls {
		if site.Callee == function {
			calls[site.Line] = true
		}
	}
	if len(calls) < 2 || c.own.callsItself(function) {
		return 0
	}
	next := endOfCall(run, d.blamed) + 1 // a statement is recorded when its calls have returned
	if next < len(run.Steps) && run.PointOf(next).Kind == record.Statement && calls[run.PointOf(next).Line] {
		return run.PointOf(next).Line
	}
	return 0
}

// isASoundHelper reports whether the function of a wrong write never looks at the part, and with that line has often left it in a right state.
func (c *comparison) isASoundHelper(d *difference) bool {
	const least = 3
	writer := c.own.runs[0].PointOf(d.blamed)
	looksAtPart := slices.ContainsFunc(c.own.Points, func(p record.Point) bool {
		return p.Function == writer.Function && p.Kind == record.Decision && slices.ContainsFunc(p.Names, func(v int) bool { return slices.Contains(writer.Assigns, v) })
	})
	if looksAtPart {
		return false
	}
	right := map[uint64]bool{}
	for input, run := range c.own.runs {
		timeline := d.own.timelines[input]
		for _, m := range timeline[1:] {
			if run.PointOf(m.step).Line != writer.Line {
				continue
			}
			left := timeline[placeAt(timeline, endOfCall(run, m.step))].hash
			if places := d.true.placesOf(input, left); left != 0 && len(places) > 0 && places[0] > d.true.read[input] {
				right[left] = true
			}
		}
	}
	return len(right) >= least
}

// endOfCall returns the last step in a row, from one on, that is in the same call of its function.
func endOfCall(run *record.Recording, step int) int {
	function := run.PointOf(step).Function
	for step+1 < len(run.Steps) && run.PointOf(step+1).Function == function && run.PointOf(step+1).Kind != record.Call {
		step++
	}
	return step
}
