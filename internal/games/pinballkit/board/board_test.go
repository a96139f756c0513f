package board

import (
	"math/rand/v2"
	"testing"

	"example.com/gridsim/internal/grid"
	"example.com/gridsim/pinball"
)

func boardsOfEveryStyle() (boards []Grid) {
	rng := rand.New(rand.NewPCG(1, 2))
	for _, style := range Styles {
		for n := MinSize; n < MinSize+3; n++ {
			boards = append(boards, style.Make(rng, n))
		}
	}
	return boards
}

func TestAMirroredBoardHasTheSameBestScore(t *testing.T) {
	for _, g := range boardsOfEveryStyle() {
		for symmetry := range grid.Symmetries {
			if got, want := g.Mirror(symmetry).Board().Solve().Score, g.Board().Solve().Score; got != want {
				t.Fatalf("symmetry %d of %s scores %d, and not %d", symmetry, g.Picture(), got, want)
			}
		}
	}
}

func TestAPictureGivesItsBoardBack(t *testing.T) {
	for _, g := range boardsOfEveryStyle() {
		if got := Drawn(g.Picture()).Board().String(); got != g.Board().String() {
			t.Errorf("%s gives\n%s", g.Picture(), got)
		}
	}
}

func TestOnlyAWormholeWithNoTwinIsDropped(t *testing.T) {
	g := Filled(MinSize, pinball.Empty)
	g.Cells[0], g.Cells[1], g.Cells[2] = 6, 7, 6
	g.DropLoneWormholes()
	if g.Count(6) != 2 || g.Count(7) != 0 {
		t.Errorf("got %s", g.Picture())
	}
}
