package diverge_test

import (
	"strings"
	"testing"

	"example.com/gridsim/internal/fixture"
)

// Each day, every cell that is above a limit loses half. The answer is what is left, weighted by place, when none is.
const (
	lawns = `import random, sys
random.seed(sys.argv[1])
print(3, random.randint(3, 9))
for _ in range(3): print(*(random.randint(1, 60) for _ in range(3)))
`
	mowing = `n, limit = map(int, input().split())
grass = [list(map(int, input().split())) for _ in range(n)]
def look():
    found = []
    for r in range(n):
        for c in range(n):
            if grass[r][c] > limit:
                found.append((r, c))
    return found
def survey():
    global grows
    for row in grass:
        if max(row) > limit:
            grows = True
while True:
    grows = False
    survey()
    if not grows:
        break
    tall = look()
    for r, c in tall:
        grass[r][c] //= 2
print(sum(grass[r][c] * (r * n + c + 1) for r in range(n) for c in range(n)))
`
)

func TestALineThatActsOnAListOrAFlagPointsAtWhatFillsIt(t *testing.T) {
	problem := openFolder(t, "lawn", mowing, lawns)
	for _, c := range []struct {
		name, input string
		changes     []string
		line        int
		says        string
	}{
		{"a cell too many", "2 5\n9 5\n1 2\n", []string{"[c] > limit", "[c] >= limit"}, 8, "Line 22 wrote that. Line 8 put that cell in found."},
		{"a cell too few", "2 5\n9 20\n1 2\n", []string{"[c] > limit", "[c] > limit and grass[r][c] != 9", "max(row) > limit", "max(row) > max(limit, 9 * (n == 2))"}, 8, "It goes by found, and line 8 never puts that cell there."},
		{"a flag", "2 5\n6 1\n1 2\n", []string{"max(row) > limit", "max(row) > limit + 1"}, 13, "That follows from line 13, which keeps line 14 from changing grows."},
		{"a test chooses among the listed", "2 5\n9 5\n1 2\n", []string{"[c] > limit", "[c] > 0", "grass[r][c] //= 2", "if grass[r][c] >= limit: grass[r][c] //= 2"}, 22, "Line 22 wrote that."},
		{"a listed cell gets a wrong value", "2 5\n9 1\n1 2\n", []string{"//= 2", "//= 2 + (n == 2)"}, 22, "Line 22 wrote that."},
	} {
		t.Run(c.name, func(t *testing.T) {
			d := debugOn(t, problem, fixture.Edit(mowing, c.changes), c.input).Difference
			if d == nil || d.Line != c.line || !strings.HasSuffix(d.What.EN, c.says) {
				t.Errorf("%+v", d)
			}
		})
	}
}

func TestABoardThatACrashLeavesHalfDoneIsNotBlamed(t *testing.T) {
	const (
		opening = "n, limit = map(int, input().split())\ngrass = [list(map(int, input().split())) for _ in range(n)]\nfor day in range(3):\n"
		each    = "    for r in range(n):\n        for c in range(n):\n            grass[r][c] "
		ending  = "print(sum(map(sum, grass)))\n"
	)
	problem := openFolder(t, "growth", opening+each+"= grass[r][c] * 2 + limit\n"+ending, lawns)
	learner := opening + each + "*= 2\n    for r in range(n):\n        assert n > 2\n" + each + "+= limit\n" + ending
	d := debugOn(t, problem, learner, "2 5\n9 5\n1 2\n").Difference
	if d == nil || !strings.Contains(d.What.EN, "should be 23. The program crashes before that") {
		t.Errorf("%+v", d)
	}
}
