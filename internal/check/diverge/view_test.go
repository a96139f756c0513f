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
