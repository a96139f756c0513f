package locate

import (
	"testing"

	"example.com/gridsim/internal/check/locate/operators"
	"example.com/gridsim/internal/check/runner"
	"example.com/gridsim/internal/report"
)

func TestACrashAfterAnEditIsGuardedAtTheUsersLine(t *testing.T) {
	s, first := searchOf(t, "a = [1]\ni = 0\ni += 1\ni += 2\nprint(a[i])\n")
	s.Program.File.Path = "a.py"
	st := s.stageAfter(editOf(t, first, "i += 1\n", ""))
	st.await(operators.List(t.Context(), st.file, operators.Evidence{}), 0)
	st.failures = []*runner.Run{{Verdict: report.RuntimeError, Stderr: "  File \"a.py\", line 4, in <module>\nIndexError: list index out of range\n"}}
	s.followLaterCrash(t.Context(), st)
	guard := editOf(t, st, "print(a[i])", "if i < len(a):\n    print(a[i])")
	if guard.lines()[0] != 5 || guard.rank != guard.Cost+laterCrash || !guard.IsGuard() {
		t.Error(guard.lines(), guard.rank-guard.Cost, guard.Operator.Name)
	}
}
