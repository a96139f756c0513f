package diverge

import (
	"slices"
	"testing"
)

func TestACellMayGetACodeOfItsOwnOnceItIsRead(t *testing.T) {
	for script, isRecoded := range map[string]bool{"1=[[1,0]] 1=[[-1,0]] 1=[[-1,2]]": true, "1=[[0,0]] 1=[[-1,0]] 1=[[-1,2]]": false} {
		c, p := scriptedPairing(scripted(script), scripted("1=[[1,2]]"), isPlainBoard, 1)
		c.byRules = true
		d := &difference{pairing: p, due: 1, since: -1, blamed: 1}
		d.want = c.rightState(d)
		c.compareAt(d, 2)
		if c.recodesInput(d) != isRecoded {
			t.Error(script)
		}
	}
}

func TestZeroIsAValueOnABoardThatIsMadeOfMinusOnes(t *testing.T) {
	showsFillings := func(v view) bool { return v.recoding == filledOrNot }
	for script, isEmpty := range map[string]bool{"1=[[-1,-1]] 2 3=[[0,-1]] 4=[[1,-1]]": false, "1=[[-1,-1]] 2 3=[[2,-1]]": true, "1=[[-1,3]] 2 3=[[-1,0]]": true} {
		s := scripted(script)
		board := s.readings[slices.IndexFunc(s.readings, isPlainBoard)].part
		if slices.ContainsFunc(withoutMarks(board, []view{{}}, s.histories), showsFillings) != isEmpty {
			t.Error(script)
		}
	}
}

func TestOneThingMayHaveAnotherCode(t *testing.T) {
	truth := scripted("1=[[1,2,3,4]] 2 3=[[1,2,3,-2]]")
	board := truth.readings[slices.IndexFunc(truth.readings, isPlainBoard)].part
	views := withOneCodeOf(scripted("1=[[1,2,3,4]] 2 3=[[1,2,-9,4]]"), board, []view{{}}, truth.histories)
	if len(views) != 1 || views[0].valueOf(-2) != -9 || views[0].valueOf(3) != 3 {
		t.Errorf("%+v", views)
	}
	if views = withOneCodeOf(scripted("1=[[1,2,3,4]] 2 3=[[1,-8,-9,4]]"), board, []view{{}}, truth.histories); views != nil {
		t.Errorf("either of two codes may be meant: %+v", views)
	}
}
