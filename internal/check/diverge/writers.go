package diverge

import (
	"cmp"
	"math"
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
		if d.own.axes == 0 { // a Java field is first seen as main begins
			read = c.own.firstBeat(d.own, input)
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
func (c *comparison) assigner(d *difference) int { return cmp.Or(c.assigners(d)...) }

// assigners puts last those that are seen to make marks, and nothing else.
func (c *comparison) assigners(d *difference) (lines []int) {
	var marking []int
	for point, p := range c.own.Points {
		switch {
		case !c.assignsInPlay(d, point):
		case c.own.onlyMarksAt(d.own, point):
			marking = append(marking, p.Line)
		default:
			lines = append(lines, p.Line)
		}
	}
	return append(lines, marking...)
}

// onlyMarksAt reports whether a point changes a board, and only ever in what its view hides.
func (s *side) onlyMarksAt(r *reading, point int) (marks bool) {
	for input, run := range s.runs {
		for _, w := range s.histories[input][r.part] {
			if run.Steps[w.step].Point != point {
				continue
			}
			if r.valueOf(w.old) != r.valueOf(w.new) {
				return false
			}
			marks = true
		}
	}
	return marks
}

// openingWriter returns the line that makes the first change on every input that has one, if the part is still as it was read. Else it is 0.
// The line that writes most often may play a later rule.
func (c *comparison) openingWriter(d *difference) (line int) {
	if !d.holdsInput() || !d.courses[0].hasInput || placeAt(d.own.timelines[0], d.step) != d.courses[0].reached[0].own {
		return 0
	}
	for input, course := range d.courses {
		timeline := d.own.timelines[input]
		if !course.hasInput || course.reached[0].own+1 == len(timeline) {
			continue
		}
		writer := c.own.runs[input].PointOf(timeline[course.reached[0].own+1].step)
		if line > 0 && writer.Line != line || writer.Line == d.innocent || writer.Reads {
			return 0
		}
		line = writer.Line
	}
	return line
}

func (c *comparison) assignsInPlay(d *difference, point int) bool {
	p, visits := c.own.Points[point], c.own.visits[point][0]
	isForInput := p.Reads || len(visits) > 0 && visits[0] <= d.since
	if isForInput || p.Line == d.innocent || !slices.Contains(p.Assigns, d.own.variable) {
		return false
	}
	return !c.setsUpElsewhere(d.pairing, point) && !c.own.changesOnlyOtherFields(d.own.part, point)
}

// setsUpElsewhere reports whether another input reaches a point only before the game begins. The first may give it nothing to do.
func (c *comparison) setsUpElsewhere(p *pairing, point int) bool {
	for input, course := range p.courses {
		visits := c.own.visits[point][input]
		if len(visits) > 0 && course.hasInput && visits[len(visits)-1] <= p.own.timelines[input][course.reached[0].own].step {
			return true
		}
	}
	return false
}

// nearestWriter returns the line that has changed the cell closest to the wrong one while a difference arises, or 0.
func (c *comparison) nearestWriter(d *difference) (line int) {
	wrong, least := d.own.home(d.cells[0]), int16(math.MaxInt16)
	for _, w := range c.own.histories[0][d.own.part] {
		isSeen := amountOf(d.own.valueOf(w.old)) != amountOf(d.own.valueOf(w.new)) || w.new >= letters
		if w.step <= d.since || w.step > d.step || w.at == wrong || !isSeen {
			continue
		}
		if p := c.own.runs[0].PointOf(w.step); p.Kind == record.Statement && !p.Reads && distance(w.at, wrong) <= least {
			line, least = p.Line, distance(w.at, wrong)
		}
	}
	return line
}

// writerOfSameValue returns the last line that has stored a number in the wrong cell while a difference arises, and changed nothing by that. Else it is 0.
func (c *comparison) writerOfSameValue(d *difference) int {
	wrong := d.own.home(d.cells[0])
	isWrongCell := func(index int, at int16) bool { return index == int(at) }
	for step := d.step; step > max(d.since, 0); step-- {
		p := c.own.runs[0].PointOf(step)
		if !slices.Contains(p.Assigns, d.own.variable) || p.Reads || d.own.changesAt(step) {
			continue
		}
		if len(p.Cell) > 0 && slices.EqualFunc(p.Cell, wrong[:d.own.axes], isWrongCell) {
			return p.Line
		}
		if d.own.isPlainBoard() && (p.Computes || len(p.Copies) > 0) && c.own.hasIndexesOf(wrong, step) {
			return p.Line
		}
	}
	return 0
}

// functionAt returns the line of the function that a recorded line is in, or 0.
func (s *side) functionAt(line int) int {
	for _, p := range s.Points {
		if p.Line == line {
			return p.Function
		}
	}
	return 0
}

// changesAt reports whether a step of the first run gives a reading another state.
func (r *reading) changesAt(step int) bool {
	return r.timelines[0][placeAt(r.timelines[0], step)].step == step
}

func distance(a, b cell) (steps int16) {
	for axis := range a {
		steps += max(a[axis]-b[axis], b[axis]-a[axis])
	}
	return steps
}

// hasIndexesOf reports whether the first two plain numbers that a step's statement names are a cell's row and column.
func (s *side) hasIndexesOf(at cell, step int) bool {
	var numbers []content
	for _, variable := range s.runs[0].PointOf(step).Names {
		if number := contentOf(valueAt(s.runs[0], variable, step)); number != absent {
			numbers = append(numbers, number)
		}
	}
	return len(numbers) >= 2 && numbers[0] == content(at[0]) && numbers[1] == content(at[1])
}

// idleRoll returns the first line that assigns a die while it stays as it was, or 0. Each way has lines of its own, so no other is kept from running.
func (c *comparison) idleRoll(d *difference) int {
	if !d.true.isDie || d.since < 0 || placeAt(d.own.timelines[0], d.step) != placeAt(d.own.timelines[0], d.since) {
		return 0
	}
	for step := max(c.own.nextRoundAfter(d.since), d.since+1); step <= d.step; step++ {
		if p := c.own.runs[0].PointOf(step); slices.Contains(p.Assigns, d.own.variable) {
			return cmp.Or(c.writerOfSameValue(d), p.Line)
		}
	}
	return 0
}
