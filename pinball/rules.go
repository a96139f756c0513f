package pinball

import (
	"fmt"
	"iter"
)

// Cell is what stands on a square, numbered as in the judge's input.
type Cell int8

// The cells. A slanted block is named for the corner that it fills.
const (
	BlackHole     Cell = -1
	Empty         Cell = 0
	BottomLeft    Cell = 1 // ◣
	TopLeft       Cell = 2 // ◤
	TopRight      Cell = 3 // ◥
	BottomRight   Cell = 4 // ◢
	Square        Cell = 5 // ■
	FirstWormhole Cell = 6 // each number from here to LastWormhole marks one pair
	LastWormhole  Cell = 10
)

// turns says how a ball leaves a block, by the heading on which it came in.
var turns = [...][4]Heading{
	BottomLeft:  {Up: Down, Down: Right, Left: Up, Right: Left},
	TopLeft:     {Up: Right, Down: Up, Left: Down, Right: Left},
	TopRight:    {Up: Left, Down: Up, Left: Right, Right: Down},
	BottomRight: {Up: Down, Down: Left, Left: Right, Right: Up},
	Square:      {Up: Down, Down: Up, Left: Right, Right: Left},
}

// Ball is where a ball is and which way it is heading.
type Ball struct {
	Pos
	Heading Heading
}

// EventKind says which rule a step applied.
type EventKind uint8

// The rules. Swallowed and Returned end the game.
const (
	Rolled     EventKind = iota // onto an empty cell
	HitBlock                    // turned by a block, for a point
	HitWall                     // turned back by the wall, for a point
	Teleported                  // from a wormhole to its twin
	Swallowed                   // by a black hole
	Returned                    // to the start cell
)

// Event is one step of a ball.
type Event struct {
	Kind EventKind
	// Entered is the cell that the ball moved into. The wall is in row or
	// column 0 or Size()+1.
	Entered Pos
	// Ball and Score are as they stand after the step.
	Ball  Ball
	Score int
}

// Play returns the steps of a ball, which must start on an empty cell. Every
// game ends: the motion is reversible, so a ball that meets no black hole comes
// back to where it began.
func (b *Board) Play(start Ball) (iter.Seq[Event], error) {
	if b.At(start.Pos) != Empty || start.Heading > Right {
		return nil, fmt.Errorf("pinball: a ball starts on an empty cell with one of four headings, not on %v heading %v",
			start.Pos, start.Heading)
	}
	return func(yield func(Event) bool) {
		for event := (Event{Ball: start}); event.Kind != Swallowed && event.Kind != Returned; {
			event = b.step(event.Ball, event.Score, start.Pos)
			if !yield(event) {
				return
			}
		}
	}, nil
}

// step moves the ball one cell. The wall is a ring of Square blocks, so the
// ball enters it like any block, and then enters the edge cell anew.
func (b *Board) step(ball Ball, score int, start Pos) Event {
	ball.Pos = ball.next(ball.Heading)
	entered, kind := ball.Pos, Rolled
	switch cell := b.At(entered); {
	case entered == start:
		kind = Returned
	case cell == BlackHole:
		kind = Swallowed
	case cell >= FirstWormhole:
		kind, ball.Pos = Teleported, b.twin(entered)
	case cell != Empty:
		kind, ball.Heading, score = HitBlock, turns[cell][ball.Heading], score+1
		if !b.contains(entered) {
			kind = HitWall
		}
	}
	return Event{kind, entered, ball, score}
}
