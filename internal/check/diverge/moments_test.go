package diverge

import (
	"testing"

	"example.com/gridsim/internal/judge"
)

func TestARightStateIsNotToldAsTheWrongOne(t *testing.T) {
	const truth = "1=[[1,1,1]] 2 3=[[2,1,1]] 4=[[2,2,1]]"
	for own, step := range map[string]int{"1=[[1,1,1]] 2 3=[[2,1,1]] 4=[[2,3,1]]": 3, "1=[[1,1,1]] 2 3=[[2,1,1]] 4=[[2,1,5]]": 2} {
		c, p := scriptedPairing(scripted(own), scripted(truth), isPlainBoard, 4)
		d := &difference{pairing: p, held: 2, due: 3, since: 2, blamed: -1}
		d.want = c.rightState(d)
		c.compareAt(d, d.since)
		c.leaveRightState(d)
		if d.step != step {
			t.Errorf("%s: step %d", own, d.step)
		}
	}
}

func TestAStateThatIsDueInTheNextRoundIsLookedForThere(t *testing.T) {
	c, p := scriptedPairing(scripted("1=[[1,1]] 2 3=[[2,1]] 2 3 2 3=[[7,7]]"), scripted("1=[[1,1]] 2 3=[[2,1]] 2 4=[[2,2]] 2"), isPlainBoard, 4)
	d := &difference{pairing: p, held: 2, due: 3, since: 2, step: 2, blamed: -1}
	d.want = c.rightState(d)
	c.leaveRightState(d)
	if d.step != 4 || len(d.cells) != 1 {
		t.Errorf("step %d, cells %v", d.step, d.cells)
	}
}

func TestAStateIsNotSetAgainstOneOfTheNextRound(t *testing.T) {
	own, truth := scripted("1=[[1]] 2 3=[[5]] 4=[[4]] 2"), scripted("1=[[1]] 2 3=[[5]] 2 4=[[2]] 2 3=[[7]]")
	c, p := scriptedPairing(own, truth, isPlainBoard, 3)
	c.moments = []judge.Moment{{}, {Round: 1}, {Round: 1}, {Round: 2}}
	d := &difference{pairing: p, held: 2, due: 4, since: 2, step: 3, blamed: -1}
	c.keepToLearnersRound(d)
	if d.want[cell{}] != 2 {
		t.Errorf("it is set against %v", d.want)
	}
}

func TestABoardThatIsFilledAnewIsNotChangedByAnAmount(t *testing.T) {
	own, truth := scripted("1=[[1,3]] 2 3=[[0,0]] 4=[[1,3]]"), scripted("1=[[1,3]] 2 3=[[2,3]]")
	c, p := scriptedPairing(own, truth, isPlainBoard, 3)
	d := &difference{pairing: p, held: 1, due: 2, step: 3, blamed: 3, cells: []cell{{}}}
	if _, _, isAlike := c.lastChangeAlike(d); isAlike {
		t.Error("0 to 1 is taken for the truth's 1 to 2")
	}
}

func TestALaterRuleThatComesNearerIsNotTakenForTheOneThatIsDue(t *testing.T) {
	const right = "1=[[1,1,1]] 2 3=[[2,2,2]] 4=[[3,3,3]] 2 3=[[4,4,4]] 4=[[5,5,5]] 2 3=[[6,6,6]] 4=[[7,7,7]]"
	own := scripted("1=[[1,2,3]] 2 3=[[4,0,0]] 4=[[4,5,9]] 2", right)
	c, p := scriptedPairing(own, scripted("1=[[1,2,3]] 2 3=[[4,5,6]] 2", right), isPlainBoard, 3)
	c.moments = []judge.Moment{{}}
	if d := c.nearestMiss(p); d.step != 2 {
		t.Errorf("step %d, cells %v", d.step, d.cells)
	}
}
