package diverge_test

import (
	"strings"
	"testing"

	"example.com/gridsim/internal/fixture"
	"example.com/gridsim/internal/games"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/report"
)

// saysNothing is for a program that plays rightly, keeps its state in a way of its own, and then miscounts.
func saysNothing(t *testing.T, problem judge.Problem, program, input string) {
	t.Helper()
	r := debugOn(t, problem, program, input)
	if r.Verdict != report.WrongAnswer {
		t.Fatal(r.Verdict)
	}
	if r.Difference != nil {
		t.Error(r.Difference.Message().EN)
	}
}

func TestDiscsThatAreTurnedByAnOffset(t *testing.T) {
	offsets := ofTheFamily(t, "discs",
		"for _ in range(t):", "start = [0] * n\nfor _ in range(t):",
		"discs[i] = discs[i][cut:] + discs[i][:cut]", "start[i] += cut",
		"discs[i - 1][j]:", "discs[i - 1][(j - start[i] + start[i - 1]) % m]:",
		"(i - 1, j)}", "(i - 1, (j - start[i] + start[i - 1]) % m)}",
		"print(sum(", "print(1 + sum(")
	saysNothing(t, games.Find("discs"), offsets, "2 3 1\n11 22 33\n44 55 66\n2 0 1\n")
}

func TestASnakeWhoseCellsKeepItsHeading(t *testing.T) {
	fixture.Need(t, "python3")
	const snake = `n = int(input())
apples = {tuple(map(int, input().split())) for _ in range(int(input()))}
turns = dict(input().split() for _ in range(int(input())))
body = [[0, 0, 0]]
time = 0
while True:
    time += 1
    r, c, d = body[-1]
    r, c = r + (0, 1, 0, -1)[d], c + (1, 0, -1, 0)[d]
    if not (0 <= r < n and 0 <= c < n) or any(cell[:2] == [r, c] for cell in body):
        break
    body.append([r, c, (d + {"D": 1, "L": 3}.get(turns.get(str(time)), 0)) % 4])
    if (r + 1, c + 1) in apples:
        apples.remove((r + 1, c + 1))
    else:
        body.pop(0)
print(time + 1)
`
	saysNothing(t, games.Find("snake"), snake, "9\n1\n1 2\n1\n5 D\n")
}

// A shark eats the first fish of each row in turn.
const (
	ponds = `import random, sys
random.seed(sys.argv[1])
n = random.randint(3, 5)
print(n)
for _ in range(n): print(*(random.randint(1, 6) for _ in range(3)))
`
	pond = `n = int(input())
sea = [list(map(int, input().split())) for _ in range(n)]
eaten = 0
for r in range(n):
    c = sea[r].index(min(sea[r]))
    eaten += sea[r][c]
    sea[r][c] = 0
print(eaten)
`
)

func TestABoardThatASearchOnlyStartsFromIsNotCalledRight(t *testing.T) {
	const opening = `n = int(input())
sea = [list(map(int, input().split())) for _ in range(n)]
sea[0][0] = 8
`
	const searches = opening + `def most(board, r):
    if r == n:
        return 0
    best = 0
    for c in range(2):
        left = [row[:] for row in board]
        left[r][c] = 0
        best = max(best, board[r][c] + most(left, r + 1))
    return best
print(most(sea, 0))
`
	r := debugOn(t, openFolder(t, "pond", searches, ponds), opening+"print(sum(row[0] for row in sea))\n", "3\n1 2 3\n4 5 6\n3 3 2\n")
	if r.Verdict != report.WrongAnswer || callsStatesRight(r) {
		t.Error(r.Verdict, r.Hints)
	}
}

func TestABoardThatIsLeftUnturned(t *testing.T) {
	const (
		squares = `import random, sys
random.seed(sys.argv[1])
print(random.randint(1, 3))
for _ in range(3): print(*(random.randint(10, 99) for _ in range(3)))
`
		turns = `steps = int(input())
board = [list(map(int, input().split())) for _ in range(3)]
for step in range(steps):
    board[0][0], board[0][1] = board[0][1], board[0][0]
    board = [list(row) for row in zip(*board)][::-1]
print(board[0][0] + board[0][2] + board[2][0] + board[2][2])
`
	)
	stays := fixture.Edit(turns, []string{
		"    board[0][0], board[0][1] = board[0][1], board[0][0]\n", "    r, c, y, x = [(0, 0, 0, 1), (0, 2, 1, 2), (2, 2, 2, 1)][step]\n",
		"    board = [list(row) for row in zip(*board)][::-1]\n", "    board[r][c], board[y][x] = board[y][x], board[r][c]\n",
		"print(", "print(1 + ",
	})
	saysNothing(t, openFolder(t, "turns", turns, squares), stays, "2\n11 12 13\n14 15 16\n17 18 19\n")
}

func TestAFieldThatIsReducedWithoutHarm(t *testing.T) {
	const laps = `class Boat:
    def __init__(self, r, c, speed, name):
        self.r, self.c, self.speed, self.name = r, c, speed, name
count, seconds = map(int, input().split())
boats = [Boat(*map(int, input().split()), i + 1) for i in range(count)]
for second in range(seconds):
    for boat in boats:
        boat.c = (boat.c + boat.speed) % 5
print(sum(boat.c * boat.name for boat in boats))
`
	reduces := fixture.Edit(laps, []string{"        boat.c =", "        boat.speed %= 5\n        boat.c =", "print(sum(", "print(1000 + sum("})
	fast := strings.Replace(fleets, "[3, 3, 9]", "[3, 9]", 1)
	saysNothing(t, openFolder(t, "laps", laps, fast), reduces, "2 2\n0 0 7\n1 0 2\n")
}

func TestMarksDoNotHideABoardThatNeverChanges(t *testing.T) {
	const marks = `n = int(input())
sea = [list(map(int, input().split())) for _ in range(n)]
for r in range(n):
    for c in range(4):
        if sea[r][c] == 0:
            sea[r][c] = 9
        if sea[r][c] < 0:
            sea[r][c] = 0
print(-1)
`
	shores := strings.Replace(ponds, "range(3)))", "range(3)), 0)", 1)
	eats := fixture.Edit(pond, []string{"min(sea[r])", "max(sea[r])"})
	d := debugOn(t, openFolder(t, "shore", eats, shores), marks, "3\n1 2 3 0\n5 4 6 0\n3 3 2 0\n").Difference
	if d == nil || d.Got != "3" || d.Expected != "0" || strings.Contains(d.What.EN, "never changed") {
		t.Errorf("%+v", d)
	}
}

// To turn the whole board changes no answer.
func TestAFirestormThatNeverTurnsTheWholeBoard(t *testing.T) {
	skips := ofTheFamily(t, "firestorm", "    ice = turned\n", "    if side < n:\n        ice = turned\n", "print(largest)", "print(largest + 1)")
	saysNothing(t, games.Find("firestorm"), skips, "2 3\n6 3 10 5\n6 5 2 4\n1 9 7 2\n2 5 4 4\n0 0 2\n")
}
