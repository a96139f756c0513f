package diverge

import (
	"testing"

	"example.com/gridsim/internal/check/record"
)

func TestASearchThatIsCutMayHaveChosenAtItsFirstStep(t *testing.T) {
	for _, isCut := range []bool{false, true} {
		truth := scripted("1=[[2,2]] 2 3=[[4,0]] 2 3=[[4,2]]")
		truth.runs[0].Cut = isCut
		c, p := scriptedPairing(scripted("1=[[2,2]] 2 3=[[0,4]]"), truth, isPlainBoard, 3)
		p.true.isCopy = true
		if c.mayBeOfAnotherTry(c.nearestMiss(p)) != isCut {
			t.Errorf("cut: %t", isCut)
		}
	}
}

// The function at line 2 has its helper write the board, at line 6. Line 9 is the main program's.
func TestAWriteThatARecursionTakesBackIsOneTryAmongOthers(t *testing.T) {
	const read, covered, uncovered = "0\t0=[[1,1,1]]\n", "1\n2\t0=[[0,1,1]]\n", "1\n2\t0=[[1,1,1]]\n"
	for _, each := range []struct {
		name, run string
		callee    int
		isTry     bool
	}{
		{"taken back", read + covered + uncovered, 2, true},
		{"a flood fill", read + covered + "1\n2\t0=[[0,0,1]]\n", 2, false},
		{"undone by the next command", read + covered + "3\n" + uncovered, 2, false},
		{"no recursion", read + covered + uncovered, 5, false},
	} {
		plan := &record.Plan{
			Variables: []record.Variable{{Name: "board", Line: 1}},
			Points:    []record.Point{{Line: 1, Reads: true}, {Line: 2, Kind: record.Call, Function: 2}, {Line: 6, Function: 5}, {Line: 9}},
			Calls:     []record.CallSite{{Caller: 2, Callee: 5, Line: 3}, {Caller: 2, Callee: each.callee, Line: 4}},
		}
		truth := newSide([]*record.Recording{record.Read(plan, each.run)}, firstLayout)
		c, p := scriptedPairing(scripted("1=[[1,1,1]] 2 3=[[0,0,0]]"), truth, isPlainBoard, 3)
		if c.mayBeOfAnotherTry(c.nearestMiss(p)) != each.isTry {
			t.Error(each.name)
		}
	}
}

func TestABoardThatOnlyGainsMarksMayHoldTheChoice(t *testing.T) {
	truth := scripted("1=[[1,0],[0,0]] 2 3=[[0,0],[1,0]]")
	for played, isKeptAside := range map[string]bool{"[[1,0],[0,1]]": true, "[[0,0],[0,1]]": false} {
		c, p := scriptedPairing(scripted("1=[[1,0],[0,0]] 2 3="+played), truth, isPlainBoard, 3)
		p.true.isCopy = true
		d := c.nearestMiss(p)
		d.cells = []cell{{1, 0}}
		if c.playsOtherwise(d) != isKeptAside {
			t.Errorf("%s: want %t", played, isKeptAside)
		}
	}
}
