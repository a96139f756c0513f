package diverge_test

import (
	"path/filepath"
	"strings"
	"testing"

	"example.com/gridsim/internal/check"
	"example.com/gridsim/internal/fixture"
	"example.com/gridsim/internal/games"
	"example.com/gridsim/internal/report"
)

func newGame2(t *testing.T, changes ...string) string {
	t.Helper()
	fixture.Need(t, "python3")
	right := fixture.Edit(fixture.Read(t, filepath.Join(fixture.Root(t), fixture.Solutions[1].Path())), fixture.Solutions[1].Fix)
	return fixture.Edit(right, changes)
}

func debugNewGame2(t *testing.T, changes ...string) *report.Report {
	t.Helper()
	r, err := check.Debug(t.Context(), games.Find("newgame2"), write(t, t.TempDir(), "mine.py", newGame2(t, changes...)), check.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// Each piece lands on the next, and the last move ends the game.
const chain = "4 4\n0 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n4 4 2\n4 3 3\n3 3 4\n4 2 1\n"

func TestAMoveThatIsLeftOutIsNotTakenForTheNext(t *testing.T) {
	d := debugOn(t, games.Find("newgame2"), newGame2(t, "        for i in range(k):", "        for i in range(k - 1):"), chain).Difference
	if d == nil || d.Step != 4 || d.Line != 28 || !strings.Contains(d.What.EN, "goes on without that step") {
		t.Errorf("%+v", d)
	}
	d = debugOn(t, games.Find("newgame2"), newGame2(t, "            if is_open(nr, nc):\n", "            if (i, r, c) == (0, 3, 3):\n                continue\n            if is_open(nr, nc):\n"), chain).Difference
	if d == nil || d.Step != 1 || !strings.Contains(d.What.EN, "is still") {
		t.Errorf("%+v", d)
	}
}

// By the rules no heading changes before the second turn.
func TestAHeadingThatTurnsOutOfTurnIsToldAtThatMove(t *testing.T) {
	const input = "4 4\n0 0 0 0\n0 0 0 0\n0 1 0 0\n0 0 0 0\n3 3 2\n3 1 1\n1 4 2\n4 4 3\n"
	program := newGame2(t, "    for j in moving:", "    pieces[i][2] ^= flip\n    for j in moving:", "return -1", "return 0")
	d := debugOn(t, games.Find("newgame2"), program, input).Difference
	if d == nil || d.Step != 1 || d.Variable != "pieces[0][2]" || d.Line != 22 {
		t.Errorf("%+v", d)
	}
}

func TestTheLimitOfAGame(t *testing.T) {
	d := debugNewGame2(t, "range(1, 1001)", "range(1, 1002)").Difference
	if d == nil || d.Line != 28 || !strings.Contains(d.What.EN, "should have ended") {
		t.Errorf("one turn too many: %+v", d)
	}
	r := debugNewGame2(t, "return -1", "return -1 - (turn == 1000 and n == 4 and sum(map(sum, board)) == 3)")
	if r.Verdict != report.WrongAnswer || r.Difference != nil {
		t.Errorf("it need not play past the limit: %s %+v", r.Verdict, r.Difference)
	}
}

// The last moves of turn 1000 change nothing, as those pieces are carried.
func TestATurnPastTheLimitIsNotTakenForTheLast(t *testing.T) {
	fixture.Need(t, "python3")
	const input = "6 4\n1 0 0 0 1 0\n1 0 0 0 0 0\n1 0 0 2 2 0\n1 0 0 2 0 0\n0 2 0 0 1 0\n0 0 0 1 1 0\n6 6 2\n1 5 4\n6 5 4\n2 2 2\n"
	program := fixture.Edit(fixture.Read(t, filepath.Join(fixture.Root(t), fixture.Solutions[3].Path())), []string{"turn < 1000", "turn <= 1001"})
	if d := debugOn(t, games.Find("newgame"), program, input).Difference; d == nil || !strings.Contains(d.What.EN, "should have ended") {
		t.Errorf("%+v", d)
	}
}

func TestTheEndIsLookedForOnlyAfterTheTurn(t *testing.T) {
	d := debugNewGame2(t, "    return len(stacks[nr][nc]) >= 4", "    return False", "    return -1", "        if any(len(s) >= 4 for row in stacks for s in row):\n            return turn\n    return -1").Difference
	if d == nil || !strings.Contains(d.When.EN, "to the end of the game") || !strings.Contains(d.What.EN, "should have ended") {
		t.Errorf("%+v", d)
	}
}

func TestAQueueOfPiecesIsNotComparedByIndex(t *testing.T) {
	const rotates = `n, k = map(int, input().split())
board = [input() for _ in range(n)]
pieces = [list(map(int, input().split())) for _ in range(k)]
for move in range(k):
    r, c, d = pieces.pop(0)
    pieces.append([r + [0, 0, 0, -1, 1][d], c + [0, 1, -1, 0, 0][d], d])
print(0)
`
	fixture.Need(t, "python3")
	if d := debugOn(t, games.Find("newgame2"), rotates, chain).Difference; d != nil && strings.HasPrefix(d.Variable, "pieces[") {
		t.Errorf("%+v", d)
	}
}

// In the first New Game a piece that lies on another never moves by itself, so nothing asks for its place.
func TestThePlaceOfAPieceThatLandsOnAnotherNeedNotBeKept(t *testing.T) {
	fixture.Need(t, "python3")
	program := fixture.Edit(fixture.Read(t, filepath.Join(fixture.Root(t), fixture.Solutions[3].Path())), []string{
		"if stacks[r, c][0] != i:", "if stacks.get((r, c), [-1])[0] != i:",
		"where[j] = to", "where[j] = where[j] if (j, to, to in stacks) == (0, (1, 2), True) else to",
		"print(turn)", "print(turn + (not any(color.values())))",
	})
	if d := debugOn(t, games.Find("newgame"), program, "4 4\n0 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n1 1 1\n1 2 1\n1 3 1\n1 4 1\n").Difference; d != nil {
		t.Error(d.Message().EN)
	}
}

func TestStacksOfAFixedSizeAreDrawnWithoutTheirFilling(t *testing.T) {
	const fixed = `n, k = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
stacks = [[[0] * k for _ in range(n)] for _ in range(n)]
heading = [0]
for i in range(1, k + 1):
    r, c, d = map(int, input().split())
    stacks[r - 1][c - 1][0] = i
    heading.append(d)
def is_open(r, c):
    return 0 <= r < n and 0 <= c < n and board[r][c] != 2
def play():
    for turn in range(1, 1001):
        for i in range(1, k + 1):
            r, c = next((y, x) for y in range(n) for x in range(n) if i in stacks[y][x])
            if not is_open(r + [0, 0, 0, -1, 1][heading[i]], c + [0, 1, -1, 0, 0][heading[i]]):
                heading[i] = [0, 2, 1, 4, 3][heading[i]]
            y, x = r + [0, 0, 0, -1, 1][heading[i]], c + [0, 1, -1, 0, 0][heading[i]]
            if is_open(y, x):
                level = stacks[r][c].index(i)
                moving = [p for p in stacks[r][c][level:] if p]
                stacks[r][c] = stacks[r][c][:level] + [0] * (k - level)
                piled = [p for p in stacks[y][x] if p] + (moving[::-1] if board[y][x] else moving)[:1 if (r, c, i) == (3, 2, 2) else k]
                stacks[y][x] = piled + [0] * (k - len(piled))
                if len(piled) >= 4:
                    return turn
    return -1
print(play())
`
	fixture.Need(t, "python3")
	d := debugOn(t, games.Find("newgame2"), fixed, chain).Difference
	if d == nil {
		t.Fatal("no difference")
	}
	if got, want := d.Yours.Rows[0][0], d.Right.Rows[0][0]; got != want || d.Yours.Rows[2][2] != "3 2" {
		t.Errorf("%+v", d)
	}
}
