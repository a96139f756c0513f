// Package edit changes a source file, and keeps its layout.
package edit

import (
	"cmp"
	"slices"
	"strings"

	"example.com/gridsim/internal/solution/source"
	"example.com/gridsim/internal/solution/syntax"
)

// Edit is some changes that belong together. The zero value changes nothing.
type Edit struct {
	// Changes are in the order of the text.
	Changes []Change
	// Steps say the same in whole statements, where the changes add, move or remove any.
	Steps []Step
	// Void marks an edit that cannot be made.
	Void bool
	// loose are the changes that no step stands for.
	loose []Change
}

// Change replaces some bytes.
type Change struct {
	source.Span
	With string
}

// Step puts a text at a statement.
type Step struct {
	Stmt  *syntax.Stmt
	Where Place
	Text  string
}

// Place is where a step puts its text.
type Place uint8

// The places.
const (
	Before Place = iota
	Instead
	After
)

// Of returns the edit that makes some changes, in any order.
func Of(changes ...Change) Edit { return Join(Edit{Changes: changes, loose: changes}) }

// At returns the change that puts a text at an offset.
func At(offset int, text string) Change { return Change{source.Span{From: offset, To: offset}, text} }

// Join makes several edits one, which is void if they overlap.
func Join(edits ...Edit) (all Edit) {
	for _, e := range edits {
		all.Changes = append(all.Changes, e.Changes...)
		all.Steps = append(all.Steps, e.Steps...)
		all.loose = append(all.loose, e.loose...)
		all.Void = all.Void || e.Void
	}
	slices.SortStableFunc(all.Changes, func(a, b Change) int { return cmp.Or(a.From-b.From, a.To-b.To) })
	for i := 1; i < len(all.Changes); i++ {
		all.Void = all.Void || all.Changes[i].From < all.Changes[i-1].To
	}
	return all
}

// InSteps reports whether the steps say all that the changes do.
func (e Edit) InSteps() bool { return len(e.Steps) > 0 && len(e.loose) == 0 }

// Apply returns the edited text.
func (e Edit) Apply(text string) string { return e.Within(text, source.Span{To: len(text)}) }

// Within returns a span of a text, with the changes that lie in it.
func (e Edit) Within(text string, span source.Span) string {
	var edited strings.Builder
	at := span.From
	for _, c := range e.Changes {
		if c.From >= at && c.To <= span.To {
			edited.WriteString(text[at:c.From])
			edited.WriteString(c.With)
			at = c.To
		}
	}
	edited.WriteString(text[at:span.To])
	return edited.String()
}

// Back returns where an offset of the edited text stood before.
func (e Edit) Back(offset int) int {
	grown := 0
	for _, c := range e.Changes {
		if offset-grown < c.From {
			break
		}
		if offset-grown < c.From+len(c.With) {
			return c.From
		}
		grown += len(c.With) - (c.To - c.From)
	}
	return offset - grown
}
