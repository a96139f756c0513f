package diverge

import (
	"cmp"
	"slices"

	"example.com/gridsim/internal/check/record"
)

// difference is a state of the truth that the learner's part never reaches, or does not keep, on the first input.
type difference struct {
	*pairing
	// due is the place of the truth's state, and held that of the last one that the learner had.
	due, held int
	// isMiss says that it comes of a state that is never reached, and not of one too many.
	isMiss bool
	// staysSo says that the part never changes again, and goesOn that it changes after the truth has ended.
	staysSo, goesOn bool
	// since is the step at which it was last right, and step that at which it should be right again.
	since, step int
	got, want   map[cell]content
	// cells are those that differ. The first is the one to tell of.
	cells []cell
	// blamed is the step that wrote that one, or -1 if none did.
	blamed int
	// skipsRule says that the learner begins the next round in place of the step that is due.
	skipsRule bool
	// innocent is a line that changes the wrong cell later, and does so rightly.
	innocent int
	// offSince, if set, is the step at which the cell went wrong, before that line came to it.
	offSince int
	// move is the game's step, if the part goes wrong at one that should leave it alone.
	move int
	// usedAt, if set, is the step at which a later round reads a part that is never changed.
	usedAt int
	// isOfOpening says that the game begins without the value.
	isOfOpening bool
}

// at orders differences by when they arise.
func (d *difference) at() int {
	if d.blamed >= 0 {
		return d.blamed
	}
	return d.step
}

// surelyWrongAt is at, unless the blamed line has left most of the cells right that it wrote. It may then be a rule for every cell,
// such as a smell that fades, and the fault a later write that is left out.
func (c *comparison) surelyWrongAt(d *difference) int {
	if d.blamed < 0 || d.own.axes != 2 || d.own.isTallied() || d.goesOn {
		return d.at()
	}
	steps, right, wrong := c.own.runs[0].Steps, 0, 0
	for at, w := range c.own.writesBetween(d.own, d.since, d.step) {
		switch {
		case steps[w.step].Point != steps[d.blamed].Point:
		case slices.Contains(d.cells, at):
			wrong++
		default:
			right++
		}
	}
	if right > wrong {
		return d.step
	}
	return d.blamed
}

// lag puts a die ahead of what goes wrong with it.
func (d *difference) lag() int {
	if d.true.isDie {
		return 0
	}
	return 1
}

// distanceFromWrite puts the variable that a wrong line assigns ahead of a copy of it.
func (c *comparison) distanceFromWrite(d *difference) int {
	if d.blamed >= 0 && !slices.Contains(c.own.runs[0].PointOf(d.blamed).Assigns, d.own.variable) {
		return 1
	}
	return 0
}

// first returns the earliest difference that nothing speaks against, or nil.
func (c *comparison) first(pairings []*pairing) *difference {
	var found []*difference
	for _, p := range pairings {
		d := c.datedDifferenceOf(p, pairings)
		if d != nil && c.isTelling(d, pairings) && c.isBorneOut(p) && (!d.isMiss || !c.isOutdone(p, pairings)) {
			found = append(found, d)
		}
	}
	if len(found) == 0 {
		return cmp.Or(c.firstMisplaced(), c.firstUnopened())
	}
	if slices.ContainsFunc(found, func(d *difference) bool { return d.own.axes > 0 && c.isMainState(d.pairing) }) {
		found = slices.DeleteFunc(found, func(d *difference) bool { return !c.isMainState(d.pairing) })
	}
	if slices.ContainsFunc(found, func(d *difference) bool { return !c.isOnlyPassed(d) }) {
		found = slices.DeleteFunc(found, c.isOnlyPassed)
	}
	found = slices.DeleteFunc(slices.Clone(found), func(d *difference) bool {
		return slices.ContainsFunc(found, func(other *difference) bool {
			return c.supersedes(other, d)
		})
	})
	return slices.MinFunc(found, func(a, b *difference) int {
		if c.isGame() { // the game's own steps are the better clock
			if byStep := a.gameStep() - b.gameStep(); byStep != 0 {
				return byStep
			}
		}
		return cmp.Or(c.roundsApart(a, b), c.surelyWrongAt(a)-c.surelyWrongAt(b), a.at()-b.at(), a.lag()-b.lag(), c.distanceFromWrite(a)-c.distanceFromWrite(b), a.blur()-b.blur(), b.own.axes-a.own.axes, a.own.indirection()-b.own.indirection(), int(b.trust)-int(a.trust), a.trueStep()-b.trueStep(), a.true.oddness()-b.true.oddness())
	})
}

// supersedes reports whether one difference should be told in place of another.
func (c *comparison) supersedes(d, other *difference) bool {
	return c.stopsFurtherOn(d, other) || d.tellsBetterThan(other) || d.isOriginalOf(other) || d.hasRightWhatSummaryLacks(other) ||
		c.finishesHalfDone(d, other) || c.explainsByLaterRule(d, other) || c.seesIntoCall(d, other)
}

// tellsBetterThan reports whether two differences miss the same state, and only this one knows from right steps where the learner rests.
func (d *difference) tellsBetterThan(other *difference) bool {
	return d.joinsSameAs(other.pairing) && d.due == other.due && d.trust > sameInput && other.trust == sameInput
}

// isOriginalOf reports whether a write has made one variable wrong, before another comes to have that value, without ever having been right.
func (d *difference) isOriginalOf(other *difference) bool {
	isBornWrong := other.blamed < 0 && len(other.courses[0].reached) == 0
	return isBornWrong && d.true == other.true && 0 <= d.blamed && d.blamed < other.step && other.got[d.cells[0]] == d.got[d.cells[0]]
}

// hasRightWhatSummaryLacks reports whether a board and a list miss the same state, and the list's wrong cell is right on the board.
// The list then only resembles that state, as a path does the cells that were visited.
func (d *difference) hasRightWhatSummaryLacks(other *difference) bool {
	isOfSameState := d.true == other.true && d.due == other.due && d.trust >= other.trust
	hasLeftCell := isEmpty(other.got[other.cells[0]]) && !slices.Contains(d.cells, other.cells[0])
	return isOfSameState && d.blur() == 0 && other.own.rowField != "" && hasLeftCell
}

// finishesHalfDone reports whether two differences miss the same state, and the first comes later in the round, when the cell that the other finds unchanged is right.
func (c *comparison) finishesHalfDone(d, other *difference) bool {
	if !d.joinsSameAs(other.pairing) || d.due != other.due || other.blamed >= 0 || d.step <= other.step {
		return false
	}
	loop, _ := c.own.roundOf(other.step)
	laterLoop, _ := c.own.roundOf(d.step)
	isInRound := loop > 0 || laterLoop == 0 // a draft may play one round, in no loop
	return isInRound && c.own.passBetween(loop, other.step, d.step) == 0 && !slices.Contains(d.cells, other.cells[0])
}

// roundsApart returns how many rounds later one difference is due than another, or 0 if that is not known.
func (c *comparison) roundsApart(d, other *difference) int {
	round, otherRound := c.roundOfDifference(d), c.roundOfDifference(other)
	if round == 0 || otherRound == 0 {
		return 0
	}
	return round - otherRound
}

// stopsFurtherOn reports whether a program that just stops has got, in one part, past the step at which another is due.
// It may have meant to bring that one up to date later in the round.
func (c *comparison) stopsFurtherOn(d, other *difference) bool {
	if c.moments == nil || !d.staysSo || !other.staysSo || d.since <= other.since {
		return false
	}
	return d.heldStep() >= other.trueStep() && c.roundAt(d.trueStep()) == c.roundAt(other.trueStep())
}

// isOnlyPassed reports whether a difference is in a parameter, which its function has not written, or has only taken every entry from.
func (c *comparison) isOnlyPassed(d *difference) bool {
	switch {
	case !c.own.isParameter(d.own.variable):
		return false
	case d.own.rowField != "" && len(differingCells(d.got, nil)) == 0:
		return true
	case d.blamed >= 0:
		return c.own.runs[0].PointOf(d.blamed).Kind == record.Call
	default:
		return c.usualWriter(d) == c.own.Variables[d.own.variable].Line
	}
}

func (d *difference) trueStep() int { return d.true.timelines[0][d.due].step }

func (d *difference) heldStep() int { return d.true.timelines[0][d.held].step }

// isOfLastState reports whether the learner's part never changes after the step that is compared.
func (d *difference) isOfLastState() bool {
	own := d.own.timelines[0]
	return placeAt(own, d.step) == len(own)-1
}

func (d *difference) gameStep() int { return max(d.trueStep(), d.move) }

// compareAt sets the state that the learner has at a step against the one that is wanted.
func (c *comparison) compareAt(d *difference, step int) {
	d.step = step
	d.got = d.own.state(c.own.histories[0][d.own.part], step)
	d.cells = differingCells(d.got, d.want)
}

// isHeldElsewhere reports whether another variable of the learner's comes to hold the missed state. A stale copy is no bug.
// On a tiny board that may be chance, so it must do so on other inputs too.
func (c *comparison) isHeldElsewhere(p *pairing) bool {
	holds := func(other *reading, input int) bool {
		course := p.courses[input]
		places := other.placesOf(input, p.true.timelines[input][course.missed].hash)
		return len(places) > 0 && other.timelines[input][places[len(places)-1]].step > p.own.timelines[input][course.last().own].step
	}
	if p.true.timelines[0][p.courses[0].missed].hash == 0 { // any variable may be empty
		return false
	}
	return slices.ContainsFunc(c.own.readings, func(other *reading) bool {
		if other == p.own || other.axes != p.own.axes || !holds(other, 0) {
			return false
		}
		if c.own.isParameter(other.variable) && other.path == p.own.path && other.variable != p.own.variable {
			return true // it may be the same array, whose change within a condition is seen late, or never
		}
		held, missed := 0, 0
		for input, course := range p.courses {
			if input > 0 && course.missed > 0 {
				missed++
				if holds(other, input) {
					held++
				}
			}
		}
		return 3*held >= missed
	})
}

// isOutdone does not count a pairing that never sees the state which is missed, if the learner is known to have states of that kind.
// Nor one with another of a game's rules, which is lost itself just after that state, nor one that does without a state only where the answer is wrong.
func (c *comparison) isOutdone(p *pairing, pairings []*pairing) bool {
	missed := p.courses[0].missed
	hasSuchStates := p.trust >= mostlyFollows && p.keepsEveryState() && c.true.isOuter(p.point)
	return slices.ContainsFunc(pairings, func(other *pairing) bool {
		endsHalfway := !c.true.isOuter(other.point) && !other.courses[0].isLost() && other.courses[0].last().true < missed
		neverSeesIt := p.joinsSameAs(other) && (other.news <= p.news || endsHalfway)
		looksPast := c.isGame() && other.true == p.true && other.courses[0].last().true < missed && missed < other.courses[0].missed
		catchesUpByChance := other.courses[0].skips > 0 && other.keepsEveryState()
		return !(neverSeesIt && hasSuchStates) && !looksPast && !catchesUpByChance && p.isOutdoneBy(other)
	})
}

// isOutdoneBy reports whether another pairing of the same learner's part, trusted no less, shows it right for longer.
func (p *pairing) isOutdoneBy(other *pairing) bool {
	if other.own.part != p.own.part || other.trust < p.trust {
		return false
	}
	lastRight := func(each *pairing) int { return each.own.timelines[0][each.courses[0].last().own].step }
	return lastRight(other) > lastRight(p) && other.courses[0].news > 0
}

// datedDifferenceOf is differenceOf, at the earliest of a game's steps that can be shown.
func (c *comparison) datedDifferenceOf(p *pairing, trusted []*pairing) *difference {
	if finer := c.finerThan(p); finer != nil {
		if d := c.differenceOf(finer); d != nil {
			return d
		}
	}
	d := c.differenceOf(p)
	if d != nil && c.byRules {
		c.dateByOtherParts(d, trusted)
	}
	return d
}

func (c *comparison) differenceOf(p *pairing) *difference {
	isMissed := p.courses[0].missed > 0
	if p.beats != nil {
		if !isMissed {
			return nil
		}
		return c.differenceInStep(p)
	}
	writes := c.own.histories[0][p.own.part]
	d := c.strayRest(p)
	switch {
	case d != nil:
		d.want = c.rightState(d)
		c.compareAt(d, d.step)
	case isMissed && !c.isHeldElsewhere(p) && (!c.leavesEndUndone(p) || c.isNeverPlayed(p)):
		d = c.nearestMiss(p)
	default:
		return nil
	}
	if len(d.cells) == 0 || !c.isAnAttempt(d, p.own.state(writes, d.since)) {
		return nil
	}
	c.blame(d, writes)
	if d.blamed < 0 && !c.endsBadly && !c.isNeverPlayed(p) && c.neverEndsRight(p) {
		return nil
	}
	c.narrow(d)
	c.leaveRightState(d)
	c.stopAtSkippedRule(d)
	c.keepToOneRound(d)
	c.keepToLearnersRound(d)
	if len(d.cells) == 0 {
		return nil
	}
	d.blamed = -1
	c.blame(d, writes)
	c.waitForLateWrite(d)
	if c.isOfIdleRider(d) {
		return nil
	}
	c.keepToRoundOfBlame(d)
	c.beforeLaterClearing(d)
	c.beforeInnocentSteps(d)
	if c.crashesHalfway(d) || c.crashesAmidItsWrites(d) {
		d.blamed, d.offSince, d.staysSo = -1, 0, true
	}
	return d
}

func (c *comparison) rightState(d *difference) map[cell]content {
	return d.true.state(c.true.histories[0][d.true.part], d.trueStep())
}
