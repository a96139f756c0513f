package reduce

import (
	"iter"
	"slices"
	"strconv"
)

// axis is a guess at what a number counts: lines from a given one on, the columns of some lines, or both.
type axis struct {
	counter cell
	count   int
	// Each of rows is the first of count lines, and each of wide a line of count columns.
	rows, wide []int
}

func (t table) axes() (axes []axis) {
	for _, at := range t.headers() {
		n, _ := t.number(at) // a header is one
		var starts, wide, firstWide []int
		for i := at.line + 1; i < len(t); i++ {
			if width(t[i]) == n && n > 1 {
				wide = append(wide, i)
				if len(firstWide) == 0 || firstWide[len(firstWide)-1] == i-1 {
					firstWide = append(firstWide, i)
				}
			}
			if len(starts) < 4 && (i == at.line+1 || len(t[i]) != len(t[i-1]) || i+n == len(t)) && t.alike(i, n) {
				starts = append(starts, i)
			}
		}
		for _, start := range starts {
			if width(t[start]) == n {
				axes = append(axes, axis{at, n, []int{start}, span(start, n)})
			}
			axes = append(axes, axis{at, n, []int{start}, nil})
			if t.alike(start+n, n) {
				axes = append(axes, axis{at, n, []int{start, start + n}, nil})
			}
		}
		if len(wide) > 0 {
			axes = append(axes, axis{at, n, nil, wide})
		}
		if len(firstWide) < len(wide) {
			axes = append(axes, axis{at, n, nil, firstWide})
		}
		if n > 1 && t.alike(len(t)-n+1, n-1) && len(t)-n+1 > at.line { // the edges of a tree
			axes = append(axes, axis{at, n - 1, []int{len(t) - n + 1}, nil})
		}
	}
	return axes
}

func span(from, n int) (lines []int) {
	for i := range n {
		lines = append(lines, from+i)
	}
	return lines
}

// alike reports whether there are n lines from one on, with much the same number of words.
func (t table) alike(from, n int) bool {
	if from < 0 || n > len(t)-from {
		return false
	}
	lengths := map[int]bool{}
	for _, line := range t[from : from+n] {
		lengths[len(line)] = true
	}
	return len(lengths) == 1 || from+n == len(t)
}

// counted drops some of what a number counts, and lowers the number.
func (t table) counted() iter.Seq[table] {
	return func(yield func(table) bool) {
		type move struct {
			axis
			from, to int
		}
		var moves []move
		for _, a := range t.axes() {
			moves = append(moves, move{a, 1, a.count}, move{a, 0, a.count - 1})
			for from, to := range runs(a.count) {
				moves = append(moves, move{a, from, to})
				if from > 0 && to-from > 1 { // a border may have to stay
					moves = append(moves, move{a, from - 1, to - 1})
				}
			}
		}
		slices.SortStableFunc(moves, func(a, b move) int { return (b.to-b.from)*a.count - (a.to-a.from)*b.count })
		for _, m := range moves {
			for moved := range t.cut(m.axis, m.from, m.to) {
				if !yield(moved) {
					return
				}
			}
		}
	}
}

// cut drops a range of an axis. Other numbers may be places on it, so it also gives the table with those moved up.
func (t table) cut(a axis, from, to int) iter.Seq[table] {
	const mostPlaces = 4
	return func(yield func(table) bool) {
		n, _ := t.number(a.counter) // a counter is one
		cut, own := t.with(a.counter, strconv.Itoa(n-(to-from))), map[int]bool{}
		for _, i := range a.wide {
			cut[i], own[i] = narrowed(cut[i], from, to), true
		}
		dropRows := func(cut table) table {
			for _, start := range slices.Backward(a.rows) {
				cut = cut.without(start+from, start+to)
			}
			return cut
		}
		if !yield(dropRows(cut)) || len(a.rows) > 0 && len(a.wide) > 0 && !yield(dropRows(t.otherCorner(a, from, to))) {
			return
		}
		if len(a.wide) == 0 && (len(t[a.rows[0]]) < 3 && width(t[a.rows[0]]) < 3 || a.rows[0]+a.count == len(t) && a.rows[0] == 1 && len(t[0]) < 3) {
			return
		}
		for _, start := range a.rows {
			for _, i := range span(start, a.count) {
				own[i] = true
			}
		}
		for word := -1; word < mostPlaces; word++ {
			movable := func(at cell) bool {
				return !own[at.line] && at != a.counter && (at.word == word || word < 0 && at.word < 2 && at.line > a.counter.line && len(t[at.line]) > 1)
			}
			if moved, changed := cut.movedUp(from, to, n, movable); changed && !yield(dropRows(moved)) {
				return
			}
		}
	}
}

// otherCorner narrows a square from the far side, for what lies off its diagonal.
func (t table) otherCorner(a axis, from, to int) table {
	cut := t.with(a.counter, strconv.Itoa(a.count-(to-from)))
	for _, i := range a.wide {
		cut[i] = narrowed(cut[i], a.count-to, a.count-from)
	}
	return cut
}

// movedUp lowers the numbers up to most that lie beyond a range, as if the range had gone.
func (t table) movedUp(from, to, most int, movable func(cell) bool) (moved table, changed bool) {
	moved = slices.Clone(t)
	for i, line := range t {
		for j := range line {
			if n, ok := t.number(cell{i, j}); ok && n > from && n <= most && movable(cell{i, j}) {
				moved[i] = slices.Clone(moved[i])
				moved[i][j], changed = strconv.Itoa(max(n-(to-from), from, 1)), true
			}
		}
	}
	return moved, changed
}

// oneCase takes the first number for a count of cases, and keeps or drops one of them.
func (t table) oneCase() iter.Seq[table] {
	const mostStarts, mostLengths = 40, 3
	return func(yield func(table) bool) {
		if len(t) < 3 || len(t[0]) != 1 {
			return
		}
		cases, ok := t.number(cell{})
		var starts []int
		for i := 1; i < len(t) && ok && cases > 1; i++ {
			if len(t[i]) == len(t[1]) && (i == 1 || len(t[i]) != len(t[i-1]) || i+1 < len(t) && len(t[i]) != len(t[i+1])) {
				starts = append(starts, i)
			}
		}
		if len(starts) < cases {
			return
		}
		starts = append(starts, len(t))
		for i, from := range starts[:min(len(starts), mostStarts)] {
			for _, to := range starts[i+1 : min(len(starts), i+1+mostLengths)] {
				if !yield(slices.Concat(table{{"1"}}, t[from:to])) || !yield(t.with(cell{}, strconv.Itoa(cases-1)).without(from, to)) {
					return
				}
			}
		}
	}
}
