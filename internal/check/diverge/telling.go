package diverge

import "slices"

// isTelling reports whether a difference is a fault of the learner's, and the first. Each doubt speaks against one of the two.
func (c *comparison) isTelling(d *difference, pairings []*pairing) bool {
	switch {
	case c.isLeftToTheGame(d), c.mayComeOfTheRecording(d), c.isOfNoState(d, pairings):
		return false
	case c.mayBeKeptOtherwise(d, pairings), c.mayBeOfAnotherTime(d, pairings), c.mayHaveBegunBefore(d, pairings):
		return false
	default:
		return true
	}
}

// isLeftToTheGame reports whether a reference speaks of what a namesake's facts have covered.
func (c *comparison) isLeftToTheGame(d *difference) bool {
	return slices.Contains(c.judged, d.own.variable) || c.hasNamesake && !c.isGame() && d.own.axes == 0
}

// mayComeOfTheRecording reports whether the variable may be right, and only not have been seen so.
func (c *comparison) mayComeOfTheRecording(d *difference) bool {
	run := c.own.runs[0]
	isCutShort := run.Cut && !c.endsBadly
	switch {
	case d.own.counts && (hasLongList(d.got) || hasLongList(d.want)):
		return true
	case isCutShort && !c.byRules && 2*d.step > len(run.Steps): // it may be half done
		return true
	case isCutShort && d.blamed < 0 && c.own.endsInRoundAfter(d.since): // so may a slow round
		return true
	default:
		return c.mayBeChangedUnderAnotherName(d) || c.isOfAnOuterCall(d)
	}
}

// isOfNoState reports whether the variable, or its wrong cell, may have no part in the game.
func (c *comparison) isOfNoState(d *difference, pairings []*pairing) bool {
	endsRightInstead := func(other *pairing) bool { return c.endsRightInstead(other, d.pairing) }
	isOfAHeading := d.own.axes == 0 && d.true.codes != [4]content{}
	switch {
	case c.own.isNeverMade(d.own.variable), d.blamed >= 0 && c.own.Variables[d.own.variable].IsUnread:
		return true
	case c.isCutOffByCrash(d) && d.true.countsDown():
		return true
	case c.isBesideTheBoard(d), c.spillsIntoItsBorder(d), c.isLeftInClearedCell(d), c.isScratchOfTries(d), c.isOfAnotherCall(d), d.meetsInputByChance():
		return true
	case d.trust == sameInput && c.own.isOnlyRecopied(d.own), c.marksAThrownAwayCopy(d, pairings):
		return true
	case d.goesOn && !c.isInPlay(d.at()): // it may only be drawing its answer
		return true
	case d.goesOn && slices.ContainsFunc(pairings, endsRightInstead):
		return true
	case isOfAHeading && d.blamed >= 0 && c.own.runsWith(d.own, d.want[cell{}]) == 0: // it may be a step, and no heading
		return true
	default:
		return len(d.courses[0].reached) == 0 && c.isLeftUnused(d)
	}
}

// mayBeKeptOtherwise reports whether the learner may have the right state, in a form of its own.
func (c *comparison) mayBeKeptOtherwise(d *difference, pairings []*pairing) bool {
	switch {
	case c.mayBeOnlyReordered(d), c.isOnlySortedByReference(d), c.isOfSummedCodes(d), c.recodesInput(d), c.mayLieOtherwise(d):
		return true
	case c.byRules && d.own.axes == 1 && d.trust < provedByPasses && c.own.shiftsEntries(d.own.part):
		return true
	case c.isBeingRefilled(d), c.isPouredOut(d), c.isPlayedAheadOfItsLoop(d), c.playsOtherwise(d), c.isVisitedInstead(d):
		return true
	case len(d.courses[0].reached) == 0 && c.readsOtherwise(d.pairing):
		return true
	default:
		return c.mayBeAHabit(d, pairings)
	}
}

// mayBeOfAnotherTime reports whether the two states may belong to different steps, or the truth's to one that a program can do without.
func (c *comparison) mayBeOfAnotherTime(d *difference, pairings []*pairing) bool {
	switch {
	case c.isDueRoundsLater(d), c.isOfALaterRule(d), c.mayBeOfAnotherTry(d):
		return true
	case c.isHalfwayThroughARightRound(d, pairings), d.isOfAStepDoneWithout(pairings), c.isPutOffPastTheEnd(d, pairings):
		return true
	default:
		return c.mayBeForestalledByTheEnd(d) || c.isOfAnAbandonedRound(d) || c.hasNothingLeftToPlay(d)
	}
}

// mayHaveBegunBefore reports whether too little is known to be right up to a difference.
func (c *comparison) mayHaveBegunBefore(d *difference, pairings []*pairing) bool {
	const mostUnseen = 12
	showsTheBoard := func(p *pairing) bool { return p.trust > sameInput && c.isMainState(p) && !p.true.isCopy }
	switch {
	case c.followsAWrongFace(d, pairings):
		return true
	case d.goesOn && d.isHeading() && !slices.ContainsFunc(pairings, (*pairing).followsPlaces): // the pieces may have long been lost
		return true
	case c.byRules && d.isHeading() && !d.own.everChanges() && d.gameStep() > 1 && !slices.ContainsFunc(pairings, (*pairing).hasMoved):
		return true
	case c.moments != nil && len(d.courses[0].reached) == 0 && c.roundAt(d.trueStep()) > 1: // it has been right in no round before
		return true
	case c.moments != nil:
		return momentOf(d.trueStep())-momentOf(d.heldStep()) > mostUnseen
	case d.own.axes == 0 && !c.isGame() && (d.isOfATotal() || d.trust < provedByPasses): // a total is the last thing to go wrong
		return !slices.ContainsFunc(pairings, showsTheBoard)
	default:
		return false
	}
}

// hasMoved reports whether a pairing shows some piece get to another place on the first input.
func (p *pairing) hasMoved() bool { return !p.isHeading() && p.courses[0].news > 0 }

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

// isBesideTheBoard reports whether a program that has no right step yet writes beyond a game's board. A spare column may hold something else.
func (c *comparison) isBesideTheBoard(d *difference) bool {
	_, isOnBoard := d.want[d.cells[0]]
	return c.moments != nil && d.trust == sameInput && d.own.axes == 2 && !d.true.isTallied() && !isOnBoard
}

// spillsIntoItsBorder reports whether all the wrong cells are in the last row or column, of a board whose unused first ones get values too.
// A border saves a program the test of its bounds.
func (c *comparison) spillsIntoItsBorder(d *difference) bool {
	if d.own.axes != 2 || d.own.margin != [2]int16{1, 1} || d.trust == provedByPasses {
		return false
	}
	last := lastCell(c.own.histories[0][d.own.part])
	for _, at := range d.cells {
		if home := d.own.home(at); !isEmpty(d.want[at]) || home[0] < last[0] && home[1] < last[1] {
			return false
		}
	}
	return slices.ContainsFunc(c.own.histories, func(run histories) bool {
		return slices.ContainsFunc(run[d.own.part], func(w write) bool { return w.new > 0 && min(w.at[0], w.at[1]) == 0 })
	})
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
