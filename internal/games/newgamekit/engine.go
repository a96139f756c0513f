package newgamekit

import (
	"slices"

	"example.com/gridsim/internal/judge"
	"example.com/gridsim/newgame"
)

// engine plays a game as a solution would, with any mistakes switched on. With
// none it equals the public engine, and a test holds it to that.
type engine struct {
	*setup
	on *judge.Switches
	state
	turn int
	// fate is other than Answers once the solution would have hung or crashed.
	fate judge.Fate
}

// state keeps pieces and stacks apart, as solutions do, so a mistake can put them at odds.
type state struct {
	placed [maxPieces]newgame.Piece
	stacks [maxSize + 2][maxSize + 2]pile
}

func newEngine(s *setup, on *judge.Switches) *engine {
	e := &engine{setup: s, on: on}
	for i, piece := range s.pieces {
		e.placed[i] = e.misread(piece)
		*e.stack(e.placed[i].Pos) = pileOf(i)
	}
	return e
}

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

func (e *engine) stack(at newgame.Pos) *pile { return &e.stacks[at.Row][at.Col] }

func (e *engine) asSetup() *setup {
	s := e.clone()
	copy(s.pieces, e.placed[:])
	return s
}

// playTo returns the turn on which the game ends, or 0 if it has not by the last.
func (e *engine) playTo(last int) int {
	kept, keptAt := e.state, 0
	for e.turn < last && e.fate == judge.Answers {
		switch {
		case e.playTurn():
			return e.turn
		case e.placed == kept.placed && e.state == kept: // a cycle
			return 0
		case e.turn >= 2*keptAt:
			kept, keptAt = e.state, e.turn
		}
	}
	return 0
}

func (e *engine) playTurn() (ended bool) {
	e.turn++
	for i := range e.pieces {
		if e.playMove(i) {
			return true
		}
	}
	return false
}

// playMove plays the i-th move of a turn, and reports whether the game ended.
func (e *engine) playMove(i int) (ended bool) {
	last := len(e.pieces) - 1
	switch {
	case e.fate != judge.Answers:
		return false
	case e.on[reverseOrder]:
		ended = e.move(last - i)
	case !e.on[lastPieceSkipped] || i < last:
		ended = e.move(i)
	}
	if e.on[checksAtTurnEnd] {
		return i == last && slices.ContainsFunc(e.placed[:last+1], func(p newgame.Piece) bool { return e.full(p.Pos) })
	}
	return ended
}

func (e *engine) move(piece int) (ended bool) {
	mover := &e.placed[piece]
	from := mover.Pos
	level, moves := e.levelToLift(piece)
	if !moves {
		return false
	}
	bounced := e.stops(next(from, mover.Heading))
	heading := mover.Heading
	if bounced {
		if heading, moves = e.bounce(mover, level); !moves {
			return false
		}
	}
	to := next(from, heading)
	red := e.color(to) == newgame.Red
	if e.on[colorOfOrigin] {
		red = e.color(from) == newgame.Red
	}
	e.land(piece, e.lift(from, level), to, red && !(bounced && e.on[noRedAfterBounce]))
	return e.full(to) && !(bounced && e.on[noCheckAfterBounce]) && !(red && e.on[noCheckOnRed])
}

// levelToLift returns how many pieces stay behind, and whether the piece moves at all.
func (e *engine) levelToLift(piece int) (level int, moves bool) {
	mover := &e.placed[piece]
	stack := *e.stack(mover.Pos)
	level = stack.levelOf(piece)
	if level < 0 && (e.on[staleCrashes] || e.on[carriedRenumbered] || e.on[staleCrashesIfEmpty] && stack == 0) {
		e.fate = judge.Crashes
	}
	switch onlyOneMoves := (e.variant == newgame.BottomMoves) != e.on[otherGame]; {
	case level < 0:
		return 0, e.on[staleTakesAll]
	case onlyOneMoves && e.on[topMoves]:
		return 0, level == stack.height()-1
	case onlyOneMoves && level > 0:
		if e.on[coveredTurns] && e.stops(next(mover.Pos, mover.Heading)) {
			mover.Heading = reversed(mover.Heading)
		}
		return 0, false
	case e.on[carriesWholeStack]:
		return 0, true
	default:
		return level, true
	}
}

// bounce turns the mover round, and returns which way it then goes, if it does.
func (e *engine) bounce(mover *newgame.Piece, level int) (heading newgame.Heading, moves bool) {
	staying, moving := e.stack(mover.Pos).split(level)
	old, atEdge := mover.Heading, e.outside(next(mover.Pos, mover.Heading))
	if atEdge && e.on[edgeOnlyStops] {
		return old, false
	}
	if e.on[bounceTurnsCarried] {
		for _, each := range moving.all {
			e.placed[each].Heading = reversed(e.placed[each].Heading)
		}
	}
	heading = reversed(old)
	mover.Heading = heading
	if e.on[bounceTurnsOnly] || atEdge && e.on[edgeTurnsOnly] || !atEdge && e.on[blueTurnsOnly] {
		return heading, false
	}
	behind := next(mover.Pos, heading)
	blocked := e.outside(behind) || e.stops(behind) && !e.on[bounceEntersBlue]
	if e.on[headingNeverKept] || blocked && e.on[blockedTurnsBack] || !blocked && e.on[headingKeptIfBlocked] {
		mover.Heading = old
	}
	switch {
	case !blocked:
	case e.on[blockedHangs]:
		e.fate = judge.Hangs
	case e.on[blockedOverflows]:
		e.fate = judge.Crashes
	case e.on[blockedOnRedReverses] && e.color(mover.Pos) == newgame.Red:
		*e.stack(mover.Pos) = moving.reversed().on(staying)
	}
	return heading, !blocked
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

func (e *engine) land(piece int, moving pile, to newgame.Pos, red bool) {
	mover, resting := &e.placed[piece], *e.stack(to)
	if red && !e.on[redIgnored] && !e.on[redReversesAll] && !e.on[redReversesResting] || !red && e.on[whiteReverses] {
		moving = moving.reversed()
	}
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
	*e.stack(to) = stack

	if mover.Pos = to; red && e.on[redTurnsHeading] {
		mover.Heading = reversed(mover.Heading)
	}
	stale := e.on[staleSkips] || e.on[staleCrashes] || e.on[staleCrashesIfEmpty] || e.on[staleTakesAll]
	for _, each := range moving.all {
		if !stale {
			e.placed[each].Pos = to
		}
		if e.on[carriedTakeHeading] {
			e.placed[each].Heading = mover.Heading
		}
	}
}

func (e *engine) outside(at newgame.Pos) bool {
	return !e.contains(at) ||
		at.Row == e.size && (e.on[lastLinesOutside] || e.on[lastRowOutside]) ||
		at.Col == e.size && (e.on[lastLinesOutside] || e.on[lastColumnOutside]) ||
		at.Row == 1 && (e.on[firstLinesOutside] || e.on[firstRowOutside]) ||
		at.Col == 1 && (e.on[firstLinesOutside] || e.on[firstColumnOutside])
}

func (e *engine) color(at newgame.Pos) newgame.Color {
	color := e.colors[at.Row][at.Col]
	switch {
	case e.on[colorsSwapped] && color != newgame.White:
		return newgame.Red + newgame.Blue - color
	case e.on[blueIgnored] && color == newgame.Blue:
		return newgame.White
	default:
		return color
	}
}

func (e *engine) stops(at newgame.Pos) bool { return e.outside(at) || e.color(at) == newgame.Blue }

func (e *engine) full(at newgame.Pos) bool {
	switch height := e.stack(at).height(); {
	case e.on[needsExactlyFour]:
		return height == 4
	case e.on[needsFive]:
		return height >= 5
	case e.on[needsThree]:
		return height >= 3
	case e.on[needsAll]:
		return height == len(e.pieces)
	default:
		return height >= 4
	}
}
