package crash

import (
	"context"
	"slices"
	"time"

	"example.com/gridsim/internal/check/runner"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/report"
	"example.com/gridsim/internal/solution"
)

// Search returns the first undefined behaviour that a sanitized build, which may be nil, meets on some inputs.
func Search(ctx context.Context, setup runner.Setup, sanitized *solution.Program, inputs []judge.Input) (found Crash) {
	const eachWithin, allWithin = 2 * time.Second, 4 * time.Second
	if sanitized == nil {
		return found
	}
	ctx, stop := context.WithTimeout(ctx, allWithin)
	defer stop()
	setup.Abort = func(error) {} // only its crashes matter
	runner.New(setup, sanitized).Each(ctx, inputs, func() time.Duration { return eachWithin }, func(_ int, run *runner.Run) bool {
		if c := In(sanitized.File.Path, run.Stderr); run.Verdict == report.RuntimeError && c.Undefined {
			found = c
		}
		return !found.Undefined
	})
	return found
}

// Sample returns an even sample of the trials that a program has passed quickly, as a sanitized run costs ten others.
func Sample(r *runner.Runner, trials []judge.Trial) (inputs []judge.Input) {
	const size = 24
	for i, trial := range trials {
		if i%(1+len(trials)/size) == 0 || trial.PerJudgeFile > 0 {
			inputs = append(inputs, trial.Input)
		}
	}
	return Quick(r, inputs)
}

// Quick returns those of some inputs that a program has passed quickly.
func Quick(r *runner.Runner, inputs []judge.Input) []judge.Input {
	const quick = 50 * time.Millisecond
	return slices.DeleteFunc(slices.Clone(inputs), func(in judge.Input) bool {
		run := r.Known(in)
		return run == nil || !run.Passed() || run.Elapsed > quick
	})
}
