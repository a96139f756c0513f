package diverge

import (
	"testing"

	"example.com/gridsim/internal/check/record"
)

// The program crashes before its call returns, so only the parameter can show what has become of the board.
func TestABoardMayBeChangedThroughAParameter(t *testing.T) {
	plan := &record.Plan{
		Variables: []record.Variable{{Name: "board", Line: 1}, {Name: "rows", Line: 2, Function: 2}},
		Points:    []record.Point{{Line: 1, Reads: true}, {Line: 2, Kind: record.Call, Function: 2}, {Line: 3, Function: 2}},
	}
	const passed = "0\t0=[[1,1]]\n1\t1=[[1,1]]\n"
	for run, want := range map[string]bool{passed + "2\t1=[[0,0]]\n": true, passed + "2\n": false} {
		own := newSide([]*record.Recording{record.Read(plan, run)}, firstLayout)
		c, p := scriptedPairing(own, scripted("1=[[1,1]] 2 3=[[0,0]]"), isPlainBoard, 3)
		c.endsBadly = true
		if c.mayBeChangedUnderAnotherName(&difference{pairing: p, blamed: -1, staysSo: true}) != want {
			t.Errorf("%q should give %v", run, want)
		}
	}
}

func TestARowMayBeChangedThroughItsBoard(t *testing.T) {
	plan := &record.Plan{
		Variables: []record.Variable{{Name: "board", Line: 1}, {Name: "row", Line: 2}},
		Points:    []record.Point{{Line: 1, Reads: true}, {Line: 2, Names: []int{0, 1}}, {Line: 3}},
	}
	for run, want := range map[string]bool{
		"0\t0=[[1,2]]\n1\t1=[1,2]\n2\t0=[[2]]\n": true,
		"0\t0=[[1,2]]\n1\t1=[1,2]\n2\n":          false,
		"0\t0=[[1,2]]\n1\t1=[2,1]\n2\t0=[[2]]\n": false,
	} {
		own := newSide([]*record.Recording{record.Read(plan, run)}, firstLayout)
		if own.isRowOfChangingBoard(1, 1) != want {
			t.Errorf("%q should give %v", run, want)
		}
	}
}

func TestAFunctionMayGoOnWithANewArray(t *testing.T) {
	plan := &record.Plan{
		Variables: []record.Variable{{Name: "board", Line: 1}, {Name: "rows", Line: 2, Function: 2}, {Name: "spare", Line: 3, Function: 2}},
		Points:    []record.Point{{Line: 1, Reads: true}, {Line: 2, Kind: record.Call, Function: 2}, {Line: 3, Function: 2}},
	}
	for _, each := range []struct {
		variable        string
		isSearch, stale bool
	}{{"1", false, true}, {"2", false, false}, {"2", true, true}} {
		run := "0\t0=[[1,1]]\n1\t" + each.variable + "=[[1,1]]\n2\t" + each.variable + "=[[0,2]]\n"
		own := newSide([]*record.Recording{record.Read(plan, run)}, firstLayout)
		c, p := scriptedPairing(own, scripted("1=[[1,1]] 2 3=[[0,0]]"), isPlainBoard, 3)
		p.true.isCopy = each.isSearch
		if c.mayBeChangedUnderAnotherName(&difference{pairing: p, blamed: -1, staysSo: true}) != each.stale {
			t.Errorf("%+v", each)
		}
	}
}
