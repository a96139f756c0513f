package diverge

import (
	"iter"

	"example.com/gridsim/internal/check/record"
)

// The line that writes a wrong value often writes right ones too. A branch that only the wrong steps take is then the better place to look.

// stretch is some steps of the run on one input: those after one, and up to another.
type stretch struct{ input, after, upTo int }

// branchOfWrongSteps returns the line of the first such branch that is taken while a difference arises, or 0.
func (c *comparison) branchOfWrongSteps(d *difference, line int) int {
	const leastNews, leastRight, leastWrong = 4, 2, 3
	right, wrong := c.stretchesOf(d)
	if d.news < leastNews || len(wrong) < leastWrong || !c.own.runsLineIn(line, right) {
		return 0
	}
	for test, branch := range c.own.branchesTaken(d.since, c.lastStepInFunctionOf(d, line)) {
		isNew := c.own.countReaching(test, right) >= leastRight && c.own.countReaching(branch, right) == 0
		isInMostWrong := 3*c.own.countReaching(branch, wrong) >= 2*len(wrong)
		if !isNew || !isInMostWrong {
			continue
		}
		if c.own.Points[test].Line == line { // that test is named already
			return 0
		}
		return c.own.Points[branch].Line
	}
	return 0
}

// lastStepInFunctionOf returns the last step that a line's function takes while a difference arises. A branch after that only acts on its result.
func (c *comparison) lastStepInFunctionOf(d *difference, line int) int {
	function := c.own.functionAt(line)
	return c.own.lastStepWhere(d.since, d.at(), func(p record.Point) bool { return p.Function == function })
}

// branchesTaken yields the point of each test that the first run makes, after one step and up to another, with the point that it leads to.
func (s *side) branchesTaken(after, upTo int) iter.Seq2[int, int] {
	return func(yield func(test, branch int) bool) {
		latest := map[int]int{} // by function
		for step := after + 1; step <= upTo; step++ {
			point, p := s.runs[0].Steps[step].Point, s.runs[0].PointOf(step)
			before, hasBegun := latest[p.Function]
			latest[p.Function] = point
			if hasBegun && s.leadsTo(s.Points[before], p) && !yield(before, point) {
				return
			}
		}
	}
}

// leadsTo reports whether a point is a test that has chosen the next.
func (s *side) leadsTo(test, next record.Point) bool {
	isTest := test.Kind == record.Decision && test.Governs > 0 && test.Test == 0
	isBehindIt := test.Guards(next) || next.Loop == test.Loop && next.Line > test.Line
	return isTest && isBehindIt && !s.unwinds(next) && !next.Reads
}

// stretchesOf returns how far each run is right, and the round in which each of the other inputs goes wrong.
func (c *comparison) stretchesOf(d *difference) (right, wrong []stretch) {
	right = []stretch{{0, -1, d.since}}
	for input := 1; input < len(d.courses); input++ {
		course, end := d.courses[input], len(c.own.runs[input].Steps)
		if course.firstSkipped > 0 {
			course = course.upToSkip()
		}
		lastRight := d.own.timelines[input][course.last().own].step
		switch {
		case course.missed > 0:
			wrong = append(wrong, stretch{input, lastRight, c.endOfNextRound(input, lastRight)})
		case c.passes[input]:
			lastRight = end
		}
		right = append(right, stretch{input, -1, lastRight})
	}
	return right, wrong
}

// endOfNextRound returns the step at which the main loop ends the pass after that of another step, or else the end of the run.
func (c *comparison) endOfNextRound(input, step int) int {
	if passes := c.own.passesOf(c.round); passes != nil {
		if afterNext := passAt(passes[input], step) + 1; afterNext < len(passes[input]) {
			return passes[input][afterNext]
		}
	}
	return len(c.own.runs[input].Steps)
}

// countReaching counts the stretches in which a point is reached.
func (s *side) countReaching(point int, stretches []stretch) (count int) {
	for _, within := range stretches {
		if step, found := s.visitAfter(point, within.input, within.after); found && step <= within.upTo {
			count++
		}
	}
	return count
}

func (s *side) runsLineIn(line int, stretches []stretch) bool {
	for point, p := range s.Points {
		if p.Line == line && s.countReaching(point, stretches) > 0 {
			return true
		}
	}
	return false
}
