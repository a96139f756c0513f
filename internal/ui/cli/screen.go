package cli

import (
	"os"
	"strings"

	"github.com/charmbracelet/x/ansi"
	"golang.org/x/term"

	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/trace"
	"example.com/gridsim/internal/ui/render"
)

// screen lays out sentences, boards and columns for the terminal, or for a pipe.
type screen struct {
	*app
	// game is that of the verdict being printed.
	game  string
	grid  render.Grid
	width int // 0 in a pipe, where nothing is wrapped
}

const (
	styleGood    = "1;32"
	styleBad     = "1;31"
	styleWarning = "33"
	styleStrong  = "1"
)

func (a *app) newScreen(ascii bool) screen {
	width, _, err := term.GetSize(int(os.Stdout.Fd()))
	if err != nil {
		width = 0
	}
	color := isTerminal(os.Stdout) && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb" && obeysEscapes(os.Stdout)
	return screen{a, "", render.Grid{Voice: trace.Voice{Lang: a.lang}, ASCII: ascii, Color: color}, width}
}

func (s screen) paint(style, text string) string {
	if !s.grid.Color || style == "" {
		return text
	}
	return "\x1b[" + style + "m" + text + "\x1b[m"
}

func (s screen) sentence(style string, text lang.Text) {
	s.print(s.paint(style, ansi.Wrap(text.In(s.lang), s.width, "")) + "\n")
}

// quote prints a program's own words, under a heading.
func (s screen) quote(heading lang.Text, text string) {
	lines := strings.Split(strings.TrimRight(lang.Harmless(text), "\n"), "\n")
	if len(lines) == 1 {
		s.print(heading.In(s.lang) + " " + lines[0] + "\n")
	} else {
		s.print(heading.In(s.lang) + "\n  " + strings.Join(lines, "\n  ") + "\n")
	}
}

// boards draws scenes side by side, or one under another if they would not fit.
func (s screen) boards(scenes []trace.Scene, labels []lang.Text) {
	const mostCells, gap = 12, 3
	var columns [][]string
	total := 0
	for i, scene := range scenes {
		lines := s.grid.Lines(scene, render.Around(scene.Trace, scene.Focus(), mostCells, mostCells))
		if !labels[i].IsZero() {
			lines = append([]string{"  " + labels[i].In(s.lang)}, lines...)
		}
		columns, total = append(columns, lines), total+render.Widest(lines)+gap
	}
	if total-gap <= max(s.width, 80) || s.width == 0 && total <= 120 {
		s.printColumns(columns, gap)
		return
	}
	for _, column := range columns {
		s.printColumns([][]string{column}, 0)
	}
}

func (s screen) printColumns(columns [][]string, gap int) {
	for _, row := range render.SideBySide(columns, gap) {
		s.print(strings.TrimRight(row, " ") + "\n")
	}
}
