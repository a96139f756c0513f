package tui

import (
	"fmt"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/ui/render"
	"github.com/charmbracelet/x/ansi"
)

func (w *walker) View() tea.View {
	view := tea.NewView(fitScreen(w.body(), w.keys(), w.width, w.height))
	view.AltScreen = true
	view.MouseMode = tea.MouseModeCellMotion
	return view
}

func (w *walker) say(text lang.Text) string { return text.In(w.grid.Voice.Lang) }

func (w *walker) strong(text string) string {
	if !w.grid.Color {
		return text
	}
	return ansi.Style{}.Bold().Styled(text)
}

func (w *walker) wrapped(text lang.Text) []string {
	if text.IsZero() {
		return nil
	}
	return strings.Split(ansi.Wrap(w.say(text), w.width, ""), "\n")
}

func (w *walker) body() []string {
	lines := []string{w.strong(w.say(lang.F("Step %d of %d, line %d", "%d/%d단계, %d번째 줄", w.Skipped+w.step+1, w.Skipped+len(w.Steps), w.Steps[w.step].Line)))}
	if w.difference != nil && w.step == w.Opening {
		lines = append(lines, w.wrapped(w.difference.Message())...)
	}
	if w.step == w.Opening {
		lines = append(lines, w.wrapped(w.Try)...)
	}
	if w.step == 0 || w.step == len(w.Steps)-1 {
		lines = append(lines, w.wrapped(w.Limits())...)
	}
	lines = slices.Concat(lines, w.source(), w.numbers())
	tables := w.inScope(isTable)
	slices.SortStableFunc(tables, func(a, b int) int { return w.urgency(b) - w.urgency(a) })
	w.drawn = nil
	for _, variable := range tables {
		lines = append(lines, w.table(variable, len(lines))...)
	}
	return lines
}

// urgency puts on top what a small screen must not cut off.
func (w *walker) urgency(variable int) int {
	switch {
	case variable == w.chosen:
		return 2
	case len(w.changedCells(variable)) > 0:
		return 1
	default:
		return 0
	}
}

func (w *walker) source() (lines []string) {
	const mostAround = 4
	current, around := w.Steps[w.step].Line, min(max(w.height/12, 1), mostAround)
	for line := max(current-around, 1); line <= min(current+around, len(w.Source)); line++ {
		text := fmt.Sprintf("%4d | %s", line, strings.ReplaceAll(w.Source[line-1], "\t", "    "))
		if line == current {
			lines = append(lines, w.strong(">"+text))
		} else {
			lines = append(lines, " "+text)
		}
	}
	return lines
}

func (w *walker) numbers() []string {
	var items []string
	for _, variable := range w.inScope(func(axes int) bool { return axes == 0 }) {
		t, _ := w.ValueAt(variable, w.step)
		item := w.Variables[variable].Name + " = " + strings.Join(t.Rows[0], ", ")
		if len(w.changedCells(variable)) > 0 {
			item = w.strong(item + "*")
		}
		items = append(items, item)
	}
	return flow(items, w.width)
}

// table draws a variable whose name will stand on a line of the screen, with the right state beside it.
func (w *walker) table(variable, top int) []string {
	const gap = "    "
	changed, focus, right, width := w.changedCells(variable), w.cursor, w.RightAt(w.step), w.width
	if variable != w.chosen {
		focus = append(changed, render.Place{})[0]
	}
	if variable != w.Paired || right != nil && len(right.Table.Rows) == 0 {
		right = nil
	} else if right != nil {
		width = (width - len(gap)) / 2
	}
	rows := w.height - top - len(w.keys()) - 2
	sheet := w.grid.Sheet(w.tableAt(variable, w.step), func(at render.Place) bool { return slices.Contains(changed, at) }, focus, variable == w.chosen, rows, width)
	w.drawn = append(w.drawn, drawnTable{sheet, variable, top + 1})
	lines := append([]string{w.strong(w.Variables[variable].Name)}, sheet.Lines...)
	if right == nil {
		return lines
	}
	beside := w.grid.Sheet(right.Table, func(render.Place) bool { return false }, focus, false, rows, width).Lines
	beside = slices.Insert(beside, 0, w.strong(w.say(lang.F("%s should become", "올바른 %s", right.Name))))
	return render.SideBySide([][]string{lines, beside}, len(gap))
}

func (w *walker) keys() []string {
	sideways, upright := arrows(w.grid)
	keys := []lang.Text{
		lang.F("%s statement", "%s 한 문장", sideways), lang.F("%s pass", "%s 한 바퀴", upright), lang.T("Home/End first/last", "Home/End 처음/끝"),
		lang.T("Tab array", "Tab 배열"), lang.T("wasd cell", "wasd 칸"), lang.T("Enter/click who wrote it", "Enter/클릭 값을 넣은 줄"),
	}
	if w.difference != nil {
		keys = append(keys, lang.T("f first difference", "f 처음 달라진 곳"))
	}
	if !w.Try.IsZero() {
		keys = append(keys, lang.T("f deciding try", "f 문제의 시도"))
	}
	return keyLines(keys, w.grid, w.width)
}
