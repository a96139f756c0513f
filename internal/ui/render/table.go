package render

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"example.com/gridsim/internal/report"
	"github.com/charmbracelet/x/ansi"
)

// Place is a cell of a table, from 0.
type Place struct{ Row, Column int }

// Sheet is a part of a table, drawn as text.
type Sheet struct {
	Lines []string
	// first is the cell that stands at the top left, margin where that begins on its line, and pitch the width of each.
	first         Place
	margin, pitch int
	size          Place
}

// Sheet draws as many cells as fit around a focus. One that is marked has a star, and the focus has brackets if it is a cursor.
func (g Grid) Sheet(t report.Table, marked func(Place) bool, focus Place, isCursor bool, mostRows, width int) Sheet {
	const widestCell = 16
	s := Sheet{margin: len(strconv.Itoa(len(t.Rows)+t.FirstRow)) + 1, pitch: len(strconv.Itoa(t.Width()))}
	for _, row := range t.Rows {
		for _, text := range row {
			s.pitch = max(s.pitch, min(ansi.StringWidth(text), widestCell))
		}
	}
	s.pitch += len("[]")
	s.size = Place{min(len(t.Rows), max(mostRows, 1)), min(t.Width(), max((width-s.margin)/s.pitch, 1))}
	s.first.Row = min(max(focus.Row-s.size.Row/2, 0), len(t.Rows)-s.size.Row)
	s.first.Column = min(max(focus.Column-s.size.Column/2, 0), t.Width()-s.size.Column)
	heading := strings.Repeat(" ", s.margin)
	for column := range s.size.Column {
		heading += fmt.Sprintf("%*d ", s.pitch-1, s.first.Column+column+t.FirstColumn)
	}
	s.Lines = []string{g.faint(heading)}
	for row := s.first.Row; row < s.first.Row+s.size.Row; row++ {
		line := g.faint(fmt.Sprintf("%*d|", s.margin-1, row+t.FirstRow))
		if t.IsList {
			line = strings.Repeat(" ", s.margin)
		}
		for column := s.first.Column; column < s.first.Column+s.size.Column; column++ {
			at := Place{row, column}
			line += g.sheetCell(cmp.Or(t.At(row, column), "."), s.pitch, marked(at), isCursor && at == focus)
		}
		s.Lines = append(s.Lines, line)
	}
	return s
}

func (g Grid) faint(text string) string {
	if !g.Color {
		return text
	}
	return ansi.Style{}.Faint().Styled(text)
}

func (g Grid) sheetCell(text string, pitch int, marked, isCursor bool) string {
	text = ansi.Truncate(text, pitch-len("[]"), "~")
	switch {
	case isCursor:
		text = "[" + text + "]"
	case marked:
		text += "*"
	default:
		text += " "
	}
	padding := strings.Repeat(" ", pitch-ansi.StringWidth(text))
	if marked && g.Color {
		text = ansi.Style{}.Bold().Reverse(true).Styled(text)
	}
	return padding + text
}

// PlaceAt returns the cell that is drawn at a column of one of the lines.
func (s Sheet) PlaceAt(x, line int) (Place, bool) {
	row, column := line-1, (x-s.margin)/s.pitch
	inside := x >= s.margin && row >= 0 && row < s.size.Row && column < s.size.Column
	return Place{s.first.Row + row, s.first.Column + column}, inside
}

// Widest returns the width of the longest of some lines.
func Widest(lines []string) (width int) {
	for _, line := range lines {
		width = max(width, ansi.StringWidth(line))
	}
	return width
}

// SideBySide joins columns of lines.
func SideBySide(columns [][]string, gap int) (rows []string) {
	left := 0
	for _, column := range columns {
		for i, cell := range column {
			if i == len(rows) {
				rows = append(rows, "")
			}
			rows[i] += strings.Repeat(" ", left-ansi.StringWidth(rows[i])) + cell
		}
		left += Widest(column) + gap
	}
	return rows
}
