// Package report is what a test found, as one value. Text, JSON, CSV and HTML are views of it.
package report

import (
	"slices"
	"strings"
	"time"

	"example.com/gridsim/internal/choice"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
)

// Verdict is as in the JSON output.
type Verdict string

// The verdicts.
const (
	Accepted     Verdict = "accepted"
	WrongAnswer  Verdict = "wrong-answer"
	RuntimeError Verdict = "runtime-error"
	TimeLimit    Verdict = "time-limit"
	MemoryLimit  Verdict = "memory-limit"
	OutputLimit  Verdict = "output-limit"
	CompileError Verdict = "compile-error"
)

// Report is all that the test of one solution found.
type Report struct {
	Problem judge.Identity
	// Solution is its path or its command, and Learner whose it is, in a class.
	Solution, Learner string
	Language          string
	Seed              uint64
	// Trouble says why it could not be tested. There is then no Verdict.
	Trouble  lang.Text
	Standing Standing

	Verdict Verdict
	// Tried says what an accepted program passed.
	Tried lang.Text
	// Largest is nil if no large input ran, and Short says why none was at the statement's limits, if none was.
	Largest *Largest
	Short   lang.Text
	// Unanswered counts the large inputs that got no answer, and yet do not fail the program.
	Unanswered      int
	CompilerOutput  string
	Counterexample  *Counterexample
	Diagnosis       Diagnosis
	Hints, Warnings []judge.Remark
	// Difference is nil if none was found, and Walk unless one was asked for.
	Difference *Difference
	Walk       *Walk
	// Watched is the input of a Walk that is not of the counterexample.
	Watched string
	Location
	// Runs counts the runs of the unedited program whose outcome was used.
	Runs int
}

// Largest is the large input that took longest.
type Largest struct {
	Description lang.Text
	// Time is processor time or, for a run that was stopped, how long it was given.
	Time, Limit time.Duration
}

// Standing tells apart the reports that have no verdict.
type Standing uint8

// The standings.
const (
	// Finished has a verdict, or could not be tested.
	Finished Standing = iota
	// Pending has not had its turn.
	Pending
	// Unfit seems to be for another problem than the one that was guessed.
	Unfit
	// Absent stands for a learner who has handed in no solution.
	Absent
)

// Counterexample is an input that the program fails.
type Counterexample struct {
	Input judge.Input
	// Outline names its parts, if they have names.
	Outline choice.Outline
	// Text is what the program was given, and Got the start and end of what it printed.
	Text, Got string
	// Case is the first with a wrong line, from 1. Want and Instead are that line; either may be empty.
	Case          int
	Want, Instead string
	// RightFirst says that it printed the right answer before it failed.
	RightFirst bool
	// Why is a checker's own reason.
	Why string
	// Status names a crash, and Stderr is the end of what it said.
	Status, Stderr string
	Limit          time.Duration
	// Saved is the path of the file that holds it, if one does.
	Saved string
}

// IsLong reports whether it is too long to read, and is better described and saved.
func (c *Counterexample) IsLong() bool {
	const mostLines, mostBytes = 80, 4 << 10
	return strings.Count(c.Text, "\n") > mostLines || len(c.Text) > mostBytes
}

// Location is where in the source a failure comes from.
type Location struct {
	// Source is the lines of the user's file.
	Source []string
	// Suspects are at most three, the best first.
	Suspects []Suspect
	// Fix is set only if it was asked for.
	Fix *Fix
	// Unproved are the other changes that pass the suite, if a fix was asked for.
	Unproved []*Fix
	// Search says how a search that proved nothing ended.
	Search lang.Text
}

// Suspect is a line, with the reason to look at it.
type Suspect struct {
	Line   int
	Reason lang.Text
	// Mends says that a change there passes every test.
	Mends bool
	// Slip is the id of the kind of bug, if it is known.
	Slip string
}

// Fix is a change, with what it is known to pass.
type Fix struct {
	// Patch is a unified diff of the user's own bytes.
	Patch string
	Proof lang.Text
	// Saved is the path of the file that holds it, if one does.
	Saved string
}

// Ready reports whether the judge should accept the file as it is.
func (r *Report) Ready() bool {
	return r.Verdict == Accepted && !slices.ContainsFunc(r.Warnings, func(w judge.Remark) bool { return w.MustFix })
}

// Tone is how a result is coloured.
type Tone string

// The tones.
const (
	Good    Tone = "good"
	Warning Tone = "warning"
	Bad     Tone = "bad"
)

// Tone returns the report's.
func (r *Report) Tone() Tone {
	switch {
	case r.Ready():
		return Good
	case r.Verdict == Accepted || r.Verdict == "":
		return Warning
	default:
		return Bad
	}
}

// Patches returns the fix, if there is one, and then the unproved changes.
func (l Location) Patches() []*Fix {
	if l.Fix == nil {
		return l.Unproved
	}
	return append([]*Fix{l.Fix}, l.Unproved...)
}
