package diverge

import (
	"testing"

	"example.com/gridsim/internal/check/record"
)

// Piece 0 leaves the board. Line 3 may flag that in another list, and line 4 moves piece 1 on to its cell.
func TestAGonePieceMayBeFlaggedInAnotherList(t *testing.T) {
	plan := *scripted("1=[]").Plan
	plan.Variables = []record.Variable{{Name: "pieces", Line: 1}, {Name: "gone", Line: 1}}
	isCounted := func(r *reading) bool { return r.rowField != "" && r.counts }
	for flagging, isHabit := range map[string]bool{"2\t1=[1,0]\n": true, "2\n": false} {
		run := "0\t0=[[2,2],[3,3]]\t1=[0,0]\n1\n" + flagging + "3\t0=[[2,2],[2,2]]\n"
		own := newSide([]*record.Recording{record.Read(&plan, run)}, firstLayout)
		c, p := scriptedPairing(own, scripted("1=[[2,2],[3,3]] 2 3=[[4,4],[2,2]]"), isCounted, 3)
		if c.mayBeAHabit(c.nearestMiss(p), nil) != isHabit {
			t.Errorf("%q: want %t", flagging, isHabit)
		}
	}
}
