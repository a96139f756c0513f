package diverge

import (
	"fmt"
	"slices"
	"testing"
)

func TestABoardIsDrawnWithItsOwnMarks(t *testing.T) {
	own := scripted("1=[[9,2,1]] 2 3=[[0,9,9]]")
	unmarked := *own.readings[slices.IndexFunc(own.readings, isPlainBoard)]
	unmarked.recoding, unmarked.highest = withoutHighest, 9
	yours, right := (&comparison{own: own}).tablesWithMarks(&unmarked, 2, map[cell]content{{0, 2}: 1})
	if got := fmt.Sprint(yours.Rows, right.Rows); got != "[[0 9 9]] [[0 9 1]]" {
		t.Error(got)
	}
}
