package diverge

import (
	"slices"
	"strings"
	"unicode"
)

// A state that is read and never changed may be no fault: a program can keep what changes apart, as marks or as offsets.
// It is one in a draft that does not play the game at all.

// isNeverPlayed reports whether a draft leaves a pairing's part as it was read, and has nothing in its place.
func (c *comparison) isNeverPlayed(p *pairing) bool {
	const leastMisses = 2
	if c.isNarrow { // the other variables were not recorded
		return false
	}
	if p.misses < leastMisses || p.isSummary() || p.own.axes != 2 && !c.byRules || p.own.everChanges() {
		return false
	}
	if c.mostlyFails() && !c.own.writesAfterReading(func(write) bool { return true }) { // whatever it answers, it has nowhere to play
		return true
	}
	if c.hangsWithoutMarks(p) {
		return true
	}
	if p.answersLost > 1 {
		return false
	}
	answers := slices.Compact(slices.Sorted(slices.Values(c.wellFormedAnswers())))
	if len(answers) <= 1 && c.own.onlyReads() {
		return true
	}
	if len(answers) > 0 || c.hasPlayed || c.own.assigns(p.own) {
		return false
	}
	marksItsChanges := c.own.marksABoard() && (c.endsBadly || c.true.onlyMarks(p.true)) // one that is cut short may be yet to use them
	return !marksItsChanges && !c.own.playsOnACopy(p.own)
}

// onlyMarks reports whether a board gets so few different values, once it has been read, that flags could stand for them.
func (s *side) onlyMarks(r *reading) bool {
	const most = 2
	values := map[content]bool{}
	for input, run := range s.histories {
		read := r.readStep(input)
		for _, w := range run[r.part] {
			if w.step > read {
				values[w.new] = true
			}
		}
	}
	return len(values) <= most
}

// hangsWithoutMarks reports whether a program that mostly fails never ends, and keeps no marks that could stand for a board which it leaves alone.
func (c *comparison) hangsWithoutMarks(p *pairing) bool {
	if !c.endsBadly || c.crashes || !c.own.runs[0].Cut || !c.mostlyFails() || c.endlessLoop() == 0 || c.own.assigns(p.own) {
		return false
	}
	return !slices.ContainsFunc(c.own.readings, c.own.keepsAMark)
}

// keepsAMark reports whether the first run marks a board that lasts, and never again has it as it was before.
func (s *side) keepsAMark(board *reading) bool {
	if !board.isPlainBoard() || board.recoding != asItIs || !s.lasts(board.variable) {
		return false
	}
	timeline := board.timelines[0]
	for _, w := range s.writesBetween(board, timeline[board.read[0]].step, len(s.runs[0].Steps)) {
		if w.old == absent || isEmpty(w.new) {
			continue
		}
		marked := placeAt(timeline, w.step)
		isAsBefore := func(m moment) bool { return board.placesOf(0, m.hash)[0] < marked }
		return !slices.ContainsFunc(timeline[marked:], isAsBefore)
	}
	return false
}

// playsOnACopy reports whether another board comes to hold what was read, on the first input, and then changes.
func (s *side) playsOnACopy(read *reading) bool {
	given := read.timelines[0][read.read[0]].hash
	return given != 0 && slices.ContainsFunc(s.readings, func(other *reading) bool {
		places := other.placesOf(0, given)
		return other.isPlainBoard() && other.variable != read.variable && len(places) > 0 && places[0] < len(other.timelines[0])-1
	})
}

// marksABoard reports whether the game raises flags on a board, as one of visits. That may stand for the changes of another.
func (s *side) marksABoard() bool {
	for input, run := range s.histories {
		for each, writes := range run {
			isRaised := func(w write) bool { return w.old != absent && !isEmpty(w.new) && s.isPlaying(input, w.step) }
			if each.axes == 2 && each.indirection() == 0 && slices.ContainsFunc(writes, isRaised) && s.isOfFlags(each) {
				return true
			}
		}
	}
	return false
}

// isOfFlags asks every run, since on a tiny board a list of cells has only 0 and 1 too.
func (s *side) isOfFlags(p part) bool {
	return !slices.ContainsFunc(s.histories, func(run histories) bool { return !holdsOnlyFlags(run[p]) })
}

// wellFormedAnswers returns those of the learner's that look like the right ones, word for word.
func (c *comparison) wellFormedAnswers() (answers []string) {
	isNumber := func(word string) bool { return strings.TrimFunc(strings.TrimPrefix(word, "-"), unicode.IsDigit) == "" }
	areAlike := func(a, b string) bool { return isNumber(a) == isNumber(b) }
	for input, answer := range c.answers {
		if slices.EqualFunc(strings.Fields(answer), strings.Fields(c.inputs[input].Answer()), areAlike) {
			answers = append(answers, answer)
		}
	}
	return answers
}

// onlyReads reports whether no run changes an array once it has read its input.
func (s *side) onlyReads() bool {
	return !s.writesAfterReading(func(w write) bool { return w.old != absent })
}

// writesAfterReading reports whether a run makes a write of some kind to an array, once it has read its input. To make the array is one too.
func (s *side) writesAfterReading(isOfKind func(write) bool) bool {
	for input, run := range s.runs {
		read := len(run.Steps) - 1
		for read > 0 && !run.PointOf(read).Reads {
			read--
		}
		for each, writes := range s.histories[input] {
			if each.axes > 0 && each.indirection() == 0 && slices.ContainsFunc(writes, func(w write) bool { return w.step > read && isOfKind(w) }) {
				return true
			}
		}
	}
	return false
}

// assigns reports whether a statement would change a part, other than to make room for it or to read it.
func (s *side) assigns(r *reading) bool {
	read := r.timelines[0][r.read[0]].step
	for point, p := range s.Points {
		visits := s.visits[point][0]
		setsUp := p.Reads || len(visits) > 0 && visits[len(visits)-1] <= read
		if !setsUp && slices.Contains(p.Assigns, r.variable) {
			return true
		}
	}
	return false
}
