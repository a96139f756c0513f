package diverge_test

import (
	"testing"

	"example.com/gridsim/internal/fixture"
)

const farmByAFunction = `def copied(board):
    rows = []
    for row in board:
        rows.append(row[:])
    return rows
def grown(board, year):
    after = [[0] * m for _ in range(n)]
    for r in range(n):
        for c in range(m):
            after[r][c] = board[r][c] // 2 if board[r][c] > 20 else board[r][c]
            after[r][c] += 9 * (year == c + r + 1)
    return after
n, m, years = map(int, input().split())
field = [list(map(int, input().split())) for _ in range(n)]
for year in range(years):
    field = grown(field, year)
print(sum(map(sum, field)))
`

func TestALineThatOnlyCallsPointsIntoTheFunction(t *testing.T) {
	problem := openFolder(t, "farm", fixture.Edit(farm, []string{feeding, "field[r][c] += 9 * (year == c + r + 1)"}), fields)
	const slip, input = "> 20 + 9 * (n == 1) else", "1 3 1\n1 26 30\n"
	if d := debugOn(t, problem, fixture.Edit(farmByAFunction, []string{"> 20 else", slip}), input).Difference; d == nil || d.Line != 10 {
		t.Errorf("%+v", d)
	}
	copies := fixture.Edit(farmByAFunction, []string{"> 20 else", slip, "field = grown(field, year)", "later = grown(field, year)\n    field = copied(later)"})
	if d := debugOn(t, problem, copies, input).Difference; d == nil || d.Line < 6 {
		t.Errorf("a function that only copies is not the place: %+v", d)
	}
}

func TestNumbersMayBeKeptAsText(t *testing.T) {
	asText := fixture.Edit(learner, []string{"= int(v)", "= v", "heat[c][r] // 3", "min(int(heat[c][r]) // 3, 9)",
		"heat[c + 1][r] += given", "heat[c + 1][r] = str(int(heat[c + 1][r]) + given)", "heat[c][r] -= given", "heat[c][r] = str(int(heat[c][r]) - given)",
		"max(map(max, heat))", "max(int(v) for column in heat for v in column)"})
	d := debugOn(t, openFolder(t, "heat", reference, generator), asText, "2 3 1\n9 0 0\n0 30 3\n").Difference
	if d == nil || d.Got != "12" || d.Expected != "13" {
		t.Errorf("%+v", d)
	}
}
