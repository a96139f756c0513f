package diverge

import (
	"testing"

	"example.com/gridsim/internal/judge"
)

// nearestBlamed blames the state that the learner has at a step, for the first that it misses.
func (c *comparison) nearestBlamed(p *pairing, step int) *difference {
	d := c.nearestMiss(p)
	c.compareAt(d, step)
	c.blame(d, c.own.histories[0][p.own.part])
	return d
}

func TestAnEarlierRuleIsNotBlamedForOneThatEveryCellLacks(t *testing.T) {
	truth := scripted("1=[[5,5,5,5]] 2 4=[[8,7,7,7]] 2")
	for script, want := range map[string]int{
		"1=[[5,5,5,5]] 2 3=[[6,5,5,5]] 4 2":             -1,
		"1=[[5,5,5,5]] 2 3=[[6,5,5,5]] 4=[[6,9,9,9]] 2": 3,
		"1=[[5,5,5,5]] 2 3=[[6,5,5,5]] 2 3=[[6,9,9,9]]": 2, // the line is only halfway through the board
	} {
		c, p := scriptedPairing(scripted(script), truth, isPlainBoard, 2)
		if d := c.nearestBlamed(p, 3); d.blamed != want || d.skipsRule != (want < 0) {
			t.Errorf("%s: step %d is blamed", script, d.blamed)
		}
	}
}

func TestALaterRuleThatIsPlayedRightlyIsNoFault(t *testing.T) {
	truth := scripted("1=[[5,5,5,5]] 2 3=[[2,5,5,5]] 4=[[4,7,8,9]] 2")
	for next, isLater := range map[string]bool{"[[7,7,8,9]]": true, "[[7,6,6,9]]": false} {
		c, p := scriptedPairing(scripted("1=[[5,5,5,5]] 2 3 4="+next+" 2"), truth, isPlainBoard, 3)
		if c.isOfALaterRule(c.nearestBlamed(p, 3)) != isLater {
			t.Errorf("%s: want %t", next, isLater)
		}
	}
}

func TestAMarkIsBlamedAndNotItsRemoval(t *testing.T) {
	own := scripted("1=[[2,3,0]] 2 3=[[2,9,0]] 2 4=[[2,0,0]]")
	c, p := scriptedPairing(own, scripted("1=[[2,3,0]] 2 3=[[0,3,0]] 2"), isPlainBoard, 2)
	d := c.nearestBlamed(p, 4)
	c.keepToRoundOfBlame(d)
	if d.blamed != 2 || d.got[d.cells[0]] != 9 {
		t.Errorf("step %d is blamed for %v", d.blamed, d.got)
	}
}

func TestAValueThatALaterRuleGivesIsNotBlamedOnAnEarlierOne(t *testing.T) {
	truth := scripted("1=[[0,0,9]] 2 3=[[0,2,7]] 2 4=[[2,7,0]] 2")
	for played, isExplained := range map[string]bool{"[[2,6,0]]": true, "[[3,6,0]]": false} {
		c, first := scriptedPairing(scripted("1=[[0,0,9]] 2 3="+played), truth, isPlainBoard, 3)
		c.moments = []judge.Moment{{}, {Round: 1}, {Round: 1}}
		whole := c.pair(first.own, first.true, 3)
		if c.explainsByLaterRule(c.nearestBlamed(whole, 2), c.nearestBlamed(first, 2)) != isExplained {
			t.Errorf("%s: want %t", played, isExplained)
		}
	}
}

func TestACellThatIsAlreadyAsTheRoundLeavesItIsNotShown(t *testing.T) {
	truth := scripted("1=[[5,5]] 2 3=[[4,3]] 4=[[6,7]] 2")
	c, p := scriptedPairing(scripted("1=[[5,5]] 2 3=[[6,9]] 2"), truth, isPlainBoard, 3)
	d := c.nearestBlamed(p, 2)
	c.passOverCellsAhead(d)
	if len(d.cells) != 1 || d.got[d.cells[0]] != 9 {
		t.Errorf("cells %v of %v", d.cells, d.got)
	}
}

func TestARuleForEveryCellDoesNotDateADifference(t *testing.T) {
	truth := scripted("1=[[3,3,1,0]] 2 3=[[2,2,4,0]] 2")
	for faded, want := range map[string]int{"[[2,2,0,0]] 4=[[2,2,0,4]]": 3, "[[3,3,0,0]] 4=[[2,2,0,4]]": 2} {
		c, p := scriptedPairing(scripted("1=[[3,3,1,0]] 2 3="+faded), truth, isPlainBoard, 2)
		if d := c.nearestBlamed(p, 3); d.blamed != 2 || c.surelyWrongAt(d) != want {
			t.Errorf("%s: blamed at %d, and surely wrong at %d", faded, d.blamed, c.surelyWrongAt(d))
		}
	}
}
