package locate

import (
	"slices"

	"example.com/gridsim/internal/check/locate/edit"
)

// Learners copy a branch and its slip with it. So once an edit has mended something, the same change elsewhere is the likeliest next.

// echoes reports whether an edit only replaces what another does, and by the same.
func (c *candidate) echoes(other *candidate) bool {
	isSame := func(change edit.Change) bool {
		old := c.stage.file.Text[change.From:change.To]
		return slices.ContainsFunc(other.Changes, func(known edit.Change) bool {
			return known.With == change.With && other.stage.file.Text[known.From:known.To] == old
		})
	}
	return !c.OnlyProbes() && !slices.ContainsFunc(c.Changes, func(change edit.Change) bool { return !isSame(change) })
}

// widens reports whether an edit is another, and the same again in more places.
func (c *candidate) widens(other *candidate) bool {
	lacks := func(change edit.Change) bool { return !slices.Contains(c.Changes, change) }
	return len(c.Changes) > len(other.Changes) && !slices.ContainsFunc(other.Changes, lacks) && c.echoes(other)
}

// favourWider brings forward the edits that widen one which has mended something.
func (st *stage) favourWider(partial *candidate) {
	st.advance(partial.rank-1, func(c *candidate) bool { return c.widens(partial) })
}

// repeats reports whether an edit is another, made in the text of another stage.
func (c *candidate) repeats(other *candidate) bool {
	isAlike := c.Operator == other.Operator && c.stage != other.stage && len(c.Changes) == len(other.Changes)
	return isAlike && slices.Equal(c.lines(), other.lines()) && c.echoes(other)
}

// favourKnown brings forward the edits that have mended something in another stage. Two slips are mostly found apart, each in the user's own text.
func (st *stage) favourKnown(partials ...*candidate) {
	st.advance(knownToMend, func(c *candidate) bool { return slices.ContainsFunc(partials, c.repeats) })
}

// advance gives a rank to some of the edits that have not been tried, unless they have a better one.
func (st *stage) advance(rank float64, applies func(*candidate) bool) {
	for _, queue := range [][]*candidate{st.waiting, st.ready} {
		hasMoved := false
		for _, c := range queue {
			if !c.watched && !c.patient && c.rank > rank && applies(c) {
				c.rank, hasMoved = rank, true
			}
		}
		if hasMoved {
			byRank(queue)
		}
	}
}
