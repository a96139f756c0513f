package solution

import (
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/solution/process"
	"example.com/gridsim/internal/solution/source"
	"example.com/gridsim/internal/solution/toolchain"
	"example.com/gridsim/internal/solution/warm"
)

// Edited is a run of a program with an edit. Such runs only sift edits, and prove nothing.
type Edited struct {
	// Script is the whole text of an edited Python or Node.js file.
	Script string
	// Settings are each NAME=VALUE: a property for a Java program, and an environment variable for any other.
	Settings []string
	Input    string
	Limit    time.Duration
	Output   int64
	// Cold says that the program does not work under a helper.
	Cold bool
	// Take, if set, names a file that it writes where it runs. Taken is given its text.
	Take  string
	Taken *string
}

// RunEdited runs an edited program, under a helper if there is one.
func (p *Program) RunEdited(ctx context.Context, e Edited) (process.Result, error) {
	if e.Script != "" {
		e.Script = p.File.Adapt(e.Script, judge.Terms{}).Text
	}
	after := func(s *stall) {
		if e.Take != "" {
			*e.Taken, _ = s.take(e.Take)
		}
	}
	if !e.Cold && p.helpers.usable() {
		r := warm.Request{Properties: e.Settings, Limit: e.Limit, Output: e.Output, OnlySifts: p.File.Language == source.Python}
		result, err := p.runWarm(ctx, e.Input, e.Script, r, after)
		if errors.Is(err, process.ErrLost) { // most likely it ate all the memory
			return process.Result{Ending: judge.OutOfMemory}, ctx.Err()
		}
		return result, err
	}
	r := request{input: e.Input, limits: p.limits(e.Limit), after: after}
	r.limits.Output = e.Output
	runner := &Program{File: p.File, workshop: p.workshop, job: p.job, built: &toolchain.Built{Argv: p.built.Argv}, userNames: p.userNames}
	switch {
	case e.Script != "":
		runner.job.Dir, r.files = ".", maps.Clone(p.job.Copy.Beside)
		r.files[p.job.Copy.Name] = e.Script
		runner.job.Dialect = p.built.Dialect
		runner.built.Argv = p.tool.Command(runner.job)
	case p.Runtime == judge.JVM:
		for _, setting := range e.Settings {
			runner.built.Argv = slices.Insert(slices.Clone(runner.built.Argv), 1, "-D"+setting)
		}
	default:
		r.env = e.Settings
	}
	result, _, err := runner.run(ctx, r)
	return result, err
}

// IsGNU reports whether its compiler takes GCC's extensions.
func (p *Program) IsGNU() bool { return p.tool.IsGNU() }
