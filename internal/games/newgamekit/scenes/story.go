// Package scenes tells a New Game as a trace.
package scenes

import (
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/trace"
	"example.com/gridsim/newgame"
)

// overtimeSteps is how long a replay may be that goes past turn 1000 to show a
// late end or a whole cycle. It keeps the player quick to open.
const overtimeSteps = 20_000

// Replay plays to the end of the game, or through the first round of its cycle.
func Replay(variant newgame.Variant, g *newgame.Game) *trace.Trace {
	result, pieces := g.Solve(), len(g.Pieces())
	turns := turnsToShow(result)
	if turns*pieces > overtimeSteps {
		turns = min(turns, newgame.LastTurn, trace.MaxSteps/pieces)
	}
	return Tell(variant, g, result, turns)
}

func turnsToShow(result newgame.Result) int {
	if result.Outcome == newgame.Never {
		return result.RepeatsFrom + result.Period - 1
	}
	return result.Turn
}

// Tell plays up to so many turns.
func Tell(variant newgame.Variant, g *newgame.Game, result newgame.Result, turns int) *trace.Trace {
	needed := turnsToShow(result)
	t := opening(variant, g)
	t.Answer, t.Ending = result.Answer, ending(result)
	for event := range g.Play() {
		if event.Turn > turns {
			break
		}
		t.add(event)
	}
	if turns < needed {
		t.Ending = lang.Join(" ", t.Ending, StopsAfter(turns))
	} else if result.Outcome == newgame.Never && turns == needed {
		t.RepeatsFrom = t.Reaching(result.RepeatsFrom)
		first := &t.Steps[t.RepeatsFrom-1]
		first.Text = lang.Join(" ", first.Text, lang.T("From this move on, the game repeats for ever.", "이 수부터 같은 진행이 끝없이 되풀이됩니다."))
	}
	return t.Trace
}

// StopsAfter ends a replay that is cut short.
func StopsAfter(turn int) lang.Text {
	return lang.F("This replay stops after turn %d.", "이 리플레이는 %d턴까지만 보여 줍니다.", turn)
}

func ending(result newgame.Result) lang.Text {
	switch {
	case result.Outcome == newgame.Never:
		return lang.F("The game never ends: turn %d starts just as turn %d did, so it repeats from there for ever. The answer is -1.",
			"이 게임은 끝나지 않습니다. %d턴이 %d턴과 똑같은 상태에서 시작해 영원히 되풀이됩니다. 답은 -1입니다.",
			result.RepeatsFrom+result.Period, result.RepeatsFrom)
	case result.Outcome == newgame.Undecided:
		return lang.F("The game neither ends nor repeats within %d turns. The answer is -1.",
			"%d턴까지 끝나지도 되풀이되지도 않습니다. 답은 -1입니다.", result.Turn)
	case result.Answer < 0:
		return lang.F("The game ends on turn %d, which is after turn 1000. The answer is -1.",
			"게임은 %d턴에 끝나지만 1000턴을 넘겼으므로 답은 -1입니다.", result.Turn)
	default:
		return lang.F("The game ends on turn %[1]d. The answer is %[1]d.", "게임이 %[1]d턴에 끝났습니다. 답은 %[1]d입니다.", result.Turn)
	}
}

// Opening returns the trace of a game before its first step.
func Opening(variant newgame.Variant, g *newgame.Game) *trace.Trace { return opening(variant, g).Trace }

// Identity names the game.
func Identity(variant newgame.Variant) judge.Identity {
	if variant == newgame.BottomMoves {
		return judge.Identity{ID: "newgame", Number: "17780", Judge: "BOJ", Title: lang.T("New Game", "새로운 게임")}
	}
	return judge.Identity{
		ID: "newgame2", Number: "17837", Judge: "BOJ", Title: lang.T("New Game 2", "새로운 게임 2"),
		Elsewhere: lang.T("on Codetree, 이상한 윷놀이", "코드트리에서는 이상한 윷놀이"),
	}
}
