package diverge

import "testing"

func TestTheLineThatReadsIsNoOpeningWriter(t *testing.T) {
	for second, want := range map[string]int{"1=[[1,0]] 1=[[1,2]]": 0, "1=[[1,0]] 2 4=[[1,2]]": 4} {
		c, p := scriptedPairing(scripted("1=[[3,4]] 2", "1=[[5,6]] 2", second), scripted("1=[[3,4]] 2 3=[[3,5]]", "1=[[5,6]] 2", "1=[[1,0]] 2"), isPlainBoard, 3)
		if got := c.openingWriter(c.nearestMiss(p)); got != want {
			t.Errorf("%s: line %d", second, got)
		}
	}
}
