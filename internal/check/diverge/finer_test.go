package diverge_test

import (
	"strings"
	"testing"

	"example.com/gridsim/internal/games"
)

// It plays the mirror image of the game, which often has the right answer and the right last board.
func TestASnakeThatSetsOffDownwardsIsWrongAtOnce(t *testing.T) {
	mirrored := ofTheFamily(t, "snake", "dr, dc = [0", "dc, dr = [0")
	d := debugOn(t, games.Find("snake"), mirrored, "3\n3\n1 2\n1 3\n2 2\n3\n2 D\n3 D\n4 D\n").Difference
	if d == nil || !strings.Contains(d.When.EN, "Second 1:") {
		t.Errorf("%+v", d)
	}
}
