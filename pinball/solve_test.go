package pinball

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"example.com/gridsim/internal/fixture"
)

// picture builds a board from rows such as ".◣6@", where @ is a black hole.
func picture(t testing.TB, lines ...string) *Board {
	t.Helper()
	symbols := []rune("@.◣◤◥◢■6789X")
	rows := make([][]Cell, len(lines))
	for r, line := range lines {
		for _, symbol := range line {
			for i, known := range symbols {
				if known == symbol {
					rows[r] = append(rows[r], Cell(i-1))
				}
			}
		}
	}
	return mustBoard(t, rows)
}

func mustBoard(t testing.TB, rows [][]Cell) *Board {
	t.Helper()
	b, err := NewBoard(rows)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func played(t testing.TB, b *Board, start Ball) (last Event) {
	t.Helper()
	events, err := b.Play(start)
	if err != nil {
		t.Fatal(err)
	}
	for event := range events {
		last = event
	}
	return last
}

func bestByPlaying(t testing.TB, b *Board) (best int, playable bool) {
	t.Helper()
	for at := range b.cells {
		for h := Up; h <= Right && b.cell(at) == Empty; h++ {
			best, playable = max(best, played(t, b, Ball{b.pos(at), h}).Score), true
		}
	}
	return best, playable
}

func checkEnginesAgree(t testing.TB, b *Board, got Result) {
	t.Helper()
	want, playable := bestByPlaying(t, b)
	if got.Score != want || playable == (got.Start == Ball{}) {
		t.Fatalf("Solve gives %v, but playing every start gives %d, on\n%v", got, want, b)
	}
	if playable && played(t, b, got.Start).Score != want {
		t.Fatalf("the start %v does not score %d on\n%v", got.Start, want, b)
	}
}

func TestKnownCases(t *testing.T) {
	for _, c := range fixture.Cases(t, "pinball") {
		boards, err := Parse(strings.NewReader(c.Input))
		results, err2 := SolveAll(strings.NewReader(c.Input))
		if err != nil || err2 != nil {
			t.Fatal(c.Name, err, err2)
		}
		var got string
		for i, b := range boards {
			checkEnginesAgree(t, b, results[i])
			got += fmt.Sprintf("#%d %d\n", i+1, results[i].Score)
		}
		if got != c.Answer {
			t.Errorf("%s: got %q, want %q", c.Name, got, c.Answer)
		}
	}
}

func TestTracks(t *testing.T) {
	for _, c := range []struct {
		name  string
		want  int
		board []string
	}{
		{"no slanted block", 1, []string{"..", ".."}},
		{"no empty cell", 0, []string{"◤◥", "◣◢"}},
		{"only black holes around", 0, []string{"■@■", "@.@", "■@■"}},
		{"a loop", 4, []string{"■@■■", "◤.◥■", "◣.◢■", "■@■■"}},
		{"a loop of wormholes alone", 0, []string{"■@■", "6.6", "■@■"}},
		{"the longest track has no empty cell", 1, []string{"◥◤◥■", "◣◢◣◥", "■■■■", "■■■."}},
		{"a track that crosses itself", 3, []string{"■@■■", "@.◥■", "■◣◢■", "■■■■"}},
	} {
		b := picture(t, c.board...)
		checkEnginesAgree(t, b, b.Solve())
		if got := b.Solve().Score; got != c.want {
			t.Errorf("%s: got %d, want %d", c.name, got, c.want)
		}
	}
}

// randomBoard mixes every density, and at high ones small boards are full of
// adjacent wormholes, wormholes and blocks on edges, and boards with no empty cell.
func randomBoard(t testing.TB, rng *rand.Rand, n int) *Board {
	t.Helper()
	cells := make([]Cell, n*n)
	blocks, squares, holes, rings := rng.Float64()*1.1, rng.Float64()*rng.Float64(), rng.IntN(3)*rng.IntN(n+1), rng.IntN(3)
	for i := range cells {
		if rng.Float64() < blocks {
			cells[i] = Cell(1 + rng.IntN(4))
			if rng.Float64() < squares {
				cells[i] = Square
			}
		}
	}
	for ; rings > 0 && n > 2; rings-- { // the corners of a loop
		top, left := rng.IntN(n-1), rng.IntN(n-1)
		bottom, right := top+1+rng.IntN(n-1-top), left+1+rng.IntN(n-1-left)
		cells[top*n+left], cells[top*n+right] = TopLeft, TopRight
		cells[bottom*n+left], cells[bottom*n+right] = BottomLeft, BottomRight
	}
	for range holes {
		cells[rng.IntN(n*n)] = BlackHole
	}
	for i, at := range rng.Perm(n * n)[:2*min(rng.IntN(6), n*n/2)] {
		cells[at] = FirstWormhole + Cell(i/2)
	}
	rows := make([][]Cell, n)
	for r := range rows {
		rows[r] = cells[r*n : (r+1)*n]
	}
	return mustBoard(t, rows)
}

func TestFastEngineEqualsPlain(t *testing.T) {
	rng := rand.New(rand.NewPCG(5650, 1))
	var reused solver
	for range 40_000 {
		b := randomBoard(t, rng, 1+rng.IntN(9))
		checkEnginesAgree(t, b, reused.solve(b))
	}
	for _, n := range []int{31, 63, 64, 65, 100, 127, 128, 129, 200} { // rows of one to four words
		for range 6 {
			b := randomBoard(t, rng, n)
			checkEnginesAgree(t, b, reused.solve(b))
		}
	}
}

// A missed link could hide the best track, which random
// boards seldom show in the score. So the links are checked themselves.
func TestSweepFindsExactlyTheLinks(t *testing.T) {
	rng := rand.New(rand.NewPCG(5650, 2))
	for range 300 {
		b := randomBoard(t, rng, 1+rng.IntN(200))
		want := map[[2]int32]bool{}
		slanted := func(at int, h Heading) bool {
			cell := b.cell(at)
			return cell > Empty && cell < Square && turns[cell][h] != h.reversed()
		}
		for at := range b.cells {
			for h, step := range map[Heading]int{Right: 1, Down: b.width()} {
				if !slanted(at, h.reversed()) {
					continue
				}
				next := at + step
				for b.cell(next) == Empty {
					next += step
				}
				if slanted(next, h) {
					want[[2]int32{int32(at), int32(next)}] = true
				}
			}
		}
		links, _ := new(chains).find(b)
		for _, l := range links {
			if !want[[2]int32{l.from, l.to}] {
				t.Fatalf("false link %v on\n%v", l, b)
			}
		}
		if len(links) != len(want) {
			t.Fatalf("%d links, want %d, on\n%v", len(links), len(want), b)
		}
	}
}

func TestSolveAllKeepsOrderAcrossCores(t *testing.T) {
	rng := rand.New(rand.NewPCG(5650, 3))
	text, want := "300\n", []Result{}
	for range 300 {
		b := randomBoard(t, rng, 1+rng.IntN(60))
		text, want = text+b.String(), append(want, b.Solve())
	}
	got, err := SolveAll(strings.NewReader(text))
	if err != nil || fmt.Sprint(got) != fmt.Sprint(want) {
		t.Fatalf("got %v, %v; want %v", got, err, want)
	}
}

func TestInvalidBoardsAndStarts(t *testing.T) {
	for _, rows := range [][][]Cell{nil, {{0, 0}}, {{0, 0}, {0}}, {{11}}, {{-2}}, {{6}}, {{6, 6}, {6, 0}}} {
		if _, err := NewBoard(rows); err == nil {
			t.Errorf("NewBoard(%v) gave no error", rows)
		}
	}
	b := picture(t, ".■", "..")
	for _, start := range []Ball{{}, {Pos{1, 2}, Up}, {Pos{3, 1}, Up}, {Pos{1, 1}, 4}} {
		if _, err := b.Play(start); err == nil {
			t.Errorf("Play(%v) gave no error", start)
		}
	}
	if got := new(Board).Solve(); got != (Result{}) {
		t.Errorf("the zero Board gives %v", got)
	}
}

func BenchmarkSolveAll(b *testing.B) {
	for _, percent := range []int{2, 15, 50} {
		rng, text := rand.New(rand.NewPCG(1, 1)), "50\n"
		for range 50 {
			rows := make([][]Cell, 100)
			for r := range rows {
				rows[r] = make([]Cell, 100)
				for c := range rows[r] {
					if rng.IntN(100) < percent {
						rows[r][c] = Cell(1 + rng.IntN(5))
					}
				}
			}
			for i, at := range rng.Perm(100 * 100)[:10] {
				rows[at/100][at%100] = FirstWormhole + Cell(i/2)
			}
			text += mustBoard(b, rows).String()
		}
		b.Run(fmt.Sprint(percent, "%"), func(b *testing.B) {
			for b.Loop() {
				if _, err := SolveAll(strings.NewReader(text)); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
