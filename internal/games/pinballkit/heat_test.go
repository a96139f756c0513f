package pinballkit

import (
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/gridsim/pinball"
)

func TestEveryStartScoresAsItPlays(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for i := range 1400 {
		g := styles[i%len(styles)].make(rng, minSize+rng.IntN(3))
		board, all := g.board(), allScores(g)
		for cell := range g.cells {
			for h := up; h <= right && g.cells[cell] == pinball.Empty; h++ {
				play, err := board.Play(pinball.Ball{Pos: g.pos(cell), Heading: h})
				if err != nil {
					t.Fatal(err)
				}
				if events := slices.Collect(play); events[len(events)-1].Score != all[cell][h] {
					t.Fatalf("%v %v scores %d, not %d, on\n%s", g.pos(cell), h, events[len(events)-1].Score, all[cell][h], board)
				}
			}
		}
	}
}
