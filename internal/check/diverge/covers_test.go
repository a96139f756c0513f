package diverge_test

import (
	"testing"

	"example.com/gridsim/internal/fixture"
	"example.com/gridsim/internal/games"
)

const watching = `n, m = map(int, input().split())
office = [list(map(int, input().split())) for _ in range(n)]
steps = [(-1, 0), (0, 1), (1, 0), (0, -1)]
turns = {1: [0], 2: [0, 2], 3: [0, 1], 4: [0, 1, 2], 5: [0, 1, 2, 3]}
cameras = [(r, c) for r in range(n) for c in range(m) if office[r][c] in turns]
def look(room, r, c, d):
    while 0 <= r < n and 0 <= c < m and room[r][c] != 6:
        if room[r][c] == 0:
            room[r][c] = -1
        r, c = r + steps[d][0], c + steps[d][1]
def fewest(before, k):
    if k == len(cameras):
        return sum(row.count(0) for row in before)
    best = n * m
    for first in range(4):
        tried = [row[:] for row in before]
        for turn in turns[office[cameras[k][0]][cameras[k][1]]]:
            look(tried, *cameras[k], (first + turn) % 4)
        best = min(best, fewest(tried, k + 1))
    return best
print(fewest(office, 0))
`

func TestMarksThatNoArrangementMakes(t *testing.T) {
	fixture.Need(t, "python3")
	for _, c := range []struct {
		name, input, cell string
		changes           []string
	}{
		{"a table out of order", "2 2\n0 0\n0 2\n", "room[1][0]", []string{"(0, 1), (1, 0), (0, -1)]", "(1, 0), (0, -1), (0, 1)]"}},
		{"through a wall", "1 4\n1 0 6 0\n", "room[0][3]", []string{" and room[r][c] != 6", ""}},
	} {
		t.Run(c.name, func(t *testing.T) {
			d := debugOn(t, games.Find("cameras"), fixture.Edit(watching, c.changes), c.input).Difference
			if d == nil || d.Variable != c.cell || d.Got != "-1" || d.Line != 9 || d.Right.At(d.Row, d.Column) != "0" {
				t.Errorf("%+v", d)
			}
		})
	}
}

func TestMarksThatDoNotGiveTheAnswerAreNotJudged(t *testing.T) {
	fixture.Need(t, "python3")
	scribbles := fixture.Edit(watching, []string{"print(fewest(office, 0))", "spare = [[1] * m for _ in range(n)]\nprint(fewest(office, 0) + 1)"})
	if d := debugOn(t, games.Find("cameras"), scribbles, "2 2\n0 0\n0 2\n").Difference; d != nil {
		t.Errorf("%+v", d)
	}
}
