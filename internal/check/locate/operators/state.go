package operators

import (
	"fmt"
	"slices"
	"strings"

	"example.com/gridsim/internal/check/locate/edit"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/solution/syntax"
)

// isConstant reports whether nothing in the file changes a variable after its declaration.
func (l *lister) isConstant(v *syntax.Var) bool {
	if v == nil {
		return false
	}
	for i := v.Scope.From; i < v.Scope.To; i++ {
		if l.At(i) != v.Name || i == v.At {
			continue
		}
		term := l.Term(i)
		isRead := l.Has(l.Owner[i].Range, "parseInt nextInt")
		if l.Is(term.To, syntax.Assigners+" ++ --") && !isRead || l.Is(i-1, "++ --") || l.At(term.To-1) == ")" {
			return false
		}
	}
	return l.Owner[v.At].Kind != syntax.Loop
}

// resizes reports whether some tokens add to a container or take from it.
func (l *lister) resizes(r syntax.Range, name string) bool {
	const methods = syntax.Pushes + " pop pop_back pop_front erase insert poll remove popleft shift splice"
	for i := r.From; i < r.To; i++ {
		if term := l.Term(i); l.At(i) == name && l.At(term.To-1) == ")" && l.Is(l.Match[term.To-1]-1, methods) {
			return true
		}
	}
	return false
}

func (l *lister) callsOwn(r syntax.Range) bool {
	return slices.ContainsFunc(l.usage.functions, func(function *syntax.Stmt) bool { return l.Has(r, l.NameOf(function)) })
}

var notReset = &Operator{
	Name: "not-reset", Manner: Explains, list: (*lister).notReset,
	Says: lang.Text{EN: "A variable or a container keeps what an earlier round left in it.", KO: "변수나 컨테이너를 초기화하지 않아 이전 값이 남아 있습니다."},
}

// notReset resets each variable at the top of the loops and functions that it outlives.
func (l *lister) notReset() {
	for _, v := range l.Vars {
		home := l.Owner[v.At]
		if l.full() || home == nil || home.Kind > syntax.Declaration || l.usage.plumbing[home] || !v.Init.Empty() && l.isConstant(v) && !v.Type.Holds() {
			continue
		}
		for _, s := range l.Stmts {
			if s.Kind == syntax.Loop || s.Kind == syntax.Function {
				l.resetIn(s, v)
			}
		}
	}
}

func (l *lister) resetIn(s *syntax.Stmt, v *syntax.Var) {
	if len(s.Bodies) == 0 || len(s.Bodies[0].Stmts) == 0 || s.Holds(v.At) {
		return
	}
	top := s.Bodies[0].First()
	if l.Lookup(v.Name, top.From) != v || v.At > s.From && (l.Native || l.Owner[v.At].In.Runs && s.Kind == syntax.Loop) {
		return
	}
	d := when(s.Kind == syntax.Function, 1) + when(!l.Has(s.Range, v.Name) && !l.callsOwn(s.Range), unusual)
	for outer := s.In.Of; outer != nil && !outer.Holds(v.At) && outer.Kind != syntax.Function; outer = outer.In.Of {
		d++
	}
	for i, reset := range append(l.setUps(v, s, top.From), l.resets(v)...) {
		var p *Proposal
		if setUp := l.lastSetUp(top, v); setUp != nil { // where a person would put it
			p = l.add(d+doubt(i), setUp.From, l.Insert(edit.After, setUp, reset+l.End))
		} else {
			p = l.add(d+doubt(i), s.From, l.Insert(edit.Before, top, reset+l.End))
		}
		p.Cost += float64(when(l.isConstant(v), possible))
	}
}

// lastSetUp returns the last of the plain statements that open a block and leave a variable alone, or nil.
func (l *lister) lastSetUp(s *syntax.Stmt, v *syntax.Var) (last *syntax.Stmt) {
	for s != nil && s.Kind <= syntax.Declaration && !l.Jumps(s) && !l.Has(s.Range, v.Name) && !l.callsOwn(s.Range) {
		last, s = s, s.Neighbour(1)
	}
	return last
}

// setUps returns what a number that is declared without a value is worked out to be, outside a loop or function and in no loop.
func (l *lister) setUps(v *syntax.Var, outside *syntax.Stmt, at int) (ways []string) {
	if !v.Init.Empty() || !l.MayBeNumber(v.Type) {
		return nil
	}
	for e := range l.exprs(syntax.Assignment) {
		isOfVariable := l.At(e.Operator) == "=" && e.Parts[0].Range == one(e.From) && l.VarAt(e.From) == v
		if !isOfVariable || outside.Holds(e.From) || l.Owner[e.From].Enclosing(syntax.Loop) != nil {
			continue
		}
		if value := e.Parts[1].Range; !l.Has(value, "( "+v.Name) && l.fits(value, at) {
			ways = append(ways, v.Name+" = "+l.Source(value))
		}
	}
	return ways
}

// resets returns the statements that might put a variable back as it began.
func (l *lister) resets(v *syntax.Var) (ways []string) {
	init := l.Source(v.Init)
	isTable := l.Typed && l.Is(v.Init.From, "{ (") || l.Native && v.Dims > 0
	if init != "" && !isTable && !strings.Contains(init, "\n") && !(l.Typed && l.Has(v.Spelled, "const final")) {
		ways = append(ways, v.Name+" = "+init)
	}
	element := v.Type
	for element.Kind == syntax.Array {
		element = element.Element()
	}
	empty := l.Empty[element.Kind]
	switch {
	case v.Type.Kind == syntax.Boolean:
		return append(ways, v.Name+" = "+l.False)
	case l.MayBeNumber(v.Type):
		return append(ways, v.Name+" = 0")
	case v.Type.Kind != syntax.Array:
		return append(ways, fill(empty, v.Name)...)
	case !l.Native && empty != "" && v.Dims == 1:
		return append(ways, "for (java.util.Collection<?> each : "+v.Name+") if (each != null) each.clear()")
	case !l.Native && v.Dims == 1:
		return append(ways, "java.util.Arrays.fill("+v.Name+", "+map[bool]string{true: l.False, false: "0"}[element.Kind == syntax.Boolean]+")")
	case !l.Native:
		return ways
	case empty != "":
		return append(ways, forEach(v, empty))
	case l.Generic && !strings.Contains(l.Text, "memset") && !strings.Contains(l.Text, "stdc++"):
		return append(ways, forEach(v, "$ = {}"))
	case !l.Generic && !strings.Contains(l.Text, "string.h"):
		return append(ways, fill("__builtin_memset($, 0, sizeof($))\n__builtin_memset($, -1, sizeof($))", v.Name)...)
	default:
		return append(ways, fill("memset($, 0, sizeof($))\nmemset($, -1, sizeof($))", v.Name)...)
	}
}

// forEach does something to every element of a C++ array.
func forEach(v *syntax.Var, pattern string) (text string) {
	name := v.Name
	for i := range v.Dims {
		inner := []string{"each", "row", "plane"}[min(v.Dims-1-i, 2)]
		text += "for (auto &" + inner + " : " + name + ") "
		name = inner
	}
	return text + fill(pattern, name)[0]
}

var changingBound = &Operator{
	Name: "changing-bound", Manner: Explains, list: (*lister).changingBound,
	Says: lang.Text{EN: "The loop goes over something that changes as it runs.", KO: "반복하는 도중에 반복 범위가 바뀝니다."},
}

func (l *lister) changingBound() {
	for s := range l.statements {
		e := l.ExprAt(s.Head)
		if l.Indented && l.At(s.From) == "for" {
			e = l.ExprAt(between(l.Find(s.Head, "in")+1, s.Head.To))
		}
		switch {
		case s.Kind != syntax.Loop || e == nil || len(s.Bodies) == 0:
		case l.Indented && l.At(s.From) == "for" && l.resizes(s.Bodies[0].Range, l.At(e.From)):
			l.replace(likely, e.Range, "list("+l.text(e)+")")
		case !s.Init.Empty() && l.LevelOf(e) == syntax.Comparison && l.usage.counts["bound"] == 0:
			bound := e.Parts[1]
			if l.resizes(s.Bodies[0].Range, l.At(bound.From)) || bound.Kind == syntax.Name && !l.isConstant(l.VarAt(bound.From)) {
				l.add(when(bound.Kind == syntax.Name, possible), bound.From,
					l.Put(between(s.Init.To-1, s.Init.To), l.At(s.Init.To-1)+", bound = "+l.text(bound)), l.Put(bound.Range, "bound"))
			}
		}
	}
}

var sharedRows = &Operator{
	Name: "shared-rows", Manner: Explains, list: (*lister).sharedRows,
	Says: lang.Text{EN: "Every row of this board is one and the same list.", KO: "모든 행이 같은 리스트 하나를 가리킵니다."},
}

func (l *lister) sharedRows() {
	for e := range l.exprs(syntax.Binary, syntax.Call) {
		switch first := e.Parts[0]; {
		case l.Typed:
		case e.Kind == syntax.Binary && l.At(e.Operator) == "*" && first.Kind == syntax.Sequence && len(first.Parts) == 1 && l.Has(first.Parts[0].Range, "[ ("):
			count := e.Parts[1]
			if count.Kind == syntax.Group {
				count = count.Parts[0]
			}
			l.replace(likely, e.Range, fmt.Sprintf("[%s for _ in range(%s)]", l.text(first.Parts[0]), l.text(count)))
		case e.Kind == syntax.Call && l.callee(e) == "fill" && len(e.Parts) == 2 && l.Has(e.Parts[1].Range, "[ Array"):
			l.replace(likely, between(first.To, e.To), "().map(() => "+l.text(e.Parts[1])+")")
		}
	}
}

var sharedBoard = &Operator{
	Name: "shared-board", Manner: Explains, list: (*lister).sharedBoard,
	Says: lang.Text{EN: "Two names share one list or board, where a copy is meant.", KO: "복사본이 필요한데 두 이름이 같은 배열을 가리킵니다."},
}

func (l *lister) sharedBoard() {
	for e := range l.exprs(syntax.Name, syntax.Index, syntax.Call) {
		if l.CopiesContainers || !l.isHandedOn(e) {
			continue
		}
		original := l.uncopied(e)
		kind := l.TypeOf(original).Kind
		if kind == syntax.Unknown && !l.Typed && original.Kind == syntax.Name && l.VarAt(original.From) != nil && (original != e || l.At(e.From-1) == "=") {
			kind = syntax.List
		}
		for _, way := range fill(l.Copy[kind], l.text(original)) {
			l.replace(when(original == e && e.Outer != nil && e.Outer.Kind == syntax.Call, 1), e.Range, way)
		}
	}
}

// isHandedOn reports whether an expression is the whole of a value that is stored or passed.
func (l *lister) isHandedOn(e *syntax.Expr) bool {
	switch outer := e.Outer; {
	case outer == nil:
		return l.At(e.From-1) == "="
	case outer.Kind == syntax.Call:
		return outer.Parts[0] != e && (l.Function(l.callee(outer)) != nil || syntax.Among(l.callee(outer), "append push add offer"))
	default:
		return outer.Kind == syntax.Assignment && outer.Parts[1] == e
	}
}

// uncopied returns what an expression is a shallow copy of, or else itself.
func (l *lister) uncopied(e *syntax.Expr) *syntax.Expr {
	switch {
	case e.Kind == syntax.Index && l.text(e.Parts[1]) == ":":
		return e.Parts[0]
	case e.Kind == syntax.Call && len(e.Parts) == 1 && e.Parts[0].Kind == syntax.Field && syntax.Among(l.callee(e), "copy clone slice"):
		return e.Parts[0].Parts[0]
	case e.Kind == syntax.Call && len(e.Parts) == 2 && syntax.Among(l.callee(e), "list copy"):
		return e.Parts[1]
	default:
		return e
	}
}

// origin is where a variable gets its first value: the statement that would get it again, and the one that would put it back.
type origin struct {
	*syntax.Stmt
	targets, value syntax.Range
}

func (l *lister) origins() (all []origin) {
	for _, v := range l.Vars {
		home := l.Owner[v.At]
		if home == nil || !home.In.Runs || home.Kind > syntax.Declaration || len(home.Bodies) > 0 || l.usage.plumbing[home] {
			continue
		}
		equals := l.Find(home.Range, "=")
		if !v.Init.Empty() && l.At(v.Init.From-1) == "=" {
			all = append(all, origin{home, one(v.At), v.Init})
		} else if equals < home.To && !l.Typed && v.At < equals { // it is one of several that are unpacked
			targets := between(home.From, equals)
			if home.Kind == syntax.Declaration {
				targets.From++
			}
			all = append(all, origin{home, targets, between(equals+1, l.Find(home.Range, ";"))})
		}
	}
	return slices.Compact(all)
}

var staleCopy = &Operator{
	Name: "stale-copy", Manner: Explains, list: (*lister).staleCopy,
	Says: lang.Text{EN: "A value changes here, and a copy of it is left as it was.", KO: "값이 바뀌었는데 그 값을 담아 둔 다른 곳은 그대로입니다."},
}

func (l *lister) staleCopy() {
	for _, o := range l.origins() {
		for s := range l.statements {
			changes := s.Kind == syntax.Simple && l.Is(l.Term(s.From).To, "= += -= ^= ++ --")
			if changes && s.From >= o.To && o.In.Holds(s.From) && !o.value.Empty() && l.fits(o.value, s.From) {
				l.workOutAgain(o, s)
				l.writeBack(o, s)
			}
		}
	}
}

// workOutAgain follows an assignment with the variable that was worked out from its target.
func (l *lister) workOutAgain(o origin, s *syntax.Stmt) {
	name := o.targets.From
	if l.At(name) == "[" {
		name++
	}
	if l.Has(o.value, l.At(s.From)) && l.Lookup(l.At(name), s.From) != nil {
		next := s.Neighbour(1)
		stillChanging := next != nil && next.Kind == syntax.Simple && l.Has(o.value, l.At(next.From))
		l.add(likely+1+when(stillChanging, possible), s.To-1, l.Insert(edit.After, s, l.Source(o.targets)+" = "+l.Source(o.value)+l.End))
	}
}

// writeBack follows an assignment with the place that its target was copied from.
func (l *lister) writeBack(o origin, s *syntax.Stmt) {
	changed, place := l.At(s.From), l.Source(o.value)
	if l.Term(o.value.From) != o.value || l.At(o.value.To-1) == ")" || l.VarAt(o.value.From) == nil || !l.Has(o.targets, changed) {
		return
	}
	if names := o.targets; names.To-names.From > 1 {
		if l.Is(names.From, "[ (") {
			names = l.Inside(names.From)
		}
		place += fmt.Sprintf("[%d]", slices.IndexFunc(l.Split(names, ","), func(name syntax.Range) bool { return l.Has(name, changed) }))
	}
	l.add(likely, s.To-1, l.Insert(edit.After, s, place+" = "+changed+l.End))
	if choice := s.In.Of; choice != nil && choice.Kind == syntax.If && len(choice.Bodies) > 1 && s.Neighbour(1) == nil { // each branch may change it
		for choice.Chained {
			choice = choice.In.Of
		}
		l.add(likely-1, choice.To-1, l.Insert(edit.After, choice, place+" = "+changed+l.End))
	}
}
