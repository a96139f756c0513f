package diverge

import (
	"testing"

	"example.com/gridsim/internal/check/record"
)

// The function at line 2 empties a cell at line 3, and fills it at line 4.
func TestAStateThatAFunctionUndoesIsNotTheWrongOne(t *testing.T) {
	plan := &record.Plan{
		Variables: []record.Variable{{Name: "board", Line: 1}},
		Points:    []record.Point{{Line: 1, Reads: true}, {Line: 2, Kind: record.Call, Function: 2}, {Line: 3, Function: 2}, {Line: 4, Function: 2}},
	}
	const emptied = "0\t0=[[5,6]]\n1\n2\t0=[[0,6]]\n"
	for _, run := range []string{
		emptied + "3\t0=[[5,6]]\n",
		emptied + "3\t0=[[5,6]]\n1\n2\t0=[[0,6]]\ncut\n",
	} {
		own := newSide([]*record.Recording{record.Read(plan, run)}, firstLayout)
		c, p := scriptedPairing(own, scripted("1=[[5,6]] 2 3=[[0,7]]"), isPlainBoard, 3)
		p.courses[0].missed = 2
		if d := c.nearestMiss(p); d.got[cell{}] != 5 {
			t.Errorf("%q: %+v", run, d)
		}
	}
}
