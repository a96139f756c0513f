package diverge

// One part, such as the headings, changes in few of a game's moves. If it is written in another, only the other parts can tell in which.

// milestone is a step of the learner's at which it has the state of one of the game's.
type milestone struct{ own, game int }

// milestonesAround returns the last one up to a step of the first run, and the first after it. One that there is not is zero.
func milestonesAround(step int, pairings []*pairing) (before, after milestone) {
	for _, p := range pairings {
		for _, m := range p.courses[0].reached {
			at := milestone{p.own.timelines[0][m.own].step, p.true.timelines[0][m.true].step}
			switch {
			case at.own <= step && (at.game > before.game || at.game == before.game && at.own > before.own):
				before = at
			case at.own > step && (after == milestone{} || at.own < after.own):
				after = at
			}
		}
	}
	return before, after
}

// moveSince returns the game's move that a step belongs to, by the passes of the learner's loop of moves since a milestone.
func (c *comparison) moveSince(before milestone, step int) int {
	return max(before.game+len(c.own.movesUpTo(before.own, step)), 1)
}

// dateByOtherParts moves a difference to the move in which the part leaves its last right state, if none was due then.
func (c *comparison) dateByOtherParts(d *difference, pairings []*pairing) {
	own, writes := d.own.timelines[0], c.own.histories[0][d.own.part]
	next := placeAt(own, d.since) + 1
	if d.since < 0 || next == len(own) || own[next].step > d.step {
		return
	}
	write := own[next].step
	before, after := milestonesAround(write, pairings)
	rounds := c.roundAt(before.game) + len(c.own.passesBetween(roundNesting, before.own, write))
	if last := len(c.game.Steps); d.goesOn && (before.game == last || after.game == 0 && rounds > c.roundAt(last)) {
		d.since, d.move = max(d.since, before.own), last
		return
	}
	if c.isNarrow {
		return
	}
	move := c.moveSince(before, write)
	if after.game == 0 { // nothing is right after it, so only the loop of moves can tell
		after = milestone{c.own.endOfMove(write), min(move, len(c.game.Steps))}
	}
	if after.own == 0 || !d.goesOn && after.game >= d.trueStep() {
		return
	}
	stray := difference{pairing: d.pairing, isMiss: d.isMiss, due: d.held, held: d.held, since: d.since, blamed: -1, move: min(move, after.game)}
	stray.want = c.rightState(&stray)
	c.compareAt(&stray, after.own)
	c.blame(&stray, writes)
	if stray.blamed >= 0 {
		*d = stray
	}
}

// strayHeading returns the write that has turned a piece the wrong way, before a move of that piece goes wrong. Else it is nil.
func (c *comparison) strayHeading(d *difference, trusted []*pairing) *difference {
	p := c.headings
	if p == nil || c.isNarrow || d.isHeading() || d.goesOn || d.gameStep() == 0 || c.own.shiftsEntries(p.own.part) {
		return nil
	}
	piece, writes := cell{int16(c.game.Steps[d.gameStep()-1].Actor - 1)}, c.own.histories[0][p.own.part]
	last, turned := lastCell(writes), 0
	for _, w := range writes {
		if at, _ := p.own.place(w.at, last); at == piece && w.step <= d.since && w.old != absent && !c.own.runs[0].PointOf(w.step).Reads {
			turned = w.step
		}
	}
	if turned == 0 {
		return nil
	}
	before, after := milestonesAround(turned, trusted)
	move := c.moveSince(before, turned)
	if after.game > 0 {
		move = min(move, after.game)
	}
	due := placeAt(p.true.timelines[0], move)
	stray := &difference{pairing: p, due: due, held: due, since: turned - 1, step: turned, blamed: turned, move: move, cells: []cell{piece}}
	stray.want, stray.got = c.rightState(stray), p.own.state(writes, turned)
	lastRight := p.true.state(c.true.histories[0][p.true.part], d.heldStep())
	if move >= d.gameStep() || stray.got[piece] == stray.want[piece] || stray.got[piece] == lastRight[piece] {
		return nil
	}
	return stray
}
