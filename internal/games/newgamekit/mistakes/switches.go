package mistakes

import "example.com/gridsim/internal/judge"

// The behaviours that the engine can have. The catalogue gives them their words.
const (
	playsTurn1001 judge.Switch = iota
	stopsBefore1000
	stopsAt10
	stopsAt100
	stopsAt10000
	noTurnLimit
	turnsFromZero
	turnsFromZeroTo1000 // and plays the turn that it calls 1000
	turnsOneHigh
	turnsOneHighTo1000 // and stops at the turn that it calls 1000
	givesUpWith0
	givesUpWith1000
	givesUpWith1001
	givesUpSilently
	losesLastMove
	standstillEnds
	standstillEndedBefore // and prints the last turn in which something moved
	noChangeEnds          // a turn that leaves every piece on its cell, though some may have gone and come back
	noChangeEndedBefore
	noChangeGivesUp
	placesRepeat
	placesAndHeadingsRepeat

	checksAtTurnEnd
	noCheckAfterBounce
	noCheckOnRed
	needsExactlyFour
	needsFive
	needsThree
	needsAll

	noRedAfterBounce
	redReversesAll
	redReversesResting
	redLandsUnderneath
	redIgnored
	redTurnsHeading
	whiteReverses
	whiteLandsUnderneath
	landsUnderneath
	colorOfOrigin
	colorsSwapped

	headingNeverKept
	headingKeptIfBlocked
	bounceTurnsOnly
	edgeTurnsOnly
	blueTurnsOnly
	bounceEntersBlue
	bounceTurnsCarried
	blockedTurnsBack
	blockedOnRedReverses
	blockedHangs
	blockedOverflows
	edgeOnlyStops
	blueIgnored

	// A carried piece's position goes stale. When its time comes it is not found
	// there, and the solution skips it, crashes, or moves whatever is there.
	staleSkips
	staleCrashes
	staleCrashesIfEmpty
	staleTakesAll
	carriedRenumbered
	movesAlone
	carriesWholeStack
	carriedTakeHeading
	otherGame
	topMoves
	coveredTurns
	reverseOrder
	lastPieceSkipped

	lastLinesOutside
	lastRowOutside
	lastColumnOutside
	firstLinesOutside
	firstRowOutside
	firstColumnOutside
	rowsAndColumnsSwapped
	upAndDownSwapped
	leftAndRightSwapped
	headingsFromUp
	axesSwapped
)
