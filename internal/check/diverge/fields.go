package diverge

import "slices"

// A cell of a board may be a record of one piece's fields, where the truth has a list of pieces.

// otherFieldsOf returns the first run's writes to each other field of a board's cells.
func (s *side) otherFieldsOf(own part) (fields [][]write) {
	for field, writes := range s.histories[0] {
		if field.variable == own.variable && field.path != own.path && field.axes == 2 && field.indirection() == 0 {
			fields = append(fields, writes)
		}
	}
	return fields
}

// isLeftInClearedCell reports whether a field keeps its value in a cell whose other fields say that the piece has gone.
func (c *comparison) isLeftInClearedCell(d *difference) bool {
	at := d.cells[0]
	if d.blamed >= 0 || d.trust == provedByPasses || !d.own.isPlainBoard() || !isEmpty(d.want[at]) {
		return false
	}
	for _, writes := range c.own.otherFieldsOf(d.own.part) {
		if !isEmpty(d.own.state(writes, d.since)[at]) && isEmpty(d.own.state(writes, d.step)[at]) {
			return true
		}
	}
	return false
}

// isOfSummedCodes reports whether one field is set against the sum of several pieces' codes, such as headings. No program need keep that.
func (c *comparison) isOfSummedCodes(d *difference) bool {
	const mostCodes = 8
	if d.own.isTallied() || d.true.rowField == "" || d.true.counts {
		return false
	}
	counted := d.true.pieceCounts()
	if d.true.state(c.true.histories[0][counted], d.trueStep())[d.cells[0]] < 2 {
		return false
	}
	codes := map[content]bool{}
	for _, run := range c.true.histories {
		for _, isColumn := range []bool{false, true} {
			for _, w := range run[part{variable: d.true.variable, path: d.true.path, axes: 1, column: isColumn}] {
				codes[amountOf(w.new)] = true
			}
		}
	}
	return len(codes) <= mostCodes
}

// pieceCounts returns the part that counts, in each cell, the pieces of which this one holds a field.
func (p part) pieceCounts() part {
	return part{variable: p.variable, path: p.rowField, axes: 2, counts: true, tally: p.tally}
}

// changesOnlyOtherFields reports whether a point is seen to change a variable, and never in one part. It may move the index at which a ring begins.
func (s *side) changesOnlyOtherFields(own part, point int) (changesOthers bool) {
	if own.indirection() > 0 {
		return false
	}
	for input, run := range s.histories {
		isAtPoint := func(w write) bool { return s.runs[input].Steps[w.step].Point == point }
		for field, writes := range run {
			if field.variable != own.variable || !slices.ContainsFunc(writes, isAtPoint) {
				continue
			}
			if field == own {
				return false
			}
			changesOthers = true
		}
	}
	return changesOthers
}
