package diverge

import "slices"

// A program may empty a board with no fault: to fill it anew, or because it has taken what it needs from the input.

// isBeingRefilled reports whether the wrong cell was only emptied with the whole board, and is written again in that round.
func (c *comparison) isBeingRefilled(d *difference) bool {
	own := d.own.timelines[0]
	if d.blamed < 0 || d.own.axes != 2 || d.isSummary() || !d.own.changesAt(d.blamed) || own[placeAt(own, d.blamed)].hash != 0 {
		return false
	}
	loop, _ := c.own.roundOf(d.blamed)
	return slices.ContainsFunc(c.own.histories[0][d.own.part], func(w write) bool {
		return w.at == d.own.home(d.cells[0]) && w.step > d.step && c.own.passBetween(loop, d.blamed, w.step) == 0
	})
}

// isScratchOfTries reports whether a function's own board is begun afresh several times while a difference arises. One of many tries may look like a right state.
func (c *comparison) isScratchOfTries(d *difference) bool {
	const least = 3
	if d.own.axes == 0 || c.own.lasts(d.own.variable) || c.own.isParameter(d.own.variable) {
		return false
	}
	own, begun := d.own.timelines[0], 0
	for _, m := range own[placeAt(own, d.since):] {
		if m.step <= d.step && m.step > d.since && m.hash == 0 {
			begun++
		}
	}
	return begun >= least
}

// isOnlyTakenApart reports whether a board that has had no right step ends empty on every input. It may then have been read only to find the pieces.
func (d *difference) isOnlyTakenApart() bool {
	return d.news == 0 && !slices.ContainsFunc(d.own.timelines, func(timeline []moment) bool { return timeline[len(timeline)-1].hash != 0 })
}
