package diverge

import "slices"

// A ring that turns by a cell in each round, such as a belt, may be kept still, with an index that goes round it.
// Its cells then have the reference's values, less all the turns so far.

// addStillRings gives the truth a copy of each list that turns, in which it does not.
func (s *side) addStillRings() {
	for _, list := range slices.Clone(s.readings) {
		if list.axes != 1 || list.column || list.indirection() > 0 || list.view != (view{}) || !list.isRead() {
			continue
		}
		rounds := s.roundsOfRing(list)
		turn := turnOf(rounds)
		if turn == 0 {
			continue
		}
		still := list.part
		still.isStill = true
		for input, run := range s.histories {
			run[still] = stillWrites(run[list.part], rounds[input], turn)
		}
		s.addReadings(still, layouts(still, s.histories))
	}
}

// ring is a list as it is read, or as a round leaves it. Its cells begin at index first.
type ring struct {
	// step is that of the reading, or the round's first.
	step   int
	first  int16
	values []content
}

// roundsOfRing returns, by input, a list as it is read, and then after each whole round.
func (s *side) roundsOfRing(list *reading) [][]ring {
	rounds := make([][]ring, len(s.runs))
	for input, run := range s.histories {
		writes, read := run[list.part], list.readStep(input)
		cells := stateAfter(writes, read)
		used := differingCells(cells, nil)
		if len(used) == 0 {
			continue
		}
		for _, round := range append([]span{{read, read}}, s.wholeRounds(input, read)...) {
			for ; len(writes) > 0 && writes[0].step <= round.last; writes = writes[1:] {
				cells[writes[0].at] = writes[0].new
			}
			now := ring{step: round.first, first: used[0][0]}
			for i := now.first; i <= used[len(used)-1][0]; i++ {
				now.values = append(now.values, amountOf(cells[cell{i}]))
			}
			rounds[input] = append(rounds[input], now)
		}
	}
	return rounds
}

// span is some steps in a row.
type span struct{ first, last int }

// wholeRounds returns those that begin after a step, and are not cut short.
func (s *side) wholeRounds(input, after int) (rounds []span) {
	run, begun := s.runs[input], 0
	for step := after + 1; step < len(run.Steps); step++ {
		begins := s.beginsRound(run.Steps[step].Point) && !s.onlyReadsIn(run.PointOf(step).Line)
		if begun > 0 && (begins || s.nesting(run.PointOf(step)) == 0) {
			rounds, begun = append(rounds, span{begun, step - 1}), 0
		}
		if begins {
			begun = step
		}
	}
	if begun > 0 && !run.Cut {
		rounds = append(rounds, span{begun, len(run.Steps) - 1})
	}
	return rounds
}

// at returns the value that some turns have brought to a place, from that which it had before them.
func (r ring) at(place, turns int) content {
	size := len(r.values)
	return r.values[((place+turns)%size+size)%size]
}

// turnOf returns by how much a round turns a ring, 1 or -1, if that accounts for most of what changes. Else it is 0.
func turnOf(rounds [][]ring) int {
	const leastChange = 30
	unturned := changeBeside(rounds, 0)
	for _, turn := range []int{1, -1} {
		if unturned >= leastChange && 2*changeBeside(rounds, turn) < unturned {
			return turn
		}
	}
	return 0
}

// changeBeside adds up by how much the rounds change the values, apart from turning them.
func changeBeside(rounds [][]ring, turn int) (change content) {
	for _, run := range rounds {
		for i := 1; i < len(run); i++ {
			for place, before := range run[i-1].values {
				after := run[i].at(place, turn)
				change += max(after-before, before-after)
			}
		}
	}
	return change
}

// stillWrites reads a ring as the reference does, and then makes each round's changes in its first step, from which all are seen.
func stillWrites(turning []write, rounds []ring, turn int) []write {
	if len(rounds) == 0 {
		return nil
	}
	writes := slices.DeleteFunc(slices.Clone(turning), func(w write) bool { return w.step > rounds[0].step })
	for i := 1; i < len(rounds); i++ {
		before, after := rounds[i-1], rounds[i]
		for place := range after.values {
			old, now := before.at(place, (i-1)*turn), after.at(place, i*turn)
			if old != now {
				writes = append(writes, write{after.step, cell{after.first + int16(place)}, old, now})
			}
		}
	}
	return writes
}

// seesEveryRound reports whether a point sees every state of a still ring. One that is seldom reached would set rounds apart against each other.
func (s *side) seesEveryRound(r *reading, point int) bool {
	for input, seen := range s.seenAt(r)[point] {
		for place := r.read[input] + 1; place < len(r.timelines[input]); place++ {
			if _, isSeen := slices.BinarySearch(seen, place); !isSeen && r.timelines[input][place].hash != 0 {
				return false
			}
		}
	}
	return true
}

// withOneKindOfRing pairs a list in which values are only counted up or down with the still ring, and any other with the one that turns.
func (c *comparison) withOneKindOfRing(pairings []*pairing) []*pairing {
	pairings = slices.DeleteFunc(pairings, func(p *pairing) bool { return p.true.isStill && !(p.own.everChanges() && c.onlyCounts(p)) })
	return slices.DeleteFunc(slices.Clone(pairings), func(p *pairing) bool {
		return !p.true.isStill && slices.ContainsFunc(pairings, func(other *pairing) bool { return other.true.isStill && other.own.part == p.own.part })
	})
}
