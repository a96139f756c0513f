package diverge_test

import (
	"testing"

	"example.com/gridsim/internal/fixture"
)

func TestABoardWhoseValuesAllGoToOneCell(t *testing.T) {
	const (
		guests = "import random, sys\nrandom.seed(sys.argv[1])\nprint(*random.sample(range(1, 60), 7))\n"
		hall   = `hall = [[0] * 3 for _ in range(3)]
guests = list(map(int, input().split()))
for guest in guests:
    free = [(r, c) for r in range(3) for c in range(3) if not hall[r][c]]
    r, c = free[1 + guest % (len(free) - 1)]
    hall[r][c] = guest
print(*(sum(row) for row in hall))
`
		input = "9 8 7 6 4 1 2\n"
	)
	problem := openFolder(t, "hall", hall, guests)
	d := debugOn(t, problem, fixture.Edit(hall, []string{"hall[r][c] = guest", "hall[0][0] = guest"}), input).Difference
	if d == nil || d.Variable != "hall[0][0]" || d.Got != "9" || d.Step != 1 || d.Line != 6 {
		t.Errorf("%+v", d)
	}
	triesASeatFirst := "hall[0][0] = guest\n    hall[0][0] = 0\n    hall[2 - r][c] = guest"
	if d := debugOn(t, problem, fixture.Edit(hall, []string{"hall[r][c] = guest", triesASeatFirst}), input).Difference; d != nil && d.Line == 6 {
		t.Errorf("a seat that is only tried is blamed: %+v", d)
	}
}
