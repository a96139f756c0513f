package diverge

import "testing"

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
	} {
		c, p := scriptedPairing(scripted(script), truth, isPlainBoard, 2)
		if d := c.nearestBlamed(p, 3); d.blamed != want || d.skipsRule != (want < 0) {
			t.Errorf("%s: step %d is blamed", script, d.blamed)
		}
	}
}
