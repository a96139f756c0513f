package diverge

// A program may treat its columns as rows by transposing the board, and then transposing it back. Neither line makes a wrong value.

// lookThroughTransposing replaces the writes of such a pair of steps with those that are made between them, each under the cell that it ends in.
func (c *comparison) lookThroughTransposing(d *difference, written map[cell]write) {
	if d.own.axes != 2 || d.isSummary() {
		return
	}
	steps := c.transposingSteps(d)
	if len(steps) != 2 {
		return
	}
	there, back := steps[0], steps[1]
	between := map[cell]write{}
	for at, w := range c.own.writesBetween(d.own, there, back-1) {
		between[cell{at[1], at[0]}] = w
	}
	for at, w := range written {
		if w.step <= back && w.step >= there {
			delete(written, at)
		}
	}
	for at, w := range between {
		if written[at].step < there {
			written[at] = w
		}
	}
}

// transposingSteps returns the steps that transpose the learner's board while a difference arises.
func (c *comparison) transposingSteps(d *difference) (steps []int) {
	const mostStates, leastMoved = 400, 2
	own, writes := d.own.timelines[0], c.own.histories[0][d.own.part]
	moved := map[int]int{}
	for _, w := range writes {
		moved[w.step]++
	}
	from := placeAt(own, d.since) + 1
	for _, m := range own[from:min(len(own), from+mostStates)] {
		if m.step > d.step || moved[m.step] < leastMoved {
			continue
		}
		if len(differingCells(d.own.state(writes, m.step), transposed(d.own.state(writes, m.step-1)))) == 0 {
			steps = append(steps, m.step)
		}
	}
	return steps
}

func transposed(board map[cell]content) map[cell]content {
	turned := map[cell]content{}
	for at, held := range board {
		turned[cell{at[1], at[0]}] = held
	}
	return turned
}
