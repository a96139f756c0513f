package diverge

import "slices"

// stopAtSkippedRule ends a difference where the learner goes on to something else, in place of the rule that is due.
// The line that writes next is then not to blame.
func (c *comparison) stopAtSkippedRule(d *difference) {
	own := d.own.timelines[0]
	next := placeAt(own, d.since) + 1
	if !c.isGame() || c.isNarrow || d.goesOn || d.due == d.held || d.since < 0 || next == len(own) {
		return
	}
	step := 0
	if writer := c.writerOfSameStep(d); c.byRules {
		step, d.skipsRule = c.laterMove(d, own[next].step)
	} else if writer == 0 {
		step = c.earlyRound(d, own[next].step)
		d.skipsRule = step > 0
	} else if !c.changesJustWhatIsDue(d) && !c.runsInRound(d, writer) && c.servesOtherRules(d, c.own.runs[0].PointOf(own[next].step).Line) {
		step = own[next].step - 1
	}
	if step > 0 {
		c.compareAt(d, step)
	}
}

// changesJustWhatIsDue reports whether the learner has changed the cells that the rule does, and no others. It has then tried that rule.
func (c *comparison) changesJustWhatIsDue(d *difference) bool {
	before := d.own.state(c.own.histories[0][d.own.part], d.since)
	return slices.Equal(differingCells(before, d.got), differingCells(before, d.want))
}

// laterMove returns the step at which the learner goes on to a later move than is due, if a write is of that one, or else 0.
// skipsRest says that this is in the next round.
func (c *comparison) laterMove(d *difference, write int) (step int, skipsRest bool) {
	writes, held := c.own.histories[0][d.own.part], d.heldStep()
	before := d.own.state(writes, d.since)
	due := differingCells(before, d.want)
	if slices.ContainsFunc(differingCells(before, d.own.state(writes, write)), func(at cell) bool { return slices.Contains(due, at) }) {
		return 0, false
	}
	rounds := c.own.passesBetween(roundNesting, d.since, write)
	moves := c.own.movesUpTo(d.since, write)
	if dueMoves := d.trueStep() - max(held, 0); len(moves) > dueMoves {
		step = moves[dueMoves]
	}
	if len(moves) > 0 && len(rounds) > 0 && c.roundAt(held) == c.roundAt(d.trueStep()) && (step == 0 || rounds[0] < step) {
		return rounds[0], true
	}
	return step, false
}

// earlyRound returns the step, before another, at which the learner's loop begins a pass though the game's round is not over, or 0.
func (c *comparison) earlyRound(d *difference, before int) int {
	held, due := c.moments[momentOf(max(d.heldStep(), 0))], c.moments[momentOf(d.trueStep())]
	round, _ := c.own.roundOf(d.since)
	if held.Round != due.Round || held.Rule == due.Rule {
		return 0
	}
	if later, _ := c.own.roundOf(before); later != round { // that loop plays one rule, and the next follows it
		return 0
	}
	return c.own.passBetween(round, d.since, before)
}

// runsInRound reports whether a line is reached before the learner has gone once round its loop, since it was last right.
// What comes before that line is then an extra step, and none is left out.
func (c *comparison) runsInRound(d *difference, line int) bool {
	run := c.own.runs[0]
	for _, step := range run.Steps[d.since+1:] {
		if run.Points[step.Point].Line == line {
			return true
		}
		if step.Point == run.Steps[d.since].Point {
			return false
		}
	}
	return false
}

// servesOtherRules reports whether a line often completes a right state, and never by the rule that is due.
func (c *comparison) servesOtherRules(d *difference, line int) bool {
	const least = 3
	due, others := c.true.runs[0].Steps[d.trueStep()].Point, 0
	for input, run := range c.own.runs {
		for _, m := range d.own.timelines[input][1:] {
			places := d.true.placesOf(input, m.hash)
			if len(places) != 1 || places[0] == 0 || run.PointOf(m.step).Line != line {
				continue
			}
			if c.true.runs[input].Steps[d.true.timelines[input][places[0]].step].Point == due {
				return false
			}
			others++
		}
	}
	return others >= least
}
