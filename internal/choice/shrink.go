package choice

import (
	"iter"
	"math"
	"slices"

	"example.com/gridsim/internal/lang"
)

// Again takes a format through the series once more, for what it builds on the way.
func (s *Series) Again(format Format) {
	format(&Form{source: &repeater{lines: s.values}, trusted: true})
}

// repeater gives the values of a series as they are.
type repeater struct {
	lines   []line
	current []int
}

func (r *repeater) beginLine(string, int) { r.current, r.lines = r.lines[0].values, r.lines[1:] }
func (*repeater) endLine()                {}
func (*repeater) broken(lang.Text)        {}

func (r *repeater) value(field) int {
	value := r.current[0]
	r.current = r.current[1:]
	return value
}

// mender gives the values of an edited series, each brought within what is then allowed. Each name
// has its own lines, so one that is asked for less often leaves the others where they are.
type mender struct {
	lines   map[string][][]int
	current []int
}

func (m *mender) beginLine(name string, _ int) {
	m.current = nil
	if left := m.lines[name]; len(left) > 0 {
		m.current, m.lines[name] = left[0], left[1:]
	}
}

func (*mender) endLine()         {}
func (*mender) broken(lang.Text) { panic(refusal{}) }

func (m *mender) value(f field) int {
	if len(m.current) == 0 {
		return f.nearest(f.low)
	}
	value := m.current[0]
	m.current = m.current[1:]
	return f.nearest(value)
}

// Weight is how many values there are, and then how large.
func (s *Series) Weight() []int {
	count, sum := 0, 0
	for _, l := range s.values {
		count += len(l.values)
		for _, value := range l.values {
			sum += max(value, -value)
		}
	}
	return []int{count, sum}
}

// edit returns the values of one line, or nil to leave the line out. It must not change those that it is given.
type edit func(number int, l line) []int

func (s *Series) edited(format Format, edits ...edit) *Series {
	m := &mender{lines: map[string][][]int{}}
	for number, l := range s.values {
		for _, e := range edits {
			if l.values != nil {
				l.values = e(number, l)
			}
		}
		if l.values != nil {
			m.lines[l.name] = append(m.lines[l.name], l.values)
		}
	}
	series, _ := pass(format, &Form{source: m})
	return series
}

func set(at place, value int) edit {
	return func(number int, l line) []int {
		if number != at.line {
			return l.values
		}
		values := slices.Clone(l.values)
		values[at.index] = value
		return values
	}
}

// Smaller gives legal inputs that are like this one, boldest first. It changes the choices, and never the text.
func (s *Series) Smaller(format Format) iter.Seq[*Series] {
	return func(yield func(*Series) bool) {
		offer := func(edits ...edit) bool {
			smaller := s.edited(format, edits...)
			return smaller == nil || yield(smaller)
		}
		_ = s.offerCuts(offer) && s.offerRemovals(format, offer) && s.offerLowerValues(offer)
	}
}

// offerCuts takes the ends off lists and boards.
func (s *Series) offerCuts(offer func(...edit) bool) bool {
	for _, at := range s.sizes {
		size := s.values[at.line].values[at.index]
		for cut := size; cut > 0; cut /= 2 {
			if !offer(set(at, size-cut)) {
				return false
			}
		}
	}
	return true
}

// offerRemovals takes out one line or column, or one of each, of what a size governs.
func (s *Series) offerRemovals(format Format, offer func(...edit) bool) bool {
	for _, at := range s.sizes {
		size := s.values[at.line].values[at.index]
		lowered := set(at, size-1)
		cut := s.edited(format, lowered)
		for nth := range size {
			if !offer(lowered, s.without(cut, nth, size)) {
				return false
			}
		}
	}
	return true
}

// without removes the nth line, and the nth column, wherever a cut has shown that a size of so many decides their number.
// With no cut to go by, it takes those that have just so many.
func (s *Series) without(cut *Series, nth, size int) edit {
	seen := map[string]int{}
	lines, columns := s.extents()
	fewerLines, fewerColumns := map[string]int{}, map[string]int{}
	if cut != nil {
		fewerLines, fewerColumns = cut.extents()
	}
	return func(_ int, l line) []int {
		seen[l.name]++
		if fewerLines[l.name] < lines[l.name] && lines[l.name]%size == 0 && (seen[l.name]-1)/(lines[l.name]/size) == nth {
			return nil
		}
		if fewerColumns[l.name] < columns[l.name] && len(l.values) == size && (cut == nil || fewerColumns[l.name] > 0) {
			return slices.Delete(slices.Clone(l.values), nth, nth+1)
		}
		return l.values
	}
}

// extents counts the lines of each name, and the values on the longest.
func (s *Series) extents() (lines, columns map[string]int) {
	lines, columns = map[string]int{}, map[string]int{}
	for _, l := range s.values {
		lines[l.name]++
		columns[l.name] = max(columns[l.name], len(l.values))
	}
	return lines, columns
}

func (s *Series) offerLowerValues(offer func(...edit) bool) bool {
	for number, whole := range s.values {
		cleared := func(other int, l line) []int {
			if other != number {
				return l.values
			}
			return make([]int, len(l.values))
		}
		if len(whole.values) > 2 && !offer(cleared) {
			return false
		}
	}
	for number, l := range s.values {
		for index, value := range l.values {
			for _, lower := range slices.Compact([]int{0, int(math.Sqrt(float64(max(value, 0)))), value / 2, value - 1}) {
				if value > 0 && !offer(set(place{number, index}, lower)) {
					return false
				}
			}
		}
	}
	return true
}
