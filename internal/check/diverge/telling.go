package diverge

import (
	"maps"
	"slices"

	"example.com/gridsim/internal/check/record"
)

// isTelling is false for a difference that may have begun long before, or that only the limits of a recording make.
func (c *comparison) isTelling(d *difference, pairings []*pairing) bool {
	const mostUnseen = 12
	switch {
	case slices.Contains(c.judged, d.own.variable), c.hasNamesake && !c.isGame() && d.own.axes == 0:
		return false
	case d.own.counts && (hasLongList(d.got) || hasLongList(d.want)):
		return false
	case c.own.runs[0].Cut && !c.endsBadly && !c.byRules && 2*d.step > len(c.own.runs[0].Steps): // it may be half done
		return false
	case c.own.runs[0].Cut && !c.endsBadly && d.blamed < 0 && c.own.endsInRoundAfter(d.since): // so may a slow round
		return false
	case c.mayBeOnlyReordered(d), c.byRules && d.own.axes == 1 && d.trust < provedByPasses && c.own.shiftsEntries(d.own.part):
		return false
	case c.isBesideTheBoard(d), c.isBeingRefilled(d), c.isScratchOfTries(d), c.mayBeAHabit(d, pairings), c.isDueRoundsLater(d), c.isOfALaterRule(d), c.mayBeOfAnotherTry(d), c.playsOtherwise(d):
		return false
	case c.isPouredOut(d), c.isPlayedAheadOfItsLoop(d), c.isOfAnotherCall(d), c.isLeftInClearedCell(d), c.isOfSummedCodes(d):
		return false
	case c.isHalfwayThroughARightRound(d, pairings), c.mayBeForestalledByTheEnd(d), c.isOfAnAbandonedRound(d), c.hasNothingLeftToPlay(d), d.isOfAStepDoneWithout(pairings):
		return false
	case c.own.isNeverMade(d.own.variable), d.blamed >= 0 && c.own.Variables[d.own.variable].IsUnread:
		return false
	case c.mayBeChangedUnderAnotherName(d), c.isOnlySortedByReference(d):
		return false
	case d.goesOn && !c.isInPlay(d.at()): // it may only be drawing its answer
		return false
	case d.goesOn && d.isHeading() && !slices.ContainsFunc(pairings, (*pairing).followsPlaces): // the pieces may have long been lost
		return false
	case d.goesOn && slices.ContainsFunc(pairings, func(other *pairing) bool { return c.endsRightInstead(other, d.pairing) }):
		return false
	case d.own.axes == 0 && d.true.codes != [4]content{} && d.blamed >= 0 && c.own.runsWith(d.own, d.want[cell{}]) == 0: // it may be a step, and no heading
		return false
	case d.meetsInputByChance():
		return false
	case len(d.courses[0].reached) == 0 && (c.readsOtherwise(d.pairing) || c.isLeftUnused(d)):
		return false
	case c.moments != nil && len(d.courses[0].reached) == 0 && c.roundAt(d.trueStep()) > 1: // it has been right in no round before
		return false
	case c.moments != nil:
		return momentOf(d.trueStep())-momentOf(d.heldStep()) <= mostUnseen
	case d.own.axes == 0 && !c.isGame() && (d.isOfATotal() || d.trust < provedByPasses): // a total is the last thing to go wrong, unless the board is known to be right
		return slices.ContainsFunc(pairings, func(p *pairing) bool { return p.trust > sameInput && c.isMainState(p) && !p.true.isCopy })
	default:
		return true
	}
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
		return d.joinsSameAs(other) && other.trust > sameInput && d.isMostlyBypassedBy(other) && other.courses[0].missed > 0
	})
}

// meetsInputByChance reports whether the only right state is the input's, in a variable that mostly plays without ever holding that.
func (p *pairing) meetsInputByChance() bool {
	playsWithout := 0
	for _, course := range p.courses {
		if !course.hasInput && course.news > 0 {
			playsWithout++
		}
	}
	return !p.true.isDie && p.courses[0].hasInput && p.courses[0].news == 0 && 2*playsWithout > len(p.courses)
}

// hasLongList reports whether a board of lengths has one that a recording cannot show whole.
func hasLongList(lengths map[cell]content) bool {
	return slices.ContainsFunc(slices.Collect(maps.Values(lengths)), func(length content) bool { return length >= record.MostItems })
}

// mayBeOnlyReordered reports whether a difference is in lists whose order is the program's own affair: only a game's stacks have one by the rules.
func (c *comparison) mayBeOnlyReordered(d *difference) bool {
	if d.own.axes == 1 && !c.isGame() && d.passesFollowed == 0 { // a ring may be turned by an offset
		return c.comesToSameValues(d)
	}
	isOfLists := d.own.axes > 2 || d.own.column && c.own.hasListsInCells(d.own.variable)
	return isOfLists && !c.isGame() && d.trust < provedByPasses
}

// isBesideTheBoard reports whether a program that has no right step yet writes beyond a game's board. A spare column may hold something else.
func (c *comparison) isBesideTheBoard(d *difference) bool {
	_, isOnBoard := d.want[d.cells[0]]
	return c.moments != nil && d.trust == sameInput && d.own.axes == 2 && !d.true.isTallied() && !isOnBoard
}

// comesToSameValues reports whether a part holds the values that are due, in whatever order, when it is last right or soon after.
func (c *comparison) comesToSameValues(d *difference) bool {
	due := slices.Sorted(maps.Values(d.want))
	return c.comesTo(d, func(held map[cell]content) bool { return slices.Equal(due, slices.Sorted(maps.Values(held))) })
}

// comesTo reports whether a part has a state of some kind, when it is last right or soon after.
func (c *comparison) comesTo(d *difference, isOfKind func(map[cell]content) bool) bool {
	const mostStates = 200
	later := d.own.timelines[0][placeAt(d.own.timelines[0], d.since):]
	return slices.ContainsFunc(later[:min(len(later), mostStates)], func(m moment) bool {
		return isOfKind(d.own.state(c.own.histories[0][d.own.part], m.step))
	})
}

// shiftsEntries reports whether a list ever loses an entry that others then move up for. An index is then no piece's own.
func (s *side) shiftsEntries(p part) bool {
	for _, run := range s.histories {
		movedAt := -1
		for _, w := range run[p] {
			if w.new == absent && w.step == movedAt {
				return true
			}
			if w.old != absent && w.new != absent {
				movedAt = w.step
			}
		}
	}
	return false
}

// hasListsInCells reports whether a board's cells hold lists of several lengths, and so no records.
func (s *side) hasListsInCells(variable int) bool {
	lengths := map[content]bool{}
	for _, run := range s.histories {
		for _, w := range run[part{variable: variable, path: "[#][#]", axes: 2, counts: true}] {
			if w.new > 0 {
				lengths[w.new] = true
			}
		}
	}
	return len(lengths) > 1
}

// isLeftUnused reports whether a variable that is not read is never filled on this input. The program may need it only now and then.
func (c *comparison) isLeftUnused(d *difference) bool {
	return len(d.own.timelines[0]) == 1 && !c.endsBadly && d.trust < provedByPasses && !d.holdsInput()
}

// endsRightInstead reports whether another variable, which is kept up to date, ends in the right state. The pairing's is then only a working copy.
func (c *comparison) endsRightInstead(other, p *pairing) bool {
	isRival := other.true.part == p.true.part && other.own.variable != p.own.variable && other.blur() == 0 && other.trust == provedByPasses
	return isRival && !other.courses[0].isLost() && c.endsRight(other)
}

// endsRight reports whether the two sides end the first input in the same state.
func (c *comparison) endsRight(p *pairing) bool {
	return c.isLastState(p, 0, p.courses[0].last().true) && p.endsThere()
}

// readsOtherwise reports whether a variable may simply hold the input in a way of its own: it differs from the start even where the answer is right.
func (c *comparison) readsOtherwise(p *pairing) bool {
	for input, course := range p.courses {
		startsEmpty := p.true.timelines[input][p.true.read[input]].hash == 0
		if !course.hasInput && !startsEmpty && (c.passes[input] || p.blur() > 0) {
			return true
		}
	}
	return false
}

// isOnlySortedByReference reports whether the learner plays on a table that a reference only sorts, before its game begins.
func (c *comparison) isOnlySortedByReference(d *difference) bool {
	if c.isGame() || d.own.axes == 0 || d.blamed < 0 || d.trust == provedByPasses {
		return false
	}
	return c.own.isPlaying(0, d.blamed) && c.true.isFrozen(d.true) && c.isRearranged(d)
}
