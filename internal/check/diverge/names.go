package diverge

import (
	"fmt"
	"strconv"
	"strings"

	"example.com/gridsim/internal/check/record"
	"example.com/gridsim/internal/lang"
)

// spell fills the indexes of a path with those given, and then with letters.
func spell(variable, path, letters string, indexes ...int16) string {
	for _, index := range indexes {
		path = strings.Replace(path, "#", strconv.Itoa(int(index)), 1)
	}
	for _, letter := range letters {
		path = strings.Replace(path, "#", string(letter), 1)
	}
	return lang.Harmless(variable + path)
}

// owner is what a sentence calls the whole: the variable, or the field of it that holds the cells, as in self.board.
func (p part) owner(plan *record.Plan) string {
	if p.axes == 0 {
		return p.label(plan)
	}
	fields, _, _ := strings.Cut(p.path, "[")
	return lang.Harmless(plan.Variables[p.variable].Name + fields)
}

// name returns a cell as the program would write it.
func (p part) name(plan *record.Plan, at cell) string {
	variable := plan.Variables[p.variable].Name
	if p.rowField != "" {
		return p.label(plan)
	}
	return spell(variable, p.path, "kl", at[:p.axes]...)
}

// subject is what a sentence calls a cell.
func (p part) subject(plan *record.Plan, at cell) lang.Text {
	variable, name := plan.Variables[p.variable].Name, p.name(plan, at)
	place := fmt.Sprintf("(%s, %s) = (%d, %d)", spell(variable, p.rowField, "i"), spell(variable, p.columnField, "i"), at[0], at[1])
	if p.goneField != "" {
		place += fmt.Sprintf(", %s = %s", spell(variable, p.goneField, "i"), p.present)
	}
	switch {
	case p.rowField != "" && p.counts:
		return lang.F("The number of entries with %s", "%s인 원소 수", place)
	case p.rowField != "":
		return lang.F("The sum of %s over the entries with %s", "%[2]s인 원소들의 %[1]s 합", spell(variable, p.path, "i"), place)
	case p.sums:
		return lang.F("The sum of all %s", "모든 %s의 합", name)
	case p.counts:
		return lang.F("The length of %s", "%s 길이", name)
	default:
		return lang.Raw(name)
	}
}

// label names all its cells.
func (p part) label(plan *record.Plan) string {
	variable := plan.Variables[p.variable].Name
	switch {
	case p.rowField != "" && p.counts:
		return lang.Harmless("count(" + variable + ")")
	case p.rowField != "":
		return "sum(" + spell(variable, p.path, "i") + ")"
	case p.sums:
		return "sum(" + spell(variable, p.path, "ijkl") + ")"
	case p.counts:
		return "len(" + spell(variable, p.path, "ij") + ")"
	case p.column:
		return spell(variable, p.path, "ijkl")
	default:
		return spell(variable, withoutLastIndexes(p.path), "ijkl")
	}
}

func withoutLastIndexes(path string) string {
	for strings.HasSuffix(path, "[#]") {
		path = strings.TrimSuffix(path, "[#]")
	}
	return path
}

// label adds to the part's what the view makes of it.
func (r *reading) label(plan *record.Plan) string {
	if r.recoding == filledOrNot {
		return r.part.label(plan) + " > 0"
	}
	return r.part.label(plan)
}
