// Package board is the start of a New Game as a value that can be made, edited and shrunk.
package board

import (
	"slices"

	"example.com/gridsim/internal/grid"
	"example.com/gridsim/newgame"
)

// The statement's limits.
const (
	MinSize   = 4
	MaxSize   = 12
	MinPieces = 4
	MaxPieces = 10
)

// Colors is a board without its pieces.
type Colors = grid.Square[newgame.Pos, newgame.Color]

// Setup is a game that need not be valid while it is edited.
type Setup struct {
	Variant newgame.Variant
	Colors
	Pieces []newgame.Piece
}

// Of copies a valid game.
func Of(variant newgame.Variant, g *newgame.Game) *Setup {
	return &Setup{variant, grid.Of(g.Size(), g.At), g.Pieces()}
}

// Copy returns a setup that shares nothing with this one.
func (s *Setup) Copy() *Setup { return &Setup{s.Variant, s.Clone(), slices.Clone(s.Pieces)} }

// PieceOn returns the index of the first piece on a cell, or -1.
func (s *Setup) PieceOn(at newgame.Pos) int {
	return slices.IndexFunc(s.Pieces, func(p newgame.Piece) bool { return p.Pos == at })
}

// Legal reports whether the statement allows a setup that is not too large.
func (s *Setup) Legal() bool {
	for i, piece := range s.Pieces {
		if !s.Contains(piece.Pos) || s.PieceOn(piece.Pos) < i {
			return false
		}
	}
	return s.Size >= MinSize && len(s.Pieces) >= MinPieces
}

// Game returns a setup that has its pieces on cells of their own, for the public engine.
func (s *Setup) Game() *newgame.Game {
	g, err := newgame.New(s.Variant, s.Rows(), s.Pieces)
	if err != nil {
		panic(err) // every edit is checked with Legal
	}
	return g
}

// Turns returns the turn on which the game ends, or one past the last that counts.
func (s *Setup) Turns() int {
	if answer := s.Game().Answer(); answer > 0 {
		return answer
	}
	return newgame.LastTurn + 1
}

// Mirror returns the same game in one of the square's symmetries.
func (s *Setup) Mirror(symmetry grid.Symmetry) *Setup {
	image := &Setup{Variant: s.Variant, Colors: s.Mirrored(symmetry)}
	for _, piece := range s.Pieces {
		at, ahead := s.Image(piece.Pos, symmetry), s.Image(Next(piece.Pos, piece.Heading), symmetry)
		for h := newgame.Right; h <= newgame.Down; h++ {
			if Next(at, h) == ahead {
				image.Pieces = append(image.Pieces, newgame.Piece{Pos: at, Heading: h})
			}
		}
	}
	return image
}

var (
	opposites = [...]newgame.Heading{newgame.Right: newgame.Left, newgame.Left: newgame.Right, newgame.Up: newgame.Down, newgame.Down: newgame.Up}
	offsets   = [...]newgame.Pos{newgame.Right: {Col: 1}, newgame.Left: {Col: -1}, newgame.Up: {Row: -1}, newgame.Down: {Row: 1}}
)

// Next returns the cell ahead.
func Next(p newgame.Pos, h newgame.Heading) newgame.Pos {
	return newgame.Pos{Row: p.Row + offsets[h].Row, Col: p.Col + offsets[h].Col}
}

// Reversed returns the opposite heading.
func Reversed(h newgame.Heading) newgame.Heading { return opposites[h] }
