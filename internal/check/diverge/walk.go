package diverge

import (
	"maps"
	"slices"
	"strings"

	"example.com/gridsim/internal/check/record"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/report"
	"github.com/charmbracelet/x/ansi"
)

// walkMarks is what a walk shows of a difference.
type walkMarks struct {
	recording         *record.Recording
	opening, variable int
	// right holds the right states, by the step of the recording at which each is due.
	right []report.RightState
}

func (c *comparison) marksOf(d *difference) walkMarks {
	const mostStates = 50
	marks := walkMarks{recording: c.own.runs[0], opening: d.at(), variable: d.own.variable}
	if d.own.axes == 0 {
		return marks
	}
	reached := d.courses[0].reached
	for _, m := range reached[max(len(reached)-mostStates, 0):] {
		step := d.own.timelines[0][m.own].step
		state := d.own.state(c.own.histories[0][d.own.part], step)
		table, _ := c.tablesOf(d.own, c.withMarks(d.own, step, state), d.want)
		marks.right = append(marks.right, report.RightState{Step: step, Table: table})
	}
	_, table := c.tablesWithMarks(d.own, d.step, d.want)
	marks.right = append(marks.right, report.RightState{Step: d.step, Table: table})
	for i := range marks.right {
		marks.right[i].Name = d.own.label(c.own.Plan)
	}
	return marks
}

// walker gives each different row and table of a walk one number.
type walker struct {
	*report.Walk
	rows   map[*record.Value]int
	tables map[*record.Value]int
	bytes  int
}

// walkOf keeps the steps around the opening one, as many as a page can hold.
func walkOf(source []string, marks walkMarks) *report.Walk {
	const mostBefore, mostSteps, mostBytes = 3000, 5000, 1 << 20
	r := marks.recording
	w := &walker{Walk: &report.Walk{Paired: marks.variable}, rows: map[*record.Value]int{}, tables: map[*record.Value]int{}}
	for _, line := range source {
		w.Source = append(w.Source, lang.Harmless(line))
	}
	for _, v := range r.Variables {
		w.Variables = append(w.Variables, report.WalkVariable{Name: lang.Harmless(v.Name), Function: v.Function})
	}
	first, values := max(marks.opening-mostBefore, 0), map[int]*record.Value{}
	for i, step := range r.Steps {
		for _, c := range step.Changes {
			values[c.Variable] = c.Value
		}
		if i > marks.opening && (i >= first+mostSteps || w.bytes > mostBytes) {
			break
		}
		if i >= first {
			w.addStep(r.PointOf(i), values)
			clear(values)
		}
	}
	w.Skipped, w.Opening = first, marks.opening-first
	w.Cut = r.Cut || first+len(w.Steps) < len(r.Steps)
	w.PadsWithZeros = r.TrimsZeros
	for _, state := range marks.right {
		state.Step -= first
		w.Right = append(w.Right, state)
	}
	return w.Walk
}

func (w *walker) addStep(point record.Point, changed map[int]*record.Value) {
	step := report.WalkStep{Line: point.Line, Loop: point.Loop, Function: point.Function, BeginsPass: point.Kind == record.Pass}
	for _, variable := range slices.Sorted(maps.Keys(changed)) {
		if value := changed[variable]; value != nil {
			step.Changes = append(step.Changes, [2]int{variable, w.tableOf(value)})
		}
	}
	w.Steps = append(w.Steps, step)
}

func (w *walker) tableOf(v *record.Value) int {
	if number, known := w.tables[v]; known {
		return number
	}
	table := report.WalkTable{Rows: []int{}}
	switch {
	case !isList(v):
		table.Rows = append(table.Rows, w.rowOf(v))
	case slices.ContainsFunc(v.Items, func(item *record.Value) bool { return spelledOut(item).Holds() }):
		table.Axes = 2
		for _, row := range v.Items {
			table.Rows = append(table.Rows, w.rowOf(row))
		}
	default:
		table.Axes = 1
		table.Rows = append(table.Rows, w.rowOf(v))
	}
	if table.Axes == 0 && v.IsText() { // a string by itself is not a row of letters
		table.Rows[0] = len(w.Rows)
		w.Rows = append(w.Rows, []string{lang.Harmless(v.Text)})
	}
	w.tables[v] = len(w.Tables)
	w.Tables = append(w.Tables, table)
	w.bytes += 4 * len(table.Rows)
	return w.tables[v]
}

func (w *walker) rowOf(v *record.Value) int {
	const longestCell = 60
	if number, known := w.rows[v]; known {
		return number
	}
	cells := []string{}
	add := func(text string) {
		cells = append(cells, lang.Harmless(ansi.Truncate(text, longestCell, "...")))
		w.bytes += min(len(text), longestCell) + len(`"",`)
	}
	whole := spelledOut(v)
	switch {
	case !whole.Holds():
		add(v.String())
	case isList(whole):
		for _, item := range whole.Items {
			add(strings.Trim(strings.TrimSuffix(item.String(), "[]"), "'"))
		}
	default:
		for i, key := range whole.Keys {
			add(key.String() + ": " + whole.Items[i].String())
		}
	}
	w.rows[v] = len(w.Rows)
	w.Rows = append(w.Rows, cells)
	return w.rows[v]
}
