package runner

import (
	"context"
	"strings"
	"time"

	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/report"
	"example.com/gridsim/internal/solution/process"
)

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
	run.Spent, run.Peak = min(result.Work(), result.Elapsed), result.Peak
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

// Sifting returns the setup for edited programs: a checker that trips on the output of one has only refused it.
func (s Setup) Sifting() Setup {
	s.Abort = func(error) {}
	return s
}
