package diverge

import (
	"maps"
	"slices"
)

// A round may take every piece off a list or a board, and put each back where it goes.
// The line that takes them off is then the first to write many cells, and has no part in where they land.

// passOverClearing forgets the writes of such a line, if another has put something in a wrong cell.
func (c *comparison) passOverClearing(d *difference, written map[cell]write) {
	steps := c.own.runs[0].Steps
	clearing := c.clearingPoints(d)
	isWronglyFilled := func(at cell) bool {
		w, isWritten := written[at]
		return isWritten && amountOf(w.new) > amountOf(w.old)
	}
	if !slices.ContainsFunc(d.cells, isWronglyFilled) {
		return
	}
	maps.DeleteFunc(written, func(_ cell, w write) bool { return clearing[steps[w.step].Point] })
}

// clearingPoints returns those that only take away while a difference arises, and take all that was there when it was last right.
func (c *comparison) clearingPoints(d *difference) map[int]bool {
	taken, adds := map[int]map[cell]content{}, map[int]bool{}
	for at, w := range c.own.writesBetween(d.own, d.since, d.step) {
		point := c.own.runs[0].Steps[w.step].Point
		if taken[point] == nil {
			taken[point] = map[cell]content{}
		}
		amount := amountOf(w.old) - amountOf(w.new)
		taken[point][at] += amount
		adds[point] = adds[point] || amount < 0
	}
	before := d.own.state(c.own.histories[0][d.own.part], d.since)
	clearing := map[int]bool{}
	for point, amounts := range taken {
		clearing[point] = !adds[point] && takesAll(amounts, before)
	}
	return clearing
}

// takesAll needs several pieces, since a line that catches the only one clears nothing.
func takesAll(taken, before map[cell]content) bool {
	const least = 2
	pieces := 0
	for at, held := range before {
		if amountOf(held) <= 0 {
			continue
		}
		if taken[at] < held {
			return false
		}
		pieces++
	}
	return pieces >= least
}
