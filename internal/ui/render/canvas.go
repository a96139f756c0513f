package render

import (
	"image/color"
	"math"
	"strconv"
)

// canvas is what a picture is painted on: an SVG document or a bitmap.
type canvas interface {
	// box fills a rectangle with corners of the given radius.
	box(corner, size point, radius float64, ink color.RGBA)
	polygon(ink color.RGBA, corners ...point)
	// line has round ends.
	line(from, to point, width float64, ink color.RGBA)
	// label writes in the built-in font, from the left end of its middle line.
	label(at point, size float64, ink color.RGBA, text string)
	// prose writes a sentence, which a canvas may set in a font of the viewer's.
	prose(at point, size float64, ink color.RGBA, text string)
}

// point is in pixels from the top left.
type point struct{ x, y float64 }

func (p point) plus(q point) point       { return point{p.x + q.x, p.y + q.y} }
func (p point) minus(q point) point      { return point{p.x - q.x, p.y - q.y} }
func (p point) times(by float64) point   { return point{p.x * by, p.y * by} }
func (p point) quarterTurned() point     { return point{-p.y, p.x} }
func (p point) shift(x, y float64) point { return point{p.x + x, p.y + y} }

func (p point) unit() point {
	if length := math.Hypot(p.x, p.y); length > 0 {
		return p.times(1 / length)
	}
	return point{1, 0}
}

func disc(c canvas, centre point, radius float64, ink color.RGBA) {
	c.box(centre.shift(-radius, -radius), point{2 * radius, 2 * radius}, radius, ink)
}

func centred(c canvas, centre point, size float64, ink color.RGBA, text string) {
	c.label(centre.shift(-textWidth(text, size)/2, 0), size, ink, text)
}

// arrow is 2·reach long.
func arrow(c canvas, centre, heading point, reach float64, ink color.RGBA) {
	along, across := heading.times(reach), heading.quarterTurned().times(reach)
	at := func(a, b float64) point { return centre.plus(along.times(a)).plus(across.times(b)) }
	c.polygon(ink, at(1, 0), at(0, 0.85), at(0, 0.3), at(-1, 0.3), at(-1, -0.3), at(0, -0.3), at(0, -0.85))
}

var (
	paperInk  = color.RGBA{0xff, 0xff, 0xff, 0xff}
	textInk   = color.RGBA{0x1f, 0x24, 0x2e, 0xff}
	quietInk  = color.RGBA{0x66, 0x6f, 0x7d, 0xff}
	rulingInk = color.RGBA{0xd9, 0xde, 0xe5, 0xff}
	wallInk   = color.RGBA{0x39, 0x41, 0x4f, 0xff}
	trailInk  = color.RGBA{0xf2, 0x7d, 0x16, 0xff}
	actorInk  = color.RGBA{0xff, 0xc9, 0x33, 0xff}
)

// parseColor reads the "#rrggbb" of a checked trace.
func parseColor(hex string) color.RGBA {
	rgb, _ := strconv.ParseUint(hex[1:], 16, 24)
	return color.RGBA{uint8(rgb >> 16), uint8(rgb >> 8), uint8(rgb), 0xff}
}

// tint returns the colour at the given strength on white.
func tint(c color.RGBA, strength float64) color.RGBA {
	mix := func(v uint8) uint8 { return uint8(255 - strength*float64(255-v)) }
	return color.RGBA{mix(c.R), mix(c.G), mix(c.B), 0xff}
}
