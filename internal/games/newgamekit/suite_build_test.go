package newgamekit

import (
	"context"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"example.com/gridsim/internal/judge"
	"example.com/gridsim/newgame"
)

var rebuild = flag.String("rebuild", "", "search for the `long` or `rules` part of the stored suites, and rewrite it")

// TestRebuildSuite is a tool: go test ./internal/games/newgamekit -run RebuildSuite -rebuild rules
func TestRebuildSuite(t *testing.T) {
	build := map[string]func(Kit, *rand.Rand) []judge.Trial{"long": longGames, "rules": ruleGames}[*rebuild]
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

func lastEvent(s *setup) (last newgame.Event) {
	for last = range s.game().Play() {
		if last.Turn > latestEnd {
			break
		}
	}
	return last
}

// longGames covers the turn limit from both sides.
func longGames(k Kit, rng *rand.Rand) (trials []judge.Trial) {
	find := func(r judge.Recipe, turns int) *setup {
		r.Density = -1
		return k.search(context.Background(), rng, r, judge.On(), turns)
	}
	add := func(name string, s *setup) {
		end := s.game().Solve().Turn
		plain := judge.Shrink(context.Background(), s, 1, func(c []judge.Input) int {
			return slices.IndexFunc(c, func(c judge.Input) bool {
				return lastEvent(c.(*setup)).Turn == end && lastEvent(c.(*setup)).Piece == lastEvent(s).Piece && len(c.(*setup).pieces) == len(s.pieces)
			})
		})
		fmt.Println(name, plain.Weight())
		trials = append(trials, judge.Trial{Name: name, Input: plain})
	}
	pieces := [...]int{newgame.AllMove: 7, newgame.BottomMoves: 5}[k.Variant]
	for _, turn := range []int{1000, 1001} {
		// The smallest that a long search finds, since it is the counterexample that most learners see.
		var smallest *setup
		for size := minSize; smallest == nil; size++ {
			for n := minPieces; n <= pieces && smallest == nil; n++ {
				smallest = find(judge.Recipe{Size: size, Pieces: n, EndsOn: turn}, 60_000_000)
			}
		}
		add(fmt.Sprint("ends-on-", turn), smallest)
		for _, by := range []struct {
			name  string
			piece int
		}{{"first", 1}, {"last", pieces}} {
			s := smallest
			for len(s.pieces) != pieces || lastEvent(s).Piece != by.piece || s == smallest {
				s = find(judge.Recipe{Size: 11, Pieces: pieces, EndsOn: turn}, 1<<40)
			}
			add(fmt.Sprintf("ends-on-%d-by-%s-piece", turn, by.name), s)
		}
	}
	for _, turn := range []int{100, 101, 300, 600, 999, 1002, 1437} {
		add(fmt.Sprint("ends-on-", turn), find(judge.Recipe{EndsOn: turn}, 1<<40))
	}
	for {
		// Every piece keeps moving, which is the most work that an input can ask.
		s := k.random(rng, judge.Recipe{Size: maxSize, Pieces: maxPieces, Density: 0.3})
		if result := s.game().Solve(); result.Outcome == newgame.Never && result.Period > 100 {
			return append(trials, judge.Trial{Name: "largest-never-ends", Input: s})
		}
	}
}

// ruleGames returns a smallest game for each catalogued mistake, then games that
// cover the rules for the mistakes that nobody has listed.
func ruleGames(k Kit, rng *rand.Rand) []judge.Trial {
	trials := witnesses(k, rng)
	pool := make([]*setup, 30_000)
	for i := range pool {
		pool[i] = k.randomEnding(context.Background(), rng, judge.Recipe{Size: minSize + i%9, Density: -1})
	}
	for i, s := range cover(pool) {
		trials = append(trials, judge.Trial{Name: fmt.Sprintf("every-rule-%d-on-%dx%[2]d", i+1, s.size), Input: s})
	}
	return trials
}

func witnesses(k Kit, rng *rand.Rand) (trials []judge.Trial) {
	var pool []judge.Trial
	for i := range 300_000 {
		s := k.random(rng, judge.Recipe{Size: minSize, Pieces: minPieces + i%10/7, Density: -1})
		if i < 3000 || newEngine(s, judge.On()).playTo(30) > 0 {
			pool = append(pool, judge.Trial{Name: fmt.Sprint(i), Input: s})
		}
	}
	judge.SortByWeight(pool)
	for _, mistake := range k.Catalogue() {
		for i, on := range mistake.Switches {
			exposes := func(trial judge.Trial) bool { return judge.Exposes(k, trial.Input, on) }
			first := slices.IndexFunc(pool, exposes)
			if first < 0 {
				continue // a long game shows it
			}
			in := judge.ShrinkFor(k, pool[first].Input, on)
			if slices.ContainsFunc(trials, func(t judge.Trial) bool {
				return exposes(t) && slices.Compare(t.Input.Weight()[:3], in.Weight()[:3]) <= 0
			}) {
				continue
			}
			name := mistake.ID
			if i > 0 {
				name += fmt.Sprint("-", i+1)
			}
			trials = append(trials, judge.Trial{Name: name, Input: in})
		}
	}
	return trials
}

// A game covers a situation if going wrong in just that situation changes its
// answer. Merely reaching it would prove nothing, as only the answer is seen.
type coverage struct {
	situation [5]int
	slip      int
}

const (
	staysPut = iota
	turnsRound
	swapsOrder
	missesEnd
	slips
)

func situations(e *engine, piece int) [][5]int {
	p, n := e.placed[piece], e.size
	kind := func(at newgame.Pos) int {
		if e.outside(at) {
			return 3
		}
		return int(e.color(at))
	}
	to, ahead, behind := next(p.Pos, p.Heading), kind(next(p.Pos, p.Heading)), -1
	if ahead >= 2 {
		to = next(p.Pos, reversed(p.Heading))
		behind = kind(to)
	}
	below := e.stack(p.Pos).levelOf(piece)
	moving, resting, bounced := e.stack(p.Pos).height()-below, e.stack(to).height(), min(behind+1, 1)
	return [][5]int{
		{0, int(p.Heading), ahead, behind, min(moving, 2)},
		{1, min(kind(to), 2)*2 + bounced, moving, resting, below},
		{2, kind(p.Pos), ahead, behind, min(moving, 2)},
		{3, piece, len(e.pieces) - piece},
		{4, n, int(p.Heading), ahead / 3},
		{5, p.Row, min(ahead, 2)},
		{6, p.Col, min(ahead, 2)},
	}
}

// playSlipping goes wrong whenever the situation arises, and reports every situation to seen.
func playSlipping(s *setup, c coverage, last int, seen func([5]int)) int {
	e := newEngine(s, judge.On())
	for turn := 1; turn <= last; turn++ {
		for piece := range s.pieces {
			here := situations(e, piece)
			for _, situation := range here {
				seen(situation)
			}
			slipping := slices.Contains(here, c.situation)
			if slipping && c.slip == staysPut {
				continue
			}
			if e.move(piece) && !(slipping && c.slip == missesEnd) {
				return turn
			}
			if mover := &e.placed[piece]; slipping && c.slip == turnsRound {
				mover.Heading = reversed(mover.Heading)
			} else if slipping && c.slip == swapsOrder {
				*e.stack(mover.Pos) = e.stack(mover.Pos).reversed()
			}
		}
	}
	return 0
}

// cover greedily picks games until they cover nearly all that the pool does.
func cover(pool []*setup) (chosen []*setup) {
	const most, longest = 70, 60
	ids, covers := map[coverage]int{}, make([][]int, len(pool))
	for i, s := range pool {
		reached := map[[5]int]bool{}
		end := playSlipping(s, coverage{situation: [5]int{-1}}, longest, func(at [5]int) { reached[at] = true })
		for _, situation := range slices.Collect(maps.Keys(reached)) {
			for slip := 0; slip < slips && end > 0; slip++ {
				if c := (coverage{situation, slip}); playSlipping(s, c, end, func([5]int) {}) != end {
					if _, known := ids[c]; !known {
						ids[c] = len(ids)
					}
					covers[i] = append(covers[i], ids[c])
				}
			}
		}
	}
	games, covered := make([]int, len(ids)), make([]bool, len(ids))
	for _, c := range slices.Concat(covers...) {
		games[c]++
	}
	for len(chosen) < most {
		best, bestGain := -1, 0
		for i := range pool {
			gain := 0
			for _, c := range covers[i] {
				if !covered[c] {
					gain += 10 + 1000/(games[c]+10) // the rare ones first: chance will cover the rest
				}
			}
			if gain > bestGain {
				best, bestGain = i, gain
			}
		}
		if best < 0 {
			break
		}
		for _, c := range covers[best] {
			covered[c] = true
		}
		chosen = append(chosen, pool[best])
	}
	fmt.Printf("%d games cover %d of %d pairs of a situation and a slip\n",
		len(chosen), len(slices.DeleteFunc(covered, func(c bool) bool { return !c })), len(ids))
	return chosen
}
