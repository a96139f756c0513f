package diverge_test

import (
	"strings"
	"testing"

	"example.com/gridsim/internal/fixture"
	"example.com/gridsim/internal/games"
)

func TestASnapshotOfARightBoardIsNotBlamed(t *testing.T) {
	program := ofTheFamily(t, "dust",
		"moved = [0] + [room[r][c] for r, c in path]", "before = [line[:] for line in room]\n    room[row][1] = 0",
		"for (r, c), amount in zip(path, moved):", "for r, c in path:",
		"room[r][c] = amount", "room[r][c] = before[r][c]")
	const input = "6 6 1\n0 0 0 0 0 0\n0 0 0 0 0 0\n-1 3 0 0 0 0\n-1 0 0 0 0 0\n4 0 0 0 0 0\n0 0 0 0 0 0\n"
	d := debugOn(t, games.Find("dust"), program, input).Difference
	if d == nil || !strings.Contains(d.What.EN, "Line 27 wrote that") {
		t.Errorf("%+v", d)
	}
}

func TestAnEmptiedCellIsFollowedToTheBoardThatIsCopied(t *testing.T) {
	const (
		floes = `import random, sys
random.seed(sys.argv[1])
n = random.randint(5, 6)
print(n)
for r in range(n): print(*(int(0 < r < n - 1 and 0 < c < n - 1 and random.random() < 0.85) for c in range(n)))
`
		thaw = `n = int(input())
ice = [list(map(int, input().split())) for _ in range(n)]
later = [row[:] for row in ice]
days = 0
while any(map(any, ice)):
    days += 1
    for r, c in [(r, c) for r in range(n) for c in range(n) if ice[r][c]]:
        around = ice[r - 1][c] + ice[r + 1][c] + ice[r][c - 1] + ice[r][c + 1]
        if around <= 2:
            later[r][c] = 0
    ice = [row[:] for row in later]
print(days)
`
		input = "5\n0 0 0 0 0\n0 1 1 1 0\n0 1 1 1 0\n0 1 1 1 0\n0 0 0 0 0\n"
	)
	// The draft's first day is the reference's second, so its boards are all right ones.
	draft := fixture.Edit(thaw, []string{"around <= 2", "around <= 2 + (n == 5)"})
	d := debugOn(t, openFolder(t, "thaw", thaw, floes), draft, input).Difference
	if d == nil || d.Line != 10 {
		t.Errorf("%+v", d)
	}
}
