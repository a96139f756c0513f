package report

import (
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
)

// The ids of the hints that a recording gives in the place of a Difference.
const (
	// StatesAreRight says that only the answer is wrong.
	StatesAreRight = "states-are-right"
	// DecidingTry names the try of a search that makes its answer wrong.
	DecidingTry = "deciding-try"
)

// IsOfRecording reports whether a hint is one of those.
func IsOfRecording(hint judge.Remark) bool {
	return hint.ID == StatesAreRight || hint.ID == DecidingTry
}

// Difference is the first state that a variable of the program should reach, and does not.
type Difference struct {
	// Line wrote the wrong value, or else should have written the right one.
	Line int
	// PrecedesCrash says that the Line is only the last to have run before a crash whose own line is not known.
	PrecedesCrash bool
	// Variable is one cell, as the program would write it.
	Variable, Expected, Got string
	// Step is the game's, or else the pass of the program's outermost loop. It is 0 before the first.
	Step       int
	When, What lang.Text
	// Yours and Right have no rows if the variable is a plain number.
	Yours, Right Table
	// Part names what they show, and Row and Column are the place of the Variable in them.
	Part        string
	Row, Column int
	// Input is set if it is seen on another failing input than the counterexample.
	Input string
}

// Elsewhere introduces the Input, if there is one.
func (d *Difference) Elsewhere() lang.Text {
	if d.Input == "" {
		return lang.Text{}
	}
	return lang.T("The counterexample does not show clearly where it first goes wrong. This input does, and fails too:",
		"반례로는 처음 틀어지는 곳이 분명하지 않아서, 역시 틀리는 아래 입력으로 보여 드립니다.")
}

// Message is all that is said of it.
func (d *Difference) Message() lang.Text { return lang.Join(" ", d.When, d.What) }

// Table is a board or a list, as text.
type Table struct {
	Rows [][]string `json:"rows"`
	// FirstRow and FirstColumn are the indexes that it begins with.
	FirstRow    int  `json:"firstRow"`
	FirstColumn int  `json:"firstColumn"`
	IsList      bool `json:"isList"`
}

// At returns a cell by its place in Rows, or "" beyond them.
func (t Table) At(row, column int) string {
	if row < 0 || row >= len(t.Rows) || column < 0 || column >= len(t.Rows[row]) {
		return ""
	}
	return t.Rows[row][column]
}

// Width is that of the longest row.
func (t Table) Width() (width int) {
	for _, row := range t.Rows {
		width = max(width, len(row))
	}
	return width
}

// FillWithZeros makes it a rectangle with no empty cell.
func (t Table) FillWithZeros() {
	width := t.Width()
	for i, row := range t.Rows {
		filled := make([]string, width)
		for j := range filled {
			filled[j] = "0"
			if j < len(row) && row[j] != "" {
				filled[j] = row[j]
			}
		}
		t.Rows[i] = filled
	}
}
