// Package mistakes is the catalogue of pinball's misreadings, and the engine that
// predicts what a solution with some of them prints.
package mistakes

import (
	"example.com/gridsim/internal/games/pinballkit/board"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/pinball"
)

const up, right = pinball.Up, pinball.Right

// engine plays every start as a solution would. This file is the rules; each place
// where a solution may leave them is a named method in departures.go.
type engine struct {
	on    *judge.Switches
	turns board.TurnTable
	board.Grid
	// ending is other than Exited once the solution would have hung or crashed.
	ending judge.Ending

	// What a solution can carry from one case to the next.
	earlier []board.Grid
	mouths  [pinball.LastWormhole + 1][]pinball.Pos

	visited map[pinball.Ball]bool
	// trodden holds the empty cells that this ball has crossed, if the solution marks them.
	trodden []pinball.Pos
	// watch, if set, is told of every step.
	watch func(pinball.Event)
}

func newEngine(on []judge.Switch) *engine { return &engine{on: judge.On(on...), turns: tableWith(on)} }

// load begins a case.
func (e *engine) load(g board.Grid) {
	e.clearUp()
	e.Grid = g
	for i, cell := range g.Cells {
		if cell >= pinball.FirstWormhole {
			e.recordMouth(cell, g.Pos(i))
		}
	}
}

// best returns the highest score and a start that earns it, or else the start
// at which the solution hangs or crashes.
func (e *engine) best() (result pinball.Result) {
	for i := range e.Cells {
		score := 0
		for h := up; h <= right; h++ {
			start := pinball.Ball{Pos: e.Pos(i), Heading: h}
			if !e.tries(start) {
				continue
			}
			score = e.carriedOver(score) + e.play(start)
			if e.ending != judge.Exited {
				return pinball.Result{Score: score, Start: start}
			}
			if score > result.Score || result.Start == (pinball.Ball{}) {
				result = pinball.Result{Score: score, Start: start}
			}
		}
	}
	return result
}

// play returns the score of one start.
func (e *engine) play(start pinball.Ball) int {
	event := pinball.Event{Ball: start}
	e.trodden = e.trodden[:0]
	// With more steps than there are places and headings, some step has come round again.
	for range 4 * (e.Size + 2) * (e.Size + 2) {
		var over bool
		event, over = e.step(event.Ball, event.Score, start)
		if e.watch != nil {
			e.watch(event)
		}
		if over || e.ending != judge.Exited {
			return event.Score
		}
		if e.visited != nil {
			e.visited[event.Ball] = true
		}
	}
	e.ending = judge.OutOfTime
	return event.Score
}

func (e *engine) step(ball pinball.Ball, score int, start pinball.Ball) (event pinball.Event, over bool) {
	entered := board.Next(ball.Pos, ball.Heading)
	event = pinball.Event{Kind: pinball.Rolled, Entered: entered, Ball: pinball.Ball{Pos: entered, Heading: ball.Heading}, Score: score}
	switch cell := e.At(entered); {
	case e.isBack(event.Ball, start), e.hasBeenOn(entered):
		event.Kind, over = pinball.Returned, true
	case e.meetsStaleHole(entered):
		event.Kind, over = pinball.Swallowed, true
	case e.isWall(entered):
		event.Kind, event.Ball.Heading = pinball.HitWall, board.Reversed(ball.Heading)
		event.Score += e.wallPoints()
		home := e.staysOnEdge(&event, ball.Pos, start.Pos)
		over = e.stopsOnTurningBack(&event) || home || e.wallEnds()
	case cell == pinball.Empty, e.passesThrough(cell, entered):
	case cell == pinball.BlackHole:
		event.Kind, event.Score, over = pinball.Swallowed, e.scoreInHole(score), true
	case cell >= pinball.FirstWormhole:
		over = e.stopsInWormhole(&event, cell)
		if !over {
			event.Kind, event.Ball.Pos = pinball.Teleported, e.exitOf(cell, entered)
			e.disturbOnExit(&event)
		}
	default:
		event.Kind, event.Ball.Heading = pinball.HitBlock, e.turns[cell][ball.Heading]
		flat := event.Ball.Heading == board.Reversed(ball.Heading)
		event.Score += e.blockPoints(cell, flat)
		over = flat && e.stopsOnTurningBack(&event)
	}
	return event, over
}

func (e *engine) twinOf(wormhole pinball.Cell, at pinball.Pos) pinball.Pos {
	pair := e.mouths[wormhole]
	if at == pair[0] {
		return pair[1]
	}
	return pair[0]
}
