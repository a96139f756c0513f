package diverge_test

import (
	"strings"
	"testing"

	"example.com/gridsim/internal/check"
	"example.com/gridsim/internal/fixture"
	"example.com/gridsim/internal/games"
	"example.com/gridsim/internal/report"
)

// Each face but the top lies otherwise than the game's, and the back is mirrored.
const turnsACube = `X, Y, Z = (1, 0, 0), (0, 1, 0), (0, 0, 1)
def minus(v): return tuple(-a for a in v)
AXES = {"U": (Y, X, Z), "D": (minus(Y), Z, X), "F": (Z, Y, X), "B": (minus(Z), X, minus(Y)), "L": (minus(X), Y, Z), "R": (X, Z, Y)}
def spot(name, r, c):
    return tuple(3 * o + 2 * (c - 1) * a + 2 * (r - 1) * b for o, a, b in zip(*AXES[name]))
HOME = {spot(name, r, c): (name, r, c) for name in AXES for r in range(3) for c in range(3)}
def dot(a, b): return sum(p * q for p, q in zip(a, b))
def moved(v, a, sense):
    across = (a[1] * v[2] - a[2] * v[1], a[2] * v[0] - a[0] * v[2], a[0] * v[1] - a[1] * v[0])
    return tuple(dot(v, a) * p - sense * q for p, q in zip(a, across))
MOVES = {name + sign: [(HOME[v], HOME[moved(v, AXES[name][0], 1 if sign == "+" else -1)]) for v in HOME if dot(v, AXES[name][0]) > 1] for name in AXES for sign in "+-"}
for _ in range(int(input())):
    cube = {name: [[colour] * 3 for _ in range(3)] for name, colour in zip("UDFBLR", "wyrogb")}
    input()
    for turn in input().split():
        held = [cube[name][r][c] for (name, r, c), _ in MOVES[turn]]
        for colour, (_, (name, r, c)) in zip(held, MOVES[turn]):
            cube[name][r][c] = colour
    for row in cube["U"]:
        print("".join(row))
`

func debugCube(t *testing.T, changes []string, input string) *report.Difference {
	t.Helper()
	fixture.Need(t, "python3")
	return debugOn(t, games.Find("cube"), fixture.Edit(turnsACube, changes), input).Difference
}

func TestACubeIsFollowedHoweverItsFacesLie(t *testing.T) {
	leavesASticker := []string{"            cube[name][r][c] = colour", "            if (turn, name, r, c) != ('D+', 'B', 2, 0): cube[name][r][c] = colour"}
	d := debugCube(t, leavesASticker, "1\n2\nD+ L+\n")
	if d == nil || d.Variable != "cube['B'][2][0]" || d.Expected != "b" || !strings.Contains(d.Message().EN, "Turn 1") {
		t.Errorf("%+v", d)
	}
}

func TestAStickerThatIsSpoiltLaterInItsTurnIsShown(t *testing.T) {
	spoils := []string{"    for row in cube", "        if turn == 'L+':\n            cube['U'][0][2] = 'g'\n    for row in cube"}
	if d := debugCube(t, spoils, "1\n1\nL+\n"); d == nil || d.Variable != "cube['U'][0][2]" || d.Line != 20 {
		t.Errorf("%+v", d)
	}
}

func TestARightCubeHasNoWrongSticker(t *testing.T) {
	fixture.Need(t, "python3")
	r, err := check.Debug(t.Context(), games.Find("cube"), write(t, t.TempDir(), "mine.py", turnsACube), check.Options{Doubted: true})
	if err != nil {
		t.Fatal(err)
	}
	if r.Verdict != report.Accepted || r.Difference != nil {
		t.Errorf("%s: %+v", r.Verdict, r.Difference)
	}
}
