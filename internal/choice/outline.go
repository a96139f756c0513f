// Package choice treats an input as a series of bounded choices. A folder's validator is
// such a series, and so is the Format of a built-in problem. Both give an Outline.
package choice

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/gridsim/internal/lang"
)

// Outline names the parts of one input.
type Outline struct {
	// Heads are the values that stand alone or set a size, in the order of their reading.
	Heads []Head
	// Lines holds the names that are read on each of the first lines.
	Lines []string
}

// Head is the largest value that an input has under one name.
type Head struct {
	Name        string
	Role        Role
	Value, Most int64
}

// Role is what a head does in its input.
type Role string

// The roles. Statements often leave the count of cases open, so its bound is never aimed at.
const (
	Plain  Role = "value"
	Size   Role = "size"
	Length Role = "length"
	Cases  Role = "cases"
)

// IsAtLimit allows for a bound that cannot be met exactly, such as that of an odd N.
func (h Head) IsAtLimit() bool { return h.Value >= h.Most-max(h.Most/100, 1) }

// Label names the head.
func (h Head) Label() string {
	name := lang.Harmless(h.Name)
	if h.Role == Length {
		return "|" + name + "|"
	}
	return name
}

func (h Head) String() string { return h.Label() + " = " + Grouped(h.Value) }

// Grouped writes a number with commas between its thousands.
func Grouped(n int64) string {
	text := strconv.FormatInt(n, 10)
	digits := len(strings.TrimPrefix(text, "-"))
	for after := (digits - 1) / 3 * 3; after > 0 && digits > 4; after -= 3 {
		text = text[:len(text)-after] + "," + text[len(text)-after:]
	}
	return text
}

// Sizes returns the heads that decide how long the input is or, if none does, those that stand alone.
func (o Outline) Sizes() []Head {
	with := func(roles ...Role) []Head {
		return slices.DeleteFunc(slices.Clone(o.Heads), func(h Head) bool { return !slices.Contains(roles, h.Role) })
	}
	if sizes := with(Size, Length); len(sizes) > 0 {
		return sizes
	}
	return with(Plain)
}

// Describe gives the first heads, as in "N = 4, K = 2".
func (o Outline) Describe() string {
	const most = 5
	var named []string
	for _, h := range o.Heads {
		if h.Name != "" && len(named) < most {
			named = append(named, h.String())
		}
	}
	return strings.Join(named, ", ")
}

// Legend says what each line of a short input holds.
func (o Outline) Legend() lang.Text {
	const mostParts = 8
	var parts []lang.Text
	for from, to := 0, 0; from < len(o.Lines); from = to {
		for to < len(o.Lines) && o.Lines[to] == o.Lines[from] {
			to++
		}
		names := lang.Harmless(o.Lines[from])
		switch {
		case names == "":
		case to == from+1:
			parts = append(parts, lang.F("line %d: %s", "%d번째 줄: %s", to, names))
		default:
			parts = append(parts, lang.F("lines %s: %s", "%s번째 줄: %s", fmt.Sprint(from+1, "-", to), names))
		}
	}
	if len(parts) > mostParts {
		parts = append(parts[:mostParts], lang.Raw("..."))
	}
	return lang.Join("; ", parts...)
}

// Unreached returns a size that is short of its bound in each of some inputs, at the nearest that it comes.
func Unreached(outlines []Outline) (nearest Head, found bool) {
	var sizes, heads []Head
	for _, o := range outlines {
		sizes = append(sizes, o.Sizes()...)
		heads = append(heads, o.Heads...)
	}
	for _, h := range sizes {
		isSame := func(other Head) bool { // a name's role is a guess, which may differ between inputs
			return other.Label() == h.Label() && (h.Name != "" || other.Role == h.Role)
		}
		if slices.ContainsFunc(heads, func(other Head) bool { return isSame(other) && other.IsAtLimit() }) {
			continue
		}
		if !found || isSame(nearest) && h.Value > nearest.Value {
			nearest, found = h, true
		}
	}
	return nearest, found
}
