package diverge_test

import (
	"testing"

	"example.com/gridsim/internal/fixture"
)

// Each move adds one row to another, and keeps the last two digits. The moves are made in the order that leaves the highest sum.
const (
	moveLists = `import random, sys
random.seed(sys.argv[1])
k = random.randint(1, 3)
print(k)
for _ in range(3): print(*(random.randint(1, 24) for _ in range(3)))
for _ in range(k): print(*random.sample(range(3), 2))
`
	everyOrder = `from itertools import permutations
k = int(input())
given = [list(map(int, input().split())) for _ in range(3)]
moves = [tuple(map(int, input().split())) for _ in range(k)]
best = 0
for order in permutations(moves):
    board = [row[:] for row in given]
    for a, b in order:
        for c in range(3):
            board[b][c] = (board[b][c] + board[a][c]) % 100
    best = max(best, sum(map(sum, board)))
print(best)
`
	oneMove    = "1\n1 2 3\n4 5 6\n7 8 9\n0 1\n"
	threeMoves = "3\n30 31 32\n33 34 9\n2 3 4\n0 1\n1 0\n0 1\n"
)

func TestASearchIsComparedOnTheCopyThatItPlaysOn(t *testing.T) {
	problem := openFolder(t, "orders", everyOrder, moveLists)
	for _, c := range []struct {
		name, input, variable string
		changes               []string
	}{
		{"before any choice", oneMove, "board[1][0]", []string{"+ board[a][c]", "+ board[a][2]"}},
		{"in an order that right answers show", threeMoves, "board[1][0]", []string{"% 100", "% (100 + (given[0][0] == 30))"}},
	} {
		t.Run(c.name, func(t *testing.T) {
			d := debugOn(t, problem, fixture.Edit(everyOrder, c.changes), c.input).Difference
			if d == nil || d.Line != 10 || d.Variable != c.variable {
				t.Errorf("%+v", d)
			}
		})
	}
}

func TestASearchMayGoItsOwnWay(t *testing.T) {
	problem := openFolder(t, "orders", everyOrder, moveLists)
	const wrongAnswer = "print(best + 1)"
	for name, changes := range map[string][]string{
		"another order":   {"print(best)", wrongAnswer, "permutations(moves)", "permutations(moves[1:] + moves[:1])"},
		"no board at all": {"print(best)", wrongAnswer, "[row[:] for row in given]", "[sum(row) for row in given]", "board[b][c] = (board[b][c] + board[a][c]) % 100", "board[b] += given[a][c]", "sum(map(sum, board))", "sum(board)"},
	} {
		t.Run(name, func(t *testing.T) {
			if d := debugOn(t, problem, fixture.Edit(everyOrder, changes), threeMoves).Difference; d != nil {
				t.Error(d.Message().EN)
			}
		})
	}
}
