package diverge

import "testing"

func TestATableThatAReferenceOnlySortsIsNoState(t *testing.T) {
	own := scripted("1=[[7,2],[3,4]] 2 3=[[8,2],[3,4]]")
	for loopsAround, isTold := range []bool{false, true} {
		truth := scripted("1=[[7,2],[3,4]] 3=[[3,4],[7,2]] 2")
		truth.Points[2].Depth = loopsAround
		c, p := scriptedPairing(own, truth, isPlainBoard, 2)
		d := c.nearestMiss(p)
		d.blamed = 2
		if c.isTelling(d, nil) != isTold {
			t.Errorf("sorted within %d loops: want %t", loopsAround, isTold)
		}
	}
}
