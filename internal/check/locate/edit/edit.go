// Package edit lists the small changes that might mend a source file, the likeliest first.
package edit

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"example.com/gridsim/internal/solution/source"
	"example.com/gridsim/internal/solution/syntax"
)

// Edit is one or more changes that belong together.
type Edit struct {
	// Cost is about 1 for the commonest slips, and 5 for the far-fetched.
	Cost float64
	// Tokens are the places to which it points a reader.
	Tokens []int
	// Enlarges is the variable that it gives more room, if it does.
	Enlarges *syntax.Var
	part
}

// part is some of an edit.
type part struct {
	changes []change
	// steps say the same in whole statements, where the changes add, move or remove any.
	steps []step
	// void marks a part that cannot be made.
	void bool
}

type change struct {
	source.Span
	with string
}

type step struct {
	stmt  *syntax.Stmt
	where place
	text  string
}

type place uint8

const (
	before place = iota
	instead
	after
)

func join(parts ...part) (all part) {
	for _, p := range parts {
		all = part{append(all.changes, p.changes...), append(all.steps, p.steps...), all.void || p.void}
	}
	slices.SortStableFunc(all.changes, func(a, b change) int { return cmp.Or(a.From-b.From, a.To-b.To) })
	for i := 1; i < len(all.changes); i++ {
		all.void = all.void || all.changes[i].From < all.changes[i-1].To
	}
	return all
}

// Apply returns the edited text.
func (e *Edit) Apply(text string) string { return apply(text, source.Span{To: len(text)}, e.changes) }

// apply returns a span of a text, with the changes that lie within it.
func apply(text string, span source.Span, changes []change) string {
	var edited strings.Builder
	at := span.From
	for _, c := range changes {
		if c.From >= at && c.To <= span.To {
			edited.WriteString(text[at:c.From])
			edited.WriteString(c.with)
			at = c.To
		}
	}
	edited.WriteString(text[at:span.To])
	return edited.String()
}

// Back returns where an offset of the edited text stood before.
func (e *Edit) Back(offset int) int {
	grown := 0
	for _, c := range e.changes {
		if offset-grown < c.From {
			break
		}
		if offset-grown < c.From+len(c.with) {
			return c.From
		}
		grown += len(c.with) - (c.To - c.From)
	}
	return offset - grown
}

// lister gathers the edits of one file.
type lister struct {
	*syntax.File
	edits []*Edit
	seen  map[string]*Edit
	// newline is the file's own.
	newline string
	habits  habits
	// swaps are the edits of a single token, some of which are then made in several places at once.
	swaps []swap
}

func newLister(f *syntax.File) *lister {
	l := &lister{File: f, seen: map[string]*Edit{}, newline: "\n"}
	if strings.Contains(f.Text, "\r\n") {
		l.newline = "\r\n"
	}
	return l
}

// mostEdits is far more than any search can try. It keeps a huge file from eating the memory.
const mostEdits = 60_000

// List returns the edits of a file, cheapest first. It stops short when ctx ends.
func List(ctx context.Context, f *syntax.File) []*Edit {
	l := newLister(f)
	l.habits = habitsOf(f)
	forTokens := func(list ...func(int)) {
		for i := 0; i < len(f.Tokens) && len(l.edits) < mostEdits && ctx.Err() == nil; i++ {
			for _, each := range list {
				if l.editable(i) {
					each(i)
				}
			}
		}
	}
	forStatements := func(list ...func(*syntax.Stmt)) {
		for _, s := range f.Stmts {
			for _, each := range list {
				if s.Acts() && l.editable(s.From) && len(l.edits) < mostEdits && ctx.Err() == nil {
					each(s)
				}
			}
		}
	}
	forTokens(l.operator, l.number, l.word, l.operands, l.lists, l.borrowed, l.otherValue)
	l.repeatedSwaps()
	forStatements(l.dropped, l.moved, l.branches, l.conditions, l.jumps, l.usedResult, l.twinned)
	l.declarations(ctx)
	l.keptInStep()
	forTokens(l.variable, l.offByOne)
	forStatements(l.copied)
	slices.SortStableFunc(l.edits, func(a, b *Edit) int { return cmp.Compare(a.Cost, b.Cost) })
	return l.edits
}

// editable leaves alone what is not the program's logic.
func (l *lister) editable(i int) bool {
	s := l.Owner[i]
	switch {
	case s == nil || s.Kind == syntax.Function || s.Kind == syntax.Class:
		return false
	case s.Kind == syntax.Directive:
		return l.At(s.From+1) == "define" && i > s.From+2
	default:
		return len(s.Bodies) > 0 || !l.habits.plumbing[s]
	}
}

func (l *lister) add(cost float64, token int, parts ...part) *Edit {
	e := &Edit{Cost: cost, Tokens: []int{token}, part: join(parts...)}
	if e.void || !slices.ContainsFunc(e.changes, func(c change) bool { return l.Text[c.From:c.To] != c.with }) {
		return e
	}
	key := fmt.Sprint(e.changes)
	if same := l.seen[key]; same != nil {
		same.Cost = min(same.Cost, cost)
		return e
	}
	l.seen[key], l.edits = e, append(l.edits, e)
	return e
}

// put replaces some tokens.
func (l *lister) put(r syntax.Range, with string) part {
	if r.Empty() {
		return part{void: true}
	}
	return part{changes: []change{{l.Span(r), with}}}
}

func one(token int) syntax.Range { return syntax.Range{From: token, To: token + 1} }

func between(from, to int) syntax.Range { return syntax.Range{From: from, To: to} }

// exchange swaps two runs of tokens.
func (l *lister) exchange(a, b syntax.Range) part {
	return join(l.put(a, l.Source(b)), l.put(b, l.Source(a)))
}
