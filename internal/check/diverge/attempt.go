package diverge

import "slices"

// isAnAttempt asks more of a pairing that stands only on the input: the learner's change must be like the right one.
// A board that is never to be changed, or is changed for another purpose, is not wrong.
func (c *comparison) isAnAttempt(d *difference, before map[cell]content) bool {
	if d.trust < provedByPasses && (c.isMark(d) || c.isOtherCode(d) || c.mayBeOfGonePieces(d, before)) {
		return false
	}
	if d.trust > sameInput && (c.isGame() || d.own.everChanges()) { // a board that only stays has a reference's states when those come round again
		return true
	}
	isCutShort := c.endsBadly && !d.own.everChanges() // it has had no use for any code yet
	if c.lacksCode(d) && !isCutShort && !c.isNeverPlayed(d.pairing) {
		return false
	}
	if !c.isGame() && !d.courses[0].hasInput { // the two may only keep this input in another order
		return false
	}
	due, changed := differingCells(before, d.want), differingCells(before, d.got)
	if len(changed) == 0 {
		isErasedMark := !c.isGame() && d.got[d.cells[0]] == -1 && isEmpty(d.want[d.cells[0]]) // a reference may do without one
		return !isErasedMark && (c.assigner(d) > 0 && (c.endsBadly || c.mostlyFails() || !d.own.everChanges()) || c.isNeverPlayed(d.pairing))
	}
	return c.byRules || areMostlyTheSame(due, changed) || c.changesSameCells(d.pairing) || c.placesSameValue(d, due, changed)
}

// placesSameValue reports whether a board that is filled cell by cell gets the value that is due, in another cell.
func (c *comparison) placesSameValue(d *difference, due, changed []cell) bool {
	isDueValue := func(at cell) bool { return d.got[at] == d.want[due[0]] }
	return len(due) == 1 && slices.ContainsFunc(changed, isDueValue) && c.isFilledCellByCell(d.pairing)
}

// areMostlyTheSame reports whether two sets of cells share half of the larger.
func areMostlyTheSame(due, changed []cell) bool {
	shared := 0
	for _, at := range due {
		if slices.Contains(changed, at) {
			shared++
		}
	}
	return shared > 0 && 2*shared >= max(len(due), len(changed))
}

// changedCells counts, over all the inputs, those that each side changes once it has read them.
type changedCells struct{ both, onlyOwn, onlyTrue int }

// areMostlyShared reports whether the two sides mostly change the same ones.
func (n changedCells) areMostlyShared() bool {
	const least = 10
	return n.both >= least && n.both >= 2*(n.onlyOwn+n.onlyTrue)
}

// areAllDue reports whether the learner changes some, but only where the truth does. It may lack one of two rules.
func (n changedCells) areAllDue() bool {
	const least = 3
	return n.both >= least && n.onlyOwn == 0
}

func (c *comparison) changesSameCells(p *pairing) bool { return c.cellsChanged(p).areMostlyShared() }

func (c *comparison) cellsChanged(p *pairing) (n changedCells) {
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
	for input, course := range p.courses {
		if !course.hasInput {
			continue
		}
		ours, theirs := changedIn(c.own, p.own, input, course.reached[0].own), changedIn(c.true, p.true, input, course.reached[0].true)
		n.onlyTrue += len(theirs)
		for at := range ours {
			if theirs[at] {
				n.both++
				n.onlyTrue--
			} else {
				n.onlyOwn++
			}
		}
	}
	return n
}

func (r *reading) everChanges() bool { return r.changingRuns() > 0 }

// changingRuns counts those in which a part changes once it has been read.
func (r *reading) changingRuns() (count int) {
	for input, timeline := range r.timelines {
		if len(timeline)-1 > r.read[input] {
			count++
		}
	}
	return count
}

// codesIn returns the values that a board ever has, or nil if it is no board or they are too many to be codes.
func codesIn(s *side, r *reading) map[content]bool {
	const mostCodes = 8
	if r.axes != 2 {
		return nil
	}
	codes := map[content]bool{0: true, absent: true}
	for _, run := range s.histories {
		for _, w := range run[r.part] {
			codes[r.valueOf(w.new)] = true
		}
	}
	if len(codes) > mostCodes {
		return nil
	}
	return codes
}

// isOtherCode reports whether a cell has a value that the truth never uses, for one that the truth mostly uses and the learner never does.
// If the cell should be empty, it is enough that the learner mostly uses that value.
// Each may be its side's code for the same thing, such as an empty cell, on a board that has too many values to be one of codes.
func (c *comparison) isOtherCode(d *difference) bool {
	if d.own.axes != 2 || d.isSummary() {
		return false
	}
	played := d.true.changingRuns() // a glimpse may end before the first change
	return slices.ContainsFunc(d.cells, func(at cell) bool {
		got, want := d.got[at], d.want[at]
		if isEmpty(got) || c.true.runsWith(d.true, got) > 0 {
			return false
		}
		if isEmpty(want) {
			return 2*c.own.runsWith(d.own, got) > played
		}
		return 2*c.true.runsWith(d.true, want) > played && c.own.runsWith(d.own, want) == 0
	})
}

// runsWith counts those in which a part ever holds a value.
func (s *side) runsWith(r *reading, value content) (count int) {
	for _, run := range s.histories {
		if slices.ContainsFunc(run[r.part], func(w write) bool { return r.valueOf(w.new) == value }) {
			count++
		}
	}
	return count
}

// lacksCode reports whether the truth puts a value in a board of codes that the learner has no use for. It may keep that elsewhere.
func (c *comparison) lacksCode(d *difference) bool {
	codes := codesIn(c.own, d.own)
	return codes != nil && codesIn(c.true, d.true) != nil && !d.own.counts && slices.ContainsFunc(d.cells, func(at cell) bool { return !codes[d.want[at]] })
}
