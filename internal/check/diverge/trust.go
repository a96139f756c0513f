package diverge

import (
	"slices"
	"strings"

	"example.com/gridsim/internal/check/record"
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
			} else if hash != 0 {
				news[hash] = true
			}
		}
		e.skips += course.skips
		if !course.hasInput && p.true.timelines[input][p.true.read[input]].hash != 0 {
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

// holdsInput reports whether both variables are what the input is read into.
func (e evidence) holdsInput() bool {
	const least = 3
	return e.inputs >= least && 8*e.unread <= e.inputs
}

// isMainState reports whether a pairing is of what every program keeps, and keeps much alike: a game's fact, or the board
// that it is given or fills. Any other may be a scratch array, or a queue in an order of its own.
func (c *comparison) isMainState(p *pairing) bool {
	isPlain := p.own.axes >= 2 || strings.HasSuffix(p.own.path, "[#]") && strings.HasSuffix(p.true.path, "[#]")
	isRead := slices.ContainsFunc(p.true.read, func(place int) bool { return place > 0 })
	return c.isGame() && !p.true.column || p.holdsInput() && isPlain && p.own.counts == p.true.counts && (isRead || c.isFilledCellByCell(p))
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
	// A wrong state may give a right answer, but not often with many different answers.
	const leastNews, leastOfScratch, leastPasses, mostLuckyAnswers = 5, 12, 2, 4
	isMain := c.isMainState(p)
	isProved := p.passesLost == 0 && p.passesFollowed >= leastPasses && p.news >= leastNews
	switch {
	case p.blur() > 0 && (!isMain || !c.true.isOuter(p.point)):
		return untrusted
	case isProved && (isMain || p.news >= leastOfScratch && p.passesFollowed > 2*leastPasses):
		return provedByPasses
	case p.isSummary() && !p.holdsInput(), p.isOfPlacedEntries():
		return untrusted
	case !isMain || !c.true.isOuter(p.point) || p.answersLost > mostLuckyAnswers && p.passesLost > p.passesFollowed && !c.explainsFailures(p):
		return untrusted
	case p.news >= leastNews && p.news >= p.misses && (10*p.skips <= p.news || p.keepsEveryState()), c.partsFailuresFromPasses(p):
		return mostlyFollows
	case p.holdsInput() && 4*p.skips <= p.misses && (p.blur() == 0 || p.own.recoding == withoutHighest):
		return sameInput
	default:
		return untrusted
	}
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
	return failures >= leastFailures && p.passesFollowed >= leastPasses && 10*p.skips <= p.news
}

// partsFailuresFromPasses reports whether the board that is read is lost on most inputs that fail, and on few that pass.
func (c *comparison) partsFailuresFromPasses(p *pairing) bool {
	const least = 3
	failing, lost := 0, 0
	for input, course := range p.courses {
		if c.passes[input] {
			continue
		}
		failing++
		if course.isLost() {
			lost++
		}
	}
	return p.holdsInput() && p.blur() == 0 && lost >= least && 3*lost >= 2*failing && p.passesFollowed >= max(2*p.passesLost, least)
}

// keepsEveryState reports whether the learner has passed some inputs, and done without a state on few of them.
func (e evidence) keepsEveryState() bool {
	return e.passesFollowed > 1 && 6*e.passesSkipping <= e.passesFollowed
}

// withoutHabits drops the pairings that are often lost where another shows the program to be right all the way. It just keeps that variable otherwise.
func (c *comparison) withoutHabits(pairings []*pairing) []*pairing {
	var witness []int
	for _, p := range pairings {
		var followed []int
		for input, course := range p.courses {
			if !course.isLost() && course.news > 1 && (c.passes[input] || course.news > 4) {
				followed = append(followed, input)
			}
		}
		if p.trust > sameInput && len(followed) > max(len(witness), 2) && c.isMainState(p) && p.own.axes >= 2 {
			witness = followed
		}
	}
	return slices.DeleteFunc(pairings, func(p *pairing) bool {
		lost := 0
		for _, input := range witness {
			if p.courses[input].isLost() {
				lost++
			}
		}
		return 2*lost > len(witness) && p.trust < provedByPasses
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
	return p.trust < provedByPasses && c.isLastState(p, 0, p.courses[0].missed) && late > 2 && 2*late > p.misses
}

// isAnAttempt asks more of a pairing that stands only on the input: the learner's change must be like the right one.
// A board that is never to be changed, or is changed for another purpose, is not wrong.
func (c *comparison) isAnAttempt(d *difference, before map[cell]content) bool {
	if d.trust < provedByPasses && c.isMark(d) {
		return false
	}
	if d.trust > sameInput {
		return true
	}
	if !c.isGame() && !d.courses[0].hasInput { // the two may only keep this input in another order
		return false
	}
	due, changed := differingCells(before, d.want), differingCells(before, d.got)
	if len(changed) == 0 {
		isErasedMark := !c.isGame() && d.got[d.cells[0]] == -1 && isEmpty(d.want[d.cells[0]]) // a reference may do without one
		return !isErasedMark && (c.assigner(d) > 0 && (c.endsBadly || !d.own.everChanges()) || c.isNeverPlayed(d.pairing))
	}
	shared := 0
	for _, at := range due {
		if slices.Contains(changed, at) {
			shared++
		}
	}
	return c.byRules || shared > 0 && 2*shared >= max(len(due), len(changed)) || c.changesSameCells(d.pairing)
}

// isNeverPlayed reports whether a draft fails wherever the board should change, and changes neither it nor anything else that has held it.
func (c *comparison) isNeverPlayed(p *pairing) bool {
	const leastMisses = 3
	if p.passesLost > 0 || p.misses < leastMisses || p.isSummary() || p.own.axes != 2 {
		return false
	}
	return !slices.ContainsFunc(c.own.readings, func(other *reading) bool { return other.axes == 2 && c.movesOn(other, p) })
}

// movesOn reports whether a reading takes the board as it is read, and then changes, on most inputs on which a pairing is lost.
func (c *comparison) movesOn(other *reading, p *pairing) bool {
	moves := 0
	for input, course := range p.courses {
		if course.missed == 0 || !course.hasInput {
			continue
		}
		start := other.placesOf(input, p.true.timelines[input][course.reached[0].true].hash)
		if len(start) > 0 && start[len(start)-1] < len(other.timelines[input])-1 {
			moves++
		}
	}
	return 2*moves >= p.misses
}

// changesSameCells reports whether, over all the inputs, the two mostly change the same cells once they have been read.
func (c *comparison) changesSameCells(p *pairing) bool {
	const least = 10
	changedIn := func(s *side, r *reading, input, from int) map[cell]bool {
		writes, cells := s.histories[input][r.part], map[cell]bool{}
		last := lastCell(writes)
		for _, w := range writes {
			if at, inside := r.place(w.at, last); inside && w.step > r.timelines[input][from].step {
				cells[at] = true
			}
		}
		return cells
	}
	both, either := 0, 0
	for input, course := range p.courses {
		if !course.hasInput {
			continue
		}
		ours, theirs := changedIn(c.own, p.own, input, course.reached[0].own), changedIn(c.true, p.true, input, course.reached[0].true)
		either += len(theirs)
		for at := range ours {
			if theirs[at] {
				both++
			} else {
				either++
			}
		}
	}
	return both >= least && 3*both >= 2*either
}

func (r *reading) everChanges() bool {
	for input, timeline := range r.timelines {
		if r.read[input] == 0 && len(timeline) > 1 || len(timeline)-1 > r.read[input] {
			return true
		}
	}
	return false
}

// isMark reports whether the learner puts a value in a board of codes that the truth has no use for, such as 2 for "about to melt".
func (c *comparison) isMark(d *difference) bool {
	const mostCodes = 8
	codes := map[content]bool{0: true, absent: true}
	for _, run := range c.true.histories {
		for _, w := range run[d.true.part] {
			codes[d.true.valueOf(w.new)] = true
		}
	}
	hasNoCode := func(at cell) bool { return !codes[d.got[at]] }
	return d.own.axes == 2 && len(codes) <= mostCodes && slices.ContainsFunc(d.cells, hasNoCode)
}

// isTelling is false for a difference that may have begun long before, or that only the limits of a recording make.
func (c *comparison) isTelling(d *difference, pairings []*pairing) bool {
	const mostUnseen = 12
	switch {
	case d.own.counts && d.got[d.cells[0]] >= record.MostItems:
		return false
	case c.own.isOfUncalledFunction(d.own.variable), d.blamed >= 0 && c.own.Variables[d.own.variable].IsUnread:
		return false
	case d.goesOn && slices.ContainsFunc(pairings, func(other *pairing) bool { return c.endsRightInstead(other, d.pairing) }):
		return false
	case len(d.courses[0].reached) == 0 && c.readsOtherwise(d.pairing):
		return false
	case c.moments != nil:
		return momentOf(d.trueStep())-momentOf(d.true.timelines[0][d.held].step) <= mostUnseen
	case d.own.axes == 0 && !c.isGame(): // a total is the last thing to go wrong, unless the board is known to be right
		return slices.ContainsFunc(pairings, func(p *pairing) bool { return p.trust > sameInput && c.isMainState(p) })
	default:
		return true
	}
}

// endsRightInstead reports whether another variable, which is kept up to date, ends in the right state. The pairing's is then only a working copy.
func (c *comparison) endsRightInstead(other, p *pairing) bool {
	course := other.courses[0]
	isRival := other.true.part == p.true.part && other.own.variable != p.own.variable && other.blur() == 0 && other.trust == provedByPasses
	return isRival && !course.isLost() && c.isLastState(other, 0, course.last().true) && other.endsThere()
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
