package diverge_test

import (
	"strings"
	"testing"

	"example.com/gridsim/internal/fixture"
)

const seatingByRank = `n, guests = map(int, input().split())
worth = [list(map(int, input().split())) for _ in range(n)]
seats = [[0] * n for _ in range(n)]
for guest in range(1, guests + 1):
    free = []
    for r in range(n):
        for c in range(n):
            if not seats[r][c]:
                free.append((worth[r][c], r, c))
    free.sort(key=lambda seat: (-seat[0], seat[1], seat[2]))
    seats[free[0][1]][free[0][2]] = guest
print(sum(seats[r][c] * (r * n + c) for r in range(n) for c in range(n)))
`

func TestARankingThatHadTheRightCellIsNamed(t *testing.T) {
	const named = "The right cell, seats[0][1], was also in free when line 10 ranked that."
	problem := openFolder(t, "seats", seating, halls)
	for _, c := range []struct {
		name    string
		changes []string
		isNamed bool
	}{
		{"a tie goes by the column", []string{"seat[1], seat[2]", "seat[2], seat[1]"}, true},
		{"the right cell is no candidate", []string{"if not seats[r][c]:", "if not seats[r][c] and (n, r, c) != (2, 0, 1):"}, false},
		{"the right cell gets a wrong value", []string{"] = guest", "] = guest + (n == guest == 2)"}, false},
	} {
		t.Run(c.name, func(t *testing.T) {
			d := debugOn(t, problem, fixture.Edit(seatingByRank, c.changes), "2 3\n9 5\n5 1\n").Difference
			if d == nil || strings.Contains(d.What.EN, named) != c.isNamed || strings.Contains(d.What.EN, "ranked") != c.isNamed {
				t.Errorf("%+v", d)
			}
		})
	}
}
