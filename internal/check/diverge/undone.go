package diverge

// A function may clear a board and fill it again, and leave it as it was. The states on the way are no attempt at the next step.

// isUndoneInItsCall reports whether a function only passes through a state, on its way back to the last right one.
func (c *comparison) isUndoneInItsCall(d *difference, place int) bool {
	run, own := c.own.runs[0], d.own.timelines[0]
	right, step := own[placeAt(own, d.since)].hash, own[place].step
	if d.true.isCopy || right == 0 || own[place].hash == right || run.PointOf(step).Function == 0 {
		return false
	}
	return own[placeAt(own, endOfCall(run, step))].hash == right
}

// keepToLastReturn dates a difference from the last time that the learner has the right state again, if it ends so, or its recording is cut.
func (c *comparison) keepToLastReturn(d *difference) {
	own := d.own.timelines[0]
	returns := d.own.placesOf(0, own[placeAt(own, d.since)].hash)
	last := returns[len(returns)-1]
	if last == len(own)-1 {
		d.since = own[last].step
	} else if c.own.runs[0].Cut {
		d.since = own[last].step
		c.compareAt(d, d.since)
	}
}
