package pinballkit

import (
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/trace"
	"example.com/gridsim/pinball"
)

// path is the steps of one ball.
type path []pinball.Event

func (e *engine) record(start pinball.Ball) (steps path) {
	e.fate, e.watch = judge.Answers, func(event pinball.Event) { steps = append(steps, event) }
	e.play(start)
	e.watch = nil
	return steps
}

// scene draws the whole path, with its score in the title.
func (p path) scene(g grid, start pinball.Ball) trace.Scene {
	t := narrate(g.board(), start, p)
	t.Title = lang.F("score %d", "%d점", t.Answer)
	return trace.NewTimeline(t).Scene(len(p))
}

// Part finds the first case with a wrong score, and the ball that is to blame:
// the best one, if it earns too little, or else the one that earns too much.
func (k Kit) Part(in judge.Input, on ...judge.Switch) *judge.Parting {
	grids, right, wrong := in.(*file).grids, newEngine(nil), newEngine(on)
	for i, g := range grids {
		right.load(g)
		wrong.load(g)
		truth, claim := right.best(), wrong.best()
		if claim.Score == truth.Score && wrong.fate == judge.Answers {
			continue
		}
		start := claim.Start
		if claim.Score < truth.Score && wrong.fate == judge.Answers {
			start = truth.Start
		}
		parting := part(right, wrong, start)
		if parting != nil && parting.Wrong.Trace != nil {
			parting.Wrong.Ending = k.Predict(in, on...).Outcome()
		}
		if parting != nil && len(grids) > 1 {
			parting.Where = lang.F("Case %d. %s", "%d번 케이스. %s", i+1, parting.Where)
		}
		return parting
	}
	return nil
}

func part(right, wrong *engine, start pinball.Ball) *judge.Parting {
	ball := lang.F("from %v heading %s", "%v에서 %s으로 출발", start.Pos, word(start.Heading))
	wasTried := wrong.tries(start)
	truePath, falsePath := right.record(start), wrong.record(start)
	switch {
	case !right.tries(start):
		return &judge.Parting{
			Where: lang.F("Your program plays a ball %s, which is not an empty cell:", "프로그램은 빈 칸이 아닌 %s하는 공도 굴려 봅니다:", ball),
			Wrong: falsePath.scene(right.grid, start),
		}
	case !wasTried && truePath[len(truePath)-1] == falsePath[len(falsePath)-1]:
		return &judge.Parting{
			Where: lang.F("The best ball starts %s, and your program never plays it:", "최고 점수는 %s하는 공인데, 프로그램은 이 공을 굴려 보지 않습니다:", ball),
			Right: truePath.scene(right.grid, start),
		}
	}
	for i, event := range truePath[:min(len(truePath), len(falsePath))] {
		onlyOneEnds := (i == len(truePath)-1) != (i == len(falsePath)-1)
		if event == falsePath[i] && !onlyOneEnds {
			continue
		}
		place := lang.Raw(event.Entered.String())
		if !right.contains(event.Entered) {
			place = lang.F("the %s wall", "%s 벽", judge.Side(trace.Heading(reversed(event.Ball.Heading).String())))
		}
		hangs := wrong.fate == judge.Hangs
		if hangs {
			falsePath = falsePath[:min(len(falsePath), i+4*right.size)]
		}
		parting := &judge.Parting{
			Step:  i + 1,
			Where: lang.F("For the ball %s, the games part on step %d, at %s:", "%s하는 공이 %d번째 이동, %s에서 달라집니다:", ball, i+1, place),
			Right: truePath.scene(right.grid, start), Wrong: falsePath.scene(right.grid, start),
		}
		if hangs {
			parting.Wrong.Title = lang.T("no end", "끝나지 않음")
		}
		return parting
	}
	return nil
}
