package pinballkit

import (
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/gridsim/internal/games/pinballkit/board"
	"example.com/gridsim/pinball"
)

func TestEveryStartScoresAsItPlays(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for i := range 1400 {
		g := board.Styles[i%len(board.Styles)].Make(rng, board.MinSize+rng.IntN(3))
		valid, all := g.Board(), allScores(g)
		for cell := range g.Cells {
			for h := up; h <= right && g.Cells[cell] == pinball.Empty; h++ {
				play, err := valid.Play(pinball.Ball{Pos: g.Pos(cell), Heading: h})
				if err != nil {
					t.Fatal(err)
				}
				if events := slices.Collect(play); events[len(events)-1].Score != all[cell][h] {
					t.Fatalf("%v %v scores %d, not %d, on\n%s", g.Pos(cell), h, events[len(events)-1].Score, all[cell][h], valid)
				}
			}
		}
	}
}
