package diverge_test

import (
	"strings"
	"testing"

	"example.com/gridsim/internal/fixture"
	"example.com/gridsim/internal/games"
)

func TestAPlaceThatMovesInAnInnerLoopIsFollowed(t *testing.T) {
	fixture.Need(t, "python3")
	const program = `n = int(input())
apples = {tuple(map(int, input().split())) for _ in range(int(input()))}
orders = [input().split() for _ in range(int(input()))] + [["99999", "D"]]
def play():
    r, c, dr, dc, time, body = 1, 1, 0, 1, 0, []
    for second, side in orders:
        while time < int(second):
            time += 1
            body.append(r * 1000 + c)
            r, c = r + dr, c + dc
            if not (1 <= r <= n and 1 <= c <= n) or r * 1000 + c in body:
                return time
            if (r, c) in apples:
                apples.remove((r, c))
            else:
                body.pop(0)
        dr, dc = (dc, -dr) if side == "D" or dr < 0 else (-dc, dr)
print(play())
`
	const input = "5\n0\n4\n2 D\n4 L\n5 L\n6 L\n"
	d := debugOn(t, games.Find("snake"), program, input).Difference
	if d == nil || d.Variable != "c" || d.Got != "5" || d.Expected != "3" || !strings.Contains(d.When.EN, "Second 7:") {
		t.Errorf("%+v", d)
	}
}
