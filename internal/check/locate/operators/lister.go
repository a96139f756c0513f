package operators

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/gridsim/internal/check/locate/edit"
	"example.com/gridsim/internal/solution/syntax"
)

// doubt ranks the edits of one operator among themselves. Each step halves an edit's chance.
type doubt int

const (
	likely   doubt = 0
	possible doubt = 2
	unusual  doubt = 4
	remote   doubt = 6
)

func when(holds bool, d doubt) doubt {
	if holds {
		return d
	}
	return likely
}

// lister gathers the edits of one file.
type lister struct {
	edit.Editor
	Evidence
	ctx   context.Context
	usage usage
	// listed are those of the operator at work, whose Cost is still only their doubt.
	listed, all []*Proposal
	seen        map[string]*Proposal
	// slips are the edits that may be needed in several places at once.
	slips []slip
}

func newLister(ctx context.Context, f *syntax.File, evidence Evidence) *lister {
	return &lister{Editor: edit.For(f), Evidence: evidence, ctx: ctx, usage: usageOf(f), seen: map[string]*Proposal{}}
}

// full keeps a huge file from eating the time and the memory.
func (l *lister) full() bool {
	const mostOfOneOperator = 10_000
	return len(l.listed) > mostOfOneOperator || l.ctx.Err() != nil
}

// run shares an operator's chance among its edits, so one that lists few has them tried early.
// An edit that two list goes by the name of the first.
func (l *lister) run(operator *Operator, list func(*lister)) {
	const unlisted = 3 // the weight of the chance that the fix is of this kind, but not listed
	l.listed = nil
	list(l)
	weight := float64(unlisted)
	for _, p := range l.listed {
		weight += math.Exp2(-p.Cost)
	}
	const spread = 0.75 // less than 1, since a longer file also has more slips of the kind
	shared := costOf(operator) + spread*math.Log2(weight)
	for _, p := range l.listed {
		p.Operator = operator
		p.Cost += shared
		key := fmt.Sprint(p.Changes)
		if same := l.seen[key]; same != nil {
			same.Cost = min(same.Cost, p.Cost)
			same.Forces = cmp.Or(same.Forces, p.Forces)
			continue
		}
		l.seen[key] = p
		l.all = append(l.all, p)
	}
}

func (l *lister) sorted() []*Proposal {
	slices.SortStableFunc(l.all, func(a, b *Proposal) int { return cmp.Compare(a.Cost, b.Cost) })
	return l.all
}

func (l *lister) add(d doubt, token int, edits ...edit.Edit) *Proposal {
	p := &Proposal{Edit: edit.Join(edits...), Cost: float64(d), Tokens: []int{token}}
	if !p.Void && slices.ContainsFunc(p.Changes, func(c edit.Change) bool { return l.Text[c.From:c.To] != c.With }) {
		l.listed = append(l.listed, p)
	}
	return p
}

// replace lists the edit that puts a text in the place of some tokens.
func (l *lister) replace(d doubt, r syntax.Range, with string) *Proposal {
	return l.add(d, r.From, l.Put(r, with))
}

// editable leaves alone what is not the program's logic.
func (l *lister) editable(token int) bool {
	switch s := l.Owner[token]; {
	case s == nil || s.Kind == syntax.Function || s.Kind == syntax.Class || l.InType[token]:
		return false
	case s.Kind == syntax.Directive:
		return l.At(s.From+1) == "define" && token > s.From+2
	default:
		return len(s.Bodies) > 0 || !l.usage.plumbing[s]
	}
}

// tokens gives the editable ones.
func (l *lister) tokens(yield func(int) bool) {
	for i := range l.Tokens {
		if l.full() || l.editable(i) && !l.sizesArray(i) && !yield(i) {
			return
		}
	}
}

// exprs gives the editable ones of some kinds.
func (l *lister) exprs(kinds ...syntax.ExprKind) iter.Seq[*syntax.Expr] {
	return func(yield func(*syntax.Expr) bool) {
		for _, e := range l.Exprs {
			if l.full() || slices.Contains(kinds, e.Kind) && l.editable(e.From) && !yield(e) {
				return
			}
		}
	}
}

// statements gives the editable ones that are executed.
func (l *lister) statements(yield func(*syntax.Stmt) bool) {
	for _, s := range l.Stmts {
		if l.full() || s.Acts() && l.editable(s.From) && !yield(s) {
			return
		}
	}
}

// exprsIn returns all within some tokens, outer ones first.
func (l *lister) exprsIn(r syntax.Range) (within []*syntax.Expr) {
	for _, e := range l.Exprs {
		if r.Holds(e.From) && e.To <= r.To {
			within = append(within, e)
		}
	}
	return within
}

func one(token int) syntax.Range { return syntax.Range{From: token, To: token + 1} }

func between(from, to int) syntax.Range { return syntax.Range{From: from, To: to} }

// text returns an expression as it is written.
func (l *lister) text(e *syntax.Expr) string { return l.Source(e.Range) }

// operand returns an expression, in brackets if it holds together less tightly than a level.
func (l *lister) operand(e *syntax.Expr, level syntax.Level) string {
	if l.LevelOf(e) < level {
		return "(" + l.text(e) + ")"
	}
	return l.text(e)
}

// inPlaceOf brackets a text of some level if it needs that to stand where an expression does.
func (l *lister) inPlaceOf(e *syntax.Expr, level syntax.Level, text string) string {
	if outer := e.Outer; outer != nil {
		binds := outer.Kind == syntax.Binary && (l.LevelOf(outer) > level || l.LevelOf(outer) == level && outer.Parts[1] == e)
		if binds || outer.Kind == syntax.Unary {
			return "(" + text + ")"
		}
	}
	return text
}

// fill returns each way that a pattern of the language's table gives for a value.
func fill(pattern, value string) []string {
	return strings.FieldsFunc(strings.ReplaceAll(pattern, "$", value), func(r rune) bool { return r == '\n' })
}

// fits reports whether every variable of some tokens can be named at another place.
func (l *lister) fits(r syntax.Range, at int) bool {
	for i := r.From; i < r.To; i++ {
		v := l.VarAt(i)
		if v == nil || r.Holds(v.At) && (!l.Indented || l.Owner[i].Kind != syntax.Simple) {
			continue
		}
		there := l.Lookup(v.Name, at)
		if there == nil || there.At >= at && there.Scope != l.Top.Range && l.Owner[there.At].In.Runs {
			return false
		}
	}
	return true
}

// fitsAfter is fits for the place behind a statement, where what that declares in its header or its blocks has gone.
func (l *lister) fitsAfter(r syntax.Range, anchor *syntax.Stmt) bool {
	for i := r.From; i < r.To && l.Typed && len(anchor.Bodies) > 0; i++ {
		v := l.VarAt(i)
		if v == nil || r.Holds(v.At) {
			continue
		}
		if there := l.Lookup(v.Name, anchor.To-1); there != nil && there.Scope.To <= anchor.To && anchor.Holds(there.At) && anchor.Kind != syntax.Declaration {
			return false
		}
	}
	return l.fits(r, anchor.To-1)
}

func (l *lister) sharesName(a, b syntax.Range) bool {
	for i := a.From; i < a.To; i++ {
		if l.VarAt(i) != nil && l.Has(b, l.At(i)) {
			return true
		}
	}
	return false
}

// valueOf returns the expression of a Simple statement that is no jump, if it is of a kind.
func (l *lister) valueOf(s *syntax.Stmt, kind syntax.ExprKind) *syntax.Expr {
	if s == nil || s.Kind != syntax.Simple || l.Jumps(s) {
		return nil
	}
	if e := l.ExprAt(l.Value(s)); e != nil && e.Kind == kind {
		return e
	}
	return nil
}

// callee returns the last name of what a Call calls.
func (l *lister) callee(call *syntax.Expr) string { return l.At(call.Parts[0].To - 1) }

// whole returns the value of a whole number with any sign.
func (l *lister) whole(e *syntax.Expr) (int, bool) {
	n, err := strconv.Atoi(l.text(e))
	return n, err == nil
}
