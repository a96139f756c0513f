package diverge

// A game may fold its row into a pile. No two programs keep a pile alike, and states of the flat row do not show how this one does.

// mayFoldOtherwise reports whether a game's board is no longer one long row, as it is in every state that the learner is known to have.
func (c *comparison) mayFoldOtherwise(d *difference) bool {
	if c.moments == nil || d.isSummary() || d.own.axes != 2 || len(d.courses[0].reached) == 0 || isOneLongRow(d.want) {
		return false
	}
	for input, course := range d.courses {
		for _, m := range course.reached {
			if !isOneLongRow(d.true.state(c.true.histories[input][d.true.part], d.true.timelines[input][m.true].step)) {
				return false
			}
		}
	}
	return true
}

// isOneLongRow takes a column for one too. A shorter one may be a piece's place.
func isOneLongRow(board map[cell]content) bool {
	const least = 4
	size, _ := sizeOfFilled(board)
	return min(size[0], size[1]) == 1 && max(size[0], size[1]) >= least
}
