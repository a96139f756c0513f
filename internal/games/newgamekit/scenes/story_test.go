package scenes

import (
	"math/rand/v2"
	"strings"
	"testing"

	"example.com/gridsim/internal/games/newgamekit/board"
	"example.com/gridsim/newgame"
)

// shuttles is a game of four pieces that never meet. Each is back where it began after six turns.
const shuttles = "4 4\n0 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n1 1 1\n2 1 1\n3 1 1\n4 1 1\n"

func TestAnEndlessGameIsToldThroughOneCycle(t *testing.T) {
	g, err := newgame.Parse(newgame.AllMove, strings.NewReader(shuttles))
	if err != nil {
		t.Fatal(err)
	}
	// They begin facing right, and come back facing left, so the first turn is no part of the cycle.
	told := Replay(newgame.AllMove, g)
	if len(told.Steps) != 4*7 || told.RepeatsFrom != 5 || told.Answer != -1 {
		t.Errorf("%d steps, repeated from %d, and the answer %d", len(told.Steps), told.RepeatsFrom, told.Answer)
	}
	cut := Tell(newgame.AllMove, g, g.Solve(), 2)
	if len(cut.Steps) != 8 || cut.RepeatsFrom != 0 || !strings.HasSuffix(cut.Ending.EN, "stops after turn 2.") {
		t.Errorf("%d steps, repeated from %d: %s", len(cut.Steps), cut.RepeatsFrom, cut.Ending.EN)
	}
}

func TestTheLastStepIsOfTheTurnThatIsTheAnswer(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for _, variant := range []newgame.Variant{newgame.AllMove, newgame.BottomMoves} {
		for range 10 {
			g := board.RandomEnding(t.Context(), rng, board.Recipe{Variant: variant, Density: -1}).Game()
			told := Replay(variant, g)
			if last := told.Steps[len(told.Steps)-1]; last.Count != g.Answer() || told.Answer != g.Answer() {
				t.Fatalf("it ends in turn %d, with the answer %d:\n%s", last.Count, told.Answer, g)
			}
		}
	}
}
