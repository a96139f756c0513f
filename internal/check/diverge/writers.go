package diverge

import (
	"slices"

	"example.com/gridsim/internal/check/record"
)

// The lines that might have written a cell which nothing has.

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

// unprovedWriter returns the first line that assigns a part, in a function that has no hand in any of its right states, or 0.
func (c *comparison) unprovedWriter(d *difference) int {
	proved := map[int]bool{}
	for input, run := range c.own.runs {
		for _, m := range d.own.timelines[input][1:] {
			if len(d.true.placesOf(input, m.hash)) > 0 {
				proved[run.PointOf(m.step).Function] = true
			}
		}
	}
	for point, p := range c.own.Points {
		if !proved[p.Function] && c.assignsInPlay(d, point) {
			return p.Line
		}
	}
	return 0
}

// usualWriter returns the line that most often changes a part once it has been read.
func (c *comparison) usualWriter(d *difference) int {
	counts := map[int]int{}
	best := 0
	for input, run := range c.own.runs {
		read := d.own.read[input]
		if course := d.courses[input]; course.hasInput && d.holdsInput() {
			read = max(read, course.reached[0].own)
		}
		for _, m := range d.own.timelines[input][read+1:] {
			point := run.PointOf(m.step)
			onlySetsUp := point.Reads || point.Line == c.own.Variables[d.own.variable].Line && c.own.nesting(point) == 0
			if onlySetsUp || point.Line == d.innocent {
				continue
			}
			counts[point.Line]++
			if counts[point.Line] > counts[best] {
				best = point.Line
			}
		}
	}
	return best
}

// assigner returns the first line that would change a cell of a part, other than to read it, or 0.
func (c *comparison) assigner(d *difference) int {
	for point, p := range c.own.Points {
		if c.assignsInPlay(d, point) {
			return p.Line
		}
	}
	return 0
}

func (c *comparison) assignsInPlay(d *difference, point int) bool {
	p, visits := c.own.Points[point], c.own.visits[point][0]
	isForInput := p.Reads || len(visits) > 0 && visits[0] <= d.since
	return !isForInput && p.Line != d.innocent && slices.Contains(p.Assigns, d.own.variable)
}
