package bestof

import (
	"slices"
	"strings"
	"testing"

	"example.com/gridsim/internal/check/record"
)

// chosen makes a choice of some variables. Each has its values, one for each try, between blanks.
func chosen(variables ...string) (c choice) {
	for _, values := range variables {
		set := setting{name: "v"}
		for text := range strings.FieldsSeq(values) {
			set.values = append(set.values, record.Parse(text))
		}
		c = append(c, set)
	}
	return c
}

func TestEachWayToWriteASelectionDownHasTheSameKeys(t *testing.T) {
	want := []string{"[0 1]", "[0 2]", "[1 2]"}
	for name, c := range map[string]choice{
		"indexes":                chosen("[0,1] [0,2] [1,2]"),
		"from 1, in any order":   chosen("[2,1] [1,3] [3,2]"),
		"numbers":                chosen("0 0 1", "1 2 2"),
		"cells":                  chosen("[[0,2],[1,0]] [[0,2],[1,1]] [[1,0],[1,1]]"),
		"flags":                  chosen("[true,true,false] [true,false,true] [false,true,true]"),
		"flags less their zeros": chosen("[1,1] [1,0,1] [0,1,1]"),
		"bits":                   chosen("3 5 6"),
		"walls on a board":       chosen("[[2,1],[1,1,0]] [[2,1],[1,0,1]] [[2,0],[1,1,1]]"),
	} {
		if got := c.keys(); !slices.Equal(got, want) {
			t.Errorf("%s: %v", name, got)
		}
	}
}

func TestAnOrderKeepsItsOrder(t *testing.T) {
	if got := chosen("[1,2,3] [1,3,2] [3,1,2]").keys(); !slices.Equal(got, []string{"[0 1 2]", "[0 2 1]", "[2 0 1]"}) {
		t.Error(got)
	}
}

func TestWhatMayBeMisreadIsNoSelection(t *testing.T) {
	for name, c := range map[string]choice{
		"a heading for each":      chosen("[2,2] [2,3] [3,2]"),
		"any number of things":    chosen("[2] [2,3] [3]"),
		"cells, the column first": chosen("[[2,0],[0,1]] [[2,0],[1,1]] [[0,1],[1,1]]"),
		"half of the flags":       chosen("[1,1,0,0] [1,0,1,0] [0,1,0,1]"),
		"half of the bits":        chosen("3 5 10"),
		"a counter":               chosen("0 1 2"),
		"a part of the choice":    chosen("0 0 0 1", "1 1 2 2"),
	} {
		if c.isSelection() {
			t.Errorf("%s: %v", name, c.keys())
		}
	}
}
