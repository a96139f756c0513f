package diverge

import (
	"slices"
	"testing"
)

func TestTheListsOnAWideBoardStillHaveFields(t *testing.T) {
	s := scripted("1=[[0,0,0,0,0,0,0,[4,5]]] 2 3=[[0,0,0,0,0,0,[4,5],0]]")
	hasPart := func(path string) bool {
		return slices.ContainsFunc(s.readings, func(r *reading) bool { return r.path == path })
	}
	if !hasPart("[#][#][1]") {
		t.Error("a cell's second field is not read")
	}
	if s = scripted("1=[[1,2,3,4,5,6,7,8]]"); hasPart("[#][1]") {
		t.Error("a column of a wide board is taken for a field")
	}
}

func TestABoardThatIsFlattenedAtTheEndKeepsItsLastState(t *testing.T) {
	for script, want := range map[string]int{"1=[[1,2],[3,4]] 2 3=[1,2,3,4]": 0, "1=[[1,2],[3,4]] 2 3=[1,2,3,4] 4=[[5,2],[3,4]]": 3} {
		s := scripted(script)
		writes := s.histories[0][s.readings[slices.IndexFunc(s.readings, isPlainBoard)].part]
		if last := writes[len(writes)-1].step; last != want {
			t.Errorf("%s: the board is last written in step %d", script, last)
		}
	}
}
