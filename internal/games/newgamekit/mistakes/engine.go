// Package mistakes is the catalogue of the New Games' misreadings, and the engine
// that predicts what a solution with some of them prints.
package mistakes

import (
	"example.com/gridsim/internal/games/newgamekit/board"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/newgame"
)

// engine plays a game as a solution would. This file is the rules; each place
// where a solution may leave them is a named method in departures.go.
type engine struct {
	*board.Setup
	on *judge.Switches
	state
	turn int
	// ending is other than Exited once the solution would have hung or crashed.
	ending judge.Ending
	// moved says that a piece has, in this turn, and gaveUp that the solution has stopped with -1.
	moved, gaveUp bool
	// stalled says that it has stopped because nothing changed, and before is how the turn began.
	stalled bool
	before  [board.MaxPieces]newgame.Piece
	// seen holds what the solution remembers of earlier turns.
	seen map[[board.MaxPieces]newgame.Piece]bool
}

// state keeps pieces and stacks apart, as solutions do, so a mistake can put them at odds.
type state struct {
	placed [board.MaxPieces]newgame.Piece
	stacks [board.MaxSize + 2][board.MaxSize + 2]pile
}

func newEngine(s *board.Setup, on *judge.Switches) *engine {
	e := &engine{Setup: s, on: on}
	for i, piece := range s.Pieces {
		e.placed[i] = e.misread(piece)
		*e.stack(e.placed[i].Pos) = pileOf(i)
	}
	e.repeats()
	return e
}

func (e *engine) stack(at newgame.Pos) *pile { return &e.stacks[at.Row][at.Col] }

// playTo returns the turn on which the game ends, or 0 if it has not by the last.
func (e *engine) playTo(last int) int {
	kept, keptAt := e.state, 0
	for e.turn < last && e.ending == judge.Exited {
		switch {
		case e.playTurn():
			return e.turn
		case e.placed == kept.placed && e.state == kept: // a cycle
			return 0
		case e.turn >= 2*keptAt:
			kept, keptAt = e.state, e.turn
		}
	}
	return 0
}

func (e *engine) playTurn() (ended bool) {
	e.turn++
	for i := range e.Pieces {
		if e.playMove(i) {
			return true
		}
	}
	return false
}

// playMove plays the i-th move of a turn, and reports whether the game ended.
func (e *engine) playMove(i int) (ended bool) {
	if e.ending != judge.Exited {
		return false
	}
	if i == 0 {
		e.beginTurn()
	}
	if piece, goes := e.whoseGo(i); goes {
		ended = e.move(piece)
	}
	return e.endsAfter(i, ended)
}

func (e *engine) move(piece int) (ended bool) {
	mover := &e.placed[piece]
	from, heading := mover.Pos, mover.Heading
	level, moves := e.levelToLift(piece)
	bounced := moves && e.stops(board.Next(from, heading))
	if bounced {
		heading, moves = e.bounce(mover, level)
	}
	if !moves {
		return false
	}
	to := board.Next(from, heading)
	red := e.isRed(from, to)
	moving := e.lift(from, level)
	e.land(piece, moving, to, red && e.redApplies(bounced))
	return e.full(to) && e.looksAtHeight(bounced, red)
}

// bounce turns the mover round, and returns which way it then goes, if it does.
func (e *engine) bounce(mover *newgame.Piece, level int) (heading newgame.Heading, moves bool) {
	old, atEdge := mover.Heading, e.outside(board.Next(mover.Pos, mover.Heading))
	if !e.turnsRound(atEdge) {
		return old, false
	}
	e.turnCarried(mover, level)
	heading = board.Reversed(old)
	mover.Heading = heading
	if !e.movesOnAfterTurning(atEdge) {
		return heading, false
	}
	blocked := e.blocks(board.Next(mover.Pos, heading))
	if e.forgetsHeading(blocked) {
		mover.Heading = old
	}
	if blocked {
		e.stayBlocked(mover, level)
	}
	return heading, !blocked
}

func (e *engine) land(piece int, moving pile, to newgame.Pos, red bool) {
	if e.reverses(red) {
		moving = moving.reversed()
	}
	*e.stack(to) = e.stacked(piece, moving, *e.stack(to), red)
	e.placed[piece].Pos, e.moved = to, true
	e.updatePieces(piece, moving, red)
}

func (e *engine) stops(at newgame.Pos) bool { return e.outside(at) || e.color(at) == newgame.Blue }
