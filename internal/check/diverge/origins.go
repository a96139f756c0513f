package diverge

import (
	"slices"

	"example.com/gridsim/internal/check/record"
	"example.com/gridsim/internal/lang"
)

// A line such as grid[r][c] = average only stores a number. If that is the wrong one, the place to look is where it was worked out.

// whereValueIsComputed returns the line that has worked out what the line of a difference stores in the wrong cell, or 0.
func (c *comparison) whereValueIsComputed(d *difference, line int) (origin int, why lang.Text) {
	if d.goesOn || d.staysSo && c.endsBadly || d.isSummary() || d.own.counts || d.offSince > 0 {
		return 0, why
	}
	stored := d.blamed
	if stored < 0 {
		stored = c.idleStore(d, line)
	} else if c.isOnlyMisplaced(d) {
		return 0, why
	}
	if stored <= 0 {
		return 0, why
	}
	value := stateAfter(c.own.histories[0][d.own.part], stored)[d.own.home(d.cells[0])]
	origin = c.own.originOf(value, d.since, stored)
	if origin == line {
		return 0, why
	}
	return origin, lang.F("The value that it stores comes from line %d.", "거기서 넣는 값은 %d번째 줄에서 계산한 것입니다.", origin)
}

// isOnlyMisplaced reports whether the wrong cell should have been left alone, and has a value that is due in another.
func (c *comparison) isOnlyMisplaced(d *difference) bool {
	due := c.cellsDue(d)
	isDueThere := func(at cell) bool { return amountOf(d.want[at]) == amountOf(d.got[d.cells[0]]) }
	return !slices.Contains(due, d.cells[0]) && (len(due) == 0 || slices.ContainsFunc(due, isDueThere))
}

// idleStore returns the first step at which a line runs while a difference arises, if the part stays as it is then. Else it is 0.
func (c *comparison) idleStore(d *difference, line int) int {
	for step := max(d.since+1, 1); step <= d.step; step++ {
		if p := c.own.runs[0].PointOf(step); p.Line != line || p.Kind != record.Statement {
			continue
		}
		if d.own.changesAt(step) {
			return 0
		}
		return step
	}
	return 0
}

// originOf follows a value that a step copies back through plain variables and parameters, to the line that has computed it after another step. It is 0 if none has.
func (s *side) originOf(value content, after, step int) (line int) {
	for source := s.sourceOfCopy(value, step); source >= 0; source = s.sourceOfCopy(value, step) {
		step = s.lastSetting(source, after, step)
		for step > 0 && s.runs[0].PointOf(step).Kind == record.Call {
			source = s.argumentFor(source, step)
			step = s.lastSetting(source, after, step)
		}
		if step == 0 || contentOf(valueAt(s.runs[0], source, step)) != value {
			return 0
		}
		if p := s.runs[0].PointOf(step); p.Computes {
			return p.Line
		}
	}
	return 0
}

// sourceOfCopy returns a variable that a step copies, and that has a value just before. It is -1 if there is none.
func (s *side) sourceOfCopy(value content, step int) int {
	for _, source := range s.runs[0].PointOf(step).Copies {
		if value != absent && contentOf(valueAt(s.runs[0], source, step-1)) == value {
			return source
		}
	}
	return -1
}

// lastSetting returns the last step, between two others, at which a statement or a call gives a variable its value. It is 0 if anything else has.
func (s *side) lastSetting(variable, after, before int) int {
	run := s.runs[0]
	for step := before - 1; step > max(after, 0) && variable >= 0; step-- {
		if s.givesValue(run.PointOf(step), variable) {
			return step
		}
		if slices.ContainsFunc(run.Steps[step].Changes, func(change record.Change) bool { return change.Variable == variable }) {
			return 0
		}
	}
	return 0
}

// argumentFor returns the variable that the call at a step passes for a parameter. It is -1 unless all of that caller's calls pass the same one.
func (s *side) argumentFor(parameter, call int) (argument int) {
	caller, callee := s.runs[0].PointOf(call-1).Function, s.runs[0].PointOf(call).Function
	argument = -1
	for _, site := range s.Calls {
		if site.Caller != caller || site.Callee != callee {
			continue
		}
		passed, isVariable := site.Arguments[parameter]
		if !isVariable || argument >= 0 && passed != argument {
			return -1
		}
		argument = passed
	}
	return argument
}
