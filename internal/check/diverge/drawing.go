package diverge

import (
	"maps"
	"slices"
	"strings"

	"example.com/gridsim/internal/report"
)

// tablesWithMarks draws the learner's state at a step, and the one that is wanted.
func (c *comparison) tablesWithMarks(r *reading, step int, want map[cell]content) (yours, right report.Table) {
	got := r.state(c.own.histories[0][r.part], step)
	return c.tablesOf(r, c.withMarks(r, step, got), c.withMarks(r, step, want))
}

// withMarks puts the learner's own marks, which its view hides, on the empty cells of a state. The two tables then differ only where it is wrong.
func (c *comparison) withMarks(r *reading, step int, state map[cell]content) map[cell]content {
	if !r.hidesMarks() && r.recoding != noNegatives {
		return state
	}
	plain, marked := view{margin: r.margin, walled: r.walled, isBoard: r.isBoard}, maps.Clone(state)
	for at, held := range plain.state(c.own.histories[0][r.part], step) {
		if isEmpty(r.valueOf(held)) && isEmpty(state[at]) {
			marked[at] = held
		}
	}
	return marked
}

// tablesOf draws two states of a reading at one size, with the learner's own indexes.
func (c *comparison) tablesOf(r *reading, got, want map[cell]content) (yours, right report.Table) {
	var size cell
	if r.axes > 2 { // an empty stack has no cell of its own
		size = cell{c.boardSize, c.boardSize}
		got, want = withoutPadding(got, want), withoutPadding(want, got)
	}
	for _, cells := range []map[cell]content{got, want} {
		for at, held := range cells {
			if !isEmpty(held) || r.axes <= 2 {
				size = cell{max(size[0], at[0]+1), max(size[1], at[1]+1)}
			}
		}
	}
	return tableOf(r, got, size), tableOf(r, want, size)
}

// withoutPadding leaves out the zeros that fill up stacks of a fixed size, if the other state has none.
func withoutPadding(cells, other map[cell]content) map[cell]content {
	if slices.Contains(slices.Collect(maps.Values(other)), 0) {
		return cells
	}
	heights := map[cell]int16{}
	for at, held := range cells {
		if stack := (cell{at[0], at[1]}); !isEmpty(held) {
			heights[stack] = max(heights[stack], at[2]+1)
		}
	}
	kept := maps.Clone(cells)
	maps.DeleteFunc(kept, func(at cell, _ content) bool { return at[2] >= heights[cell{at[0], at[1]}] })
	return kept
}

func tableOf(r *reading, cells map[cell]content, size cell) report.Table {
	t := report.Table{FirstRow: int(r.margin[0]), FirstColumn: int(r.margin[1])}
	if r.axes < 2 {
		t = report.Table{FirstColumn: int(r.margin[0]), IsList: true}
		size = cell{1, size[0]}
	}
	for range size[0] {
		t.Rows = append(t.Rows, make([]string, size[1]))
	}
	for _, at := range slices.SortedFunc(maps.Keys(cells), compareCells) {
		row, column := at[0], at[1]
		if r.axes < 2 {
			row, column = 0, at[0]
		}
		if row < size[0] && column < size[1] {
			t.Rows[row][column] = strings.TrimSpace(t.Rows[row][column] + " " + cells[at].String())
		}
	}
	if r.axes <= 2 {
		t.FillWithZeros()
	}
	return t
}
