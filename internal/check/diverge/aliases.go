package diverge

import (
	"slices"

	"example.com/gridsim/internal/check/record"
)

// An array that is passed to a function has two names. A change through one shows in the other only when the call returns,
// which in a run that crashes or hangs may be never. Nor does it show if the function goes on with a new array, or a search with a copy.

// mayBeChangedUnderAnotherName reports whether a variable only seems to stay as it was.
func (c *comparison) mayBeChangedUnderAnotherName(d *difference) bool {
	if d.staysSo && d.blamed < 0 && c.own.isRowOfChangingBoard(d.own.variable, d.since) {
		return true
	}
	if !c.endsBadly && c.own.isParameter(d.own.variable) && !d.own.everChanges() {
		return true
	}
	if d.own.axes == 0 || d.blamed >= 0 || !d.staysSo {
		return false
	}
	return slices.ContainsFunc(c.own.readings, func(other *reading) bool {
		return (c.own.isParameter(other.variable) || d.true.isCopy) && other.goesOnFrom(d.own, d.since)
	})
}

// seesIntoCall reports whether two differences miss the same change of one array, and only the first has it by the name under which it is changed.
func (c *comparison) seesIntoCall(d, other *difference) bool {
	if d.true != other.true || d.due != other.due || d.blamed >= 0 || other.blamed >= 0 || d.own.axes == 0 || d.cells[0] != other.cells[0] {
		return false
	}
	if !c.own.isParameter(d.own.variable) || c.own.isParameter(other.own.variable) {
		return false
	}
	return c.own.onlyCalleeOf(c.usualWriter(other)) == c.own.Variables[d.own.variable].Function
}

// goesOnFrom reports whether a reading is of another variable of the same shape, which has that one's last state and still changes after a step.
func (r *reading) goesOnFrom(other *reading, step int) bool {
	renamed := r.part
	renamed.variable = other.variable
	if r.variable == other.variable || renamed != other.part || r.view != other.view {
		return false
	}
	timeline, stale := r.timelines[0], other.timelines[0]
	places, last := r.placesOf(0, stale[len(stale)-1].hash), len(timeline)-1
	if len(places) == 0 {
		return false
	}
	shared := places[len(places)-1]
	return shared > 0 && shared < last && timeline[last].step > step
}

// isRowOfChangingBoard reports whether a variable begins as a row of another, as in f = fish[0], which changes after a step.
func (s *side) isRowOfChangingBoard(variable, after int) bool {
	run := s.runs[0]
	made := slices.IndexFunc(run.Steps, func(step record.Step) bool {
		return slices.ContainsFunc(step.Changes, func(change record.Change) bool { return change.Variable == variable })
	})
	if made < 0 {
		return false
	}
	row := valueAt(run, variable, made)
	return row.Holds() && slices.ContainsFunc(run.PointOf(made).Names, func(board int) bool {
		return slices.Contains(itemsOf(valueAt(run, board, made)), row) && valueAt(run, board, after) != valueAt(run, board, len(run.Steps)-1)
	})
}
