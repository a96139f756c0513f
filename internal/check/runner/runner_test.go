package runner

import (
	"context"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/report"
	"example.com/gridsim/internal/solution/process"
)

// echo is a problem whose answer is its input, and a program that solves it. A run claims as many milliseconds as its input says.
type echo struct {
	judge.Problem
	runs atomic.Int32
}

type number string

func (n number) Text() string   { return string(n) + " \n" }
func (n number) Answer() string { return string(n) }

func (*echo) Terms() judge.Terms { return judge.Terms{} }

func (*echo) Rule(_ context.Context, in judge.Input, output string) (judge.Ruling, error) {
	return judge.Ruling{Right: output == in.Answer(), Answer: output}, nil
}

func (e *echo) Run(_ context.Context, input string, limit time.Duration) (process.Result, error) {
	e.runs.Add(1)
	n, err := strconv.Atoi(strings.TrimSpace(input))
	if took := time.Duration(n) * time.Millisecond; took <= limit {
		return process.Result{Stdout: strconv.Itoa(n), Elapsed: took}, err
	}
	return process.Result{Ending: judge.OutOfTime}, err
}

func (e *echo) RunCold(ctx context.Context, input string, limit time.Duration) (process.Result, error) {
	return e.Run(ctx, input, limit)
}
func (*echo) GoCold() bool                                               { return true }
func (*echo) NeedsMoreStack(context.Context, string, time.Duration) bool { return false }

func newEcho() (*echo, *Runner) {
	e := &echo{}
	return e, New(Setup{Problem: e, Jobs: 4, Progress: func(lang.Text, int, int) {}}, e)
}

func verdicts(t *testing.T, r *Runner, inputs ...judge.Input) (all []report.Verdict) {
	r.Each(t.Context(), inputs, r.Patience, func(i int, run *Run) bool {
		if run.Input != inputs[i] {
			t.Errorf("run %d is of %v", i, run.Input)
		}
		all = append(all, run.Verdict)
		return true
	})
	return all
}

func TestARunIsMadeOnceUntilItsConditionsChange(t *testing.T) {
	for name, change := range map[string]func(*Runner){
		"Trim": (*Runner).Trim, "GoCold": func(r *Runner) { r.GoCold() }, "Forgive": func(r *Runner) { r.Forgive(nil) },
	} {
		e, r := newEcho()
		verdicts(t, r, number("1"), number("2"), number("3"))
		verdicts(t, r, number("3"), number("1"))
		before := e.runs.Load()
		change(r)
		verdicts(t, r, number("1"))
		if before != 3 || e.runs.Load() != 4 || len(r.Runs) != 1 {
			t.Errorf("%s: %d runs, then %d, of which %d are kept", name, before, e.runs.Load(), len(r.Runs))
		}
	}
}

func TestSlowingDownForgetsOnlyWhatRanOutOfTime(t *testing.T) {
	e, r := newEcho()
	first := verdicts(t, r, number("1"), number("900"))
	r.SlowDown(time.Second)
	second := verdicts(t, r, number("1"), number("900"))
	if first[1] != report.TimeLimit || second[1] != report.Accepted || e.runs.Load() != 3 {
		t.Error(first, second, e.runs.Load())
	}
}

func TestTheUsersLimitReplacesEveryOther(t *testing.T) {
	_, r := newEcho()
	r.TimeLimit = 5 * time.Millisecond
	if got := verdicts(t, r, number("6")); got[0] != report.TimeLimit || r.Proof("") != r.TimeLimit || r.ForLarge() != r.TimeLimit {
		t.Error(got, r.Proof(""), r.ForLarge())
	}
}

func TestObservingDoesNotFollowAProgramThatGrowsEverSlower(t *testing.T) {
	_, r := newEcho()
	r.Jobs = 1
	var inputs []judge.Input
	for milliseconds := 100; len(inputs) < 20; milliseconds *= 2 {
		inputs = append(inputs, number(strconv.Itoa(milliseconds)))
	}
	r.Observe(t.Context(), &Run{Verdict: report.WrongAnswer}, inputs)
	if r.Slowest() != 1600*time.Millisecond || len(r.Runs) != 10 {
		t.Errorf("it waited for a run of %v, and made %d", r.Slowest(), len(r.Runs))
	}
}

// misjudged is a number that the program gets wrong.
type misjudged struct{ number }

func (misjudged) Answer() string { return "other" }

func TestASlowWrongAnswerBarelyRaisesTheLimits(t *testing.T) {
	_, r := newEcho()
	for _, milliseconds := range []number{"300", "1500", "2500"} {
		verdicts(t, r, misjudged{milliseconds})
	}
	if r.Patience() != 3*time.Second {
		t.Error(r.Patience())
	}
}

func TestAProgramThatAlwaysHangsIsNotOnlySeenOnTheSmallestInputs(t *testing.T) {
	_, r := newEcho()
	r.Jobs = 1
	var inputs []judge.Input
	for place := range 60 {
		inputs = append(inputs, number(strconv.Itoa(100_000+place)))
	}
	r.Observe(t.Context(), &Run{Verdict: report.TimeLimit}, inputs)
	if len(r.Runs) != 10 || r.Runs[0].Input != inputs[0] || r.Runs[9].Input != inputs[27] {
		t.Errorf("%d runs, the last of %v", len(r.Runs), r.Runs[len(r.Runs)-1].Input)
	}
}

func TestObservingEndsWhenTheRunsHaveTakenLongInAll(t *testing.T) {
	_, r := newEcho()
	r.Jobs = 1
	var inputs []judge.Input
	for milliseconds := 300; len(inputs) < 100; milliseconds++ {
		inputs = append(inputs, number(strconv.Itoa(milliseconds)))
	}
	for range 2 {
		r.Observe(t.Context(), &Run{Verdict: report.WrongAnswer}, inputs)
		if len(r.Runs) != 38 { // the first to bring them over 12 s
			t.Errorf("%d runs", len(r.Runs))
		}
	}
}

func TestTheProofOfAHangDoesNotUseUpTheTimeForObserving(t *testing.T) {
	_, r := newEcho()
	inputs := []judge.Input{number("100000"), number("1"), number("2")}
	verdicts(t, r, inputs[0])
	hang := r.Runs[0]
	hang.Spent, hang.Limit = 12*time.Second, 12*time.Second
	r.Observe(t.Context(), hang, inputs)
	if r.Known(inputs[1]) == nil || r.Known(inputs[2]) == nil {
		t.Errorf("%d runs", len(r.Runs))
	}
}
