package diverge_test

import (
	"testing"

	"example.com/gridsim/internal/fixture"
	"example.com/gridsim/internal/games"
)

// The draft has no loop of seconds. Its spreading goes on over cells that give nothing, and its wind stops a cell short in the lower ring.
const oneSecondOfDust = `rows, cols, seconds = map(int, input().split())
room = [list(map(int, input().split())) for _ in range(rows)]
top = [row[0] for row in room].index(-1)
def spread():
    shares = [(r, c, max(room[r][c], 0) // 5) for r in range(rows) for c in range(cols)]
    for r, c, share in shares:
        for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= y < rows and 0 <= x < cols and room[y][x] != -1:
                room[r][c], room[y][x] = room[r][c] - share, room[y][x] + share
def ring(row, far, step):
    path = [(row, c) for c in range(1, cols)] + [(r, cols - 1) for r in range(row + step, far, step)]
    return path + [(far, c) for c in range(cols - 1, 0, -1)] + [(r, 0) for r in range(far, row, -step)]
def upper():
    carried = 0
    for r, c in ring(top, 0, -1):
        room[r][c], carried = carried, room[r][c]
def lower():
    carried = 0
    for r, c in ring(top + 1, rows - 1, 1)[:-1]:
        room[r][c], carried = carried, room[r][c]
def total():
    return sum(map(sum, room)) + 2
spread()
total()
upper()
total()
lower()
print(total())
`

func TestARuleThatIsPlayedInPartsIsSeenToItsEnd(t *testing.T) {
	fixture.Need(t, "python3")
	const room = "6 6 1\n21 1 1 1 2 2\n0 2 1 1 1 2\n-1 1 0 1 0 2\n-1 2 1 1 0 0\n6 2 0 1 0 1\n0 3 1 0 2 2\n"
	d := debugOn(t, games.Find("dust"), oneSecondOfDust, room).Difference
	if d == nil || d.Variable != "room[4][0]" || d.Got != "4" || d.Expected != "1" || d.Line != 20 {
		t.Errorf("%+v", d)
	}
}
