package render

import (
	"sync"

	"example.com/gridsim/internal/trace"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/width"
)

// emSize is the size at which outlines are kept.
const emSize = 100

// middleLine is how far above the baseline the middle of a digit lies, in ems.
const middleLine = 0.36

// glyph is a character's outline, with y growing downwards from the baseline.
type glyph struct {
	outline sfnt.Segments
	advance float64 // in ems
}

// glyphs holds the part of the Go font that pictures use. It is built in, so
// that no font need be installed; it has no Hangul.
var glyphs = sync.OnceValue(func() map[rune]glyph {
	face, err := sfnt.Parse(gomedium.TTF)
	if err != nil {
		panic(err) // the font is a constant
	}
	all := map[rune]glyph{}
	wanted := []rune("»×∞" + trace.Arrows)
	for r := ' '; r <= '~'; r++ {
		wanted = append(wanted, r)
	}
	for _, r := range wanted {
		index, _ := face.GlyphIndex(nil, r) // 0 on an error
		outline, outlineErr := face.LoadGlyph(nil, index, fixed.I(emSize), nil)
		advance, advanceErr := face.GlyphAdvance(nil, index, fixed.I(emSize), font.HintingNone)
		if index != 0 && outlineErr == nil && advanceErr == nil {
			all[r] = glyph{outline, float64(advance) / 64 / emSize}
		}
	}
	return all
})

// textWidth is exact for the built-in font, and an estimate for other characters.
func textWidth(text string, size float64) (total float64) {
	for _, r := range text {
		switch g, known := glyphs()[r]; {
		case known:
			total += g.advance
		case width.LookupRune(r).Kind() == width.EastAsianWide:
			total++
		default:
			total += 0.6
		}
	}
	return total * size
}

func fromFixed(p fixed.Point26_6) point { return point{float64(p.X) / 64, float64(p.Y) / 64} }
