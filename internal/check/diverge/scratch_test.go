package diverge_test

import (
	"strings"
	"testing"

	"example.com/gridsim/internal/fixture"
	"example.com/gridsim/internal/games"
	"example.com/gridsim/internal/report"
)

// Each day the largest patch of one crop is harvested. Of equal ones it is the last.
const (
	plots = `import random, sys
random.seed(sys.argv[1])
n = random.randint(2, 4)
print(n, random.randint(1, 3))
for _ in range(n):
    print(*(random.randint(1, 3) for _ in range(n)))
`
	harvest = `n, days = map(int, input().split())
field = [list(map(int, input().split())) for _ in range(n)]
def patch(r, c):
    cells = [(r, c)]
    for y, x in cells:
        for a, b in ((y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)):
            if 0 <= a < n and 0 <= b < n and field[a][b] == field[r][c] and (a, b) not in cells:
                cells.append((a, b))
    return cells
for _ in range(days):
    best = []
    for r in range(n):
        for c in range(n):
            if field[r][c] > 0 and len(patch(r, c)) >= len(best):
                best = patch(r, c)
    for r, c in best:
        field[r][c] = -2
print(sum(map(sum, field)))
`
	harvestByCopies = `n, days = map(int, input().split())
field = [list(map(int, input().split())) for _ in range(n)]
def patch(left, r, c, crop):
    left[r][c] = -2
    cells = [(r, c)]
    for a, b in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
        if 0 <= a < n and 0 <= b < n and left[a][b] == crop:
            cells += patch(left, a, b, crop)
    return cells
for _ in range(days):
    best = []
    for r in range(n):
        for c in range(n):
            if field[r][c] > 0:
                cells = patch([row[:] for row in field], r, c, field[r][c])
                if len(cells) >= len(best):
                    best = cells
    for r, c in best:
        field[r][c] = -2
print(sum(map(sum, field)))
`
)

func TestMarksOnACopyThatIsThrownAwayAreNoState(t *testing.T) {
	problem := openFolder(t, "harvest", harvest, plots)
	for name, changes := range map[string][]string{
		"it never harvests":  {"    for r, c in best:\n        field[r][c] = -2\n", ""},
		"it takes the first": {">= len(best)", "> len(best)"},
		"it plays one day":   {"range(days)", "range(1)"},
	} {
		for _, input := range []string{"2 2\n2 2\n1 1\n", "3 2\n1 1 2\n3 2 1\n2 3 3\n"} {
			d := debugOn(t, problem, fixture.Edit(harvestByCopies, changes), input).Difference
			if d != nil && !strings.HasPrefix(d.Variable, "field[") {
				t.Errorf("%s: %s", name, d.Message().EN)
			}
		}
	}
}

// It marks the room only as it leaves a cell, and stops too soon.
func TestACellWithAFlagOnABoardOfVisitsLacksNoMark(t *testing.T) {
	fixture.Need(t, "python3")
	const marksLate = `n, m = map(int, input().split())
r, c, d = map(int, input().split())
room = [list(map(int, input().split())) for _ in range(n)]
done = [[0] * m for _ in range(n)]
dr, dc = [-1, 0, 1, 0], [0, 1, 0, -1]
count = 1
for _ in range(3):
    done[r][c] = 1
    d = (d + 3) % 4
    y, x = r + dr[d], c + dc[d]
    if room[y][x] == 0 and not done[y][x]:
        room[r][c] = 7
        r, c = y, x
        count += 1
print(count)
`
	r := debugOn(t, games.Find("robot"), marksLate, "3 4\n1 1 1\n1 1 1 1\n1 0 0 1\n1 1 1 1\n")
	if d := r.Difference; r.Verdict != report.WrongAnswer || d != nil && d.Variable == "room[1][1]" {
		t.Errorf("%s %+v", r.Verdict, d)
	}
}
