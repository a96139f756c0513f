package pinballkit

import (
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/pinball"
)

// engine plays every start of a board as a solution would, with any mistakes
// switched on. With none it equals the public engine, and a test holds it to that.
type engine struct {
	on    *judge.Switches
	turns turnTable
	grid
	// fate is other than Answers once the solution would have hung or crashed.
	fate judge.Fate

	// What a solution can carry from one case to the next.
	earlier []grid
	mouths  [pinball.LastWormhole + 1][]pinball.Pos

	visited map[pinball.Ball]bool
	// watch, if set, is told of every step.
	watch func(pinball.Event)
}

func newEngine(on []judge.Switch) *engine {
	return &engine{on: judge.On(on...), turns: tableWith(on)}
}

// load begins a case.
func (e *engine) load(g grid) {
	if e.on[staleBoard] && e.cells != nil {
		e.earlier = append(e.earlier, e.grid)
	}
	e.grid = g
	if !e.on[wormholesBothStale] && !e.on[wormholesFirstStale] {
		for i := range e.mouths {
			e.mouths[i] = e.mouths[i][:0]
		}
	}
	for i, cell := range g.cells {
		switch {
		case cell < pinball.FirstWormhole:
		case len(e.mouths[cell]) < 2:
			e.mouths[cell] = append(e.mouths[cell], g.pos(i))
		case e.on[wormholesFirstStale]:
			e.mouths[cell][1] = g.pos(i)
		}
	}
	if e.on[startsNotVisited] {
		e.visited = map[pinball.Ball]bool{}
	}
}

// best returns the highest score and a start that earns it, or else the start
// at which the solution hangs or crashes.
func (e *engine) best() (result pinball.Result) {
	for i := range e.cells {
		carried := 0
		for h := up; h <= right; h++ {
			start := pinball.Ball{Pos: e.pos(i), Heading: h}
			if !e.tries(start) {
				continue
			}
			score := carried + e.play(start)
			if e.on[scoreNotReset] {
				carried = score
			}
			if score > result.Score || result.Start == (pinball.Ball{}) || e.fate != judge.Answers {
				result = pinball.Result{Score: score, Start: start}
			}
			if e.fate != judge.Answers {
				return result
			}
		}
	}
	return result
}

func (e *engine) tries(start pinball.Ball) bool {
	switch cell := e.at(start.Pos); {
	case cell == pinball.Empty:
	case cell >= pinball.FirstWormhole && (e.on[startsOnWormholes] || e.on[startsOnBlocks]):
	case cell > pinball.Empty && e.on[startsOnBlocks]:
	default:
		return false
	}
	ahead, behind := next(start.Pos, start.Heading), next(start.Pos, reversed(start.Heading))
	lastRow, lastColumn := start.Row == e.size, start.Col == e.size
	skipped := e.on[noStartUp+judge.Switch(start.Heading)] ||
		e.on[skipsWallStarts] && !e.contains(ahead) ||
		e.on[startsOnlyFacingThings] && e.at(ahead) == pinball.Empty ||
		e.on[startsOnlyAfterThings] && e.at(behind) == pinball.Empty ||
		e.on[startsNotVisited] && e.visited[start] ||
		e.on[noStartInLastRow] && lastRow || e.on[noStartInLastColumn] && lastColumn ||
		e.on[noStartInLastLines] && (lastRow || lastColumn) ||
		e.on[noStartOnBorder] && (lastRow || lastColumn || start.Row == 1 || start.Col == 1)
	return !skipped
}

// play returns the score of one start.
func (e *engine) play(start pinball.Ball) int {
	event := pinball.Event{Ball: start}
	// With more steps than there are places and headings, some step has come round again.
	for range 4 * (e.size + 2) * (e.size + 2) {
		var over bool
		if event, over = e.step(event.Ball, event.Score, start); e.watch != nil {
			e.watch(event)
		}
		if over || e.fate != judge.Answers {
			return event.Score
		}
		if e.visited != nil {
			e.visited[event.Ball] = true
		}
	}
	e.fate = judge.Hangs
	return event.Score
}

func (e *engine) step(ball pinball.Ball, score int, start pinball.Ball) (event pinball.Event, over bool) {
	entered := next(ball.Pos, ball.Heading)
	event = pinball.Event{Kind: pinball.Rolled, Entered: entered, Ball: pinball.Ball{Pos: entered, Heading: ball.Heading}, Score: score}
	switch cell := e.at(entered); {
	case e.isBack(event.Ball, start):
		event.Kind, over = pinball.Returned, true
	case e.on[staleBoard] && e.leftOverAt(entered) == pinball.BlackHole:
		event.Kind, over = pinball.Swallowed, true
	case e.isWall(entered):
		over = e.hitWall(&event, ball.Pos, start.Pos)
	case cell == pinball.Empty:
	case cell == pinball.BlackHole:
		over = e.swallow(&event)
	case cell >= pinball.FirstWormhole:
		over = e.teleport(&event, cell)
	default:
		over = e.hitBlock(&event, cell)
	}
	return event, over
}

func (e *engine) isBack(ball, start pinball.Ball) bool {
	return ball.Pos == start.Pos && !e.on[startDoesNotEnd] && (ball.Heading == start.Heading || !e.on[startNeedsHeading])
}

// leftOverAt returns what an earlier, larger case left at a place beyond this board.
func (e *engine) leftOverAt(at pinball.Pos) pinball.Cell {
	for i := len(e.earlier) - 1; i >= 0 && !e.contains(at); i-- {
		if e.earlier[i].contains(at) {
			return e.earlier[i].at(at)
		}
	}
	return pinball.Empty
}

func (e *engine) isWall(at pinball.Pos) bool {
	return !e.contains(at) || e.on[lastLinesAreWall] && max(at.Row, at.Col) == e.size || e.on[firstLinesAreWall] && min(at.Row, at.Col) == 1
}

func (e *engine) hitWall(event *pinball.Event, edge, start pinball.Pos) (over bool) {
	event.Kind, event.Ball.Heading = pinball.HitWall, reversed(event.Ball.Heading)
	if !e.on[wallScoresNothing] && !e.on[wallEndsGameUnscored] {
		event.Score++
	}
	if e.on[edgeCellSkipped] || e.on[edgeCellSkippedStartToo] {
		event.Ball.Pos = edge
		over = edge == start && !e.on[edgeCellSkippedStartToo]
	}
	return e.turnedBack(event) || over || e.on[wallEndsGame] || e.on[wallEndsGameUnscored]
}

func (e *engine) hitBlock(event *pinball.Event, block pinball.Cell) (over bool) {
	if block == pinball.Square && e.on[squareIgnored] {
		return false
	}
	in := event.Ball.Heading
	event.Kind, event.Ball.Heading = pinball.HitBlock, e.turns[block][in]
	flat := event.Ball.Heading == reversed(in)
	if !(block == pinball.Square && e.on[squareScoresNothing]) && (flat || !e.on[slantsScoreNothing]) {
		event.Score++
	}
	return flat && e.turnedBack(event)
}

// turnedBack applies the short cuts that solutions take once the ball reverses.
func (e *engine) turnedBack(event *pinball.Event) (over bool) {
	switch {
	case e.on[doublesWithoutTheHit]:
		event.Score = 2 * max(event.Score-1, 0)
	case e.on[doublesTheHit]:
		event.Score *= 2
	default:
		return e.on[flatEndsGame]
	}
	return true
}

func (e *engine) swallow(event *pinball.Event) (over bool) {
	switch {
	case e.on[blackHoleIgnored]:
		return false
	case e.on[blackHoleScores]:
		event.Score++
	case e.on[blackHoleLosesScore]:
		event.Score = 0
	}
	event.Kind = pinball.Swallowed
	return true
}

func (e *engine) teleport(event *pinball.Event, wormhole pinball.Cell) (over bool) {
	from, pair := event.Entered, e.mouths[wormhole]
	twinOf := func(at pinball.Pos) pinball.Pos {
		if at == pair[0] {
			return pair[1]
		}
		return pair[0]
	}
	to := twinOf(from)
	sameRow, sameColumn := to.Row == from.Row, to.Col == from.Col
	sameLine := sameRow || sameColumn
	switch halfway := (pinball.Pos{Row: to.Row, Col: from.Col}); {
	case e.on[wormholeIgnored], sameLine && e.on[sameLinePassesThrough],
		from == pair[0] && e.on[firstMouthIgnored], from == pair[1] && e.on[secondMouthIgnored],
		wormhole == pinball.FirstWormhole && e.on[wormhole6Ignored], wormhole == pinball.LastWormhole && e.on[wormhole10Ignored]:
		return false
	case sameLine && e.on[sameLineDropsStart]:
		event.Score = 0
		return true
	case sameLine && e.on[sameLineEndsGame], e.on[wormholeEndsGame]:
		return true
	case sameRow && e.on[sameRowTakesFirst], sameColumn && e.on[sameColumnTakesFirst]:
		to = pair[0]
	case sameRow && e.on[sameRowTakesSecond], sameColumn && e.on[sameColumnTakesSecond]:
		to = pair[1]
	case e.on[teleportsForever]:
		e.fate = judge.Hangs
	case e.on[halfUpdatedByComparing]:
		to.Col = twinOf(halfway).Col
	case e.on[halfUpdatedByTable], e.on[halfUpdatedCrashes]:
		to.Col = e.columnOfTwin(halfway)
	}
	event.Kind, event.Ball.Pos = pinball.Teleported, to
	if e.on[wormholeScores] {
		event.Score++
	}
	if e.on[wormholeReverses] {
		event.Ball.Heading = reversed(event.Ball.Heading)
	}
	if e.on[wormholeSkipsNext] && e.contains(next(to, event.Ball.Heading)) {
		event.Ball.Pos = next(to, event.Ball.Heading)
	}
	return false
}

// columnOfTwin looks a cell up in a table of twins, in which other cells hold the first column or nothing.
func (e *engine) columnOfTwin(at pinball.Pos) int {
	if cell := e.at(at); cell >= pinball.FirstWormhole {
		return e.mouths[cell][0].Col + e.mouths[cell][1].Col - at.Col
	}
	if e.on[halfUpdatedCrashes] {
		e.fate = judge.Crashes
	}
	return 1
}
