package diverge

import (
	"maps"
	"slices"
)

// The same values may stand in another order: a list is sorted, a ring is turned by an offset, or a board stays while its directions turn.

// mayBeOnlyReordered reports whether a difference is in lists whose order is the program's own affair: only a game's stacks have one by the rules.
func (c *comparison) mayBeOnlyReordered(d *difference) bool {
	if d.own.axes == 1 && !c.isGame() && d.passesFollowed == 0 { // a ring may be turned by an offset
		return c.comesToSameValues(d)
	}
	isOfLists := d.own.axes > 2 || d.own.column && c.own.hasListsInCells(d.own.variable)
	return isOfLists && !c.isGame() && d.trust < provedByPasses
}

// isOnlySortedByReference reports whether the learner plays on a table that a reference only sorts, before its game begins.
func (c *comparison) isOnlySortedByReference(d *difference) bool {
	if c.isGame() || d.own.axes == 0 || d.blamed < 0 || d.trust == provedByPasses {
		return false
	}
	return c.own.isPlaying(0, d.blamed) && c.true.isFrozen(d.true) && c.isRearranged(d)
}

// keepsValuesInPlace reports whether the truth moves values about, and the learner only ever counts them up or down, or erases them.
// It may turn its rings by an offset.
func (c *comparison) keepsValuesInPlace(d *difference, pairings []*pairing) bool {
	if d.trust > sameInput || d.blur() > 0 || !d.own.everChanges() || !c.isRearranged(d) && !c.isRearrangedElsewhere(d) {
		return false
	}
	isCountedInCall := func(other *pairing) bool { // the caller's name sees all of a call's changes at once
		isOfSameRing := other.true == d.true || other.true.isStill && other.true.variable == d.true.variable
		return isOfSameRing && c.own.isParameter(other.own.variable) && other.own.everChanges() && c.onlyCounts(other)
	}
	return c.onlyCounts(d.pairing) || slices.ContainsFunc(pairings, isCountedInCall)
}

// onlyCounts reports whether each value that the learner has read only ever goes up or down by one, or is erased.
func (c *comparison) onlyCounts(p *pairing) bool {
	highest, mark := content(0), p.own.topCode
	isOwnMark := c.true.runsWith(p.true, mark) == 0
	for input, run := range c.own.histories {
		course := p.courses[input]
		if !course.hasInput {
			continue
		}
		read := p.own.timelines[input][course.reached[0].own].step
		for _, w := range run[p.own.part] {
			highest = max(highest, w.new)
			isCounted := w.new == w.old+1 || w.new == w.old-1
			isErased := isEmpty(w.new) || w.new == mark && isOwnMark
			if w.step > read && !isCounted && !isErased {
				return false
			}
		}
	}
	return highest > 2 // among fewer values, any move looks like counting
}

// turnsItsFrame reports whether a board that the truth turns goes on to a right state, but for that turn.
// The learner may turn its directions in place of the board, or know that the turn changes no answer.
func (c *comparison) turnsItsFrame(d *difference) bool {
	const mostLater, leastFilled = 2, 4 // a board that is nearly empty looks turned by chance
	if d.own.axes != 2 || !c.isRearranged(d) {
		return false
	}
	var turnings []map[cell]content
	later := d.true.timelines[0][d.due:]
	for _, m := range later[:min(len(later), 1+mostLater)] {
		board := d.true.state(c.true.histories[0][d.true.part], m.step)
		for range 3 {
			board = quarterTurn(board)
			turnings = append(turnings, board)
		}
	}
	before := d.own.state(c.own.histories[0][d.own.part], d.since)
	return c.comesTo(d, func(held map[cell]content) bool {
		isHeld := func(board map[cell]content) bool { return len(differingCells(held, board)) == 0 }
		return len(differingCells(held, nil)) >= leastFilled && !isHeld(before) && slices.ContainsFunc(turnings, isHeld)
	})
}

func quarterTurn(board map[cell]content) map[cell]content {
	last := int16(0)
	for at := range board {
		last = max(last, at[0], at[1])
	}
	turned := map[cell]content{}
	for at, held := range board {
		turned[cell{at[1], last - at[0]}] = held
	}
	return turned
}

// isRearranged reports whether the truth, on its way to the state that is due, has the last right one's values in another order.
func (c *comparison) isRearranged(d *difference) bool {
	return c.true.rearranges(d.true, 0, d.held, d.due)
}

// isRearrangedElsewhere reports whether a reference turns its list on another input. That does not show if all the values are the same.
func (c *comparison) isRearrangedElsewhere(d *difference) bool {
	if c.isGame() || d.own.axes != 1 {
		return false
	}
	for input, timeline := range d.true.timelines {
		if c.true.rearranges(d.true, input, d.true.read[input], len(timeline)-1) {
			return true
		}
	}
	return false
}

// rearranges reports whether the values that a part has at one place of its timeline soon come in another order, no later than at another.
func (s *side) rearranges(r *reading, input, from, upTo int) bool {
	const mostStates = 200
	timeline, writes := r.timelines[input], s.histories[input][r.part]
	valuesAt := func(place int) []content {
		return slices.Sorted(maps.Values(r.state(writes, timeline[place].step)))
	}
	held := valuesAt(from)
	for place := from + 1; place <= min(upTo, from+mostStates); place++ {
		if timeline[place].hash != timeline[from].hash && slices.Equal(valuesAt(place), held) {
			return true
		}
	}
	return false
}

// comesToSameValues reports whether a part holds the values that are due, in whatever order, when it is last right or soon after.
func (c *comparison) comesToSameValues(d *difference) bool {
	due := slices.Sorted(maps.Values(d.want))
	return c.comesTo(d, func(held map[cell]content) bool { return slices.Equal(due, slices.Sorted(maps.Values(held))) })
}

// comesTo reports whether a part has a state of some kind, when it is last right or soon after.
func (c *comparison) comesTo(d *difference, isOfKind func(map[cell]content) bool) bool {
	const mostStates = 200
	later := d.own.timelines[0][placeAt(d.own.timelines[0], d.since):]
	return slices.ContainsFunc(later[:min(len(later), mostStates)], func(m moment) bool {
		return isOfKind(d.own.state(c.own.histories[0][d.own.part], m.step))
	})
}

// shiftsEntries reports whether a list ever loses an entry that others then move up for. An index is then no piece's own.
func (s *side) shiftsEntries(p part) bool {
	for _, run := range s.histories {
		movedAt := -1
		for _, w := range run[p] {
			if w.new == absent && w.step == movedAt {
				return true
			}
			if w.old != absent && w.new != absent {
				movedAt = w.step
			}
		}
	}
	return false
}

// hasListsInCells reports whether a board's cells hold lists of several lengths, and so no records.
func (s *side) hasListsInCells(variable int) bool {
	lengths := map[content]bool{}
	for _, run := range s.histories {
		for _, w := range run[part{variable: variable, path: "[#][#]", axes: 2, counts: true}] {
			if w.new > 0 {
				lengths[w.new] = true
			}
		}
	}
	return len(lengths) > 1
}
