package locate

import (
	"slices"
	"strings"
	"testing"

	"example.com/gridsim/internal/check/diverge"
	"example.com/gridsim/internal/judge"
)

type inputOfLength int

func (n inputOfLength) Text() string { return strings.Repeat("1", int(n)) }
func (inputOfLength) Answer() string { return "" }

func TestEditsAreWatchedOnTheShortestInputs(t *testing.T) {
	s := &search{Case: Case{Gauge: &diverge.Gauge{}}}
	for _, length := range []inputOfLength{50, 9, 8, 7, 6, 5, 4, 3, 2, 1} {
		s.Gauge.Inputs = append(s.Gauge.Inputs, judge.Input(length))
	}
	st := &stage{}
	if order := s.gaugeOrder(st); !slices.Equal(order, []int{0, 9, 8, 7, 6, 5, 4, 3}) {
		t.Error(order)
	}
	st.reaches = make([]diverge.Reach, len(s.Gauge.Inputs))
	st.reaches[4].Lost, st.reaches[7].Lost = true, true
	if order := s.gaugeOrder(st); order[0] != 7 {
		t.Error("the shortest that is lost should be first:", order)
	}
}
