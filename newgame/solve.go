package newgame

import (
	"fmt"
	"slices"
)

// moveBudget is how many moves Solve plays while it looks for a repeated state.
const moveBudget = 10_000_000

// Outcome is how a game turns out.
type Outcome uint8

// The outcomes.
const (
	Undecided Outcome = iota // no end and no repeat within the budget
	Stacked                  // four pieces met
	Never                    // a state came round again, so the game cannot end
)

// String returns "undecided", "stacked" or "never".
func (o Outcome) String() string {
	if o > Never {
		return fmt.Sprintf("Outcome(%d)", uint8(o))
	}
	return [...]string{Undecided: "undecided", Stacked: "stacked", Never: "never"}[o]
}

// Result is a game's answer, and what lies behind it.
type Result struct {
	// Answer is what the judge expects: Turn, if the game is Stacked by
	// LastTurn, and -1 otherwise.
	Answer  int
	Outcome Outcome
	// Turn is the turn on which a Stacked game ends, even past LastTurn, or the
	// last turn tried of an Undecided one.
	Turn int
	// In a game that Never ends, the Period turns that begin with turn
	// RepeatsFrom come round for ever. Both are as small as they can be.
	RepeatsFrom, Period int
}

// Answer returns what the judge expects: the turn on which the game ends, or -1
// if it has not ended by [LastTurn].
func (g *Game) Answer() int { return g.search(LastTurn).Answer }

// Solve plays on past [LastTurn], until the game ends or a state repeats. It
// gives up after ten million moves, which is a million turns of ten pieces.
func (g *Game) Solve() Result {
	result := g.search(max(LastTurn, moveBudget/max(1, len(g.start))))
	if result.Outcome == Never {
		result.RepeatsFrom = g.firstRepeatedTurn(result.Period)
	}
	return result
}

// search uses Brent's method: it keeps one earlier state, renewed at each power
// of two, and so finds any cycle without a record of all states.
func (g *Game) search(turns int) Result {
	t := g.setUp()
	kept, keptAt := slices.Clone(t.pieces), 0
	for turn := 1; turn <= turns; turn++ {
		switch ended := t.playTurn(); {
		case ended && turn <= LastTurn:
			return Result{Answer: turn, Outcome: Stacked, Turn: turn}
		case ended:
			return Result{Answer: -1, Outcome: Stacked, Turn: turn}
		case slices.Equal(t.pieces, kept):
			return Result{Answer: -1, Outcome: Never, Period: turn - keptAt}
		case turn >= 2*keptAt:
			copy(kept, t.pieces)
			keptAt = turn
		}
	}
	return Result{Answer: -1, Outcome: Undecided, Turn: turns}
}

// firstRepeatedTurn plays two tables a period apart until they agree.
func (g *Game) firstRepeatedTurn(period int) int {
	behind, ahead := g.setUp(), g.setUp()
	for range period {
		ahead.playTurn()
	}
	turn := 1
	for ; !slices.Equal(behind.pieces, ahead.pieces); turn++ {
		behind.playTurn()
		ahead.playTurn()
	}
	return turn
}
