package scenes

import (
	"fmt"
	"strings"
	"testing"

	"example.com/gridsim/internal/games/pinballkit/board"
	"example.com/gridsim/pinball"
)

func TestEachStepNamesItsRuleAndCountsTheScore(t *testing.T) {
	valid, err := pinball.NewBoard([][]pinball.Cell{
		{0, 6, 0, 0, 0},
		{0, 0, 0, 0, 0},
		{0, 0, 6, 3, 0},
		{0, 0, 0, 5, 0},
		{-1, 0, 0, 0, 0},
	})
	if err != nil {
		t.Fatal(err)
	}
	for start, want := range map[pinball.Ball]string{
		{Pos: pinball.Pos{Row: 1, Col: 1}, Heading: pinball.Right}: "wormhole 0, slant 1, flat 2, slant 3, wormhole 3, start 3",
		{Pos: pinball.Pos{Row: 3, Col: 1}, Heading: pinball.Down}:  "empty 0, black-hole 0",
		{Pos: pinball.Pos{Row: 2, Col: 5}, Heading: pinball.Up}:    "empty 0, wall 1, empty 1, start 1",
	} {
		var steps []string
		for _, step := range Narrate(valid, start, board.Path(valid, start)).Steps {
			steps = append(steps, fmt.Sprint(step.Rule, " ", step.Count))
		}
		if got := strings.Join(steps, ", "); got != want {
			t.Errorf("%v: got %s, want %s", start, got, want)
		}
	}
}
