package locate

import (
	"slices"
	"strings"
	"testing"

	"example.com/gridsim/internal/check/locate/operators"
	"example.com/gridsim/internal/solution"
	"example.com/gridsim/internal/solution/source"
)

const twoTests = "n = x = t = 0\nif x < n:\n    t += 1\nif x > n:\n    t -= 2\n"

func searchOf(t *testing.T, text string) (*search, *stage) {
	t.Helper()
	s := &search{Case: Case{Program: &solution.Program{File: &source.File{Language: source.Python, Text: text}}}}
	st := s.stageAfter(nil)
	st.await(operators.List(t.Context(), st.file, operators.Evidence{}), 0)
	s.stages = []*stage{st}
	return s, st
}

func editOf(t *testing.T, st *stage, old, with string) *candidate {
	t.Helper()
	i := slices.IndexFunc(st.waiting, func(c *candidate) bool { return c.text() == strings.Replace(st.file.Text, old, with, 1) })
	if i < 0 {
		t.Fatalf("no edit makes %q of %q", with, old)
	}
	return st.waiting[i]
}

func TestALineInFocusBringsForwardItsEditsAndThoseOfItsTest(t *testing.T) {
	s, st := searchOf(t, twoTests)
	own, test, other := editOf(t, st, "-= 2", "-= 3"), editOf(t, st, "x > n", "x >= n"), editOf(t, st, "x < n", "x <= n")
	s.focusOn(5)
	s.focusOn(5)
	if own.rank != own.Cost+inFocus || test.rank != test.Cost+inFocus || other.rank != other.Cost {
		t.Error(own.rank-own.Cost, test.rank-test.Cost, other.rank-other.Cost)
	}
}

func TestOfTwoEditsOfALineTheOneThatGetsFurtherIsBuiltOn(t *testing.T) {
	s, st := searchOf(t, twoTests)
	first, further, elsewhere := editOf(t, st, "x > n", "x >= n"), editOf(t, st, "x > n", "x != n"), editOf(t, st, "x < n", "x <= n")
	s.favourRivals(first)
	if further.rank >= further.Cost+inFocus || elsewhere.rank != elsewhere.Cost {
		t.Error(further.rank-further.Cost, elsewhere.rank-elsewhere.Cost)
	}

	first.grade = grade{mends: 6, failing: 6, gain: 11, outcome: "11"}
	further.grade = grade{mends: 6, failing: 6, gain: 100, outcome: "100"}
	elsewhere.grade = grade{mends: 6, failing: 6, gain: 9, outcome: "9"}
	s.partials = []*candidate{first, further, elsewhere}
	for _, want := range []*candidate{further, elsewhere, first} {
		if got := s.bestUnopened(); got != want {
			t.Fatalf("%q comes before %q", got.text(), want.text())
		}
		s.stages = append(s.stages, s.stageAfter(want))
	}
}

func TestAnEditThatUndoesAnotherIsNotBuiltOn(t *testing.T) {
	s, st := searchOf(t, twoTests)
	next := s.stageAfter(editOf(t, st, "x > n", "x >= n"))
	next.await(operators.List(t.Context(), next.file, operators.Evidence{}), 0)
	s.stages = append(s.stages, next)
	if !s.isOpened(editOf(t, next, "x >= n", "x > n")) || s.isOpened(editOf(t, next, "x >= n", "x == n")) {
		t.Error("only the user's own text has a stage already")
	}
}

func TestAnEditThatGetsFurtherByRuiningTheAnswersIsBuiltOnLast(t *testing.T) {
	s, st := searchOf(t, twoTests)
	ruinous, harmless := editOf(t, st, "x > n", "x >= n"), editOf(t, st, "x < n", "x <= n")
	ruinous.grade = grade{mends: 6, failing: 6, breaks: 11, passing: 12, gain: 100}
	harmless.grade = grade{mends: 4, failing: 6, breaks: 1, passing: 12, gain: 4}
	s.partials = []*candidate{ruinous, harmless}
	if got := s.bestUnopened(); got != harmless {
		t.Errorf("%q comes first", got.text())
	}
}

func TestTheFirstStageGivesWayOnceItHasHadLong(t *testing.T) {
	s, st := searchOf(t, twoTests)
	s.Time = UsualTime
	next := s.stageAfter(editOf(t, st, "x < n", "x <= n"))
	next.await(operators.List(t.Context(), next.file, operators.Evidence{}), 0)
	next.handicap = 2
	s.stages = append(s.stages, next)
	before := s.nextStage(t.Context())
	st.spent = UsualTime / 2
	if after := s.nextStage(t.Context()); before != st || after != next {
		t.Errorf("the depths are %d, and then %d", before.depth, after.depth)
	}
}
