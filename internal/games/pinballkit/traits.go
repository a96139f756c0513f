package pinballkit

import (
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/trace"
	"example.com/gridsim/pinball"
)

// Traits describes each board, its best ball, and any ball that circles.
func (Kit) Traits(in judge.Input) []lang.Text {
	traits := judge.Traits{}
	for _, g := range in.(*file).grids {
		e := newEngine(nil)
		e.load(g)
		addBoardTraits(traits, e)
		best := g.board().Solve()
		addPathTraits(traits, g, best.Start, e.record(best.Start))
		traits.Add(best.Score == 0, "a best score of 0", "0점인 최고 점수")
		traits.Add(best.Score > 127, "a score above 127", "127점을 넘는 점수")
	}
	return traits.List()
}

func addBoardTraits(t judge.Traits, e *engine) {
	for _, n := range []int{6, 7, 10, 20, 50, 99, 100} {
		t.Add(e.size >= n, "N of %d or more", "%d 이상인 N", n)
	}
	var present, onEdge [pinball.LastWormhole + 2]bool
	for i, cell := range e.cells {
		at := e.pos(i)
		present[cell+1] = true
		onEdge[cell+1] = onEdge[cell+1] || min(at.Row, at.Col) == 1 || max(at.Row, at.Col) == e.size
	}
	t.Add(present[0], "a black hole", "블랙홀")
	t.Add(onEdge[0], "a black hole on the edge", "가장자리의 블랙홀")
	for cell := pinball.BottomLeft; cell <= pinball.Square; cell++ {
		t.Add(present[cell+1], "a block %d", "%d번 블록", cell)
	}
	for cell := pinball.FirstWormhole; cell <= pinball.LastWormhole; cell++ {
		if pair := e.mouths[cell]; len(pair) > 0 {
			t.Add(true, "a wormhole", "웜홀")
			t.Add(true, "wormhole %d", "%d번 웜홀", cell)
			t.Add(onEdge[cell+1], "a wormhole on the edge", "가장자리의 웜홀")
			t.Add(pair[0].Row == pair[1].Row, "a wormhole pair in one row", "같은 행에 있는 웜홀 한 쌍")
			t.Add(pair[0].Col == pair[1].Col, "a wormhole pair in one column", "같은 열에 있는 웜홀 한 쌍")
		}
	}
	const largestPlayed = 12
	var circles, circlesUnscored bool
	for i, cell := range e.cells {
		for h := up; h <= right && cell == pinball.Empty && e.size <= largestPlayed; h++ {
			start := pinball.Ball{Pos: e.pos(i), Heading: h}
			var last pinball.Event
			e.watch = func(event pinball.Event) { last = event }
			if e.play(start); last.Kind == pinball.Returned && last.Ball == start {
				circles, circlesUnscored = true, circlesUnscored || last.Score == 0
			}
		}
	}
	t.Add(circles, "a ball that goes round a loop", "고리를 한 바퀴 도는 공")
	t.Add(circlesUnscored, "a ball that circles between two wormholes", "두 웜홀 사이를 맴도는 공")
}

func addPathTraits(t judge.Traits, g grid, start pinball.Ball, steps path) {
	t.Add(len(steps) > 900, "a very long track", "아주 긴 경로")
	t.Add(true, "a best ball that starts heading %s", "%s으로 출발하는 최고 점수 공", word(start.Heading))
	type kind struct {
		pinball.EventKind
		cell  pinball.Cell
		in    pinball.Heading
		after pinball.EventKind
	}
	kinds, before := map[kind]bool{}, pinball.Event{Ball: start}
	for _, event := range steps {
		kinds[kind{event.Kind, g.at(event.Entered), before.Ball.Heading, before.Kind}] = true
		before = event
	}
	for k := range kinds {
		wall, block, wormhole := k.EventKind == pinball.HitWall, k.EventKind == pinball.HitBlock, k.EventKind == pinball.Teleported
		t.Add(wall, "a best ball that hits a wall", "벽에 부딪히는 최고 점수 공")
		t.Add(wall, "a best ball that hits the %s wall", "%s 벽에 부딪히는 최고 점수 공", judge.Side(trace.Heading(k.in.String())))
		t.Add(block, "a best ball that hits block %d", "%d번 블록에 부딪히는 최고 점수 공", k.cell)
		t.Add(block, "a best ball that hits block %d while heading %s", "%[2]s으로 가다 %[1]d번 블록에 부딪히는 최고 점수 공", k.cell, word(k.in))
		t.Add(block && k.after == pinball.HitWall, "a best ball that hits a block straight after the wall", "벽에 부딪힌 직후 블록에 부딪히는 최고 점수 공")
		t.Add(wormhole, "a best ball that goes through a wormhole", "웜홀을 지나는 최고 점수 공")
		t.Add(wormhole, "a best ball that goes through a wormhole while heading %s", "%s으로 가다 웜홀을 지나는 최고 점수 공", word(k.in))
		t.Add(k.after == pinball.Teleported && k.EventKind != pinball.Rolled, "a best ball that meets something straight after a wormhole", "웜홀에서 나오자마자 무언가를 만나는 최고 점수 공")
		t.Add(k.EventKind == pinball.Swallowed, "a best ball that ends in a black hole", "블랙홀에서 끝나는 최고 점수 공")
	}
}
