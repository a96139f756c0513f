package diverge

import "testing"

// Line 4 is the only point that sees every right state of the input that passes. On the first input, it never sees the last right one.
func TestAChangeInALaterRoundComesAfterTheEnd(t *testing.T) {
	const passing = "1=[[1]] 2 4=[[2]] 2 4=[[3]] 2 4=[[4]] 2 4=[[5]] 2 4=[[6]] 2 4=[[7]]"
	truth := scripted("1=[[1]] 2 4=[[2]] 2", passing)
	for script, goesOn := range map[string]bool{"1=[[1]] 2 3=[[2]] 2 4=[[9]]": true, "1=[[1]] 2 3=[[2]] 4=[[9]]": false} {
		c, p := scriptedPairing(scripted(script, passing), truth, isPlainBoard, 4)
		c.passes[1], p.inputs = true, 3
		if d := c.strayRest(p); d == nil || d.goesOn != goesOn {
			t.Errorf("%s: %+v", script, d)
		}
	}
}

func TestHalfOfARoundThatAReferenceLeavesIsNoFault(t *testing.T) {
	for test, want := range map[int]bool{4: true, 0: false} { // line 4 returns from within the loop, or is a plain statement
		truth := scripted("1=[[1]] 2 3=[[2]] 2 4")
		truth.Points[3].Test = test
		c, p := scriptedPairing(scripted("1=[[1]] 2 3=[[2]] 2 3=[[3]]"), truth, isPlainBoard, 3)
		if c.isOfAnAbandonedRound(&difference{pairing: p, due: 2, held: 2, since: 2, step: 4, blamed: 4}) != want {
			t.Errorf("with the test at line %d, it should be %v", test, want)
		}
	}
}

func TestALoopThatMovesOnePieceAPassIsComparedAfterTheLast(t *testing.T) {
	const right = "1=[[0,0,0,9]] 2 3=[[1,0,0,9]] 2 3=[[1,1,0,9]] 2 3=[[1,1,1,9]] 2 "
	own := scripted(right + "3=[[2,1,1,9]] 2 3=[[2,1,1,7]] 2 3=[[2,2,1,7]] 2")
	c, p := scriptedPairing(own, scripted("1=[[0,0,0,9]] 2 3=[[1,1,1,9]] 2 3=[[2,2,1,9]] 2"), isPlainBoard, 3)
	if d := c.nearestMiss(p); len(d.cells) != 1 || d.got[d.cells[0]] != 7 {
		t.Errorf("cells %v of %v", d.cells, d.got)
	}
}
