package diverge_test

import (
	"strings"
	"testing"

	"example.com/gridsim/internal/fixture"
	"example.com/gridsim/internal/games"
	"example.com/gridsim/internal/report"
)

// The robot vacuum, with 7 for a cleaned cell where the rules have 2.
const vacuum = `n, m = map(int, input().split())
r, c, d = map(int, input().split())
room = [list(map(int, input().split())) for _ in range(n)]
dr, dc = [-1, 0, 1, 0], [0, 1, 0, -1]
count = 0
while True:
    if room[r][c] == 0:
        room[r][c] = 7
        count += 1
    if any(room[r + dr[k]][c + dc[k]] == 0 for k in range(4)):
        d = (d + 3) % 4
        if room[r + dr[d]][c + dc[d]] == 0:
            r, c = r + dr[d], c + dc[d]
    elif room[r - dr[d]][c - dc[d]] == 1:
        break
    else:
        r, c = r - dr[d], c - dc[d]
print(count)
`

func debugVacuum(t *testing.T, changes ...string) *report.Report {
	t.Helper()
	fixture.Need(t, "python3")
	return debugOn(t, games.Find("robot"), fixture.Edit(vacuum, changes), corner)
}

// The robot goes west, backs east twice, and goes north.
const corner = "4 5\n2 2 0\n1 1 1 1 1\n1 1 1 0 1\n1 0 0 0 1\n1 1 1 1 1\n"

func TestWhyAValueNeverComes(t *testing.T) {
	const backs = "r, c = r - dr[d], c - dc[d]"
	for _, c := range []struct{ name, instead, says string }{
		{"crash", "r, c = r - dr[d], c - dc[d + 4]", "crashes before that"},
		{"hang", "continue", "goes round the loop at line 6"},
	} {
		t.Run(c.name, func(t *testing.T) {
			if d := debugVacuum(t, backs, c.instead).Difference; d == nil || !strings.Contains(d.What.EN, c.says) {
				t.Errorf("%+v", d)
			}
		})
	}
}

func TestABoardInCodesOfItsOwn(t *testing.T) {
	d := debugVacuum(t, "c - dc[d]] == 1", "c - dc[d]] != 0").Difference
	if d == nil || d.Variable != "room[2][3]" || d.Got != "0" || d.Expected != "7" {
		t.Errorf("%+v", d)
	}
}

func TestAPlainNumberThatGoesWrongBeforeTheBoard(t *testing.T) {
	d := debugVacuum(t, "r, c = r - dr[d], c - dc[d]", "r, c = r - dr[d], c - dc[d] * (2 if m == 5 and n == 4 else 1)", "count += 1", "count += 1 + (c == 3 and n == 4)").Difference
	if d == nil || d.Variable != "c" || d.Got != "3" || d.Expected != "2" || d.Line != 17 {
		t.Errorf("%+v", d)
	}
}

func TestATableThatLacksADirectionIsNamed(t *testing.T) {
	const table = "dr, dc = [-1, 0, 1, 0], [0, 1, 0, -1]"
	const ending = "lacks (0, -1). The step's (row,column) counts from 1, and your room from 0."
	for name, changes := range map[string][]string{
		"two lists": {table, "dr, dc = [-1, 0, 1, 0], [0, 1, 0, 1]"},
		"pairs":     {table, "ways = [(-1, 0), (0, 1), (1, 0), (0, 1)]", "    if any(", "    dr, dc = zip(*ways)\n    if any("},
	} {
		t.Run(name, func(t *testing.T) {
			if d := debugVacuum(t, changes...).Difference; d == nil || !strings.Contains(d.What.EN, "directions at line 4 ") || !strings.HasSuffix(d.What.EN, ending) {
				t.Errorf("%+v", d)
			}
		})
	}
}

func TestALoopThatNeverBeginsKeepsTheProgramFromItsWork(t *testing.T) {
	const room = "6 6 1\n0 0 70 0 0 0\n0 0 93 0 0 0\n-1 0 42 0 0 0\n-1 0 0 0 97 0\n16 0 0 0 0 22\n0 0 0 0 0 0\n"
	d := debugOn(t, games.Find("dust"), ofTheFamily(t, "dust", "range(seconds)", "range(1, seconds)"), room).Difference
	if d == nil || d.Line != 29 || !strings.Contains(d.What.EN, "line 29 keeps the program") {
		t.Errorf("%+v", d)
	}
}

func TestABoardThatIsPassedOnIsBlamedWhereItIsChanged(t *testing.T) {
	const passedOn = `def clean(r, c, d, room):
    while True:
        room[r][c] = 2
        for turn in range(4):
            d = (d + 3) % 4
            if c + dc[d] < n and room[r + dr[d]][c + dc[d]] == 0:
                r, c = r + dr[d], c + dc[d]
                break
        else:
            if room[r - dr[d]][c - dc[d]] == 1:
                return
            r, c = r - dr[d], c - dc[d]
n, m = map(int, input().split())
r, c, d = map(int, input().split())
room = [list(map(int, input().split())) for _ in range(n)]
dr, dc = [-1, 0, 1, 0], [0, 1, 0, -1]
clean(r, c, d, room)
print(sum(row.count(2) for row in room))
`
	fixture.Need(t, "python3")
	d := debugOn(t, games.Find("robot"), passedOn, "3 5\n1 2 0\n1 1 1 1 1\n1 1 0 0 1\n1 1 1 1 1\n").Difference
	if d == nil || d.Line > 12 {
		t.Errorf("%+v", d)
	}
}

func TestABoardMayHaveOneCodeForTwoThings(t *testing.T) {
	d := debugVacuum(t, "room[r][c] = 7", "room[r][c] = 1").Difference
	if d == nil || d.Variable != "room[2][3]" || d.Got != "0" {
		t.Errorf("%+v", d)
	}
}

func TestAPathIsNotTakenForTheCellsThatWereVisited(t *testing.T) {
	d := debugVacuum(t, "count = 0", "count, path, done = 0, [], [[0] * m for _ in range(n)]", "count += 1", "count += 1\n        path.append([r, c])\n        done[r][c] = 1",
		"r, c = r - dr[d], c - dc[d]", "path.pop()\n        break").Difference
	if d == nil || strings.Contains(d.Variable, "path") {
		t.Errorf("%+v", d)
	}
}

func TestAStepSaysWhenItCountsOtherwiseThanTheProgram(t *testing.T) {
	const remark = "counts from 1, and your room from 0"
	stopsEarly := []string{"room[r][c] = 7", "room[r][c] = 2", "c - dc[d]] == 1", "c - dc[d]] != 0"}
	fromOne := []string{"dr, dc =", "r, c = r + 1, c + 1\ndr, dc =", "room = [list(map(int, input().split())) for", "room = [[0] * (m + 1)] + [[0, *map(int, input().split())] for"}
	if d := debugVacuum(t, stopsEarly...).Difference; d == nil || !strings.Contains(d.What.EN, remark) {
		t.Errorf("from 0: %+v", d)
	}
	if d := debugVacuum(t, append(stopsEarly, fromOne...)...).Difference; d == nil || strings.Contains(d.What.EN, remark) {
		t.Errorf("from 1: %+v", d)
	}
}
