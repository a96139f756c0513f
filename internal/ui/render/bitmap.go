package render

import (
	"image"
	"image/color"
	"math"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/vector"
)

// smallestLabel is the size in pixels below which a label would be a smudge.
const smallestLabel = 5

// bitmap paints anti-aliased shapes, and keeps track of where.
type bitmap struct {
	*image.RGBA
	raster  vector.Rasterizer
	touched []image.Rectangle
}

// pen draws a path in the picture's coordinates on a rasterizer that covers only the shape.
type pen struct {
	raster *vector.Rasterizer
	origin point
}

func (p pen) xy(at point) (x, y float32) {
	return float32(at.x - p.origin.x), float32(at.y - p.origin.y)
}
func (p pen) move(to point) { p.raster.MoveTo(p.xy(to)) }
func (p pen) line(to point) { p.raster.LineTo(p.xy(to)) }

func (p pen) curve(control, to point) {
	cx, cy := p.xy(control)
	x, y := p.xy(to)
	p.raster.QuadTo(cx, cy, x, y)
}

// fill paints the path that trace draws, which lies between low and high.
func (b *bitmap) fill(low, high point, ink color.RGBA, trace func(pen)) {
	area := image.Rect(int(math.Floor(low.x)), int(math.Floor(low.y)), int(high.x)+1, int(high.y)+1).Intersect(b.Rect)
	if area.Empty() {
		return
	}
	b.raster.Reset(area.Dx(), area.Dy())
	trace(pen{&b.raster, point{float64(area.Min.X), float64(area.Min.Y)}})
	b.raster.ClosePath()
	b.raster.Draw(b.RGBA, area, image.NewUniform(ink), image.Point{})
	b.touched = append(b.touched, area)
}

func (b *bitmap) polygon(ink color.RGBA, corners ...point) {
	low, high := corners[0], corners[0]
	for _, c := range corners {
		low, high = point{min(low.x, c.x), min(low.y, c.y)}, point{max(high.x, c.x), max(high.y, c.y)}
	}
	b.fill(low, high, ink, func(p pen) {
		p.move(corners[0])
		for _, corner := range corners[1:] {
			p.line(corner)
		}
	})
}

// arc appends a part of a circle, between angles that count quarter turns.
func arc(corners []point, centre point, radius, from, to float64) []point {
	const stepsPerQuarter = 8
	for i := 0.0; i <= math.Round((to-from)*stepsPerQuarter); i++ {
		sin, cos := math.Sincos((from + i/stepsPerQuarter) * math.Pi / 2)
		corners = append(corners, centre.shift(radius*cos, radius*sin))
	}
	return corners
}

func (b *bitmap) box(corner, size point, radius float64, ink color.RGBA) {
	corners := arc(nil, corner.shift(size.x-radius, size.y-radius), radius, 0, 1)
	corners = arc(corners, corner.shift(radius, size.y-radius), radius, 1, 2)
	corners = arc(corners, corner.shift(radius, radius), radius, 2, 3)
	b.polygon(ink, arc(corners, corner.shift(size.x-radius, radius), radius, 3, 4)...)
}

func (b *bitmap) line(from, to point, width float64, ink color.RGBA) {
	way := math.Atan2(to.y-from.y, to.x-from.x) / (math.Pi / 2)
	b.polygon(ink, arc(arc(nil, to, width/2, way-1, way+1), from, width/2, way+1, way+3)...)
}

func (b *bitmap) label(at point, size float64, ink color.RGBA, text string) {
	if size < smallestLabel || text == "" {
		return
	}
	base := point{at.x, math.Round(at.y + size*middleLine)}
	b.fill(base.shift(-1, -size), base.shift(textWidth(text, size)+1, size*0.3), ink, func(p pen) {
		for _, r := range text {
			for _, part := range glyphs()[r].outline {
				first := base.plus(fromFixed(part.Args[0]).times(size / emSize))
				switch part.Op {
				case sfnt.SegmentOpMoveTo:
					p.move(first)
				case sfnt.SegmentOpLineTo:
					p.line(first)
				default: // TrueType has only quadratic curves
					p.curve(first, base.plus(fromFixed(part.Args[1]).times(size/emSize)))
				}
			}
			base.x += textWidth(string(r), size)
		}
	})
}

func (b *bitmap) prose(at point, size float64, ink color.RGBA, text string) {
	b.label(at, size, ink, text)
}
