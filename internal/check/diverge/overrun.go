package diverge

import "example.com/gridsim/internal/check/record"

// loopThatGoesOn returns the line of the main loop, if it begins a pass that the truth does not, before the wrong write. Else it is 0.
func (c *comparison) loopThatGoesOn(d *difference) int {
	if !d.goesOn || !c.isOfLastRound(d) {
		return 0
	}
	loop, _ := c.own.roundOf(d.at())
	if c.own.passBetween(loop, d.since, d.at()) == 0 {
		return 0
	}
	return loop
}

// isOfLastRound reports whether the truth plays no round after the one that gives the last right state. Such a round may rightly change nothing.
func (c *comparison) isOfLastRound(d *difference) bool {
	last := d.trueStep()
	switch {
	case d.courses[0].news == 0:
		return false
	case c.moments != nil:
		return c.moments[momentOf(last)].Round == c.moments[len(c.moments)-1].Round
	case c.game != nil:
		return c.game.Steps[last-1].Count == c.game.Steps[len(c.game.Steps)-1].Count
	default:
		loop, _ := c.true.roundOf(last)
		return loop > 0 && c.true.passBetween(loop, last, len(c.true.runs[0].Steps)) == 0
	}
}

// passBetween returns the first step of the first run, between two others, at which the loop at a line begins a pass, or 0.
func (s *side) passBetween(loop, after, before int) int {
	for step := after + 1; step < before; step++ {
		if p := s.runs[0].PointOf(step); p.Kind == record.Pass && p.Line == loop {
			return step
		}
	}
	return 0
}
