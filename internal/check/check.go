// Package check tests a solution: it builds it, runs the suite, shrinks the first
// failure, names the mistake if the evidence allows, and looks for the faulty line.
package check

import (
	"cmp"
	"context"
	"errors"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"

	"example.com/gridsim/internal/check/diverge"
	"example.com/gridsim/internal/check/locate"
	"example.com/gridsim/internal/check/locate/stray"
	"example.com/gridsim/internal/check/runner"
	"example.com/gridsim/internal/check/speed"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/parallel"
	"example.com/gridsim/internal/report"
	"example.com/gridsim/internal/solution"
)

// UsualSearchTime is enough for every likely edit.
const UsualSearchTime = locate.UsualTime

// Solution is one of a file, a command line, and a program that is ready to run.
type Solution struct {
	Path    string
	Command []string
	Program runner.Program
}

// Name returns it as the user gave it.
func (s Solution) Name() string { return cmp.Or(s.Path, strings.Join(s.Command, " ")) }

// Options says how to test. The zero value runs the suite on all cores, and searches for no line.
type Options struct {
	Seed  uint64
	Build solution.Options
	// Input, if set, is tried instead of the suite.
	Input judge.Input
	// Recalled says that it is only an earlier counterexample, and not one that the user has chosen.
	Recalled bool
	// TimeLimit, if set, fails any run that takes longer.
	TimeLimit   time.Duration
	Jobs        int
	NoDiagnosis bool
	// Guessed says that the program may be for another problem. It is then failed only if its answers show that it is not.
	Guessed bool
	// SearchTime bounds the search for the faulty line, and Fix asks for a proved change.
	SearchTime time.Duration
	Fix        bool
	// Walk keeps the recorded run in the report.
	Walk        bool
	onlyWatches bool
	// Doubted has Debug compare a right program as if its every answer were wrong. Any difference is then a false one.
	Doubted bool
	// slowness, if set, takes the place of measuring this machine.
	slowness func() float64
	// leastShrinkTime keeps a busy machine from cutting the shrinking short, where the runs only claim their times.
	leastShrinkTime time.Duration

	// Last, if set, is an earlier counterexample. It is tried first, and OnLast told whether it now passes.
	Last   judge.Input
	OnLast func(passes bool)
	// OnSuitePassed, if set, is told before the inputs at the limits are made.
	OnSuitePassed func()
	// OnVerdict, if set, is given the report of a failure before the search for its line.
	OnVerdict func(*report.Report)
	// OnWatched, if set, is given it again once its first wrong step has been looked for.
	OnWatched func(*report.Report)
	// Progress, if set, is told what is being done, and how far it is if total is not 0.
	Progress func(what lang.Text, done, total int)
}

// ProblemError is a fault of the problem, and not of the solution.
type ProblemError = runner.ProblemError

// session is the test of one program.
type session struct {
	*runner.Runner
	options Options
	suite   judge.Suite
	// trials are the suite's, or the user's own input.
	trials []judge.Trial
	// built is nil for a program that came ready to run.
	built *solution.Program
	// sanitized waits for the build that stops at undefined behaviour, which is nil if there is none.
	sanitized func() *solution.Program
	report    *report.Report

	// tooSlow is a large input that fails the program for lack of time, and unanswered are those that do not.
	tooSlow    *runner.Run
	unanswered []*runner.Run
	// usualLimit is enough for most small inputs, and 0 until one has turned out to be slow. putOff are the small inputs that overrun it.
	usualLimit time.Duration
	putOff     []*runner.Run
	// doubted counts the trials that were dropped, as the reference's answer cannot be trusted.
	doubted int
	// nearLimit is one that passes, but may not on the judge. growth goes with it, or with tooSlow.
	nearLimit *runner.Run
	growth    *speed.Growth
	slowness  func() float64
	// hasLimits says that the trials hold the inputs at the limits, and climbs counts the tries at a slower one.
	hasLimits    bool
	climbs       int
	climbedSince time.Time
	// python is the program as it was given, once the runs have gone over to PyPy. changedProgram says that they must start afresh.
	python                    *solution.Program
	triedPyPy, changedProgram bool

	// prints are the debug prints, once they are found. onlyPrints says that the program passes without them.
	prints     *stray.Prints
	onlyPrints bool
	// isBehindPrints says that the quiet program is being tried, and slowBehindPrints that it was too slow for all the small trials.
	isBehindPrints, slowBehindPrints bool
	// gauge comes with a first difference.
	gauge *diverge.Gauge
}

// Test tests a solution. An error means that it could not be tested, or that ctx ended
// before there was a verdict. If ctx ends in the search for the line, the report holds what was found.
func Test(ctx context.Context, problem judge.Problem, of Solution, options Options) (*report.Report, error) {
	return inSession(ctx, problem, of, options, (*session).test)
}

// inSession builds a solution and the suite, and then does a job with them.
func inSession(ctx context.Context, problem judge.Problem, of Solution, options Options, job func(*session, context.Context) error) (*report.Report, error) {
	if options.Progress == nil {
		options.Progress = func(lang.Text, int, int) {}
	}
	if options.slowness == nil {
		options.slowness = speed.Slowness
	}
	ctx, abort := context.WithCancelCause(ctx)
	var background parallel.Group
	s := &session{
		Runner: runner.New(runner.Setup{
			Problem: problem, Jobs: cmp.Or(options.Jobs, runtime.NumCPU()), TimeLimit: options.TimeLimit, Progress: options.Progress, Abort: abort,
		}, of.Program),
		options: options, slowness: sync.OnceValue(options.slowness), sanitized: func() *solution.Program { return nil },
		report: &report.Report{Problem: problem.Identity(), Solution: of.Name(), Seed: options.Seed},
	}
	defer func() {
		abort(nil)
		background.Wait()
		if s.built != nil {
			s.built.Close()
		}
		if s.python != nil {
			s.python.Close()
		}
	}()

	suite := sync.OnceValues(func() (judge.Suite, error) { return problem.Suite(ctx, options.Seed) })
	background.Go(func() { _, _ = suite() }) // while the solution compiles
	err := s.build(ctx, of, &background)
	if refusal, ok := errors.AsType[*solution.CompileError](err); ok {
		if options.Guessed && slices.ContainsFunc(refusal.Advice, func(r judge.Remark) bool { return r.ID == "no-main" }) {
			s.reportUnfit()
			return s.report, nil
		}
		s.report.Verdict, s.report.CompilerOutput, s.report.Hints = report.CompileError, refusal.Output, refusal.Advice
		return s.report, nil
	}
	if err == nil {
		s.suite, err = suite()
		if err != nil {
			err = ProblemError{Cause: err}
		}
	}
	if err == nil {
		err = job(s, ctx)
	}
	if err != nil {
		return nil, err
	}
	return s.report, nil
}

func (s *session) build(ctx context.Context, of Solution, background *parallel.Group) (err error) {
	options := s.options.Build
	options.Terms = s.Problem.Terms()
	// The user's limits count what the runtime takes to start, which a warm run leaves out.
	options.Cold = options.Cold || s.TimeLimit > 0 || options.Memory > 0
	switch {
	case of.Program != nil:
		return nil
	case of.Path == "":
		s.built, err = solution.Command(of.Command, options)
	default:
		s.built, err = solution.Prepare(ctx, of.Path, options)
	}
	if err != nil {
		return err
	}
	s.Program, s.Runtime, s.report.Language = s.built, s.built.Runtime, s.built.Language
	if of.Path == "" {
		return nil
	}
	s.Progress(lang.T("compiling", "컴파일 중"), 0, 0)
	s.sanitized = sync.OnceValue(func() *solution.Program { return s.built.Sanitized(ctx) })
	if s.options.Last == nil && !s.options.onlyWatches { // else it would delay the news of that input
		background.Go(func() { s.sanitized() })
	}
	return s.built.Compile(ctx)
}

func (s *session) test(ctx context.Context) error {
	s.trials = s.suite.Trials
	if s.options.Input != nil {
		s.trials = []judge.Trial{{Name: "input", Input: s.options.Input}}
	}
	if s.options.Guessed && !s.fits(ctx) {
		s.reportUnfit()
		return context.Cause(ctx)
	}
	s.tryLast(ctx)
	failure := s.smallestFailure(ctx)
	if _, isBounded := s.Problem.(judge.Bounded); failure == nil && isBounded && s.options.OnSuitePassed != nil && ctx.Err() == nil {
		s.options.OnSuitePassed()
	}
	for failure == nil && (s.addLimits(ctx) || s.climb(ctx)) {
		failure = s.smallestFailure(ctx)
	}
	switch failure {
	case nil:
		s.afterPassing(ctx)
	case s.tooSlow:
		s.explainTooSlow(ctx)
	default:
		failure = s.explain(ctx, failure)
	}
	finishOutline := s.outlineCounterexample(ctx)
	defer finishOutline()
	s.warnOfPyPy()
	s.warnOfDebugPrints(ctx)
	s.warnOfSource(ctx)
	s.report.Runs = s.Count
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	if failure != nil && failure != s.tooSlow && !s.options.NoDiagnosis && s.built != nil && s.built.File != nil {
		if s.options.OnVerdict != nil {
			s.options.OnVerdict(s.report)
		}
		if !s.onlyPrints {
			_ = s.watch(ctx, failure) // with no recording there is nothing to say
		}
		finishOutline()
		if s.options.OnWatched != nil {
			s.options.OnWatched(s.report)
		}
		s.locate(ctx, failure)
		if failure.Verdict == report.TimeLimit && len(s.report.Suspects) == 0 {
			s.explainTime(ctx, failure)
		}
	}
	return nil
}

func (s *session) tryLast(ctx context.Context) {
	last := s.options.Last
	if last == nil {
		return
	}
	run := s.Cold(ctx, last, runner.TrimRows(last.Text()))
	if run.Verdict != "" {
		s.options.OnLast(run.Passed())
	}
	if !run.Passed() {
		s.trials = append([]judge.Trial{{Name: "last", Input: last}}, s.trials...)
	}
}

func (s *session) warn(id string, mustFix bool, message lang.Text) {
	s.report.Warnings = append(s.report.Warnings, judge.Remark{ID: id, Message: message, MustFix: mustFix})
}
