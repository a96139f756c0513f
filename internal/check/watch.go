package check

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"example.com/gridsim/internal/check/diverge"
	"example.com/gridsim/internal/check/record"
	"example.com/gridsim/internal/check/runner"
	"example.com/gridsim/internal/game"
	"example.com/gridsim/internal/games"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/parallel"
	"example.com/gridsim/internal/report"
	"example.com/gridsim/internal/solution/syntax"
)

// watchTime bounds the builds, the recordings and the pairing. It is ample, so that a busy machine gives the same answer.
const watchTime = time.Minute

// watch looks for the first step at which the program's variables go wrong on a run's input.
func (s *session) watch(ctx context.Context, run *runner.Run) (err error) {
	c := diverge.Case{Program: s.built, Text: s.built.File.Text, Runner: s.Runner, Run: run}
	c.KeepsInput = s.options.Input != nil && !s.options.Recalled
	c.Namesake = s.namesake()
	c.IsOnlyWalked, c.IsDoubted = s.onlyPrints, s.options.Doubted
	if !s.options.Walk && !c.HasTruth() {
		return nil
	}
	s.Progress(lang.T("recording its variables", "변수 기록 중"), 0, 0)
	if s.Program != runner.Program(s.built) { // the runs are of the program behind its debug prints
		c.Text = s.prints.Silenced
	}
	ctx, stop := context.WithTimeout(ctx, watchTime)
	defer stop()
	var found diverge.Findings
	if fault := parallel.Contain(func() { found, err = diverge.Find(ctx, c) }); fault != nil {
		return fmt.Errorf("%v", fault)
	}
	s.report.Difference, s.report.Source = found.Difference, s.built.File.Lines()
	s.gauge = found.Gauge
	if d := found.Difference; d != nil && d.Input != "" {
		s.report.Watched = d.Input
	}
	if s.options.Walk {
		s.report.Walk = found.Walk
	}
	for i, hint := range s.report.Hints {
		if found.ReadsInput && !hint.OnceRead.IsZero() {
			s.report.Hints[i].Message = hint.OnceRead
		}
	}
	if !found.AllRight.IsZero() {
		s.report.Hints = append(s.report.Hints, judge.Remark{ID: report.StatesAreRight, Message: found.AllRight})
	}
	if !found.Try.IsZero() {
		s.report.Hints = append(s.report.Hints, judge.Remark{ID: report.DecidingTry, Message: found.Try})
	}
	return err
}

// namesake returns the game of the family that has a folder's name or number, or nil.
func (s *session) namesake() judge.Problem {
	if _, isBuiltIn := s.Problem.(game.Game); isBuiltIn {
		return nil
	}
	return games.FindIn(games.Family(), s.Problem.Identity().ID)
}

// Debug records a solution on the Input of the options, as it is. With none it looks for a counterexample, and
// takes an input of the suite if there is none.
func Debug(ctx context.Context, problem judge.Problem, path string, options Options) (*report.Report, error) {
	options.Walk, options.onlyWatches, options.Guessed = true, true, false
	return inSession(ctx, problem, Solution{Path: path}, options, (*session).debug)
}

func (s *session) debug(ctx context.Context) error {
	if !syntax.Knows(s.built.File.Language) {
		return lang.Errorf("debug records C, C++, Java, Python and Node.js", "debug는 C, C++, Java, Python, Node.js만 기록할 수 있습니다")
	}
	small, large := judge.SplitBySize(s.suite.Trials)
	s.trials = slices.Concat(small, slices.DeleteFunc(large, isBeyondRecording))
	run := s.runToWatch(ctx)
	if ctx.Err() == nil && !run.Passed() {
		run = s.judgeBehindPrints(ctx, run, s.failureToWatch)
		s.warnOfDebugPrints(ctx)
	}
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	s.report.Verdict = run.Verdict
	if run.Passed() {
		s.report.Tried = lang.T("Only the input that is shown was judged; gridsim test tries the suite.", "보여 드리는 입력 하나만 채점했습니다. 전체 테스트는 gridsim test로 하세요.")
		s.report.Watched = run.Text
	} else {
		s.report.Counterexample = run.Counterexample()
		s.report.Counterexample.Outline = outlineOf(ctx, run.Input)
		s.Observe(ctx, run, judge.Inputs(small))
	}
	s.report.Runs = s.Count
	switch err := s.watch(ctx, run); {
	case errors.Is(err, record.ErrUnrecordable):
		return lang.Errorf("it does not compile with the calls that would record it", "실행을 기록하는 코드를 넣으면 컴파일되지 않습니다")
	case errors.Is(err, diverge.ErrNoSteps):
		return lang.Errorf("none of its statements was seen to finish, so there is nothing to step through. gridsim test shows how it ends",
			"끝까지 실행된 문장이 하나도 없어서 따라가 볼 단계가 없습니다. 프로그램이 어떻게 끝나는지는 gridsim test로 확인하세요")
	case errors.Is(err, diverge.ErrUnfaithful):
		return lang.Errorf("it does something else when it is recorded, so the recording would mislead. Look for a variable that is never set, or an index out of range",
			"기록하면서 실행하면 결과가 달라져서 기록을 믿을 수 없습니다. 초기화하지 않은 변수나 범위를 벗어난 인덱스가 있는지 보세요")
	default:
		return err
	}
}

// isBeyondRecording is false of a large trial that is only a long game.
func isBeyondRecording(t judge.Trial) bool {
	const mostBytes = 700
	_, isDrawn := t.Input.(judge.Drawable)
	return !isDrawn || len(t.Input.Text()) > mostBytes
}

// failureToWatch returns nil if the program is right on the user's input, or with none, on all the trials.
func (s *session) failureToWatch(ctx context.Context) *runner.Run {
	if run := s.runToWatch(ctx); !run.Passed() {
		return run
	}
	return nil
}

func (s *session) runToWatch(ctx context.Context) *runner.Run {
	in := s.options.Input
	if in == nil {
		if failure := s.smallestFailure(ctx); failure != nil {
			return failure
		}
		in = s.suite.Trials[len(s.trials)/2].Input
	}
	s.Count++
	return s.Cold(ctx, in, s.TextOf(in))
}
