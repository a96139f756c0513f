package diverge

import "testing"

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
