package mistakes

import "example.com/gridsim/internal/judge"

// The behaviours that the engine can have. catalogue.go gives them their words.
const (
	staleBoard judge.Switch = iota
	bestNotReset
	scoreNotReset
	wormholesBothStale  // later mouths are appended behind the first case's
	wormholesFirstStale // the first slot is taken, so later mouths overwrite the second

	skipsWallStarts
	startsOnlyFacingThings
	startsOnlyAfterThings
	startsNotVisited
	startsOnWormholes
	startsOnBlocks
	noStartUp
	noStartDown
	noStartLeft
	noStartRight
	noStartInLastRow
	noStartInLastColumn
	noStartInLastLines
	noStartOnBorder
	startDoesNotEnd
	startNeedsHeading
	wallBounceMissesStart
	revisitEnds

	edgeCellSkipped
	edgeCellSkippedStartToo
	wallScoresNothing
	wallEndsGame
	wallEndsGameUnscored
	lastLinesAreWall
	firstLinesAreWall

	sameLinePassesThrough
	sameLineDropsStart
	sameLineEndsGame
	// Twins are told apart by one coordinate, so where they share it the ball always leaves by the same one.
	sameRowTakesFirst
	sameRowTakesSecond
	sameColumnTakesFirst
	sameColumnTakesSecond
	halfUpdatedByTable
	halfUpdatedByComparing
	halfUpdatedCrashes
	wormholeScores
	wormholeReverses
	wormholeIgnored
	wormholeEndsGame
	firstMouthIgnored
	secondMouthIgnored
	wormhole6Ignored
	wormhole10Ignored
	wormholeSkipsNext
	teleportsForever

	blackHoleIgnored
	blackHoleScores
	blackHoleLosesScore

	squareIgnored
	squareScoresNothing
	slantsScoreNothing
	flatEndsGame
	doublesWithoutTheHit
	doublesTheHit

	casesFromZero
	noCaseNumber
	noHash
	noSpace
	firstCaseOnly
	lastCaseOnly
	allOnOneLine

	// firstShuffle opens a switch for each of shuffles, and firstWrongTurn one
	// for each of the table's 20 entries and its 3 wrong values.
	firstShuffle
	firstWrongTurn = firstShuffle + judge.Switch(len(shuffles))
	switchCount    = firstWrongTurn + 20*3
)
