package diverge

// loopThatGoesOn returns the line of the loop that begins a round or a move which the truth does not, before the wrong write. Else it is 0.
func (c *comparison) loopThatGoesOn(d *difference) int {
	if !d.goesOn || !c.isOfLastRound(d) {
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
