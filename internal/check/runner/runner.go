// Package runner runs a program on inputs, on all cores, and remembers what came of
// each. It takes the results in order, so nothing depends on which run ends first.
package runner

import (
	"context"
	"slices"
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

// Runner runs one program. Its Setup judges, its Pace sets the limits, and it forgets the runs that a change of either outdates.
type Runner struct {
	Setup
	*Pace
	memory
	Program Program
	cold    map[string]bool
}

// New returns a runner that has run nothing.
func New(setup Setup, program Program) *Runner {
	r := &Runner{Setup: setup, memory: memory{byText: map[string]*Run{}}, Program: program, cold: map[string]bool{}}
	r.Pace = &Pace{setup: &r.Setup}
	return r
}

// For returns a runner of another version of the program, which begins with this one's limits.
func (r *Runner) For(program Program, setup Setup) *Runner {
	other := New(setup, program)
	other.allow(r.Slowest())
	return other
}

// Known returns the run on an input, or nil.
func (r *Runner) Known(in judge.Input) *Run { return r.byText[r.TextOf(in)] }

// Forget drops a run, so that nothing is concluded from it.
func (r *Runner) Forget(run *Run) { r.forget(func(other *Run) bool { return other == run }) }

// Trim gives every later input with no space at the end of a line.
func (r *Runner) Trim() {
	r.Trimmed = true
	r.forget(everyRun)
}

// Forgive has a wrong form mended in every later output, or none if it is nil.
func (r *Runner) Forgive(form *judge.Form) {
	r.Form = form
	r.forget(everyRun)
}

// GoCold makes every later run a cold one, and reports whether that is a change.
func (r *Runner) GoCold() bool {
	changed := r.Program.GoCold()
	if changed {
		r.forget(everyRun)
	}
	return changed
}

// SlowDown makes every limit fit a run of the given time.
func (r *Runner) SlowDown(elapsed time.Duration) {
	r.allow(elapsed)
	r.forget(func(run *Run) bool { return run.Verdict == report.TimeLimit })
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
			if run := r.recall(text, limit); run != nil {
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
					r.follow(run)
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

// Observe runs inputs after a failure, until too many have taken a whole time limit, or all together too long.
// If it hangs on all the smallest, which show nothing of its game, a few larger ones follow.
func (r *Runner) Observe(ctx context.Context, failure *Run, inputs []judge.Input) {
	const larger = 4
	r.observe(ctx, failure, inputs)
	if failure.BrokeLimit() && !slices.ContainsFunc(r.Runs, (*Run).Answered) {
		r.observe(ctx, failure, spread(inputs, larger))
	}
}

// observe does not let the limit follow a program that grows ever slower, since the verdict is waiting.
func (r *Runner) observe(ctx context.Context, failure *Run, inputs []judge.Input) {
	const hangsAwaited, leastCeiling, mostInAll = 6, 2 * time.Second, 12 * time.Second
	paced := r.Patience
	if failure.BrokeLimit() {
		paced = r.Glance
	}
	ceiling := max(paced(), leastCeiling)
	limit := func() time.Duration { return min(paced(), ceiling) }
	before, hangs, spent := r.Count, 0, time.Duration(0)
	r.Each(ctx, inputs, limit, func(i int, run *Run) bool {
		r.Progress(lang.T("looking for the cause", "원인 찾는 중"), i+1, len(inputs))
		drags := run.BrokeLimit() || run.Elapsed > ceiling/2 || !run.Answered() && run.Elapsed > run.Limit/2
		if r.Count > before && drags {
			hangs++
		}
		spent += min(run.Spent, ceiling) // the failure may be among them, and has had the long wait that proves a hang
		before = r.Count
		return hangs < hangsAwaited && spent < mostInAll
	})
}

// spread returns some inputs, evenly spaced over the smaller half.
func spread(inputs []judge.Input, count int) (chosen []judge.Input) {
	gap := max(len(inputs)/(2*count), 1)
	for i := gap - 1; i < len(inputs) && len(chosen) < count; i += gap {
		chosen = append(chosen, inputs[i])
	}
	return chosen
}
