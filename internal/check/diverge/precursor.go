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
	if p.blur() > 0 || p.unread > 0 || p.skips > 0 || p.courses[0].missed == 0 || !c.true.isOuter(p.point) || !c.isMainState(p) {
		return false
	}
	return p.news >= leastNews && p.passesFollowed > 0 || p.holdsInput() && c.changesSameCells(p)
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
	first := cmp.Or(c.strayHeading(d, trusted), d)
	for _, doubted := range c.doubted {
		isRival := func(p *pairing) bool {
			isCoarser := p.own == doubted.own && p.true == doubted.true
			return p.trust > sameInput && !isCoarser && (p.own.part == doubted.own.part || p.true.part == doubted.true.part)
		}
		if !doubted.precedes(d.pairing) || slices.ContainsFunc(trusted, isRival) {
			continue
		}
		p := *doubted
		p.trust = mostlyFollows
		if earlier := c.differenceOf(&p); earlier != nil && c.isTelling(earlier, trusted) && earlier.gameStep() < first.gameStep() {
			first = earlier
		}
	}
	return first
}
