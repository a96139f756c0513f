// Package runner runs a program on inputs, on all cores, and remembers what came of
// each. It takes the results in order, so nothing depends on which run ends first.
package runner

import (
	"context"
	"slices"
	"strings"
	"time"

	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/parallel"
	"example.com/gridsim/internal/report"
	"example.com/gridsim/internal/solution/process"
)

// Program is a solution that can be run, several times at once.
type Program interface {
	// Run may use a runtime that is already running. Only RunCold may fail a solution.
	Run(ctx context.Context, input string, limit time.Duration) (process.Result, error)
	RunCold(ctx context.Context, input string, limit time.Duration) (process.Result, error)
	// GoCold makes every later run a cold one, and reports whether that is a change.
	GoCold() bool
	// NeedsMoreStack reports whether a crash on the input is for lack of stack.
	NeedsMoreStack(ctx context.Context, input string, limit time.Duration) bool
}

// Setup is how a solution is run and judged. Its edited copies share it.
type Setup struct {
	Problem judge.Problem
	Runtime judge.Runtime
	Jobs    int
	// TimeLimit, if set, replaces every other.
	TimeLimit time.Duration
	// Trimmed says that inputs are given with no space at the end of a line.
	Trimmed bool
	// Form, if set, is mended in every output before it is judged.
	Form *judge.Form
	// Progress is told what is being done, and how far it is if total is not 0.
	Progress func(what lang.Text, done, total int)
	// Abort ends the whole test, when the program cannot be run or the problem cannot judge.
	Abort context.CancelCauseFunc
}

// ProblemError is a problem's failure to give inputs, or to judge.
type ProblemError struct{ Cause error }

func (e ProblemError) Error() string { return e.Cause.Error() }
func (e ProblemError) Unwrap() error { return e.Cause }

// Runner runs one program.
type Runner struct {
	Setup
	Program Program
	pace
	// Count is of the runs whose outcome was used.
	Count int
	// Runs holds the last on each input, in order.
	Runs  []*Run
	known map[string]*Run // by the input's text
	cold  map[string]bool
}

// New returns a runner that has run nothing.
func New(setup Setup, program Program) *Runner {
	return &Runner{Setup: setup, Program: program, known: map[string]*Run{}, cold: map[string]bool{}}
}

// TextOf returns an input as the program is given it.
func (s Setup) TextOf(in judge.Input) string {
	if s.Trimmed {
		return TrimRows(in.Text())
	}
	return in.Text()
}

// TrimRows takes away the space that ends each row.
func TrimRows(text string) string { return strings.ReplaceAll(text, " \n", "\n") }

// Judge rules on what came of running a program. If ctx has ended, the run has no verdict.
func (s Setup) Judge(ctx context.Context, in judge.Input, result process.Result, err error) *Run {
	const printedLines = 100
	run := &Run{Input: in, Status: result.Status, Stderr: result.Stderr, Elapsed: result.Elapsed, Printed: judge.Excerpt(result.Stdout, printedLines)}
	output := result.Stdout
	if s.Form != nil {
		if mended, ok := s.Form.Mend(in, output); ok {
			output = mended
		}
	}
	if err == nil && (result.Ending == judge.Exited || output != "") {
		run.Ruling, err = s.Problem.Rule(ctx, in, output)
		if err != nil && result.Ending == judge.Exited {
			err = ProblemError{err}
		} else {
			err = nil // the run has failed, whatever it printed
		}
	}
	switch {
	case ctx.Err() != nil:
	case err != nil:
		s.Abort(err)
	case result.Ending == judge.Exited && run.Right:
		run.Verdict = report.Accepted
	default:
		run.Verdict = [...]report.Verdict{
			judge.Exited: report.WrongAnswer, judge.Crashed: report.RuntimeError, judge.OutOfTime: report.TimeLimit,
			judge.OutOfMemory: report.MemoryLimit, judge.OutOfOutput: report.OutputLimit,
		}[result.Ending]
	}
	return run
}

func (r *Runner) run(ctx context.Context, in judge.Input, text string, limit time.Duration, cold bool) *Run {
	start := r.Program.Run
	if cold {
		start = r.Program.RunCold
	}
	result, err := start(ctx, text, limit)
	run := r.Judge(ctx, in, result, err)
	run.Text, run.Limit = text, limit
	return run
}

// Cold runs a text in a fresh process, and keeps no record of it. It is safe beside other runs.
func (r *Runner) Cold(ctx context.Context, in judge.Input, text string) *Run {
	return r.run(ctx, in, text, r.Proof(text), true)
}

// Try runs a text that may not be legal, to test a guess, and keeps no record of it.
func (r *Runner) Try(ctx context.Context, in judge.Input, text string) *Run {
	return r.run(ctx, in, text, r.Patience(), false)
}

// AlwaysCold has Each run an input in a fresh process.
func (r *Runner) AlwaysCold(in judge.Input) { r.cold[r.TextOf(in)] = true }

// Each gives visit the run of each input in turn, until it returns false or ctx ends.
func (r *Runner) Each(ctx context.Context, inputs []judge.Input, limit func() time.Duration, visit func(i int, run *Run) bool) {
	// Runs that were started ahead are not cancelled at once, since that would cost a warm helper its life.
	const grace = 50 * time.Millisecond
	ctx, stop := context.WithCancel(ctx)
	var running parallel.Group
	defer stop()
	defer func() {
		defer time.AfterFunc(grace, stop).Stop()
		running.Wait()
	}()

	// Runs start a little ahead of the one awaited, so that no core waits for a slow one.
	cores, results := make(chan struct{}, r.Jobs), make([]chan *Run, len(inputs))
	finished, started := make(chan struct{}, len(inputs)), 0
	for i := 0; i < len(inputs); {
		for ; started < min(len(inputs), i+4*r.Jobs) && len(cores) < r.Jobs && len(results[i]) == 0; started++ {
			in, result := inputs[started], make(chan *Run, 1)
			results[started] = result
			text := r.TextOf(in)
			limit := r.Limit(limit() + reading(text))
			if run := r.known[text]; run != nil && (run.Verdict != report.TimeLimit || run.Limit >= limit) {
				result <- run
				continue
			}
			cores <- struct{}{}
			running.Go(func() {
				run := &Run{} // one with no verdict ends the loop, should the next line panic
				defer func() {
					<-cores
					result <- run
					finished <- struct{}{}
				}()
				run = r.run(ctx, in, text, limit, r.cold[text])
				if run.Answered() && !Bulky(text) && !r.cold[text] {
					r.Allow(run.Elapsed)
				}
			})
		}
		select {
		case <-finished:
		case run := <-results[i]:
			if run.Verdict == "" || !visit(i, r.remember(run)) {
				return
			}
			i++
		}
	}
}

func (r *Runner) remember(run *Run) *Run {
	switch old := r.known[run.Text]; {
	case old == run, old != nil && old.Verdict != report.TimeLimit: // it may have been started twice, by two cores
		return old
	case old != nil:
		*old = *run
	default:
		r.known[run.Text], r.Runs = run, append(r.Runs, run)
	}
	r.Count++
	return r.known[run.Text]
}

// Known returns the run on an input, or nil.
func (r *Runner) Known(in judge.Input) *Run { return r.known[r.TextOf(in)] }

// Forget drops the runs that a test holds for.
func (r *Runner) Forget(outdated func(*Run) bool) {
	r.Runs = slices.DeleteFunc(r.Runs, func(run *Run) bool {
		if outdated(run) {
			delete(r.known, run.Text)
		}
		return r.known[run.Text] == nil
	})
}

// ForgetAll drops every run.
func (r *Runner) ForgetAll() { r.Forget(func(*Run) bool { return true }) }

// Observe runs inputs after a failure, until too many have taken a whole time limit.
func (r *Runner) Observe(ctx context.Context, failure *Run, inputs []judge.Input) {
	const hangsAwaited = 6
	limit := r.Patience
	if failure.BrokeLimit() {
		limit = r.Glance
	}
	before, hangs := r.Count, 0
	r.Each(ctx, inputs, limit, func(i int, run *Run) bool {
		r.Progress(lang.T("looking for the cause", "원인 찾는 중"), i+1, len(inputs))
		if r.Count > before && !run.Answered() && (run.BrokeLimit() || run.Elapsed > run.Limit/2) {
			hangs++
		}
		before = r.Count
		return hangs < hangsAwaited
	})
}
