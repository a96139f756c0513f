package diverge

import (
	"cmp"
	"math"
	"slices"
)

// difference is a state of the truth that the learner's part never reaches, on the first input.
type difference struct {
	*pairing
	// since is the step at which it was last right, and step that at which it should be right again.
	since, step int
	got, want   map[cell]content
	// cells are those that differ. The first is the one to tell of.
	cells []cell
	// blamed is the step that wrote that one, or -1 if none did.
	blamed int
}

// at orders differences by when they arise.
func (d *difference) at() int {
	if d.blamed >= 0 {
		return d.blamed
	}
	return d.step
}

// first returns the earliest difference that nothing speaks against, or nil.
func (c *comparison) first(pairings []*pairing) *difference {
	var found []*difference
	for _, p := range pairings {
		if p.courses[0].missed == 0 || c.isHeldElsewhere(p) || slices.ContainsFunc(pairings, p.isOutdoneBy) {
			continue
		}
		if d := c.differenceOf(p); d != nil {
			found = append(found, d)
		}
	}
	if len(found) == 0 {
		return nil
	}
	return slices.MinFunc(found, func(a, b *difference) int {
		if c.isGame() { // the game's own steps are the better clock
			if byStep := a.trueStep() - b.trueStep(); byStep != 0 {
				return byStep
			}
		}
		return cmp.Or(min(int(b.trust), int(mostlyFollows))-min(int(a.trust), int(mostlyFollows)),
			a.at()-b.at(), b.own.axes-a.own.axes, a.own.indirection()-b.own.indirection(), int(b.trust)-int(a.trust), a.true.oddness()-b.true.oddness())
	})
}

func (p *pairing) trueStep() int { return p.true.timelines[0][p.courses[0].missed].step }

// isHeldElsewhere reports whether any variable of the learner's comes to hold the missed state. A stale copy is no bug.
func (c *comparison) isHeldElsewhere(p *pairing) bool {
	hash, since := p.true.timelines[0][p.courses[0].missed].hash, p.own.timelines[0][p.courses[0].last().own].step
	if hash == 0 && p.trust > sameInput { // any variable may be empty
		return false
	}
	return slices.ContainsFunc(c.own.readings, func(other *reading) bool {
		visits := other.visitsOf(0, hash)
		return other.axes == p.own.axes && len(visits) > 0 && other.timelines[0][visits[len(visits)-1]].step > since
	})
}

// isOutdoneBy reports whether another pairing of the same learner's part, trusted no less, shows it right for longer.
func (p *pairing) isOutdoneBy(other *pairing) bool {
	if other.own.part != p.own.part || other.trust < p.trust {
		return false
	}
	lastRight := func(each *pairing) int { return each.own.timelines[0][each.courses[0].last().own].step }
	return lastRight(other) > lastRight(p) && other.courses[0].news > 0
}

func (c *comparison) differenceOf(p *pairing) *difference {
	own, writes := p.own.timelines[0], c.own.histories[0][p.own.part]
	d := &difference{pairing: p, since: own[p.courses[0].last().own].step, blamed: -1}
	d.want = p.true.state(c.true.histories[0][p.true.part], p.trueStep())
	for _, place := range c.nextStates(p) {
		got := p.own.state(writes, own[place].step)
		if cells := differingCells(got, d.want); d.got == nil || len(cells) < len(d.cells) {
			d.step, d.got, d.cells = own[place].step, got, cells
		}
	}
	before := p.own.state(writes, d.since)
	if d.got == nil { // it never changes again
		d.step, d.got, d.cells = len(c.own.runs[0].Steps)-1, before, differingCells(before, d.want)
	}
	if len(d.cells) == 0 || !c.isAnAttempt(d, before) {
		return nil
	}
	c.blame(d, writes)
	return d
}

// isAnAttempt asks more of a pairing that stands only on the input: the learner's change must be like the right one.
// A board that is never changed, or is changed for another purpose, is not wrong.
func (c *comparison) isAnAttempt(d *difference, before map[cell]content) bool {
	if d.trust > sameInput {
		return true
	}
	due, madeRight := differingCells(before, d.want), 0
	for _, at := range due {
		if !slices.Contains(d.cells, at) {
			madeRight++
		}
	}
	changed := len(differingCells(before, d.got))
	return changed > 0 && (c.byRules || madeRight > 0 && 3*madeRight >= min(len(due), changed))
}

// nextStates returns the places of the learner's timeline that may stand for the missed state: the next
// to be seen from each point that sees the right states and the fewest half-done ones.
func (c *comparison) nextStates(p *pairing) (places []int) {
	lastRight := p.courses[0].last().own
	best := math.MinInt
	for point, seen := range c.own.seenAt(p.own) {
		next, _ := slices.BinarySearch(seen[0], lastRight+1)
		if next == len(seen[0]) {
			continue
		}
		fit := 2 * fitOf(p, seen)
		if c.own.isOuter(point) && !c.byRules {
			fit++
		}
		if fit > best {
			best, places = fit, nil
		}
		if fit == best {
			places = append(places, seen[0][next])
		}
	}
	slices.Sort(places)
	return slices.Compact(places)
}

// fitOf counts the right states that a point sees, less the others that it sees between them.
func fitOf(p *pairing, seen [][]int) (fit int) {
	for input, course := range p.courses {
		if course.news == 0 {
			continue
		}
		right := map[uint64]bool{}
		for _, m := range course.reached {
			right[p.own.timelines[input][m.own].hash] = true
		}
		for _, place := range seen[input] {
			switch {
			case place <= course.reached[0].own && course.hasInput || place > course.last().own:
			case right[p.own.timelines[input][place].hash]:
				fit++
			default:
				fit--
			}
		}
	}
	return fit
}

func differingCells(got, want map[cell]content) (cells []cell) {
	differs := func(at cell) bool { return got[at] != want[at] && !(isEmpty(got[at]) && isEmpty(want[at])) }
	for at := range got {
		if differs(at) {
			cells = append(cells, at)
		}
	}
	for at := range want {
		if _, both := got[at]; !both && differs(at) {
			cells = append(cells, at)
		}
	}
	slices.SortFunc(cells, func(a, b cell) int { return slices.Compare(a[:], b[:]) })
	return cells
}

// blame finds the wrong cell that got its value first.
func (c *comparison) blame(d *difference, writes []write) {
	last, written := lastCell(writes), map[cell]write{}
	for _, w := range writes {
		if at, inside := d.own.place(w.at, last); inside && w.step > d.since && w.step <= d.step {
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
		if last.new == copied.new && last.step > d.since && last.step < step {
			step = last.step
		}
	}
	return step
}
