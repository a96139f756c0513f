package diverge

import (
	"testing"

	"example.com/gridsim/internal/judge"
)

func TestABoardThatStaysEmptyIsNotLost(t *testing.T) {
	const empty, played = "1=[[0,0]] 2", "1=[[1,1]] 2 3=[[1,2]] 2"
	own := scripted(empty, "1=[[1,1]] 2 3=[[1,3]] 2")
	c, p := scriptedPairing(own, scripted(empty, played), isPlainBoard, 2)
	c.inputs = make([]judge.Input, len(own.runs))
	for input, isLost := range []bool{false, true} {
		if reach := c.gaugeOf(p).Measure(input, own.runs[input]); reach.Lost != isLost {
			t.Errorf("input %d: %+v", input, reach)
		}
	}
}
