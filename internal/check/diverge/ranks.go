package diverge

import (
	"slices"

	"example.com/gridsim/internal/check/record"
	"example.com/gridsim/internal/lang"
)

// Many rules choose one cell of several, and break ties by row and column. A program that sorts its candidates may have
// the right one among them. The fault is then in the order or in the values, so the line of the difference stays as it is.

// rankingBehind speaks if a cell is written in the place of another, and the last ranking before that had both to choose from.
func (c *comparison) rankingBehind(d *difference) (none lang.Text) {
	due, isMistaken := c.cellMistakenFor(d)
	if !isMistaken {
		return none
	}
	run, chosen, right := c.own.runs[0], d.own.home(d.cells[0]), d.own.home(due)
	for step := d.blamed; step > max(d.since, 0); step-- {
		for _, list := range run.PointOf(step).Ranks {
			candidates := itemsOf(valueAt(run, list, step-1))
			if len(candidates) == 0 {
				continue
			}
			if !listsBoth(candidates, chosen, right) {
				return none
			}
			return lang.F("The right cell, %s, was also in %s when line %d ranked that. Look at the order, and at the values that it goes by.",
				"%[3]d번째 줄에서 우선순위를 따질 때 %[2]s에는 올바른 칸인 %[1]s도 들어 있었습니다. 정렬 기준과, 그 기준에 쓰이는 값을 살펴보세요.",
				d.own.name(c.own.Plan, right), lang.Harmless(c.own.Variables[list].Name), run.PointOf(step).Line)
		}
	}
	return none
}

// cellMistakenFor returns the one cell that should have changed and has not, if a cell that should have stayed is written instead.
func (c *comparison) cellMistakenFor(d *difference) (due cell, isMistaken bool) {
	if d.blamed < 0 || d.goesOn || d.own.axes != 2 || d.own.isTallied() {
		return due, false
	}
	allDue := c.cellsDue(d)
	missed := slices.DeleteFunc(slices.Clone(d.cells), func(at cell) bool { return !slices.Contains(allDue, at) })
	if len(missed) != 1 || missed[0] == d.cells[0] {
		return due, false
	}
	return missed[0], true
}

// listsBoth reports whether two fields that stand side by side give each entry a cell of its own, and two cells are among those.
func listsBoth(entries []*record.Value, one, other cell) bool {
	for field := range longestRecord - 1 {
		places := placesBy(entries, field)
		if places[one] && places[other] || places[cell{one[1], one[0]}] && places[cell{other[1], other[0]}] {
			return true
		}
	}
	return false
}

// placesBy takes a field for the row, and the next for the column. It returns nil unless that makes sense of every entry.
func placesBy(entries []*record.Value, field int) map[cell]bool {
	places := map[cell]bool{}
	for _, entry := range entries {
		if !entry.Holds() || len(entry.Items) < field+2 {
			return nil
		}
		row, column := contentOf(entry.Items[field]), contentOf(entry.Items[field+1])
		at := cell{int16(row), int16(column)}
		if min(row, column) < 0 || max(row, column) > record.MostOfAList || places[at] {
			return nil
		}
		places[at] = true
	}
	return places
}
