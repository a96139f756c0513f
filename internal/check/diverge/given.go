package diverge

import "slices"

// Some boards are only given, such as what each cell gains in a round. A program that writes to one may go on rightly until it next looks there.

// spoiltTable returns the write that has changed such a board for good, in the cell and under the name that a wrong write then uses. Else it is nil.
func (c *comparison) spoiltTable(d *difference, pairings []*pairing) *difference {
	if d.blamed < 0 || d.own.axes != 2 {
		return nil
	}
	for _, p := range pairings {
		isUsed := p.own.variable != d.own.variable && slices.Contains(c.own.runs[0].PointOf(d.blamed).Names, p.own.variable)
		if !isUsed || !c.isOfAGivenBoard(p) {
			continue
		}
		if spoilt := c.lastingChange(p, d.cells[0]); spoilt != nil && spoilt.blamed < d.blamed {
			return spoilt
		}
	}
	return nil
}

func (c *comparison) isOfAGivenBoard(p *pairing) bool {
	return p.own.isPlainBoard() && p.blur() == 0 && p.holdsInput() && p.courses[0].hasInput && p.true.isRead() && !p.true.everChanges()
}

// lastingChange returns the first change of a cell once it has been read, or nil if the cell ever gets its value back.
func (c *comparison) lastingChange(p *pairing, at cell) *difference {
	given, writes := p.courses[0].reached[0], c.own.histories[0][p.own.part]
	d := &difference{pairing: p, due: given.true, held: given.true, since: p.own.timelines[0][given.own].step, blamed: -1}
	d.want = c.rightState(d)
	for _, w := range writes {
		switch {
		case w.step <= d.since || w.at != p.own.home(at):
		case amountOf(p.own.valueOf(w.new)) == amountOf(d.want[at]):
			return nil
		case d.blamed < 0:
			d.blamed = w.step
		}
	}
	if d.blamed < 0 {
		return nil
	}
	c.compareAt(d, d.blamed)
	c.blame(d, writes)
	return d
}
