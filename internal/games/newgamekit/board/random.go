package board

import (
	"cmp"
	"context"
	"math/rand/v2"

	"example.com/gridsim/internal/grid"
	"example.com/gridsim/newgame"
)

// Recipe asks for a random game. A zero Size or Pieces, or a negative Density, is left to chance.
type Recipe struct {
	Variant      newgame.Variant
	Size, Pieces int
	Density      float64
}

// Random returns a legal game.
func Random(rng *rand.Rand, r Recipe) *Setup {
	size := cmp.Or(r.Size, MinSize+rng.IntN(MaxSize-MinSize+1))
	if r.Density < 0 {
		r.Density = 0.1 + 0.6*rng.Float64()
	}
	blueShare := 0.1 + 0.4*rng.Float64()
	s := &Setup{Variant: r.Variant, Colors: grid.Of(size, func(newgame.Pos) newgame.Color { return randomColor(rng, r.Density, blueShare) })}
	for _, i := range rng.Perm(size * size)[:cmp.Or(r.Pieces, MinPieces+rng.IntN(MaxPieces-MinPieces+1))] {
		s.Pieces = append(s.Pieces, newgame.Piece{Pos: s.Pos(i), Heading: randomHeading(rng)})
	}
	return s
}

// RandomEnding returns a game that ends by turn 1000, or nil if ctx ends first.
func RandomEnding(ctx context.Context, rng *rand.Rand, r Recipe) *Setup {
	for ctx.Err() == nil {
		if s := Random(rng, r); s.Turns() <= newgame.LastTurn {
			return s
		}
	}
	return nil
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

// Edited returns a copy with one piece or one cell changed. It may not be legal.
func (s *Setup) Edited(rng *rand.Rand, density float64) *Setup {
	edited := s.Copy()
	anywhere := func() newgame.Pos { return newgame.Pos{Row: 1 + rng.IntN(s.Size), Col: 1 + rng.IntN(s.Size)} }
	at := anywhere()
	if rng.IntN(2) == 0 {
		edited.Pieces[rng.IntN(len(s.Pieces))] = newgame.Piece{Pos: at, Heading: randomHeading(rng)}
		return edited
	}
	for range s.Cells { // until something changes, which on a plain board nothing may
		edited.Set(at, randomColor(rng, density, 0.35))
		if edited.Get(at) != s.Get(at) {
			break
		}
		at = anywhere()
	}
	return edited
}
