package diverge

import (
	"maps"
	"math"
	"slices"

	"example.com/gridsim/internal/check/record"
)

// A recording shows only the start of a long list, and a corner of a large board. What lies beyond is unknown, and no difference.

// window is how many rows and columns both sides show, though one of them may count from 1.
const window = record.MostItems - 1

// horizonOf returns the step at which the list that a part is added up from may have outgrown the recording, or the largest int.
func (h histories) horizonOf(p part) int {
	axis := 0
	if p.sums {
		axis = 2
	}
	longest, since := 0, 0
	for _, w := range h.entriesOf(p) {
		if length := int(w.at[axis]) + 1; length > longest {
			longest, since = length, w.step
		}
	}
	if longest == record.MostItems || longest == record.MostOfAList {
		return since
	}
	return math.MaxInt
}

// isBeyondHorizon reports whether a state of the truth cannot be looked for, since one side's list is by then not whole.
func (p *pairing) isBeyondHorizon(input, place int, last meeting) bool {
	if p.true.timelines[input][place].step >= p.true.horizons[input] {
		return true
	}
	own, horizon := p.own.timelines[input], p.own.horizons[input]
	return horizon != math.MaxInt && placeAt(own, horizon)-last.own <= record.MostOfAList*2
}

// hasLongList reports whether a board of lengths has one that a recording cannot show whole.
func hasLongList(lengths map[cell]content) bool {
	return slices.ContainsFunc(slices.Collect(maps.Values(lengths)), func(length content) bool { return length >= record.MostItems })
}
