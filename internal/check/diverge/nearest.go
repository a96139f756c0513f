package diverge

import (
	"math"
	"slices"
)

// nearestMiss sets the state that is never reached against the learner's that is most like it.
func (c *comparison) nearestMiss(p *pairing) *difference {
	own, writes := p.own.timelines[0], c.own.histories[0][p.own.part]
	d := &difference{pairing: p, isMiss: true, due: p.courses[0].missed, held: p.courses[0].last().true, since: own[p.courses[0].last().own].step, blamed: -1}
	d.want = c.rightState(d)
	next := c.withEarlierRests(p, c.nextStates(p))
	lasting := slices.DeleteFunc(slices.Clone(next), func(place int) bool { return c.isUndoneInItsCall(d, place) })
	for _, place := range c.withoutHalfDone(d, lasting) {
		got := p.own.state(writes, own[place].step)
		if cells := differingCells(got, d.want); d.got == nil || len(cells) < len(d.cells) || d.isFinishedBy(cells, p.own.state(writes, d.since)) {
			d.step, d.got, d.cells = own[place].step, got, cells
		}
	}
	if d.got == nil { // it comes to rest in no later state
		d.staysSo = true
		c.compareAt(d, len(c.own.runs[0].Steps)-1)
	}
	if len(lasting) == 0 && len(next) > 0 {
		c.keepToLastReturn(d)
	}
	c.backToSameRule(d)
	c.waitForRestOfRule(d)
	return d
}

// waitForRestOfRule moves a difference on, if its cells are only left as they were, for as long as the same round comes nearer.
// The learner plays that rule of a game in parts, such as one ring of wind and then the other.
func (c *comparison) waitForRestOfRule(d *difference) {
	if c.moments == nil || d.staysSo {
		return
	}
	own, writes := d.own.timelines[0], c.own.histories[0][d.own.part]
	before := d.own.state(writes, d.since)
	if slices.ContainsFunc(d.cells, func(at cell) bool { return d.got[at] != before[at] }) {
		return
	}
	halfway := d.step
	round, _ := c.own.roundOf(halfway)
	for _, place := range c.own.restsAfter(d.own, placeAt(own, halfway)) {
		step := own[place].step
		wrong := len(differingCells(d.own.state(writes, step), d.want))
		if wrong == 0 || wrong > len(d.cells) || c.own.passBetween(round, halfway, step) > 0 {
			return
		}
		if wrong < len(d.cells) {
			c.compareAt(d, step)
		}
	}
}

// restsAfter returns the later places of the first timeline that are seen between the parts of a round.
func (s *side) restsAfter(r *reading, place int) (rests []int) {
	for point, seen := range s.seenAt(r) {
		if s.isOuter(point) {
			later, _ := slices.BinarySearch(seen[0], place+1)
			rests = append(rests, seen[0][later:]...)
		}
	}
	slices.Sort(rests)
	return slices.Compact(rests)
}

// isFinishedBy reports whether a later state is as near, and has right every cell that is so far only left as it was.
func (d *difference) isFinishedBy(laterCells []cell, before map[cell]content) bool {
	return len(laterCells) == len(d.cells) && !slices.ContainsFunc(d.cells, func(at cell) bool {
		return d.got[at] != before[at] || slices.Contains(laterCells, at)
	})
}

// backToSameRule moves a difference back to the last state that the rule's own line has made, if a later rule has only brought the board nearer by chance.
func (c *comparison) backToSameRule(d *difference) {
	if c.moments == nil || d.true.isDie || d.staysSo {
		return
	}
	own, writer := d.own.timelines[0], c.writerOfSameStep(d)
	lineOf := func(place int) int { return c.own.runs[0].PointOf(own[place].step).Line }
	nearest := placeAt(own, d.step)
	if writer == 0 || !c.servesOtherRules(d, lineOf(nearest)) {
		return
	}
	for place := nearest - 1; own[place].step > d.since; place-- {
		if lineOf(place) != writer {
			continue
		}
		if !d.isEverRight(place) {
			c.compareAt(d, own[place].step)
		}
		return
	}
}

// withoutHalfDone leaves out the states that the truth too goes through on its way, if the learner has another in the same round.
func (c *comparison) withoutHalfDone(d *difference, places []int) []int {
	if d.trust > sameInput || c.isGame() { // its right states show where it rests
		return places
	}
	own := d.own.timelines[0]
	isHalfDone := func(place int) bool {
		return slices.ContainsFunc(d.true.placesOf(0, own[place].hash), func(right int) bool { return d.held < right && right < d.due })
	}
	return slices.DeleteFunc(slices.Clone(places), func(place int) bool {
		loop, _ := c.own.roundOf(own[place].step)
		return isHalfDone(place) && slices.ContainsFunc(places, func(later int) bool {
			return later > place && !isHalfDone(later) && c.own.passBetween(loop, own[place].step, own[later].step) == 0
		})
	})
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
		if fit != best {
			continue
		}
		places = append(places, seen[0][next:min(next+1+p.halfDoneSeen(seen), len(seen[0]))]...)
		// It may have left the right state and come back to it, before it takes the step that is due.
		if own := p.own.timelines[0]; own[seen[0][next]].hash == own[lastRight].hash && next+1 < len(seen[0]) {
			places = append(places, seen[0][next+1])
		}
	}
	slices.Sort(places)
	return slices.Compact(places)
}

// halfDoneSeen returns the most states that a point sees between two right ones, if it mostly sees some.
// A queue that moves one piece in each pass never rests at the end of a round.
func (p *pairing) halfDoneSeen(seen [][]int) (most int) {
	steps, halting := 0, 0
	for input, course := range p.courses {
		for i := 1; i < len(course.reached); i++ {
			from, _ := slices.BinarySearch(seen[input], course.reached[i-1].own+1)
			to, _ := slices.BinarySearch(seen[input], course.reached[i].own)
			most = max(most, to-from)
			steps++
			if to > from {
				halting++
			}
		}
	}
	if 2*halting <= steps {
		return 0
	}
	return most
}

// withEarlierRests puts in front of some places the states that the learner has before them, between the parts of its round.
// The one that stands for a game's rule may be gone by the end of that round.
func (c *comparison) withEarlierRests(p *pairing, places []int) []int {
	if c.moments == nil || len(places) == 0 {
		return places
	}
	var rests []int
	for point, seen := range c.own.seenAt(p.own) {
		next, _ := slices.BinarySearch(seen[0], p.courses[0].last().own+1)
		if c.own.isOuter(point) && next < len(seen[0]) && seen[0][next] < places[0] {
			rests = append(rests, seen[0][next])
		}
	}
	slices.Sort(rests)
	return append(slices.Compact(rests), places...)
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
	slices.SortFunc(cells, compareCells)
	return cells
}

func compareCells(a, b cell) int { return slices.Compare(a[:], b[:]) }
