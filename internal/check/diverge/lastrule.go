package diverge

import (
	"maps"
	"slices"
)

// A reference may play a round's last rule on every cell, such as a gain that each gets. If nearly all are then wrong, the fault is in that rule.
// A line that has written a few of them before has only played an earlier one.

// keepToLastRule forgets the writes of any line that has last written less than half of such cells. If that is all of them, the rule is left out.
func (c *comparison) keepToLastRule(d *difference, written map[cell]write) {
	const leastCells = 4
	if c.isGame() || d.own.axes != 2 || d.isSummary() || d.goesOn || len(d.cells) < leastCells || len(written) == 0 {
		return
	}
	ofRule := c.cellsOfLastRule(d)
	isWholeBoard := len(ofRule) >= len(differingCells(d.want, nil))
	if !isWholeBoard || slices.ContainsFunc(d.cells, func(at cell) bool { return !ofRule[at] }) || 4*len(d.cells) < 3*len(ofRule) {
		return
	}
	lineOf := func(w write) int { return c.own.runs[0].PointOf(w.step).Line }
	shares := map[int]int{}
	for _, w := range written {
		shares[lineOf(w)]++
	}
	line, cellsAhead := c.restOfSweep(d)
	shares[line] += cellsAhead
	maps.DeleteFunc(written, func(_ cell, w write) bool { return 2*shares[lineOf(w)] < len(d.cells) })
	d.skipsRule = d.skipsRule || len(written) == 0
}

// restOfSweep returns the line that has last written the part, and how many other cells it writes next. The state may be one that it has only half made.
func (c *comparison) restOfSweep(d *difference) (line, cells int) {
	swept := map[cell]bool{}
	for at, w := range c.own.writesBetween(d.own, d.since, len(c.own.runs[0].Steps)) {
		writer := c.own.runs[0].PointOf(w.step).Line
		switch {
		case w.step <= d.step:
			line = writer
		case writer != line || swept[at]:
			return line, cells
		default:
			cells++
		}
		swept[at] = true
	}
	return line, cells
}

// cellsOfLastRule returns those that the line which completes the right state changes, since the last that the learner had.
func (c *comparison) cellsOfLastRule(d *difference) map[cell]bool {
	steps, cells := c.true.runs[0].Steps, map[cell]bool{}
	for at, w := range c.true.writesBetween(d.true, d.heldStep(), d.trueStep()) {
		if steps[w.step].Point == steps[d.trueStep()].Point {
			cells[at] = true
		}
	}
	return cells
}
