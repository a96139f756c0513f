package locate

import "testing"

func TestAnEditThatMendsNearlyAllIsBuiltOnThoughItBreaksOne(t *testing.T) {
	partial := func(mends, breaks int) float64 {
		return (&candidate{stage: &stage{}, grade: grade{mends: mends, failing: 13, breaks: breaks}}).handicap()
	}
	if partial(12, 1) >= partial(9, 0) || partial(9, 1) <= partial(5, 0) {
		t.Error(partial(12, 1), partial(9, 0), partial(9, 1), partial(5, 0))
	}
}
