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

func TestValuesMaySpillIntoABorder(t *testing.T) {
	truth := scripted("1=[[1,0],[0,0]] 2 3=[[1,1],[0,0]]")
	for corner, spills := range map[string]bool{"1": true, "0": false} {
		own := scripted("1=[[0,0,0,0],[0,1,0,0],[0,0,0,0]] 2 3=[[" + corner + ",0,0,0],[0,1,1,1],[0,0,0,0]]")
		c, p := scriptedPairing(own, truth, isPlainBoard, 3)
		p.own.margin = [2]int16{1, 1}
		if c.spillsIntoItsBorder(&difference{pairing: p, cells: []cell{{0, 2}}}) != spills {
			t.Errorf("%s: want %t", corner, spills)
		}
	}
}
