package diverge_test

import (
	"path/filepath"
	"testing"

	"example.com/gridsim/internal/check"
	"example.com/gridsim/internal/fixture"
	"example.com/gridsim/internal/games"
	"example.com/gridsim/internal/report"
)

func TestABoardThatLacksItsFirstMark(t *testing.T) {
	fixture.Need(t, "python3")
	right := fixture.Read(t, filepath.Join(fixture.Root(t), "internal", "games", "testdata", "family", "snake.py"))
	differenceAfter := func(changes ...string) *report.Difference {
		path := write(t, t.TempDir(), "mine.py", fixture.Edit(right, append(changes, "board[0][0] = 2", "pass")))
		r, err := check.Test(t.Context(), games.Find("snake"), check.Solution{Path: path}, check.Options{Seed: 1})
		if err != nil || r.Verdict != report.WrongAnswer {
			t.Fatal(r, err)
		}
		return r.Difference
	}
	if d := differenceAfter(); d == nil || d.Variable != "board[0][0]" || d.Expected != "2" || d.Step != 0 || d.Line != 16 {
		t.Errorf("it collides by the board: %+v", d)
	}
	if d := differenceAfter("board[r][c] == 2:", "(r, c) in list(body)[1:]:"); d != nil && d.Step == 0 {
		t.Errorf("it collides by the list, and has another fault: %+v", d)
	}
}
