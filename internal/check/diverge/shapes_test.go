package diverge_test

import (
	"strings"
	"testing"

	"example.com/gridsim/internal/fixture"
	"example.com/gridsim/internal/games"
)

// Each second, every boat sails as many cells to the right as it weighs, round the edge. The answer is the sum of weight times column.
const (
	fleets = `import random, sys
random.seed(sys.argv[1])
boats = random.randint(2, 4)
print(boats, random.randint(2, 4))
heaviest = random.choice([3, 3, 9])
for _ in range(boats): print(random.randrange(3), random.randrange(5), random.randint(1, heaviest))
`
	boatsByCell = `count, seconds = map(int, input().split())
sea = [[[] for _ in range(5)] for _ in range(3)]
for _ in range(count):
    r, c, w = map(int, input().split())
    sea[r][c].append(w)
for _ in range(seconds):
    sea = [[[w for c in range(5) for w in row[c] if (c + w) % 5 == to] for to in range(5)] for row in sea]
print(sum(c * sum(row[c]) for row in sea for c in range(5)))
`
	boatsInAList = `count, seconds = map(int, input().split())
boats = [list(map(int, input().split())) for _ in range(count)]
for second in range(seconds):
    for i in range(count):
        boats[i][1] = (boats[i][1] + min(boats[i][2], 6)) % 5
print(sum(c * w for r, c, w in boats))
`
)

func TestAListOfPiecesIsPairedWithABoardOfLists(t *testing.T) {
	d := debugOn(t, openFolder(t, "boats", boatsByCell, fleets), boatsInAList, "2 1\n0 0 1\n1 0 8\n").Difference
	if d == nil || d.Line != 5 || d.Step != 1 || !strings.Contains(d.What.EN, "(boats[i][0], boats[i][1]) = (1, 1) is") {
		t.Errorf("%+v", d)
	}
}

// Each second, every stone falls by a cell if it can. The answer is the sum of their rows.
const (
	stones = `import random, sys
random.seed(sys.argv[1])
n = random.randint(3, 6)
print(n, random.randint(2, 3))
for _ in range(n): print(*(int(random.random() < .3) for _ in range(3)))
`
	plainStones = `n, seconds = map(int, input().split())
well = [list(map(int, input().split())) for _ in range(n)]
for _ in range(seconds):
    for r in range(n - 1, 0, -1):
        for c in range(3):
            if well[r - 1][c] and not well[r][c]:
                well[r][c], well[r - 1][c] = 1, 0
print(sum(r * sum(well[r]) for r in range(n)))
`
	numberedStones = `n, seconds = map(int, input().split())
ids = [[int(v) * (2 + 3 * r + c) for c, v in enumerate(input().split())] for r in range(n)]
for second in range(seconds):
    for r in range(min(n - 1, 4), 0, -1):
        for c in range(3):
            if ids[r - 1][c] and not ids[r][c]:
                ids[r][c], ids[r - 1][c] = ids[r - 1][c], 0
print(sum(r for r in range(n) for v in ids[r] if v))
`
)

func TestABoardOfOwnNumbersIsPairedByWhichCellsAreFilled(t *testing.T) {
	d := debugOn(t, openFolder(t, "stones", plainStones, stones), numberedStones, "6 2\n0 0 0\n0 0 0\n0 0 0\n0 0 0\n1 0 0\n0 0 0\n").Difference
	if d == nil || d.Variable != "ids[4][0]" || d.Got != "14" || d.Expected != "0" || d.Part != "ids > 0" {
		t.Errorf("%+v", d)
	}
}

func TestABoardThatIsPartOfALargerDrawingIsPaired(t *testing.T) {
	const belowAHeader = `n, seconds = map(int, input().split())
well = [[0] * 3 for _ in range(4)] + [list(map(int, input().split())) for _ in range(n)]
for second in range(seconds):
    for r in range(min(n - 1, 4) + 4, 4, -1):
        for c in range(3):
            if well[r - 1][c] and not well[r][c]:
                well[r][c], well[r - 1][c] = 1, 0
print(sum(r * sum(well[r + 4]) for r in range(n)))
`
	d := debugOn(t, openFolder(t, "stones", plainStones, stones), belowAHeader, "6 2\n0 0 0\n0 0 0\n0 0 0\n0 0 0\n1 0 0\n0 0 0\n").Difference
	if d == nil || d.Variable != "well[8][0]" || d.Got != "1" || d.Expected != "0" {
		t.Errorf("%+v", d)
	}
}

func TestABoardThatIsFilledCellByCellIsPaired(t *testing.T) {
	const (
		guests = `import random, sys
random.seed(sys.argv[1])
print(*random.sample(range(1, 60), 7))
`
		seating = `hall = [[0] * 3 for _ in range(3)]
guests = list(map(int, input().split()))
for guest in guests:
    free = [(r, c) for r in range(3) for c in range(3) if not hall[r][c]]
    r, c = free[guest % len(free)]
    hall[r][c] = guest
print(*(sum(row) for row in hall))
`
	)
	forgetsASeat := fixture.Edit(seating, []string{"guest % len(free)", "guest % (len(free) - (len(free) < 6))"})
	const input = "9 8 7 6 4 1 2\n"
	problem := openFolder(t, "hall", seating, guests)
	if d := debugOn(t, problem, forgetsASeat, input).Difference; d == nil || d.Variable != "hall[1][1]" || d.Got != "4" || d.Step != 5 || d.Line != 6 {
		t.Errorf("%+v", d)
	}
	neverRight := fixture.Edit(seating, []string{"guest % len(free)", "(guest + 1) % len(free)"})
	if d := debugOn(t, problem, neverRight, input).Difference; d == nil || d.Variable != "hall[0][1]" || d.Got != "9" || d.Step != 1 || d.Line != 6 {
		t.Errorf("with no right state: %+v", d)
	}
	fromOne := fixture.Edit(seating, []string{"[[0] * 3 for _ in range(3)]", "[[0] * 4 for _ in range(4)]", "for r in range(3) for c in range(3)", "for c in range(1, 4) for r in range(1, 4)"})
	if d := debugOn(t, problem, fromOne, input).Difference; d != nil {
		t.Errorf("counted from 1, with columns first: %+v", d)
	}
}

const rooms = `import random, sys
random.seed(sys.argv[1])
n, m = random.randint(4, 5), random.randint(4, 6)
print(n, m)
print(1, 1, random.randrange(4))
for r in range(n): print(*(int(r in (0, n - 1) or c in (0, m - 1) or r + c > 2 and random.random() < .3) for c in range(m)))
`

func TestAFolderBorrowsTheFactsOfItsNamesakeOnlyIfTheyAgree(t *testing.T) {
	wrong := fixture.Edit(vacuum, []string{"c - dc[d]] == 1", "c - dc[d]] != 0"})
	if d := debugOn(t, openFolder(t, "14503", vacuum, rooms), wrong, corner).Difference; d == nil || !strings.Contains(d.When.EN, "Move 2:") || d.Line != 14 {
		t.Errorf("%+v", d)
	}
	const otherAnswer = "print(count + 1)"
	other := openFolder(t, "14503", fixture.Edit(vacuum, []string{"print(count)", otherAnswer}), rooms)
	if d := debugOn(t, other, fixture.Edit(wrong, []string{"print(count)", otherAnswer}), corner).Difference; d == nil || !strings.Contains(d.When.EN, "the reference's") {
		t.Errorf("%+v", d)
	}
}

// A boat that reaches the last column sinks. The reference flags it, and the learner keeps each boat in its cell.
func TestAListWithAFlagForGonePiecesIsPairedWithABoard(t *testing.T) {
	const (
		lanes = `import random, sys
random.seed(sys.argv[1])
print(4, random.randint(2, 4))
for r in range(4): print(r, random.randrange(4), random.randint(2, 9))
`
		flags = `count, seconds = map(int, input().split())
boats = [list(map(int, input().split())) + [0] for _ in range(count)]
for _ in range(seconds):
    for boat in boats:
        if not boat[3]:
            boat[1] = (boat[1] + boat[2]) % 5
            boat[3] = int(boat[1] == 4)
print(sum(c * w for r, c, w, sunk in boats if not sunk))
`
		cells = `count, seconds = map(int, input().split())
sea = [[0] * 7 for _ in range(count)]
for _ in range(count):
    r, c, w = map(int, input().split())
    sea[r][c] = w
for second in range(seconds):
    for r in range(count):
        w = max(sea[r])
        c = sea[r].index(w)
        sea[r][c] = 0
        c = (c + min(w, 8)) % 5
        if c < 4:
            sea[r][c] = w
print(sum(c * row[c] for row in sea for c in range(5)))
`
	)
	d := debugOn(t, openFolder(t, "wrecks", flags, lanes), cells, "4 1\n0 2 2\n1 2 9\n2 0 3\n3 0 5\n").Difference
	if d == nil || d.Step != 1 || d.Variable != "sea[1][0]" || d.Line != 13 {
		t.Errorf("%+v", d)
	}
}

func TestASnakeThatNumbersItsCellsIsPairedByWhichAreFilled(t *testing.T) {
	wrong := ofTheFamily(t, "snake",
		"board[0][0] = 2", "laid = [[0] * n for _ in range(n)]\nlaid[0][0] = 1", "board[r][c] == 2", "laid[r][c] > 0",
		"tr, tc = body.popleft()\n        board[tr][tc] = 0", "tr, tc = min((v, y, x) for y in range(n) for x, v in enumerate(laid[y]) if v)[1:]\n        laid[tr][tc] = 0\n        strays += (time, d) == (5, 1)\n        laid[0][0] += 999 * ((time, d) == (5, 1))",
		"board[r][c] = 2\n    body.append((r, c))", "board[r][c], laid[r][c] = 0, time + 1", "print(time)", "print(time + strays)", "r = c = d =", "strays = r = c = d =")
	d := debugOn(t, games.Find("snake"), wrong, "6\n0\n5\n4 D\n5 D\n6 D\n7 D\n8 D\n").Difference
	if d == nil || !strings.HasPrefix(d.Variable, "laid[") {
		t.Errorf("%+v", d)
	}
}
