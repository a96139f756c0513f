package diverge

import (
	"testing"

	"example.com/gridsim/internal/judge"
)

func TestAPileIsNoFaultUntilOneHasBeenRight(t *testing.T) {
	const flat, pile = "1=[[1,2,3,4]] 2 3=[[2,2,3,4]]", " 4=[[2,3,4],[2]]"
	for other, isHabit := range map[string]bool{flat: true, flat + pile: false} {
		c, p := scriptedPairing(scripted(flat+" 4=[[2],[2,3,4]]", other), scripted(flat+pile, flat+pile), isPlainBoard, 4)
		c.moments = []judge.Moment{{}}
		if c.mayFoldOtherwise(c.nearestMiss(p)) != isHabit {
			t.Errorf("with %q, want %t", other, isHabit)
		}
	}
}
