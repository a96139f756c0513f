package record

import (
	"slices"

	"example.com/gridsim/internal/check/locate/edit"
	"example.com/gridsim/internal/solution/source"
	"example.com/gridsim/internal/solution/syntax"
)

// hook is the call for one point.
type hook struct {
	stmt    *syntax.Stmt
	where   edit.Place
	watches []int
}

// planner chooses where a file gets its calls, and which variables each may find changed.
type planner struct {
	edit.Editor
	Plan
	hooks   []hook
	watched []*syntax.Var
	focus   Focus
	// allocates says that the file calls the C allocator.
	allocates bool
	// inputLoops remembers isForInput. A text that holds hundreds of edits has as many statements in each loop.
	inputLoops map[*syntax.Stmt]bool
}

func planOf(f *syntax.File, focus Focus) *planner {
	p := &planner{Editor: edit.For(f), Plan: Plan{TrimsZeros: f.Native}, focus: focus, inputLoops: map[*syntax.Stmt]bool{}}
	for _, v := range f.Vars {
		if p.isWorthWatching(v) && (focus.Variable == "" || v.Name == focus.Variable) {
			p.watched = append(p.watched, v)
			p.Variables = append(p.Variables, Variable{v.Name, p.lineOf(v.At), p.functionOf(f.Owner[v.At]), p.isUnread(v)})
		}
	}
	for _, s := range f.Stmts {
		if (s.In.Runs || s.Kind == syntax.Function) && !p.isInLambda(s) {
			p.plan(s)
		}
	}
	p.findCalls()
	p.findUnnamed()
	p.allocates = len(p.allocations()) > 0
	return p
}

// callee returns the function that a token calls, or nil.
func (p *planner) callee(token int) *syntax.Stmt {
	if p.At(token+1) != "(" || !p.IsName(token) || p.Owner[token] == nil || p.Owner[token].Kind == syntax.Function {
		return nil
	}
	return p.Function(p.At(token))
}

func (p *planner) findCalls() {
	for i := range p.Tokens {
		callee := p.callee(i)
		if callee == nil {
			continue
		}
		site := CallSite{Caller: p.functionOf(p.Owner[i]), Callee: p.lineOf(callee.From), Line: p.lineOf(p.Owner[i].From)}
		site.Arguments = p.argumentsOf(i, callee)
		for outer := p.Owner[i]; outer != nil && outer.Kind != syntax.Function; outer = outer.In.Of {
			if outer.Kind == syntax.Loop {
				site.Outermost = p.lineOf(outer.From)
				site.Depth++
			}
		}
		p.Calls = append(p.Calls, site)
	}
}

func (p *planner) findUnnamed() {
	for _, s := range p.Stmts {
		if s.Kind != syntax.Function || p.NameOf(s) == "" {
			continue
		}
		before, after := syntax.Range{To: s.From}, syntax.Range{From: s.To, To: len(p.Tokens)}
		if name := p.NameOf(s); !p.Has(before, name) && !p.Has(after, name) {
			p.Unnamed = append(p.Unnamed, p.lineOf(s.From))
		}
	}
}

func (p *planner) lineOf(token int) int { return source.LineOf(p.Text, p.Tokens[token].From) }

func (p *planner) functionOf(s *syntax.Stmt) int {
	if s.Kind != syntax.Function {
		s = s.Enclosing(syntax.Function)
	}
	if s == nil {
		return 0
	}
	return p.lineOf(s.From)
}

func (p *planner) isWorthWatching(v *syntax.Var) bool {
	const tools = "Scanner BufferedReader BufferedWriter StringTokenizer StreamTokenizer PrintWriter FILE"
	home := p.Owner[v.At]
	switch {
	case home == nil || home.Kind == syntax.Directive || v.Name == "_" || v.Name == "args":
		return false
	case p.Indented:
		return v.Scope == p.Top.Range || p.Owner[v.Scope.From].Kind == syntax.Function // not a comprehension's own
	default:
		return !p.Has(v.Spelled, tools) && (!p.Native || !p.isPrototype(v) && (!p.IsField(v) || p.isOfAClosedGame(v)))
	}
}

// isOfAClosedGame reports whether a C++ field's class has a private array. Its objects cannot be shown, so its methods show their fields.
func (p *planner) isOfAClosedGame(field *syntax.Var) bool {
	body := p.Owner[field.At].In
	isDefined := !p.Has(field.Spelled, "static") // to show one that is not would fail the link
	return isDefined && slices.ContainsFunc(p.Vars, func(v *syntax.Var) bool {
		return p.IsField(v) && p.Owner[v.At].In == body && p.At(v.At+1) != "(" && v.Type.Holds() && p.IsPrivate(v)
	})
}

// isPrototype reports whether a name declares a function. If that is never defined, to show it would fail the link.
func (p *planner) isPrototype(v *syntax.Var) bool {
	const opensParameters = ") void const struct unsigned bool char short int long float double"
	return p.At(v.At+1) == "(" && (p.Is(v.At+2, opensParameters) || p.Is(v.At-1, "void"))
}

// isUnread goes by the name alone, so that a use through an object counts too. A parameter may be read by its caller.
func (p *planner) isUnread(v *syntax.Var) bool {
	for i := range p.Tokens {
		if i == v.At || p.At(i) != v.Name {
			continue
		}
		e := p.ExprAt(p.Term(i))
		isStored := e != nil && p.IsTarget(e) && e.Outer.Kind == syntax.Assignment && e.Outer.Outer == nil
		if !isStored {
			return false
		}
	}
	return p.Owner[v.At].Kind != syntax.Function
}

// isInLambda is false in a script, where a whole program may be the callback of its input.
func (p *planner) isInLambda(s *syntax.Stmt) bool {
	for outer := s.In.Of; outer != nil && p.Typed; outer = outer.In.Of {
		if outer.Kind <= syntax.Declaration {
			return true
		}
	}
	return false
}

func (p *planner) plan(s *syntax.Stmt) {
	switch {
	case s.Kind == syntax.If, p.Jumps(s), p.exits(s):
		p.add(Decision, s, hook{s, edit.Before, nil})
	case s.Kind <= syntax.Declaration:
		p.add(Statement, s, hook{s, edit.After, p.mayChange(s.Range, s.To-1)})
	case len(s.Bodies) == 0 || len(s.Bodies[0].Stmts) == 0:
	case s.Kind == syntax.Loop:
		top := s.Bodies[0].First()
		head := s.Header()
		if p.At(s.From) == "do" { // its test comes after the body
			head = s.Head
		}
		p.add(Pass, s, hook{top, edit.Before, p.mayChange(head, top.From)})
	case s.Kind == syntax.Function:
		top := s.Bodies[0].First()
		for (top.Kind == syntax.Directive || p.Is(top.From, "super this") && p.At(top.From+1) == "(") && top.Neighbour(1) != nil {
			top = top.Neighbour(1)
		}
		changed := p.mayChange(s.Head, top.From)
		if p.NameOf(s) == "main" { // its globals have their first values
			changed = p.numbersOf(p.Visible(top.From), top.From)
		}
		p.add(Call, s, hook{top, edit.Before, changed})
	}
}

func (p *planner) add(kind Kind, s *syntax.Stmt, h hook) {
	point := Point{Line: p.lineOf(s.From), Kind: kind, Function: p.functionOf(s), Reads: kind == Statement && p.reads(s.Range)}
	for outer := s; outer != nil && outer.Kind != syntax.Function; outer = outer.In.Of {
		if outer.Kind != syntax.Loop {
			continue
		}
		if point.Depth == 0 {
			point.Loop = p.lineOf(outer.From)
			point.Reads = point.Reads || p.isForInput(outer)
		}
		point.Outermost = p.lineOf(outer.From)
		point.Depth++
	}
	isInFocus := p.focus.Variable == "" || len(h.watches) > 0 || point.Loop > 0 && point.Loop == p.focus.Loop
	if !isInFocus {
		return
	}
	point.Names, point.Members = p.named(s), p.membersOf(s)
	point.Ranks = p.ranked(s)
	if kind == Statement {
		point.Assigns, point.Extends = p.assigned(s.Range), p.extended(s.Range)
		point.Copies, point.Computes = p.originsOf(s)
		point.Picks = slices.ContainsFunc(p.valuesGiven(s), p.isMaxOrMin)
		point.Cell = p.fixedCellOf(s)
	}
	if kind == Decision {
		point.Governs, point.Test = p.reachOf(s)
	}
	p.Points = append(p.Points, point)
	p.hooks = append(p.hooks, h)
}

// reachOf returns a Point's Governs and Test.
func (p *planner) reachOf(s *syntax.Stmt) (governs, test int) {
	if s.Kind == syntax.If {
		return p.lineOf(s.To - 1), 0
	}
	if s.In.Of == nil || s.In.Of.Kind != syntax.If {
		return 0, 0
	}
	if p.exits(s) {
		return p.lineOf(p.Top.To - 1), p.lineOf(s.In.Of.From)
	}
	left := s.Enclosing(syntax.Loop)
	if p.Is(s.From, "return") {
		left = s.Enclosing(syntax.Function)
	}
	if left == nil {
		return 0, 0
	}
	return p.lineOf(left.To - 1), p.lineOf(s.In.Of.From)
}

// exits reports whether a statement is a call that ends the program.
func (p *planner) exits(s *syntax.Stmt) bool {
	name := s.From
	if p.Is(name, "sys os std System process") && p.Is(name+1, ". ::") {
		name += 2
	}
	return s.Kind == syntax.Simple && p.Is(name, "exit _exit quit") && p.At(name+1) == "(" && p.Function(p.At(name)) == nil
}
