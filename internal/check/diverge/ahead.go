package diverge

import "slices"

// Within a round, the two sides may play the rules in different steps. A cell that is only ahead of the state that is due is not wrong.

// leastCellsOfARule is how many must differ, for the difference to be taken for that of another rule.
const leastCellsOfARule = 4

// isOfALaterRule reports whether most of the cells that differ have what a reference gives them by the end of that round.
// The learner has then rightly played a later rule than the one that it has missed.
func (c *comparison) isOfALaterRule(d *difference) bool {
	if c.isGame() || d.own.axes != 2 || d.blamed < 0 || !d.isMiss || len(d.cells) < leastCellsOfARule {
		return false
	}
	nextRound := c.true.nextRoundAfter(d.trueStep())
	if nextRound == 0 {
		return false
	}
	return d.isMostlyAt(d.true.state(c.true.histories[0][d.true.part], nextRound))
}

// isMostlyAt reports whether most of the cells that differ have their value of a later state.
func (d *difference) isMostlyAt(later map[cell]content) bool {
	ahead := 0
	for _, at := range d.cells {
		if d.hasValueOf(later, at) {
			ahead++
		}
	}
	return 2*ahead > len(d.cells)
}

func (d *difference) hasValueOf(later map[cell]content, at cell) bool {
	return d.got[at] == later[at] && !isEmpty(later[at])
}

// passOverCellsAhead leaves out the cells that already have what a reference goes on to give them, by the same line or at the end of that round, unless that is all of them.
func (c *comparison) passOverCellsAhead(d *difference) {
	if c.isGame() || d.own.axes != 2 || d.own.isTallied() || d.trueStep() < 0 {
		return
	}
	steps, writes := c.true.runs[0].Steps, c.true.histories[0][d.true.part]
	nextRound := c.true.nextRoundAfter(d.trueStep())
	if nextRound == 0 {
		return
	}
	last, behind := lastCell(writes), c.cellsBehind(d, d.true.state(writes, nextRound))
	for _, w := range writes {
		if w.step <= d.trueStep() {
			continue
		}
		if w.step >= nextRound || steps[w.step].Point != steps[d.trueStep()].Point {
			break
		}
		written, _ := d.true.place(w.at, last)
		behind = slices.DeleteFunc(behind, func(at cell) bool { return at == written && d.got[at] == d.true.valueOf(w.new) })
	}
	if len(behind) > 0 {
		d.cells = behind
	}
}

// cellsBehind leaves out those that the learner has changed to what they are at the end of the round.
// They stay if they are most of a large difference, which is then of a later rule, or if it has changed no other: a wrong write may hit that value by chance.
func (c *comparison) cellsBehind(d *difference, atEnd map[cell]content) []cell {
	before := d.own.state(c.own.histories[0][d.own.part], d.since)
	isChanged := func(at cell) bool { return d.got[at] != before[at] }
	behind := slices.DeleteFunc(slices.Clone(d.cells), func(at cell) bool { return d.hasValueOf(atEnd, at) && isChanged(at) })
	if !d.goesOn && d.isMostlyAt(atEnd) && len(behind) > 0 && len(d.cells) < leastCellsOfARule {
		return behind
	}
	if d.goesOn || d.isMostlyAt(atEnd) || !slices.ContainsFunc(behind, isChanged) {
		return slices.Clone(d.cells)
	}
	return behind
}

// pastSkippedStep sets a search against the truth's next states, for as long as each puts right some of the cells that differ, and spoils no other.
// The learner has then left out one step and rightly taken the next, whose cells are not the wrong ones.
func (c *comparison) pastSkippedStep(d *difference) *difference {
	for d.due+1 < len(d.true.timelines[0]) {
		later := *d
		later.due++
		later.want = c.rightState(&later)
		c.compareAt(&later, d.step)
		spoilsOther := slices.ContainsFunc(later.cells, func(at cell) bool { return !slices.Contains(d.cells, at) })
		if spoilsOther || len(later.cells) == 0 || len(later.cells) == len(d.cells) {
			break
		}
		later.blamed = -1
		c.blame(&later, c.own.histories[0][d.own.part])
		d = &later
	}
	return d
}

// explainsByLaterRule reports whether two differences are of one state of the learner's, and the value that the other tells of
// is just what a later rule of that round gives.
func (c *comparison) explainsByLaterRule(d, other *difference) bool {
	areOfSameParts := d.own.part == other.own.part && d.true.part == other.true.part
	if c.moments == nil || !areOfSameParts || d.step != other.step || d.due <= other.due || other.news > 0 || other.blamed < 0 {
		return false
	}
	isOfSameRound := c.roundAt(d.trueStep()) == c.roundAt(other.trueStep())
	return isOfSameRound && !isEmpty(d.want[other.cells[0]]) && !slices.Contains(d.cells, other.cells[0])
}

// isHalfwayThroughARightRound reports whether a state from deep within a reference's round is missed, by a part that then has every state between the rounds.
// The two only go through their cells in different ways.
func (c *comparison) isHalfwayThroughARightRound(d *difference, pairings []*pairing) bool {
	if c.isGame() || c.true.isOuter(d.point) {
		return false
	}
	return slices.ContainsFunc(pairings, func(other *pairing) bool {
		course := other.courses[0]
		isCoarser := d.joinsSameAs(other) && c.true.isOuter(other.point)
		return isCoarser && !course.isLost() && course.last().true > d.due
	})
}

// isOfAStepDoneWithout reports whether a coarser pairing of the same two parts mostly goes on, where a difference's is lost.
// A program that has the step on most of the inputs that pass does not do without it.
func (d *difference) isOfAStepDoneWithout(pairings []*pairing) bool {
	if d.trust == provedByPasses || d.passesFollowed > d.passesLost {
		return false
	}
	return slices.ContainsFunc(pairings, func(other *pairing) bool {
		if !d.joinsSameAs(other) || other.courses[0].missed == 0 {
			return false
		}
		return other.trust > sameInput && d.isMostlyBypassedBy(other) || d.isBypassedOnPassesBy(other)
	})
}

// isBypassedOnPassesBy reports whether a pairing has no right state and is lost where the answer is right, and another is always followed there.
func (p *pairing) isBypassedOnPassesBy(other *pairing) bool {
	return p.news == 0 && p.passesLost > 0 && other.followsEveryPass()
}
