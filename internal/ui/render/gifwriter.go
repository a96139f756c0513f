package render

import (
	"bufio"
	"bytes"
	"cmp"
	"compress/lzw"
	"encoding/binary"
	"image"
	"image/color"
	"io"
	"maps"
	"slices"
	"time"
)

// transparent is the palette index of a pixel that keeps its colour from the frame before.
const transparent = 255

// palette maps colours to the 255 that a GIF may have.
type palette struct {
	colors  color.Palette
	nearest map[color.RGBA]uint8
}

// newPalette takes the commonest colours of some frames, passing over near twins
// so that the few smooth edges get their share.
func newPalette(frames ...*image.RGBA) *palette {
	counts := map[color.RGBA]int{}
	for _, frame := range frames {
		for pixel := range slices.Chunk(frame.Pix, 4) {
			counts[color.RGBA{pixel[0], pixel[1], pixel[2], 0xff}]++
		}
	}
	byCount := slices.SortedFunc(maps.Keys(counts), func(a, b color.RGBA) int {
		return cmp.Or(counts[b]-counts[a], cmp.Compare(a.R, b.R), cmp.Compare(a.G, b.G), cmp.Compare(a.B, b.B))
	})
	p, taken := &palette{nearest: map[color.RGBA]uint8{}}, map[color.RGBA]bool{}
	for _, c := range append([]color.RGBA{paperInk, textInk, trailInk, actorInk}, byCount...) {
		const coarse = 0xf0
		if kind := (color.RGBA{c.R & coarse, c.G & coarse, c.B & coarse, 0xff}); !taken[kind] && len(p.colors) < transparent {
			p.colors, taken[kind] = append(p.colors, c), true
		}
	}
	return p
}

func (p *palette) index(c color.RGBA) uint8 {
	index, known := p.nearest[c]
	if !known {
		index = uint8(p.colors.Index(c))
		p.nearest[c] = index
	}
	return index
}

// gifWriter writes frames as they come, each as its difference from the last.
// image/gif would need them all in memory first. A failed write shows on the next flush.
type gifWriter struct {
	out     *bufio.Writer
	palette *palette
	shown   *image.RGBA
	delta   *image.Paletted
}

func newGIFWriter(w io.Writer, bounds image.Rectangle, p *palette) *gifWriter {
	g := &gifWriter{bufio.NewWriter(w), p, image.NewRGBA(bounds), image.NewPaletted(bounds, nil)}
	for i := range g.delta.Pix {
		g.delta.Pix[i] = transparent
	}
	var table [256][3]byte
	for i, c := range p.colors {
		r, green, b, _ := c.RGBA()
		table[i] = [3]byte{byte(r >> 8), byte(green >> 8), byte(b >> 8)}
	}
	const globalTableOf256 = 0xF7
	g.put([]byte("GIF89a"), uint16(bounds.Dx()), uint16(bounds.Dy()), []byte{globalTableOf256, 0, 0}, table)
	g.put([]byte("\x21\xFF\x0BNETSCAPE2.0\x03\x01\x00\x00\x00")) // loop for ever
	return g
}

func (g *gifWriter) put(values ...any) {
	for _, value := range values {
		_ = binary.Write(g.out, binary.LittleEndian, value)
	}
}

// add writes a frame that differs from the last only within the given areas.
func (g *gifWriter) add(frame *image.RGBA, areas []image.Rectangle, delay time.Duration) error {
	box := g.difference(frame, areas)
	const keepPreviousAndUseTransparency, literalBits = 0x05, 8
	g.put([]byte{0x21, 0xF9, 4, keepPreviousAndUseTransparency}, uint16(max(delay.Milliseconds()/10, 2)), []byte{transparent, 0})
	g.put([]byte{0x2C}, []uint16{uint16(box.Min.X), uint16(box.Min.Y), uint16(box.Dx()), uint16(box.Dy())}, []byte{0, literalBits})

	var packed bytes.Buffer
	packer := lzw.NewWriter(&packed, lzw.LSB, literalBits)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		row := g.delta.Pix[g.delta.PixOffset(box.Min.X, y):][:box.Dx()]
		if _, err := packer.Write(row); err != nil {
			return err
		}
		for x := range row {
			row[x] = transparent
		}
	}
	if err := packer.Close(); err != nil {
		return err
	}
	for block := range slices.Chunk(packed.Bytes(), 255) {
		g.put(uint8(len(block)), block)
	}
	g.put(uint8(0))
	return g.out.Flush()
}

// difference puts the changed pixels in delta, and returns the box round them.
func (g *gifWriter) difference(frame *image.RGBA, areas []image.Rectangle) image.Rectangle {
	var box image.Rectangle
	for _, area := range areas {
		for y := area.Min.Y; y < area.Max.Y; y++ {
			for x := area.Min.X; x < area.Max.X; x++ {
				if c := frame.RGBAAt(x, y); c != g.shown.RGBAAt(x, y) {
					g.shown.SetRGBA(x, y, c)
					g.delta.SetColorIndex(x, y, g.palette.index(c))
					box = box.Union(image.Rect(x, y, x+1, y+1))
				}
			}
		}
	}
	if box.Empty() {
		return image.Rect(0, 0, 1, 1)
	}
	return box
}

func (g *gifWriter) close() error {
	g.put([]byte{0x3B})
	return g.out.Flush()
}
