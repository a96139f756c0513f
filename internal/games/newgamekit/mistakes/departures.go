package mistakes

import (
	"slices"

	"example.com/gridsim/internal/games/newgamekit/board"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/newgame"
)

// With no switch on, each method here does just what the rules say.

func (e *engine) misread(piece newgame.Piece) newgame.Piece {
	const right, left, up, down = newgame.Right, newgame.Left, newgame.Up, newgame.Down
	if e.on[rowsAndColumnsSwapped] {
		piece.Row, piece.Col = piece.Col, piece.Row
	}
	switch i := piece.Heading - 1; {
	case e.on[upAndDownSwapped]:
		piece.Heading = [...]newgame.Heading{right, left, down, up}[i]
	case e.on[leftAndRightSwapped]:
		piece.Heading = [...]newgame.Heading{left, right, up, down}[i]
	case e.on[headingsFromUp]:
		piece.Heading = [...]newgame.Heading{up, down, left, right}[i]
	case e.on[axesSwapped]:
		piece.Heading = [...]newgame.Heading{down, up, left, right}[i]
	}
	return piece
}

// levelToLift returns how many pieces stay behind, and whether the piece moves at all.
func (e *engine) levelToLift(piece int) (level int, moves bool) {
	mover := &e.placed[piece]
	stack := *e.stack(mover.Pos)
	level = stack.levelOf(piece)
	if level < 0 && (e.on[staleCrashes] || e.on[carriedRenumbered] || e.on[staleCrashesIfEmpty] && stack == 0) {
		e.ending = judge.Crashed
	}
	switch onlyOneMoves := (e.Variant == newgame.BottomMoves) != e.on[otherGame]; {
	case level < 0:
		return 0, e.on[staleTakesAll]
	case onlyOneMoves && e.on[topMoves]:
		return 0, level == stack.height()-1
	case onlyOneMoves && level > 0:
		if e.on[coveredTurns] && e.stops(board.Next(mover.Pos, mover.Heading)) {
			mover.Heading = board.Reversed(mover.Heading)
		}
		return 0, false
	case e.on[carriesWholeStack]:
		return 0, true
	default:
		return level, true
	}
}

func (e *engine) lift(from newgame.Pos, level int) pile {
	staying, moving := e.stack(from).split(level)
	if e.on[movesAlone] {
		var riders pile
		moving, riders = moving.split(1)
		staying = riders.on(staying)
	}
	*e.stack(from) = staying
	return moving
}

func (e *engine) outside(at newgame.Pos) bool {
	return !e.Contains(at) ||
		at.Row == e.Size && (e.on[lastLinesOutside] || e.on[lastRowOutside]) ||
		at.Col == e.Size && (e.on[lastLinesOutside] || e.on[lastColumnOutside]) ||
		at.Row == 1 && (e.on[firstLinesOutside] || e.on[firstRowOutside]) ||
		at.Col == 1 && (e.on[firstLinesOutside] || e.on[firstColumnOutside])
}

func (e *engine) color(at newgame.Pos) newgame.Color {
	color := e.Get(at)
	switch {
	case e.on[colorsSwapped] && color != newgame.White:
		return newgame.Red + newgame.Blue - color
	case e.on[blueIgnored] && color == newgame.Blue:
		return newgame.White
	default:
		return color
	}
}

func (e *engine) full(at newgame.Pos) bool {
	switch height := e.stack(at).height(); {
	case e.on[needsExactlyFour]:
		return height == 4
	case e.on[needsFive]:
		return height >= 5
	case e.on[needsThree]:
		return height >= 3
	case e.on[needsAll]:
		return height == len(e.Pieces)
	default:
		return height >= 4
	}
}

func (e *engine) whoseGo(i int) (piece int, goes bool) {
	last := len(e.Pieces) - 1
	if e.on[reverseOrder] {
		return last - i, true
	}
	return i, i < last || !e.on[lastPieceSkipped]
}

// endsAfter is told whether the i-th move of a turn made a full stack.
func (e *engine) endsAfter(i int, full bool) bool {
	turnIsOver := i == len(e.Pieces)-1
	if e.on[checksAtTurnEnd] {
		full = turnIsOver && slices.ContainsFunc(e.placed[:i+1], func(p newgame.Piece) bool { return e.full(p.Pos) })
	}
	switch {
	case !turnIsOver:
		return full
	case full:
		e.gaveUp = e.on[losesLastMove] && e.turn == newgame.LastTurn
		return true
	case !e.moved && (e.on[standstillEnds] || e.on[standstillEndedBefore]),
		(e.on[noChangeEnds] || e.on[noChangeEndedBefore]) && e.unchanged():
		e.stalled = true
		return true
	default:
		e.gaveUp = e.repeats() || e.on[noChangeGivesUp] && e.unchanged()
		return e.gaveUp
	}
}

func (e *engine) beginTurn() {
	e.moved = false
	if e.on[noChangeEnds] || e.on[noChangeEndedBefore] || e.on[noChangeGivesUp] {
		e.before = e.placed
	}
}

// unchanged reports whether every piece is on the cell where it began the turn.
func (e *engine) unchanged() bool {
	return slices.EqualFunc(e.placed[:], e.before[:], func(a, b newgame.Piece) bool { return a.Pos == b.Pos })
}

// repeats remembers too little of the game, and reports whether it has seen that before.
func (e *engine) repeats() bool {
	if !e.on[placesRepeat] && !e.on[placesAndHeadingsRepeat] {
		return false
	}
	now := e.placed
	for i := 0; i < len(now) && e.on[placesRepeat]; i++ {
		now[i].Heading = 0
	}
	if e.seen == nil {
		e.seen = map[[board.MaxPieces]newgame.Piece]bool{}
	}
	again := e.seen[now]
	e.seen[now] = true
	return again
}

func (e *engine) isRed(from, to newgame.Pos) bool {
	if e.on[colorOfOrigin] {
		to = from
	}
	return e.color(to) == newgame.Red
}

func (e *engine) redApplies(bounced bool) bool { return !bounced || !e.on[noRedAfterBounce] }

func (e *engine) looksAtHeight(bounced, red bool) bool {
	return !(bounced && e.on[noCheckAfterBounce]) && !(red && e.on[noCheckOnRed])
}

func (e *engine) turnsRound(atEdge bool) bool { return !atEdge || !e.on[edgeOnlyStops] }

func (e *engine) turnCarried(mover *newgame.Piece, level int) {
	if e.on[bounceTurnsCarried] {
		_, moving := e.stack(mover.Pos).split(level)
		for _, each := range moving.all {
			e.placed[each].Heading = board.Reversed(e.placed[each].Heading)
		}
	}
}

func (e *engine) movesOnAfterTurning(atEdge bool) bool {
	return !e.on[bounceTurnsOnly] && !(atEdge && e.on[edgeTurnsOnly]) && !(!atEdge && e.on[blueTurnsOnly])
}

// blocks is stops for the cell behind, after a bounce.
func (e *engine) blocks(at newgame.Pos) bool {
	return e.outside(at) || e.stops(at) && !e.on[bounceEntersBlue]
}

func (e *engine) forgetsHeading(blocked bool) bool {
	return e.on[headingNeverKept] || blocked && e.on[blockedTurnsBack] || !blocked && e.on[headingKeptIfBlocked]
}

func (e *engine) stayBlocked(mover *newgame.Piece, level int) {
	switch {
	case e.on[blockedHangs]:
		e.ending = judge.OutOfTime
	case e.on[blockedOverflows]:
		e.ending = judge.Crashed
	case e.on[blockedOnRedReverses] && e.color(mover.Pos) == newgame.Red:
		staying, moving := e.stack(mover.Pos).split(level)
		*e.stack(mover.Pos) = moving.reversed().on(staying)
	}
}

func (e *engine) reverses(red bool) bool {
	if red {
		return !e.on[redIgnored] && !e.on[redReversesAll] && !e.on[redReversesResting]
	}
	return e.on[whiteReverses]
}

// stacked returns the stack that a landing leaves.
func (e *engine) stacked(piece int, moving, resting pile, red bool) pile {
	if red && e.on[redReversesResting] {
		resting = resting.reversed()
	}
	stack := moving.on(resting)
	if e.on[carriedRenumbered] {
		for stack = resting; stack.height() < resting.height()+moving.height(); {
			stack = pileOf(piece).on(stack)
		}
	}
	if e.on[landsUnderneath] || red && e.on[redLandsUnderneath] || !red && e.on[whiteLandsUnderneath] {
		stack = resting.on(moving)
	}
	if red && e.on[redReversesAll] {
		stack = stack.reversed()
	}
	return stack
}

// updatePieces brings the carried pieces to where the mover now is.
func (e *engine) updatePieces(piece int, moving pile, red bool) {
	mover := &e.placed[piece]
	if red && e.on[redTurnsHeading] {
		mover.Heading = board.Reversed(mover.Heading)
	}
	stale := e.on[staleSkips] || e.on[staleCrashes] || e.on[staleCrashesIfEmpty] || e.on[staleTakesAll]
	for _, each := range moving.all {
		if !stale {
			e.placed[each].Pos = mover.Pos
		}
		if e.on[carriedTakeHeading] {
			e.placed[each].Heading = mover.Heading
		}
	}
}
