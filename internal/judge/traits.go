package judge

import (
	"maps"
	"slices"
	"strings"

	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/trace"
)

// Traits gathers what a kit finds in an input.
type Traits map[lang.Text]bool

// Add records a trait if it holds. The rest is as for lang.F.
func (t Traits) Add(holds bool, en, ko string, args ...any) {
	if holds {
		t[lang.F(en, ko, args...)] = true
	}
}

// List returns the traits in a fixed order.
func (t Traits) List() []lang.Text {
	return slices.SortedFunc(maps.Keys(t), func(a, b lang.Text) int { return strings.Compare(a.EN, b.EN) })
}

// Side names the side of the board that a heading leads to.
func Side(h trace.Heading) lang.Text {
	switch side := h.Word(); h {
	case trace.Up:
		return lang.T("top", side.KO)
	case trace.Down:
		return lang.T("bottom", side.KO)
	default:
		return side
	}
}
