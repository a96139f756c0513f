package diverge_test

import (
	"strings"
	"testing"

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
