package diverge

import (
	"cmp"
	"slices"

	"example.com/gridsim/internal/check/record"
)

// A game counts in rounds and in steps. The learner's loops count in passes: the outermost for a round, and the next for a move.

const (
	roundNesting = 1
	moveNesting  = 2
)

// roundAt returns the round that a step of a game's facts belongs to. The start is in round 0.
func (c *comparison) roundAt(step int) int {
	switch {
	case step <= 0:
		return 0
	case c.game != nil:
		return c.game.Steps[step-1].Count
	default:
		return c.moments[momentOf(step)].Round
	}
}

// nesting is how many loops are around a point, those around the calls of its function too.
func (s *side) nesting(p record.Point) int { return p.Depth + s.levels[p.Function] }

// beginsRound reports whether a point is a pass of an outermost loop.
func (s *side) beginsRound(point int) bool {
	return point < s.ending() && s.Points[point].Kind == record.Pass && s.nesting(s.Points[point]) == roundNesting
}

// passesBetween returns the steps of the first run, between two others, at which a loop of some nesting begins a pass.
func (s *side) passesBetween(nesting, after, before int) (steps []int) {
	for step := after + 1; step < before; step++ {
		if p := s.runs[0].PointOf(step); p.Kind == record.Pass && s.nesting(p) == nesting {
			steps = append(steps, step)
		}
	}
	return steps
}

// nextRoundAfter returns the step of the first run at which the round after a step's begins, or the number of steps. It is 0 outside any round.
func (s *side) nextRoundAfter(step int) int {
	loop, _ := s.roundOf(step)
	if loop == 0 {
		return 0
	}
	steps := len(s.runs[0].Steps)
	return cmp.Or(s.passBetween(loop, step, steps), steps)
}

// passBetween returns the first step of the first run, between two others, at which the loop at a line begins a pass, or 0.
func (s *side) passBetween(loop, after, before int) int {
	for step := after + 1; step < before; step++ {
		if p := s.runs[0].PointOf(step); p.Kind == record.Pass && p.Line == loop {
			return step
		}
	}
	return 0
}

// roundBegunBy returns the step at which the outermost loop last begins a pass before another step. If that is in no loop, it is the step itself.
func (s *side) roundBegunBy(step int) int {
	loop, _ := s.roundOf(max(step-1, 0))
	return cmp.Or(s.lastStepWhere(0, step-1, func(p record.Point) bool { return p.Kind == record.Pass && p.Line == loop }), step)
}

// endsInRoundAfter reports whether the recording of the first run ends before the round that follows a step is over.
func (s *side) endsInRoundAfter(step int) bool {
	loop, _ := s.roundOf(len(s.runs[0].Steps) - 1)
	passes := s.passesOf(loop)
	return passes != nil && len(passes[0])-passAt(passes[0], step) <= 1
}

// movesUpTo returns the steps after one at which the loop of moves that is around another step begins a pass.
func (s *side) movesUpTo(after, step int) (moves []int) {
	run := s.runs[0]
	passes := s.passesBetween(moveNesting, after, step+1)
	if len(passes) == 0 || s.nesting(run.PointOf(step)) < moveNesting {
		return nil
	}
	for _, pass := range passes {
		if run.Steps[pass].Point == run.Steps[passes[len(passes)-1]].Point {
			moves = append(moves, pass)
		}
	}
	return moves
}

// endOfMove returns the last step of the move that a step belongs to, or 0 if it is in no loop of moves.
func (s *side) endOfMove(step int) int {
	steps := s.runs[0].Steps
	if s.nesting(s.runs[0].PointOf(step)) < moveNesting {
		return 0
	}
	for step+1 < len(steps) {
		next := s.runs[0].PointOf(step + 1)
		if next.Kind == record.Pass && s.nesting(next) <= moveNesting {
			break
		}
		step++
	}
	return step
}

// onlyReadsIn reports whether every statement of an outermost loop is there to read the input.
func (s *side) onlyReadsIn(loop int) bool {
	return !slices.ContainsFunc(s.Points, func(p record.Point) bool { return p.Outermost == loop && p.Kind == record.Statement && !p.Reads })
}

// busiestLoopAfter returns the outermost loop that takes the most steps of the first run after one, other than to read, or 0.
func (s *side) busiestLoopAfter(after int) (busiest int) {
	run, loop, steps := s.runs[0], 0, map[int]int{}
	for step := after + 1; step < len(run.Steps); step++ {
		p := run.PointOf(step)
		if s.levels[p.Function] == 0 {
			loop = p.Outermost
		}
		if p.Reads || loop == 0 {
			continue
		}
		steps[loop]++
		if steps[loop] > steps[busiest] {
			busiest = loop
		}
	}
	return busiest
}
