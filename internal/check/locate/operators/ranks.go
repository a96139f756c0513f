package operators

import "math"

type rank struct {
	operator *Operator
	mends    int
}

// ranks says how many real bugs each operator mends.
//
// The order is that of listing. An edit that two operators list goes by the name of the first, so those that
// know a cause come first. repeatedSlip builds on all before it.
func ranks() []rank {
	return []rank{
		{recursionLimit, 1},
		{assignOrCompare, 1},
		{sharedRows, 1},
		{sharedBoard, 2},
		{changingBound, 3},
		{overflow, 2},
		{negativeRemainder, 1},
		{missingModulus, 2},
		{missingAbs, 1},
		{missingGlobal, 1},
		{lineEnd, 1},
		{spelling, 2},
		{spacing, 2},
		{missingPrint, 1},
		{arrayTooSmall, 1},
		{startValue, 2},
		{directionTable, 3},
		{sortOrder, 1},
		{missingSort, 1},
		{overwritten, 1},
		{missingUndo, 1},
		{notReset, 3},
		{missingMark, 2},
		{staleCopy, 1},
		{missingElse, 2},
		{missingBaseCase, 0},
		{missingTwin, 1},
		{unusedResult, 1},
		{boundary, 8},
		{offByOne, 5},
		{constant, 6},
		{wrongLimit, 2},
		{comparison, 3},
		{arithmetic, 2},
		{andOr, 1},
		{negation, 1},
		{wrongField, 2},
		{wrongFunction, 1},
		{oppositeWord, 2},
		{swapped, 2},
		{swappedAxes, 2},
		{wrongVariable, 5},
		{staleSize, 1},
		{wrongValue, 1},
		{reversed, 0},
		{needlessGuard, 3},
		{needlessOperand, 2},
		{extraStatement, 3},
		{tangledBranches, 1},
		{wrongExit, 1},
		{missingExit, 1},
		{misplaced, 3},
		{missingStatement, 1},
		{repeatedSlip, 4},
		{forcedBranch, 6},
		{missingOperand, 3},
		{missingGuard, 2},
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
