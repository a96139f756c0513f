package diverge_test

import (
	"testing"

	"example.com/gridsim/internal/fixture"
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
