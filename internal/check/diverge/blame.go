package diverge

import (
	"slices"

	"example.com/gridsim/internal/check/record"
)

// blame finds the wrong cell that got its value first.
func (c *comparison) blame(d *difference, writes []write) {
	written := map[cell]write{}
	for at, w := range c.own.writesBetween(d.own, d.since, d.step) {
		if earlier, ok := written[at]; ok && d.own.takesMarkAway(w, earlier, d.want[at]) {
			continue // the mark has done the harm, and is only taken away
		}
		if w.step > writes[0].step && (w.old != absent || w.new != 0 || d.own.axes > 2) {
			written[at] = w
		}
	}
	c.passOverCellsAhead(d)
	c.keepToSureStickers(d)
	c.keepToLastRule(d, written)
	c.lookThroughTransposing(d, written)
	c.passOverClearing(d, written)
	for i, at := range d.cells {
		if w, ok := written[at]; ok && (d.blamed < 0 || w.step < d.blamed) {
			d.blamed = w.step
			d.cells[0], d.cells[i] = d.cells[i], d.cells[0]
		}
	}
	if d.blamed >= 0 && d.own.axes > 0 && (d.own.counts && d.own.rowField == "" || !d.own.isTallied()) && !d.goesOn {
		d.blamed = c.sourceOf(d, written[d.cells[0]])
	}
}

// crashesHalfway reports whether a program crashes in the round of a write, short of a later line or call of that round which changes the same part.
// What it has written so far may then be right.
func (c *comparison) crashesHalfway(d *difference) bool {
	run := c.own.runs[0]
	if !c.crashes || run.Cut || d.blamed < 0 || c.isGame() {
		return false
	}
	end := len(run.Steps) - 1
	round, _ := c.own.roundOf(d.blamed)
	lastRound, where := c.own.roundOf(end)
	if round == 0 || lastRound != round || c.own.passBetween(round, d.blamed, len(run.Steps)) > 0 || run.PointOf(end).Loop == run.PointOf(d.blamed).Loop {
		return false
	}
	reached := run.PointOf(where).Line
	return slices.ContainsFunc(c.own.Points, func(p record.Point) bool {
		isCalledLater := p.Function != run.PointOf(end).Function && slices.ContainsFunc(c.own.Calls, func(site record.CallSite) bool {
			return site.Callee == p.Function && site.Outermost == round && site.Line > reached
		})
		return (p.Outermost == round && p.Line > reached || isCalledLater) && slices.Contains(p.Assigns, d.own.variable)
	})
}

// sourceOf follows a value back to the board that it was only copied from, if there is one.
func (c *comparison) sourceOf(d *difference, copied write) (step int) {
	step = copied.step
	for p, writes := range c.own.histories[0] {
		if !p.isShapedLike(d.own.part) || p.variable == d.own.variable {
			continue
		}
		if holdsOnlyFlags(writes) && !holdsOnlyFlags(c.own.histories[0][d.own.part]) {
			continue
		}
		var last write
		for _, w := range writes {
			if w.at == copied.at && w.step < copied.step {
				last = w
			}
		}
		if last.new != copied.new || last.step <= d.since || last.step >= step || c.own.runs[0].PointOf(last.step).Reads {
			continue
		}
		if isEmpty(copied.new) && !c.isErasedInOriginal(d, writes, last, copied) {
			continue
		}
		if c.isCopyOf(d, stateAfter(writes, copied.step)) && !c.isSnapshot(d, writes, last.step) {
			step = last.step
		}
	}
	return step
}

// isErasedInOriginal reports whether a copy loses a cell's value because the other board has, and comes to be just like that.
// Any scratch board has empty cells, and one that is begun afresh loses all its values.
func (c *comparison) isErasedInOriginal(d *difference, other []write, erasing, copied write) bool {
	if isEmpty(erasing.old) || erasing.old != copied.old {
		return false
	}
	steps := c.own.runs[0].Steps
	spared := stateAfter(other, erasing.step)
	for _, w := range other {
		if erasing.step < w.step && w.step < copied.step && steps[w.step].Point == steps[erasing.step].Point {
			spared[w.at] = w.new
		}
	}
	board := stateAfter(c.own.histories[0][d.own.part], d.step)
	isAlike := len(differingCells(stateAfter(other, copied.step), board)) == 0
	return isAlike && len(differingCells(spared, nil)) > 0
}

// isSnapshot reports whether a step only copies the board, which is still right then, into another. That has brought no value into being.
func (c *comparison) isSnapshot(d *difference, other []write, step int) bool {
	own := c.own.histories[0][d.own.part]
	return len(differingCells(stateAfter(other, step), stateAfter(own, d.since))) == 0
}

// isShapedLike reports whether one part may be copied to another. A fixed index is only copied to the same one.
func (p part) isShapedLike(other part) bool {
	return p.axes == other.axes && p.counts == other.counts && p.tally == other.tally && (!p.column || p.path == other.path)
}

// isCopyOf reports whether the wrong board has half of another's cells, and is not far larger. One cell may be alike by chance.
func (c *comparison) isCopyOf(d *difference, source map[cell]content) bool {
	board, filled, alike := stateAfter(c.own.histories[0][d.own.part], d.step), 0, 0
	for at, held := range source {
		if isEmpty(held) {
			continue
		}
		filled++
		if board[at] == held {
			alike++
		}
	}
	return 2*alike >= filled && (len(source) > 1 || len(differingCells(board, nil)) <= 2)
}

func holdsOnlyFlags(writes []write) bool {
	return !slices.ContainsFunc(writes, func(w write) bool { return !isEmpty(w.new) && w.new != 1 })
}

// narrow moves the last right state on, to the latest that the truth only passes through on its way to the missed one.
func (c *comparison) narrow(d *difference) {
	own := d.own.timelines[0]
	for place := d.due - 1; place > d.held; place-- {
		hash := d.true.timelines[0][place].hash
		for _, met := range d.own.placesOf(0, hash) {
			if step := own[met].step; hash != 0 && d.since < step && step <= d.step {
				d.held, d.since = place, step
				d.staysSo = met == len(own)-1
				return
			}
		}
	}
}
