package tui

import (
	"cmp"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/report"
	"example.com/gridsim/internal/ui/render"
)

// Walk steps through a recorded run until the user quits. difference may be nil.
func Walk(w *report.Walk, difference *report.Difference, grid render.Grid) error {
	return run(newWalker(w, difference, grid))
}

// Still returns the screen at which Walk opens, less its keys, for a pipe.
func Still(w *report.Walk, grid render.Grid, width int) string {
	const roomy = 200
	untold := *w // the verdict above has told of the try
	untold.Try = lang.Text{}
	walker := newWalker(&untold, nil, grid)
	walker.width, walker.height, walker.chosen = width, roomy, -1
	return strings.Join(walker.body(), "\n") + "\n"
}

type walker struct {
	*report.Walk
	difference    *report.Difference
	grid          render.Grid
	width, height int
	step          int
	// chosen is the variable that has the cursor, or -1.
	chosen int
	cursor render.Place
	// drawn holds where each table is on the screen.
	drawn []drawnTable
}

type drawnTable struct {
	render.Sheet
	variable, top int
}

func newWalker(w *report.Walk, difference *report.Difference, grid render.Grid) *walker {
	walker := &walker{Walk: w, difference: difference, grid: grid, width: 80, height: 24, step: w.Opening, chosen: w.Paired}
	if changed := walker.changedCells(w.Paired); len(changed) > 0 {
		walker.cursor = changed[0]
	}
	return walker
}

func (w *walker) Init() tea.Cmd { return nil }

func (w *walker) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		w.width, w.height = cmp.Or(msg.Width, w.width), cmp.Or(msg.Height, w.height)
	case tea.MouseClickMsg:
		w.click(msg.X, msg.Y)
	case tea.KeyPressMsg:
		return w, w.press(latin(msg.String()))
	}
	return w, nil
}

func (w *walker) press(key string) tea.Cmd {
	switch key {
	case "q", "esc", "ctrl+c":
		return tea.Quit
	case "ctrl+z":
		return tea.Suspend
	case "right", "l":
		w.step = min(w.step+1, len(w.Steps)-1)
	case "left", "h":
		w.step = max(w.step-1, 0)
	case "down", "j":
		w.step = w.Pass(w.step, 1)
	case "up", "k":
		w.step = w.Pass(w.step, -1)
	case "home", "g":
		w.step = 0
	case "end", "G":
		w.step = len(w.Steps) - 1
	case "f":
		w.step = w.Opening
	case "tab":
		w.chooseNext()
	case "w", "a", "s", "d":
		w.moveCursor(map[string]render.Place{"w": {Row: -1}, "s": {Row: 1}, "a": {Column: -1}, "d": {Column: 1}}[key])
	case "enter":
		w.goToWrite()
	}
	return nil
}

// inScope returns the variables that have a value, of the function that is running or of none.
func (w *walker) inScope(isWanted func(axes int) bool) (variables []int) {
	for i, v := range w.Variables {
		isVisible := v.Function == 0 || v.Function == w.Steps[w.step].Function || i == w.Paired
		if _, axes := w.ValueAt(i, w.step); axes >= 0 && isVisible && isWanted(axes) {
			variables = append(variables, i)
		}
	}
	return variables
}

func isTable(axes int) bool { return axes > 0 }

func (w *walker) chooseNext() {
	if tables := w.inScope(isTable); len(tables) > 0 {
		w.chosen, w.cursor = tables[(slices.Index(tables, w.chosen)+1)%len(tables)], render.Place{}
	}
}

func (w *walker) moveCursor(by render.Place) {
	t, _ := w.ValueAt(w.chosen, w.step)
	w.cursor.Row = max(min(w.cursor.Row+by.Row, len(t.Rows)-1), 0)
	w.cursor.Column = max(min(w.cursor.Column+by.Column, t.Width()-1), 0)
}

func (w *walker) goToWrite() {
	if _, axes := w.ValueAt(w.chosen, w.step); axes >= 0 {
		w.step = w.LastWrite(w.chosen, w.cursor.Row, w.cursor.Column, w.step)
	}
}

func (w *walker) click(x, y int) {
	for _, table := range w.drawn {
		if at, inside := table.PlaceAt(x, y-table.top); inside {
			w.chosen, w.cursor = table.variable, at
			w.goToWrite()
		}
	}
}

// tableAt is ValueAt, as it is drawn.
func (w *walker) tableAt(variable, step int) report.Table {
	t, _ := w.ValueAt(variable, step)
	if w.PadsWithZeros {
		t.FillWithZeros()
	}
	return t
}

// changedCells returns those that the current step has changed.
func (w *walker) changedCells(variable int) (cells []render.Place) {
	now, before := w.tableAt(variable, w.step), w.tableAt(variable, w.step-1)
	for row := range now.Rows {
		for column := range now.Width() {
			old := before.At(row, column)
			if value := now.At(row, column); value != old && !(w.PadsWithZeros && old+value == "0") {
				cells = append(cells, render.Place{Row: row, Column: column})
			}
		}
	}
	return cells
}
