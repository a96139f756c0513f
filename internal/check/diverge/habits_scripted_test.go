package diverge

import "testing"

func TestASpeedMayBeReducedBeforeTheFirstRound(t *testing.T) {
	isSpeed := func(r *reading) bool { return r.rowField != "" && r.path == "[#][2]" }
	truth := scripted("1=[[2,2,9]] 2 3=[[2,3,9]]")
	for script, isHabit := range map[string]bool{
		"1=[[2,2,9]] 4=[[2,2,1]] 2 3=[[2,3,1]]": true,
		"1=[[2,2,9]] 4=[[1,2,9]] 2 3=[[1,3,9]]": false,
		"1=[[2,2,9]] 2 4=[[2,2,1]] 3=[[2,3,1]]": false,
	} {
		c, p := scriptedPairing(scripted(script), truth, isSpeed, 3)
		if c.reducesFieldBeforePlay(p.own) != isHabit {
			t.Errorf("%s: want %t", script, isHabit)
		}
	}
}
