package mistakes

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"example.com/gridsim/internal/games/newgamekit/board"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/newgame"
)

func TestWithNoMistakeItIsThePublicEngine(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for _, variant := range []newgame.Variant{newgame.AllMove, newgame.BottomMoves} {
		for range 100 {
			s := board.Random(rng, board.Recipe{Variant: variant, Density: -1})
			if got := Predict(s, nil); got.Output != fmt.Sprintln(s.Game().Answer()) || Part(s, nil) != nil {
				t.Fatalf("got %+v for\n%s", got, s.Game())
			}
		}
	}
}

func TestMiscountedTurnsShowAtTheirOwnBound(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	endingOn := func(turn int) *board.Setup {
		return Search(t.Context(), rng, board.Recipe{Density: -1}, turn, 1_000_000)
	}
	ten, eleven := endingOn(10), endingOn(11)
	for _, c := range []struct {
		game *board.Setup
		on   judge.Switch
		want string
	}{
		{ten, turnsFromZero, "9\n"},
		{ten, turnsOneHigh, "11\n"},
		{ten, stopsAt10, "10\n"},
		{eleven, stopsAt10, "-1\n"},
	} {
		if got := Predict(c.game, []judge.Switch{c.on}).Output; got != c.want {
			t.Errorf("switch %d: got %q, want %q", c.on, got, c.want)
		}
	}
}
