package diverge_test

import (
	"testing"

	"example.com/gridsim/internal/fixture"
)

// Each year a field loses a third, half of which comes back as compost, and then gains what the input says.
const composting = `n, m, years = map(int, input().split())
gain = [list(map(int, input().split())) for _ in range(n)]
soil = [list(map(int, input().split())) for _ in range(n)]
for year in range(years):
    for r in range(n):
        for c in range(m):
            lost = soil[r][c] // 3
            soil[r][c] += lost // 2 - lost
            soil[r][c] += gain[r][c]
print(sum(map(sum, soil)))
`

const twoBoards = generator + "for _ in range(n): print(*(random.randint(6, 30) for _ in range(m)))\n"

func TestABoardThatIsOnlyGivenMustNotBeChanged(t *testing.T) {
	const compost, fields = "soil[r][c] += lost // 2 - lost", "2 4 3\n5 17 21 6\n1 8 5 6\n21 21 6 24\n30 21 13 16\n"
	problem := openFolder(t, "compost", composting, twoBoards)
	spoils := fixture.Edit(composting, []string{compost, "soil[r][c] -= lost\n            gain[r][c] += lost // 2"})
	if d := debugOn(t, problem, spoils, fields).Difference; d == nil || d.Variable != "gain[0][0]" || d.Got != "8" || d.Expected != "5" || d.Line != 9 || d.Step != 1 {
		t.Errorf("%+v", d)
	}

	restores := fixture.Edit(spoils, []string{"soil[r][c] += gain[r][c]", "soil[r][c] += gain[r][c] + year\n            gain[r][c] -= lost // 2"})
	if d := debugOn(t, problem, restores, fields).Difference; d == nil || d.Variable != "soil[0][0]" || d.Line != 10 {
		t.Errorf("it is only borrowed: %+v", d)
	}
}

func TestAWriteToAGivenBoardIsNotTracedToTheListOfItsCells(t *testing.T) {
	const listed = `n, m, years = map(int, input().split())
gain = [list(map(int, input().split())) for _ in range(n)]
soil = [list(map(int, input().split())) for _ in range(n)]
for year in range(years):
    losses = []
    for r in range(n):
        for c in range(m):
            losses.append([r, c, soil[r][c] // 3])
            soil[r][c] -= soil[r][c] // 3
    for r, c, lost in losses:
        gain[r][c] += lost // 2
    for r in range(n):
        for c in range(m):
            soil[r][c] += gain[r][c]
print(sum(map(sum, soil)))
`
	d := debugOn(t, openFolder(t, "compost", composting, twoBoards), listed, "2 4 3\n5 17 21 6\n1 8 5 6\n21 21 6 24\n30 21 13 16\n").Difference
	if d == nil || d.Variable != "gain[0][0]" || d.Line != 11 {
		t.Errorf("%+v", d)
	}
}
