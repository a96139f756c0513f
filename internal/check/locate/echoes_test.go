package locate

import (
	"slices"
	"strings"
	"testing"

	"example.com/gridsim/internal/check/locate/operators"
	"example.com/gridsim/internal/solution/source"
	"example.com/gridsim/internal/solution/syntax"
)

func TestAnEditThatMendsSomethingBringsItsRepeatsForward(t *testing.T) {
	const text = "n = x = y = t = 0\nif x >= n or y >= n: t += 1\nif x + 1 >= n or y + 1 >= n: t -= 1\n"
	st := &stage{file: syntax.Parse(source.Python, text)}
	st.await(operators.List(t.Context(), st.file, operators.Evidence{}), 0)
	placeOf := func(times int) int {
		return slices.IndexFunc(st.waiting, func(c *candidate) bool { return c.text() == strings.Replace(text, ">=", ">", times) })
	}
	if placeOf(1) < 0 || placeOf(4) < placeOf(1) {
		t.Fatal(placeOf(1), placeOf(4))
	}
	st.favourWider(st.waiting[placeOf(1)])
	if placeOf(4) > placeOf(1) || placeOf(2) > placeOf(1) {
		t.Error(placeOf(1), placeOf(2), placeOf(4))
	}
}

func TestAnEditThatMendsSomethingIsTriedFirstInTheOtherStages(t *testing.T) {
	s, st := searchOf(t, twoTests)
	next := s.stageAfter(editOf(t, st, "x < n", "x <= n"))
	next.await(operators.List(t.Context(), next.file, operators.Evidence{}), 0)
	s.stages = append(s.stages, next)
	s.addPartial(editOf(t, st, "-= 2", "-= 4"))
	if first, second := next.waiting[0], next.waiting[1]; first != editOf(t, next, "-= 2", "-= 4") || second.rank != second.Cost {
		t.Errorf("%q comes first, and then %q", first.text(), second.text())
	}
}
