package diverge

import (
	"slices"

	"example.com/gridsim/internal/check/record"
	"example.com/gridsim/internal/lang"
)

// A test such as "if not moved" only passes on what another line has decided. That line is then the place to look.

// behindFlag returns the line that has given a test's one variable its value, or has kept it from another. It is 0 for any other test.
func (c *comparison) behindFlag(d *difference, test int) (cause int, why lang.Text) {
	run := c.own.runs[0]
	tested := c.own.lastStepWhere(d.since, d.step, func(p record.Point) bool { return p.Line == test && p.Kind == record.Decision && len(p.Names) > 0 })
	if tested == 0 || len(run.PointOf(tested).Names) != 1 {
		return 0, why
	}
	flag := run.PointOf(tested).Names[0]
	value, name := valueAt(run, flag, tested), lang.Harmless(c.own.Variables[flag].Name)
	if flag == d.own.variable {
		return 0, why
	}
	if returned := c.own.returnInto(flag, d.since, tested); returned > 0 {
		return followsFromReturn(returned)
	}
	if isLowered(value) {
		guard, setter := c.guardOfIdleSetter(d, flag)
		if guard == 0 || guard == test {
			return 0, why
		}
		return guard, lang.F("That follows from line %d, which keeps line %d from changing %s.", "%[3]s 값을 바꾸는 %[2]d번째 줄이 %[1]d번째 줄 때문에 실행되지 않아서입니다.", guard, setter, name)
	}
	if !isRaised(value) {
		return 0, why
	}
	set := c.own.lastStepWhere(d.since, tested, func(p record.Point) bool { return c.own.sets(p, flag) })
	if set > 0 && c.own.isGuarded(run.PointOf(set)) {
		line := run.PointOf(set).Line
		return line, lang.F("That follows from line %d, which sets %s.", "%d번째 줄에서 %s 값을 바꿨기 때문입니다.", line, name)
	}
	return 0, why
}

func isLowered(v *record.Value) bool { return v != nil && (contentOf(v) == 0 || v.Text == "[]") }

func isRaised(v *record.Value) bool { return v != nil && (v.Text == "true" || v.Text == "True") }

// sets reports whether a point's statement declares a variable, assigns it or adds to it.
func (s *side) sets(p record.Point, variable int) bool {
	declares := p.Line == s.Variables[variable].Line && slices.Contains(p.Names, variable)
	return p.Kind == record.Statement && (declares || slices.Contains(p.Assigns, variable) || slices.Contains(p.Extends, variable))
}

// givesValue reports whether a point sets a variable, or begins the function that has it as a parameter.
func (s *side) givesValue(p record.Point, variable int) bool {
	return s.sets(p, variable) || p.Kind == record.Call && s.isParameter(variable) && p.Function == s.Variables[variable].Function
}

// guardOfIdleSetter returns the test that has kept the program from the only lines left that set a variable, and the first of those. Else it is 0.
func (c *comparison) guardOfIdleSetter(d *difference, variable int) (guard, setter int) {
	for _, p := range c.own.Points {
		if !c.own.sets(p, variable) || p.Line == c.own.Variables[variable].Line {
			continue
		}
		switch branch := c.branchBefore(d, p.Line); {
		case branch == 0 || branch == guard:
		case guard > 0:
			return 0, 0
		default:
			guard, setter = branch, p.Line
		}
	}
	return guard, setter
}

// lastStepWhere returns the last of the first run, after one step and up to another, whose point is of some kind. It is 0 if there is none.
func (s *side) lastStepWhere(after, upTo int, isOfKind func(record.Point) bool) int {
	for step := upTo; step > max(after, 0); step-- {
		if isOfKind(s.runs[0].PointOf(step)) {
			return step
		}
	}
	return 0
}

// valueAt returns that of a variable once a step has been taken, or nil.
func valueAt(run *record.Recording, variable, step int) *record.Value {
	for ; step >= 0; step-- {
		for _, change := range run.Steps[step].Changes {
			if change.Variable == variable {
				return change.Value
			}
		}
	}
	return nil
}
