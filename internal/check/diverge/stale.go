package diverge

import (
	"slices"

	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/trace"
)

// A table of the pieces' places that is not kept up to date may be only a copy of the input. It is a fault if the program moves by it:
// its entry is then right for each piece that moves rightly, and wrong for the one that does not.

func (p *pairing) isOfPlaces() bool {
	return p.true.axes == 1 && (p.true.variable == rows || p.true.variable == columns)
}

// staleTables returns the pairings of such tables that account for a wrong move.
func (c *comparison) staleTables(d *difference) []*pairing {
	if d.isOfPlaces() || d.goesOn || d.gameStep() == 0 || c.isNarrow {
		return nil
	}
	tables := slices.DeleteFunc(slices.Clone(c.places), func(p *pairing) bool {
		return c.own.shiftsEntries(p.own.part) || c.knowsActor(p, pending{0, d.since, d.gameStep(), c.game})
	})
	if len(tables) == 0 {
		return nil
	}
	right := c.rightMoves(d.pairing)
	return slices.DeleteFunc(tables, func(p *pairing) bool { return !c.knowsActors(p, right) })
}

// pending is a move of a game, with the learner's step at which it is next.
type pending struct {
	input, step, move int
	game              *trace.Trace
}

// rightMoves returns the first that a pairing shows to be right, on each input.
func (c *comparison) rightMoves(p *pairing) (moves []pending) {
	const mostOfAnInput = 30
	for input, course := range p.courses {
		game := c.inputs[input].(judge.Drawable).Replay()
		for i := 1; i < min(len(course.reached), mostOfAnInput); i++ {
			step := p.own.timelines[input][course.reached[i-1].own].step
			moves = append(moves, pending{input, step, p.true.timelines[input][course.reached[i].true].step, game})
		}
	}
	return moves
}

// knowsActor reports whether a table has the right place for the piece that is about to move.
func (c *comparison) knowsActor(p *pairing, next pending) bool {
	actor := cell{int16(next.game.Steps[next.move-1].Actor - 1)}
	got := p.own.state(c.own.histories[next.input][p.own.part], next.step)
	want := p.true.state(c.true.histories[next.input][p.true.part], next.move-1)
	return amountOf(got[actor]) == amountOf(want[actor])
}

// knowsActors reports whether it does so before nearly all of enough moves.
func (c *comparison) knowsActors(p *pairing, moves []pending) bool {
	const least = 12
	unknown := 0
	for _, next := range moves {
		if !c.knowsActor(p, next) {
			unknown++
		}
	}
	return len(moves) >= least && 10*unknown <= len(moves)
}
