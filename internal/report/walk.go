package report

import (
	"slices"

	"example.com/gridsim/internal/lang"
)

// Walk is a run that can be stepped through. Its texts are safe to show, and the pages read it as it is.
type Walk struct {
	Source    []string       `json:"source"`
	Variables []WalkVariable `json:"variables"`
	Steps     []WalkStep     `json:"steps"`
	// Tables are the values, and Rows what those are made of.
	Tables []WalkTable `json:"tables"`
	Rows   [][]string  `json:"rows"`
	// PadsWithZeros says that an array leaves out the zeros that end it.
	PadsWithZeros bool `json:"padsWithZeros"`
	// Skipped counts the steps of the run before the first, and Cut says that more follow the last.
	Skipped int  `json:"skipped"`
	Cut     bool `json:"cut"`

	// Opening is the step of the first difference, and Paired its variable, or -1. Right holds its right states.
	Opening int          `json:"opening"`
	Paired  int          `json:"paired"`
	Right   []RightState `json:"right,omitempty"`
	// Try is set if Opening is where the deciding try of a search begins.
	Try lang.Text `json:"try,omitzero"`
}

// WalkVariable belongs to the function on a line, or to none.
type WalkVariable struct {
	Name     string `json:"name"`
	Function int    `json:"function"`
}

// WalkStep is a statement that has run. Loop and Function are the lines of those around it, or 0.
type WalkStep struct {
	Line       int  `json:"line"`
	Loop       int  `json:"loop,omitempty"`
	Function   int  `json:"function,omitempty"`
	BeginsPass bool `json:"beginsPass,omitempty"`
	// Changes give a variable a table, both by number.
	Changes [][2]int `json:"changes,omitempty"`
}

// WalkTable is a number, a list or a board.
type WalkTable struct {
	Axes int   `json:"axes"`
	Rows []int `json:"rows"`
}

// RightState is what a part of the paired variable should hold once a step has been taken.
type RightState struct {
	Step  int    `json:"step"`
	Name  string `json:"name"`
	Table Table  `json:"table"`
}

// Limits says what part of the run it holds, unless that is all.
func (w *Walk) Limits() lang.Text {
	var skipped, cut lang.Text
	if w.Skipped > 0 {
		skipped = lang.F("The first %d steps of the run are left out.", "실행의 처음 %d단계는 생략했습니다.", w.Skipped)
	}
	if w.Cut {
		cut = lang.F("The recording is cut after step %d; the run went on.", "기록은 %d단계에서 잘렸습니다. 실행은 그 뒤로도 이어졌습니다.", w.Skipped+len(w.Steps))
	}
	return lang.Join(" ", skipped, cut)
}

// ValueAt returns a variable once a step has been taken. Its axes are -1 if it has no value yet.
func (w *Walk) ValueAt(variable, step int) (t Table, axes int) {
	for ; step >= 0; step-- {
		changes := w.Steps[step].Changes
		i := slices.IndexFunc(changes, func(change [2]int) bool { return change[0] == variable })
		if i < 0 {
			continue
		}
		value := w.Tables[changes[i][1]]
		t.IsList = value.Axes < 2
		for _, row := range value.Rows {
			t.Rows = append(t.Rows, w.Rows[row])
		}
		return t, value.Axes
	}
	return t, -1
}

// LastWrite returns the step, up to a given one, that gave a cell its value.
func (w *Walk) LastWrite(variable, row, column, step int) int {
	same := func(a, b string) bool { return a == b || w.PadsWithZeros && a+b == "0" }
	now, _ := w.ValueAt(variable, step)
	for ; step > 0; step-- {
		if !slices.ContainsFunc(w.Steps[step].Changes, func(change [2]int) bool { return change[0] == variable }) {
			continue
		}
		if before, axes := w.ValueAt(variable, step-1); axes < 0 || !same(before.At(row, column), now.At(row, column)) {
			break
		}
	}
	return step
}

// Pass returns the next step, forwards or backwards, that begins a pass of the loop that a step is in, or else of any.
func (w *Walk) Pass(from, direction int) int {
	other := -1
	for step := from + direction; step >= 0 && step < len(w.Steps); step += direction {
		switch s := w.Steps[step]; {
		case s.BeginsPass && (s.Loop == w.Steps[from].Loop || w.Steps[from].Loop == 0):
			return step
		case s.BeginsPass && other < 0:
			other = step
		}
	}
	if other < 0 {
		return min(max(direction*len(w.Steps), 0), len(w.Steps)-1)
	}
	return other
}

// RightAt returns the state that the paired variable is on its way to at a step, or nil once it has gone wrong.
func (w *Walk) RightAt(step int) *RightState {
	for i, state := range w.Right {
		if state.Step >= step {
			return &w.Right[i]
		}
	}
	return nil
}
