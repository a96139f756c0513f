package mistakes

import (
	"fmt"

	"example.com/gridsim/internal/games/newgamekit/board"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/newgame"
)

// LatestEnd is the last turn that is ever played.
const LatestEnd = 100_000

// Predict plays a game with mistakes, and prints its answer with them.
func Predict(s *board.Setup, on []judge.Switch) judge.Prediction {
	e := newEngine(s, judge.On(on...))
	answer := e.playTo(e.lastTurn())
	switch ended := answer > 0 && !e.gaveUp; {
	case e.ending != judge.Exited:
		return judge.Prediction{Ending: e.ending}
	case e.gaveUp:
		answer = -1
	case ended && (e.on[turnsFromZero] || e.on[turnsFromZeroTo1000] || e.stalled && (e.on[standstillEndedBefore] || e.on[noChangeEndedBefore])):
		answer--
	case ended && (e.on[turnsOneHigh] || e.on[turnsOneHighTo1000]):
		answer++
	case ended:
	case e.on[noTurnLimit]:
		return judge.Prediction{Ending: judge.OutOfTime}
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
		return LatestEnd
	default:
		return newgame.LastTurn
	}
}
