package diverge

import "slices"

// Some ways to keep a state differ from the truth's only after a while. In a program that seldom passes, no right answer can show that they are harmless.

// mayBeAHabit reports whether a difference has the look of one.
func (c *comparison) mayBeAHabit(d *difference, pairings []*pairing) bool {
	if d.trust == provedByPasses || d.own.axes == 0 || c.true.isCube(d.true) {
		return false
	}
	if c.mayFoldOtherwise(d) || c.reducesFieldBeforePlay(d.own) || c.mayBeFlaggedApart(d) {
		return true
	}
	if d.trust == sameInput && (d.marksInItsOwnWay() || d.isOnlyTakenApart() || c.reusesTheBoard(d) || d.givesWayToLists(pairings) || c.endsRightAllTheSame(d, pairings)) {
		return true
	}
	return c.leavesItsMark(d) || c.keepsValuesInPlace(d, pairings) || c.turnsItsFrame(d) || c.isDrainedAtTheEnd(d) || c.isBeyondATurnedBoard(d) ||
		c.skipsWhatIsUndone(d) || c.flagsInPlaceOfClearing(d) || c.hasAnotherField(d) || d.keepsOtherEntries() || isOfAnIdleField(d, pairings) || c.flagsTheWalls(d)
}

// flagsTheWalls reports whether a board of flags that is not read comes to have one on every filled cell of another board,
// where the truth mostly has none. A wall may count as visited.
func (c *comparison) flagsTheWalls(d *difference) bool {
	own := c.own.histories[0]
	if d.own.axes != 2 || d.isSummary() || d.own.isRead() || d.own.isCopy || !holdsOnlyFlags(own[d.own.part]) {
		return false
	}
	flags := d.own.state(own[d.own.part], len(c.own.runs[0].Steps)-1) // the state nearest to the right one may come before the walls are flagged
	for board, writes := range own {
		if board.variable == d.own.variable || board.axes != 2 || board.indirection() > 0 {
			continue
		}
		walls, flagged, undue := differingCells(d.own.state(writes, d.step), nil), 0, 0
		for _, at := range walls {
			if !isEmpty(flags[at]) {
				flagged++
			}
			if isEmpty(d.want[at]) {
				undue++
			}
		}
		if flagged == len(walls) && 2*undue > len(walls) {
			return true
		}
	}
	return false
}

// flagsInPlaceOfClearing reports whether just the cells that should be empty have a flag raised, in another field of the same board.
func (c *comparison) flagsInPlaceOfClearing(d *difference) bool {
	if d.own.axes != 2 || d.own.indirection() > 0 || d.blamed >= 0 || slices.ContainsFunc(d.cells, func(at cell) bool { return !isEmpty(d.want[at]) }) {
		return false
	}
	for _, writes := range c.own.otherFieldsOf(d.own.part) {
		if !holdsOnlyFlags(writes) {
			continue
		}
		if slices.Equal(differingCells(d.own.state(writes, d.step), nil), slices.SortedFunc(slices.Values(d.cells), compareCells)) {
			return true
		}
	}
	return false
}

// reusesTheBoard reports whether the learner fills a board of codes with many values that are none, as a table of indexes has.
func (c *comparison) reusesTheBoard(d *difference) bool {
	const least = 8
	codes, others := codesIn(c.true, d.true), map[content]bool{}
	if codes == nil {
		return false
	}
	for _, run := range c.own.histories {
		for _, w := range run[d.own.part] {
			if !codes[d.own.valueOf(w.new)] {
				others[w.new] = true
			}
		}
	}
	return len(others) >= least
}

// givesWayToLists reports whether the numbers that were read are replaced by lists in the same cells, and it is those that follow the game.
func (d *difference) givesWayToLists(pairings []*pairing) bool {
	return d.news == 0 && !d.own.counts && slices.ContainsFunc(pairings, func(other *pairing) bool {
		return other.own.variable == d.own.variable && other.own.path == d.own.path && other.own.counts && other.trust > sameInput
	})
}

// endsRightAllTheSame reports whether some variable ends with a reference's last board. The states between may then be of another method.
func (c *comparison) endsRightAllTheSame(d *difference, pairings []*pairing) bool {
	return !c.isGame() && slices.ContainsFunc(pairings, func(other *pairing) bool {
		return other.true == d.true && other.blur() == 0 && other.courses[0].news > 0 && c.endsRight(other)
	})
}

// skipsWhatIsUndone reports whether the learner leaves a board as it is, and a reference only comes back to that.
func (c *comparison) skipsWhatIsUndone(d *difference) bool {
	return !c.isGame() && d.staysSo && !c.endsBadly && c.isLastState(d.pairing, 0, d.held)
}

// isBeyondATurnedBoard reports whether a full board that is not square gets turned, and the two differ only outside it. Nothing need clear those cells.
func (c *comparison) isBeyondATurnedBoard(d *difference) bool {
	if d.own.axes != 2 || d.own.isTallied() || d.true.isTallied() {
		return false
	}
	writes := c.true.histories[0][d.true.part]
	read, wasFull := sizeOfFilled(d.true.state(writes, d.true.readStep(0)))
	due, isFull := sizeOfFilled(d.want)
	if !wasFull || !isFull || due != read && due != (cell{read[1], read[0]}) {
		return false
	}
	last := lastCell(writes)
	isTurned := slices.ContainsFunc(writes, func(w write) bool {
		at, _ := d.true.place(w.at, last)
		return !isEmpty(w.new) && (at[0] >= read[0] || at[1] >= read[1])
	})
	return isTurned && read[0] != read[1] && !slices.ContainsFunc(d.cells, func(at cell) bool { return !isEmpty(d.want[at]) })
}

// sizeOfFilled returns the rows and columns up to a board's last filled ones, and whether all their cells are filled.
func sizeOfFilled(board map[cell]content) (size cell, isFull bool) {
	filled := differingCells(board, nil)
	for _, at := range filled {
		size = cell{max(size[0], at[0]+1), max(size[1], at[1]+1)}
	}
	return size, len(filled) == int(size[0])*int(size[1])
}

// hasAnotherField reports whether the truth's rows are pairs, such as a row and a column, and the learner's are longer. Each of its columns is paired by itself.
func (c *comparison) hasAnotherField(d *difference) bool {
	if d.own.axes != 2 || d.isSummary() {
		return false
	}
	const pair = 2
	return c.true.widthOf(d.true) == pair && c.own.widthOf(d.own) > pair
}

// widthOf returns the most columns that a reading has on any input.
func (s *side) widthOf(r *reading) (width int) {
	for _, run := range s.histories {
		last := lastCell(run[r.part])
		for _, w := range run[r.part] {
			if at, inside := r.place(w.at, last); inside && !isEmpty(w.new) {
				width = max(width, int(at[1])+1)
			}
		}
	}
	return width
}

// isOfAnIdleField asks every pairing of the same reading, since one that sees only the end cannot show what comes after a loss.
func isOfAnIdleField(d *difference, pairings []*pairing) bool {
	return slices.ContainsFunc(pairings, func(p *pairing) bool {
		return p.own == d.own && slices.ContainsFunc(pairings, p.isIdleBeside)
	})
}

// isIdleBeside reports whether a field of the pieces is lost on inputs where another of theirs goes on to be right to the end.
// It is then kept in a way that does no harm, as a speed that is reduced by the length of a lap.
func (p *pairing) isIdleBeside(other *pairing) bool {
	const least = 2
	isSibling := other.true.variable == p.true.variable && other.true.path != p.true.path && other.own.part != p.own.part
	if !isSibling || other.trust <= sameInput || p.own.axes != 2 || other.own.axes != 2 || other.own.counts || other.isOfFillings() {
		return false
	}
	harmless := 0
	for input, course := range other.courses {
		lost, isLost := p.lostAt(input)
		if isLost && !course.isLost() && course.news >= least && other.metAfter(input, lost) >= least {
			harmless++
		}
	}
	return harmless >= least
}

// metAfter counts the right states on an input that are due after a step of the truth. Just one may be of the same, last round.
func (p *pairing) metAfter(input, step int) (count int) {
	for _, m := range p.courses[input].reached {
		if p.true.timelines[input][m.true].step > step {
			count++
		}
	}
	return count
}

// reducesFieldBeforePlay reports whether a field is made smaller between the reading and the first round, as a speed is by whole laps.
func (c *comparison) reducesFieldBeforePlay(r *reading) bool {
	if r.rowField == "" {
		return false
	}
	counted := r.pieceCounts()
	for input, passes := range c.own.passesOf(c.round) {
		run := c.own.histories[input]
		for _, w := range run[r.part] {
			if len(passes) == 0 || w.step > passes[0] {
				break
			}
			movesAPiece := slices.ContainsFunc(run[counted], func(other write) bool { return other.step == w.step })
			if w.new < w.old && !movesAPiece {
				return true
			}
		}
	}
	return false
}
