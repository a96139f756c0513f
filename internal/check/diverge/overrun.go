package diverge

import (
	"slices"

	"example.com/gridsim/internal/check/record"
)

// loopThatGoesOn returns the line of the main loop, if it begins a pass that the truth does not, before the wrong write. Else it is 0.
func (c *comparison) loopThatGoesOn(d *difference) int {
	if !d.goesOn || !c.isOfLastRound(d) {
		return 0
	}
	loop, _ := c.own.roundOf(d.at())
	if d.at() <= d.since || !c.own.beginsPass(loop, d.since, d.at()) {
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
		return loop > 0 && !c.true.beginsPass(loop, last, len(c.true.runs[0].Steps))
	}
}

// beginsPass reports whether the loop at a line does so between two steps of the first run.
func (s *side) beginsPass(loop, after, before int) bool {
	return slices.ContainsFunc(s.runs[0].Steps[after+1:before], func(step record.Step) bool {
		return s.Points[step.Point].Kind == record.Pass && s.Points[step.Point].Line == loop
	})
}
