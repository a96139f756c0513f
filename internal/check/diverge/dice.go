package diverge

import (
	"maps"
	"slices"
)

// A die is as much the state of its game as the board is, and mostly goes wrong long before that does.

const faces = 6

// addDice gives the truth a copy of each of its dice, laid out as the learner's array that is most like it. Another may be only for scratch.
func (s *side) addDice(own *side) {
	for _, die := range s.plainArrays() {
		if die.axes != 1 || len(s.cellsInUse(die)) != faces || !s.hasOneLength(die) || !s.isRolled(die) || !s.keepsAll && s.isOnlyShuffled(die) {
			continue
		}
		var best net
		for _, array := range own.plainArrays() {
			n := s.netIn(own, array, die)
			if n.shared == 0 || !s.isStampedAlike(own, n, die) {
				continue
			}
			if n.shared > best.shared || n.shared == best.shared && own.firstFilled(array) < own.firstFilled(best.array) {
				best = n
			}
		}
		if best.shared > 0 {
			s.addDie(die, best)
		}
	}
}

// arrays returns the parts that the program names, and that have an index.
func (s *side) arrays() (parts []part) {
	for _, r := range s.readings {
		if r.axes > 0 && !r.column && r.indirection() == 0 {
			parts = append(parts, r.part)
		}
	}
	return slices.Compact(parts)
}

// plainArrays returns the lists and the boards.
func (s *side) plainArrays() []part {
	return slices.DeleteFunc(s.arrays(), func(p part) bool { return p.axes > 2 })
}

// firstFilled adds up the steps at which a part first has a value above 0. A copy has that later than its original.
func (s *side) firstFilled(p part) (steps int) {
	for _, run := range s.histories {
		if first := slices.IndexFunc(run[p], func(w write) bool { return w.new > 0 }); first >= 0 {
			steps += run[p][first].step
		}
	}
	return steps
}

// cellsInUse returns those that are ever above 0. The gaps in a net may hold -1.
func (s *side) cellsInUse(p part) []cell {
	used := map[cell]content{}
	for _, run := range s.histories {
		for _, w := range run[p] {
			if w.new > 0 {
				used[w.at] = w.new
			}
		}
	}
	return differingCells(used, nil)
}

// hasOneLength reports whether a list is as long on every input. An array may leave out the zeros that end it.
func (s *side) hasOneLength(p part) bool {
	lastUsed, lengths := slices.MaxFunc(s.cellsInUse(p), compareCells)[0], map[int16]bool{}
	for _, run := range s.histories {
		lengths[max(lastCell(run[p])[0], lastUsed)] = true
	}
	return len(lengths) == 1
}

// isRolled reports whether most values that a list gets were in another of its cells just before.
func (s *side) isRolled(p part) bool {
	moved, all := 0, 0
	for _, run := range s.histories {
		held, before, step := map[cell]content{}, []content{}, -1
		for _, w := range run[p] {
			if w.step != step {
				before, step = slices.Collect(maps.Values(held)), w.step
			}
			held[w.at] = w.new
			if isEmpty(w.new) || len(before) == 0 {
				continue
			}
			all++
			if slices.Contains(before, w.new) {
				moved++
			}
		}
	}
	return 2*moved > all
}

// isOnlyShuffled reports whether a list holds nothing but its own indexes. In a reference, it may be the order that a search is trying.
func (s *side) isOnlyShuffled(p part) bool {
	return !slices.ContainsFunc(s.histories, func(run histories) bool {
		return slices.ContainsFunc(run[p], func(w write) bool { return w.new > faces })
	})
}

// addDie makes the copy.
func (s *side) addDie(die part, n net) {
	copied := part{variable: die.variable, path: n.array.path, axes: n.array.axes, isDie: true, ownDie: n.array.variable}
	for input, writes := range s.wholeRolls(die) {
		run := s.histories[input]
		for at, filling := range n.gaps {
			run[copied] = append(run[copied], write{0, at, absent, filling})
		}
		for _, w := range writes {
			for _, at := range n.cells[w.at] {
				run[copied] = append(run[copied], write{w.step, at, w.old, w.new})
			}
		}
	}
	s.addReadings(copied, []view{{}})
}

// wholeRolls returns a die's writes, by input. A program's are made once in a round, since no two are alike halfway through a roll.
func (s *side) wholeRolls(die part) (rolls [][]write) {
	for input, run := range s.histories {
		writes := run[die]
		if !s.keepsAll {
			writes = s.atEndsOfRounds(input, writes)
		}
		rolls = append(rolls, writes)
	}
	return rolls
}

// atEndsOfRounds moves each write to the last step of its round.
func (s *side) atEndsOfRounds(input int, writes []write) (moved []write) {
	run, end := s.runs[input], 0
	isInRound := func(step int) bool {
		return step < len(run.Steps) && s.nesting(run.PointOf(step)) > 0 && !s.beginsRound(run.Steps[step].Point)
	}
	for _, w := range writes {
		end = max(end, w.step)
		for isInRound(end + 1) {
			end++
		}
		w.step = end
		moved = append(moved, w)
	}
	return moved
}

// isOfARolledDie reports whether a die has been rolled rightly too often for chance. A game gives it six faces to be known by, and a reference's begins blank.
// Right answers do not speak against it, as a wrong face may never come to be looked at.
func (c *comparison) isOfARolledDie(p *pairing) bool {
	const leastOfBlank = 12
	return p.true.isDie && p.blur() == 0 && p.unread == 0 && c.true.isOuter(p.point) && (c.isGame() && p.news > 0 || p.news >= leastOfBlank)
}

// rollsOtherwise reports whether the learner's die begins a round in a third state, on its way from one right state to the next. It has so few that it comes to any by chance.
func (c *comparison) rollsOtherwise(p *pairing, input int, from, to meeting) bool {
	if !p.true.isDie || to.true != from.true+1 {
		return false
	}
	timeline := p.own.timelines[input]
	isAnother := func(place int) bool {
		return from.own < place && place < to.own && timeline[place].hash != timeline[from.own].hash
	}
	for point, seen := range c.own.seenAt(p.own) {
		if c.own.beginsRound(point) && slices.ContainsFunc(seen[input], isAnother) {
			return true
		}
	}
	return false
}
