package render

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"strings"

	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/trace"
)

// The layout, in pixels.
const (
	boardSpan   = 600 // what a board aims to fill
	margin      = 20
	headerSpan  = 52
	indexSpan   = 26 // for the numbers of rows and columns
	wallSpan    = 6
	legendSpan  = 40
	proseSize   = 15
	proseHeight = 22
)

// widestFont is how much wider than the built-in font the viewer of an SVG may set a sentence.
const widestFont = 1.1

// picture lays out the scenes of a clip. SVG and GIF paint the same layers:
// the backdrop, the trail and its marks, the tokens, then the status.
type picture struct {
	Clip
	trace *trace.Trace
	// captions is false where the sentences cannot or need not be shown.
	captions bool
	// wordless is true where the reader's language cannot be shown at all.
	wordless bool

	cell          float64
	origin        point // of the board's top left corner
	width, height float64
	keys          []key
	// legendEnd is the middle line of the legend's last row.
	legendEnd float64
}

// key is one entry of the legend. That of a trail's start has no tile.
type key struct {
	at   point
	tile *trace.Tile
	name string
}

func newPicture(clip Clip, captions, wordless bool) *picture {
	p := &picture{Clip: clip, trace: clip.Line.Trace, captions: captions, wordless: wordless}
	legible := 8.0
	if p.trace.HasCells() {
		legible = min(float64(10+6*p.trace.LabelWidth), 3*boardSpan/float64(p.trace.Size()))
	}
	p.cell = math.Floor(min(max(boardSpan/float64(p.trace.Size()), legible), 96))
	p.width = max(p.span().x+2*(margin+indexSpan+wallSpan), 560)
	p.origin = point{math.Floor((p.width - p.span().x) / 2), headerSpan + indexSpan + wallSpan}
	p.layOutLegend()
	lines := 0
	for scene := range clip.scenes {
		lines = max(lines, len(p.captionLines(scene)))
	}
	p.height = p.captionTop() + float64(lines)*proseHeight + margin/2
	return p
}

func (p *picture) span() point {
	return point{float64(p.trace.Cols()), float64(p.trace.Rows())}.times(p.cell)
}

func (p *picture) legendTop() float64  { return p.origin.y + p.span().y + wallSpan + 14 }
func (p *picture) captionTop() float64 { return p.legendEnd + legendSpan/2 }

func (p *picture) centre(at trace.Pos) point {
	return p.origin.shift((float64(at.Col)-0.5)*p.cell, (float64(at.Row)-0.5)*p.cell)
}

func direction(h trace.Heading) point { return point{float64(h.Offset().Col), float64(h.Offset().Row)} }

func (p *picture) backdrop(c canvas) {
	c.box(point{}, point{p.width, p.height}, 0, paperInk)
	if !p.wordless {
		c.prose(point{margin, headerSpan/2 + 2}, 18, textInk, p.Voice.Say(p.trace.Title))
	}
	span := p.span()
	c.box(p.origin.shift(-wallSpan, -wallSpan), span.shift(2*wallSpan, 2*wallSpan), wallSpan, wallInk)
	c.box(p.origin, span, 0, paperInk)
	for i := 1; i < p.trace.Size(); i++ {
		if i < p.trace.Cols() {
			c.box(p.origin.shift(float64(i)*p.cell, 0), point{1, span.y}, 0, rulingInk)
		}
		if i < p.trace.Rows() {
			c.box(p.origin.shift(0, float64(i)*p.cell), point{span.x, 1}, 0, rulingInk)
		}
	}
	for i := 1; i <= p.trace.Size(); i++ {
		p.indexes(c, i)
		for col := 1; col <= p.trace.Cols() && !p.trace.HasCells(); col++ {
			at := trace.Pos{Row: i, Col: col}
			paintTile(c, p.centre(at), p.cell, p.trace.TileAt(at))
		}
	}
	p.fences(c)
	if p.trace.Trail {
		paintStart(c, p.centre(p.trace.Tokens[0].Pos), p.cell)
	}
	p.legend(c)
}

// indexes numbers the i-th row and column, or on a crowded board every tenth.
func (p *picture) indexes(c canvas, i int) {
	number, diagonal := p.Voice.Index(i), p.centre(trace.Pos{Row: i, Col: i})
	if p.cell < 20 && number%10 != 0 && i != 1 {
		return
	}
	if i <= p.trace.Cols() {
		centred(c, point{diagonal.x, p.origin.y - wallSpan - 18}, 12, quietInk, strconv.Itoa(number))
	}
	if i <= p.trace.Rows() {
		centred(c, point{p.origin.x - wallSpan - 22, diagonal.y}, 12, quietInk, strconv.Itoa(number))
	}
}

const swatch = 20

func (p *picture) layOutLegend() {
	const first, rowSpan = margin + swatch/2, 28
	at := point{first, p.legendTop() + legendSpan/2}
	add := func(tile *trace.Tile, text lang.Text) {
		name := p.Voice.Say(text)
		width := textWidth(name, 13) * widestFont
		if at.x > first && at.x+swatch+width > p.width {
			at = point{first, at.y + rowSpan}
		}
		p.keys = append(p.keys, key{at, tile, name})
		at.x += swatch + 22 + width
	}
	if p.trace.Trail && !p.wordless {
		add(nil, startName)
	}
	for _, tile := range p.trace.Legend() {
		if !p.wordless {
			add(&tile, tile.Name)
		}
	}
	p.legendEnd = at.y
}

func (p *picture) legend(c canvas) {
	for _, k := range p.keys {
		if k.tile == nil {
			paintStart(c, k.at, swatch*1.6)
		} else {
			paintTile(c, k.at, swatch, *k.tile)
		}
		c.prose(k.at.shift(swatch/2+6, 0), 13, quietInk, k.name)
	}
}

// status paints the counters and the caption.
func (p *picture) status(c canvas, scene trace.Scene) {
	steps := fmt.Sprintf("%d / %d", scene.Index, len(scene.Steps))
	right := point{p.width - margin, headerSpan/2 + 2}
	c.label(right.shift(-textWidth(steps, 13), 0), 13, quietInk, steps)

	right.x -= textWidth(fmt.Sprintf("%[1]d / %[1]d", len(scene.Steps)), 13) + 18
	count := strconv.Itoa(scene.Step().Count)
	right.x -= textWidth(strconv.Itoa(trace.Scene{Trace: p.trace, Index: len(scene.Steps)}.Step().Count), 20)
	c.label(right, 20, textInk, count)
	if scene.Repeating() {
		centred(c, point{p.width / 2, right.y}, 30, trailInk, "∞")
	}
	if counter := p.Voice.Say(scene.Counter); !p.wordless {
		c.prose(right.shift(-textWidth(counter, 15)-10, 0), 15, textInk, counter)
	} else {
		c.label(point{margin, right.y}, 18, textInk, p.brief(scene))
	}
	for i, line := range p.captionLines(scene) {
		c.prose(point{margin, p.captionTop() + (float64(i)+0.4)*proseHeight}, proseSize, textInk, line)
	}
}

// brief tells a step in numbers and symbols.
func (p *picture) brief(scene trace.Scene) string {
	cell := func(at trace.Pos) string { return fmt.Sprintf("(%d,%d)", p.Voice.Index(at.Row), p.Voice.Index(at.Col)) }
	var text string
	if scene.Index > 0 && !scene.HasCells() {
		text = cell(scene.From) + " » " + cell(scene.Focus())
		if !scene.Trail {
			text = fmt.Sprintf("#%d  %s", scene.Step().Actor, text)
		}
	}
	if scene.Last() {
		const longest = 20
		answer := cmp.Or(strings.Join(strings.Fields(scene.Output), " "), strconv.Itoa(scene.Answer))
		text += "   = " + answer[:min(len(answer), longest)]
	}
	return text
}

func (p *picture) captionLines(scene trace.Scene) []string {
	var lines []string
	if p.captions {
		lines = p.wrap(scene.Caption())
	}
	if scene.Last() && !p.wordless {
		lines = append(lines, p.wrap(scene.Ending)...)
	}
	return lines
}

func (p *picture) wrap(text lang.Text) (lines []string) {
	room := (p.width - 2*margin) / widestFont
	for word := range strings.FieldsSeq(p.Voice.Say(text)) {
		if last := len(lines) - 1; last >= 0 && textWidth(lines[last]+" "+word, proseSize) <= room {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}
