package locate_test

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/gridsim/internal/check"
	"example.com/gridsim/internal/fixture"
	"example.com/gridsim/internal/games"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/report"
)

// sums is a problem whose input is a number. Its suite is from 1 to 40, and its fresh inputs follow on.
type sums struct {
	answer func(n int) int
	fresh  int
}

type question struct{ n, answer int }

func (q question) Text() string   { return fmt.Sprintln(q.n) }
func (q question) Answer() string { return fmt.Sprintln(q.answer) }

func (sums) Identity() judge.Identity                          { return judge.Identity{ID: "sums"} }
func (sums) Terms() judge.Terms                                { return games.Find("newgame").Terms() }
func (sums) Load(context.Context, string) (judge.Input, error) { return nil, os.ErrInvalid }

func (p sums) Suite(context.Context, uint64) (suite judge.Suite, err error) {
	for n := 1; n <= 40; n++ {
		suite.Trials = append(suite.Trials, judge.Trial{Input: question{n, p.answer(n)}})
	}
	return suite, nil
}

func (p sums) Fresh(context.Context, uint64, int) (inputs []judge.Input) {
	for n := 40 + p.fresh; n > 40; n-- {
		inputs = append(inputs, question{n, p.answer(n)})
	}
	return inputs
}

func (sums) Rule(_ context.Context, in judge.Input, output string) (judge.Ruling, error) {
	return judge.Ruling{Right: output == in.Answer(), Answer: output}, nil
}

func search(t *testing.T, p sums, program string) *report.Report {
	t.Helper()
	fixture.Need(t, "python3")
	path := filepath.Join(t.TempDir(), "a.py")
	if err := os.WriteFile(path, []byte(program), 0o600); err != nil {
		t.Fatal(err)
	}
	r, err := check.Test(t.Context(), p, check.Solution{Path: path}, check.Options{SearchTime: 10 * time.Minute, Fix: true})
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func wantFix(t *testing.T, r *report.Report, slip string, changes ...string) {
	t.Helper()
	if r.Fix == nil || r.Suspects[0].Slip != slip || !slices.Equal(r.Fix.Changes(), changes) {
		t.Errorf("want %s %q, got %+v %+v", slip, changes, r.Suspects, r.Fix)
	}
}

func triangle(n int) int { return n * (n + 1) / 2 }

func TestAnEditThatFitsTheSuiteIsRefusedByFreshInputs(t *testing.T) {
	const program = "n = int(input())\nprint(n + 1)\n"
	wantFix(t, search(t, sums{func(n int) int { return n }, 40}, program), "off-by-one", "-print(n + 1)", "+print(n)")
	r := search(t, sums{func(n int) int { return min(n, 77) }, 40}, program)
	if len(r.Patches()) > 0 || slices.ContainsFunc(r.Suspects, func(s report.Suspect) bool { return s.Mends }) {
		t.Errorf("%+v", r.Location)
	}
}

func TestAChangeWithTooFewFreshInputsIsShownAsUnproved(t *testing.T) {
	r := search(t, sums{func(n int) int { return n }, 5}, "n = int(input())\nprint(n + 1)\n")
	if r.Fix != nil || r.Suspects[0].Mends || len(r.Unproved) == 0 || !strings.Contains(r.Unproved[0].Patch, "+print(n)\n") {
		t.Errorf("%+v", r.Location)
	}
}

func TestANeedlessGuardIsRemoved(t *testing.T) {
	r := search(t, sums{triangle, 40}, "n = int(input())\ntotal = 0\nfor i in range(n + 1):\n    if i > 2 and i < 30:\n        total += i\nprint(total)\n")
	wantFix(t, r, "needless-guard", "-    if i > 2 and i < 30:", "-        total += i", "+    total += i")
}

func TestAForcedBranchLeadsToItsGuard(t *testing.T) {
	thirds := func(n int) int { return n - n/3 }
	r := search(t, sums{thirds, 40}, "n = int(input())\nrest = [i % 3 for i in range(99)]\nseen = [0] * 99\ncount = 0\nfor i in range(n, 0, -1):\n    if seen[i] == 0:\n        count += 1\nprint(count)\n")
	if r.Fix == nil || r.Suspects[0].Line != 6 && r.Suspects[0].Line != 7 || !strings.Contains(r.Fix.Patch, "rest[i]") {
		t.Errorf("%+v %+v", r.Suspects, r.Fix)
	}
}

func TestARecursionLimitIsRaisedThoughTheRunThenTakesLong(t *testing.T) {
	const program = `import time
def total(n):
    return n + total(n - 1) if n else 0
n = int(input())
answer = total(n)
if n == 40:
    total(2000)
    until = time.process_time() + 0.4
    while time.process_time() < until:
        pass
print(answer)
`
	r := search(t, sums{triangle, 40}, program)
	if r.Fix == nil || r.Suspects[0].Slip != "recursion-limit" {
		t.Errorf("%+v %+v", r.Suspects, r.Fix)
	}
}

func TestDebugPrints(t *testing.T) {
	const program = `def show(a):
    for v in a:
        print(v, end=" ")
    print()
n = int(input())
parts = list(range(n + 1))
show(parts)
if n > 3:
    print("n is", n)
print(sum(parts))
`
	r := search(t, sums{triangle, 40}, program)
	wantFix(t, r, "debug-print", "-show(parts)", "-if n > 3:", `-    print("n is", n)`)
	if w := r.Warnings[0]; r.Verdict != report.WrongAnswer || w.ID != "debug-output" || w.Line != 7 || !strings.Contains(w.Message.EN, "lines 7, 9") {
		t.Errorf("%s %+v", r.Verdict, w)
	}

	r = search(t, sums{triangle, 40}, strings.Replace(program, "n + 1", "n", 1))
	if len(r.Suspects) != 3 || r.Suspects[0].Line != 6 || r.Suspects[1].Slip != "debug-print" || r.Fix == nil || r.Counterexample.Got != "0\n" {
		t.Errorf("both faults should be told: %+v, %q", r.Suspects, r.Counterexample.Got)
	}
}

func TestAnAnswerPrintedTwiceIsNoDebugPrint(t *testing.T) {
	r := search(t, sums{func(n int) int { return n % 2 }, 40}, "n = int(input())\nif n % 2:\n    print(1)\nprint(0)\n")
	if len(r.Warnings) > 0 || r.Fix == nil || r.Suspects[0].Slip == "debug-print" {
		t.Errorf("%+v %+v", r.Warnings, r.Suspects)
	}
}

func TestAStackThatFillsOnlyAfterAnotherEditGetsRoom(t *testing.T) {
	const program = `def count(n):
    if n == 0:
        return 0
    return count(n - 1) + 1

print(count(int(input()) // 50))
`
	r := search(t, sums{answer: func(n int) int { return 50 * n }, fresh: 40}, program)
	if r.Fix == nil || !strings.Contains(strings.Join(r.Fix.Changes(), "\n"), "setrecursionlimit") {
		t.Errorf("%+v %+v", r.Suspects, r.Fix)
	}
}
