package diverge

import "slices"

// A large step may be made of several, such as the four seasons of a year. If the last changes a cell by just as much as it should,
// the cell was wrong before.

// beforeInnocentSteps moves a difference back, to before the last steps that do to its wrong cell what the truth does.
func (c *comparison) beforeInnocentSteps(d *difference) {
	const mostSteps = 4
	if d.own.axes != 2 || d.blur() > 0 || d.own.counts || d.goesOn {
		return
	}
	for range mostSteps {
		earlier := c.beforeLastChange(d)
		if earlier == nil {
			break
		}
		*d = *earlier
	}
	c.blameEarlierWrite(d)
}

// beforeLaterClearing moves a difference back, to before the write that has cleared its only wrong cell, if that was the only wrong one then too.
// The clearing belongs to a later step, such as the next move of a tornado.
func (c *comparison) beforeLaterClearing(d *difference) {
	if d.blamed < 0 || d.goesOn || len(d.cells) != 1 || !isEmpty(d.got[d.cells[0]]) {
		return
	}
	earlier := *d
	earlier.blamed = -1
	c.compareAt(&earlier, d.blamed-1)
	if !slices.Equal(earlier.cells, d.cells) {
		return
	}
	c.blame(&earlier, c.own.histories[0][d.own.part])
	if earlier.blamed >= 0 {
		*d = earlier
	}
}

// blameEarlierWrite passes over a last change that is as large as the truth's, where the other cells do not let the whole difference move back.
func (c *comparison) blameEarlierWrite(d *difference) {
	step, _, isAlike := c.lastChangeAlike(d)
	if !isAlike {
		return
	}
	earlier := *d
	earlier.cells, earlier.step, earlier.blamed = []cell{d.cells[0]}, step, -1
	c.blame(&earlier, c.own.histories[0][d.own.part])
	if earlier.blamed >= 0 {
		d.innocent, d.offSince = c.own.runs[0].PointOf(d.blamed).Line, earlier.blamed
	}
}

// beforeLastChange returns nil unless the two sides last change the wrong cell alike, and every cell is as far off before that as after.
func (c *comparison) beforeLastChange(d *difference) *difference {
	step, trueStep, isAlike := c.lastChangeAlike(d)
	if !isAlike {
		return nil
	}
	earlier, writes := *d, c.own.histories[0][d.own.part]
	earlier.due, earlier.blamed = placeAt(d.true.timelines[0], trueStep), -1
	earlier.innocent = c.own.runs[0].PointOf(d.blamed).Line
	earlier.want = c.rightState(&earlier)
	c.compareAt(&earlier, step)
	isOffAlike := func(at cell) bool {
		return amountOf(earlier.got[at])-amountOf(earlier.want[at]) == amountOf(d.got[at])-amountOf(d.want[at])
	}
	for _, at := range slices.Concat(earlier.cells, d.cells) {
		if !isOffAlike(at) {
			return nil
		}
	}
	if len(earlier.cells) == 0 {
		return nil
	}
	c.blame(&earlier, writes)
	return &earlier
}

// lastChangeAlike reports whether the two sides last change the wrong cell by the same amount, and returns the step of each before that.
func (c *comparison) lastChangeAlike(d *difference) (step, trueStep int, isAlike bool) {
	if d.blamed < 0 {
		return 0, 0, false
	}
	ours, step := c.own.lastChange(d.own, d.cells[0], d.since, d.step)
	theirs, trueStep := c.true.lastChange(d.true, d.cells[0], d.heldStep(), d.trueStep())
	own := d.own.timelines[0]
	isRefilled := own[placeAt(own, step)].hash == 0 && step > d.since // it is then set, and not changed by an amount
	return step, trueStep, ours != 0 && ours == theirs && !isRefilled
}

// lastChange returns how much the last write of a cell adds to it, after one step and up to another, or 0.
// before is the step before the run of writes that its line makes.
func (s *side) lastChange(r *reading, at cell, after, upTo int) (amount content, before int) {
	writes, steps := s.histories[0][r.part], s.runs[0].Steps
	last, found := lastCell(writes), -1
	for i, w := range writes {
		if place, inside := r.place(w.at, last); inside && place == at && after < w.step && w.step <= upTo {
			found = i
		}
	}
	if found < 0 {
		return 0, 0
	}
	first := found
	for first > 0 && writes[first-1].step > after && steps[writes[first-1].step].Point == steps[writes[found].step].Point {
		first--
	}
	return amountOf(r.valueOf(writes[found].new)) - amountOf(r.valueOf(writes[found].old)), writes[first].step - 1
}
