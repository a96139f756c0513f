package newgamekit

import (
	"context"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"example.com/gridsim/internal/game"
	"example.com/gridsim/internal/games/newgamekit/board"
	"example.com/gridsim/internal/games/newgamekit/mistakes"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/newgame"
)

var kits = []Kit{{newgame.AllMove}, {newgame.BottomMoves}}

var rebuild = flag.String("rebuild", "", "search for the `long`, rules or extremes part of the stored suites, and rewrite it")

// TestRebuildSuite is a tool: go test ./internal/games/newgamekit -run RebuildSuite -rebuild rules
func TestRebuildSuite(t *testing.T) {
	build := map[string]func(Kit, *rand.Rand) []judge.Trial{"long": longGames, "rules": ruleGames, "extremes": extremeGames}[*rebuild]
	if build == nil {
		t.Skip("runs only with -rebuild")
	}
	for _, k := range kits {
		t.Run(k.Identity().ID, func(t *testing.T) {
			t.Parallel()
			var text string
			for _, trial := range build(k, rand.New(rand.NewPCG(1, 1))) {
				text += trial.Name + " " + strings.Join(strings.Fields(trial.Input.Text()), " ") + "\n"
			}
			if err := os.WriteFile("suite/"+k.Identity().ID+"-"+*rebuild+".txt", []byte(text), 0o644); err != nil {
				t.Fatal(err)
			}
		})
	}
}

func lastEvent(s *board.Setup) (last newgame.Event) {
	for last = range s.Game().Play() {
		if last.Turn > mistakes.LatestEnd {
			break
		}
	}
	return last
}

// longGames covers the turn limit from both sides.
func longGames(k Kit, rng *rand.Rand) (trials []judge.Trial) {
	find := func(size, pieces, endsOn, turns int) *board.Setup {
		return mistakes.Search(context.Background(), rng, board.Recipe{Variant: k.Variant, Size: size, Pieces: pieces, Density: -1}, endsOn, turns)
	}
	add := func(name string, s *board.Setup) {
		end := s.Game().Solve().Turn
		plain := game.ShrinkWhile(inputOf(s), func(c input) bool {
			return lastEvent(c.Setup).Turn == end && lastEvent(c.Setup).Piece == lastEvent(s).Piece && len(c.Pieces) == len(s.Pieces)
		})
		fmt.Println(name, plain.Weight())
		trials = append(trials, judge.Trial{Name: name, Input: plain})
	}
	pieces := [...]int{newgame.AllMove: 7, newgame.BottomMoves: 5}[k.Variant]
	for _, turn := range []int{1000, 1001} {
		// The smallest that a long search finds, since it is the counterexample that most learners see.
		var smallest *board.Setup
		for size := board.MinSize; smallest == nil; size++ {
			for n := board.MinPieces; n <= pieces && smallest == nil; n++ {
				smallest = find(size, n, turn, 60_000_000)
			}
		}
		add(fmt.Sprint("ends-on-", turn), smallest)
		for _, by := range []struct {
			name  string
			piece int
		}{{"first", 1}, {"last", pieces}} {
			s := smallest
			for len(s.Pieces) != pieces || lastEvent(s).Piece != by.piece || s == smallest {
				s = find(11, pieces, turn, 1<<40)
			}
			add(fmt.Sprintf("ends-on-%d-by-%s-piece", turn, by.name), s)
		}
	}
	for _, turn := range []int{100, 101, 300, 600, 999, 1002, 1437} {
		add(fmt.Sprint("ends-on-", turn), find(0, 0, turn, 1<<40))
	}
	for {
		// Every piece keeps moving, which is the most work that an input can ask.
		s := board.Random(rng, board.Recipe{Variant: k.Variant, Size: board.MaxSize, Pieces: board.MaxPieces, Density: 0.3})
		if result := s.Game().Solve(); result.Outcome == newgame.Never && result.Period > 100 {
			return append(trials, judge.Trial{Name: "largest-never-ends", Input: inputOf(s)})
		}
	}
}

// ruleGames returns a smallest game for each catalogued mistake, then games that
// cover the rules for the mistakes that nobody has listed.
func ruleGames(k Kit, rng *rand.Rand) []judge.Trial {
	trials := witnesses(k, rng)
	pool := make([]*board.Setup, 30_000)
	for i := range pool {
		pool[i] = board.RandomEnding(context.Background(), rng, board.Recipe{Variant: k.Variant, Size: board.MinSize + i%9, Density: -1})
	}
	for i, s := range cover(pool) {
		trials = append(trials, judge.Trial{Name: fmt.Sprintf("every-rule-%d-on-%dx%[2]d", i+1, s.Size), Input: inputOf(s)})
	}
	return trials
}

func witnesses(k Kit, rng *rand.Rand) (trials []judge.Trial) {
	var pool, chosen []input
	weights := map[*board.Setup][]int{}
	for i := range 300_000 {
		in := inputOf(board.Random(rng, board.Recipe{Variant: k.Variant, Size: board.MinSize, Pieces: board.MinPieces + i%10/7, Density: -1}))
		if i < 3000 || in.Turns() <= 30 {
			pool, weights[in.Setup] = append(pool, in), in.Weight()
		}
	}
	slices.SortStableFunc(pool, func(a, b input) int { return slices.Compare(weights[a.Setup], weights[b.Setup]) })
	for _, mistake := range k.Catalogue() {
		for i, on := range mistake.Switches {
			exposes := func(in input) bool { return judge.Exposes(in, on) }
			first := slices.IndexFunc(pool, exposes)
			if first < 0 {
				continue // a long or an extreme game shows it
			}
			in := game.ShrinkWhile(pool[first], exposes)
			if slices.ContainsFunc(chosen, func(c input) bool { return exposes(c) && slices.Compare(c.Weight()[:3], in.Weight()[:3]) <= 0 }) {
				continue
			}
			name := mistake.ID
			if i > 0 {
				name += fmt.Sprint("-", i+1)
			}
			chosen, trials = append(chosen, in), append(trials, judge.Trial{Name: name, Input: in})
		}
	}
	return trials
}
