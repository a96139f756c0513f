package operators

import (
	"slices"
	"strings"

	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/solution/syntax"
)

var unevenTable = &Operator{
	Name: "uneven-table", Manner: Explains, list: (*lister).unevenTable,
	Says: lang.Text{EN: "One of the two lists of directions has an entry too many or too few.", KO: "두 방향 배열 중 하나에 값이 하나 더 있거나 빠져 있습니다."},
}

const straightDirections, allDirections = 4, 8

// unevenTable takes an entry out of one of two neighbouring lists, or puts one in, where that gives each direction once.
func (l *lister) unevenTable() {
	var previous *syntax.Expr
	for e := range l.exprs(syntax.Sequence) {
		if len(e.Parts) == 0 || !l.areSteps(e.Parts) {
			continue
		}
		if previous != nil {
			l.evenOut(previous, e)
			l.evenOut(e, previous)
		}
		previous = e
	}
}

func (l *lister) evenOut(list, partner *syntax.Expr) {
	entries, others := l.entriesOf(list), l.entriesOf(partner)
	if len(others) != straightDirections && len(others) != allDirections {
		return
	}
	var tries [][]string
	for i := range len(entries) + 1 {
		if len(entries) == len(others)+1 && i < len(entries) {
			tries = append(tries, slices.Delete(slices.Clone(entries), i, i+1))
		}
		if len(entries) == len(others)-1 {
			for _, step := range []string{"-1", "0", "1"} {
				tries = append(tries, slices.Insert(slices.Clone(entries), i, step))
			}
		}
	}
	written := between(list.Parts[0].From, list.Parts[len(list.Parts)-1].To)
	for _, try := range tries {
		if areAllDirections(try, others) {
			l.replace(likely, written, strings.Join(try, ", "))
		}
	}
}

func (l *lister) entriesOf(list *syntax.Expr) (entries []string) {
	for _, entry := range list.Parts {
		entries = append(entries, strings.TrimPrefix(l.text(entry), "+"))
	}
	return entries
}

// areAllDirections reports whether two lists give the four straight directions, or all eight.
func areAllDirections(rows, columns []string) bool {
	directions := map[[2]string]bool{}
	for i, row := range rows {
		isStraight := (row == "0") != (columns[i] == "0")
		isDiagonal := row != "0" && columns[i] != "0"
		if isStraight || isDiagonal && len(rows) == allDirections {
			directions[[2]string{row, columns[i]}] = true
		}
	}
	return len(directions) == len(rows)
}
