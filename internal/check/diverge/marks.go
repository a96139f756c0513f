package diverge

import "slices"

// A learner may put marks of its own on its board: the shark, a cell that is about to melt, a visit. They are no part of the state.

// withoutMarks adds to each layout of a board of the learner's those in which a mark of its own is an empty cell:
// a negative number, any but 1, the highest of a few, or both that and negative ones. The last shows only which cells are filled.
func withoutMarks(p part, layouts []view, runs []histories) []view {
	if p.axes != 2 || p.isTallied() && !p.counts {
		return layouts
	}
	var recodings []recoding
	if !p.counts {
		recodings = []recoding{noNegatives, withoutHighest, onlyOnes}
	}
	if p.counts || !storesZeroOnNegatives(p, runs) {
		recodings = append(recodings, filledOrNot)
	}
	views, highest := slices.Clone(layouts), highestCode(p, runs)
	for _, r := range recodings {
		for _, v := range layouts {
			v.recoding, v.highest = r, highest
			views = append(views, v)
			if r == withoutHighest && highest > 0 {
				v.andNegatives = true
				views = append(views, v)
			}
		}
	}
	return views
}

// storesZeroOnNegatives reports whether a board is made with a negative number in every cell, and then gets a 0 in one. That is no empty cell.
func storesZeroOnNegatives(p part, runs []histories) bool {
	return slices.ContainsFunc(runs, func(run histories) bool {
		made := whileFilled(run[p])
		isBlank := len(made) > 1 && !slices.ContainsFunc(made, func(w write) bool { return w.new >= 0 })
		return isBlank && slices.ContainsFunc(run[p][len(made):], func(w write) bool { return w.new == 0 })
	})
}

// highestCode returns the largest value of a board if most runs have it, and else 0.
func highestCode(p part, runs []histories) (highest content) {
	having := 0
	for _, run := range runs {
		own := content(0)
		for _, w := range run[p] {
			own = max(own, w.new)
		}
		if own > highest {
			highest, having = own, 0
		}
		if own == highest {
			having++
		}
	}
	if 2*having <= len(runs) {
		return 0
	}
	return highest
}

func (v view) hidesMarks() bool { return v.recoding == onlyOnes || v.recoding == withoutHighest }

// withoutBareMarks drops a pairing that never gets past the input, if the learner then marks its board with a code that the truth has no use for.
// The same board without those marks has more to say.
func (c *comparison) withoutBareMarks(pairings []*pairing) []*pairing {
	return slices.DeleteFunc(slices.Clone(pairings), func(p *pairing) bool {
		return p.trust == sameInput && p.news == 0 && p.blur() == 0 && slices.ContainsFunc(pairings, func(other *pairing) bool {
			isUnmarked := other.own.part == p.own.part && other.true == p.true && other.own.recoding == withoutHighest
			return isUnmarked && c.true.runsWith(p.true, other.own.highest) == 0
		})
	})
}

// isMark reports whether the learner puts a value in a board of codes that the truth has no use for, such as 2 for "about to melt".
// On a board of letters 0 is one too.
func (c *comparison) isMark(d *difference) bool {
	codes := codesIn(c.true, d.true)
	isOfLetters := d.true.codes == [4]content{} && d.true.renamed == [2]content{} // the learner's code for one thing may be a letter too
	return codes != nil && slices.ContainsFunc(d.cells, func(at cell) bool {
		got, isPresent := d.got[at]
		return !codes[got] || isPresent && got == 0 && d.want[at] >= letters && isOfLetters
	})
}

// marksInItsOwnWay reports whether the learner has cleared, or marked below 0, just the cells in which the truth has such a mark.
func (d *difference) marksInItsOwnWay() bool {
	return d.blamed >= 0 && !slices.ContainsFunc(d.cells, func(at cell) bool { return amountOf(d.want[at]) >= 0 || amountOf(d.got[at]) > 0 })
}

// leavesItsMark reports whether the only wrong cell is one that should be empty, and has the board's highest code, as a shark that is drawn on it does.
// If no step is known to be right, any value that has taken the place of the one that is gone may be its size.
func (c *comparison) leavesItsMark(d *difference) bool {
	at := d.cells[0]
	if d.own.axes != 2 || d.isSummary() || len(d.cells) > 1 || d.blamed < 0 || !isEmpty(d.want[at]) {
		return false
	}
	before := d.own.state(c.own.histories[0][d.own.part], d.since)
	isInItsPlace := d.trust == sameInput && !isEmpty(before[at]) && d.got[at] != before[at]
	return d.got[at] > 1 && (isInItsPlace || d.blur() == 0 && d.got[at] == d.own.topCode)
}

// takesMarkAway reports whether a write only clears the board's highest code, which an earlier one has put in the place of the value that is due.
func (r *reading) takesMarkAway(w, earlier write, due content) bool {
	return r.topCode > 1 && w.old == r.topCode && isEmpty(w.new) && earlier.old == due
}

// mayBeALoweredBlank reports whether a program that numbers its pieces from 0 has -1 in a cell that should be empty.
func (d *difference) mayBeALoweredBlank() bool {
	return d.true.recoding == oneLess && slices.ContainsFunc(d.cells, func(at cell) bool { return d.got[at] == -1 && isEmpty(d.want[at]) })
}
