package diverge

import (
	"math"
	"slices"
)

// A program may put its marks on another board than the one that it plays on: a copy for a flood fill, or a board of visits.

// marksAThrownAwayCopy reports whether a function's copy of a board only gets marks, most of which never reach that board.
// A search's copy is its state, though, and the reference then has one too.
func (c *comparison) marksAThrownAwayCopy(d *difference, pairings []*pairing) bool {
	if !d.own.isPlainBoard() || d.true.isCopy || c.own.Variables[d.own.variable].Function == 0 || d.own.isRead() && !d.own.isCopy {
		return false
	}
	return slices.ContainsFunc(pairings, func(other *pairing) bool {
		isOriginal := other.true.part == d.true.part && other.own.variable != d.own.variable && other.own.isPlainBoard() && other.own.isRead()
		return isOriginal && c.own.throwsMarksAway(d.own.part, other.own.part)
	})
}

// throwsMarksAway reports whether a copy differs from its original in one value only, which the original mostly does not take over.
func (s *side) throwsMarksAway(copied, original part) bool {
	values, marks, kept := map[content]bool{}, 0, 0
	for _, run := range s.histories {
		lasting, pending, later := map[cell]content{}, map[cell]content{}, run[original]
		followUpTo := func(step int) {
			for ; len(later) > 0 && later[0].step <= step; later = later[1:] {
				w := later[0]
				if mark, isPending := pending[w.at]; isPending && mark == w.new {
					kept++
					delete(pending, w.at)
				}
				lasting[w.at] = w.new
			}
		}
		for _, w := range run[copied] {
			followUpTo(w.step)
			delete(pending, w.at)
			if !isEmpty(w.new) && w.new != lasting[w.at] {
				pending[w.at], values[w.new] = w.new, true
				marks++
			}
		}
		followUpTo(math.MaxInt)
	}
	return len(values) == 1 && 2*kept < marks
}

// isVisitedInstead reports whether the cell that lacks its mark has a flag on a board of visits, which stands for the truth's marks.
func (c *comparison) isVisitedInstead(d *difference) bool {
	if d.blamed >= 0 || !d.own.isPlainBoard() || !c.true.onlyMarks(d.true) {
		return false
	}
	return slices.ContainsFunc(c.own.readings, func(flags *reading) bool {
		if !flags.isPlainBoard() || flags.view != d.own.view || flags.isRead() || !c.own.lasts(flags.variable) || !c.own.isOfFlags(flags.part) {
			return false
		}
		raised := flags.state(c.own.histories[0][flags.part], d.step)
		return !isEmpty(raised[d.cells[0]]) && c.flagsTheFirstChange(flags, d.true)
	})
}

// flagsTheFirstChange reports whether a board's first flag is on the first cell that the truth changes, on every input that has both.
func (c *comparison) flagsTheFirstChange(flags, truth *reading) bool {
	const least = 3
	alike := 0
	for input, raised := range flags.timelines {
		changed := truth.timelines[input][truth.read[input]:]
		if len(raised) == 1 || len(changed) == 1 {
			continue
		}
		writes := c.true.histories[input][truth.part]
		due := differingCells(truth.state(writes, changed[0].step), truth.state(writes, changed[1].step))
		if !slices.Equal(due, differingCells(flags.state(c.own.histories[input][flags.part], raised[1].step), nil)) {
			return false
		}
		alike++
	}
	return alike >= least
}
