package diverge_test

import (
	"strings"
	"testing"

	"example.com/gridsim/internal/fixture"
	"example.com/gridsim/internal/games"
)

// The first spell turns nothing, so the draft's first change comes a round after the one that is due.
func TestALoopWithAPassForEachRoundDatesADraft(t *testing.T) {
	neverMelts := ofTheFamily(t, "firestorm", "ice[r][c] -= 1", "pass")
	neverMelts, _, _ = strings.Cut(neverMelts, "largest = 0")
	d := debugOn(t, games.Find("firestorm"), neverMelts, "2 2\n1 2 3 4\n5 6 7 8\n9 1 2 3\n4 5 6 7\n0 2\n").Difference
	if d == nil || d.Variable != "ice[0][0]" || d.Got != "1" || d.Expected != "0" {
		t.Errorf("%+v", d)
	}
}

func TestALoopThatReadsIsNoRound(t *testing.T) {
	problem := openFolder(t, "farm", farm, fields)
	const reads = "n, m, years = map(int, input().split())\nfield = []\nfor r in range(n):\n    field.append(list(map(int, input().split())))\n"
	d := debugOn(t, problem, reads, "2 2 1\n1 2\n3 4\n").Difference
	if d == nil || !strings.HasPrefix(d.When.EN, "When the program ends") {
		t.Errorf("%+v", d)
	}
	const recurses = reads + `def grow(left):
    for r in range(n):
        for c in range(m):
            field[r][c] = field[r][c] // (2 if field[r][c] > 20 else 1) + r + c + 1 + (m == 2)
    if left > 1:
        grow(left - 1)
grow(years)
print(sum(map(sum, field)))
`
	d = debugOn(t, problem, recurses, "2 2 1\n1 2\n3 4\n").Difference
	if d == nil || d.Line != 8 || strings.Contains(d.When.EN, "line 3") {
		t.Errorf("%+v", d)
	}
}

// The reference halves and feeds the second cell in one statement, so the two sides have no board in common before the feeding.
func TestTheWriteBeforeAnInnocentOneIsBlamed(t *testing.T) {
	atOnce := fixture.Edit(farm, []string{"if field[r][c] > 20:", "if field[r][c] > 20 and c == 0:", feeding, feeding + " - (field[r][c] + 1) // 2 * (c > 0 and field[r][c] > 20)"})
	wrong := fixture.Edit(farm, []string{"//= 2", "//= 2 + (field[r][c] == 25)"})
	d := debugOn(t, openFolder(t, "farm", atOnce, fields), wrong, "1 2 1\n25 30\n").Difference
	if d == nil || d.Line != 7 || !strings.Contains(d.What.EN, "Line 10 changed it by the right amount") {
		t.Errorf("%+v", d)
	}
}

func TestAPieceWhoseCellIsOneNumber(t *testing.T) {
	fixture.Need(t, "python3")
	const leavesRiders = `n, k = map(int, input().split())
colour = [v for _ in range(n) for v in map(int, input().split())]
place, heading, piles = [], [], {}
for i in range(k):
    r, c, d = map(int, input().split())
    place.append((r - 1) * n + c - 1)
    heading.append(d - 1)
    piles[str(place[i])] = chr(65 + i)
def ahead(i):
    r, c = place[i] // n + (0, 0, -1, 1)[heading[i]], place[i] % n + (1, -1, 0, 0)[heading[i]]
    return r * n + c if 0 <= r < n and 0 <= c < n and colour[r * n + c] != 2 else None
for turn in range(1, 1001):
    for i in range(k):
        if ahead(i) is None:
            heading[i] ^= 1
        to = ahead(i)
        if to is not None:
            here = next(key for key in piles if chr(65 + i) in piles[key])
            piles[here], me, riders = piles[here].partition(chr(65 + i))
            piles[str(to)] = piles.get(str(to), "") + (me + riders)[:: -1 if colour[to] else 1]
            place[i] = to
            if len(piles[str(to)]) > 3:
                exit(print(turn + 1))
print(-1)
`
	d := debugOn(t, games.Find("newgame2"), leavesRiders, chain).Difference
	if d == nil || d.Step != 2 || d.Variable != "place[0]" || d.Expected != "10" {
		t.Errorf("%+v", d)
	}
}
