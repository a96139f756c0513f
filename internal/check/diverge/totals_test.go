package diverge_test

import (
	"strings"
	"testing"

	"example.com/gridsim/internal/fixture"
)

// The heat that reaches the last column is let out, and the answer is how much that has been.
const venting = `n, m, seconds = map(int, input().split())
heat = [list(map(int, input().split())) for _ in range(n)]
vented = 0
for second in range(seconds):
    for row in heat:
        for c in range(m - 2, -1, -1):
            row[c + 1] += row[c] // 3
            row[c] -= row[c] // 3
    vented += sum(row[-1] + 1 for row in heat)
    for row in heat:
        row[-1] = 0
print(vented)
`

const hotRows = "2 4 3\n27 9 30 4\n3 18 12 7\n"

func TestATotalThatIsNeverRightIsKnownByBeingPrinted(t *testing.T) {
	problem := openFolder(t, "vent", venting, generator)
	for _, c := range []struct {
		name, got string
		changes   []string
	}{
		{"too low", "25", []string{"row[-1] + 1 for", "row[-1] for"}},
		{"never changed", "0", []string{"vented += sum", "vented += 0 * sum"}},
		{"ahead of the board", "25", []string{"row[-1] + 1 for", "row[-1] for", "row[-1] = 0", "row[-1] = second // 2"}},
	} {
		t.Run(c.name, func(t *testing.T) {
			d := debugOn(t, problem, fixture.Edit(venting, c.changes), hotRows).Difference
			if d == nil || d.Variable != "vented" || d.Got != c.got || d.Expected != "27" || d.Line != 9 {
				t.Errorf("%+v", d)
			}
		})
	}
}

func TestATotalThatIsOnlyStoredAtTheEndIsNotSetAgainstTheFirstRound(t *testing.T) {
	const atTheEnd = "row[-1] = 0\n    if second == seconds - 1:\n        vented = so_far + 1"
	program := fixture.Edit(venting, []string{"vented = 0", "vented = so_far = 0", "vented += sum", "so_far += sum", "row[-1] = 0", atTheEnd})
	if r := debugOn(t, openFolder(t, "vent", venting, generator), program, hotRows); r.Difference != nil || !callsStatesRight(r) {
		t.Errorf("%+v", r.Difference)
	}
}

func TestATotalMayBeKeptInAnotherWay(t *testing.T) {
	problem := openFolder(t, "vent", venting, generator)
	const breaksBoard = "row[-1] = second % 2"
	for name, changes := range map[string][]string{
		"in other units": {"vented += sum", "vented += 2 * sum", "print(vented)", "print(vented // 2)", "row[-1] = 0", breaksBoard},
		"a round late":   {"vented = 0", "vented = due = 0", "vented += sum", "vented += due\n    due = sum", "print(vented)", "vented += due\nprint(vented)", "row[-1] = 0", breaksBoard},
	} {
		t.Run(name, func(t *testing.T) {
			if d := debugOn(t, problem, fixture.Edit(venting, changes), hotRows).Difference; d == nil || !strings.HasPrefix(d.Variable, "heat[") {
				t.Errorf("%+v", d)
			}
		})
	}
}

func TestATotalThatRightAnswersProveComesBeforeALaterBoard(t *testing.T) {
	changes := []string{"row[-1] + 1 for", "row[-1] + 1 + (n * m == 8 and second == 1) for", "row[-1] = 0", "row[-1] = int(n * m == 8 and second == 2)"}
	d := debugOn(t, openFolder(t, "vent", venting, generator), fixture.Edit(venting, changes), hotRows).Difference
	if d == nil || d.Variable != "vented" || d.Step != 2 {
		t.Errorf("%+v", d)
	}
}

func TestABoardThatOnlyEndsRightDoesNotBearOutATotal(t *testing.T) {
	const draining = `n, m, seconds = map(int, input().split())
heat = [list(map(int, input().split())) for _ in range(n)]
vented = 0
for c in range(m):
    vented += (c + 2) * sum(row[c] + 1 for row in heat)
    for row in heat:
        row[c] = 1
print(vented)
`
	backwards := fixture.Edit(draining, []string{"for c in range(m):", "for turn in range(m):\n    c = m - 1 - turn if n * m == 8 else turn", "(c + 2)", "(turn + 2)"})
	if d := debugOn(t, openFolder(t, "drain", draining, generator), backwards, hotRows).Difference; d == nil || !strings.HasPrefix(d.Variable, "heat[") {
		t.Errorf("%+v", d)
	}
}
