package operators

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/gridsim/internal/check/locate/rig"

	"example.com/gridsim/internal/check/locate/edit"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/solution/syntax"
)

var forcedBranch = &Operator{Name: "forced-branch", list: (*lister).forcedBranch}

// forcedBranch also turns a branch just once, since a small counterexample may go wrong at only one of its visits.
func (l *lister) forcedBranch() {
	const mostVisits = 4
	tally := rig.Tally(l.Language)
	for s := range l.statements {
		if s.Kind != syntax.If {
			continue
		}
		l.replace(likely, s.Head, l.False).Forces = &Force{s, NeverTaken}
		l.replace(likely, s.Head, l.True).Forces = &Force{s, AlwaysTaken}
		for visit := 1; visit <= mostVisits; visit++ {
			own, d := "("+l.Source(s.Head)+")", doubt(1+visit/2)
			l.replace(d, s.Head, fmt.Sprintf("%s %s %s != %d", own, l.And, tally, visit)).Forces = &Force{s, NeverTaken}
			l.replace(d, s.Head, fmt.Sprintf("%s %s %s == %d", own, l.Or, tally, visit)).Forces = &Force{s, AlwaysTaken}
		}
	}
}

// These two list nothing until a Force has shown where to look.
var (
	missingOperand = &Operator{
		Name: "missing-operand", list: func(*lister) {},
		Says: lang.Text{EN: "A condition lacks a part.", KO: "조건에 빠진 부분이 있습니다."},
	}
	missingGuard = &Operator{
		Name: "missing-guard", list: func(*lister) {},
		Says: lang.Text{EN: "This runs in a case where it should not: a check is missing.", KO: "실행하면 안 되는 경우에도 실행됩니다. 조건 검사가 빠졌습니다."},
	}
)

// Guards returns the edits that do what a Force does, but only where a test holds.
func Guards(ctx context.Context, f *syntax.File, force Force) []*Proposal {
	l, s := newLister(ctx, f, Evidence{}), force.Stmt
	if force.Outcome == Skipped {
		l.run(missingGuard, func(l *lister) { l.wrap(s) })
	} else if condition := l.conditionOf(s); condition != nil {
		l.run(missingOperand, func(l *lister) { l.extend(s, condition, force.Outcome) })
	}
	return l.sorted()
}

func (l *lister) wrap(s *syntax.Stmt) {
	for _, t := range l.testsFor(s) {
		l.putUnder(t.doubt, s, t.text)
	}
}

// putUnder lists the edit that runs a statement only if a test holds.
func (l *lister) putUnder(d doubt, s *syntax.Stmt, test string) {
	text := l.TextOf(s.Range)
	guarded := fmt.Sprintf(l.If, test, text)
	if l.Indented {
		guarded = "if " + test + ":" + l.Newline + l.nested(cmp.Or(s.In.Of, s), text)
	}
	if !s.In.Bare || !l.Indented && len(s.In.Of.Bodies) == 1 {
		l.add(d, s.From, l.Rewrite(s, guarded))
	}
}

func (l *lister) extend(s *syntax.Stmt, condition *syntax.Expr, outcome Outcome) {
	join, own := l.Or, l.text(condition)
	if outcome == NeverTaken {
		join, own = l.And, l.operand(condition, syntax.And)
	}
	for _, t := range l.testsFor(s) {
		if strings.Contains(own, t.text) {
			continue
		}
		if t.level == syntax.Or && outcome == NeverTaken {
			t.text = "(" + t.text + ")"
		}
		parts := []string{own, join, t.text}
		if t.protects {
			slices.Reverse(parts)
		}
		l.replace(t.doubt, s.Head, strings.Join(parts, " "))
	}
}

// test is a condition that a guard may have.
type test struct {
	text  string
	level syntax.Level
	doubt doubt
	// protects says that it must be made before the rest, which would crash.
	protects bool
}

// tests gathers them for one statement.
type tests struct {
	*lister
	stmt *syntax.Stmt
	// about is the part of the statement whose values they ask after.
	about []*syntax.Expr
	found []test
}

func (l *lister) testsFor(s *syntax.Stmt) []test {
	const longest, most = 80, 300
	t := &tests{lister: l, stmt: s}
	for _, e := range l.exprsIn(between(s.From, min(s.To, s.From+longest))) {
		if l.fits(e.Range, s.From) && l.VarAt(e.From) != nil {
			t.about = append(t.about, e)
		}
	}
	t.ofBounds()
	t.fromElsewhere()
	t.ofValues()
	slices.SortStableFunc(t.found, func(a, b test) int { return int(a.doubt - b.doubt) })
	seen := map[string]bool{}
	unique := slices.DeleteFunc(t.found, func(each test) bool {
		repeated := seen[each.text]
		seen[each.text] = true
		return repeated
	})
	return unique[:min(len(unique), most)]
}

func (t *tests) compare(d doubt, left, sign, right string, protects bool) {
	for _, each := range []string{sign, oppositeSigns[sign]} {
		t.found = append(t.found, test{left + " " + each + " " + right, syntax.Comparison, d, protects})
	}
}

// ofBounds asks whether each index is within its array, and each container holds anything.
func (t *tests) ofBounds() {
	for _, e := range t.about {
		for _, holds := range fill(t.NotEmpty[t.TypeOf(e).Kind], t.text(e)) {
			empty, wasNegative := strings.CutPrefix(holds, "!")
			if !wasNegative {
				empty = t.Not + "(" + holds + ")"
			}
			t.found = append(t.found, test{holds, syntax.Comparison, possible, true}, test{empty, syntax.Comparison, possible, true})
		}
		if e.Kind != syntax.Index {
			continue
		}
		if t.isCell(e) {
			t.ofBothBounds(e)
		}
		index := t.operand(e.Parts[1], syntax.Sum)
		n, isNumber := t.whole(e.Parts[1])
		if !isNumber {
			t.compare(likely+1, index, ">=", "0", true)
		}
		for _, bound := range t.boundsOf(e.Parts[0]) {
			if isNumber {
				t.compare(likely+1, bound, ">", strconv.Itoa(n), true)
				continue
			}
			t.compare(likely+1, index, "<", bound, true)
			t.found = append(t.found,
				test{fmt.Sprintf("%s >= 0 %s %[1]s < %[3]s", index, t.And, bound), syntax.And, likely + 1, true},
				test{fmt.Sprintf("%s < 0 %s %[1]s >= %[3]s", index, t.Or, bound), syntax.Or, likely + 1, true})
		}
	}
}

// ofBothBounds asks whether a cell is on its board. A neighbour may be off any of the four sides, so no one test mends much.
func (t *tests) ofBothBounds(cell *syntax.Expr) {
	row, column := t.operand(cell.Parts[0].Parts[1], syntax.Sum), t.operand(cell.Parts[1], syntax.Sum)
	for _, rows := range t.likeliestBoundsOf(cell.Parts[0].Parts[0]) {
		for _, columns := range t.likeliestBoundsOf(cell.Parts[0]) {
			inside := []string{row + " >= 0", row + " < " + rows, column + " >= 0", column + " < " + columns}
			outside := []string{row + " < 0", row + " >= " + rows, column + " < 0", column + " >= " + columns}
			t.found = append(t.found,
				test{strings.Join(inside, " "+t.And+" "), syntax.And, likely + 1, true},
				test{strings.Join(outside, " "+t.Or+" "), syntax.Or, likely + 1, true})
		}
	}
}

// likeliestBoundsOf returns the first two that differ.
func (t *tests) likeliestBoundsOf(container *syntax.Expr) (bounds []string) {
	const most = 2
	for _, bound := range t.boundsOf(container) {
		if len(bounds) < most && !slices.Contains(bounds, bound) {
			bounds = append(bounds, bound)
		}
	}
	return bounds
}

// boundsOf returns what may be a container's size: the numbers that it was made with, and its own word for it.
func (t *tests) boundsOf(container *syntax.Expr) (bounds []string) {
	v := t.VarAt(container.From)
	for _, r := range []syntax.Range{t.sizesOf(v), v.Init} {
		for i := r.From; i < r.To; i++ {
			size := t.VarAt(i)
			if t.isLimit(i) || size != nil && t.MayBeNumber(size.Type) && t.fits(one(i), t.stmt.From) && size.Name != "_" {
				bounds = append(bounds, t.At(i))
			}
		}
	}
	for _, s := range t.Stmts {
		if last := s.Head.To - 1; s.Kind == syntax.Loop && t.At(last-1) == "<" && t.fits(one(last), t.stmt.From) && t.IsName(last) {
			bounds = append(bounds, t.At(last))
		}
	}
	return append(bounds, fill(t.Size[t.TypeOf(container).Kind], t.text(container))...)
}

// fromElsewhere borrows the tests that the file makes, alone and with their twins.
func (t *tests) fromElsewhere() {
	for _, e := range t.Exprs {
		s := t.Owner[e.From]
		isTest := t.conditionOf(s) == e || e.Outer != nil && t.isLogical(e.Outer)
		if !isTest || !t.fits(e.Range, t.stmt.From) {
			continue
		}
		d := when(!t.sharesName(e.Range, t.stmt.Range), unusual) + when(t.isLogical(e), 1)
		protects := !t.Has(e.Range, "[")
		t.found = append(t.found, test{t.text(e), t.LevelOf(e), d, protects}, test{t.opposite(e), syntax.Comparison, d, protects})
		if twin := t.mirrored(e.Range); twin != t.text(e) && !t.isLogical(e) {
			t.found = append(t.found,
				test{t.text(e) + " " + t.And + " " + twin, syntax.And, d + 1, protects},
				test{t.text(e) + " " + t.Or + " " + twin, syntax.Or, d + 1, protects})
		}
	}
}

// ofValues compares each number of the statement, and the same cell of other arrays, with the values that it is known to take.
func (t *tests) ofValues() {
	visible := t.Visible(t.stmt.From)
	for _, e := range t.about {
		if t.Term(e.From) != e.Range || e.Kind == syntax.Call || t.TypeOf(e).Holds() {
			continue
		}
		v := t.VarAt(e.From)
		t.againstConstants(possible, v, t.text(e), t.TypeOf(e))
		for _, other := range visible {
			switch {
			case other == v:
			case e.Kind == syntax.Index && other.Dims == v.Dims:
				t.againstConstants(possible+1, other, other.Name+t.Source(between(e.From+1, e.To)), other.Type.Innermost())
			case t.MayBeNumber(other.Type) && t.MayBeNumber(t.TypeOf(e)):
				t.againstVariable(unusual+when(!t.Has(t.stmt.Range, other.Name), 1), e, other.Name)
			}
		}
	}
	for _, v := range visible {
		if !v.Type.Holds() {
			t.againstConstants(unusual, v, v.Name, v.Type)
		}
	}
}

func (t *tests) againstVariable(d doubt, e *syntax.Expr, name string) {
	for _, sign := range []string{t.Equals, "<", ">"} {
		t.compare(d, t.text(e), sign, name, false)
	}
	if twin, otherTwin := t.mirrored(e.Range), t.twin(name); twin != t.text(e) && otherTwin != "" { // one cell against another
		t.found = append(t.found,
			test{strings.Join([]string{t.text(e), t.Equals, name, t.And, twin, t.Equals, otherTwin}, " "), syntax.And, d, false},
			test{strings.Join([]string{t.text(e), t.Differs, name, t.Or, twin, t.Differs, otherTwin}, " "), syntax.Or, d, false})
	}
}

func (t *tests) againstConstants(d doubt, v *syntax.Var, text string, of syntax.Type) {
	if of.Kind == syntax.Boolean || !t.Typed {
		t.found = append(t.found, test{text, syntax.Tightest, d, false}, test{t.Not + text, syntax.Tightest, d, false})
	}
	if !t.MayBeNumber(of) {
		return
	}
	for _, value := range append(t.constantsOf(v), "0", "1") {
		t.compare(d, text, t.Equals, value, false)
	}
	t.compare(d, text, ">", "0", false)
	t.compare(d+1, text, ">", "1", false)
	t.compare(d+1, text, "<", "0", false)
}

// constantsOf returns those that a variable, or a cell of it, is given or compared with.
func (l *lister) constantsOf(v *syntax.Var) (constants []string) {
	for _, e := range l.Exprs {
		if e.Kind != syntax.Binary && e.Kind != syntax.Assignment || !l.Is(e.Operator, "= == != === !==") || l.At(e.From) != v.Name {
			continue
		}
		value := e.Parts[1]
		_, isNumber := l.whole(value)
		if (isNumber || value.Kind == syntax.Literal || l.Is(value.From, "true false True False")) && !slices.Contains(constants, l.text(value)) {
			constants = append(constants, l.text(value))
		}
	}
	return constants
}

var missingBaseCase = &Operator{
	Name: "missing-base-case", Manner: Explains, list: (*lister).missingBaseCase,
	Says: lang.Text{EN: "The recursion lacks a case in which it stops.", KO: "재귀에 종료 조건이 빠졌습니다."},
}

func (l *lister) missingBaseCase() {
	for _, function := range l.usage.functions {
		body := function.Bodies[0]
		if !l.Has(body.Range, l.NameOf(function)) || len(body.Stmts) == 0 || l.full() {
			continue
		}
		top := body.First()
		for top.Kind == syntax.Directive && top.Neighbour(1) != nil {
			top = top.Neighbour(1)
		}
		for _, parameter := range l.Visible(top.From) {
			if function.Head.Holds(parameter.At) && l.MayBeNumber(parameter.Type) {
				l.stopAt(function, top, parameter)
			}
		}
	}
}

func (l *lister) stopAt(function, top *syntax.Stmt, parameter *syntax.Var) {
	ways := []string{"return"}
	if slices.ContainsFunc(l.Stmts, func(s *syntax.Stmt) bool {
		return function.Holds(s.From) && l.At(s.From) == "return" && !l.Value(s).Empty()
	}) {
		ways = []string{"return 0", "return 1", "return " + parameter.Name}
	}
	ends := []string{l.Equals + " 0", "< 0", "<= 1"}
	for _, v := range l.Visible(top.From) {
		if v != parameter && l.MayBeNumber(v.Type) && l.isConstant(v) {
			ends = append(ends, ">= "+v.Name, "> "+v.Name)
		}
	}
	for _, end := range ends {
		for _, way := range ways {
			l.add(when(!l.TooDeep, possible), top.From, l.Insert(edit.Before, top, fmt.Sprintf(l.If, parameter.Name+" "+end, way+l.End)))
		}
	}
}
