package locate

import (
	"slices"

	"example.com/gridsim/internal/solution/syntax"
)

// The line of the first wrong state is likely to hold a bug. So is one whose edit has moved that state later, even
// if that edit is the wrong cure, or only half of it. The edits of such lines are tried early, in every stage.

// isAt reports whether an edit is on a line of the user's file, or in a test around it.
func (c *candidate) isAt(line int) bool {
	st := c.stage
	owner := st.file.Owner[c.Tokens[0]]
	return owner.Kind <= syntax.If && st.lines[owner.From] <= line && line <= st.lines[owner.To-1]
}

func (s *search) isInFocus(c *candidate) bool { return slices.ContainsFunc(s.focus, c.isAt) }

// focusOn brings forward the edits at a line, unless another line has already done so.
func (s *search) focusOn(line int) {
	for _, st := range s.stages {
		st.favour(inFocus, func(c *candidate) bool { return c.isAt(line) && !s.isInFocus(c) })
	}
	s.focus = append(s.focus, line)
}

// favourRivals brings forward the other edits of a line at which one has got further, so that the best is known before it is built on.
func (s *search) favourRivals(c *candidate) {
	st, line := c.stage, c.lines()[0]
	if slices.Contains(st.contested, line) {
		return
	}
	st.contested = append(st.contested, line)
	st.favour(rival, func(other *candidate) bool { return !other.IsGuard() && other.lines()[0] == line })
	s.focusOn(line)
}

// setback is what a chain loses for each of its links that another edit of the same line has since outdone.
func (s *search) setback(last *candidate) (bits float64) {
	for _, link := range last.chain() {
		if slices.ContainsFunc(s.partials, link.isOutdoneBy) {
			bits += outdone
		}
	}
	return bits
}

func (c *candidate) isOutdoneBy(other *candidate) bool {
	return c.gain > 0 && other.gain > c.gain && other.stage == c.stage && other.lines()[0] == c.lines()[0]
}
