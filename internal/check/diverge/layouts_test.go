package diverge

import (
	"slices"
	"testing"
)

func TestOnlyAnEdgeOfOneValueIsAWall(t *testing.T) {
	board := part{axes: 2}
	isWalled := func(rows ...[]content) bool {
		var writes []write
		for r, row := range rows {
			for c, held := range row {
				writes = append(writes, write{at: cell{int16(r), int16(c)}, old: absent, new: held})
			}
		}
		return slices.ContainsFunc(layouts(board, []histories{{board: writes}}), func(v view) bool { return v.walled })
	}
	if !isWalled([]content{2, 2, 2}, []content{2, 1, 2}, []content{2, 2, 2}) {
		t.Error("a wall is not seen")
	}
	if isWalled([]content{1, 2, 3}, []content{4, 5, 6}, []content{7, 8, 9}) {
		t.Error("the edge of a plain board is cut off")
	}
}

func TestABoardThatStraysToRowZeroStillCountsFromOne(t *testing.T) {
	countsFromOne := func(script string) bool {
		s := scripted(script)
		return slices.Contains(layouts(part{path: "[#][#]", axes: 2}, s.histories), view{margin: [2]int16{1, 1}})
	}
	if !countsFromOne("1=[[0,0],[0,7]] 2 3=[[0,7],[0,0]]") {
		t.Error("a piece that leaves the board hides the margin")
	}
	if countsFromOne("1=[[0,7],[0,0]] 2 3=[[0,0],[0,7]]") {
		t.Error("a row that is read into is taken for a margin")
	}
}
