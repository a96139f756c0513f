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
