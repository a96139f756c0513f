package render

import (
	"math"

	"example.com/gridsim/internal/trace"
)

// paintTile gives every shape its own outline or pattern, so that no reader
// needs colour to tell two apart.
func paintTile(c canvas, centre point, size float64, tile trace.Tile) {
	ink, half := parseColor(tile.Color), size/2
	if tile.Shape == trace.Stripes || tile.Shape == trace.Cross {
		half -= math.Floor(size / 32) // a gap, so that neighbours do not merge
	}
	at := func(x, y float64) point { return centre.shift(x*half, y*half) }
	topLeft, topRight, bottomLeft, bottomRight := at(-1, -1), at(1, -1), at(-1, 1), at(1, 1)
	inside := func(strength float64) { c.box(topLeft, point{2 * half, 2 * half}, 0, tint(ink, strength)) }
	switch tile.Shape {
	case trace.Blank:
	case trace.BottomLeft:
		c.polygon(ink, topLeft, bottomLeft, bottomRight)
	case trace.TopLeft:
		c.polygon(ink, topRight, topLeft, bottomLeft)
	case trace.TopRight:
		c.polygon(ink, topLeft, topRight, bottomRight)
	case trace.BottomRight:
		c.polygon(ink, topRight, bottomRight, bottomLeft)
	case trace.Square:
		c.box(topLeft, point{size, size}, 0, ink)
	case trace.Hole:
		disc(c, centre, 0.84*half, tint(ink, 0.3))
		disc(c, centre, 0.68*half, ink)
	case trace.Ring:
		disc(c, centre, 0.8*half, ink)
		disc(c, centre, 0.62*half, tint(ink, 0.1))
		centred(c, centre, 0.38*size, ink, tile.Code)
	case trace.Stripes:
		inside(0.16)
		for _, from := range []float64{-0.75, -0.25, 0.25, 0.75} {
			to := from + 0.16
			c.polygon(tint(ink, 0.5), at(from, -1), at(to, -1), at(-1, to), at(-1, from))
			c.polygon(tint(ink, 0.5), at(from, 1), at(to, 1), at(1, to), at(1, from))
		}
	case trace.Fill:
		inside(fillStrength)
		c.label(at(-0.88, -0.68), max(size*0.2, min(size*0.5, 9)), textInk, tile.Code)
	case trace.Cross:
		inside(0.62)
		c.line(at(-0.42, -0.42), at(0.42, 0.42), size*0.07, paperInk)
		c.line(at(0.42, -0.42), at(-0.42, 0.42), size*0.07, paperInk)
	}
}

func paintStart(c canvas, centre point, size float64) {
	disc(c, centre, 0.25*size, trailInk)
	disc(c, centre, 0.2*size, paperInk)
	centred(c, centre, 0.28*size, textInk, "S")
}
