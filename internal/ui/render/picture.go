package render

import (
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
}

func newPicture(clip Clip, captions, wordless bool) *picture {
	p := &picture{Clip: clip, trace: clip.Line.Trace, captions: captions, wordless: wordless}
	n := float64(p.trace.Size())
	p.cell = math.Floor(min(max(boardSpan/n, 8), 96))
	p.width = max(n*p.cell+2*(margin+indexSpan+wallSpan), 560)
	p.origin = point{math.Floor((p.width - n*p.cell) / 2), headerSpan + indexSpan + wallSpan}
	lines := 0
	for scene := range clip.scenes {
		lines = max(lines, len(p.captionLines(scene)))
	}
	p.height = p.legendTop() + legendSpan + float64(lines)*proseHeight + margin/2
	return p
}

func (p *picture) span() float64      { return float64(p.trace.Size()) * p.cell }
func (p *picture) legendTop() float64 { return p.origin.y + p.span() + wallSpan + 14 }

func (p *picture) centre(at trace.Pos) point {
	return p.origin.shift((float64(at.Col)-0.5)*p.cell, (float64(at.Row)-0.5)*p.cell)
}

func direction(h trace.Heading) point { return point{float64(h.Offset().Col), float64(h.Offset().Row)} }

func (p *picture) backdrop(c canvas) {
	c.box(point{}, point{p.width, p.height}, 0, paperInk)
	if !p.wordless {
		c.prose(point{margin, headerSpan/2 + 2}, 18, textInk, p.Voice.Say(p.trace.Title))
	}
	n, span := p.trace.Size(), p.span()
	c.box(p.origin.shift(-wallSpan, -wallSpan), point{span + 2*wallSpan, span + 2*wallSpan}, wallSpan, wallInk)
	c.box(p.origin, point{span, span}, 0, paperInk)
	for i := 1; i < n; i++ {
		c.box(p.origin.shift(float64(i)*p.cell, 0), point{1, span}, 0, rulingInk)
		c.box(p.origin.shift(0, float64(i)*p.cell), point{span, 1}, 0, rulingInk)
	}
	every := 1
	if p.cell < 20 {
		every = 10
	}
	for i := 1; i <= n; i++ {
		if number := p.Voice.Index(i); number%every == 0 || i == 1 {
			diagonal := p.centre(trace.Pos{Row: i, Col: i})
			centred(c, point{diagonal.x, p.origin.y - wallSpan - 18}, 12, quietInk, strconv.Itoa(number))
			centred(c, point{p.origin.x - wallSpan - 22, diagonal.y}, 12, quietInk, strconv.Itoa(number))
		}
		for col := 1; col <= n; col++ {
			at := trace.Pos{Row: i, Col: col}
			paintTile(c, p.centre(at), p.cell, p.trace.TileAt(at))
		}
	}
	if p.trace.Trail {
		paintStart(c, p.centre(p.trace.Tokens[0].Pos), p.cell)
	}
	p.legend(c)
}

func (p *picture) legend(c canvas) {
	const swatch = 20
	at := point{margin + swatch/2, p.legendTop() + legendSpan/2}
	name := func(text lang.Text) {
		c.prose(at.shift(swatch/2+6, 0), 13, quietInk, p.Voice.Say(text))
		at.x += swatch + 22 + textWidth(p.Voice.Say(text), 13)*widestFont
	}
	if p.wordless {
		return
	}
	if p.trace.Trail {
		paintStart(c, at, swatch*1.6)
		name(startName)
	}
	for _, tile := range p.trace.Legend() {
		paintTile(c, at, swatch, tile)
		name(tile.Name)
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
		c.prose(point{margin, p.legendTop() + legendSpan + (float64(i)+0.4)*proseHeight}, proseSize, textInk, line)
	}
}

// brief tells a step in numbers and symbols.
func (p *picture) brief(scene trace.Scene) string {
	cell := func(at trace.Pos) string { return fmt.Sprintf("(%d,%d)", p.Voice.Index(at.Row), p.Voice.Index(at.Col)) }
	var text string
	if scene.Index > 0 {
		text = cell(scene.From) + " » " + cell(scene.Focus())
		if !scene.Trail {
			text = fmt.Sprintf("#%d  %s", scene.Step().Actor, text)
		}
	}
	if scene.Last() {
		text += fmt.Sprintf("   = %d", scene.Answer)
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
