package diverge

import (
	"testing"

	"example.com/gridsim/internal/judge"
)

func TestALastStateThatIsMetARoundEarlyMayBeOfACycle(t *testing.T) {
	through := func(hashes ...uint64) *reading {
		var timeline []moment
		for step, hash := range hashes {
			timeline = append(timeline, moment{step: step, hash: hash})
		}
		return &reading{timelines: [][]moment{timeline}}
	}
	truth, own := through(0, 1, 2, 1, 2), through(0, 1, 9, 2, 1, 9, 2, 1)
	for place, want := range map[int]bool{3: true, 6: false} {
		p := &pairing{own: own, true: truth, courses: []course{{reached: []meeting{{place, 4}}}}}
		if p.mayBeInACycle() != want {
			t.Errorf("met at %d: want %t", place, want)
		}
	}
}

func TestAFirstChangeInTheLastRoundIsNoRoundTooMany(t *testing.T) {
	truth := scripted("1=[[1]] 2 3=[[2]] 4=[[1]]")
	for script, isOfTheGame := range map[string]bool{"1=[[1]] 2 3 4=[[2]]": true, "1=[[1]] 2 2 4=[[2]]": false} {
		c, p := scriptedPairing(scripted(script), truth, isPlainBoard, 4)
		c.moments = []judge.Moment{{}, {Round: 1}}
		d := &difference{pairing: p, due: len(p.true.timelines[0]) - 1, step: 3}
		if c.isYetToPlayLastRound(d) != isOfTheGame {
			t.Errorf("%s: want %t", script, isOfTheGame)
		}
	}
}
