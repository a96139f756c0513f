package diverge

import "slices"

// A pairing that leaves out some of what the two sides hold fits more easily by chance, so more is asked of it.

// blur is how much a pairing leaves out.
func (p *pairing) blur() (blur int) {
	if p.own.isTallied() || p.true.isTallied() {
		blur++
	}
	if p.own.hidesMarks() {
		blur++
	}
	if p.isOfFillings() {
		blur += 2
	}
	return blur
}

func (p *pairing) isOfFillings() bool {
	return p.own.recoding == filledOrNot || p.true.recoding == filledOrNot
}

// isOfAmounts reports whether a pairing leaves out nothing but the order of the pieces on a cell.
func (p *pairing) isOfAmounts() bool {
	return p.blur() == 1 && !p.own.hidesMarks() && !p.own.counts && !p.true.counts
}

func (p *pairing) isOfPlacedEntries() bool { return p.own.rowField != "" || p.true.rowField != "" }

// isSummary is true if the learner's state may be wrong although the pairing holds.
func (p *pairing) isSummary() bool {
	return p.isOfFillings() || p.own.isTallied() || p.true.isTallied()
}

// withoutNeedlessBlur drops a pairing if a sharper one of the same board or list serves.
func withoutNeedlessBlur(pairings []*pairing) []*pairing {
	return slices.DeleteFunc(slices.Clone(pairings), func(p *pairing) bool {
		return slices.ContainsFunc(pairings, p.isSharpenedBy)
	})
}

func (p *pairing) isSharpenedBy(other *pairing) bool {
	switch {
	case other.blur() >= p.blur() || other.own.variable != p.own.variable:
		return false
	case other.own.part == p.own.part && p.own.recoding == withoutHighest && !p.isOfFillings() && p.news > 2*other.news: // the mark is what loses the other
		return false
	case other.own.part == p.own.part && p.trust == provedByPasses && other.news == 0 && other.passesLost > 0: // it has one code for two things
		return false
	case other.own.part == p.own.part && p.isOfFillings() && other.holdsInput() && other.misses > 0:
		return true
	case other.own.part == p.own.part || p.own.rowField != "" && other.own.rowField == "":
		return other.trust >= p.trust && (other.news > 0 || other.misses > 0)
	default:
		return false
	}
}

// isBorneOut asks for a second failing input on which a pairing is lost, unless it is plainly of the board that is read.
// A variable that merely resembles the truth is lost now and then, whether the answer is right or not.
func (c *comparison) isBorneOut(p *pairing) bool {
	if p.blur() == 0 && (c.byRules || p.own.axes > 0 && p.holdsInput()) {
		return true
	}
	if p.trust == provedByPasses && p.holdsInput() && !p.isOfFillings() {
		return true
	}
	failing, lost := 0, 0
	for input, course := range p.courses {
		if input == 0 || c.passes[input] {
			continue
		}
		failing++
		if course.isLost() {
			lost++
		}
	}
	return lost > 0 || failing == 0 && p.blur() == 0
}
