package diverge

import "slices"

// A search keeps the board as it was read, and plays each choice on a copy. That copy is then the main state, and the
// large steps are those within one try.

// findWorkingCopies lets each such copy count as read, from when it is first whole.
func (s *side) findWorkingCopies() {
	given := slices.DeleteFunc(slices.Clone(s.readings), func(r *reading) bool { return !r.isPlainBoard() || !r.isRead() })
	for _, r := range s.readings {
		if !r.isPlainBoard() || r.isRead() {
			continue
		}
		for _, source := range given {
			if whole := s.placesOfCopy(r, source); whole != nil {
				r.read, r.isCopy = whole, true
				s.tryNesting = max(s.tryNesting, s.nestingOfTry(r))
				break
			}
		}
	}
}

func (r *reading) isPlainBoard() bool { return r.axes == 2 && r.indirection() == 0 }

func (r *reading) isRead() bool {
	return slices.ContainsFunc(r.read, func(place int) bool { return place > 0 })
}

// placesOfCopy returns, by input, where a board is first a whole copy of one that then never changes. It is nil unless it begins so on all, and is played on.
func (s *side) placesOfCopy(r, source *reading) (whole []int) {
	const leastPlayed = 2
	if r.view != source.view || r.variable == source.variable {
		return nil
	}
	played := 0
	for input, timeline := range r.timelines {
		given := source.timelines[input][len(source.timelines[input])-1]
		place := slices.IndexFunc(timeline, func(m moment) bool { return m.hash == given.hash })
		if place < 0 || place > 0 && (timeline[place].step < given.step || !s.isOnlyFilled(r, input, timeline[place].step)) {
			return nil
		}
		whole = append(whole, place)
		if place > 0 && place+1 < len(timeline) {
			played++
		}
	}
	if played < leastPlayed {
		return nil
	}
	return whole
}

// isOnlyFilled reports whether no cell of a part has had two values by a step.
func (s *side) isOnlyFilled(r *reading, input, step int) bool {
	return !slices.ContainsFunc(s.histories[input][r.part], func(w write) bool { return w.step <= step && !isEmpty(w.old) })
}

// nestingOfTry returns how many loops are around the place where a copy is made: the fewest around any step while it is first whole.
func (s *side) nestingOfTry(r *reading) (nesting int) {
	for input, place := range r.read {
		timeline := r.timelines[input]
		if place == 0 || place+1 == len(timeline) {
			continue
		}
		fewest := s.nesting(s.runs[input].PointOf(timeline[place].step))
		for step := timeline[place].step; step < timeline[place+1].step; step++ {
			fewest = min(fewest, s.nesting(s.runs[input].PointOf(step)))
		}
		nesting = max(nesting, fewest)
	}
	return nesting
}

// isOnlyRecopied reports whether a board is wiped and filled again, and always with the same values. What it copies is then the state.
func (s *side) isOnlyRecopied(r *reading) (isWiped bool) {
	for input, run := range s.histories {
		given := map[cell]content{}
		for _, w := range run[r.part] {
			if isEmpty(w.new) {
				continue
			}
			if first, isKnown := given[w.at]; isKnown && first != w.new {
				return false
			}
			given[w.at] = w.new
		}
		isWiped = isWiped || len(r.placesOf(input, 0)) > 2
	}
	return isWiped
}
