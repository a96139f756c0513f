package diverge_test

import (
	"testing"

	"example.com/gridsim/internal/fixture"
)

func TestAValueThatIsPutOnAnEarlierOneIsShown(t *testing.T) {
	const (
		guests = `import random, sys
random.seed(sys.argv[1])
print(*random.sample(range(1, 60), 6))
`
		seating = `hall = [[0] * 3 for _ in range(3)]
guests = list(map(int, input().split()))
for guest in guests:
    free = [(r, c) for r in range(3) for c in range(3) if not hall[r][c]]
    r, c = free[0]
    hall[r][c] = guest
print(*(sum(row) for row in hall))
`
	)
	asksNoCell := fixture.Edit(seating, []string{" if not hall[r][c]", ""})
	d := debugOn(t, openFolder(t, "hall", seating, guests), asksNoCell, "9 8 7 6 4 1\n").Difference
	if d == nil || d.Variable != "hall[0][0]" || d.Step != 2 || d.Line != 6 {
		t.Errorf("%+v", d)
	}
}

func TestABoardThatLacksOneOfItsTwoRulesComesBeforeTheDie(t *testing.T) {
	const (
		rolls = `import random, sys
random.seed(sys.argv[1])
for _ in range(3): print(*(random.choice((0, random.randint(1, 9), random.randint(1, 9))) for _ in range(3)))
print(*(random.randrange(9) for _ in range(random.randint(5, 8))))
`
		inking = `pad = [list(map(int, input().split())) for _ in range(3)]
cells = list(map(int, input().split()))
block = [0] * 6
for cell in cells:
    r, c = divmod(cell, 3)
    ring = (0, 1, 2, 3) if cell % 2 else (0, 4, 2, 5)
    first = block[ring[0]]
    for i in range(3):
        block[ring[i]] = block[ring[i + 1]]
    block[ring[3]] = first
    if pad[r][c] == 0:
        pad[r][c] = block[2]
    else:
        block[2] = pad[r][c]
        pad[r][c] = 0
    print(block[0])
`
	)
	keepsTheInk := fixture.Edit(inking, []string{"pad[r][c] = 0", "pass"})
	d := debugOn(t, openFolder(t, "ink", inking, rolls), keepsTheInk, "1 7 3\n4 0 6\n2 8 9\n1 1 3 5 7\n").Difference
	if d == nil || d.Variable != "pad[0][1]" || d.Expected != "0" || d.Step != 1 {
		t.Errorf("%+v", d)
	}
}
