package mistakes

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"example.com/gridsim/internal/games/newgamekit/board"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/newgame"
)

// Search finds a game that, played with the given switches, ends on turn
// endsOn. It gives up after so many turns have been played in all.
//
// Chance alone would take too long. So it climbs, by small edits, to any game
// that lasts at least that long, and then skips that game's first turns.
func Search(ctx context.Context, rng *rand.Rand, r board.Recipe, endsOn, turns int, switches ...judge.Switch) *board.Setup {
	const patience = 3000 // edits without a new record before it starts afresh
	switch {
	case endsOn <= 100:
	case r.Variant == newgame.BottomMoves: // a stack never splits, so many pieces meet too soon
		r.Size, r.Pieces = cmp.Or(r.Size, 9), cmp.Or(r.Pieces, board.MinPieces)
	default: // long games need room, and pieces enough to keep meeting
		r.Size, r.Pieces = cmp.Or(r.Size, board.MaxSize), cmp.Or(r.Pieces, 8)
	}
	if r.Density < 0 {
		r.Density = 0.35
	}
	on := judge.On(switches...)
	var current *board.Setup
	var length, record, stale int
	for ; turns > 0 && ctx.Err() == nil; stale++ {
		if stale > patience {
			length, record, stale = 0, 0, 0
		}
		var candidate *board.Setup
		if length == 0 {
			candidate = board.Random(rng, r)
		} else {
			candidate = current.Edited(rng, r.Density)
		}
		if length > 0 && !candidate.Legal() {
			continue
		}
		e := newEngine(candidate, on)
		end := e.playTo(3 * endsOn)
		turns -= e.turn + len(candidate.Pieces)
		if end >= endsOn {
			if later := After(candidate, end-endsOn, switches...); later.Legal() && newEngine(later, on).playTo(endsOn) == endsOn {
				return later
			}
		}
		if end > 0 && 10*end >= 9*length { // a little worse will do, to get off a peak
			current, length = candidate, end
		}
		if end > record {
			record, stale = end, 0
		}
	}
	return nil
}

// After returns a game as it stands after some turns with the given switches, which is legal only if no pieces are stacked.
func After(s *board.Setup, turns int, switches ...judge.Switch) *board.Setup {
	e := newEngine(s, judge.On(switches...))
	for range turns {
		e.playTurn()
	}
	return &board.Setup{Variant: s.Variant, Colors: s.Colors, Pieces: slices.Clone(e.placed[:len(s.Pieces)])}
}
