package choice

import (
	"math"
	"math/rand/v2"

	"example.com/gridsim/internal/lang"
)

// MakeSmall returns nil if the values that it drew break a promise. A side is up to reach above its lower bound.
// side, if it is not 0, is that of every board.
func MakeSmall(format Format, rng *rand.Rand, reach, side int) *Series {
	series, _ := pass(format, &Form{source: &maker{rng: rng, reach: max(reach, 1), side: side, styles: map[string]*style{}}})
	return series
}

// MakeStrip is MakeSmall for a board that is several times as tall as it is wide, or the other way round.
// hasTwoSides is false if the format has no such board.
func MakeStrip(format Format, rng *rand.Rand, isTall bool) (series *Series, hasTwoSides bool) {
	const reach = 2
	m := &maker{rng: rng, reach: reach, longSide: 2, styles: map[string]*style{}}
	if isTall {
		m.longSide = 1
	}
	series, _ = pass(format, &Form{source: m})
	return series, m.sides > 1
}

// MakeLargest is MakeSmall for an input at the limits. Each tweak changes the style of some names.
func MakeLargest(format Format, rng *rand.Rand, recipe Recipe) *Series {
	series, _ := pass(format, &Form{source: &maker{rng: rng, recipe: recipe, styles: map[string]*style{}}})
	return series
}

// maker draws the values. It has a reach for a small input, and else a recipe.
type maker struct {
	rng         *rand.Rand
	reach, side int
	recipe      Recipe
	styles      map[string]*style
	// sides counts those that have been drawn, and longSide is the number of a strip's long one, or 0.
	sides, longSide int
}

// style is how the values of one name are drawn, throughout an input.
type style struct {
	Shape
	// band, if it is not 0, keeps them within so many of base. rarity is one in how many departs from a Sparse or Dense one.
	band, base, rarity int
	drawn              int
}

func (*maker) beginLine(string, int) {}
func (*maker) endLine()              {}
func (*maker) broken(lang.Text)      { panic(refusal{}) }

func (m *maker) value(f field) int {
	switch {
	case f.wish != nil:
		return f.nearest(*f.wish)
	case f.role != "" && m.reach == 0:
		return f.nearest(m.largeHead(f))
	case f.role != "":
		return f.nearest(m.smallHead(f))
	default:
		return f.nearest(m.draw(m.styleOf(f), f))
	}
}

func (m *maker) between(low, high int) int { return low + m.rng.IntN(max(high-low, 0)+1) }

func (m *maker) largeHead(f field) int {
	if m.recipe.Shape == Mixed && m.rng.IntN(3) == 0 {
		return f.low
	}
	return int(math.Round(float64(f.high) * m.recipe.Share))
}

func (m *maker) smallHead(f field) int {
	const longerLists = 3
	switch {
	case f.role == Size && !f.isList && m.side > 0:
		return m.side
	case f.role == Size && !f.isList:
		return m.smallSide(f)
	case f.isList || m.rng.IntN(5) > 0:
		return m.between(f.low, min(f.high, f.low+longerLists*m.reach))
	default:
		return f.low - 1 + int(math.Pow(float64(f.high-f.low+2), m.rng.Float64()))
	}
}

func (m *maker) smallSide(f field) int {
	const shortest, longest = 12, 20
	m.sides++
	if m.sides == m.longSide {
		return min(f.high, f.low+m.between(shortest, longest))
	}
	return m.between(f.low, min(f.high, f.low+m.reach))
}

func (m *maker) styleOf(f field) *style {
	const narrow = 8
	s := m.styles[f.name]
	if s != nil {
		return s
	}
	s = &style{Shape: m.recipe.Shape, rarity: m.between(2, 6)}
	isTweaked := len(m.recipe.Tweaks) > 0 && m.rng.IntN(2) == 0
	if m.reach > 0 || s.Shape == Mixed || isTweaked {
		s.Shape = []Shape{Random, Random, Random, Random, Random, Sparse, Dense, Ends}[m.rng.IntN(8)]
	}
	if s.Shape == Random && m.reach > 0 && f.high-f.low >= narrow && m.rng.IntN(3) > 0 {
		s.band, s.base = []int{1, 2, 3, 6, 12, 40}[m.rng.IntN(6)], f.low
		if m.rng.IntN(4) == 0 {
			s.base = m.between(f.low, f.high-s.band)
		}
	}
	m.styles[f.name] = s
	return s
}

func (m *maker) draw(s *style, f field) int {
	s.drawn++
	width := f.high - f.low + 1
	switch {
	case s.band > 0:
		return m.between(s.base, min(s.base+s.band, f.high))
	case s.Shape == AllLow, s.Shape == Sparse && m.rng.IntN(s.rarity) > 0:
		return f.low
	case s.Shape == AllHigh, s.Shape == Dense && m.rng.IntN(s.rarity) > 0:
		return f.high
	case s.Shape == Ends:
		return []int{f.low, f.high}[m.rng.IntN(2)]
	case s.Shape == Rising:
		return f.low + s.drawn%max(width, 1)
	case s.Shape == Descending:
		return f.high - s.drawn%max(width, 1)
	default:
		return m.between(f.low, f.high)
	}
}
