package diverge

import "testing"

func TestOnlyAStepThatEmptiesABoardMayBeRefillingIt(t *testing.T) {
	truth := scripted("1=[[0,0]] 2 3=[[1,1]] 2")
	for script, want := range map[string]bool{
		"1=[[4,4]] 2 3=[[0,0]] 4=[[0,1]] 4=[[2,1]]": true,
		"1=[[0,0]] 2 3 4=[[0,1]] 4=[[2,1]]":         false, // line 3 has written the board that the value is taken from
	} {
		c, p := scriptedPairing(scripted(script), truth, isPlainBoard, 3)
		if c.isBeingRefilled(&difference{pairing: p, blamed: 2, step: 3, cells: []cell{{}}}) != want {
			t.Errorf("%s should give %v", script, want)
		}
	}
}

func TestABoardThatEachTryBeginsAfreshIsScratch(t *testing.T) {
	own := scripted("1=[[0,1]] 2 3=[[0,0]] 4=[[1,0]] 3=[[0,0]] 4=[[1,1]] 3=[[0,0]] 4=[[1,0]]")
	c, p := scriptedPairing(own, scripted("1=[[0,1]] 2 3=[[0,2]]"), isPlainBoard, 3)
	d := &difference{pairing: p, step: 7}
	if c.isScratchOfTries(d) {
		t.Error("one that lasts is the state")
	}
	own.Variables[0].Function, own.levels[9] = 9, 1
	if !c.isScratchOfTries(d) {
		t.Error("a function's own is scratch")
	}
}

func TestAQueueThatIsRefilledToSortItHasNotMoved(t *testing.T) {
	isCounted := func(r *reading) bool { return r.rowField != "" && r.counts }
	own := scripted("1=[[1,1],[0,2]] 3=[] 4=[[0,2]] 4=[[0,2],[1,1]] 2 3=[[0,2],[3,3]]")
	c, p := scriptedPairing(own, scripted("1=[[1,1],[0,2]] 2 3=[[0,2],[2,1]]"), isCounted, 3)
	if d := c.nearestMiss(p); d.since != 3 || d.step != 5 {
		t.Errorf("right until step %d, and wrong at %d", d.since, d.step)
	}
}
