package diverge

import (
	"slices"
	"testing"

	"example.com/gridsim/internal/check/record"
)

func TestANarrowBoardOfFlagsIsNoListOfPieces(t *testing.T) {
	hasPieces := func(value string) bool {
		plan := &record.Plan{Points: make([]record.Point, 1), Variables: make([]record.Variable, 1)}
		s := newSide([]*record.Recording{record.Read(plan, "0\t0="+value+"\n")}, withoutMarks)
		return slices.ContainsFunc(s.readings, func(r *reading) bool { return r.rowField != "" })
	}
	if hasPieces("[[0,1,1,0],[1,1,0,0]]") {
		t.Error("a board was read as a list")
	}
	if !hasPieces("[[0,1,1,0],[1,3,0,0]]") {
		t.Error("a list was not")
	}
}

func TestAListOfPiecesStandsOnItsInputOnceItHasPlayed(t *testing.T) {
	list := &reading{part: part{axes: 2, tally: tally{rowField: "[#][0]", columnField: "[#][1]"}}}
	for news, isEnough := range []bool{false, true} {
		p := &pairing{own: list, true: list, evidence: evidence{news: news}}
		if p.hidesLittle() != isEnough {
			t.Errorf("after %d right states: want %t", news, isEnough)
		}
	}
}
