package diverge

import (
	"math"
	"slices"

	"example.com/gridsim/internal/check/record"
)

// Two searches may make their tries in different orders, and one try may give a state of another by chance.
// So a state counts only within its own try, and more is asked of a difference.

// endOfTry returns the place at which the learner, after another, is back at the board that it was given. Outside a search there is no such end.
func (p *pairing) endOfTry(input, after int) int {
	if !p.true.isCopy || after == 0 {
		return math.MaxInt
	}
	given := p.true.timelines[input][p.true.read[input]].hash
	starts := p.own.placesOf(input, given)
	next, _ := slices.BinarySearch(starts, after+1)
	if next == len(starts) {
		return math.MaxInt
	}
	return starts[next]
}

// isGiven reports whether a search is only back at the board that it was given, which shows nothing new.
func (p *pairing) isGiven(input, place int) bool {
	timeline := p.true.timelines[input]
	return p.true.isCopy && timeline[place].hash == timeline[p.true.read[input]].hash
}

// mayBeOfAnotherTry reports whether a difference may only come of the order in which a search makes its choices. Up to the first there is no order.
func (c *comparison) mayBeOfAnotherTry(d *difference) bool {
	switch {
	case !d.true.isCopy:
		return c.isTriedInPlace(d)
	case !d.isMiss || d.courses[0].skips > 0:
		return true
	default:
		return !c.true.isBeforeAnyChoice(d.trueStep()) && !c.choosesInSameOrder(d.pairing)
	}
}

// isTriedInPlace reports whether the state that is due is made by a recursion which takes back what it writes on that board. It is then one try among others.
func (c *comparison) isTriedInPlace(d *difference) bool {
	if c.isGame() || d.own.axes == 0 || d.trueStep() < 0 {
		return false
	}
	functions := c.true.functionsOfRecursions()
	if !functions[c.true.runs[0].PointOf(d.trueStep()).Function] {
		return false
	}
	for input, run := range c.true.runs {
		if d.true.isPutBackWithin(functions, run, input) {
			return true
		}
	}
	return false
}

// isPutBackWithin reports whether a part leaves a state and has it again, while a run stays in some functions.
func (r *reading) isPutBackWithin(functions map[int]bool, run *record.Recording, input int) bool {
	timeline, left := r.timelines[input], map[uint64]bool{}
	for place := r.read[input] + 1; place < len(timeline); place++ {
		for step := timeline[place-1].step + 1; step <= timeline[place].step; step++ {
			if !functions[run.PointOf(step).Function] {
				clear(left)
			}
		}
		if left[timeline[place].hash] {
			return true
		}
		if functions[run.PointOf(timeline[place].step).Function] {
			left[timeline[place-1].hash] = true
		}
	}
	return false
}

// isBeforeAnyChoice needs the whole of the first run: a choice shows only when the search comes back to it, and it comes back to its first one last.
func (s *side) isBeforeAnyChoice(step int) bool {
	return !s.runs[0].Cut && step <= s.firstChoice(0)
}

// choosesInSameOrder reports whether the learner follows the whole search wherever it passes, and never has a state at another time than it is due.
func (c *comparison) choosesInSameOrder(p *pairing) bool {
	const least = 3
	if p.trust != provedByPasses {
		return false
	}
	followed := 0
	for input, course := range p.courses {
		timeline := p.true.timelines[input]
		if c.passes[input] && timeline[course.last().true].step > c.true.firstChoice(input) {
			followed++
		}
		if course.isLost() && len(p.own.placesOf(input, timeline[course.firstSkipped].hash)) > 0 {
			return false
		}
	}
	return followed >= least
}

// firstChoice returns the first step at which a working copy has a state that it goes on from in more than one way, or the largest int.
func (s *side) firstChoice(input int) int {
	first := math.MaxInt
	for _, r := range s.readings {
		if !r.isCopy {
			continue
		}
		timeline := r.timelines[input]
		for place := max(r.read[input], 1); place+1 < len(timeline); place++ {
			goesAnotherWay := func(visit int) bool {
				return visit+1 < len(timeline) && timeline[visit+1].hash != timeline[place+1].hash
			}
			if timeline[place].hash != 0 && slices.ContainsFunc(r.placesOf(input, timeline[place].hash), goesAnotherWay) {
				first = min(first, timeline[place].step)
				break
			}
		}
	}
	return first
}

// playsOtherwise reports whether the learner's board may serve its search in another way than the truth's.
func (c *comparison) playsOtherwise(d *difference) bool {
	switch {
	case !d.true.isCopy:
		return false
	case !d.own.everChanges(): // it may be the one that is kept as it was read
		return c.endsBadly && c.assigner(d) == 0 || !c.endsBadly && !c.isNeverPlayed(d.pairing)
	case d.trust == provedByPasses:
		return false
	case d.blamed < 0 && !c.endsBadly && c.own.keepsWhatItReads(d.own): // it may only hold the choice, for a copy to play
		return true
	case d.isSummary() || !slices.Contains(c.cellsDue(d), d.cells[0]): // it may clear what the reference leaves lying
		return true
	default:
		return c.true.fillsCells(d.true, c.true.firstChoice) && !c.own.fillsCells(d.own, func(int) int { return math.MaxInt })
	}
}

// keepsWhatItReads reports whether a board that is read has its filled cells to the end, on every input.
func (s *side) keepsWhatItReads(r *reading) bool {
	for input, run := range s.histories {
		read := r.readStep(input)
		given := stateAfter(run[r.part], read)
		if slices.ContainsFunc(run[r.part], func(w write) bool { return w.step > read && !isEmpty(given[w.at]) }) {
			return false
		}
	}
	return r.isRead()
}

// cellsDue returns those that the truth changes on its way to the state that is due.
func (c *comparison) cellsDue(d *difference) []cell {
	return differingCells(d.true.state(c.true.histories[0][d.true.part], d.heldStep()), d.want)
}

// fillsCells reports whether a board gets a value where it was given none, by some step of an input. If not, what moves may be kept apart from it.
func (s *side) fillsCells(r *reading, lastStep func(input int) int) bool {
	for input, run := range s.histories {
		read, upTo := r.readStep(input), lastStep(input)
		given, last := r.state(run[r.part], read), lastCell(run[r.part])
		for _, w := range run[r.part] {
			at, inside := r.place(w.at, last)
			held, isOnBoard := given[at]
			if inside && read < w.step && w.step <= upTo && isOnBoard && isEmpty(held) && r.valueOf(w.new) > 0 {
				return true
			}
		}
	}
	return false
}
