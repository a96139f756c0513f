package newgamekit

import (
	"fmt"
	"slices"

	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/scan"
	"example.com/gridsim/internal/trace"
	"example.com/gridsim/newgame"
)

// setup is a game within the statement's limits, as a value that can be edited.
// Edits return a copy.
type setup struct {
	variant newgame.Variant
	size    int
	colors  [maxSize + 2][maxSize + 2]newgame.Color // from 1; the rest is white
	pieces  []newgame.Piece
}

// Load reads a game.
func (k Kit) Load(in *scan.Scanner) (judge.Input, error) {
	in.Lenient = true
	g, err := newgame.Parse(k.Variant, in)
	if err == nil {
		err = judge.Refusal(in, breachesOf(in, g))
	}
	if err != nil {
		return nil, err
	}
	s := &setup{variant: k.Variant, size: g.Size(), pieces: g.Pieces()}
	for at := range s.cells {
		s.colors[at.Row][at.Col] = g.At(at)
	}
	return s, nil
}

func (s *setup) cells(yield func(newgame.Pos) bool) {
	for i := range s.size * s.size {
		if !yield(newgame.Pos{Row: i/s.size + 1, Col: i%s.size + 1}) {
			return
		}
	}
}

func (s *setup) clone() *setup {
	c := *s
	c.pieces = slices.Clone(s.pieces)
	return &c
}

func (s *setup) contains(at newgame.Pos) bool { return trace.Pos(at).Within(s.size) }

func (s *setup) legal() bool {
	for i, piece := range s.pieces {
		if !s.contains(piece.Pos) || slices.ContainsFunc(s.pieces[:i], func(p newgame.Piece) bool { return p.Pos == piece.Pos }) {
			return false
		}
	}
	return s.size >= minSize && len(s.pieces) >= minPieces
}

func (s *setup) game() *newgame.Game {
	rows := make([][]newgame.Color, s.size)
	for r := range rows {
		rows[r] = s.colors[r+1][1 : s.size+1]
	}
	g, err := newgame.New(s.variant, rows, s.pieces)
	if err != nil {
		panic(err) // only legal setups leave this package
	}
	return g
}

func (s *setup) Text() string         { return s.game().String() }
func (s *setup) Answer() string       { return fmt.Sprintln(s.game().Answer()) }
func (s *setup) Cases() []judge.Input { return []judge.Input{s} }

func (s *setup) Scenes() []trace.Scene {
	return []trace.Scene{Kit{s.variant}.opening(s.game()).Opener()}
}

func (s *setup) Replay() *trace.Trace { return Kit{s.variant}.replay(s.game()) }

func (s *setup) Summary() lang.Text {
	return lang.F("this %[1]d × %[1]d board with %[2]d pieces", "말이 %[2]d개인 %[1]d × %[1]d 체스판", s.size, len(s.pieces))
}

// Weight is N, K, the turns to watch, the coloured cells, then the blue ones.
func (s *setup) Weight() []int {
	turns := s.game().Answer()
	if turns < 0 {
		turns = newgame.LastTurn + 1
	}
	var counts [newgame.Blue + 1]int
	for at := range s.cells {
		counts[s.colors[at.Row][at.Col]]++
	}
	return []int{s.size, len(s.pieces), turns, counts[newgame.Red] + counts[newgame.Blue], counts[newgame.Blue]}
}
