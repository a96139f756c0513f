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

// EditVariable is where a C or C++ program that holds many edits reads which to make. Java has the property gridsim.edit.
const EditVariable = "GRIDSIM_EDIT"

// Edited is a run of a program with an edit. Such runs only sift edits, and prove nothing.
type Edited struct {
	// Script is the whole text of an edited Python or Node.js file.
	Script string
	// Switches chooses among the edits that were compiled into the program.
	Switches string
	Input    string
	Limit    time.Duration
	Output   int64
	// Cold says that the program does not work under a helper.
	Cold bool
}

// RunEdited runs an edited program, under a helper if there is one.
func (p *Program) RunEdited(ctx context.Context, e Edited) (process.Result, error) {
	if e.Script != "" {
		e.Script = p.File.Adapt(e.Script, judge.Terms{}).Text
	}
	if !e.Cold && p.helpers.usable() {
		result, err := p.runWarm(ctx, e.Input, e.Script, warm.Request{Edit: e.Switches, Limit: e.Limit, Output: e.Output})
		if errors.Is(err, process.ErrLost) { // most likely it ate all the memory
			return process.Result{Ending: judge.OutOfMemory}, ctx.Err()
		}
		return result, err
	}
	r := request{input: e.Input, env: []string{EditVariable + "=" + e.Switches}, limits: p.limits(e.Limit)}
	r.limits.Output = e.Output
	runner := &Program{File: p.File, workshop: p.workshop, job: p.job, built: &toolchain.Built{Argv: p.built.Argv}, userNames: p.userNames}
	switch {
	case e.Script != "":
		runner.job.Dir, r.files = ".", maps.Clone(p.job.Copy.Beside)
		r.files[p.job.Copy.Name] = e.Script
		runner.job.Dialect = p.built.Dialect
		runner.built.Argv = p.tool.Command(runner.job)
	case p.Runtime == judge.JVM:
		runner.built.Argv = slices.Insert(slices.Clone(p.built.Argv), 1, "-Dgridsim.edit="+e.Switches)
	}
	result, _, err := runner.run(ctx, r)
	return result, err
}

// CanSwitchEdits reports whether many edits can be compiled into one program.
func (p *Program) CanSwitchEdits() bool { return p.File.Language == source.Java || p.tool.IsGNU() }
