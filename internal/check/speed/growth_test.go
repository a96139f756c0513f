package speed

import (
	"slices"
	"testing"

	"example.com/gridsim/internal/choice"
)

func TestNoPowerIsFittedToTheLeastSizes(t *testing.T) {
	if g := fit([]point{{1, 0.02}, {2, 0.05}, {3, 0.3}, {4, 1.4}}, 300); g != nil {
		t.Errorf("got %+v", g)
	}
}

func TestACountOfRoundsIsNamedAsGrowingAndAPlaceIsNot(t *testing.T) {
	full := choice.Outline{Heads: []choice.Head{
		{Name: "n", Role: choice.Size, Value: 300, Most: 300},
		{Name: "row", Role: choice.Plain, Value: 300, Most: 300},
		{Name: "rounds", Role: choice.Plain, Value: 1e9, Most: 1e9},
		{Name: "weight", Role: choice.Plain, Value: 5000, Most: 1e9},
		{Name: "m", Role: choice.Size, Value: 300, Most: 300},
	}}
	if got := growingWith(full.Heads[0], full); !slices.Equal(got, []string{"m", "rounds"}) {
		t.Errorf("got %v", got)
	}
}
