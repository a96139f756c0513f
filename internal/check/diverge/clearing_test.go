package diverge_test

import (
	"strings"
	"testing"

	"example.com/gridsim/internal/fixture"
)

// Each second, every boat sails on by its own speed, round a lake of five columns.
const (
	boats = `import random, sys
random.seed(sys.argv[1])
n = random.randint(3, 5)
print(n, random.randint(2, 4))
for _ in range(n): print(random.randint(0, 2), random.randint(0, 4), random.randint(1, 4))
`
	lake = `n, seconds = map(int, input().split())
fleet = [list(map(int, input().split())) for _ in range(n)]
for _ in range(seconds):
    fleet = [[r, (c + speed) % 5, speed] for r, c, speed in fleet]
print(sum(c * c for r, c, speed in fleet))
`
	relaunched = `n, seconds = map(int, input().split())
fleet = [list(map(int, input().split())) for _ in range(n)]
for _ in range(seconds):
    ashore = fleet[:]
    fleet.clear()
    for r, c, speed in ashore:
        fleet.insert(0, [r, (c + speed) % 5, speed])
print(sum(c * c for r, c, speed in fleet))
`
	// The first boat should come to the cell that the second leaves.
	closeBehind = "3 2\n0 0 4\n0 4 2\n2 1 1\n"
)

func TestALineThatClearsAListIsNotBlamedForWhereItsPiecesLand(t *testing.T) {
	draft := fixture.Edit(relaunched, []string{"(c + speed) % 5", "(c + min(speed, 3)) % 5"})
	if d := debugOn(t, openFolder(t, "lake", lake, boats), draft, closeBehind).Difference; d == nil || d.Line != 7 {
		t.Errorf("%+v", d)
	}
}

func TestACrashWhileAQueueIsDrainedIsNoIdleLine(t *testing.T) {
	draft := fixture.Edit(relaunched, []string{
		"    ashore = fleet[:]\n    fleet.clear()\n",
		"    ashore = []\n    while fleet:\n        ashore.append(fleet.pop())\n        wake = [0, 1, 2, 3][ashore[-1][2] * (_ > 0)]\n",
	})
	d := debugOn(t, openFolder(t, "lake", lake, boats), draft, "3 2\n0 0 1\n1 2 2\n2 1 4\n").Difference
	if d == nil || d.Line != 7 || !strings.HasSuffix(d.What.EN, "The program crashes before that, at line 7.") {
		t.Errorf("%+v", d)
	}
}
