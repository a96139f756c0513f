package diverge_test

import (
	"strings"
	"testing"

	"example.com/gridsim/internal/fixture"
	"example.com/gridsim/internal/games"
)

// Each year the upper row grows, and the lower but for its last cell.
const (
	terraces = `n, m, years = map(int, input().split())
field = [list(map(int, input().split())) for _ in range(n)]
for year in range(years):
    field = [[field[r][c] + 2 * (c < m - r) for c in range(m)] for r in range(n)]
print(sum(map(sum, field)))
`
	// Its last line writes the most often.
	terracesByRows = `n, m, years = map(int, input().split())
field = [list(map(int, input().split())) for _ in range(n)]
for year in range(years):
    r = 0
    for c in range(m):
        field[r][c] = field[r][c] + 2
    for c in range(2 * (m - 1)):
        field[1][c // 2] += 1
print(sum(map(sum, field)))
`
)

func TestACellThatIsLeftAloneIsToldAtTheLineThatComesNearest(t *testing.T) {
	problem := openFolder(t, "terraces", terraces, fields)
	for _, c := range []struct {
		name, cell string
		changes    []string
	}{
		{"it stops a cell short", "field[0][3]", []string{"range(m):", "range(m - (m == 4)):"}},
		{"it stores the old value", "field[0][1]", []string{"] + 2", "] + 2 * ((m, c) != (4, 1))"}},
	} {
		t.Run(c.name, func(t *testing.T) {
			d := debugOn(t, problem, fixture.Edit(terracesByRows, c.changes), "2 4 1\n1 2 3 4\n5 6 7 8\n").Difference
			if d == nil || d.Variable != c.cell || d.Line != 6 {
				t.Errorf("%+v", d)
			}
		})
	}
}

func TestACellThatARuleLeavesAloneIsNotToldInTheFunctionOfAnother(t *testing.T) {
	fixture.Need(t, "python3")
	const discs = `n, m, turns = map(int, input().split())
discs = [list(map(int, input().split())) for _ in range(n)]
def turn(r, back):
    old = discs[r][:]
    for c in range(m):
        number = old[(c + back) % m]
        discs[r][c] = number
def erase():
    pairs = [((r, c), (r, (c + 1) % m)) for r in range(n) for c in range(m)] + [((r, c), (r + 1, c)) for r in range(n - 1) for c in range(1, m)]
    equal = [pair for pair in pairs if 0 < discs[pair[0][0]][pair[0][1]] == discs[pair[1][0]][pair[1][1]]]
    for pair in equal:
        for r, c in pair:
            discs[r][c] = 0
    return equal
def even_out():
    left = [number for disc in discs for number in disc if number]
    for r in range(n):
        discs[r] = [number and number + (number * len(left) < sum(left)) - (number * len(left) > sum(left)) for number in discs[r]]
for _ in range(turns):
    x, way, k = map(int, input().split())
    for r in range(x - 1, n, x):
        turn(r, k if way else -k)
    if not erase():
        even_out()
print(sum(map(sum, discs)))
`
	d := debugOn(t, games.Find("discs"), discs, "3 4 1\n1 2 2 3\n4 5 4 5\n4 8 9 10\n2 0 2\n").Difference
	if d == nil || d.Variable != "discs[1][0]" || d.Line != 13 {
		t.Errorf("%+v", d)
	}
}

// Each day the first cell changes by itself, and then every cell gains 1.
const (
	halving = `n, m, days = map(int, input().split())
field = [list(map(int, input().split())) for _ in range(n)]
def halve():
    field[0][0] = field[0][0] // 2 + 40
def grow():
    for r in range(n):
        for c in range(m):
            field[r][c] += 1
for day in range(days):
    if n > 0:
        halve()
        grow()
print(sum(map(sum, field)))
`
	tinyField = "1 4 1\n8 2 3 4\n"
)

func TestABoardThatIsStillAsItWasReadIsToldAtItsFirstRule(t *testing.T) {
	d := debugOn(t, openFolder(t, "halving", halving, fields), fixture.Edit(halving, []string{"n > 0", "n > 1"}), tinyField).Difference
	if d == nil || !strings.Contains(d.What.EN, "Line 4 would change field, but line 10 keeps") {
		t.Errorf("%+v", d)
	}
}

func TestAnEndlessLoopIsToldAtTheWriterThatItNeverReaches(t *testing.T) {
	stuck := fixture.Edit(halving, []string{
		"def halve():\n", "def mark():\n    field[0][1] += 0\ndef halve():\n", "for day in range(days):\n", "while days:\n    mark()\n", "n > 0", "n < 0",
	})
	d := debugOn(t, openFolder(t, "halving", halving, fields), stuck, tinyField).Difference
	if d == nil || !strings.Contains(d.What.EN, "Line 6 would change field, but line 13 keeps") {
		t.Errorf("%+v", d)
	}
}
