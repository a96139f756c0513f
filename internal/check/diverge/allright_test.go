package diverge

import "testing"

func TestAnEmptyBoardDoesNotShowThatTheStatesAreRight(t *testing.T) {
	const played = "1=[[2,1]] 2 3=[[1,0]] 2"
	for _, each := range []struct {
		name, own, truth string
		isRight          bool
	}{
		{"emptied a round late", "1=[[1,1]] 2 3=[[0,1]] 2 3=[[0,0]] 2", "1=[[1,1]] 2 3=[[0,0]] 2", false},
		{"empty all along", "1=[[0,0]] 2 2", "1=[[0,0]] 2", false},
		{"right on the way to empty", "1=[[1,1]] 2 3=[[0,1]] 2 3=[[0,0]] 2", "1=[[1,1]] 2 3=[[0,1]] 2 3=[[0,0]] 2", true},
		{"at rest as it was read", "1=[[1,1]] 2 2", "1=[[1,1]] 2", true},
	} {
		c, p := scriptedPairing(scripted(each.own, played), scripted(each.truth, played), isPlainBoard, 2)
		c.byRules = true // any part is then the main state
		if said := c.allRight([]*pairing{p}); said.IsZero() == each.isRight {
			t.Errorf("%s: %q", each.name, said.EN)
		}
	}
}
