package diagnose

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"example.com/gridsim/internal/check/runner"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/solution/process"
)

// doubling is a problem that asks for twice a number, and a program that acts on that number.
type doubling struct {
	judge.Problem
	runner.Program
	act func(n int) process.Result
}

type number int

func (n number) Text() string   { return fmt.Sprintln(int(n)) }
func (n number) Answer() string { return fmt.Sprintln(2 * int(n)) }

func (doubling) Terms() judge.Terms       { return judge.Terms{} }
func (doubling) Identity() judge.Identity { return judge.Identity{ID: "doubling"} }

func (doubling) Rule(_ context.Context, in judge.Input, output string) (judge.Ruling, error) {
	return judge.Ruling{Right: output == in.Answer(), Answer: output}, nil
}

func (d doubling) Run(_ context.Context, input string, _ time.Duration) (process.Result, error) {
	n, err := strconv.Atoi(strings.Fields(input)[0])
	return d.act(n), err
}

func prints(n int) process.Result { return process.Result{Stdout: fmt.Sprintln(n)} }

// hintsFor runs the numbers from 2 on.
func hintsFor(t *testing.T, count int, act func(n int) process.Result) (said string) {
	d := doubling{act: act}
	r := runner.New(runner.Setup{Problem: d, Jobs: 1, Progress: func(lang.Text, int, int) {}}, d)
	var inputs []judge.Input
	for i := range count {
		inputs = append(inputs, number(2+i))
	}
	r.Each(t.Context(), inputs, r.Patience, func(int, *runner.Run) bool { return true })
	failure := r.Runs[slices.IndexFunc(r.Runs, func(run *runner.Run) bool { return !run.Passed() })]
	for _, hint := range Hints(t.Context(), r, failure, nil) {
		said += hint.ID + ": " + hint.Message.EN + "\n"
	}
	return said
}

func TestAPatternIsToldOnlyOnceEnoughRunsShowIt(t *testing.T) {
	for want, act := range map[string]func(n int) process.Result{
		"all 12 of its wrong answers are off by exactly -1": func(n int) process.Result { return prints(2*n - 1) },
		"all 12 of its wrong answers are too high":          func(n int) process.Result { return prints(3 * n) },
		"all 12 of its wrong answers are too low":           prints,
		"same-output":           func(int) process.Result { return prints(7) },
		"crashes-on-everything": func(int) process.Result { return process.Result{Ending: judge.Crashed} },
	} {
		if said := hintsFor(t, 12, act); !strings.Contains(said, want) {
			t.Errorf("want %q, got %q", want, said)
		}
		if said := hintsFor(t, 5, act); said != "" {
			t.Errorf("five runs give %q", said)
		}
	}
}

func TestAnswersThatErrBothWaysGetNoHint(t *testing.T) {
	if said := hintsFor(t, 12, func(n int) process.Result { return prints(2*n + n%3 - 1) }); said != "" {
		t.Errorf("got %q", said)
	}
}

func TestACrashIsAfterTheAnswerOnlyIfEveryAnswerIsRight(t *testing.T) {
	crashesAfter := func(wrongOn int) string {
		return hintsFor(t, 5, func(n int) process.Result {
			result := prints(2 * n)
			if n == wrongOn {
				result = prints(0)
			}
			result.Ending, result.Stderr = judge.Crashed, "EOFError"
			return result
		})
	}
	if said := crashesAfter(0); !strings.Contains(said, "as if there were more input") {
		t.Errorf("got %q", said)
	}
	if said := crashesAfter(4); said != "" {
		t.Errorf("got %q", said)
	}
}
