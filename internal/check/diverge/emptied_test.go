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
