package diverge

import (
	"slices"

	"example.com/gridsim/internal/check/record"
)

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

// isPouredOut reports whether a round only clears a board, until nothing is left on it, and the program does fill it again on some input.
func (c *comparison) isPouredOut(d *difference) bool {
	if d.blamed < 0 || d.trust == provedByPasses || !d.own.isPlainBoard() {
		return false
	}
	end := len(c.own.runs[0].Steps) - 1
	if next := c.own.nextRoundAfter(d.blamed); next > 0 {
		end = next - 1
	}
	for _, w := range c.own.writesBetween(d.own, d.since, end) {
		if !isEmpty(w.new) {
			return false
		}
	}
	for _, held := range d.own.state(c.own.histories[0][d.own.part], end) {
		if held > 0 {
			return false
		}
	}
	return c.isFilledInPlay(d.own)
}

// isFilledInPlay reports whether some run gives a value to a cell that it has cleared before.
func (c *comparison) isFilledInPlay(r *reading) bool {
	for _, run := range c.own.histories {
		cleared := map[cell]bool{}
		for _, w := range run[r.part] {
			if w.new > 0 && cleared[w.at] {
				return true
			}
			cleared[w.at] = w.old > 0 && isEmpty(w.new)
		}
	}
	return false
}

// isDrainedAtTheEnd reports whether a list of pieces is empty in place of the last state. It may be a queue that each round fills anew from the real one.
func (c *comparison) isDrainedAtTheEnd(d *difference) bool {
	if d.own.rowField == "" || !c.isLastState(d.pairing, 0, d.due) || len(differingCells(d.got, nil)) > 0 {
		return false
	}
	return d.courses[0].news > 0
}

// afterRefilling returns the place at which a list of pieces has a state again, if it is emptied at once and then filled alike, as to sort it.
func (r *reading) afterRefilling(input, place int) int {
	timeline := r.timelines[input]
	if r.rowField == "" || place+1 == len(timeline) || timeline[place+1].hash != 0 {
		return place
	}
	visits := r.placesOf(input, timeline[place].hash)
	next, _ := slices.BinarySearch(visits, place+1)
	if next == len(visits) || visits[next]-place > record.MostOfAList {
		return place
	}
	return visits[next]
}
