package diverge

import (
	"testing"

	"example.com/gridsim/internal/check/record"
)

// The function at line 2 calls that at line 5, which calls it back.
func TestAnOuterCallStillHasItsOwnBoard(t *testing.T) {
	for back, isRecursion := range map[int]bool{2: true, 9: false} {
		plan := &record.Plan{
			Variables: []record.Variable{{Name: "rows", Line: 2, Function: 2}},
			Points:    []record.Point{{Line: 2, Kind: record.Call, Function: 2}, {Line: 3, Function: 2}},
			Calls:     []record.CallSite{{Caller: 2, Callee: 5, Line: 3}, {Caller: 5, Callee: back, Line: 6}},
		}
		own := newSide([]*record.Recording{record.Read(plan, "0\t0=[[3,3]]\n0\t0=[[2,2]]\n1\t0=[[3,3]]\n")}, firstLayout)
		c, p := scriptedPairing(own, scripted("1=[[3,3]] 2 3=[[2,2]] 2 3=[[1,1]]"), isPlainBoard, 3)
		if c.isOfAnOuterCall(&difference{pairing: p, blamed: 2}) != isRecursion {
			t.Errorf("line 6 calls line %d", back)
		}
	}
}
