package runner

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/report"
)

// Run is what the program did with one input. One that was cut short has no Verdict.
type Run struct {
	Input judge.Input
	// Text is the input as it was given.
	Text    string
	Verdict report.Verdict
	// Ruling is on what it printed, however it ended.
	judge.Ruling
	// Printed is the start and the end of its output.
	Printed        string
	Status, Stderr string
	Elapsed, Limit time.Duration
	// Spent is its processor time, where that is known and no more than Elapsed. Peak is as in a process.Result.
	Spent time.Duration
	Peak  int64
}

// Passed reports whether the run was accepted.
func (r *Run) Passed() bool { return r.Verdict == report.Accepted }

// Answered reports whether the program ended as it should, with whatever answer.
func (r *Run) Answered() bool { return r.Passed() || r.Verdict == report.WrongAnswer }

// BrokeLimit reports whether the program had to be stopped. A loop with no end may break any limit.
func (r *Run) BrokeLimit() bool { return !r.Answered() && r.Verdict != report.RuntimeError }

// SameAs reports whether two runs came to the same.
func (r *Run) SameAs(other *Run) bool {
	return r.BrokeLimit() && other.BrokeLimit() || r.Verdict == other.Verdict && (!r.Answered() || r.Answer == other.Answer)
}

var stackOverflow = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`RecursionError|StackOverflowError|Maximum call stack|stack overflow|overflowed its stack|stack level too deep`)
})

// Overflowed reports whether the program said that its stack was full.
func (r *Run) Overflowed() bool {
	return r.Verdict == report.RuntimeError && stackOverflow().MatchString(r.Stderr+r.Status)
}

// Bulky reports whether an input is so long that even a right solution may need minutes for it.
func Bulky(text string) bool { return len(text) > 16<<10 }

// Counterexample describes a failed run.
func (r *Run) Counterexample() *report.Counterexample {
	c := &report.Counterexample{Input: r.Input, Text: r.Text, Got: r.Printed, Why: r.Why, Status: r.Status, Limit: r.Limit, RightFirst: r.Right}
	want, got := slices.Collect(judge.Lines(r.Input.Answer())), slices.Collect(judge.Lines(r.Answer))
	i := firstDifference(want, got)
	if slices.Equal(want, got) && r.Verdict == report.WrongAnswer { // only the blanks that end a line differ
		want, got = strings.Split(r.Input.Answer(), "\n"), strings.Split(r.Answer, "\n")
		i = firstDifference(want, got)
	}
	c.Case, c.Want, c.Instead = min(i+1, len(judge.Cases(r.Input))), append(want, "")[i], strings.Clone(append(got, "")[i])
	if !r.Answered() {
		const stderrLines = 12
		c.Stderr = judge.Excerpt(r.Stderr, stderrLines)
	}
	return c
}

func firstDifference(want, got []string) (i int) {
	for i < min(len(want), len(got)) && want[i] == got[i] {
		i++
	}
	return i
}

// Case is one case of a run, with its part of the right output and of the program's.
type Case struct {
	Input     judge.Input
	Want, Got string
	Right     bool
}

// Cases splits a run. If its lines cannot be matched with the cases, all are wrong and none has a Got.
func (r *Run) Cases() []Case {
	inputs := judge.Cases(r.Input)
	want, got := slices.Collect(judge.Lines(r.Input.Answer())), slices.Collect(judge.Lines(r.Answer))
	if len(inputs) == 1 {
		want, got = []string{strings.Join(want, "\n")}, []string{strings.Join(got, "\n")}
	}
	cases := make([]Case, len(inputs))
	for i, in := range inputs {
		cases[i] = (Case{Input: in, Want: want[i]})
		if r.Answered() && len(got) == len(want) {
			cases[i].Got, cases[i].Right = got[i], r.Passed() || len(inputs) > 1 && got[i] == want[i]
		}
	}
	return cases
}
