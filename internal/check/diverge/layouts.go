package diverge

import (
	"math"
	"slices"
)

// A board may begin at row and column 1, have a wall around it, or be part of a larger drawing.

const neverUsed = math.MaxInt16

// layouts returns the margins that a part may have: those in which nothing is ever changed.
// A program that counts from 1 may stray to 0 by mistake, so that margin need only be free while the part is filled.
func layouts(p part, runs []histories) []view {
	used, filled := [2]int16{neverUsed, neverUsed}, [2]int16{neverUsed, neverUsed}
	for _, run := range runs {
		used = firstUsed(run[p], used)
		filled = firstUsed(whileFilled(run[p]), filled)
	}
	views := []view{{}}
	if p.axes >= 1 && (used[0] > 0 || getsASpareRow(p, runs)) {
		views = append(views, view{margin: [2]int16{1, 0}})
	}
	if p.axes >= 2 && filled[0] > 0 && filled[1] > 0 {
		views = append(views, view{margin: [2]int16{1, 1}})
	}
	if widest := max(used[0], used[1]); p.axes == 2 && widest > 1 && widest != neverUsed {
		views = append(views, view{margin: used})
	}
	if p.axes == 2 && !slices.ContainsFunc(runs, func(run histories) bool { return !mayBeWalled(run[p]) }) {
		views = append(views, view{margin: [2]int16{1, 1}, walled: true})
	}
	return views
}

// getsASpareRow reports whether a part is moved down by a row once it is filled, as by insert(0, ...), and that row stays empty.
func getsASpareRow(p part, runs []histories) (isMoved bool) {
	for _, run := range runs {
		filled := whileFilled(run[p])
		if len(filled) == len(run[p]) {
			continue
		}
		moving := run[p][len(filled)].step
		before, after := stateAfter(run[p], moving-1), stateAfter(run[p], moving)
		for at, held := range before {
			at[0]++
			if amountOf(after[at]) != amountOf(held) {
				return false
			}
		}
		isMoved = true
		if slices.ContainsFunc(run[p][len(filled):], func(w write) bool { return w.at[0] == 0 && !isEmpty(w.new) }) {
			return false
		}
	}
	return isMoved
}

// firstUsed lowers a row and a column to the first that some writes use. To fill an empty cell with -1 is not to use it.
func firstUsed(writes []write, first [2]int16) [2]int16 {
	isFilled := map[cell]bool{}
	for _, w := range writes {
		if !isEmpty(w.new) && (isFilled[w.at] || w.new > 0) {
			first = [2]int16{min(first[0], w.at[0]), min(first[1], w.at[1])}
		}
		isFilled[w.at] = !isEmpty(w.new)
	}
	return first
}

// whileFilled returns the writes of the steps before the first that replaces a value.
func whileFilled(writes []write) []write {
	replacing := slices.IndexFunc(writes, func(w write) bool { return !isEmpty(w.old) })
	if replacing < 0 {
		return writes
	}
	return writes[:slices.IndexFunc(writes, func(w write) bool { return w.step == writes[replacing].step })]
}

// mayBeWalled reports whether a board, if it is made at all, ends with its corner filled and has a plain edge.
func mayBeWalled(writes []write) bool {
	corner := absent
	for _, w := range writes {
		if w.at == (cell{}) {
			corner = w.new
		}
	}
	return len(writes) == 0 || !isEmpty(corner) && hasPlainEdge(writes)
}

// hasPlainEdge reports whether the first row and column only ever have one value, as a wall does.
func hasPlainEdge(writes []write) bool {
	wall := absent
	for _, w := range writes {
		if w.at[0] > 0 && w.at[1] > 0 || isEmpty(w.new) {
			continue
		}
		if wall != absent && w.new != wall {
			return false
		}
		wall = w.new
	}
	return true
}
