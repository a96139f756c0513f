package judge

import (
	"context"

	"example.com/gridsim/internal/choice"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/trace"
)

// A Problem may be any of these.

// Generator is a problem with no end of inputs, on which a fix can be proved.
type Generator interface {
	// Fresh returns up to n inputs that no suite holds. It may stop early when ctx ends.
	Fresh(ctx context.Context, seed uint64, n int) []Input
}

// Bounded is a problem that can make inputs at the ends of its statement's limits.
type Bounded interface {
	// AtLimits may take seconds, so it is asked only of a program that has passed the suite.
	AtLimits(ctx context.Context) Limits
	// Largest returns a legal input for a recipe, or nil. With no answer wanted, its Answer is empty.
	Largest(ctx context.Context, recipe choice.Recipe, answered bool) Outlined
}

// Limits is the inputs of a Bounded problem, the small ones first.
type Limits struct {
	Trials []Trial
	// Short says why none is of the largest size, if none is.
	Short lang.Text
}

// Catalogued is a problem whose mistakes can be named. Its inputs are Predictable.
type Catalogued interface {
	Catalogue() []Mistake
	// Probes returns many fresh inputs, from which to choose some that could refute a suspicion.
	Probes(seed uint64) []Predictable
	// Lesson returns a smallest input that shows a switch.
	Lesson(on Switch) Predictable
}

// RareProber is a Catalogued problem with mistakes that chance does not show.
type RareProber interface {
	// RareProbes returns inputs that only a search would find, with the suspected switches on.
	RareProbes(suspected ...Switch) []Predictable
}

// Bundler is a problem whose files hold several cases. Its inputs are Divisible.
type Bundler interface {
	// Bundle puts inputs into as few files as the format allows.
	Bundle(inputs []Input) []Input
}

// Formal is a problem whose answers have a form that is easy to get wrong.
type Formal interface{ WrongForms() []Form }

// Form is a wrong way to print answers.
type Form struct {
	Mistake
	// Mend rewrites an output in the right form, if it is wholly in this one.
	Mend func(in Input, output string) (mended string, ok bool)
	// Bare returns what is the program's own of a mended line.
	Bare func(line string) string
}

// An Input may be any of these.

// Shrinkable is an input that can be made smaller.
type Shrinkable interface {
	// Shrink offers ever smaller legal inputs, some at a time, until none fails or ctx
	// ends. firstFailing returns the index of the first that fails, or -1.
	Shrink(ctx context.Context, firstFailing func([]Input) int)
}

// Outlined is an input whose parts have names.
type Outlined interface {
	Input
	// Outline is empty where they are not known.
	Outline(ctx context.Context) choice.Outline
}

// Doubtful is an input whose answer may be wrong, since its reference may go astray on it.
type Doubtful interface {
	// IsSound is too slow to ask of every input, so it is asked before one fails a program.
	IsSound(ctx context.Context) bool
}

// Divisible is an input of one or more cases.
type Divisible interface {
	// Cases returns each case as an input of its own, with one line of Answer each.
	Cases() []Input
}

// Cases returns an input's cases. Most inputs are one.
func Cases(in Input) []Input {
	if file, ok := in.(Divisible); ok {
		return file.Cases()
	}
	return []Input{in}
}

// CountCases counts those of several inputs.
func CountCases(inputs []Input) (cases int) {
	for _, in := range inputs {
		cases += len(Cases(in))
	}
	return cases
}

// Drawable is an input that can be shown as a board.
type Drawable interface {
	// Summary names the input, as in "this 4 × 4 board".
	Summary() lang.Text
	// Scenes draws each case.
	Scenes() []trace.Scene
	// Replay plays its first case.
	Replay() *trace.Trace
}

// Limited is an input whose game counts only up to some round, though its replay may go on.
type Limited interface{ LastRound() int }

// Predictable is an input on which a catalogued mistake can be played.
type Predictable interface {
	Input
	// Predict says what a solution with the given switches on does.
	Predict(on ...Switch) Prediction
	// Part shows where the right game and the mistaken one part, if they do.
	Part(on ...Switch) *Parting
	Traits() Traits
}

// Factual is an input whose game can say what a solution should hold at each step.
type Factual interface {
	// Facts begins with the start. isCut says that the game goes on after the last.
	Facts() (moments []Moment, isCut bool)
}

// Moment is the state after one step, which a Rule and a Sentence tell of.
type Moment struct {
	Rule     string
	Sentence lang.Text
	// Round counts the passes of the game's main loop, from 1.
	Round int
	// Values are in the form of a recording, and in the same order at every step.
	Values []string
}

// Arranged is an input whose game may be a search for the arrangement that covers the most cells.
type Arranged interface {
	// Covering is nil if it is not.
	Covering() Covering
}

// Covering is such a search. Its answer is the fewest open cells that stay uncovered.
type Covering interface {
	Open() []Cell
	// CanCover reports whether one arrangement covers all of some open cells.
	CanCover(cells []Cell) bool
}

// Cell counts from 0.
type Cell struct{ Row, Col int }

// Shooting is an input whose answer is the best score of a ball, from any start. It speaks of its last case.
type Shooting interface {
	// Side is that of the board.
	Side() int
	// Shot begins with the start. It is nil where no ball may start.
	Shot(from trace.Pos, heading trace.Heading) []Stop
	// Practice is a board that even a poor draft plays right, and on which rows cannot be taken for columns. It need not be legal.
	Practice() Input
}

// Stop is a place on the way of a ball, with its heading and score as it leaves.
type Stop struct {
	trace.Pos
	Heading trace.Heading
	Score   int
	// Brief says that a program may deal with it and never stand there. Reverses says that the ball then retraces its way.
	Brief, Reverses bool
	Sentence        func() lang.Text
}
