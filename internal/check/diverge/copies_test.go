package diverge

import (
	"testing"

	"example.com/gridsim/internal/check/record"
)

func TestASnapshotOfABoardIsNoState(t *testing.T) {
	for last, isSnapshot := range map[string]bool{"[[4,5]]": true, "[[4,6]]": false} {
		s := scripted("2 3=[[0,0]] 4=[[4,5]] 2 3=[[0,0]] 4=[[4,5]] 2 3=[[0,0]] 4=" + last)
		_, p := scriptedPairing(s, s, isPlainBoard, 4)
		if s.isOnlyRecopied(p.own) != isSnapshot {
			t.Errorf("%s: want %t", last, isSnapshot)
		}
	}
}

func TestOneValueIsNoOriginalOfABoard(t *testing.T) {
	s := scripted("1=[[4,5,6]]")
	c, p := scriptedPairing(s, s, isPlainBoard, 1)
	if d := (&difference{pairing: p}); c.isCopyOf(d, map[cell]content{{}: 4}) || !c.isCopyOf(d, map[cell]content{{}: 4, {0, 1}: 5}) {
		t.Error("only two cells alike show a copy")
	}
}

func TestTheBoardThatALineWritesComesBeforeItsCopy(t *testing.T) {
	s := scripted("1=[[4,5]] 2 3=[[4,6]]")
	c, p := scriptedPairing(s, s, isPlainBoard, 3)
	d := &difference{pairing: p, blamed: 2}
	written := c.distanceFromWrite(d)
	s.Points[2] = record.Point{Line: 3, Assigns: []int{1}}
	if written >= c.distanceFromWrite(d) {
		t.Error("they rank alike")
	}
}
