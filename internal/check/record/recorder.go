package record

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"example.com/gridsim/internal/check/crash"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/solution"
	"example.com/gridsim/internal/solution/process"
	"example.com/gridsim/internal/solution/source"
	"example.com/gridsim/internal/solution/syntax"
	"example.com/gridsim/internal/solution/toolchain"
)

// Recorder is a copy of a program that records itself. It is closed with the program.
type Recorder struct {
	*Plan
	program *solution.Program
	text    string
}

// ErrUnrecordable is for a language that has no helper, or a file that does not compile with its calls.
var ErrUnrecordable = errors.New("the program cannot be recorded")

// Build makes the recorder of a text of a program's file. A call that the compiler refuses is left out.
func Build(ctx context.Context, program *solution.Program, text string) (*Recorder, error) {
	return BuildFor(ctx, program, text, Focus{})
}

// Focus narrows a recording to the variables of one name, and to where they may change. With no name it has all.
type Focus struct {
	Variable string
	// Loop is the line of one whose own statements are kept too, or 0.
	Loop int
}

// BuildFor is Build for a part of the program.
func BuildFor(ctx context.Context, program *solution.Program, text string, focus Focus) (*Recorder, error) {
	return build(program, text, focus, func(text string) (*solution.Program, error) { return program.Rebuilt(ctx, text) })
}

// BuildEdited is Build for an edited text, of which one variable is watched.
func BuildEdited(ctx context.Context, program *solution.Program, text, variable string) (*Recorder, error) {
	return build(program, text, Focus{Variable: variable}, func(text string) (*solution.Program, error) {
		if !syntax.TableOf(program.File.Language).Typed {
			return program, nil
		}
		return program.Variant(ctx, text, toolchain.Quick)
	})
}

func build(program *solution.Program, text string, focus Focus, compile func(string) (*solution.Program, error)) (*Recorder, error) {
	const mostCompiles = 4
	if program.File == nil || !syntax.Knows(program.File.Language) {
		return nil, ErrUnrecordable
	}
	p, refused := planOf(syntax.Parse(program.File.Language, text), focus), map[int]bool{}
	for range mostCompiles {
		calls := p.instrument(refused)
		recording := calls.Apply(text)
		built, err := compile(recording)
		refusal, isRefusal := errors.AsType[*solution.CompileError](err)
		if !isRefusal {
			return &Recorder{&p.Plan, built, recording}, err
		}
		before := len(refused)
		lines := strings.SplitAfter(recording, "\n")
		for _, line := range crash.LinesIn(program.File.Path, refusal.Output) {
			offset := len(strings.Join(lines[:min(max(line, 1), len(lines))], "")) - 1
			refused[source.LineOf(text, calls.Back(max(offset-1, 0)))] = true
		}
		if len(refused) == before {
			break
		}
	}
	return nil, ErrUnrecordable
}

// Record runs the copy in a fresh process.
func (r *Recorder) Record(ctx context.Context, input string, limit time.Duration) (*Recording, process.Result, error) {
	return r.record(ctx, input, limit, nil)
}

// Glimpse records only the start of a long run, and does not wait for its end.
func (r *Recorder) Glimpse(ctx context.Context, input string, limit time.Duration) (*Recording, process.Result, error) {
	return r.record(ctx, input, limit, map[string]string{glimpseSign: ""})
}

func (r *Recorder) record(ctx context.Context, input string, limit time.Duration, files map[string]string) (*Recording, process.Result, error) {
	const recordingTime = 2500 * time.Millisecond
	result, text, err := r.program.RunAndTake(ctx, input, limit+recordingTime, files, fileName)
	recording := Read(r.Plan, text)
	recording.Cut = recording.Cut || result.Ending > judge.Crashed
	return recording, result, err
}

// RecordEdited makes a run as an edited program's is made. Python and Java, which are slow to record, stop after the steps that are wanted, unless that is 0.
func (r *Recorder) RecordEdited(ctx context.Context, run solution.Edited, wantedSteps int) *Recording {
	const mostBytes = 8 << 20
	if run.Script != "" {
		run.Script = strings.Replace(r.text, pythonGlobals, fmt.Sprintf("gridsim_at = {'WANTED_STEPS': %d}", wantedSteps), 1)
	}
	run.Settings = append(run.Settings, fmt.Sprint("GRIDSIM_WANTED_STEPS=", wantedSteps))
	text := ""
	run.Output = mostBytes // a helper holds a file to this limit too
	run.Take, run.Taken = fileName, &text
	_, _ = r.program.RunEdited(ctx, run) // what it has recorded stands, however it ends
	return Read(r.Plan, text)
}
