package diverge

import "testing"

func TestABlankDieIsStampedOnTheSameFace(t *testing.T) {
	truth, die := scripted("1=[0,0] 2 3=[0,7]"), part{path: "[#]", axes: 1}
	n := net{array: die, cells: map[cell][]cell{{0}: {{1}}, {1}: {{0}}}}
	for stamped, isAlike := range map[string]bool{"[7,0]": true, "[0,7]": false} {
		if truth.isStampedAlike(scripted("1=[0,0] 2 3="+stamped), n, die) != isAlike {
			t.Errorf("%s: want %t", stamped, isAlike)
		}
	}
}

func TestADieThatStaysIsToldAtTheLineThatRan(t *testing.T) {
	c, p := scriptedPairing(scripted("1=[[0,7]] 2 3=[[7,0]] 2 4"), scripted("1=[[0,7]] 2 3=[[7,0]] 2 3=[[0,7]]"), isPlainBoard, 3)
	p.true.isDie = true
	d := &difference{pairing: p, held: 2, due: 3, since: 2, step: 4, blamed: -1, cells: []cell{{}}}
	if line, _ := c.whyUnchanged(d, "die"); line != 4 {
		t.Errorf("line %d", line)
	}
}
