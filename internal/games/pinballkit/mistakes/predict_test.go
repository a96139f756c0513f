package mistakes

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"example.com/gridsim/internal/games/pinballkit/board"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/pinball"
)

func TestWithNoMistakeItIsThePublicEngine(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range 10 {
		for _, style := range board.Styles {
			file := []board.Grid{style.Make(rng, board.MinSize+rng.IntN(4))}
			if got := Predict(file, nil); got.Output != fmt.Sprintln("#1", file[0].Board().Solve().Score) || Part(file, nil) != nil {
				t.Fatalf("got %+v for %s", got, file[0].Picture())
			}
		}
	}
}

func TestMistakesBetweenCases(t *testing.T) {
	// A ball on the empty board hits one wall. The block turns one into a wall, and back again.
	empty, slanted := board.Filled(board.MinSize, pinball.Empty), board.Filled(board.MinSize, pinball.Empty)
	slanted.Set(pinball.Pos{Row: 3, Col: 3}, pinball.BottomLeft)
	for on, want := range map[judge.Switch]string{
		bestNotReset:  "#1 3\n#2 3\n",
		firstCaseOnly: "#1 3\n",
		lastCaseOnly:  "#2 1\n",
		casesFromZero: "#0 3\n#1 1\n",
		allOnOneLine:  "#1 3#2 1\n",
	} {
		if got := Predict([]board.Grid{slanted, empty}, []judge.Switch{on}).Output; got != want {
			t.Errorf("switch %d: got %q, want %q", on, got, want)
		}
	}
}
