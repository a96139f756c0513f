// Package check tests a solution from its answers alone: it runs the suite,
// shrinks the first failure, and names the mistake if the evidence allows.
package check

import (
	"cmp"
	"context"
	"runtime"
	"time"

	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/solution/process"
)

// Program is a solution that can be run, several times at once.
type Program interface {
	Run(ctx context.Context, input string, limit time.Duration) (process.Result, error)
	// NeedsMoreStack reports whether a crash on the input is for lack of stack.
	NeedsMoreStack(ctx context.Context, input string, limit time.Duration) bool
}

// Options says how to test. The zero value runs the suite on all cores.
type Options struct {
	Seed    uint64
	Runtime judge.Runtime
	// Input, if set, is tried instead of the suite.
	Input judge.Input
	// TimeLimit, if set, fails any run that takes longer.
	TimeLimit   time.Duration
	Jobs        int
	NoDiagnosis bool
	// Progress, if set, is told what is being done, and how far it is if total is not 0.
	Progress func(what lang.Text, done, total int)
}

// session is the test of one program.
type session struct {
	*runner
	suite  []judge.Trial
	report *Report
}

// Test tests a program. An error means that it could not be run, or that ctx ended.
func Test(ctx context.Context, kit judge.Kit, program Program, options Options) (*Report, error) {
	options.Jobs = cmp.Or(options.Jobs, runtime.NumCPU())
	if options.Progress == nil {
		options.Progress = func(lang.Text, int, int) {}
	}
	ctx, abort := context.WithCancelCause(ctx)
	defer abort(nil)
	s := &session{
		runner: &runner{Options: options, kit: kit, program: program, abort: abort, known: map[string]*outcome{}},
		suite:  kit.Suite(options.Seed), report: &Report{Verdict: Accepted},
	}
	trials := s.suite
	if options.Input != nil {
		trials = []judge.Trial{{Name: "input", Input: options.Input}}
	}
	if failure := s.smallestFailure(ctx, trials); failure == nil {
		s.afterPassing(ctx, trials)
	} else {
		s.afterFailing(ctx, failure)
	}
	s.report.Runs, s.report.Contrast, s.report.Patience = s.runs, s.contrast(), s.patience()
	return s.report, context.Cause(ctx)
}

func (s *session) afterFailing(ctx context.Context, failure *outcome) {
	s.report.Verdict, s.report.Counterexample = failure.verdict, failure.counterexample()
	steady := s.repeats(ctx, failure)
	if !steady {
		s.warn("not-deterministic", false, lang.T(
			"it does not do the same each time on this input. Look for a variable that is never set, an index out of bounds, or an order that depends on hashing.",
			"같은 입력인데 실행할 때마다 결과가 다릅니다. 초기화하지 않은 변수, 범위를 벗어난 인덱스, 해시 순서에 기대는 코드가 있는지 보세요."))
	}
	if !s.NoDiagnosis {
		s.gatherEvidence(ctx, failure)
		if steady {
			s.report.Diagnosis = s.diagnose(ctx, failure)
		}
		if s.report.Diagnosis == nil {
			s.report.Hints = s.hints(ctx, failure)
		}
	}
	s.warnOfDebugPrints()
}

func (s *session) warn(id string, mustFix bool, message lang.Text) {
	s.report.Warnings = append(s.report.Warnings, judge.Remark{ID: id, Message: message, MustFix: mustFix})
}
