package operators

import "math"

type rank struct {
	operator *Operator
	mends    int
}

// ranks says how many real bugs are of each operator's kind. They were counted by reading what their authors changed,
// in public programs that are not among those set aside for measuring (model-labelled). forcedBranch has those of the two guards.
//
// The order is that of listing. An edit that two operators list goes by the name of the first, so those that
// know a cause come first. repeatedSlip builds on all before it.
func ranks() []rank {
	return []rank{
		{recursionLimit, 0},
		{assignOrCompare, 0},
		{sharedRows, 0},
		{sharedBoard, 1},
		{changingBound, 1},
		{overflow, 0},
		{negativeRemainder, 1},
		{missingModulus, 1},
		{missingAbs, 0},
		{precedence, 0},
		{listOrTuple, 0},
		{missingGlobal, 0},
		{lineEnd, 0},
		{spelling, 1},
		{spacing, 1},
		{missingPrint, 1},
		{arrayTooSmall, 0},
		{unsetArray, 0},
		{startValue, 2},
		{directionTable, 2},
		{missingDirection, 0},
		{unevenTable, 0},
		{everyDirection, 0},
		{fixedOrder, 0},
		{shiftedLoop, 0},
		{wrongSide, 0},
		{sortOrder, 0},
		{missingSort, 1},
		{overwritten, 1},
		{missingUndo, 1},
		{notReset, 2},
		{missingMark, 5},
		{missingPush, 0},
		{missingCount, 0},
		{missingStep, 0},
		{missingMove, 0},
		{staleCopy, 0},
		{missingElse, 1},
		{missingTie, 0},
		{missingCellTest, 0},
		{visitedStart, 0},
		{visitedAgain, 0},
		{overwrittenFlag, 0},
		{reusedName, 0},
		{missingStart, 0},
		{missingDefault, 0},
		{zeroDivisor, 0},
		{missingBaseCase, 0},
		{missingTwin, 0},
		{unusedResult, 0},
		{unusedValue, 0},
		{sameEntry, 0},
		{boundary, 8},
		{offByOne, 4},
		{constant, 5},
		{wrongLimit, 3},
		{comparison, 1},
		{arithmetic, 1},
		{andOr, 0},
		{negation, 0},
		{wrongField, 1},
		{wrongFunction, 1},
		{oppositeWord, 1},
		{swapped, 3},
		{swappedAxes, 2},
		{wrongVariable, 5},
		{wrongCell, 0},
		{staleSize, 1},
		{wrongValue, 0},
		{reversed, 0},
		{needlessGuard, 4},
		{needlessOperand, 1},
		{extraStatement, 1},
		{tangledBranches, 1},
		{wrongExit, 1},
		{missingExit, 1},
		{misplaced, 5},
		{missingStatement, 0},
		{repeatedSlip, 4},
		{forcedBranch, 8},
		{missingOperand, 4},
		{missingGuard, 4},
	}
}

// costOf returns, in bits, how unlikely a bug is to be one for an operator. One that has mended none still has a chance.
func costOf(operator *Operator) float64 {
	all, own := 0, 0
	for _, row := range ranks() {
		all += row.mends + 1
		if row.operator == operator {
			own = row.mends + 1
		}
	}
	return math.Log2(float64(all) / float64(own))
}
