// Package stepwise makes a whole kit of three things, each written once: the format of an input,
// rules that tell each of their steps, and named departures from those rules.
package stepwise

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"example.com/gridsim/internal/choice"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/trace"
)

// Problem is one of Baekjoon's.
type Problem struct {
	ID, Number string
	Title      lang.Text
	Time       time.Duration
	MemoryMB   int64
	// Rules explains it in a screen of plain text.
	Rules lang.Text
	// Round names a round of the game, with %d for its number.
	Round lang.Text
	// Tiles are what Show may put in a cell. The first is what a cell has by itself.
	Tiles []trace.Tile
	// Read describes the input, and returns the game at its start.
	Read        func(*choice.Form) State
	Misreadings []Misreading
	// Corners are inputs that chance would not find. Each is in the suite.
	Corners []string
}

// State is a game, which Play changes.
type State interface {
	// Play goes to the end, tells the Game of each step, and returns the judge's output.
	Play(*Game) string
	// Show draws the game as it now stands.
	Show(*Canvas)
	// Facts returns what a solution is likely to keep, each a number, a Board or a list of numbers or words, always in the same order, the chief one first.
	Facts() []any
}

// Misreading is a mistake that Play makes when Game.AsIf says so.
type Misreading struct {
	ID string
	// AsIf, Rule, Advice and Rare are as in a judge.Mistake.
	AsIf, Rule, Advice lang.Text
	Rare               bool
}

// Output returns some answers, one a line.
func Output(answers ...int) string {
	var text strings.Builder
	for _, answer := range answers {
		fmt.Fprintln(&text, answer)
	}
	return text.String()
}

// Game is one playing of a State.
type Game struct {
	misread []string
	// round counts from 1, and steps up to mostSteps.
	round, steps, mostSteps int
	// watch, if set, is told of each step.
	watch func(step)
}

type step struct {
	rule   string
	focus  Pos
	en, ko string
	args   []any
}

// The ways in which a game ends before its Play does.
type (
	endless   struct{}
	enough    struct{}
	forbidden struct{ promise lang.Text }
)

// AsIf reports whether the rules are to be misread in a way.
func (g *Game) AsIf(misreading string) bool {
	return slices.Contains(g.misread, misreading)
}

// NextRound begins one, and returns its number.
func (g *Game) NextRound() int {
	g.round++
	return g.round
}

// Step tells of one that has been taken, at a cell or Nowhere. The sentence is as for lang.F.
func (g *Game) Step(rule string, focus Pos, en, ko string, args ...any) {
	g.steps++
	if g.steps > g.mostSteps {
		panic(endless{})
	}
	if g.watch != nil {
		g.watch(step{rule, focus, en, ko, args})
	}
}

// Ensure states a promise of the statement that only playing can check. It completes "expected".
func (g *Game) Ensure(holds bool, promise lang.Text) {
	if !holds && len(g.misread) == 0 {
		panic(forbidden{promise})
	}
}

// play returns the output, or else what cut the game short.
func (g *Game) play(state State) (output string, cut any) {
	defer func() {
		cut = recover()
		switch cut.(type) {
		case nil, endless, enough, forbidden:
		default:
			panic(cut)
		}
	}()
	return state.Play(g), nil
}
