package diverge_test

import (
	"strings"
	"testing"

	"example.com/gridsim/internal/fixture"
)

const farmByAmounts = `def loss(crop):
    if crop > 20:
        return crop - crop // 2
    return 0
n, m, years = map(int, input().split())
field = [list(map(int, input().split())) for _ in range(n)]
for year in range(years):
    for r in range(n):
        for c in range(m):
            field[r][c] = field[r][c] + r + c + 1 - loss(field[r][c])
print(sum(map(sum, field)))
`

func TestABranchThatOnlyWrongStepsTakeIsThePlace(t *testing.T) {
	problem := openFolder(t, "farm", farm, fields)
	const input = "1 2 2\n3 25\n"

	rare := fixture.Edit(farmByAmounts, []string{"    if crop > 20:", "    if crop > 24:\n        return 9\n    if crop > 20:"})
	d := debugOn(t, problem, rare, input).Difference
	if d == nil || d.Line != 3 || !strings.Contains(d.What.EN, "Line 12 wrote that. The branch at line 3 is taken") {
		t.Errorf("%+v", d)
	}

	oftenRight := fixture.Edit(farmByAmounts, []string{"crop - crop // 2", "crop // 2"})
	if d := debugOn(t, problem, oftenRight, input).Difference; d == nil || strings.Contains(d.What.EN, "branch") {
		t.Errorf("the branch is right for every even crop: %+v", d)
	}
}

func TestWhatFollowsALoopIsNoBranchOfIt(t *testing.T) {
	const givesUp = `def grow():
    for year in range(min(years, 3)):
        for r in range(n):
            for c in range(m):
                if field[r][c] > 20:
                    field[r][c] //= 2
                field[r][c] += r + c + 1
        if year + 1 == years:
            return sum(map(sum, field))
    return -1
n, m, years = map(int, input().split())
field = [list(map(int, input().split())) for _ in range(n)]
print(grow())
`
	if d := debugOn(t, openFolder(t, "farm", farm, fields), givesUp, "1 2 4\n3 25\n").Difference; d == nil || d.Line != 2 {
		t.Errorf("%+v", d)
	}
}

func TestABranchThatOnlyActsOnTheResultIsNotThePlace(t *testing.T) {
	const stops = `def grow():
    if max(map(max, field)) < 27:
        field[:] = [[(crop // 2 if crop > 20 else crop) + r + c + 1 for c, crop in enumerate(row)] for r, row in enumerate(field)]
        return True
n, m, years = map(int, input().split())
field = [list(map(int, input().split())) for _ in range(n)]
for year in range(years):
    if not grow():
        break
print(sum(map(sum, field)))
`
	if d := debugOn(t, openFolder(t, "farm", farm, fields), stops, "1 2 2\n3 28\n").Difference; d == nil || d.Line != 2 {
		t.Errorf("%+v", d)
	}
}
