package diverge_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/gridsim/internal/check"
	"example.com/gridsim/internal/fixture"
	"example.com/gridsim/internal/report"
)

const smallField = "2 3 1\n9 0 0\n0 30 3\n"

// dyingWith ends a program with no traceback, as a segmentation fault does. A plain exit would be recorded as a jump.
func dyingWith(words string) string { return "min([" + words + "], key=exit)" }

func TestACrashIsToldAtItsOwnLine(t *testing.T) {
	fixture.Need(t, "python3")
	draft := fixture.Edit(learner, []string{"heat[c + 1][r] += given", "heat[c + 9][r] += given"})
	d := debugOn(t, openFolder(t, "heat", reference, generator), draft, smallField).Difference
	if d == nil || d.Line != 11 || !strings.HasSuffix(d.What.EN, "The program crashes before that, at line 11.") {
		t.Errorf("%+v", d)
	}
}

func TestALineThatACrashOnlyClaimsIsNotBeyondTheFile(t *testing.T) {
	fixture.Need(t, "python3")
	draft := fixture.Edit(learner, []string{"heat[c + 1][r] += given", dyingWith(`'File "mine.py", line 99'`)})
	d := debugOn(t, openFolder(t, "heat", reference, generator), draft, smallField).Difference
	if d == nil || d.Line != 10 || !strings.HasSuffix(d.What.EN, "just after line 10.") {
		t.Errorf("%+v", d)
	}
}

func TestTheLineBeforeACrashIsNoSuspect(t *testing.T) {
	fixture.Need(t, "python3")
	draft := fixture.Edit(learner, []string{"heat[c + 1][r] += given", dyingWith("3")})
	options := check.Options{Seed: 1, SearchTime: time.Second}
	r, err := check.Test(t.Context(), openFolder(t, "heat", reference, generator), check.Solution{Path: write(t, t.TempDir(), "mine.py", draft)}, options)
	if err != nil {
		t.Fatal(err)
	}
	if r.Difference == nil || r.Difference.Line != 10 {
		t.Fatalf("%+v", r.Difference)
	}
	if slices.ContainsFunc(r.Suspects, func(s report.Suspect) bool { return strings.Contains(s.Reason.EN, "comes from it") }) {
		t.Errorf("%+v", r.Suspects)
	}
}

func TestAProgramThatRunsNoStatementIsToldSo(t *testing.T) {
	fixture.Need(t, "python3")
	problem := openFolder(t, "heat", reference, generator)
	for _, program := range []string{"# to do\n", "import no_such_module\nprint(1)\n"} {
		_, err := check.Debug(t.Context(), problem, write(t, t.TempDir(), "mine.py", program), check.Options{Seed: 1})
		if err == nil || !strings.Contains(err.Error(), "nothing to step through") {
			t.Errorf("%q: %v", program, err)
		}
	}
}

func TestACrashBeforePlayIsNotDatedByALoopThatSetsUp(t *testing.T) {
	fixture.Need(t, "python3")
	draft := fixture.Edit(learner, []string{"first = [column[:] for column in heat]", "for i in range(3): first = heat[0][9 * i]"})
	d := debugOn(t, openFolder(t, "heat", reference, generator), draft, smallField).Difference
	if d == nil || d.Line != 6 || !strings.HasPrefix(d.When.EN, "When the program stops, ") {
		t.Errorf("%+v", d)
	}
}
