package render

import (
	"image/color"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/trace"
)

// fillStrength is how much of its colour a Fill has.
const fillStrength = 0.38

var changedInk = color.RGBA{0xb4, 0x3c, 0x00, 0xff}

func changedCells(scene trace.Scene) map[trace.Pos]bool {
	changed := map[trace.Pos]bool{}
	for _, cell := range scene.Step().Cells {
		changed[cell.Pos] = true
	}
	return changed
}

// faces returns how to draw a cell with characters: its tile's code, then its label. A fence
// to its right is a bar, one below it fills its blanks with a line, and the focus has brackets.
func (s sheet) faces() func(trace.Pos) cellText {
	changed, width := changedCells(s.scene), CellWidth(s.scene.Trace)
	fenced := map[trace.Fence]bool{}
	for _, fence := range s.scene.Fences {
		fenced[fence] = true
	}
	arrows := strings.NewReplacer("↑", s.arrow(trace.Up), "↓", s.arrow(trace.Down), "←", s.arrow(trace.Left), "→", s.arrow(trace.Right))
	return func(at trace.Pos) cellText {
		face := s.scene.FaceAt(at)
		tile, label := s.scene.Tiles[face.Tile], arrows.Replace(face.Label)
		opener, symbol, closer, blank := " ", s.symbol(tile), " ", " "
		if tile.Shape == trace.Blank && label != "" || symbol == label {
			symbol = ""
		}
		if fenced[trace.Fence{Pos: at, Side: trace.Down}] {
			opener, closer, blank = "_", "_", "_"
		}
		if at == s.scene.Step().Focus {
			opener, closer = "[", "]"
		}
		if fenced[trace.Fence{Pos: at, Side: trace.Right}] {
			closer = s.pick("┃", "|")
		}
		style := tileStyle(tile)
		if tile.Shape == trace.Blank && label != "" {
			style = ""
		}
		if changed[at] {
			style = strings.TrimPrefix(style+";"+bold, ";")
		}
		gap := strings.Repeat(blank, max(width-len("[]")-utf8.RuneCountInString(symbol+label), 0))
		text := opener + symbol + label + gap + closer
		return cellText{text: s.paint(style, text), width: utf8.RuneCountInString(text), fill: " "}
	}
}

func (g Grid) cellsLegend(t *trace.Trace) (parts []string) {
	if slices.ContainsFunc(t.Steps, func(step trace.Step) bool { return step.Focus != trace.Pos{} }) {
		parts = append(parts, "[ ] "+g.Voice.Say(lang.T("this step", "이번 단계")))
	}
	if len(t.Fences) > 0 {
		parts = append(parts, g.pick("┃", "|")+" _ "+g.Voice.Say(lang.T("a wall to the right, or below", "오른쪽 벽, 아래쪽 벽")))
	}
	return parts
}

// cellFigures lists the cells that show anything.
func cellFigures(scene trace.Scene) (all []figure) {
	changed := changedCells(scene)
	for row := 1; row <= scene.Rows(); row++ {
		for col := 1; col <= scene.Cols(); col++ {
			at := trace.Pos{Row: row, Col: col}
			f := figure{cell: trace.Cell{Pos: at, Face: scene.FaceAt(at)}, acting: at == scene.Step().Focus}
			f.changed = changed[at] && f.cell.Label != ""
			if f.acting || f.cell.Label != "" || scene.Tiles[f.cell.Tile].Shape != trace.Blank {
				all = append(all, f)
			}
		}
	}
	return all
}

// face keeps within its cell, clear of the rulings and the fences, which the backdrop has.
func (p *picture) face(c canvas, f figure) {
	centre, size, tile := p.centre(f.cell.Pos), p.cell-2*p.fenceSpan(), p.trace.Tiles[f.cell.Tile]
	paintTile(c, centre, size, tile)
	if f.acting {
		half, width := size/2-p.cell/32, max(p.cell/16, 1)
		corners := []point{centre.shift(-half, -half), centre.shift(half, -half), centre.shift(half, half), centre.shift(-half, half)}
		for i, corner := range corners {
			c.line(corner, corners[(i+1)%len(corners)], width, trailInk)
		}
	}
	ink := textInk
	if f.changed {
		ink = changedInk
	}
	if f.cell.Label != "" {
		centred(c, centre, min(size*0.42, size*0.84/textWidth(f.cell.Label, 1)), ink, f.cell.Label)
	}
}

func (p *picture) fenceSpan() float64 {
	if len(p.trace.Fences) == 0 {
		return 0.5
	}
	return max(p.cell/28, 1)
}

func (p *picture) fences(c canvas) {
	for _, fence := range p.trace.Fences {
		out := direction(fence.Side).times(p.cell / 2)
		middle := p.centre(fence.Pos).plus(out)
		c.line(middle.plus(out.quarterTurned()), middle.minus(out.quarterTurned()), 2*p.fenceSpan(), wallInk)
	}
}
