package diverge

import (
	"slices"
	"strings"

	"example.com/gridsim/internal/check/record"
	"example.com/gridsim/internal/lang"
)

// A place or a heading is often worked out and then never stored. The round goes well, and the next starts from the input again.
// Such a part has no history to be paired by. It is known by what is read into it, and is a fault only if a later round still uses it.

// firstFrozen returns the earliest difference in such a part, or nil.
func (c *comparison) firstFrozen(trusted []*pairing) (first *difference) {
	if c.byRules || c.isNarrow { // the New Games have staleTables
		return nil
	}
	for _, own := range c.own.readings {
		if !c.own.isPlainState(own) || !c.own.isFrozen(own) {
			continue
		}
		for _, truth := range c.true.readings {
			if truth.axes != own.axes || !c.true.isPlainState(truth) || !c.beginAlike(own, truth) || !c.true.wanders(truth) || isFollowed(truth, trusted) {
				continue
			}
			if d := c.frozenDifference(own, truth); d != nil && (first == nil || d.usedAt < first.usedAt) {
				first = d
			}
		}
	}
	return first
}

// isPlainState reports whether a reading is a number, or one for each piece, that lives through the game.
func (s *side) isPlainState(r *reading) bool {
	return r.axes <= 1 && r.indirection() == 0 && s.lasts(r.variable)
}

func (s *side) isPlaying(input, step int) bool {
	p := s.runs[input].PointOf(step)
	return !p.Reads && s.nesting(p) > 0
}

// updates returns the writes of a run that give one entry another value, once the game has begun.
// A step that changes several has only moved them about, as a sort or a removal does.
func (s *side) updates(r *reading, input int) (updates []write) {
	writes := s.histories[input][r.part]
	for i, w := range writes {
		isAlone := (i == 0 || writes[i-1].step != w.step) && (i+1 == len(writes) || writes[i+1].step != w.step)
		if isAlone && w.new != absent && (w.old != absent || s.TrimsZeros) && s.isPlaying(input, w.step) {
			updates = append(updates, w)
		}
	}
	return updates
}

// isFrozen reports whether no run gives a part a new value, once the game has begun. A list may lose entries, and get more.
func (s *side) isFrozen(r *reading) bool {
	for input, run := range s.histories {
		shortened := map[int]bool{}
		for _, w := range run[r.part] {
			shortened[w.step] = shortened[w.step] || w.new == absent
		}
		for _, w := range run[r.part] {
			isAdded := w.old == absent && r.axes > 0 && !s.TrimsZeros
			if !shortened[w.step] && !isAdded && s.isPlaying(input, w.step) {
				return false
			}
		}
	}
	return true
}

// keepsOrder reports whether the entries of a list stay in their places on the first input, between two steps.
func (s *side) keepsOrder(r *reading, after, upTo int) bool {
	updates := s.updates(r, 0)
	return !slices.ContainsFunc(s.histories[0][r.part], func(w write) bool {
		return after < w.step && w.step <= upTo && w.old != absent && w.new != absent && !slices.Contains(updates, w)
	})
}

// opening returns the place of the state with which a reading goes into the game.
func (s *side) opening(r *reading, input int) (place int) {
	timeline := r.timelines[input]
	for place+1 < len(timeline) && !s.isPlaying(input, timeline[place+1].step) {
		place++
	}
	return place
}

// beginAlike reports whether two readings have the same opening on every input, and enough different ones to rule out chance.
func (c *comparison) beginAlike(own, truth *reading) bool {
	const least = 3
	openings := map[uint64]bool{}
	for input := range c.passes {
		hash := own.timelines[input][c.own.opening(own, input)].hash
		if hash != truth.timelines[input][c.true.opening(truth, input)].hash {
			return false
		}
		openings[hash] = true
	}
	return len(openings) >= least
}

// wanders reports whether a part goes both up and down in the game, and through three values on some input.
// A count of the rounds that are left does not, nor do the sides of a board that is turned.
func (s *side) wanders(r *reading) bool {
	rises, falls, goesOn := false, false, false
	for input := range s.runs {
		earlier := map[cell]content{}
		for _, w := range s.updates(r, input) {
			before, isSecond := earlier[w.at]
			rises = rises || w.old != absent && w.new > w.old
			falls = falls || w.new < w.old
			goesOn = goesOn || isSecond && w.new != before
			earlier[w.at] = w.old
		}
	}
	return rises && falls && goesOn
}

// isFollowed reports whether some variable of the learner's does keep up with a part of the truth.
func isFollowed(truth *reading, trusted []*pairing) bool {
	return slices.ContainsFunc(trusted, func(p *pairing) bool { return p.true.part == truth.part && p.trust > sameInput })
}

// frozenDifference sets a part against the truth's after the first round that changes that. It is nil if no later round uses the part.
func (c *comparison) frozenDifference(own, truth *reading) *difference {
	met := meeting{c.own.opening(own, 0), c.true.opening(truth, 0)}
	if met.own == 0 || met.true+1 == len(truth.timelines[0]) {
		return nil
	}
	p := &pairing{own: own, true: truth, trust: sameInput, courses: []course{{reached: []meeting{met}, hasInput: true, missed: met.true + 1}}}
	d := &difference{pairing: p, isMiss: true, held: met.true, due: met.true + 1, since: own.timelines[0][met.own].step, blamed: -1}
	roundOfTruth := c.roundsOfTruth(d)
	firstUse := c.own.useAfter(own, c.own.endOfLoopAround(d.since)) // the loop that fills a list may use it too
	if roundOfTruth == nil || firstUse == 0 {
		return nil
	}
	round := roundOfTruth(0, d.trueStep())
	for d.due+1 < len(truth.timelines[0]) && roundOfTruth(0, truth.timelines[0][d.due+1].step) == round {
		d.due++ // a program may do without the states within a round
	}
	loop, _ := c.own.roundOf(firstUse)
	passes := c.own.passesOf(loop)
	if passes == nil || round < 1 || round >= len(passes[0]) {
		return nil
	}
	nextRound := passes[0][round]
	d.want, d.usedAt = c.rightState(d), c.own.useAfter(own, nextRound-1)
	c.compareAt(d, nextRound-1)
	d.cells = slices.DeleteFunc(d.cells, func(at cell) bool { // a piece that has left the game is kept in many ways
		_, isKept := d.got[at]
		_, isDue := d.want[at]
		return !isKept || !isDue
	})
	if len(d.cells) == 0 || d.usedAt == 0 || !c.own.keepsOrder(own, d.since, d.step) || !c.true.keepsOrder(truth, d.heldStep(), d.trueStep()) {
		return nil
	}
	return d
}

// endOfLoopAround returns the last step of the first run in the outermost loop around another, or that step if it is in none.
func (s *side) endOfLoopAround(step int) int {
	loop := s.runs[0].PointOf(step).Outermost
	isInLoop := func(p record.Point) bool { return loop > 0 && p.Outermost == loop }
	return max(step, s.lastStepWhere(step, len(s.runs[0].Steps)-1, isInLoop))
}

// useAfter returns the first step of the first run, after another, at which the game reads a part. It is 0 if there is none.
func (s *side) useAfter(r *reading, after int) int {
	for step := after + 1; step < len(s.runs[0].Steps); step++ {
		if p := s.runs[0].PointOf(step); s.nesting(p) > 0 && p.Kind != record.Call && s.namesPart(step, r.part) {
			return step
		}
	}
	return 0
}

// namesPart reports whether a step's statement has a part in it. A field may be reached through a variable that holds one entry.
func (s *side) namesPart(step int, p part) bool {
	run := s.runs[0]
	field := strings.TrimSuffix(p.path[strings.LastIndexAny(p.path, "[.")+1:], "]")
	if field == "" || field == "#" {
		return slices.Contains(run.PointOf(step).Names, p.variable)
	}
	return slices.ContainsFunc(run.PointOf(step).Members, func(m record.Member) bool {
		if m.Name != field {
			return false
		}
		entry := valueAt(run, m.Variable, step)
		return m.Variable == p.variable || entry.Holds() && slices.Contains(itemsOf(valueAt(run, p.variable, step)), entry)
	})
}

func (c *comparison) whyFrozen(d *difference) (line int, why lang.Text) {
	line = c.own.runs[0].PointOf(d.usedAt).Line
	return line, lang.F("Nothing changes %s once it has been read, so line %d goes on with the old value.",
		"입력을 읽은 뒤로는 %s 값을 바꾸지 않아서, %d번째 줄이 예전 값을 그대로 씁니다.", d.own.part.label(c.own.Plan), line)
}
