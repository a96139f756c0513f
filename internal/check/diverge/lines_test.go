package diverge_test

import (
	"strings"
	"testing"

	"example.com/gridsim/internal/fixture"
	"example.com/gridsim/internal/games"
)

const rain = `n, m = map(int, input().split())
water = [list(map(int, input().split())) for _ in range(n)]
dr, dc = [0, -1, -1, -1, 0, 1, 1, 1], [-1, -1, 0, 1, 1, 1, 0, -1]
def pour(wet):
    for r, c in wet:
        water[r][c] += 1
def copy(wet):
    for r, c in wet:
        water[r][c] += sum(0 <= r + a < n and 0 <= c + b < n and water[r + a][c + b] > 0 for a in (-1, 1) for b in (-1, 1))
def rise(wet):
    clouds = [(r, c) for r in range(n) for c in range(n) if water[r][c] >= 2 and (r, c) not in wet]
    for r, c in clouds:
        water[r][c] -= 2
    return clouds
clouds = [(n - 1, 0), (n - 1, 1), (n - 2, 0), (n - 2, 1)]
orders = [list(map(int, input().split())) for _ in range(m)]
for d, s in orders:
    wet = [((r + dr[d - 1] * s) % n, (c + dc[d - 1] * s) % n) for r, c in clouds]
    pour(wet)
    if wet:
        copy(wet)
    clouds = rise(wet)
print(sum(map(sum, water)))
`

func TestTheLineOfADifference(t *testing.T) {
	fixture.Need(t, "python3")
	const input = "3 2\n5 6 7\n8 9 10\n11 12 13\n1 3\n5 1\n"
	for _, c := range []struct {
		name    string
		changes []string
		line    int
		says    string
	}{
		{"a test keeps it from a call", []string{"if wet:", "if wet and (d, s) != (1, 3):"}, 20, "Line 9 would change water, but line 20 keeps"},
		{"a rule is missing", []string{"    for r, c in clouds:\n        water[r][c] -= 2\n", ""}, 15, "goes on without that step"},
		{"a step too many", []string{"clouds = rise(wet)", "clouds = rise(wet); copy(clouds)"}, 9, "Line 9 wrote that"},
	} {
		t.Run(c.name, func(t *testing.T) {
			d := debugOn(t, games.Find("21610"), fixture.Edit(rain, c.changes), input).Difference
			if d == nil || d.Line != c.line || !strings.Contains(d.What.EN, c.says) {
				t.Errorf("%+v", d)
			}
		})
	}
}
