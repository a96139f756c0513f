package diverge

import "slices"

// loopThatGoesOn returns the line of the loop that begins a round or a move which the truth does not, before the wrong write. Else it is 0.
func (c *comparison) loopThatGoesOn(d *difference) int {
	hasNoRound := len(c.moments) == 1
	if !d.goesOn || !c.isOfLastRound(d) && !hasNoRound {
		return 0
	}
	if loop, _ := c.own.roundOf(d.at()); c.own.passBetween(loop, d.since, d.at()) > 0 {
		return loop
	}
	if moves := c.own.movesUpTo(d.since, d.at()); c.byRules && len(moves) > 0 {
		return c.own.runs[0].PointOf(moves[0]).Line
	}
	return 0
}

// roundTooMany returns the first change that a program which never ends makes after as many right rounds as the game has, or nil.
// A board that is in a cycle rests in no state of its own, so only the count tells.
func (c *comparison) roundTooMany(p *pairing) *difference {
	course, own := p.courses[0], p.own.timelines[0]
	last := course.last()
	if c.moments == nil || !c.endsBadly || c.crashes || p.trust < provedByPasses || course.isLost() || !c.isLastState(p, 0, last.true) {
		return nil
	}
	passes, rounds := c.own.passesOf(c.round), c.moments[len(c.moments)-1].Round
	if passes == nil || rounds == 0 || len(passes[0]) <= rounds {
		return nil
	}
	begins := passes[0][rounds]
	held := placeAt(own, begins)
	if own[last.own].step <= passes[0][rounds-1] || held < last.own || held+1 == len(own) || own[held].hash != own[last.own].hash {
		return nil
	}
	return &difference{pairing: p, due: last.true, held: last.true, since: own[held].step, step: own[held+1].step, blamed: -1, goesOn: true}
}

// mayBeInACycle reports whether the truth's last state comes more often than the learner has had it so far. It may then be met rounds before the end.
func (p *pairing) mayBeInACycle() bool {
	last := p.courses[0].last()
	hash := p.true.timelines[0][last.true].hash
	before, _ := slices.BinarySearch(p.own.placesOf(0, hash), last.own)
	return before+1 < len(p.true.placesOf(0, hash))
}

// playsAnotherRound reports whether the learner changes a part in a later round than the game's last.
func (c *comparison) playsAnotherRound(p *pairing) bool {
	passes := c.own.passesOf(c.round)
	if passes == nil {
		return false
	}
	own, last := p.own.timelines[0], p.courses[0].last()
	played := passAt(passes[0], own[len(own)-1].step) - passAt(passes[0], own[last.own].step)
	return played > c.roundAt(len(c.game.Steps))-c.roundAt(p.true.timelines[0][last.true].step)
}

// isOfLastRound reports whether the truth plays no round after the one that gives the last right state. Such a round may rightly change nothing.
func (c *comparison) isOfLastRound(d *difference) bool {
	last := d.gameStep()
	switch {
	case d.courses[0].news == 0 && d.move == 0:
		return false
	case c.isGame():
		return c.roundAt(last) == c.roundAt(len(c.true.runs[0].Steps)-1)
	default:
		loop, _ := c.true.roundOf(last)
		return loop > 0 && c.true.passBetween(loop, last, len(c.true.runs[0].Steps)) == 0
	}
}

// isYetToPlayLastRound reports whether a game ends in the state that it began with, and the learner's first change is in its last round.
// That is a wrong round, and not one too many.
func (c *comparison) isYetToPlayLastRound(d *difference) bool {
	passes := c.own.passesOf(c.round)
	if c.moments == nil || passes == nil || passAt(passes[0], d.since) > 0 {
		return false
	}
	round := c.roundAt(d.trueStep())
	return round > 0 && passAt(passes[0], d.step) == round
}
