package pinballkit

import (
	"flag"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"example.com/gridsim/internal/game"
	"example.com/gridsim/internal/games/pinballkit/board"
	"example.com/gridsim/pinball"
)

var rebuild = flag.Bool("rebuild", false, "search for the extreme boards, and rewrite extremes.txt")

// events counts, along a ball's path, each thing that a solution might put a cap on.
var events = map[string]func(steps []pinball.Event) int{
	"steps":  func(steps []pinball.Event) int { return len(steps) },
	"points": func(steps []pinball.Event) int { return steps[len(steps)-1].Score },
	"jumps": func(steps []pinball.Event) int {
		return len(slices.DeleteFunc(slices.Clone(steps), func(e pinball.Event) bool { return e.Kind != pinball.Teleported }))
	},
	"jumps-in-a-row":        longestRun(func(e pinball.Event) bool { return e.Kind == pinball.Teleported }),
	"steps-without-a-point": longestRun(func(e pinball.Event) bool { return e.Kind == pinball.Teleported || e.Kind == pinball.Rolled }),
	"visits-to-one-cell": func(steps []pinball.Event) (most int) {
		visits := map[pinball.Pos]int{}
		for _, e := range steps {
			visits[e.Entered]++
			most = max(most, visits[e.Entered])
		}
		return most
	},
}

func longestRun(of func(pinball.Event) bool) func([]pinball.Event) int {
	return func(steps []pinball.Event) (longest int) {
		run := 0
		for _, e := range steps {
			run++
			if !of(e) {
				run = 0
			}
			longest = max(longest, run)
		}
		return longest
	}
}

// needed returns the lowest cap on an event that still lets some ball earn the best score.
func needed(g board.Grid, count func([]pinball.Event) int) int {
	if !g.Legal() {
		return 0
	}
	valid := g.Board()
	best, least := valid.Solve().Score, math.MaxInt
	for start := range g.Starts {
		if steps := board.Path(valid, start); steps[len(steps)-1].Score == best {
			last := slices.IndexFunc(steps, func(e pinball.Event) bool { return e.Score == best })
			least = min(least, count(steps[:last+1]))
		}
	}
	return least
}

// TestRebuildSuite is a tool: go test ./internal/games/pinballkit -run RebuildSuite -rebuild
func TestRebuildSuite(t *testing.T) {
	if !*rebuild {
		t.Skip("runs only with -rebuild")
	}
	rng, text := rand.New(rand.NewPCG(1, 1)), ""
	edit := func(g board.Grid) board.Grid {
		g = g.Copy()
		for range 1 + rng.IntN(3) {
			i, j := rng.IntN(len(g.Cells)), rng.IntN(len(g.Cells))
			switch wormhole := pinball.FirstWormhole + pinball.Cell(rng.IntN(5)); {
			case g.Count(wormhole) == 0:
				g.Cells[i], g.Cells[j] = wormhole, wormhole
			case rng.IntN(2) == 0:
				g.Cells[i], g.Cells[j] = g.Cells[j], g.Cells[i]
			default:
				g.Cells[i] = pinball.Cell(rng.IntN(6))
			}
			g.DropLoneWormholes()
		}
		return g
	}
	for _, event := range slices.Sorted(maps.Keys(events)) {
		for _, n := range []int{5, 7} {
			var best board.Grid
			most := 0
			for range 6 {
				found, count := game.Climb(board.Scattered(rng, n, 0.5), 15_000, edit, func(g board.Grid) int { return needed(g, events[event]) })
				if count > most {
					best, most = found, count
				}
			}
			text += fmt.Sprintf("most-%s-%d %s\n", event, most, best.Picture())
		}
	}
	if err := os.WriteFile("extremes.txt", []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}
