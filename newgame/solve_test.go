package newgame

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/gridsim/internal/fixture"
)

var variants = map[string]Variant{"newgame2": AllMove, "newgame": BottomMoves}

func mustParse(t testing.TB, variant Variant, text string) *Game {
	t.Helper()
	g, err := Parse(variant, strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestKnownCases(t *testing.T) {
	for name, variant := range variants {
		for _, c := range fixture.Cases(t, name) {
			g := mustParse(t, variant, c.Input)
			if got := fmt.Sprintln(g.Answer()); got != c.Answer || g.Solve().Answer != g.Answer() {
				t.Errorf("%s %s: got %s and %v, want %s", name, c.Name, got, g.Solve(), c.Answer)
			}
			if late := (Result{Answer: -1, Outcome: Stacked, Turn: 1001}); c.Name == "ends-on-1001" && g.Solve() != late {
				t.Errorf("%s: got %v, want %v", name, g.Solve(), late)
			}
		}
	}
}

func randomGame(t *testing.T, rng *rand.Rand) *Game {
	t.Helper()
	n := 2 + rng.IntN(4)
	rows := make([][]Color, n)
	for r := range rows {
		for range n {
			rows[r] = append(rows[r], Color(max(0, rng.IntN(5)-2)))
		}
	}
	var pieces []Piece
	for _, at := range rng.Perm(n * n)[:1+rng.IntN(min(8, n*n))] {
		pieces = append(pieces, Piece{Pos{at/n + 1, at%n + 1}, Heading(1 + rng.IntN(4))})
	}
	g, err := New(Variant(rng.IntN(2)), rows, pieces)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// solveByRemembering rebuilds each state from the events alone, and keeps them all.
func solveByRemembering(g *Game) Result {
	pieces, levels := g.Pieces(), make([]int, len(g.start))
	seen := map[string]int{fmt.Sprint(pieces, levels): 0}
	for event := range g.Play() {
		if event.Ended {
			return Result{Answer: event.Turn, Outcome: Stacked, Turn: event.Turn}
		}
		pieces[event.Piece-1].Heading = event.Heading
		for level, piece := range event.Stack {
			pieces[piece-1].Pos, levels[piece-1] = event.To, level
		}
		if event.Piece == len(pieces) {
			state := fmt.Sprint(pieces, levels)
			if before, ok := seen[state]; ok {
				return Result{Answer: -1, Outcome: Never, RepeatsFrom: before + 1, Period: event.Turn - before}
			}
			seen[state] = event.Turn
		}
	}
	return Result{}
}

func TestSolveAgreesWithTheEvents(t *testing.T) {
	rng := rand.New(rand.NewPCG(17837, 1))
	for range 3000 {
		g := randomGame(t, rng)
		if got, want := g.Solve(), solveByRemembering(g); got != want {
			t.Fatalf("got %+v, want %+v, on\n%v", got, want, g)
		}
	}
}

// Lone pieces in corridors of prime lengths first repeat after the product of the primes.
func TestBudgetLeavesALongCycleUndecided(t *testing.T) {
	var rows [][]Color
	var pieces []Piece
	for r := range 24 {
		rows = append(rows, make([]Color, 24))
		if slices.Contains([]int{2, 3, 5, 7, 11, 13, 17, 19}, r) {
			rows[r][r+1] = Blue
			pieces = append(pieces, Piece{Pos{r + 1, 1}, Right})
		}
	}
	g, err := New(AllMove, rows, pieces)
	if err != nil {
		t.Fatal(err)
	}
	if got, want := g.Solve(), (Result{Answer: -1, Turn: moveBudget / 8}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestSolvingAllocatesNothingPerMove(t *testing.T) {
	for _, c := range fixture.Cases(t, "newgame2") {
		g := mustParse(t, AllMove, c.Input)
		if allocs := testing.AllocsPerRun(3, func() { g.Answer() }); allocs > 4 {
			t.Errorf("%s: %v allocations, want only the 4 of setting up", c.Name, allocs)
		}
	}
}

func TestInvalidGames(t *testing.T) {
	board, one := [][]Color{{0, 0}, {0, 0}}, Piece{Pos{1, 1}, Up}
	for name, c := range map[string]struct {
		variant Variant
		rows    [][]Color
		pieces  []Piece
	}{
		"variant":    {2, board, []Piece{one}},
		"no rows":    {AllMove, nil, []Piece{one}},
		"not square": {AllMove, board[:1], []Piece{one}},
		"colour":     {AllMove, [][]Color{{3}}, []Piece{one}},
		"no pieces":  {AllMove, board, nil},
		"off board":  {AllMove, board, []Piece{{Pos{1, 3}, Up}}},
		"heading":    {AllMove, board, []Piece{{Pos{1, 1}, 0}}},
		"same cell":  {AllMove, board, []Piece{one, one}},
	} {
		if _, err := New(c.variant, c.rows, c.pieces); err == nil {
			t.Errorf("%s: no error", name)
		}
	}
	for event := range new(Game).Play() {
		t.Fatal("the zero Game moved:", event)
	}
	if got := new(Game).Solve(); got.Answer != -1 || got.Outcome != Never {
		t.Errorf("the zero Game gives %+v", got)
	}
}

func TestParseErrors(t *testing.T) {
	for input, want := range map[string]string{
		"":                                "line 1: expected N and K, found the end of the input",
		"2001 4\n":                        "line 1: expected the size N to be from 1 to 2000, found 2001",
		"2 10001\n":                       "line 1: expected the number of pieces K to be from 1 to 10000, found 10001",
		"2 1\n0 3\n0 0\n1 1 1\n":          "line 2: expected a colour (0, 1 or 2) at (1,2), found 3",
		"2 1\n0\n0 0\n1 1 4\n":            "line 2: expected 2 numbers for row 1 of the board, found 1",
		"2 1\n0 0 0\n0 0\n1 1 4\n":        "line 2: expected 2 numbers for row 1 of the board, found 3",
		"2 1\n0 0\n0 0\n1 1\n":            "line 4: expected 3 numbers for the row, column and heading of piece 1, found 2",
		"2 1\n0 0\n0 0\n0 1 1\n":          "line 4: expected the row of piece 1 to be from 1 to 2, found 0",
		"2 1\n0 0\n0 0\n1 1 257\n":        "line 4: expected the heading of piece 1 to be from 1 to 4, found 257",
		"2 2\n0 0\n0 0\n1 1 1\n\n1 1 2\n": "line 6: expected a free cell for piece 2, found (1,1), where piece 1 starts",
		"2 1\n0 0\n0 0\n1 1 1\n2 2 2\n":   `line 5: expected nothing after piece 1, the last, found "2"`,
	} {
		_, err := Parse(AllMove, strings.NewReader(input))
		if _, typed := errors.AsType[*ParseError](err); !typed || err.Error() != "newgame: "+want {
			t.Errorf("%q:\n got %v\nwant %s", input, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, c := range fixture.Cases(f, "newgame2")[:2] {
		f.Add(c.Input)
		f.Add("예제 입력 1\r\n" + strings.ReplaceAll(c.Input, " ", ",") + "예제 출력")
	}
	f.Fuzz(func(t *testing.T, input string) {
		g, err := Parse(AllMove, strings.NewReader(input))
		if err != nil {
			if fault, ok := errors.AsType[*ParseError](err); !ok || fault.Line < 1 {
				t.Fatalf("an error with no line: %v", err)
			}
			return
		}
		if again := mustParse(t, AllMove, g.String()); again.String() != g.String() || again.Answer() != g.Answer() {
			t.Fatalf("%q does not survive being printed and read", input)
		}
	})
}
