package diverge_test

import (
	"strings"
	"testing"

	"example.com/gridsim/internal/fixture"
)

// Each guest takes the first free seat of the highest worth, until the best one left is worth nothing.
const (
	halls = `import random, sys
random.seed(sys.argv[1])
print(3, random.randint(4, 6))
worths = random.sample(range(1, 40), 9)
for r in range(3): print(*worths[3 * r:3 * r + 3])
`
	seating = `n, guests = map(int, input().split())
worth = [list(map(int, input().split())) for _ in range(n)]
seats = [[0] * n for _ in range(n)]
def best():
    found = None
    for r in range(n):
        for c in range(n):
            if not seats[r][c] and (not found or worth[r][c] > worth[found[0]][found[1]]):
                found = (r, c)
    return found
def any_left():
    for r in range(n):
        for c in range(n):
            if not seats[r][c] and worth[r][c] > 0:
                return True
    return False
for guest in range(1, guests + 1):
    if not any_left():
        break
    place = best()
    seats[place[0]][place[1]] = guest
print(sum(seats[r][c] * (r * n + c) for r in range(n) for c in range(n)))
`
)

func TestALineThatActsOnASearchPointsAtTheSearch(t *testing.T) {
	problem := openFolder(t, "seats", seating, halls)
	for _, c := range []struct {
		name, input string
		changes     []string
		line        int
		says        string
	}{
		{"the cell", "2 3\n9 5\n5 1\n", []string{"worth[r][c] > worth[", "worth[r][c] >= worth["}, 10, "Line 21 wrote that. That cell is the one that line 10 returned."},
		{"whether to go on", "2 3\n9 5\n1 0\n", []string{"worth[r][c] > 0", "worth[r][c] > 1"}, 16, "That follows from what line 16 returns."},
		{"the cell as two numbers, which a function is given", "2 3\n9 5\n5 1\n", []string{
			"worth[r][c] > worth[", "worth[r][c] >= worth[", "def any_left():", "def sit(y, x): seats[y][x] = guest\ndef any_left():",
			"place = best()", "row, column = best()", "seats[place[0]][place[1]] = guest", "sit(row, column)",
		}, 10, "That cell is the one that line 10 returned."},
		{"the cell is right", "2 3\n9 5\n3 1\n", []string{"] = guest", "] = guest + (n == guest == 2)"}, 21, "Line 21 wrote that."},
	} {
		t.Run(c.name, func(t *testing.T) {
			d := debugOn(t, problem, fixture.Edit(seating, c.changes), c.input).Difference
			if d == nil || d.Line != c.line || !strings.HasSuffix(d.What.EN, c.says) {
				t.Errorf("%+v", d)
			}
		})
	}
}

func TestATestThatCallsTwoSearchesIsItselfThePlace(t *testing.T) {
	program := fixture.Edit(seating, []string{"if not any_left():", "if not any_left() or best() == (1, 0):"})
	d := debugOn(t, openFolder(t, "seats", seating, halls), program, "2 3\n9 5\n3 1\n").Difference
	if d == nil || d.Line != 18 {
		t.Errorf("%+v", d)
	}
}

func TestTwoCountsAreNotTakenForTheCell(t *testing.T) {
	const program = `class Hall:
    def __init__(self):
        self.n, self.guests = map(int, input().split())
        self.worth = [list(map(int, input().split())) for _ in range(self.n)]
        self.seats = [[0] * self.n for _ in range(self.n)]
    def taken_beside(self):
        left = right = 0
        for r in range(self.n):
            left += self.seats[r][0] < 0
        return left, right
    def play(self):
        for guest in range(1, self.guests + 1):
            top = (0, 0, 0)
            for r in range(self.n):
                for c in range(self.n):
                    left, right = self.taken_beside()
                    if not self.seats[r][c] and self.worth[r][c] > top[0] and guest != 4:
                        top = (self.worth[r][c], r, c)
            self.seats[top[1]][top[2]] = guest
        print(sum(self.seats[r][c] * (r * self.n + c) for r in range(self.n) for c in range(self.n)))
Hall().play()
`
	d := debugOn(t, openFolder(t, "seats", seating, halls), program, "3 4\n1 2 3\n4 5 6\n7 8 9\n").Difference
	if d == nil || d.Line != 19 || !strings.Contains(d.When.EN, "your self.seats differs") {
		t.Errorf("%+v", d)
	}
}
