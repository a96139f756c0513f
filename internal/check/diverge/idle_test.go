package diverge_test

import (
	"testing"

	"example.com/gridsim/internal/fixture"
	"example.com/gridsim/internal/games"
)

func TestACountOfRoundsLeftIsNoStateThatACrashCutsOff(t *testing.T) {
	const countsDown = `n, m, left = map(int, input().split())
total = sum(sum(map(int, input().split())) for _ in range(n))
while left > 0:
    total = total * 7 % 100
    left -= 1
print(total)
`
	const rounds = `import random, sys
random.seed(sys.argv[1])
print(1, 2, random.randint(2, 12))
print(random.randint(1, 40), random.randint(1, 40))
`
	crashes := fixture.Edit(countsDown, []string{"total = total * 7 % 100", "rounds += 1 // (total != 99)", "while", "rounds = 0\nwhile", "print(total)", "print(total * 7 ** rounds % 100)"})
	if d := debugOn(t, openFolder(t, "left", countsDown, rounds), crashes, "1 2 3\n90 9\n").Difference; d != nil {
		t.Errorf("%+v", d)
	}
}

func TestADraftThatMovesNoPieceIsNotRightUntilOneTurns(t *testing.T) {
	fixture.Need(t, "python3")
	const onlyReads = `n, k = map(int, input().split())
board = [input().split() for _ in range(n)]
pieces = []
for _ in range(k):
    r, c, d = map(int, input().split())
    pieces.append([f"{r},{c}", d])
`
	const empty = "4 4\n0 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n"
	for pieces, isShown := range map[string]bool{"1 1 3\n2 2 1\n3 3 2\n4 1 1\n": true, "2 2 1\n3 3 2\n4 1 1\n1 1 3\n": false} {
		if d := debugOn(t, games.Find("newgame"), onlyReads, empty+pieces).Difference; (d != nil) != isShown {
			t.Errorf("%q: %+v", pieces, d)
		}
	}
}
