package pinballkit

import (
	"example.com/gridsim/internal/game"
	"example.com/gridsim/internal/games/pinballkit/board"
	"example.com/gridsim/internal/games/pinballkit/scenes"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/trace"
	"example.com/gridsim/pinball"
)

// Traits describes each board, its best ball, and any ball that circles.
func (f *file) Traits() judge.Traits {
	traits := judge.Traits{}
	for _, g := range f.grids {
		valid := g.Board()
		addBoardTraits(traits, g)
		addLoopTraits(traits, g, valid)
		best := valid.Solve()
		addPathTraits(traits, g, best.Start, board.Path(valid, best.Start))
		traits.Add(best.Score == 0, "a best score of 0", "0점인 최고 점수")
		traits.Measure(best.Score, lang.T("a best score of {n} or more", "{n}점 이상인 최고 점수"))
	}
	return traits
}

func addBoardTraits(t judge.Traits, g board.Grid) {
	t.Measure(g.Size, lang.T("N of {n} or more", "{n} 이상인 N"))
	var present, onEdge [pinball.LastWormhole + 2]bool
	var mouths [pinball.LastWormhole + 2][]pinball.Pos
	for i, cell := range g.Cells {
		at := g.Pos(i)
		if cell >= pinball.FirstWormhole {
			mouths[cell] = append(mouths[cell], at)
		}
		present[cell+1] = true
		onEdge[cell+1] = onEdge[cell+1] || min(at.Row, at.Col) == 1 || max(at.Row, at.Col) == g.Size
	}
	t.Add(present[0], "a black hole", "블랙홀")
	t.Add(onEdge[0], "a black hole on the edge", "가장자리의 블랙홀")
	for cell := pinball.BottomLeft; cell <= pinball.Square; cell++ {
		t.Add(present[cell+1], "a block %d", "%d번 블록", cell)
	}
	for cell := pinball.FirstWormhole; cell <= pinball.LastWormhole; cell++ {
		if pair := mouths[cell]; len(pair) > 0 {
			t.Add(true, "a wormhole", "웜홀")
			t.Add(true, "wormhole %d", "%d번 웜홀", cell)
			t.Add(onEdge[cell+1], "a wormhole on the edge", "가장자리의 웜홀")
			t.Add(pair[0].Row == pair[1].Row, "a wormhole pair in one row", "같은 행에 있는 웜홀 한 쌍")
			t.Add(pair[0].Col == pair[1].Col, "a wormhole pair in one column", "같은 열에 있는 웜홀 한 쌍")
		}
	}
}

func addLoopTraits(t judge.Traits, g board.Grid, valid *pinball.Board) {
	const largestPlayed = 12
	if g.Size > largestPlayed {
		return
	}
	var circles, circlesUnscored bool
	for start := range g.Starts {
		steps := board.Path(valid, start)
		if last := steps[len(steps)-1]; last.Kind == pinball.Returned && last.Ball == start {
			circles, circlesUnscored = true, circlesUnscored || last.Score == 0
		}
	}
	t.Add(circles, "a ball that goes round a loop", "고리를 한 바퀴 도는 공")
	t.Add(circlesUnscored, "a ball that circles between two wormholes", "두 웜홀 사이를 맴도는 공")
}

func addPathTraits(t judge.Traits, g board.Grid, start pinball.Ball, steps []pinball.Event) {
	t.Measure(len(steps), lang.T("a best ball that takes {n} or more steps", "{n}번 이상 이동하는 최고 점수 공"))
	t.Add(true, "a best ball that starts heading %s", "%s으로 출발하는 최고 점수 공", scenes.Word(start.Heading))
	type kind struct {
		pinball.EventKind
		cell  pinball.Cell
		in    pinball.Heading
		after pinball.EventKind
	}
	kinds, before := map[kind]bool{}, pinball.Event{Ball: start}
	for _, event := range steps {
		kinds[kind{event.Kind, g.At(event.Entered), before.Ball.Heading, before.Kind}] = true
		before = event
	}
	for k := range kinds {
		wall, block, wormhole := k.EventKind == pinball.HitWall, k.EventKind == pinball.HitBlock, k.EventKind == pinball.Teleported
		t.Add(wall, "a best ball that hits a wall", "벽에 부딪히는 최고 점수 공")
		t.Add(wall, "a best ball that hits the %s wall", "%s 벽에 부딪히는 최고 점수 공", game.Side(trace.Heading(k.in.String())))
		t.Add(block, "a best ball that hits block %d", "%d번 블록에 부딪히는 최고 점수 공", k.cell)
		t.Add(block, "a best ball that hits block %d while heading %s", "%[2]s으로 가다 %[1]d번 블록에 부딪히는 최고 점수 공", k.cell, scenes.Word(k.in))
		t.Add(block && k.after == pinball.HitWall, "a best ball that hits a block straight after the wall", "벽에 부딪힌 직후 블록에 부딪히는 최고 점수 공")
		t.Add(wormhole, "a best ball that goes through a wormhole", "웜홀을 지나는 최고 점수 공")
		t.Add(wormhole, "a best ball that goes through a wormhole while heading %s", "%s으로 가다 웜홀을 지나는 최고 점수 공", scenes.Word(k.in))
		t.Add(k.after == pinball.Teleported && k.EventKind != pinball.Rolled, "a best ball that meets something straight after a wormhole", "웜홀에서 나오자마자 무언가를 만나는 최고 점수 공")
		t.Add(k.EventKind == pinball.Swallowed, "a best ball that ends in a black hole", "블랙홀에서 끝나는 최고 점수 공")
	}
}
