package diverge

import (
	"testing"

	"example.com/gridsim/internal/check/record"
	"example.com/gridsim/internal/judge"
)

func TestABoardThatIsPouredOutAndFilledAgainIsNotWrong(t *testing.T) {
	truth := scripted("1=[[4,5]] 2 3=[[5,4]] 2 3=[[6,3]]")
	for script, isTold := range map[string]bool{
		"1=[[4,5]] 2 3=[[0,5]] 3=[[0,0]] 2 4=[[7,7]]": false,
		"1=[[4,5]] 2 3=[[0,5]] 3=[[0,0]] 2":           true,
		"1=[[4,5]] 2 3=[[0,5]] 2 4=[[7,7]]":           true,
	} {
		c, p := scriptedPairing(scripted(script), truth, isPlainBoard, 3)
		if c.isPouredOut(c.nearestBlamed(p, 2)) == isTold {
			t.Errorf("%s: want %t", script, isTold)
		}
	}
}

func TestTheOnlyRoundMayBePlayedAheadOfItsLoop(t *testing.T) {
	truth := scripted("1=[[4,5]] 2 3=[[5,4]]", "1=[[4,5]] 2 3=[[5,4]] 2 3=[[6,3]]")
	for callee, isTold := range map[int]bool{0: false, 9: true} { // the file's own code has run, and the function at line 9 has not
		own := scripted("1=[[4,5]]", "1=[[4,5]] 2 3=[[5,4]]")
		own.Calls = []record.CallSite{{Callee: callee, Outermost: 2, Line: 4}}
		c, p := scriptedPairing(own, truth, isPlainBoard, 3)
		p.trust = sameInput
		if c.isPlayedAheadOfItsLoop(c.nearestMiss(p)) == isTold {
			t.Errorf("with a call of %d: want %t", callee, isTold)
		}
	}
}

func TestAFunctionsBoardOfALaterRoundIsNotTheInput(t *testing.T) {
	truth := scripted("1=[[4,5]] 2 3=[[4,0]]")
	for script, isLater := range map[string]bool{"1=[[4,5]] 2": false, "1=[[0,1]] 2 2 3=[[4,5]]": true} {
		own := scripted(script)
		c, p := scriptedPairing(own, truth, isPlainBoard, 3)
		c.moments = []judge.Moment{{}, {Round: 1}}
		own.Variables[0].Function, own.levels[9] = 9, 1
		d := c.nearestMiss(p)
		d.own.recoding = filledOrNot
		if c.isOfAnotherCall(d) != isLater {
			t.Errorf("%s: want %t", script, isLater)
		}
	}
}

func TestABoardThatIsOnlyReadMayBePlayedOnInACopy(t *testing.T) {
	plan := &record.Plan{
		Variables: []record.Variable{{Name: "given", Line: 1}, {Name: "board", Line: 2}},
		Points:    []record.Point{{Line: 1, Reads: true}, {Line: 2}, {Line: 3}},
	}
	for run, want := range map[string]bool{
		"0\t0=[[1,2]]\n1\t1=[[1,2]]\n2\t1=[[3,2]]\n": true,
		"0\t0=[[1,2]]\n1\t1=[[1,2]]\n2\n":            false,
		"0\t0=[[1,2]]\n1\t1=[[0,0]]\n2\t1=[[3,2]]\n": false,
	} {
		own := newSide([]*record.Recording{record.Read(plan, run)}, firstLayout)
		_, p := scriptedPairing(own, own, isPlainBoard, 1)
		if own.playsOnACopy(p.own) != want {
			t.Errorf("%q should give %v", run, want)
		}
	}
}
