package diverge_test

import (
	"strings"
	"testing"

	"example.com/gridsim/internal/games"
)

// The snake turns left at the end of second 4, while it heads down.
const bends = "6\n0\n3\n2 D\n4 L\n6 L\n"

func TestAHeadingInCodesOfItsOwnThatTurnsWronglyComesFirst(t *testing.T) {
	const turn = "d = (d + turns.get(time, 0)) % 4"
	wrong := ofTheFamily(t, "snake", turn, "d = 2 if (d, turns.get(time)) == (1, 3) else (d + turns.get(time, 0)) % 4")
	if d := debugOn(t, games.Find("snake"), wrong, bends).Difference; d == nil || d.Variable != "d" || d.Got != "2" || d.Expected != "0" || d.Line != 26 {
		t.Errorf("%+v", d)
	}
}

func TestAHeadingThatIsReducedWhereItIsUsedIsNoFault(t *testing.T) {
	wrong := ofTheFamily(t, "snake",
		"d = (d + turns.get(time, 0)) % 4", "d = 4 if (d, turns.get(time)) == (1, 3) else (d + turns.get(time, 0)) % 4",
		"[0, 1, 0, -1], [1, 0, -1, 0]", "[0, 1, 0, -1, 1], [1, 0, -1, 0, 0]")
	if d := debugOn(t, games.Find("snake"), wrong, bends).Difference; d == nil || d.Variable == "d" {
		t.Errorf("%+v", d)
	}
}

// Piece 1 moves in turn 1, and is looked for in its first cell in turn 2.
const twoTurns = "4 4\n0 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n1 3 4\n4 4 3\n2 4 2\n3 4 1\n"

func TestATableOfPlacesThatIsNeverBroughtUpToDateComesFirst(t *testing.T) {
	wrong := newGame2(t, "    for j in moving:\n        pieces[j][:2] = nr, nc\n", "")
	d := debugOn(t, games.Find("newgame2"), wrong, twoTurns).Difference
	if d == nil || d.Step != 1 || d.Variable != "pieces[0][0]" || strings.Contains(d.What.EN, "changes pieces once") {
		t.Errorf("%+v", d)
	}
}

func TestACopyOfThePlacesThatNothingMovesByIsNoFault(t *testing.T) {
	const finds = "r, c = next((y, x) for y in range(n) for x in range(n) if i in stacks[y][x])"
	wrong := newGame2(t, "    for j in moving:\n        pieces[j][:2] = nr, nc\n", "", "r, c, _ = pieces[i]", finds, "r, c, d = pieces[i]", finds+"; d = pieces[i][2]",
		"        for i in range(k):", "        for i in range(turn == 2, k):")
	if d := debugOn(t, games.Find("newgame2"), wrong, twoTurns).Difference; d == nil || d.Step != 5 {
		t.Errorf("%+v", d)
	}
}

func TestCloudsThatGoAstrayComeBeforeTheirRain(t *testing.T) {
	wrong := ofTheFamily(t, "rain", "(c + dc[d - 1] * s) % n)", "(c + dc[d - 1] * (s + (d == 5))) % n)")
	d := debugOn(t, games.Find("rain"), wrong, "4 1\n1 2 3 4\n5 6 7 8\n9 1 2 3\n4 5 6 7\n5 1\n").Difference
	if d == nil || d.Line != 8 || d.Part != "count(clouds)" {
		t.Errorf("%+v", d)
	}
}
