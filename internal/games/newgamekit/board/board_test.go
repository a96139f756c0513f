package board

import (
	"math/rand/v2"
	"testing"

	"example.com/gridsim/internal/grid"
	"example.com/gridsim/newgame"
)

func endingGames(t *testing.T) (games []*Setup) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range 10 {
		for _, variant := range []newgame.Variant{newgame.AllMove, newgame.BottomMoves} {
			games = append(games, RandomEnding(t.Context(), rng, Recipe{Variant: variant, Density: -1}))
		}
	}
	return games
}

func TestAMirroredGameEndsOnTheSameTurn(t *testing.T) {
	for _, s := range endingGames(t) {
		for symmetry := range grid.Symmetries {
			if got := s.Mirror(symmetry).Turns(); got != s.Turns() || got > newgame.LastTurn {
				t.Fatalf("symmetry %d ends on turn %d, and not %d:\n%s", symmetry, got, s.Turns(), s.Game())
			}
		}
	}
}

func TestEditingAndShrinkingLeaveTheGameAlone(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	for _, s := range endingGames(t)[:4] {
		before, smaller := s.Game().String(), 0
		for range 20 {
			s.Edited(rng, 0.5)
		}
		for range s.Smaller {
			smaller++
		}
		if after := s.Game().String(); after != before || smaller == 0 {
			t.Fatalf("%d smaller games, and\n%s\nhas become\n%s", smaller, before, after)
		}
	}
}

func TestTwoPiecesMayNotShareAStart(t *testing.T) {
	s := endingGames(t)[0]
	s.Pieces[1].Pos = s.Pieces[0].Pos
	if s.Legal() {
		t.Error("it is called legal")
	}
}
