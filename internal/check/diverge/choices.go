package diverge

import (
	"slices"
	"strconv"

	"example.com/gridsim/internal/check/record"
	"example.com/gridsim/internal/lang"
)

// A line often only acts on what a search has returned: the cell to go to, or whether to go on. The search is then the place to look.

// choiceBehind returns the line that has returned what the line of a difference acts on, or 0.
func (c *comparison) choiceBehind(d *difference, line int) (returned int, why lang.Text) {
	if d.usedAt > 0 {
		return 0, why
	}
	if inner, why := c.whereWorkIsDone(d, line); inner > 0 {
		return inner, why
	}
	if listed, list := c.whereCellIsListed(d); listed > 0 {
		return listed, lang.F("Line %d put that cell in %s.", "그 칸을 %[2]s에 넣은 곳은 %[1]d번째 줄입니다.", listed, list)
	}
	if origin, why := c.whereValueIsComputed(d, line); origin > 0 {
		return origin, why
	}
	if d.goesOn || c.endsBadly {
		return 0, why
	}
	if d.blamed < 0 && c.usualWriter(d) == 0 && c.assigner(d) == 0 { // no test could lead to a change
		return 0, why
	}
	if d.blamed < 0 {
		return c.behindWhatIsUndone(d, line)
	}
	if d.own.axes == 0 {
		returned = c.searchBehindAmount(d)
		return returned, lang.F("The amount comes from what line %d returns.", "그 값은 %d번째 줄이 돌려준 값으로 계산한 것입니다.", returned)
	}
	if step := c.stepThatNamesCell(d); step > 0 {
		returned = c.own.returnTo(c.own.runs[0].PointOf(step).Line, d.since, step)
	}
	return returned, lang.F("That cell is the one that line %d returned.", "그 칸은 %d번째 줄이 돌려준 칸입니다.", returned)
}

// searchBehindAmount returns the line that has returned what a wrong number is made of, if the line that makes it also makes right ones. Else it is 0.
func (c *comparison) searchBehindAmount(d *difference) int {
	if d.beats == nil || !c.writesRightValues(d) {
		return 0
	}
	writer := c.own.runs[0].PointOf(d.blamed)
	if returned := c.own.returnTo(writer.Line, d.since, d.blamed); returned > 0 {
		return returned
	}
	for _, operand := range writer.Names {
		if returned := c.own.returnInto(operand, d.since, d.blamed-1); operand != d.own.variable && returned > 0 {
			return returned
		}
	}
	return 0
}

// returnInto returns the line at which a search has ended, if a variable was last set by a call of it, between two steps. Else it is 0.
func (s *side) returnInto(variable, after, upTo int) int {
	set := s.lastStepWhere(after, upTo, func(p record.Point) bool { return s.sets(p, variable) })
	if set == 0 {
		return 0
	}
	return s.returnTo(s.runs[0].PointOf(set).Line, after, set)
}

// behindWhatIsUndone follows a test, or a line that leaves a cell out, back to what has decided that.
func (c *comparison) behindWhatIsUndone(d *difference, line int) (cause int, why lang.Text) {
	if !c.own.isATest(line) {
		return c.whereCellIsLeftOut(d, line)
	}
	cause, why = c.behindTest(d, line)
	if deeper, more := c.behindTest(d, cause); deeper > 0 && deeper != line {
		return deeper, lang.Join(" ", why, more)
	}
	return cause, why
}

func (c *comparison) behindTest(d *difference, line int) (cause int, why lang.Text) {
	if returned := c.own.returnTo(line, d.since, d.step); returned > 0 && c.own.isATest(line) {
		return followsFromReturn(returned)
	}
	return c.behindFlag(d, line)
}

func followsFromReturn(line int) (int, lang.Text) {
	return line, lang.F("That follows from what line %d returns.", "%d번째 줄이 돌려준 값에 따른 것입니다.", line)
}

// stepThatNamesCell returns the last step at which a search's result names the wrong cell, if that is written in the place of another. Else it is 0.
func (c *comparison) stepThatNamesCell(d *difference) int {
	const fewCells = 2
	if d.own.axes != 2 || d.own.isTallied() {
		return 0
	}
	due := differingCells(d.own.state(c.own.histories[0][d.own.part], d.since), d.want)
	if len(due) > fewCells || slices.Contains(due, d.cells[0]) || c.own.choosesCellsItself(d) {
		return 0
	}
	return c.own.stepThatNames(d.own.home(d.cells[0]), d.since, d.blamed)
}

// choosesCellsItself reports whether no search had named the last right cell that the blamed line wrote. Two counts may look like a cell.
func (s *side) choosesCellsItself(d *difference) bool {
	const least = 2 // the first cell may be the start
	run := s.runs[0]
	earlier := slices.DeleteFunc(slices.Clone(s.histories[0][d.own.part]), func(w write) bool {
		return w.step > d.since || run.Steps[w.step].Point != run.Steps[d.blamed].Point
	})
	if len(earlier) < least {
		return false
	}
	last, after := earlier[len(earlier)-1], earlier[len(earlier)-2].step
	return after < last.step && s.stepThatNames(last.at, after, last.step) == 0
}

// stepThatNames returns the step at which the last search before a write has given its cell, or 0.
func (s *side) stepThatNames(at cell, after, written int) int {
	run := s.runs[0]
	function := run.PointOf(written).Function
	for step := written - 1; step > after; step-- {
		point := run.PointOf(step)
		if point.Function != function {
			continue
		}
		if point.Kind == record.Call && s.givesCell(step, at) { // the caller has chosen it
			function = run.PointOf(step - 1).Function
			continue
		}
		if point.Kind != record.Statement || s.searchCalledAt(point.Line) == 0 {
			continue
		}
		if s.givesCell(step, at) {
			return step
		}
		return 0
	}
	return 0
}

// givesCell reports whether a step gives a cell's row and column to a small record, or to two of the numbers that it sets.
func (s *side) givesCell(step int, at cell) bool {
	run := s.runs[0]
	point, numbers := run.PointOf(step), &record.Value{Text: "["}
	for variable := range s.Variables {
		if !s.givesValue(point, variable) {
			continue
		}
		if value := valueAt(run, variable, step); value != nil && !value.Holds() {
			numbers.Items = append(numbers.Items, value)
		}
	}
	return namesCell(numbers, at) || slices.ContainsFunc(run.Steps[step].Changes, func(change record.Change) bool { return namesCell(change.Value, at) })
}

// namesCell reports whether a small record has a cell's row and column side by side.
func namesCell(v *record.Value, at cell) bool {
	if !v.Holds() || len(v.Items) > longestRecord {
		return false
	}
	row, column := strconv.Itoa(int(at[0])), strconv.Itoa(int(at[1]))
	for i := 1; i < len(v.Items); i++ {
		first, second := v.Items[i-1].String(), v.Items[i].String()
		if first == row && second == column || first == column && second == row {
			return true
		}
	}
	return false
}

// isATest reports whether a line decides where the program goes, and changes nothing.
func (s *side) isATest(line int) bool {
	decides := slices.ContainsFunc(s.Points, func(p record.Point) bool { return p.Line == line && p.Governs > 0 })
	return !slices.ContainsFunc(s.Points, func(p record.Point) bool {
		return p.Line == line && p.Kind == record.Statement && (!decides || len(p.Assigns)+len(p.Extends) > 0)
	})
}

// returnTo returns the line at which the search that a line calls has last ended, between two steps of the first run, or 0.
func (s *side) returnTo(line, after, upTo int) int {
	search := s.searchCalledAt(line)
	for step := upTo; step > after && search > 0; step-- {
		p := s.runs[0].PointOf(step)
		if p.Function != search {
			continue
		}
		if p.Kind != record.Decision || s.runs[0].Cut && step == len(s.runs[0].Steps)-1 {
			return 0
		}
		return p.Line
	}
	return 0
}
