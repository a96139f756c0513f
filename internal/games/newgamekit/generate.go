package newgamekit

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"

	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/newgame"
)

// latestEnd is the last turn that Generate can be asked for.
const latestEnd = 100_000

// Generate returns a random game, or searches for one that ends as asked.
func (k Kit) Generate(ctx context.Context, r judge.Recipe) (judge.Input, error) {
	if err := cmp.Or(
		judge.CheckFlag("size", r.Size, minSize, maxSize),
		judge.CheckFlag("pieces", r.Pieces, minPieces, maxPieces),
		judge.CheckFlag("ends-on", r.EndsOn, 1, latestEnd),
	); err != nil {
		return nil, err
	}
	if r.Cases > 1 || r.Cases < 0 {
		return nil, lang.Errorf("an input of this game has one case, so leave out --cases", "이 게임의 입력에는 케이스가 하나뿐입니다. --cases는 빼 주세요")
	}
	rng := rand.New(rand.NewPCG(r.Seed, uint64(k.Variant)))
	var found *setup
	switch {
	case r.EndsOn > 0:
		found = k.search(ctx, rng, r, judge.On(), math.MaxInt)
	case r.Ends:
		found = k.randomEnding(ctx, rng, r)
	default:
		found = k.random(rng, r)
	}
	if found == nil {
		return nil, lang.Errorf("found no such game in time; try a longer --timeout, another --seed, or a larger --size and more --pieces",
			"시간 안에 그런 게임을 찾지 못했습니다. --timeout을 늘리거나, --seed를 바꾸거나, --size와 --pieces를 키워 보세요")
	}
	return found, nil
}

func (k Kit) random(rng *rand.Rand, r judge.Recipe) *setup {
	s := &setup{variant: k.Variant, size: cmp.Or(r.Size, minSize+rng.IntN(maxSize-minSize+1))}
	if r.Density < 0 {
		r.Density = 0.1 + 0.6*rng.Float64()
	}
	blueShare := 0.1 + 0.4*rng.Float64()
	for at := range s.cells {
		s.colors[at.Row][at.Col] = randomColor(rng, r.Density, blueShare)
	}
	for _, i := range rng.Perm(s.size * s.size)[:cmp.Or(r.Pieces, minPieces+rng.IntN(maxPieces-minPieces+1))] {
		s.pieces = append(s.pieces, newgame.Piece{Pos: newgame.Pos{Row: i/s.size + 1, Col: i%s.size + 1}, Heading: randomHeading(rng)})
	}
	return s
}

func randomColor(rng *rand.Rand, density, blueShare float64) newgame.Color {
	switch draw := rng.Float64(); {
	case draw >= density:
		return newgame.White
	case draw < density*blueShare:
		return newgame.Blue
	default:
		return newgame.Red
	}
}

func randomHeading(rng *rand.Rand) newgame.Heading {
	return newgame.Right + newgame.Heading(rng.IntN(4))
}

func (k Kit) randomEnding(ctx context.Context, rng *rand.Rand, r judge.Recipe) *setup {
	for ctx.Err() == nil {
		if s := k.random(rng, r); newEngine(s, judge.On()).playTo(newgame.LastTurn) > 0 {
			return s
		}
	}
	return nil
}

// search finds a game that, played with the given switches, ends on turn
// r.EndsOn. It gives up after so many turns have been played in all.
//
// Chance alone would take too long. So it climbs, by small edits, to any game
// that lasts at least that long, and then skips that game's first turns.
func (k Kit) search(ctx context.Context, rng *rand.Rand, r judge.Recipe, on *judge.Switches, turns int) *setup {
	const patience = 3000 // edits without a new record before it starts afresh
	switch {
	case r.EndsOn <= 100:
	case k.Variant == newgame.BottomMoves: // a stack never splits, so many pieces meet too soon
		r.Size, r.Pieces = cmp.Or(r.Size, 9), cmp.Or(r.Pieces, minPieces)
	default: // long games need room, and pieces enough to keep meeting
		r.Size, r.Pieces = cmp.Or(r.Size, maxSize), cmp.Or(r.Pieces, 8)
	}
	if r.Density < 0 {
		r.Density = 0.35
	}
	var current *setup
	var length, record, stale int
	for ; turns > 0 && ctx.Err() == nil; stale++ {
		if stale > patience {
			length, record, stale = 0, 0, 0
		}
		var candidate *setup
		if length == 0 {
			candidate = k.random(rng, r)
		} else if candidate = current.edited(rng, r.Density); !candidate.legal() {
			continue
		}
		e := newEngine(candidate, on)
		end := e.playTo(3 * r.EndsOn)
		if turns -= e.turn + len(candidate.pieces); end >= r.EndsOn {
			if later := candidate.after(end-r.EndsOn, on); later.legal() && newEngine(later, on).playTo(r.EndsOn) == r.EndsOn {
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

func (s *setup) edited(rng *rand.Rand, density float64) *setup {
	edited := s.clone()
	at := newgame.Pos{Row: 1 + rng.IntN(s.size), Col: 1 + rng.IntN(s.size)}
	if rng.IntN(2) == 0 {
		edited.pieces[rng.IntN(len(s.pieces))] = newgame.Piece{Pos: at, Heading: randomHeading(rng)}
		return edited
	}
	for range s.size * s.size { // until something changes, which on a plain board nothing may
		if edited.colors[at.Row][at.Col] = randomColor(rng, density, 0.35); edited.colors != s.colors {
			break
		}
		at = newgame.Pos{Row: 1 + rng.IntN(s.size), Col: 1 + rng.IntN(s.size)}
	}
	return edited
}

// after returns the game as it stands after some turns, which is legal only if no pieces are stacked.
func (s *setup) after(turns int, on *judge.Switches) *setup {
	e := newEngine(s, on)
	for range turns {
		e.playTurn()
	}
	return e.asSetup()
}

// mirrored returns the same game seen in one of the square's eight symmetries.
func (s *setup) mirrored(symmetry int) *setup {
	place := func(at newgame.Pos) newgame.Pos {
		if symmetry&1 != 0 {
			at.Row = s.size + 1 - at.Row
		}
		if symmetry&2 != 0 {
			at.Col = s.size + 1 - at.Col
		}
		if symmetry&4 != 0 {
			at.Row, at.Col = at.Col, at.Row
		}
		return at
	}
	image := s.clone()
	for at := range s.cells {
		image.colors[place(at).Row][place(at).Col] = s.colors[at.Row][at.Col]
	}
	for i, piece := range s.pieces {
		for h := newgame.Right; h <= newgame.Down; h++ {
			if next(place(piece.Pos), h) == place(next(piece.Pos, piece.Heading)) {
				image.pieces[i] = newgame.Piece{Pos: place(piece.Pos), Heading: h}
			}
		}
	}
	return image
}
