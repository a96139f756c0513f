package shots

import (
	"slices"

	"example.com/gridsim/internal/check/record"
)

// A line such as d = turn[block][d] only looks a heading up. If that is wrong, the table is the place to look.

// tableReadAt returns a table of turns that a step's statement names, or nil.
func (r *run) tableReadAt(step int) *record.Variable {
	const blocksThatTurn, headings = 4, 4
	for _, variable := range r.PointOf(step).Names {
		table, turning := r.fixedValueOf(variable), 0
		for i := 0; table.Holds() && i < len(table.Items); i++ {
			if row := table.Items[i]; row.Holds() && len(row.Items) >= headings-1 { // an array may leave out a last zero
				turning++
			}
		}
		if turning >= blocksThatTurn {
			return &r.Variables[variable]
		}
	}
	return nil
}

// fixedValueOf returns the one value of a variable that is written out in the source, or nil.
func (r *run) fixedValueOf(variable int) (value *record.Value) {
	hasRead := false
	for _, step := range r.Steps {
		point := r.Points[step.Point]
		hasRead = hasRead || point.Reads
		for _, change := range step.Changes {
			if change.Variable != variable {
				continue
			}
			isWorkedOut := point.Reads || hasRead && !slices.Equal(point.Names, []int{variable})
			if value != nil || isWorkedOut {
				return nil
			}
			value = change.Value
		}
	}
	return value
}
