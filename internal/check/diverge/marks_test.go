package diverge

import "testing"

func TestZeroIsAMarkOnABoardOfLetters(t *testing.T) {
	truth := scripted("1=[['.','O']] 2 3=[['O','O']]")
	for next, isMark := range map[string]bool{"[[0,'O']]": true, "[['.','.']]": false} {
		c, p := scriptedPairing(scripted("1=[['.','O']] 2 3="+next), truth, isPlainBoard, 3)
		if c.isMark(c.nearestMiss(p)) != isMark {
			t.Errorf("%s: want %t", next, isMark)
		}
	}
}
