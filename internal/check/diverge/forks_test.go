package diverge_test

import (
	"strings"
	"testing"

	"example.com/gridsim/internal/fixture"
)

// A frog starts in a corner, and hops one or two cells down or right. Each hop takes a number, and then the rows above and below the frog slide.
const (
	lilyPads = `import random, sys
random.seed(sys.argv[1])
cells = random.sample(range(1, 40), 9)
for r in range(3): print(*cells[3 * r:3 * r + 3])
`
	frog = `def hop(pond, r, c):
    for row in range(3):
        if row != r:
            pond[row] = pond[row][1:] + pond[row][:1]
    best = 0
    for nr, nc in ((r, c + 1), (r, c + 2), (r + 1, c), (r + 2, c)):
        if nr < 3 and nc < 3:
            taken = pond[nr][nc]
            pond[nr][nc] = 0
            best = max(best, taken + hop([row[:] for row in pond], nr, nc))
            pond[nr][nc] = taken
    return best
given = [list(map(int, input().split())) for _ in range(3)]
print(hop([row[:] for row in given], 0, 0))
`
	firstPads = "1 2 3\n4 5 6\n7 8 30\n"
)

func TestASearchThatMissesABoardIsToldAfterItsFirstChoice(t *testing.T) {
	problem := openFolder(t, "frog", frog, lilyPads)
	for _, c := range []struct {
		name    string
		changes []string
		line    int
		says    string
	}{
		{"a try that is not undone", []string{"pond[nr][nc] = taken", "pass", "print(hop(", "print(1 + hop("}, 10, "is not put back as it was"},
		{"a try that is left out", []string{"(r + 1, c), (r + 2, c)", "(r + 1, c)", "print(hop(", "print(1 + hop("}, 6, "leaves that one out"},
		{"a wrong step on the way down", []string{"if row != r:", "if row != r or c == 1:", "print(hop(", "print(1 + hop("}, 4, "Line 4 wrote that"},
	} {
		t.Run(c.name, func(t *testing.T) {
			d := debugOn(t, problem, fixture.Edit(frog, c.changes), firstPads).Difference
			if d == nil {
				t.Fatal("no difference")
			}
			if d.Line != c.line || !strings.Contains(d.Message().EN, c.says) {
				t.Errorf("line %d: %s", d.Line, d.Message().EN)
			}
		})
	}
}

func TestAStepThatASearchLeavesOutIsNotBlamedOnTheNext(t *testing.T) {
	leavesRowOut := []string{"if row != r:", "if row != r and (row, r, c) != (1, 0, 2):", "print(hop(", "print(1 + hop("}
	d := debugOn(t, openFolder(t, "frog", frog, lilyPads), fixture.Edit(frog, leavesRowOut), firstPads).Difference
	if d == nil || d.Line != 4 || d.Variable != "pond[1][0]" {
		t.Errorf("%+v", d)
	}
}

func TestASearchMayOrderAndUndoItsTriesInItsOwnWay(t *testing.T) {
	problem := openFolder(t, "frog", frog, lilyPads)
	wrongAnswer := []string{"print(hop(", "print(1 + hop("}
	for name, changes := range map[string][]string{
		"the longest hop first": {"(r + 1, c), (r + 2, c)", "(r + 2, c), (r + 1, c)"},
		"pruned by the best so far": {
			"def hop(pond, r, c):\n", "record = 0\ndef hop(pond, r, c):\n    global record\n",
			"            taken = pond[nr][nc]\n", "            taken = pond[nr][nc]\n            if (nr, nc) == (2, 2) and taken <= min(record, best):\n                continue\n",
			"    return best", "    record = max(record, best)\n    return best",
		},
		"undone from a copy": {"    best = 0", "    best, kept = 0, [row[:] for row in pond]", "[row[:] for row in pond], nr", "pond, nr", "pond[nr][nc] = taken", "pond[:] = [row[:] for row in kept]"},
	} {
		t.Run(name, func(t *testing.T) {
			if d := debugOn(t, problem, fixture.Edit(fixture.Edit(frog, wrongAnswer), changes), firstPads).Difference; d != nil {
				t.Error(d.Message().EN)
			}
		})
	}
}
