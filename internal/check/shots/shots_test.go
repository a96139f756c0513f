package shots_test

import (
	"path/filepath"
	"strings"
	"testing"

	"example.com/gridsim/internal/check"
	"example.com/gridsim/internal/fixture"
	"example.com/gridsim/internal/games"
	"example.com/gridsim/internal/report"
)

const learner = `dr, dc = [-1, 1, 0, 0], [0, 0, -1, 1]
turn = [None, [1, 3, 0, 2], [3, 0, 1, 2], [2, 0, 3, 1], [1, 2, 3, 0], [1, 0, 3, 2]]
def play(sr, sc, d):
    r, c, score = sr, sc, 0
    while True:
        r, c = r + dr[d], c + dc[d]
        if not (0 <= r < n and 0 <= c < n):
            d, score = d ^ 1, score + 1
        elif (r, c) == (sr, sc) or board[r][c] == -1:
            return score
        elif board[r][c] >= 6:
            r, c = twin[r, c]
        elif board[r][c] >= 1:
            d, score = turn[board[r][c]][d], score + 1
for t in range(1, int(input()) + 1):
    n = int(input())
    board = [list(map(int, input().split())) for _ in range(n)]
    cells = [(y, x) for y in range(n) for x in range(n)]
    twin = {}
    for number in range(6, 11):
        pair = [at for at in cells if board[at[0]][at[1]] == number]
        twin.update(zip(pair, pair[::-1]))
    best = 0
    for y, x in cells:
        for way in range(4):
            if board[y][x] == 0:
                best = max(best, play(y, x, way))
    print(f"#{t} {best}")
`

func debug(t *testing.T, changes ...string) *report.Report {
	t.Helper()
	fixture.Need(t, "python3")
	path := filepath.Join(t.TempDir(), "mine.py")
	fixture.Write(t, path, fixture.Edit(learner, changes))
	r, err := check.Debug(t.Context(), games.Find("pinball"), path, check.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestTheFirstWrongStepOfAShot(t *testing.T) {
	for _, c := range []struct {
		name, old, new, variable string
		line                     int
		says                     string
	}{
		{"a block turns it wrongly", "[2, 0, 3, 1]", "[3, 0, 3, 1]", "d", 2, "should be 2. Line 14 wrote that. It goes by turn, the table at line 2."},
		{"a block scores twice", "[d], score + 1", "[d], score + 1 + (board[r][c] == 4 and d == 1)", "score", 14, "Line 14 wrote that"},
		{"a wormhole is passed over", "r, c = twin[r, c]", "r, c = twin[r, c] if board[r][c] > 6 else (r, c)", "(r, c)", 6, "As you count"},
		{"it takes every block for a hole", "elif board[r][c] >= 1:\n", "elif board[r][c] >= 1:\n            return score\n", "(r, c)", 14, "Yours ends here"},
		{"it rolls over its start", "(r, c) == (sr, sc) or ", "score > 3 * n or ", "(r, c)", 6, "That ends the shot"},
		{"one heading is never tried", "way in range(4)", "way in range(3)", "(r, c)", 26, "never tries"},
	} {
		t.Run(c.name, func(t *testing.T) {
			d := debug(t, c.old, c.new).Difference
			if d == nil || d.Variable != c.variable || d.Line != c.line || !strings.Contains(d.Message().EN, c.says) {
				t.Errorf("%+v", d)
			}
		})
	}
}

func TestRightShotsAreNotBlamedForAWrongAnswer(t *testing.T) {
	for _, printed := range []string{"{best + 1}", "{best - 1}"} {
		if r := debug(t, "{best}", printed); r.Verdict != report.WrongAnswer || r.Difference != nil {
			t.Errorf("%s: %s %+v", printed, r.Verdict, r.Difference)
		}
	}
}

func TestAHeadingThatIsKeptAsTwoSteps(t *testing.T) {
	d := debug(t,
		"def play(sr, sc, d):", "def play(sr, sc, down, right):",
		"r + dr[d], c + dc[d]", "r + down, c + right",
		"d, score = d ^ 1, score + 1", "down, right, score = -down, -right, score + 1",
		"d, score = turn[board[r][c]][d], score + 1", "down, right, score = *ways[turn[board[r][c]][ways.index((down, right))]], score + 1",
		"play(y, x, way)", "play(y, x, *ways[way])",
		"turn = [", "ways = list(zip(dr, dc)); turn = [",
		"[2, 0, 3, 1]", "[3, 0, 3, 1]",
	).Difference
	if d == nil || d.Variable != "(down, right)" || d.Got != "(0, 1)" || d.Expected != "(0, -1)" || d.Line != 2 {
		t.Errorf("%+v", d)
	}
}

func TestAShortLoopOverTheCasesIsNotAllReading(t *testing.T) {
	d := debug(t,
		"for t in range(1, int(input()) + 1):\n    n = int(input())\n    board = [list(map(int, input().split())) for _ in range(n)]\n", "def solve(t):\n    global twin\n",
		"{best}\")\n", "{best}\")\nfor t in range(int(input())):\n    n = int(input())\n    board = [list(map(int, input().split())) for _ in range(n)]\n    solve(t + 1)\n",
		"[2, 0, 3, 1]", "[3, 0, 3, 1]",
	).Difference
	if d == nil || d.Variable != "d" || d.Line != 2 {
		t.Errorf("%+v", d)
	}
}

func TestAShotThatEndsAtTheWall(t *testing.T) {
	const bounces = "            d, score = d ^ 1, score + 1\n"
	if d := debug(t, bounces, "            return score + 1\n").Difference; d == nil || d.Line != 8 || !strings.Contains(d.What.EN, "Yours ends here") {
		t.Errorf("%+v", d)
	}
	if r := debug(t, bounces, "            return 2 * score + 1\n", "{best}", "{best - 1}"); r.Verdict != report.WrongAnswer || r.Difference != nil {
		t.Errorf("it works out the rest: %+v", r.Difference)
	}
}
