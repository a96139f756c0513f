package operators

import (
	"slices"
	"strings"
	"testing"

	"example.com/gridsim/internal/solution/source"
	"example.com/gridsim/internal/solution/syntax"
)

func TestATableThatIsCountedRoundIsLikelyMeantAsARing(t *testing.T) {
	const table, ring, inPairs = "[-1, 1, 0, 0], [0, 0, -1, 1]", "[-1, 0, 1, 0], [0, 1, 0, -1]", "[0, 0, 1, -1], [1, -1, 0, 0]"
	prefersRing := func(use string) bool {
		text := "dr, dc = " + table + "\nd = 0\n" + use + "\n"
		all := List(t.Context(), syntax.Parse(source.Python, text), Evidence{})
		placeOf := func(order string) int {
			return slices.IndexFunc(all, func(p *Proposal) bool { return p.Apply(text) == strings.Replace(text, table, order, 1) })
		}
		return placeOf(ring) < placeOf(inPairs)
	}
	if !prefersRing("d %= 4") {
		t.Error("to count round a table is to turn")
	}
	if prefersRing("d -= 1") {
		t.Error("the input's codes may be in any order")
	}
}
