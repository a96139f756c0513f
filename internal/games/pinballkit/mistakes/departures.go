package mistakes

import (
	"slices"

	"example.com/gridsim/internal/games/pinballkit/board"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/pinball"
)

// With no switch on, each method here does just what the rules say.

func (e *engine) clearUp() {
	if e.on[staleBoard] && e.Cells != nil {
		e.earlier = append(e.earlier, e.Grid)
	}
	if !e.on[wormholesBothStale] && !e.on[wormholesFirstStale] {
		for i := range e.mouths {
			e.mouths[i] = e.mouths[i][:0]
		}
	}
	if e.on[startsNotVisited] {
		e.visited = map[pinball.Ball]bool{}
	}
}

func (e *engine) recordMouth(wormhole pinball.Cell, at pinball.Pos) {
	if len(e.mouths[wormhole]) < 2 {
		e.mouths[wormhole] = append(e.mouths[wormhole], at)
	} else if e.on[wormholesFirstStale] {
		e.mouths[wormhole][1] = at
	}
}

func (e *engine) carriedOver(score int) int {
	if e.on[scoreNotReset] {
		return score
	}
	return 0
}

func (e *engine) tries(start pinball.Ball) bool {
	switch cell := e.At(start.Pos); {
	case cell == pinball.Empty:
	case cell >= pinball.FirstWormhole && (e.on[startsOnWormholes] || e.on[startsOnBlocks]):
	case cell > pinball.Empty && e.on[startsOnBlocks]:
	default:
		return false
	}
	ahead, behind := board.Next(start.Pos, start.Heading), board.Next(start.Pos, board.Reversed(start.Heading))
	lastRow, lastColumn := start.Row == e.Size, start.Col == e.Size
	skipped := e.on[noStartUp+judge.Switch(start.Heading)] ||
		e.on[skipsWallStarts] && !e.Contains(ahead) ||
		e.on[startsOnlyFacingThings] && e.At(ahead) == pinball.Empty ||
		e.on[startsOnlyAfterThings] && e.At(behind) == pinball.Empty ||
		e.on[startsNotVisited] && e.visited[start] ||
		e.on[noStartInLastRow] && lastRow || e.on[noStartInLastColumn] && lastColumn ||
		e.on[noStartInLastLines] && (lastRow || lastColumn) ||
		e.on[noStartOnBorder] && (lastRow || lastColumn || start.Row == 1 || start.Col == 1)
	return !skipped
}

func (e *engine) isBack(ball, start pinball.Ball) bool {
	return ball.Pos == start.Pos && !e.on[startDoesNotEnd] && (ball.Heading == start.Heading || !e.on[startNeedsHeading])
}

// leftOverAt returns what an earlier, larger case left at a place beyond this board.
func (e *engine) leftOverAt(at pinball.Pos) pinball.Cell {
	for i := len(e.earlier) - 1; i >= 0 && !e.Contains(at); i-- {
		if e.earlier[i].Contains(at) {
			return e.earlier[i].At(at)
		}
	}
	return pinball.Empty
}

func (e *engine) isWall(at pinball.Pos) bool {
	return !e.Contains(at) || e.on[lastLinesAreWall] && max(at.Row, at.Col) == e.Size || e.on[firstLinesAreWall] && min(at.Row, at.Col) == 1
}

// stopsOnTurningBack applies the short cuts that solutions take once the ball reverses.
func (e *engine) stopsOnTurningBack(event *pinball.Event) (over bool) {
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

// columnOfTwin looks a cell up in a table of twins, in which other cells hold the first column or nothing.
func (e *engine) columnOfTwin(at pinball.Pos) int {
	if cell := e.At(at); cell >= pinball.FirstWormhole {
		return e.mouths[cell][0].Col + e.mouths[cell][1].Col - at.Col
	}
	if e.on[halfUpdatedCrashes] {
		e.ending = judge.Crashed
	}
	return 1
}

func (e *engine) meetsStaleHole(at pinball.Pos) bool {
	return e.on[staleBoard] && e.leftOverAt(at) == pinball.BlackHole
}

func (e *engine) wallPoints() int {
	if e.on[wallScoresNothing] || e.on[wallEndsGameUnscored] {
		return 0
	}
	return 1
}

func (e *engine) wallEnds() bool { return e.on[wallEndsGame] || e.on[wallEndsGameUnscored] }

// staysOnEdge may turn the ball where it stood, and reports whether the solution then sees it home.
func (e *engine) staysOnEdge(event *pinball.Event, edge, start pinball.Pos) (home bool) {
	if e.on[wallBounceMissesStart] && edge == start {
		event.Ball.Pos = edge
		return false
	}
	if !e.on[edgeCellSkipped] && !e.on[edgeCellSkippedStartToo] {
		return false
	}
	event.Ball.Pos = edge
	return edge == start && !e.on[edgeCellSkippedStartToo]
}

func (e *engine) blockPoints(block pinball.Cell, flat bool) int {
	if block == pinball.Square && e.on[squareScoresNothing] || !flat && e.on[slantsScoreNothing] {
		return 0
	}
	return 1
}

func (e *engine) scoreInHole(score int) int {
	switch {
	case e.on[blackHoleScores]:
		return score + 1
	case e.on[blackHoleLosesScore]:
		return 0
	default:
		return score
	}
}

// passesThrough reports whether the solution takes a cell for an empty one.
func (e *engine) passesThrough(cell pinball.Cell, at pinball.Pos) bool {
	switch {
	case cell == pinball.BlackHole:
		return e.on[blackHoleIgnored]
	case cell < pinball.FirstWormhole:
		return cell == pinball.Square && e.on[squareIgnored]
	}
	return e.on[wormholeIgnored] || e.on[sameLinePassesThrough] && e.sharesLine(cell, at) ||
		e.on[firstMouthIgnored] && at == e.mouths[cell][0] || e.on[secondMouthIgnored] && at == e.mouths[cell][1] ||
		e.on[wormhole6Ignored] && cell == pinball.FirstWormhole || e.on[wormhole10Ignored] && cell == pinball.LastWormhole
}

func (e *engine) sharesLine(wormhole pinball.Cell, at pinball.Pos) bool {
	twin := e.twinOf(wormhole, at)
	return twin.Row == at.Row || twin.Col == at.Col
}

func (e *engine) stopsInWormhole(event *pinball.Event, wormhole pinball.Cell) bool {
	if e.on[sameLineDropsStart] && e.sharesLine(wormhole, event.Entered) {
		event.Score = 0
		return true
	}
	return e.on[wormholeEndsGame] || e.on[sameLineEndsGame] && e.sharesLine(wormhole, event.Entered)
}

func (e *engine) exitOf(wormhole pinball.Cell, from pinball.Pos) pinball.Pos {
	to := e.twinOf(wormhole, from)
	sameRow, sameColumn := to.Row == from.Row, to.Col == from.Col
	switch halfway := (pinball.Pos{Row: to.Row, Col: from.Col}); {
	case sameRow && e.on[sameRowTakesFirst], sameColumn && e.on[sameColumnTakesFirst]:
		to = e.mouths[wormhole][0]
	case sameRow && e.on[sameRowTakesSecond], sameColumn && e.on[sameColumnTakesSecond]:
		to = e.mouths[wormhole][1]
	case e.on[teleportsForever]:
		e.ending = judge.OutOfTime
	case e.on[halfUpdatedByComparing]:
		to.Col = e.twinOf(wormhole, halfway).Col
	case e.on[halfUpdatedByTable], e.on[halfUpdatedCrashes]:
		to.Col = e.columnOfTwin(halfway)
	}
	return to
}

func (e *engine) disturbOnExit(event *pinball.Event) {
	if e.on[wormholeScores] {
		event.Score++
	}
	if e.on[wormholeReverses] {
		event.Ball.Heading = board.Reversed(event.Ball.Heading)
	}
	if ahead := board.Next(event.Ball.Pos, event.Ball.Heading); e.on[wormholeSkipsNext] && e.Contains(ahead) {
		event.Ball.Pos = ahead
	}
}

// hasBeenOn marks a cell, and reports whether the solution stops a ball that comes to it again.
func (e *engine) hasBeenOn(at pinball.Pos) bool {
	if !e.on[revisitEnds] || e.At(at) != pinball.Empty {
		return false
	}
	again := slices.Contains(e.trodden, at)
	e.trodden = append(e.trodden, at)
	return again
}
