package diverge

import (
	"slices"
	"strings"
)

// trust is what a pairing stands on.
type trust uint8

const (
	untrusted trust = iota
	// sameInput is for two boards that are read alike.
	sameInput
	// mostlyFollows is for one that has most of the truth's large steps.
	mostlyFollows
	// provedByPasses is for one that has all of them wherever the answer is right.
	provedByPasses
)

// evidence is what the courses of a pairing add up to.
type evidence struct {
	// news counts different states, and misses the inputs on which one is never reached.
	news, misses, skips int
	// Of the inputs that pass, so many are followed to their end with something new, and so many not. Those have so many different answers.
	passesFollowed, passesLost, answersLost int
	passesSkipping                          int
	// inputs counts the different ones that were read alike, and unread the others.
	inputs, unread int
}

func (c *comparison) evidenceOf(p *pairing) (e evidence) {
	news, inputs, answers := map[uint64]bool{}, map[uint64]bool{}, map[string]bool{}
	for input, course := range p.courses {
		for i, m := range course.reached {
			hash := p.true.timelines[input][m.true].hash
			if i == 0 && course.hasInput {
				inputs[hash] = true
			} else if hash != 0 && !p.isGiven(input, m.true) {
				news[hash] = true
			}
		}
		e.skips += course.skips
		mayBeCutShort := course.isCutOff || input > 0 && (c.own.runs[input].Cut || c.true.runs[input].Cut || c.own.endsWhileReading(input))
		if !course.hasInput && !mayBeCutShort && p.true.timelines[input][p.true.read[input]].hash != 0 {
			e.unread++
		}
		if course.missed > 0 {
			e.misses++
		}
		switch {
		case !c.passes[input]:
		case course.isLost():
			e.passesLost++
			e.passesSkipping += min(course.skips, 1)
			answers[c.inputs[input].Answer()] = true
		case course.news > 0:
			e.passesFollowed++
		}
	}
	e.news, e.inputs, e.answersLost = len(news), len(inputs), len(answers)
	return e
}

func (c course) isLost() bool { return c.missed > 0 || c.skips > 0 }

// followsEveryPass reports whether a pairing is lost on no input that passes, and followed with something new on several.
func (e evidence) followsEveryPass() bool {
	const least = 2
	return e.passesLost == 0 && e.passesFollowed >= least
}

// holdsInput reports whether both variables are what the input is read into.
func (e evidence) holdsInput() bool {
	const least = 3
	return e.inputs >= least && 8*e.unread <= e.inputs
}

// isLongFollowed reports whether the two begin alike, and then share too many states for chance.
func (e evidence) isLongFollowed() bool {
	const least = 30
	return e.news >= least && e.unread == 0
}

// isMainState reports whether a pairing is of what every program keeps, and keeps much alike: a game's fact, or the board
// that it is given or fills. Any other may be a scratch array, or a queue in an order of its own.
func (c *comparison) isMainState(p *pairing) bool {
	isPlain := p.own.axes >= 2 || !p.own.column && strings.HasSuffix(p.true.path, "[#]")
	return c.isGame() && !p.true.column || p.true.isDie && !p.true.isRead() || p.holdsInput() && isPlain && p.own.counts == p.true.counts && (p.true.isRead() || c.isFilledCellByCell(p))
}

// isFilledCellByCell reports whether the truth's board begins empty, and gains one cell in each large step.
// A table that gains a row at a time does not count, since each program defines its own.
func (c *comparison) isFilledCellByCell(p *pairing) bool {
	if p.true.axes != 2 || p.blur() > 0 || !c.true.isOuter(p.point) {
		return false
	}
	for input, seen := range c.true.seenAt(p.true)[p.point] {
		filled := 0
		for _, w := range c.true.histories[input][p.true.part] {
			if !isEmpty(w.old) {
				return false
			}
			if !isEmpty(w.new) {
				filled++
			}
		}
		if filled > len(seen)+1 { // the point may come before the last
			return false
		}
	}
	return true
}

func (c *comparison) trustOf(p *pairing) trust {
	const leastNews, leastOfScratch, leastPasses = 5, 12, 2
	isMain := c.isMainState(p)
	isProved := p.followsEveryPass() && p.news >= leastNews
	switch {
	case p.blur() > 0 && (!isMain || !c.true.isOuter(p.point)):
		return untrusted
	case isProved && (isMain || p.news >= leastOfScratch && p.passesFollowed > 2*leastPasses):
		return provedByPasses
	case c.isOfARolledDie(p):
		return mostlyFollows
	case c.true.isCube(p.true) && p.blur() == 0 && p.unread == 0: // its colours are too many to be met by chance
		return sameInput
	case p.isSummary() && !p.holdsInput() && (!c.isGame() || p.own.isTallied() || !p.isLongFollowed()):
		return untrusted
	case isMain && c.true.isOuter(p.point) && p.isWellPlayed(), isMain && c.missesARoundOfEachFailure(p):
		return mostlyFollows
	case !isMain || !c.true.isOuter(p.point) || c.isBeliedByPasses(p):
		return untrusted
	case p.news >= leastNews && p.news >= p.misses && (10*p.skips <= p.news || p.keepsEveryState()), c.partsFailuresFromPasses(p):
		return mostlyFollows
	case (p.news >= leastNews || p.holdsInput()) && p.blur() == 0 && c.explainsFailures(p): // a die has few states, however often it is rolled
		return mostlyFollows
	case p.holdsInput() && 4*p.skips <= p.misses && p.hidesLittle():
		return sameInput
	default:
		return untrusted
	}
}

// hidesLittle reports whether a pairing is sharp enough to stand on the input. A list of pieces must have played once, as it may be only a queue of those that were read.
func (p *pairing) hidesLittle() bool {
	switch {
	case p.blur() == 0, p.own.recoding == withoutHighest:
		return true
	case p.own.isTallied():
		return p.isOfAmounts() && p.own.rowField != "" && p.news > 0
	default:
		return p.isOfAmounts() && p.own.read[0] > 0
	}
}

// isBeliedByPasses reports whether a pairing is lost on too many inputs that pass. A wrong state may give a right answer, but not often with many different ones.
// It does where the answer hangs on little of a board, such as its sum. So that is no objection to the board that is read, if it changes in the cells in which it should.
func (c *comparison) isBeliedByPasses(p *pairing) bool {
	const mostLuckyAnswers = 4
	if p.answersLost <= mostLuckyAnswers || p.passesLost <= p.passesFollowed || c.explainsFailures(p) || c.mostlyFails() {
		return false
	}
	return !p.holdsInput() || p.own.axes != 2 || p.blur() > 0 || !c.changesSameCells(p)
}

// isWellPlayed reports whether the board that is read goes through many right states, and seldom catches up once it is lost.
// Right answers on inputs where it is lost are then luck, as they often are if the answer is a few bits of the board.
func (p *pairing) isWellPlayed() bool {
	const leastNews = 16
	return p.holdsInput() && p.own.axes == 2 && p.blur() == 0 && p.news >= max(leastNews, p.misses) && 2*p.skips <= p.news
}

// missesARoundOfEachFailure reports whether the board that is read has every round's state on some inputs that pass, and on none that fails.
// No habit does without a whole round's, so to catch up later is luck, as are the other right answers.
func (c *comparison) missesARoundOfEachFailure(p *pairing) bool {
	const leastNews, leastPasses, leastFailures = 10, 3, 3
	if c.isGame() || p.true.isCopy || !c.true.beginsRound(p.point) || !p.holdsInput() || p.own.axes != 2 || p.blur() > 0 && !p.isOfAmounts() {
		return false
	}
	lost, failing := c.failuresLost(p)
	return lost == failing && failing >= leastFailures && p.news >= leastNews && p.passesFollowed >= leastPasses
}

// mostlyFails reports whether the learner is so often wrong that its right answers may all be luck.
func (c *comparison) mostlyFails() bool {
	failures := 0
	for _, passes := range c.passes {
		if !passes {
			failures++
		}
	}
	return 2*failures > len(c.passes)
}

// explainsFailures reports whether a pairing is lost on all the inputs that fail, and followed to the end on some that pass.
// The others may then pass by luck, where the answer hangs on little of the state.
func (c *comparison) explainsFailures(p *pairing) bool {
	const leastFailures, leastPasses = 4, 2
	failures := 0
	for input, course := range p.courses {
		switch {
		case c.passes[input]:
		case course.missed == 0:
			return false
		default:
			failures++
		}
	}
	return failures >= leastFailures && p.passesFollowed >= leastPasses && 4*p.skips <= p.news
}

// partsFailuresFromPasses reports whether the board that is read is lost on most inputs that fail, and on few that pass.
func (c *comparison) partsFailuresFromPasses(p *pairing) bool {
	const least = 3
	lost, failing := c.failuresLost(p)
	return p.holdsInput() && p.blur() == 0 && lost >= least && 3*lost >= 2*failing && p.passesFollowed >= max(2*p.passesLost, least)
}

// failuresLost counts the inputs that fail, and those of them on which a pairing is lost.
func (c *comparison) failuresLost(p *pairing) (lost, failing int) {
	for input, course := range p.courses {
		if c.passes[input] {
			continue
		}
		failing++
		if course.isLost() {
			lost++
		}
	}
	return lost, failing
}

// keepsEveryState reports whether the learner has passed some inputs, and done without a state on few of them.
func (e evidence) keepsEveryState() bool {
	return e.passesFollowed > 1 && 6*e.passesSkipping <= e.passesFollowed
}

// withoutHabits drops the pairings that are often lost where another shows the program to be right all the way. It just keeps that variable otherwise.
func (c *comparison) withoutHabits(pairings []*pairing) []*pairing {
	const leastPasses = 3
	var witness []int
	isOnlyCounted := false
	for _, p := range pairings {
		var followed []int
		for input, course := range p.courses {
			if !course.isLost() && course.news > 1 && (c.passes[input] || course.news > 4) {
				followed = append(followed, input)
			}
		}
		if p.trust > sameInput && len(followed) > max(len(witness), 2) && c.isMainState(p) && p.own.axes >= 2 && (p.trust == provedByPasses || !p.isOfPlacedEntries()) {
			witness, isOnlyCounted = followed, p.own.counts || p.isSummary()
		}
	}
	return slices.DeleteFunc(pairings, func(p *pairing) bool {
		if isOnlyCounted && p.isWellPlayed() && p.passesFollowed >= leastPasses { // a count stays right for long after a board has gone wrong
			return false
		}
		lost := 0
		for _, input := range witness {
			if p.courses[input].isLost() {
				lost++
			}
		}
		return 2*lost > len(witness) && p.trust < provedByPasses && !c.true.isCube(p.true) // one face may be wrong, and another right
	})
}

// withoutLookalikes drops a pairing that passing inputs do not prove, if another variable has every state of the same truth, on every input.
func withoutLookalikes(pairings []*pairing) []*pairing {
	const leastNews = 20
	return slices.DeleteFunc(slices.Clone(pairings), func(p *pairing) bool {
		isLost := func(other *pairing) bool { return other.misses > 0 || other.skips > 0 }
		return p.trust < provedByPasses && slices.ContainsFunc(pairings, func(other *pairing) bool {
			isRival := other.own.variable != p.own.variable && other.true.part == p.true.part && other.true.recoding != filledOrNot
			return isRival && !isLost(other) && other.news >= max(leastNews, p.news)
		})
	})
}

// leavesEndUndone reports whether it is only the last state that is missed, as on many other inputs. A program may know its answer before that.
func (c *comparison) leavesEndUndone(p *pairing) bool {
	isLate := func(input int) bool {
		course := p.courses[input]
		return course.missed > 0 && course.news > 0 && c.isLastState(p, input, course.missed)
	}
	late := 0
	for input := range p.courses {
		if isLate(input) {
			late++
		}
	}
	endsOnPasses := p.passesFollowed > 2*(p.passesLost+1)
	return p.trust < provedByPasses && !endsOnPasses && c.isLastState(p, 0, p.courses[0].missed) && late > 2 && 2*late > p.misses
}
