package diverge

import (
	"cmp"
	"slices"

	"example.com/gridsim/internal/check/record"
	"example.com/gridsim/internal/lang"
)

// A helper may change one row at a time, as it turns one gear of several. If it is never called for the wrong row, it is not at fault.

// testThatSparesRow returns the test that has kept a writer's function from being called for the wrong cell's row, or 0.
func (c *comparison) testThatSparesRow(d *difference, writer int) (test int, why lang.Text) {
	if !d.own.isPlainBoard() {
		return 0, why
	}
	run, helper := c.own.runs[0], c.own.functionAt(writer)
	row, end := d.own.home(d.cells[0])[0], max(d.step, c.own.nextRoundAfter(d.step)-1)
	parameter := c.own.parameterForRow(d.own.part, helper)
	if parameter < 0 || c.own.isCalledWith(helper, parameter, content(row), d.since, end) {
		return 0, why
	}
	for step := max(d.since+1, 0); step <= end; step++ {
		for _, site := range c.own.Calls {
			argument, isVariable := site.Arguments[parameter]
			call := record.Point{Function: site.Caller, Line: site.Line}
			p := run.PointOf(step)
			if !isVariable || !p.Guards(call) || c.own.Variables[argument].Line > p.Line { // a later variable has only an old value
				continue
			}
			if contentOf(valueAt(run, argument, step)) == content(row) {
				test = cmp.Or(p.Test, p.Line)
				why = lang.F("The call at line %d would change that row, but line %d keeps the program from making it.",
					"%d번째 줄의 호출이 그 행을 바꿔야 하는데, %d번째 줄 때문에 호출되지 않습니다.", site.Line, test)
			}
		}
	}
	return test, why
}

// parameterForRow returns the one that has the row of every cell which a function changes on the first input, or -1.
func (s *side) parameterForRow(board part, function int) int {
	run := s.runs[0]
	writes := slices.DeleteFunc(slices.Clone(s.histories[0][board]), func(w write) bool { return run.PointOf(w.step).Function != function })
	if len(writes) == 0 {
		return -1
	}
	for variable, v := range s.Variables {
		isOfOtherRow := func(w write) bool { return contentOf(valueAt(run, variable, w.step)) != content(w.at[0]) }
		if v.Function == function && s.isParameter(variable) && !slices.ContainsFunc(writes, isOfOtherRow) {
			return variable
		}
	}
	return -1
}

// isCalledWith reports whether a function begins with a value in a parameter, after one step of the first run and up to another.
func (s *side) isCalledWith(function, parameter int, value content, after, upTo int) bool {
	run := s.runs[0]
	for step := max(after+1, 0); step <= upTo; step++ {
		if p := run.PointOf(step); p.Kind == record.Call && p.Function == function && contentOf(valueAt(run, parameter, step)) == value {
			return true
		}
	}
	return false
}
