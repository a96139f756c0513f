package diverge

import (
	"slices"

	"example.com/gridsim/internal/check/record"
)

// A program may keep its state in two boards by turns. The one that is not in use is then no fault.

// isPlayedAheadOfItsLoop reports whether only a loop that never begins would change a board, though the functions that it calls have run.
// They have then played the only round on another board.
func (c *comparison) isPlayedAheadOfItsLoop(d *difference) bool {
	if d.blamed >= 0 || !d.staysSo || d.trust > sameInput {
		return false
	}
	writer := c.own.pointAt(c.usualWriter(d))
	if writer < 0 {
		return false
	}
	loop := c.loopNeverBegun(c.own.Points[writer])
	return loop > 0 && slices.ContainsFunc(c.own.Calls, func(site record.CallSite) bool {
		return site.Outermost == loop && c.own.enters(site.Callee)
	})
}

// isOfAnotherCall reports whether a function's own board has the input's outline only in a later round than the one that is due.
func (c *comparison) isOfAnotherCall(d *difference) bool {
	passes := c.own.passesOf(c.round)
	if c.moments == nil || passes == nil || d.courses[0].news > 0 || !d.isOfFillings() || c.own.lasts(d.own.variable) {
		return false
	}
	return passAt(passes[0], d.since) > c.roundAt(d.trueStep())
}
