package check

import (
	"context"
	"fmt"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"example.com/gridsim/internal/games"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/report"
	"example.com/gridsim/internal/solution/process"
)

// metered adds up the time that a fake claims.
type metered struct {
	fake
	total *atomic.Int64
}

func (m metered) Run(ctx context.Context, text string, limit time.Duration) (process.Result, error) {
	result, err := m.fake.Run(ctx, text, limit)
	m.total.Add(int64(result.Elapsed))
	return result, err
}

func (m metered) RunCold(ctx context.Context, text string, limit time.Duration) (process.Result, error) {
	return m.Run(ctx, text, limit)
}

// slowInRounds tests a dust whose time goes with the square of its rounds, and returns how long the user would have waited.
func slowInRounds(t *testing.T, isWrong func(rows, columns int) bool) (*report.Report, time.Duration) {
	t.Helper()
	kit := games.Find("dust")
	program := metered{total: new(atomic.Int64), fake: fake{kit, func(in judge.Input, text string) process.Result {
		var rows, columns, rounds int
		_, _ = fmt.Sscan(text, &rows, &columns, &rounds)
		result := process.Result{Stdout: in.Answer(), Elapsed: time.Millisecond + time.Duration(rounds*rounds*rows)*20*time.Microsecond}
		if isWrong(rows, columns) {
			result.Stdout = "-1\n"
		}
		return result
	}}}
	options := Options{Jobs: 1, slowness: func() float64 { return 1 }, leastShrinkTime: time.Hour}
	found, err := Test(t.Context(), kit, Solution{Program: program}, options)
	if err != nil {
		t.Fatal(err)
	}
	return found, time.Duration(program.total.Load())
}

func TestShortInputsWithManyRoundsAreNotWaitedFor(t *testing.T) {
	found, waited := slowInRounds(t, func(int, int) bool { return false })
	isOfShortInput := func(hint judge.Remark) bool { return hint.ID == "slow-on-short-input" }
	if found.Verdict != report.TimeLimit || !slices.ContainsFunc(found.Hints, isOfShortInput) {
		t.Errorf("got %s %v", found.Verdict, found.Hints)
	}
	if waited > 45*time.Second {
		t.Errorf("the runs take %v", waited)
	}
}

func TestAWrongAnswerIsFoundPastTheInputsThatArePutOff(t *testing.T) {
	found, _ := slowInRounds(t, func(rows, columns int) bool { return rows > 16 && columns < 10 })
	if found.Verdict != report.WrongAnswer {
		t.Errorf("got %s %v", found.Verdict, found.Hints)
	}
}

func TestAHiccupDoesNotPutOffASmallInputThatHangs(t *testing.T) {
	var calls atomic.Int64
	found := test(t, "dust", Options{Jobs: 1, NoDiagnosis: true}, func(in judge.Input, text string) process.Result {
		var rows int
		_, _ = fmt.Sscan(text, &rows)
		result := process.Result{Stdout: in.Answer(), Elapsed: time.Millisecond}
		if calls.Add(1) == 3 || rows > 8 {
			result.Elapsed = forever
		}
		return result
	})
	if found.Verdict != report.TimeLimit || found.Counterexample.IsLong() {
		t.Errorf("got %s", found.Headline().EN)
	}
}
