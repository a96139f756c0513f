package grid

import (
	"slices"
	"testing"
)

type place struct{ Row, Col int }

// numbered has 1 to 9, row after row.
func numbered() Square[place, int] {
	return Of(3, func(at place) int { return 3*(at.Row-1) + at.Col })
}

func TestEdits(t *testing.T) {
	for name, c := range map[string]struct {
		got  Square[place, int]
		want []int
	}{
		"smaller":               {numbered().Resized(2), []int{1, 2, 4, 5}},
		"larger":                {numbered().Resized(1).Resized(2), []int{1, 0, 0, 0}},
		"without two lines":     {numbered().Without(1, 0, 1), []int{2, 3, 8, 9}},
		"upside down":           {numbered().Mirrored(FlipRows), []int{7, 8, 9, 4, 5, 6, 1, 2, 3}},
		"turned with the clock": {numbered().Mirrored(FlipRows | Transpose), []int{7, 4, 1, 8, 5, 2, 9, 6, 3}},
	} {
		if !slices.Equal(c.got.Cells, c.want) || c.got.Size*c.got.Size != len(c.want) {
			t.Errorf("%s: got %v", name, c.got)
		}
	}
}

func TestNoPlaceBeyondAnEdgeIsContained(t *testing.T) {
	for at, want := range map[place]bool{{1, 1}: true, {3, 3}: true, {0, 2}: false, {2, 0}: false, {4, 2}: false, {2, 4}: false} {
		if numbered().Contains(at) != want {
			t.Errorf("%v: want %v", at, want)
		}
	}
}

func TestClearingsGoFromAllCellsDownToEachAndLeaveTheBoardAlone(t *testing.T) {
	board := Square[place, int]{2, []int{1, 0, 2, 3}}
	var got [][]int
	for cleared := range board.Clearings {
		got = append(got, cleared.Cells)
	}
	want := [][]int{{0, 0, 0, 0}, {0, 0, 2, 3}, {1, 0, 0, 3}, {1, 0, 2, 0}}
	if !slices.EqualFunc(got, want, slices.Equal) || !slices.Equal(board.Cells, []int{1, 0, 2, 3}) {
		t.Errorf("got %v from %v", got, board.Cells)
	}
}
