package diverge_test

import (
	"testing"

	"example.com/gridsim/internal/check"
	"example.com/gridsim/internal/fixture"
	"example.com/gridsim/internal/games"
)

// A block is tipped north or east, and stamped on its bottom. Its top is printed each time.
const (
	tips = `import random, sys
random.seed(sys.argv[1])
n = random.randint(3, 9)
print(n)
for _ in range(n): print(random.choice("NEEE"), random.randint(1, 9))
`
	stamp = `block = [0] * 6
for _ in range(int(input())):
    way, ink = input().split()
    ring = (0, 1, 2, 3) if way == "N" else (0, 4, 2, 5)
    first = block[ring[0]]
    for i in range(3):
        block[ring[i]] = block[ring[i + 1]]
    block[ring[3]] = first
    block[2] = int(ink)
    print(block[0])
`
	stampInAList = `n = int(input())
cube = [0] * 7
for _ in range(n):
    way, ink = input().split()
    old = cube[:]
    if way == "N":
        cube[1] = old[5]
        cube[5] = old[6]
        cube[2] = old[1]
    else:
        cube[1] = old[4]
        cube[4] = old[6]
        cube[3] = old[1]
    cube[6] = int(ink)
    print(cube[1])
`
)

func TestADieIsFollowedInAnyLayout(t *testing.T) {
	const input = "3\nE 7\nN 8\nN 9\n"
	problem := openFolder(t, "stamp", stamp, tips)
	asANet := []string{"[0] * 7", "[[-1, 0, -1], [0, 0, 0], [-1, 0, -1], [-1, 0, -1]]", "cube[:]", "[row[:] for row in cube]",
		"cube[1] = old[5]", "cube[1][1] = old[2][1]", "cube[5] = old[6]", "cube[2][1] = old[0][1]", "cube[2] = old[1]", "cube[0][1] = old[1][1]",
		"cube[1] = old[4]", "cube[1][1] = old[1][0]", "cube[4] = old[6]", "cube[1][0] = old[3][1]", "cube[3] = old[1]", "cube[1][2] = old[1][1]",
		"cube[6] =", "cube[3][1] =", "print(cube[1])", "print(cube[1][1])"}
	for face, changes := range map[string][]string{"cube[5]": {"cube[5] = old[6]", "cube[5] = old[2]"}, "cube[2][1]": asANet} {
		d := debugOn(t, problem, fixture.Edit(stampInAList, changes), input).Difference
		if d == nil || d.Variable != face || d.Expected != "7" || d.Line != 8 {
			t.Errorf("%s: %+v", face, d)
		}
	}
	printsAnother := fixture.Edit(stampInAList, []string{"print(cube[1])", "print(cube[6])"})
	if d := debugOn(t, problem, printsAnother, input).Difference; d != nil {
		t.Errorf("every roll is right: %+v", d)
	}
}

func TestAGamesDieIsToldAtItsFirstWrongRoll(t *testing.T) {
	fixture.Need(t, "python3")
	const rolls = `n, m, k = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
cube = [6, 3, 1, 5, 4, 2]
steps = [(0, 1), (1, 0), (0, -1), (-1, 0)]
def area(r, c, seen):
    seen.add((r, c))
    for dr, dc in steps:
        if 0 <= r + dr < n and 0 <= c + dc < m and (r + dr, c + dc) not in seen and board[r + dr][c + dc] == board[r][c]:
            area(r + dr, c + dc, seen)
    return len(seen)
r = c = way = score = 0
for _ in range(k):
    if not (0 <= r + steps[way][0] < n and 0 <= c + steps[way][1] < m):
        way = (way + 2) % 4
    r, c = r + steps[way][0], c + steps[way][1]
    bottom, east, top, south, west, north = cube
    if way == 0:
        cube = [east, top, west, south, bottom, north]
    elif way == 2:
        cube = [west, bottom, east, south, top, north]
    elif way == 1:
        cube = [south, east, north, bottom, west, top]
    else:
        cube = [north, east, south, bottom, west, top]
    score += board[r][c] * area(r, c, set())
    way = (way + (cube[0] > board[r][c]) - (cube[0] < board[r][c])) % 4
print(score)
`
	r, err := check.Debug(t.Context(), games.Find("dice2"), write(t, t.TempDir(), "mine.py", rolls), check.Options{})
	if err != nil {
		t.Fatal(err)
	}
	if d := r.Difference; d == nil || d.Variable != "cube[3]" || d.Line != 22 {
		t.Errorf("%+v", d)
	}
}
