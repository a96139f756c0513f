package diverge_test

import (
	"strings"
	"testing"

	"example.com/gridsim/internal/fixture"
)

// Each second the first belt moves on by a cell, and so does each other that begins with more than 9.
const belts = `n, m, seconds = map(int, input().split())
belts = [list(map(int, input().split())) for _ in range(n)]
def move(belt):
    last = belts[belt][-1]
    for c in range(m - 1, 0, -1):
        belts[belt][c] = belts[belt][c - 1]
    belts[belt][0] = last + 1
for second in range(seconds):
    move(0)
    for other in range(1, n):
        if belts[other][0] > 9:
            move(other)
print(sum((c + 1) * row[c] for row in belts for c in range(m)))
`

func TestAHelperThatIsNotCalledForARowIsNotAtFault(t *testing.T) {
	problem := openFolder(t, "belts", belts, fields)
	const input = "2 3 1\n1 2 3\n12 5 7\n"
	d := debugOn(t, problem, fixture.Edit(belts, []string{"> 9:", "> 14:"}), input).Difference
	if d == nil || d.Line != 11 || !strings.Contains(d.What.EN, "The call at line 12 would change that row") {
		t.Errorf("%+v", d)
	}
	d = debugOn(t, problem, fixture.Edit(belts, []string{"m - 1, 0, -1", "m - 1 - (belts[belt][0] == 12), 0, -1"}), input).Difference
	if d == nil || d.Variable != "belts[1][2]" || d.Line > 7 {
		t.Errorf("it is called for that row: %+v", d)
	}
}
