package render

import (
	"bufio"
	"encoding/xml"
	"fmt"
	"image/color"
	"maps"
	"math"
	"slices"
	"strconv"

	"golang.org/x/image/font/sfnt"
)

// svgCanvas writes shapes as elements. Labels are outlines, so the board looks
// the same with no font installed. A failed write shows when out is flushed.
type svgCanvas struct {
	out  *bufio.Writer
	used map[rune]bool
}

func (s *svgCanvas) printf(format string, args ...any) { fmt.Fprintf(s.out, format, args...) }

func (s *svgCanvas) escape(text string) { _ = xml.EscapeText(s.out, []byte(text)) }

func short(v float64) string { return strconv.FormatFloat(math.Round(v*100)/100, 'f', -1, 64) }

func (p point) String() string { return short(p.x) + " " + short(p.y) }

func hex(c color.RGBA) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }

func (s *svgCanvas) box(corner, size point, radius float64, ink color.RGBA) {
	s.printf(`<rect x="%s" y="%s" width="%s" height="%s" rx="%s" fill="%s"/>`+"\n",
		short(corner.x), short(corner.y), short(size.x), short(size.y), short(radius), hex(ink))
}

func (s *svgCanvas) polygon(ink color.RGBA, corners ...point) {
	s.printf(`<path fill="%s" d="M%v`, hex(ink), corners[0])
	for _, corner := range corners[1:] {
		s.printf(" %v", corner)
	}
	s.printf(`z"/>` + "\n")
}

func (s *svgCanvas) line(from, to point, width float64, ink color.RGBA) {
	s.printf(`<path stroke="%s" stroke-width="%s" d="M%v %v"/>`+"\n", hex(ink), short(width), from, to)
}

func (s *svgCanvas) label(at point, size float64, ink color.RGBA, text string) {
	s.printf(`<g fill="%s" transform="translate(%v) scale(%.4g)">`, hex(ink), at.shift(0, size*middleLine), size/emSize)
	x := 0.0
	for _, r := range text {
		g := glyphs()[r]
		if len(g.outline) > 0 {
			s.used[r] = true
			s.printf(`<use xlink:href="#g%d" x="%.0f"/>`, r, x)
		}
		x += g.advance * emSize
	}
	s.printf("</g>\n")
}

func (s *svgCanvas) prose(at point, size float64, ink color.RGBA, text string) {
	s.printf(`<text x="%s" y="%s" font-size="%s" fill="%s">`, short(at.x), short(at.y+size*middleLine), short(size), hex(ink))
	s.escape(text)
	s.printf("</text>\n")
}

// defineGlyphs writes the outline of each character that a label used.
func (s *svgCanvas) defineGlyphs() {
	s.printf("<defs>\n")
	for _, r := range slices.Sorted(maps.Keys(s.used)) {
		s.printf(`<path id="g%d" d="`, r)
		for _, part := range glyphs()[r].outline {
			switch a, b := fromFixed(part.Args[0]), fromFixed(part.Args[1]); part.Op {
			case sfnt.SegmentOpMoveTo:
				s.printf("M%v", a)
			case sfnt.SegmentOpLineTo:
				s.printf("L%v", a)
			default: // TrueType has only quadratic curves
				s.printf("Q%v %v", a, b)
			}
		}
		s.printf(`"/>` + "\n")
	}
	s.printf("</defs>\n")
}
