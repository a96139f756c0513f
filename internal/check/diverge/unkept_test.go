package diverge_test

import (
	"testing"

	"example.com/gridsim/internal/games"
)

// The snake lives in its list, and the answer is a second short. The board only has the apples and the start.
const snakeInAList = `n = int(input())
board = [[0] * n for _ in range(n)]
apples = [list(map(int, input().split())) for _ in range(int(input()))]
turns = dict(input().split() for _ in range(int(input())))
for r, c in apples:
    board[r - 1][c - 1] = 2
board[0][0] = 1
body, step, time = [(0, 0)], [0, 1], 0
while True:
    time += 1
    r, c = body[-1][0] + step[0], body[-1][1] + step[1]
    if not (0 <= r < n and 0 <= c < n) or (r, c) in body:
        break
    body = body[board[r][c] != 2:] + [(r, c)]
    if turns.get(str(time)) == "D":
        step = [step[1], -step[0]]
    elif str(time) in turns:
        step = [-step[1], step[0]]
print(time - 1)
`

func TestALineThatSetsTheBoardUpIsNotThereToPlay(t *testing.T) {
	if d := debugOn(t, games.Find("snake"), snakeInAList, "2\n0\n1\n1 D\n").Difference; d != nil && d.Line == 6 {
		t.Errorf("%+v", d)
	}
}
