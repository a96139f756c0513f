package diverge

import "testing"

func TestARuleMayBePutOffUntilTheNextRound(t *testing.T) {
	truth := scripted("1=[[1]] 2 3=[[2]] 2 3=[[3]] 2 3=[[4]]", "1=[[5]] 2 3=[[6]] 2 3=[[7]] 2 3=[[8]]")
	for _, each := range []struct {
		name    string
		own     *side
		isFault bool
	}{
		{"a pass late", scripted("1=[[1]] 2 2 3=[[2]] 2 3=[[3]]", "1=[[5]] 2 2 3=[[6]] 2 3=[[7]]"), false},
		{"in step, and a round short", scripted("1=[[1]] 2 3=[[2]] 2 3=[[3]]", "1=[[5]] 2 3=[[6]] 2 3=[[7]]"), true},
	} {
		c, p := scriptedPairing(each.own, truth, isPlainBoard, 3)
		if c.isTelling(c.nearestMiss(p), []*pairing{p}) != each.isFault {
			t.Error(each.name)
		}
	}
}

func TestARuleThatIsPutOffMustBePlayedIfRightAnswersNeedIt(t *testing.T) {
	truth := scripted("1=[[1]] 2 3=[[2]] 2 3=[[3]] 2 3=[[4]]", "1=[[5]] 2 3=[[6]] 2 3=[[7]] 2 3=[[8]]")
	own := scripted("1=[[1]] 2 2 3=[[2]] 2 3=[[3]]", "1=[[5]] 2 2 3=[[6]] 2 3=[[7]]")
	c, p := scriptedPairing(own, truth, isPlainBoard, 3)
	p.passesFollowed = 4
	if !c.isTelling(c.nearestMiss(p), []*pairing{p}) {
		t.Error("only the failing inputs lack the last state")
	}
}
