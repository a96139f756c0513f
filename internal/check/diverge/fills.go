package diverge

import "slices"

// A board that is filled a cell a step has no right state at all if its first value goes to the wrong cell.
// It is known all the same by the values, which come in the truth's order.

// firstMisplaced returns the difference of such a board, or nil.
func (c *comparison) firstMisplaced() *difference {
	if c.isGame() || c.hasPlayed {
		return nil
	}
	boards := c.own.boardsWithoutMargins()
	for _, truth := range c.true.boardsWithoutMargins() {
		for _, own := range boards {
			if c.isFilledAlike(own, truth) {
				return c.misplacement(own, truth)
			}
		}
	}
	return nil
}

// boardsWithoutMargins returns each board that is not read, with its values as they are, from the first row and column that it uses.
func (s *side) boardsWithoutMargins() (boards []*reading) {
	for _, r := range s.readings {
		isAsItIs := r.view == view{margin: r.margin, isBoard: true}
		if !r.isPlainBoard() || !isAsItIs || r.isRead() {
			continue
		}
		boards = slices.DeleteFunc(boards, func(wider *reading) bool { return wider.part == r.part })
		boards = append(boards, r)
	}
	return boards
}

// isFilledAlike reports whether two boards get the same values in the same order, on inputs that have several different orders.
func (c *comparison) isFilledAlike(own, truth *reading) bool {
	const leastValues, leastOrders = 4, 3
	var orders [][]content
	for input := range c.passes {
		ours, theirs := c.own.fillsOf(own, input), c.true.fillsOf(truth, input)
		shared := min(len(ours), len(theirs))
		isWhole := !c.own.runs[input].Cut && !c.true.runs[input].Cut
		if !slices.Equal(ours[:shared], theirs[:shared]) || isWhole && len(ours) > len(theirs) {
			return false
		}
		isKnown := slices.ContainsFunc(orders, func(order []content) bool { return slices.Equal(order[:leastValues], ours[:min(shared, leastValues)]) })
		if shared >= leastValues && !isKnown {
			orders = append(orders, ours)
		}
	}
	return len(orders) >= leastOrders
}

// fillsOf returns the values that a board gets in a run, or nil unless each comes in a step of its own, and none is erased.
// A wrong program may put one in several cells, or on top of another.
func (s *side) fillsOf(r *reading, input int) (values []content) {
	lastStep := -1
	for _, w := range s.histories[input][r.part] {
		if isEmpty(w.old) && isEmpty(w.new) {
			continue
		}
		if isEmpty(w.new) || w.step == lastStep {
			return nil
		}
		values, lastStep = append(values, w.new), w.step
	}
	return slices.Compact(values)
}

// misplacement returns nil if the first cell is right on the first input, if only with its indexes swapped.
func (c *comparison) misplacement(own, truth *reading) *difference {
	const first = 1
	if len(own.timelines[0]) <= first || len(truth.timelines[0]) <= first {
		return nil
	}
	d := &difference{pairing: c.pair(own, truth, c.true.ending()), due: first, since: -1, blamed: own.timelines[0][first].step}
	d.want = c.rightState(d)
	c.compareAt(d, d.blamed)
	got, want := differingCells(d.got, nil)[0], differingCells(d.want, nil)[0]
	if got == want || got == (cell{want[1], want[0]}) {
		return nil
	}
	d.cells = []cell{got, want}
	return d
}
