package diverge

import "slices"

// Many programs keep a piece in their list after it has left the board, with a flag such as dead or alive.

// firstOfFlag returns the value that a field begins with in every entry, if it is 0 or 1 and never comes back.
func firstOfFlag(writes []write) (first content, isFlag bool) {
	if len(writes) == 0 {
		return 0, false
	}
	first = writes[len(writes)-1].old
	if first == absent {
		first = writes[len(writes)-1].new
	}
	for _, w := range writes {
		isMade := w.old == absent && (w.new == first || w.new == 0) // or is only room for one
		isLowered := w.old == first && w.new >= -1 && w.new <= 1
		if !isMade && !isLowered && w.new != absent {
			return 0, false
		}
	}
	return first, first == 0 || first == 1
}

// rowsWhilePresent returns the writes of the entries' rows, as if each were taken out of the list when its flag changes.
func rowsWhilePresent(rows, flags []write, present content) []write {
	goneAt, kept := map[cell]int{}, []write{}
	for _, w := range flags {
		if w.new != present && w.new != absent {
			goneAt[w.at] = w.step
			kept = append(kept, write{step: w.step, at: w.at, new: absent})
		}
	}
	for _, w := range rows {
		if step, isGone := goneAt[w.at]; !isGone || w.step < step {
			kept = append(kept, w)
		}
	}
	slices.SortStableFunc(kept, func(a, b write) int { return a.step - b.step })
	return kept
}

// mayBeOfGonePieces reports whether a list only has more than the other side, and no more than before. It may keep the pieces that have left the board.
// A learner's list that never loses an entry may have any more, since a piece may arrive just as it is taken.
func (c *comparison) mayBeOfGonePieces(d *difference, before map[cell]content) bool {
	hasOnlyMore := func(list, other map[cell]content) bool {
		return !slices.ContainsFunc(d.cells, func(at cell) bool { return list[at] < other[at] })
	}
	onlyKeeps := func(list, other map[cell]content) bool {
		return hasOnlyMore(list, other) && !slices.ContainsFunc(d.cells, func(at cell) bool { return list[at] > other[at]+before[at] })
	}
	if d.own.mayKeepGonePieces() && (onlyKeeps(d.got, d.want) || hasOnlyMore(d.got, d.want) && !c.own.losesEntries(d.own.part)) {
		return true
	}
	return d.true.mayKeepGonePieces() && onlyKeeps(d.want, d.got)
}

// mayBeFlaggedApart reports whether a list never loses a piece, and another variable has changed a flag with the index of one since the last right state.
// Where a gone piece lies is the program's own affair.
func (c *comparison) mayBeFlaggedApart(d *difference) bool {
	if !d.own.mayKeepGonePieces() || c.own.losesEntries(d.own.part) {
		return false
	}
	run := c.own.histories[0]
	pieces := stateAfter(run.entriesOf(d.own.part), d.since)
	flagsAPiece := func(w write) bool {
		_, isOfAPiece := pieces[w.at]
		return isOfAPiece && d.since < w.step && w.step <= d.step && isEmpty(w.old) != isEmpty(w.new)
	}
	for other, writes := range run {
		if other.variable != d.own.variable && other.path == "[#]" && holdsOnlyFlags(writes) && slices.ContainsFunc(writes, flagsAPiece) {
			return true
		}
	}
	return false
}

// keepsOtherEntries reports whether the lists of a board are only too long, in a program that has given several right answers with wrong lengths.
// They may hold something else too, such as what a piece has left behind.
func (d *difference) keepsOtherEntries() bool {
	const leastAnswers = 3
	return d.own.counts && d.answersLost >= leastAnswers && !slices.ContainsFunc(d.cells, func(at cell) bool { return d.got[at] < d.want[at] })
}

func (t tally) mayKeepGonePieces() bool { return t.rowField != "" && t.goneField == "" }

func (s *side) losesEntries(p part) bool {
	return slices.ContainsFunc(s.histories, func(run histories) bool {
		return slices.ContainsFunc(run.entriesOf(p), func(w write) bool { return w.new == absent })
	})
}

// isFlaggedInVain reports whether a part leaves out entries by a field that is no flag in some run, or is never changed.
// A list that loses entries needs none.
func (s *side) isFlaggedInVain(p part) bool {
	if p.goneField == "" {
		return false
	}
	whole, changes := p, false
	whole.goneField, whole.present = "", 0
	for _, run := range s.histories {
		if _, isFlag := run[p]; !isFlag && len(run[whole]) > 0 {
			return true
		}
		changes = changes || !slices.Equal(run[p], run[whole])
	}
	return !changes || s.losesEntries(p)
}
