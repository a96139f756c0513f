package diverge_test

import (
	"testing"

	"example.com/gridsim/internal/check"
	"example.com/gridsim/internal/fixture"
	"example.com/gridsim/internal/report"
)

func TestAnInputThatGoesWrongInItsFirstRoundIsPreferred(t *testing.T) {
	problem := openFolder(t, "heat", reference, generator)
	// The smallest inputs that fail have two rows, and only go wrong in the second round.
	const slip = "given = heat[c][r] // 3 + 90 * (c == 1 and (n == 2 and t > 2 and second == 1 or n == 3))"
	program := fixture.Edit(learner, []string{"given = heat[c][r] // 3", slip})
	r, err := check.Debug(t.Context(), problem, write(t, t.TempDir(), "mine.py", program), check.Options{})
	if err != nil {
		t.Fatal(err)
	}
	if d := r.Difference; d == nil || d.Step != 1 || d.Input == "" {
		t.Errorf("%+v, on %q", d, r.Counterexample.Text)
	}
	if d := debugOn(t, problem, program, r.Counterexample.Text).Difference; d == nil || d.Step < 2 || d.Input != "" {
		t.Errorf("a chosen input must be kept: %+v, on %q", d, r.Counterexample.Text)
	}
}

func TestNoStateIsCalledRightInAProgramThatCrashesAsItReads(t *testing.T) {
	program := fixture.Edit(reference, []string{"for _ in range(seconds):", "more = int(input()) if n == 1 else 0\nfor _ in range(seconds):"})
	r := debugOn(t, openFolder(t, "heat", reference, generator), program, "1 3 2\n2 0 1\n")
	if r.Verdict != report.RuntimeError || callsStatesRight(r) {
		t.Errorf("%s: %+v", r.Verdict, r.Hints)
	}
}
