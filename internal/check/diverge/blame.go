package diverge

import (
	"slices"

	"example.com/gridsim/internal/check/record"
)

// blame finds the wrong cell that got its value first.
func (c *comparison) blame(d *difference, writes []write) {
	last, written := lastCell(writes), map[cell]write{}
	for _, w := range writes {
		if at, inside := d.own.place(w.at, last); inside && w.step > max(d.since, writes[0].step) && w.step <= d.step && (w.old != absent || w.new != 0 || d.own.axes > 2) {
			written[at] = w
		}
	}
	for i, at := range d.cells {
		if w, ok := written[at]; ok && (d.blamed < 0 || w.step < d.blamed) {
			d.blamed = w.step
			d.cells[0], d.cells[i] = d.cells[i], d.cells[0]
		}
	}
	if d.blamed >= 0 && d.own.axes == 2 {
		d.blamed = c.sourceOf(d, written[d.cells[0]])
	}
}

// sourceOf follows a value back to the board that it was only copied from, if there is one.
func (c *comparison) sourceOf(d *difference, copied write) (step int) {
	step = copied.step
	for p, writes := range c.own.histories[0] {
		if p.axes != 2 || p.variable == d.own.variable || p.column || isEmpty(copied.new) {
			continue
		}
		var last write
		for _, w := range writes {
			if w.at == copied.at && w.step < copied.step {
				last = w
			}
		}
		if last.new == copied.new && last.step > d.since && last.step < step && !c.own.runs[0].PointOf(last.step).Reads {
			step = last.step
		}
	}
	return step
}

// writerOfSameStep returns the line that most often completes a state which the truth gets to in the same way, or 0.
func (c *comparison) writerOfSameStep(d *difference) (best int) {
	if c.byRules { // every move is made in the same way
		return 0
	}
	counts, due := map[int]int{}, c.true.runs[0].Steps[d.trueStep()].Point
	for input, course := range d.courses {
		for _, m := range course.reached[min(len(course.reached), 1):] { // the first only sets the board up
			own, right := d.own.timelines[input][m.own].step, d.true.timelines[input][m.true].step
			if own < 0 || c.true.runs[input].Steps[right].Point != due {
				continue
			}
			point := c.own.runs[input].PointOf(own)
			isInPlay := c.round == 0 || point.Outermost == c.round || c.own.levels[point.Function] > 0
			if isInPlay && !point.Reads && point.Kind == record.Statement {
				counts[point.Line]++
			}
			if counts[point.Line] > counts[best] {
				best = point.Line
			}
		}
	}
	return best
}

// usualWriter returns the line that most often changes a part once it has been read.
func (c *comparison) usualWriter(d *difference) int {
	counts := map[int]int{}
	best := 0
	for input, run := range c.own.runs {
		for _, m := range d.own.timelines[input][d.own.read[input]+1:] {
			line := run.PointOf(m.step).Line
			counts[line]++
			if counts[line] > counts[best] && !run.PointOf(m.step).Reads {
				best = line
			}
		}
	}
	return best
}

// assigner returns the first line that would change a cell of a part, other than to read it, or 0.
func (c *comparison) assigner(d *difference) int {
	for point, p := range c.own.Points {
		isForInput := p.Reads || len(c.own.visits[point][0]) > 0 && c.own.visits[point][0][0] <= d.since
		if !isForInput && slices.Contains(p.Assigns, d.own.variable) {
			return p.Line
		}
	}
	return 0
}

// endlessLoop returns the line of the outermost loop that keeps going round at the end of the recording, or 0.
func (c *comparison) endlessLoop() (line int) {
	run, fewest := c.own.runs[0], 0
	for point, p := range c.own.Points {
		late, _ := slices.BinarySearch(c.own.visits[point][0], len(run.Steps)/2)
		passes := len(c.own.visits[point][0]) - late
		if p.Kind == record.Pass && passes > 1 && (line == 0 || passes < fewest) {
			line, fewest = p.Line, passes
		}
	}
	return line
}
