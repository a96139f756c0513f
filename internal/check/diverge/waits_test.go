package diverge_test

import (
	"strings"
	"testing"

	"example.com/gridsim/internal/check"
	"example.com/gridsim/internal/fixture"
	"example.com/gridsim/internal/games"
)

// The smells fade after the new ones are left, so those are a second short.
const fadesLast = `n, m, k = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(n)]
heads = [0] + list(map(int, input().split()))
likes = [0] + [[0] + [list(map(int, input().split())) for _ in range(4)] for _ in range(m)]
steps = [0, (-1, 0), (1, 0), (0, -1), (0, 1)]
at = {grid[r][c]: (r, c) for r in range(n) for c in range(n) if grid[r][c]}
left = [[k if shark else 0 for shark in row] for row in grid]
def move(shark):
    for wanted in (0, shark):
        for d in likes[shark][heads[shark]]:
            r, c = at[shark][0] + steps[d][0], at[shark][1] + steps[d][1]
            if 0 <= r < n and 0 <= c < n and grid[r][c] == wanted:
                heads[shark] = d
                return r, c
def mark():
    for shark, (r, c) in at.items():
        grid[r][c], left[r][c] = shark, k
def fade():
    for r in range(n):
        for c in range(n):
            if left[r][c] > 0:
                left[r][c] -= 1
                grid[r][c] *= left[r][c] > 0
second = 0
while len(at) > 1 and second < 1000:
    second += 1
    first = {move(shark): shark for shark in sorted(at, reverse=True)}
    at = {shark: cell for cell, shark in first.items()}
    mark()
    fade()
print(second if len(at) == 1 else -1)
`

func TestACellThatGetsItsValueLaterInTheRoundIsNotCalledUnchanged(t *testing.T) {
	fixture.Need(t, "python3")
	r, err := check.Test(t.Context(), games.Find("sharks"), check.Solution{Path: write(t, t.TempDir(), "mine.py", fadesLast)}, check.Options{Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	if d := r.Difference; d == nil || !strings.HasPrefix(d.Variable, "left[") || d.Got != "1" || d.Expected != "2" || d.Line != 22 {
		t.Errorf("%+v", d)
	}
}
