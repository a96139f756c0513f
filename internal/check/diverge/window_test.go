package diverge

import (
	"testing"

	"example.com/gridsim/internal/check/record"
)

func TestALargeBoardIsSeenAlikeFromZeroAndFromOne(t *testing.T) {
	diagonal := func(first int16) (writes []write) {
		for i := first; i < record.MostItems; i++ {
			writes = append(writes, write{at: cell{i, i}, old: absent, new: content(i - first + 1)})
		}
		return writes
	}
	plain, padded := view{isBoard: true}, view{isBoard: true, margin: [2]int16{1, 1}}
	if a, b := plain.timeline(diagonal(0)), padded.timeline(diagonal(1)); len(a) != 2 || a[1].hash != b[1].hash {
		t.Error(a, b)
	}
}
