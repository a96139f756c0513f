package diverge

import (
	"maps"
	"slices"
	"strings"

	"example.com/gridsim/internal/check/record"
)

// One program keeps its pieces in a list, another in a list for each cell, each in an order of its own.
// Added up by cell, all come to the same board.

// tally says how a part is added up from the cells of others.
type tally struct {
	// sums is for a board of lists: each cell has the sum of its own.
	sums bool
	// rowField and columnField are the paths of the fields that say where an entry of a list stands.
	// A cell has the sum of the part's own field over the entries on it, or their number if the part counts.
	rowField, columnField string
	// goneField, if set, is that of a flag. It starts as present, and an entry no longer counts once it has changed.
	goneField string
	present   content
}

func (t tally) isTallied() bool { return t != tally{} }

// placeFields are the names under which a row and a column are looked for. Only the histories say whether they are that.
func placeFields() [][2]string {
	return [][2]string{
		{"r", "c"}, {"R", "C"}, {"x", "y"}, {"X", "Y"}, {"row", "col"}, {"row", "column"}, {".i", ".j"}, {"first", "second"}, {"[0]", "[1]"},
		{"['r']", "['c']"}, {"['x']", "['y']"},
	}
}

// addTallies adds the boards that one run's lists come to.
func (h histories) addTallies(wide wideRows) {
	plain := slices.Collect(maps.Keys(h))
	plain = slices.DeleteFunc(plain, wide.hold)
	for _, p := range plain {
		if p.axes == 3 && strings.HasPrefix(p.path, "[#][#][#]") {
			h[part{variable: p.variable, path: p.path, axes: 2, tally: tally{sums: true}}] = sumsOf(h[p])
		}
	}
	fields := slices.DeleteFunc(plain, func(p part) bool { return p.axes != 1 })
	for _, row := range fields {
		for _, column := range fields {
			if areAPlace(row, column) {
				h.addPlaced(row, column, fields)
			}
		}
	}
}

// entriesOf returns the writes of a field that every entry has, of the lists that a part is added up from. Other parts have none.
func (h histories) entriesOf(p part) []write {
	if !p.isTallied() {
		return nil
	}
	field := part{variable: p.variable, path: p.rowField, axes: 1}
	if p.sums {
		field.path, field.axes = p.path, 3
	}
	column := field
	column.column = true
	return slices.Concat(h[field], h[column])
}

func areAPlace(row, column part) bool {
	return row.variable == column.variable && slices.ContainsFunc(placeFields(), func(names [2]string) bool {
		owner, isRow := strings.CutSuffix(row.path, names[0])
		return isRow && column.path == owner+names[1]
	})
}

// isPlacedByFlags reports whether the rows and columns of a list's entries are all 0 or 1. It is then no list, but a narrow board.
func isPlacedByFlags(p part, runs []histories) bool {
	return p.rowField != "" && !slices.ContainsFunc(runs, func(run histories) bool {
		last := lastCell(run[p])
		return max(last[0], last[1]) > 1
	})
}

func (h histories) addPlaced(row, column part, fields []part) {
	others := slices.DeleteFunc(slices.Clone(fields), func(field part) bool {
		return field.variable != row.variable || field == row || field == column
	})
	where := tally{rowField: row.path, columnField: column.path}
	h.addPlacedWhere(where, row, h[row], h[column], others)
	for _, flag := range others {
		if first, isFlag := firstOfFlag(h[flag]); isFlag {
			where.goneField, where.present = flag.path, first
			h.addPlacedWhere(where, row, rowsWhilePresent(h[row], h[flag], first), h[column], others)
		}
	}
}

func (h histories) addPlacedWhere(where tally, row part, rows, columns []write, fields []part) {
	placed := part{variable: row.variable, path: row.path, axes: 2, counts: true, tally: where}
	h[placed] = placedSums(rows, columns, nil)
	placed.counts = false
	for _, field := range fields {
		if field.path != where.goneField {
			placed.path = field.path
			h[placed] = placedSums(rows, columns, h[field])
		}
	}
}

// adder keeps a board of sums, and notes the cells that a step has changed.
type adder struct {
	sums   map[cell]content
	writes []write
}

func (a *adder) add(step int, at cell, amount content) {
	if amount == 0 {
		return
	}
	a.writes = append(a.writes, write{step, at, a.sums[at], a.sums[at] + amount})
	a.sums[at] += amount
}

// netWrites leaves out what a step has undone again, as when the entries of a list only shift.
func (a *adder) netWrites() (net []write) {
	latest := map[cell]int{}
	for _, w := range a.writes {
		if i, isKnown := latest[w.at]; isKnown && net[i].step == w.step {
			net[i].new = w.new
			continue
		}
		latest[w.at] = len(net)
		net = append(net, w)
	}
	return slices.DeleteFunc(net, func(w write) bool { return w.old == w.new })
}

func amountOf(c content) content {
	if c == absent || c >= letters {
		return 0
	}
	return c
}

func sumsOf(writes []write) []write {
	a := adder{sums: map[cell]content{}}
	for _, w := range writes {
		a.add(w.step, cell{w.at[0], w.at[1]}, amountOf(w.new)-amountOf(w.old))
	}
	return a.netWrites()
}

// placedSums counts the entries if there are no amounts.
func placedSums(rows, columns, amounts []write) []write {
	const row, column, amount = 0, 1, 2
	type change struct {
		write
		field int
	}
	var changes []change
	for field, writes := range [][]write{row: rows, column: columns, amount: amounts} {
		for _, w := range writes {
			changes = append(changes, change{w, field})
		}
	}
	slices.SortStableFunc(changes, func(a, b change) int { return a.step - b.step })
	blank := [3]content{row: absent, column: absent, amount: 0}
	if amounts == nil {
		blank[amount] = 1
	}
	a, entries := adder{sums: map[cell]content{}}, map[cell][3]content{}
	put := func(step int, entry [3]content, sign content) {
		if min(entry[row], entry[column]) >= 0 && max(entry[row], entry[column]) < record.MostItems {
			a.add(step, cell{int16(entry[row]), int16(entry[column])}, sign*amountOf(entry[amount]))
		}
	}
	for _, c := range changes {
		entry, isKnown := entries[c.at]
		if !isKnown {
			entry = blank
		}
		put(c.step, entry, -1)
		entry[c.field] = c.new
		entries[c.at] = entry
		put(c.step, entry, 1)
	}
	return a.netWrites()
}
