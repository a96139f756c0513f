package judge

import (
	"context"
	"iter"
	"time"

	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/scan"
	"example.com/gridsim/internal/trace"
)

// Tester is what testing a solution needs of a game.
type Tester interface {
	Judge() Judge
	// Suite returns the inputs to try, small ones first. Only its last part depends on the seed.
	Suite(seed uint64) []Trial
	// Coverage says what the fixed part of the suite holds.
	Coverage() lang.Text
	// Generate returns a legal input. A search stops when ctx ends.
	Generate(ctx context.Context, recipe Recipe) (Input, error)
	// Load reads an input. It refuses one that the statement does not allow, or whose answer it leaves open.
	Load(in *scan.Scanner) (Input, error)
	// AnswerIn picks the answer out of the lines of an output that may hold debug
	// prints as well. It returns nil if nothing there looks like one.
	AnswerIn(lines []string) []string
}

// Input is a legal judge input whose answer the statement defines.
type Input interface {
	// Text is laid out as the judge's files are.
	Text() string
	// Answer is the right output.
	Answer() string
	// Weight orders inputs, number by number: less is easier to follow.
	Weight() []int
	// Smaller gives inputs that are like this one and may weigh less, boldest first.
	Smaller() iter.Seq[Input]
	// Cases returns each case as an input of its own, with one line of Answer each.
	Cases() []Input
	// Summary names the input, as in "this 4 × 4 board".
	Summary() lang.Text
	// Scenes draws each case as it starts.
	Scenes() []trace.Scene
	// Replay plays its first case.
	Replay() *trace.Trace
}

// Trial is an input of the suite.
type Trial struct {
	// Name says what it is for.
	Name  string
	Input Input
	// Large says that a right but slow solution may not finish it in time.
	Large bool
	// PerJudgeFile, if not 0, is how many such inputs make a judge-sized file.
	PerJudgeFile int
}

// Recipe asks for an input. A zero leaves the choice to the seed.
type Recipe struct {
	Seed                uint64
	Size, Cases, Pieces int
	// Density is the share of cells that are not plain, or negative for any.
	Density float64
	Ends    bool
	EndsOn  int
}

// CheckFlag refuses a flag of a Recipe that is set and out of range.
func CheckFlag(flag string, value, least, most int) error {
	if value != 0 && (value < least || value > most) {
		return lang.Errorf("--%s takes %d to %d for this game, not %d", "이 게임에서 --%s에는 %d부터 %d까지 쓸 수 있습니다(입력한 값: %d)", flag, least, most, value)
	}
	return nil
}

// Runtime is a family of languages that judges treat alike.
type Runtime uint8

// The runtimes. Unknown is that of a command.
const (
	Unknown Runtime = iota
	Native
	Go
	JVM
	Node
	Python
)

// Judge is how a game's judge builds and runs solutions.
type Judge struct {
	// Time is the limit for a whole judge file.
	Time          [Python + 1]time.Duration
	Memory, Stack int64
	JavaClass     string
	// Defines are the macros that C and C++ are built with.
	Defines []string
	// PadsRows says that the rows of its files end in a space.
	PadsRows bool
}

// Remark is a warning or a hint.
type Remark struct {
	ID      string
	Message lang.Text
	// Line is in the user's file, or 0.
	Line int
	// MustFix says that the judge would refuse the file as it is.
	MustFix bool
}
