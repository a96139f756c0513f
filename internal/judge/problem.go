// Package judge says what testing a solution needs of a problem. Problem is
// enough; optional.go lists what a problem may add. No tool asks which problem it has.
package judge

import (
	"context"
	"time"

	"example.com/gridsim/internal/choice"
	"example.com/gridsim/internal/lang"
)

// Problem is anything that a solution can be tested on.
type Problem interface {
	Identity() Identity
	Terms() Terms
	// Suite returns the inputs to try. Only its random part depends on the seed.
	Suite(ctx context.Context, seed uint64) (Suite, error)
	// Load refuses an input that the statement does not allow, or whose answer it leaves open.
	Load(ctx context.Context, text string) (Input, error)
	// Rule judges an output. An error is the problem's fault, never the solution's.
	Rule(ctx context.Context, in Input, output string) (Ruling, error)
}

// Input is a legal input whose answer the statement defines.
type Input interface {
	// Text is laid out as the judge's files are.
	Text() string
	// Answer is a right output.
	Answer() string
}

// Suite is the inputs that every solution is tried on, small ones first.
type Suite struct {
	Trials []Trial
	// Coverage says what they hold.
	Coverage lang.Text
}

// Trial is an input of a suite.
type Trial struct {
	// Name says what it is for.
	Name  string
	Input Input
	// Large says that a right but slow solution may not finish it in time.
	Large bool
	// Work is how long a reference took on this machine, if one ran.
	Work time.Duration
	// PerJudgeFile, if not 0, is how many such inputs make a judge-sized file.
	PerJudgeFile int
	// Recipe, if set, makes it again at any size.
	Recipe *choice.Recipe
}

// Inputs returns those of some trials.
func Inputs(trials []Trial) []Input {
	inputs := make([]Input, len(trials))
	for i, trial := range trials {
		inputs[i] = trial.Input
	}
	return inputs
}

// Ruling is what a problem makes of an output.
type Ruling struct {
	Right bool
	// Answer is the output without any debug prints.
	Answer string
	// DebugLine is a line that was printed beside the answer, if there is one.
	DebugLine *string
	// Why is a checker's own reason for refusing the output.
	Why string
	// Likely, if it has an ID, says how a refused output is all but right.
	Likely Remark
}

// Ending is how a run ends.
type Ending uint8

// The endings.
const (
	Exited Ending = iota // with code 0
	Crashed
	OutOfTime
	OutOfMemory
	OutOfOutput
)

// Remark is a warning or a hint.
type Remark struct {
	ID      string
	Message lang.Text
	// OnceRead, if set, takes the place of a Message that doubts whether the program reads its input, when it is seen to.
	OnceRead lang.Text
	// Line is in the user's file, or 0.
	Line int
	// MustFix says that the judge would refuse the file as it is.
	MustFix bool
}

// SplitBySize sorts trials by whether they are Large.
func SplitBySize(trials []Trial) (small, large []Trial) {
	for _, trial := range trials {
		if trial.Large {
			large = append(large, trial)
		} else {
			small = append(small, trial)
		}
	}
	return small, large
}
