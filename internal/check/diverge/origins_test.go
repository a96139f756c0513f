package diverge_test

import (
	"strings"
	"testing"

	"example.com/gridsim/internal/fixture"
)

const farmWithAHelper = `def put(r, c, crop):
    field[r][c] = crop
n, m, years = map(int, input().split())
field = [list(map(int, input().split())) for _ in range(n)]
for year in range(years):
    for r in range(n):
        for c in range(m):
            if field[r][c] > 20:
                half = field[r][c] // 2
                left = half
                put(r, c, left)
    for r in range(n):
        for c in range(m):
            field[r][c] += 9 * (year == c + r + 1)
print(sum(map(sum, field)))
`

func TestALineThatOnlyStoresANumberPointsAtWhatComputesIt(t *testing.T) {
	problem := openFolder(t, "farm", fixture.Edit(farm, []string{feeding, "field[r][c] += 9 * (year == c + r + 1)"}), fields)
	for _, c := range []struct {
		name    string
		changes []string
		line    int
		says    string
	}{
		{"a wrong value", []string{"// 2", "// (2 + (n == 1))"}, 9, "Line 2 wrote that. The value that it stores comes from line 9."},
		{"the old value", []string{"// 2", "// (2 - (n == 1))"}, 9, "leaves this as it was. The value that it stores comes from line 9."},
		{"a right value in a wrong cell", []string{"field[r][c] = crop", "field[r][c + (n == 1)] = crop"}, 2, "Line 2 wrote that."},
		{"a value that is changed on its way", []string{"left = half", "left = half; left -= n == 1"}, 2, "Line 2 wrote that."},
	} {
		t.Run(c.name, func(t *testing.T) {
			d := debugOn(t, problem, fixture.Edit(farmWithAHelper, c.changes), "1 3 1\n1 26 3\n").Difference
			if d == nil || d.Line != c.line || !strings.HasSuffix(d.What.EN, c.says) {
				t.Errorf("%+v", d)
			}
		})
	}
}

func TestAFieldOfACellIsFollowedToTheBoardThatItIsCopiedFrom(t *testing.T) {
	const orchard = `n, m, years = map(int, input().split())
field = [[[int(crop), 1] for crop in input().split()] for _ in range(n)]
for year in range(years):
    after = [[0] * m for _ in range(n)]
    for r in range(n):
        for c in range(m):
            crop, age = field[r][c]
            after[r][c] = [(crop // 2 if crop > 20 else crop) + r + c + 1 + (crop == 25), age + 1]
    field = after
print(sum(cell[0] for row in field for cell in row))
`
	if d := debugOn(t, openFolder(t, "farm", farm, fields), orchard, "1 3 1\n3 25 8\n").Difference; d == nil || d.Line != 8 {
		t.Errorf("%+v", d)
	}
}
