// Package render draws the scenes of a trace as text, SVG and GIF. It knows
// shapes and tokens, and no rule of any game.
package render

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"example.com/gridsim/internal/trace"
)

// Grid draws scenes of one trace with characters.
type Grid struct {
	Voice trace.Voice
	// ASCII uses the input's own numbers for the cells, and draws no trail.
	ASCII bool
	// Color adds ANSI colours.
	Color bool
}

// Window is the part of a board that is drawn.
type Window struct{ Top, Left, Rows, Cols int }

// Whole returns the window on all of a board.
func Whole(t *trace.Trace) Window { return Window{1, 1, t.Rows(), t.Cols()} }

// Around returns a window of at most the given size with a cell near its middle.
func Around(t *trace.Trace, focus trace.Pos, rows, cols int) Window {
	return Window{focus.Row - rows/2, focus.Col - cols/2, rows, cols}.Within(t)
}

// Within moves and shrinks the window until it lies on the board.
func (w Window) Within(t *trace.Trace) Window {
	w.Rows, w.Cols = min(max(w.Rows, 1), t.Rows()), min(max(w.Cols, 1), t.Cols())
	w.Top, w.Left = min(max(w.Top, 1), t.Rows()-w.Rows+1), min(max(w.Left, 1), t.Cols()-w.Cols+1)
	return w
}

// CellWidth returns the usual width of a cell. A column widens for a taller stack.
func CellWidth(t *trace.Trace) int {
	switch {
	case t.HasCells():
		return max(t.LabelWidth, 1) + len("[#]")
	case t.Trail:
		return 4
	case t.Size() <= 10:
		return 7 // three pieces
	default:
		return 6 // so that N = 12 fits in 80 columns
	}
}

// Lines draws the window of a scene, with a frame and the numbers of its rows and columns.
func (g Grid) Lines(scene trace.Scene, w Window) []string {
	sheet := sheet{Grid: g, scene: scene, window: w, stacks: scene.Stacks(), sides: g.trailSides(scene, w)}
	drawCell := sheet.cell
	if scene.HasCells() {
		drawCell = sheet.faces()
	}
	cells, widths := make([][]cellText, w.Rows), make([]int, w.Cols)
	for r := range cells {
		cells[r] = make([]cellText, w.Cols)
		for c := range cells[r] {
			cells[r][c] = drawCell(trace.Pos{Row: w.Top + r, Col: w.Left + c})
			widths[c] = max(widths[c], CellWidth(scene.Trace), cells[r][c].width)
		}
	}
	margin := len(strconv.Itoa(scene.Size()))
	header := strings.Repeat(" ", margin+2)
	for c, width := range widths {
		header += fmt.Sprintf(" %-*d", width-1, g.Voice.Index(w.Left+c))
	}
	lines := []string{g.paint(dim, strings.TrimRight(header, " ")), sheet.frame(w.Top-1, margin, widths, "┌", "┐")}
	for r, row := range cells {
		var line strings.Builder
		line.WriteString(g.paint(dim, fmt.Sprintf("%*d ", margin, g.Voice.Index(w.Top+r))))
		line.WriteString(sheet.side(trace.Pos{Row: w.Top + r, Col: w.Left - 1}))
		for c, cell := range row {
			line.WriteString(cell.text + g.paint(cell.fillStyle, strings.Repeat(cell.fill, widths[c]-cell.width)))
		}
		lines = append(lines, line.String()+sheet.side(trace.Pos{Row: w.Top + r, Col: w.Left + w.Cols}))
	}
	return append(lines, sheet.frame(w.Top+w.Rows, margin, widths, "└", "┘"))
}

// Legend explains the symbols that do not explain themselves.
func (g Grid) Legend(traces ...*trace.Trace) string {
	var parts []string
	switch {
	case traces[0].HasCells():
		parts = g.cellsLegend(traces[0])
	case traces[0].Trail:
		parts = append(parts, "S "+g.Voice.Say(startName))
	default:
		parts = append(parts, "2"+g.arrow(trace.Right)+"4"+g.arrow(trace.Up)+" "+g.Voice.Say(stackName))
	}
	named := map[string]bool{}
	for _, t := range traces {
		for _, tile := range t.Legend() {
			if name := g.Voice.Say(tile.Name); !named[name] {
				parts, named[name] = append(parts, g.paint(tileStyle(tile), g.symbol(tile))+" "+name), true
			}
		}
	}
	return strings.Join(parts, "   ")
}

// sheet is one drawing in progress.
type sheet struct {
	Grid
	scene  trace.Scene
	window Window
	stacks map[trace.Pos][]trace.Token
	sides  map[trace.Pos]sides
}

// cellText is a drawn cell, and what pads it to the width of its column.
type cellText struct {
	text            string
	width           int
	fill, fillStyle string
}

func (s sheet) cell(at trace.Pos) cellText {
	tile, crossed, stack := s.scene.TileAt(at), s.sides[at], s.stacks[at]
	style := tileStyle(tile)
	cell := cellText{fill: " ", fillStyle: style}
	add := func(style, text string) {
		cell.text += s.paint(style, text)
		cell.width += utf8.RuneCountInString(text)
	}
	blank := tile.Shape == trace.Blank
	switch {
	case len(stack) > 0 && !blank:
		add(style, s.symbol(tile))
	case crossed&leftSide != 0:
		add(trailStyle, "─")
	default:
		add(style, " ")
	}
	switch {
	case s.scene.Trail && at == s.scene.Tokens[0].Pos: // the arrow is the first heading, even when the ball is back
		add(bold, "S"+s.arrow(s.scene.Tokens[0].Heading))
		if len(stack) > 0 {
			add(actorStyle, s.label(stack[0]))
		}
		stack = nil
	case len(stack) > 0:
	case blank && crossed != 0:
		add(trailStyle, crossed.line())
	default:
		add(style, s.symbol(tile))
	}
	for _, token := range stack {
		add(s.tokenStyle(token, tile), s.label(token)+s.arrow(token.Heading))
	}
	if crossed&rightSide != 0 {
		cell.fill, cell.fillStyle = "─", trailStyle
	}
	return cell
}

func (s sheet) label(token trace.Token) string {
	if s.scene.Trail {
		return s.pick("●", "o")
	}
	return strconv.Itoa(token.ID)
}

func (s sheet) tokenStyle(token trace.Token, under trace.Tile) string {
	switch {
	case token.ID == s.scene.Step().Actor || s.scene.Trail:
		return actorStyle
	case under.Shape == trace.Blank:
		return bold
	default:
		return tileStyle(under) + ";" + bold
	}
}

// frame draws the top or the bottom. It is dotted where the board goes on.
func (s sheet) frame(row, margin int, widths []int, left, right string) string {
	stroke := s.pick("─", "-")
	if row >= 1 && row <= s.scene.Rows() {
		stroke = s.pick("┈", ".")
	}
	line := strings.Repeat(" ", margin+1) + s.pick(left, "+")
	for c, width := range widths {
		line += stroke + s.wall(trace.Pos{Row: row, Col: s.window.Left + c}, stroke) + strings.Repeat(stroke, width-2)
	}
	return line + s.pick(right, "+")
}

func (s sheet) side(at trace.Pos) string {
	if at.Col >= 1 && at.Col <= s.scene.Cols() {
		return s.pick("┊", ":")
	}
	return s.wall(at, s.pick("│", "|"))
}

// wall returns the stroke, or the token that is hitting it.
func (s sheet) wall(at trace.Pos, stroke string) string {
	if len(s.stacks[at]) > 0 {
		return s.paint(actorStyle, s.pick("●", "o"))
	}
	return stroke
}
