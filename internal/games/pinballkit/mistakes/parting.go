package mistakes

import (
	"example.com/gridsim/internal/game"
	"example.com/gridsim/internal/games/pinballkit/board"
	"example.com/gridsim/internal/games/pinballkit/scenes"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/trace"
	"example.com/gridsim/pinball"
)

func (e *engine) record(start pinball.Ball) (steps []pinball.Event) {
	e.ending, e.watch = judge.Exited, func(event pinball.Event) { steps = append(steps, event) }
	e.play(start)
	e.watch = nil
	return steps
}

// Part finds the first case with a wrong score, and the ball that is to blame:
// the best one, if it earns too little, or else the one that earns too much.
func Part(grids []board.Grid, on []judge.Switch) *judge.Parting {
	wrong := newEngine(on)
	for i, g := range grids {
		wrong.load(g)
		valid := g.Board()
		truth, claim := valid.Solve().Score, wrong.best()
		if claim.Score == truth && wrong.ending == judge.Exited {
			continue
		}
		start := claim.Start
		if claim.Score < truth && wrong.ending == judge.Exited {
			start = firstToScore(g, truth)
		}
		parting := wrong.part(valid, start)
		if parting != nil && parting.Wrong.Trace != nil {
			parting.Wrong.Ending = Predict(grids, on).Outcome()
		}
		if parting != nil && len(grids) > 1 {
			parting.Where = lang.F("Case %d. %s", "%d번 케이스. %s", i+1, parting.Where)
		}
		return parting
	}
	return nil
}

// firstToScore returns the start that a solution would find first, of those that earn a score.
func firstToScore(g board.Grid, score int) (start pinball.Ball) {
	valid := g.Board()
	for start = range g.Starts {
		if steps := board.Path(valid, start); steps[len(steps)-1].Score == score {
			break
		}
	}
	return start
}

func (e *engine) part(valid *pinball.Board, start pinball.Ball) *judge.Parting {
	ball := lang.F("from %v heading %s", "%v에서 %s으로 출발", start.Pos, scenes.Word(start.Heading))
	wasTried := e.tries(start)
	falsePath := e.record(start)
	if valid.At(start.Pos) != pinball.Empty {
		return &judge.Parting{
			Where: lang.F("The program plays a ball %s, which is not an empty cell:", "프로그램은 빈 칸이 아닌 %s하는 공도 굴려 봅니다:", ball),
			Wrong: scenes.WholePath(valid, start, falsePath),
		}
	}
	truePath := board.Path(valid, start)
	if !wasTried && truePath[len(truePath)-1] == falsePath[len(falsePath)-1] {
		return &judge.Parting{
			Where: lang.F("The best ball starts %s, and the program never plays it:", "최고 점수는 %s하는 공인데, 프로그램은 이 공을 굴려 보지 않습니다:", ball),
			Right: scenes.WholePath(valid, start, truePath),
		}
	}
	for i, event := range truePath[:min(len(truePath), len(falsePath))] {
		onlyOneEnds := (i == len(truePath)-1) != (i == len(falsePath)-1)
		if event == falsePath[i] && !onlyOneEnds {
			continue
		}
		place := lang.Raw(event.Entered.String())
		if !e.Contains(event.Entered) {
			place = lang.F("the %s wall", "%s 벽", game.Side(trace.Heading(board.Reversed(event.Ball.Heading).String())))
		}
		hangs := e.ending == judge.OutOfTime
		if hangs {
			falsePath = falsePath[:min(len(falsePath), i+4*e.Size)]
		}
		parting := &judge.Parting{
			Step:  i + 1,
			Where: lang.F("For the ball %s, the games part on step %d, at %s:", "%s하는 공이 %d번째 이동, %s에서 달라집니다:", ball, i+1, place),
			Right: scenes.WholePath(valid, start, truePath), Wrong: scenes.WholePath(valid, start, falsePath),
		}
		if hangs {
			parting.Wrong.Title = lang.T("no end", "끝나지 않음")
		}
		return parting
	}
	return nil
}
