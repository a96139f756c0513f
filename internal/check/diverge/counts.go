package diverge

import (
	"slices"
	"strconv"

	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/report"
)

// A board may be right to the end, and the count of rounds go on: a loop plays once before it asks, or counts the pass that finds nothing to do.
// Such a count needs no variable of the truth. It is known by being printed, and the right answer is its last right value.

// surplus is the step at which a count goes past the right answer.
type surplus struct {
	board, count *reading
	step         int
	answer       content
}

// roundCountedInVain returns the surplus of a pass that begins after the board has come to its end, or nil.
func (c *comparison) roundCountedInVain(pairings []*pairing) *surplus {
	answer, err := strconv.Atoi(firstWord(c.inputs[0].Answer()))
	finished := slices.DeleteFunc(slices.Clone(pairings), func(p *pairing) bool { return !c.isRightToTheEnd(p) })
	if err != nil || len(finished) == 0 || c.endsBadly || c.own.runs[0].Cut {
		return nil
	}
	board := finished[max(slices.IndexFunc(finished, func(p *pairing) bool { return p.own.isRead() }), 0)] // and not a copy of it
	ended := board.own.timelines[0][board.courses[0].last().own].step
	for _, count := range c.own.readings {
		if count.axes > 0 || !count.onlyGrows() || !c.isPrinted(count) || !count.growsWhileChanging(board.own) {
			continue
		}
		step := count.stepBeyond(content(answer))
		states := board.own.timelines[0]
		if placeAt(states, step) > placeAt(states, ended) { // a pass that empties the board has played something
			continue
		}
		if loop, _ := c.own.roundOf(step); c.own.passBetween(loop, ended, step+1) > 0 {
			return &surplus{board.own, count, step, content(answer)}
		}
	}
	return nil
}

// isRightToTheEnd reports whether a pairing shows all of the main state, and ends the first input as it should.
func (c *comparison) isRightToTheEnd(p *pairing) bool {
	if c.byRules || p.trust == sameInput || p.own.axes == 0 || !c.isMainState(p) || p.true.isCopy {
		return false
	}
	isOfFlags := p.isOfFillings() && c.true.isOfFlags(p.true.part)
	if p.isSummary() && !isOfFlags || c.moments != nil && !c.coversChiefFact(map[int]bool{p.true.variable: true}) {
		return false
	}
	course := p.courses[0]
	return !course.isLost() && c.isLastState(p, 0, course.last().true) && p.endsThere()
}

// growsWhileChanging reports whether a number ever grows before a board's last change. One that only does afterwards adds up the result, and counts no rounds.
func (r *reading) growsWhileChanging(board *reading) bool {
	const firstRaise = 2
	for input, timeline := range r.timelines {
		changes := board.timelines[input]
		if len(timeline) > firstRaise && timeline[firstRaise].step < changes[len(changes)-1].step {
			return true
		}
	}
	return false
}

// stepBeyond returns the step of the first run at which a number goes from a value to the next, or 0.
func (r *reading) stepBeyond(value content) int {
	values := r.timelines[0][1:]
	for i := 1; i < len(values); i++ {
		if values[i-1].value == value && values[i].value == value+1 {
			return values[i].step
		}
	}
	return 0
}

func (c *comparison) findingsOfSurplus(s *surplus) Findings {
	run := c.own.runs[0]
	loop, _ := c.own.roundOf(s.step)
	told := &report.Difference{
		Line: run.PointOf(s.step).Line, Variable: s.count.label(c.own.Plan), Got: (s.answer + 1).String(), Expected: s.answer.String(),
		Step: passAt(c.own.passesOf(loop)[0], s.step),
	}
	told.When = lang.F("Your %s is right to the end of the game. Pass %d of the loop at line %d has nothing left to play, and is counted all the same.",
		"%[1]s 값은 게임이 끝날 때까지 맞습니다. %[3]d번째 줄 반복문의 %[2]d번째 반복은 더 진행할 것이 없는데도 횟수에 들어갑니다.",
		s.board.owner(c.own.Plan), told.Step, loop)
	told.What = lang.F("%s should stay %s, but line %d makes it %s.", "%s의 최종 값은 %s인데 %d번째 줄에서 %s(으)로 바뀝니다.", told.Variable, told.Expected, told.Line, told.Got)
	return Findings{Difference: told, marks: walkMarks{recording: run, opening: s.step, variable: s.count.variable}}
}
