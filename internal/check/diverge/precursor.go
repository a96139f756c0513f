package diverge

import (
	"cmp"
	"slices"
)

// A heading or a die may be wrong for long without harm, so it is lost on many inputs that pass, and is not trusted by itself.
// It is the first wrong state all the same if it goes wrong ahead of a trusted one, wherever that does.

// mayPrecede reports whether a pairing is of the main state, begins right on every input, and then goes much as it should.
func (c *comparison) mayPrecede(p *pairing) bool {
	const leastNews = 4
	if p.blur() > 0 && !p.isOfAmounts() || p.unread > 0 || p.skips > 0 || p.courses[0].missed == 0 || !c.true.isOuter(p.point) || !c.isMainState(p) {
		return false
	}
	if p.true.isDie && c.isGame() { // its first roll may be the wrong one
		return p.own.everChanges()
	}
	if p.news >= leastNews && p.passesFollowed > 0 {
		return true
	}
	if !p.holdsInput() {
		return false
	}
	changed := c.cellsChanged(p)
	return changed.areMostlyShared() || p.own.axes == 2 && changed.areAllDue()
}

// mayTurnWrongly reports whether a number is set before the game, has made enough of a heading's turns, and then misses one.
// A count of turns that is only reduced where it is used, such as 4 or -1, misses none.
func (c *comparison) mayTurnWrongly(p *pairing) bool {
	const leastTurns, sides = 8, 4
	first, own := p.courses[0], p.own.timelines[0]
	if p.changesMet() < leastTurns || p.own.onlyGrows() || first.missed == 0 || c.own.runs[0].PointOf(own[first.reached[0].own].step).Depth > 0 {
		return false
	}
	isHandedOn := c.own.isParameter(p.own.variable) && c.own.callsItself(c.own.Variables[p.own.variable].Function)
	if !c.own.lasts(p.own.variable) && !isHandedOn { // it is made anew in each round
		return false
	}
	met := len(first.reached)
	return c.crashes || met == len(p.beats) || (own[p.beats[met]].value-p.true.timelines[0][first.missed].value)%sides != 0
}

// lostAt returns the truth's step at which a pairing is lost on an input, if it is.
func (p *pairing) lostAt(input int) (step int, isLost bool) {
	missed := p.courses[input].missed
	return p.true.timelines[input][missed].step, missed > 0
}

// precedes reports whether a pairing is lost before another on the first input, and no later on any.
func (p *pairing) precedes(other *pairing) bool {
	const least = 3
	both := 0
	for input := range p.courses {
		later, isOtherLost := other.lostAt(input)
		if !isOtherLost {
			continue
		}
		if step, isLost := p.lostAt(input); !isLost || step > later || input == 0 && step == later {
			return false
		}
		both++
	}
	return both >= least && other.courses[0].missed > 0
}

// precursorOf returns the earliest difference that leads up to one, or else that one.
func (c *comparison) precursorOf(d *difference, trusted []*pairing) *difference {
	first := cmp.Or(c.strayHeading(d, trusted), c.spoiltTable(d, trusted), c.earlierPartOfRound(d, trusted), d)
	leads := slices.DeleteFunc(slices.Clone(c.doubted), func(doubted *pairing) bool {
		return !doubted.precedes(d.pairing) || slices.ContainsFunc(trusted, doubted.isRivalledBy)
	})
	for _, lead := range append(leads, c.staleTables(d)...) {
		p := *lead
		p.trust = mostlyFollows
		earlier := c.differenceOf(&p)
		if earlier == nil || c.lacksCode(earlier) || c.explainsByLaterRule(d, earlier) {
			continue
		}
		if c.isTelling(earlier, trusted) && earlier.gameStep() < first.gameStep() {
			first = earlier
		}
	}
	return first
}

// earlierPartOfRound returns the first state that the same board misses on its way to a difference, or nil.
// By itself that one may look like no attempt at the rule, as when a wrong group of cells is chosen.
func (c *comparison) earlierPartOfRound(d *difference, trusted []*pairing) (first *difference) {
	if c.isGame() || !d.isMiss || d.blamed < 0 || d.own.axes != 2 {
		return nil
	}
	for _, other := range trusted {
		missed := other.courses[0].missed
		if other.own != d.own || other.true != d.true || other.news == 0 || missed <= d.held || missed >= d.due {
			continue
		}
		p := *other
		p.trust = max(p.trust, mostlyFollows)
		earlier := c.differenceOf(&p)
		if earlier != nil && earlier.blamed >= 0 && earlier.blamed < cmp.Or(first, d).blamed && c.isTelling(earlier, trusted) {
			first = earlier
		}
	}
	return first
}

// isRivalledBy reports whether a trusted pairing has one of the same two parts, other than as a coarser view of both.
// That counts too if the finer states are never met, even where the answer is right. The program does without them.
func (p *pairing) isRivalledBy(other *pairing) bool {
	isCoarser := p.joinsSameAs(other)
	if isCoarser && (other.trust == provedByPasses && p.news == 0 && p.passesLost > 1 || p.isMostlyBypassedBy(other)) {
		return true
	}
	if other.own == p.own && other.true.part == p.true.part && other.true.oddness() < p.true.oddness() { // an even board begins alike in every view
		return true
	}
	return other.trust > sameInput && !isCoarser && (other.own.part == p.own.part || other.true.part == p.true.part)
}

// isMostlyBypassedBy reports whether another pairing goes on to a later right state, on most of the inputs on which this one is lost.
func (p *pairing) isMostlyBypassedBy(other *pairing) bool {
	const least = 3
	bypassed := 0
	for input, course := range p.courses {
		if course.missed > 0 && other.courses[input].last().true > course.missed {
			bypassed++
		}
	}
	return bypassed >= least && 2*bypassed > p.misses
}
