package newgamekit

import (
	"context"
	"fmt"
	"math/rand/v2"

	"example.com/gridsim/internal/judge"
	"example.com/gridsim/newgame"
)

// Predict plays a game with mistakes, and prints its answer with them.
func (Kit) Predict(in judge.Input, on ...judge.Switch) judge.Prediction {
	e := newEngine(in.(*setup), judge.On(on...))
	answer := e.playTo(e.lastTurn())
	switch ended := answer > 0; {
	case e.fate != judge.Answers:
		return judge.Prediction{Fate: e.fate}
	case ended && (e.on[turnsFromZero] || e.on[turnsFromZeroTo1000]):
		answer--
	case ended && (e.on[turnsOneHigh] || e.on[turnsOneHighTo1000]):
		answer++
	case ended:
	case e.on[noTurnLimit]:
		return judge.Prediction{Fate: judge.Hangs}
	case e.on[givesUpWith0]:
	case e.on[givesUpWith1000]:
		answer = newgame.LastTurn
	case e.on[givesUpWith1001]:
		answer = newgame.LastTurn + 1
	case e.on[givesUpSilently]:
		return judge.Prediction{}
	default:
		answer = -1
	}
	return judge.Prediction{Output: fmt.Sprintln(answer)}
}

func (e *engine) lastTurn() int {
	switch {
	case e.on[playsTurn1001], e.on[turnsFromZeroTo1000]:
		return newgame.LastTurn + 1
	case e.on[stopsBefore1000], e.on[turnsOneHighTo1000]:
		return newgame.LastTurn - 1
	case e.on[stopsAt10]:
		return 10
	case e.on[stopsAt100]:
		return 100
	case e.on[stopsAt10000]:
		return 10_000
	case e.on[noTurnLimit]:
		return latestEnd
	default:
		return newgame.LastTurn
	}
}

// Probes returns random games.
func (k Kit) Probes(seed uint64) (probes []judge.Input) {
	const games = 1500
	rng := rand.New(rand.NewPCG(seed, 1))
	for i := range games {
		recipe := judge.Recipe{Density: -1}
		if i%3 != 0 { // crowded games end, and so tell more
			recipe.Size = minSize + rng.IntN(3)
		}
		probes = append(probes, k.random(rng, recipe))
	}
	return probes
}

// RareProbes returns games that end on turns 1000 and 1001 with the suspected mistakes, if it
// finds any: the suite's own would no longer end there, and a slip in the limit would hide.
// Its seed is fixed, so what it finds for one mistake it finds again when that slip joins it.
func (k Kit) RareProbes(suspected ...judge.Switch) (games []judge.Input) {
	const searchedTurns = 2_000_000
	rng, on := rand.New(rand.NewPCG(1, 1)), judge.On(suspected...)
	late := k.search(context.Background(), rng, judge.Recipe{Density: -1, EndsOn: newgame.LastTurn + 1}, on, searchedTurns)
	if late == nil {
		return nil
	}
	inTime := late.after(1, on)
	if !inTime.legal() {
		inTime = k.search(context.Background(), rng, judge.Recipe{Density: -1, EndsOn: newgame.LastTurn}, on, searchedTurns/2)
	}
	for symmetry := range 8 {
		if games = append(games, late.mirrored(symmetry)); inTime != nil {
			games = append(games, inTime.mirrored(symmetry))
		}
	}
	return games
}

// Bundle leaves the inputs as they are: a file holds one game.
func (Kit) Bundle(inputs []judge.Input) []judge.Input { return inputs }
