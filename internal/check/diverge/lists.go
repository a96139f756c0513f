package diverge

import (
	"slices"

	"example.com/gridsim/internal/check/record"
	"example.com/gridsim/internal/lang"
)

// A loop often only changes the cells that another has gathered in a list. If it is the wrong ones, the place to look is where they are gathered.

// whereCellIsListed returns the line that has put a cell in such a list, if that cell should have been left alone. Else it is 0.
func (c *comparison) whereCellIsListed(d *difference) (line int, name string) {
	run, at := c.own.runs[0], d.own.home(d.cells[0])
	if d.blamed < 0 || d.own.axes != 2 || d.own.isTallied() || c.loopThatGoesOn(d) > 0 || !c.isOnlyMisplaced(d) {
		return 0, ""
	}
	if !d.true.everChanges() { // no list could make that write right
		return 0, ""
	}
	for _, list := range c.own.listsGoneOver(run.PointOf(d.blamed)) {
		if step, variable := c.own.listing(list, at, c.own.roundBegunBy(d.blamed), d.blamed); step > 0 {
			return run.PointOf(step).Line, lang.Harmless(c.own.Variables[variable].Name)
		}
	}
	return 0, ""
}

// whereCellIsLeftOut returns the line that has listed the cells which another changes, if the wrong cell is not among them. Else it is 0.
func (c *comparison) whereCellIsLeftOut(d *difference, writer int) (line int, why lang.Text) {
	if d.own.axes != 2 || d.own.isTallied() {
		return 0, why
	}
	run, begun := c.own.runs[0], c.own.roundBegunBy(d.step)
	for _, w := range slices.Backward(c.own.histories[0][d.own.part]) {
		if w.step <= begun || w.step > d.step || run.PointOf(w.step).Line != writer {
			continue
		}
		if isEmpty(w.new) && !isEmpty(d.want[d.cells[0]]) { // to be listed would only clear it
			break
		}
		for _, list := range c.own.listsGoneOver(run.PointOf(w.step)) {
			step, variable := c.own.listing(list, w.at, begun, w.step)
			if step == 0 || c.own.everLists(variable, d.own.home(d.cells[0]), begun, d.step) {
				continue
			}
			line = run.PointOf(step).Line
			name := lang.Harmless(c.own.Variables[variable].Name)
			return line, lang.F("It goes by %s, and line %d never puts that cell there.", "%[1]s에 든 칸만 바꾸는데, %[2]d번째 줄은 그 칸을 넣지 않습니다.", name, line)
		}
		break
	}
	return 0, why
}

// listsGoneOver returns the variables that the loop around a point names in its head, and does not add to.
// There are none if a test in that loop decides whether the point is reached, since the list is then not what chooses.
func (s *side) listsGoneOver(inner record.Point) (lists []int) {
	for _, p := range s.Points {
		if p.Loop == inner.Loop && p.Guards(inner) {
			return nil
		}
		if p.Kind == record.Pass && p.Line == inner.Loop {
			lists = slices.Clone(p.Names)
		}
	}
	return slices.DeleteFunc(lists, func(list int) bool {
		return slices.ContainsFunc(s.Points, func(p record.Point) bool { return p.Loop == inner.Loop && slices.Contains(p.Extends, list) })
	})
}

// listing returns the last step, between two others, at which a cell is added to a list, or to the one that this is a copy of. It is 0 if there is none.
func (s *side) listing(list int, at cell, after, before int) (step, variable int) {
	run := s.runs[0]
	for step = before - 1; step > max(after, 0); step-- {
		for _, change := range run.Steps[step].Changes {
			if change.Variable != list || !listsCell(change.Value, at) || listsCell(valueAt(run, list, step-1), at) {
				continue
			}
			if slices.Contains(run.PointOf(step).Extends, list) {
				return step, list
			}
			return s.listingInOriginal(change, at, after, step)
		}
	}
	return 0, 0
}

// listingInOriginal goes on with the last other variable that has had a list's whole value.
func (s *side) listingInOriginal(copied record.Change, at cell, after, before int) (step, variable int) {
	copying := s.runs[0].PointOf(before)
	isHandedOver := copying.Kind == record.Call || slices.ContainsFunc(s.Calls, func(site record.CallSite) bool { return site.Line == copying.Line })
	for step = before - 1; step > max(after, 0); step-- {
		for _, change := range s.runs[0].Steps[step].Changes {
			mayBeOriginal := isHandedOver || slices.Contains(copying.Names, change.Variable) // else two short lists are only alike
			if change.Value == copied.Value && change.Variable != copied.Variable && mayBeOriginal {
				return s.listing(change.Variable, at, after, step+1)
			}
		}
	}
	return 0, 0
}

// everLists reports whether a list has a cell at any time between two steps, or has more entries than were recorded.
func (s *side) everLists(list int, at cell, after, upTo int) bool {
	for _, step := range s.runs[0].Steps[after+1 : upTo+1] {
		for _, change := range step.Changes {
			if change.Variable == list && (listsCell(change.Value, at) || len(itemsOf(change.Value)) >= record.MostItems) {
				return true
			}
		}
	}
	return false
}

func listsCell(list *record.Value, at cell) bool {
	return slices.ContainsFunc(itemsOf(list), func(entry *record.Value) bool { return namesCell(entry, at) })
}
