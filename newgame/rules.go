package newgame

import (
	"iter"
	"slices"
)

const (
	// LastTurn is the last turn that counts: a later end is answered with -1.
	LastTurn = 1000
	// fullStack is the height at which the game ends.
	fullStack = 4
)

// Event is one piece's go.
type Event struct {
	Turn, Piece int
	// From and To are equal if the piece was Covered or Blocked.
	From, To Pos
	// Heading is the piece's heading afterwards.
	Heading Heading
	// Covered: the piece did nothing, because only bottom pieces move.
	Covered bool
	// Bounced: blue or the edge was ahead, so the piece turned round.
	Bounced bool
	// Blocked: blue or the edge was behind it as well, so it stayed.
	Blocked bool
	// Stack is the pieces on To afterwards, from the bottom up. The top Moved
	// of them have just landed.
	Stack []int
	Moved int
	// Ended: Stack holds four or more pieces, and this is the last event.
	Ended bool
}

// Play returns the moves of the game. They go on past [LastTurn], and for ever
// if the game never ends, so the loop over them must decide when to stop.
func (g *Game) Play() iter.Seq[Event] {
	return func(yield func(Event) bool) {
		t := g.setUp()
		for turn := 1; len(t.pieces) > 0; turn++ {
			for piece := range t.pieces {
				from := t.pieces[piece].at
				if event := t.describe(turn, piece, from, t.move(piece)); !yield(event) || event.Ended {
					return
				}
			}
		}
	}
}

// move is the whole of the rules: one piece's go.
func (t *table) move(piece int) (done moveResult) {
	mover := &t.pieces[piece]
	if t.variant == BottomMoves && mover.level > 0 {
		return moveResult{covered: true}
	}
	if t.colors[t.ahead(mover)] == Blue { // the edge is a ring of blue
		mover.heading, done.bounced = mover.heading.reversed(), true
	}
	target := t.ahead(mover)
	done.blocked = t.colors[target] == Blue
	if done.blocked {
		return done
	}
	moving := t.lift(mover)
	if t.colors[target] == Red {
		slices.Reverse(moving)
	}
	for _, each := range moving {
		t.drop(each, target)
	}
	done.moved, done.ended = uint8(len(moving)), t.stacks[target].height >= fullStack
	return done
}

// playTurn moves every piece, and reports whether the game ended on the way.
func (t *table) playTurn() (ended bool) {
	for piece := range t.pieces {
		if t.move(piece).ended {
			return true
		}
	}
	return false
}
