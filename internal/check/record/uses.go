package record

import (
	"slices"

	"example.com/gridsim/internal/solution/syntax"
)

// What a statement does with the watched variables. Each is known by its number.

// ownTokens leaves out a statement's bodies.
func ownTokens(s *syntax.Stmt) syntax.Range {
	if s.Kind > syntax.Declaration {
		return s.Header()
	}
	return s.Range
}

func (p *planner) membersOf(s *syntax.Stmt) (members []Member) {
	own := ownTokens(s)
	for i := own.From; i < own.To; i++ {
		number := slices.Index(p.watched, p.VarAt(i))
		if number < 0 {
			continue
		}
		last := p.Term(i).To - 1
		switch {
		case last > i && p.Is(last-1, ". ->"):
			members = append(members, Member{number, p.At(last)})
		case last > i && p.At(last) == "]" && p.At(last-2) == "[" && !p.IsName(last-1):
			members = append(members, Member{number, p.At(last - 1)})
		}
	}
	return members
}

func (p *planner) named(s *syntax.Stmt) (numbers []int) {
	own := ownTokens(s)
	for i := own.From; i < own.To; i++ {
		if number := slices.Index(p.watched, p.usedAt(i)); number >= 0 && !slices.Contains(numbers, number) {
			numbers = append(numbers, number)
		}
	}
	return numbers
}

func (p *planner) extended(r syntax.Range) (numbers []int) {
	for i := r.From; i < r.To; i++ {
		if number := slices.Index(p.watched, p.VarAt(i)); number >= 0 && p.At(i+1) == "." && p.Is(i+2, syntax.Pushes) {
			numbers = append(numbers, number)
		}
	}
	return numbers
}

func (p *planner) assigned(r syntax.Range) (numbers []int) {
	for i := r.From; i < r.To; i++ {
		v, e := p.usedAt(i), p.ExprAt(p.Term(i))
		number := slices.Index(p.watched, v)
		if number >= 0 && e != nil && (p.IsTarget(e) || p.isDeleted(i)) && v.At != i {
			numbers = append(numbers, number)
		}
	}
	return numbers
}

// mayChange returns the variables that some tokens may change, of those that can be named at a place.
func (p *planner) mayChange(r syntax.Range, at int) []int {
	var changed []*syntax.Var
	for i := r.From; i < r.To; i++ {
		v, e := p.usedAt(i), p.ExprAt(p.Term(i))
		switch {
		case p.callee(i) != nil:
			changed = append(changed, p.Visible(at)...)
		case v == nil:
		case v.At == i && (!p.Native || !v.Init.Empty() || p.Owner[i].Kind != syntax.Declaration || v.Type.Kind > syntax.Array):
			changed = append(changed, v)
		case p.isDeleted(i) || p.isChangedByLibrary(i):
			changed = append(changed, v)
			if p.mayAlias(v) {
				changed = append(changed, p.Visible(at)...)
			}
		case e == nil:
			if !p.Typed { // the target of a for
				changed = append(changed, v)
			}
		case p.IsTarget(e) || e.Kind == syntax.Call || p.isOffsetArray(e) || e.Outer != nil && e.Outer.Kind == syntax.Call && !p.isScalar(e):
			changed = append(changed, v)
			if p.mayAlias(v) && (e.Kind != syntax.Name || p.Native) {
				changed = append(changed, p.Visible(at)...)
			}
		}
	}
	return p.numbersOf(changed, at)
}

// usedAt is VarAt, but takes this.board for the field.
func (p *planner) usedAt(token int) *syntax.Var {
	if !p.Typed || p.At(token) != "this" || !p.Is(token+1, ". ->") {
		return p.VarAt(token)
	}
	if field := p.Lookup(p.At(token+2), token+2); field != nil && p.IsField(field) {
		return field
	}
	return nil
}

// isDeleted reports whether a script takes an entry out of the variable at a token.
func (p *planner) isDeleted(token int) bool {
	isOneOfSeveral := p.Indented && p.At(token-1) == "," && p.At(p.Owner[token].From) == "del"
	return !p.Typed && p.Is(token+1, "[ .") && (p.Is(token-1, "del delete") || isOneOfSeveral)
}

// isChangedByLibrary reports whether a token begins the first argument of a function that works in place. Its type need not be known.
func (p *planner) isChangedByLibrary(token int) bool {
	const inPlace = "heappush heappop heappushpop heapreplace heapify insort insort_left insort_right shuffle fill sort reverse rotate swap"
	return !p.Native && p.At(token-1) == "(" && p.Is(token-2, inPlace)
}

// isOffsetArray reports whether an array is made into a pointer to one of its cells, as in sort(a + 1, a + n).
func (p *planner) isOffsetArray(e *syntax.Expr) bool {
	return p.Native && p.TypeOf(e).Kind == syntax.Array && p.At(e.To) == "+"
}

// isScalar is false in C and C++, where a function may take any argument by reference.
func (p *planner) isScalar(e *syntax.Expr) bool { return !p.Native && !p.TypeOf(e).Holds() }

// mayAlias reports whether a change of a variable may be one of another too.
func (p *planner) mayAlias(v *syntax.Var) bool {
	isParameter := p.Owner[v.At].Kind == syntax.Function
	if p.Native {
		return p.Is(v.At-1, "& *") || isParameter && v.Dims > 0
	}
	return v.Init.Empty() && !p.IsField(v) || p.VarAt(v.Init.From) != nil
}

func (p *planner) numbersOf(vars []*syntax.Var, at int) (numbers []int) {
	for i, v := range p.watched {
		if slices.Contains(vars, v) && p.canName(v, at) {
			numbers = append(numbers, i)
		}
	}
	return numbers
}

// isOfAnEarlierCase reports whether a variable is declared in one case of a switch, and a place is in a later one. It has no value there.
func (p *planner) isOfAnEarlierCase(v *syntax.Var, at int) bool {
	declared := p.Owner[v.At]
	return declared.Kind == syntax.Declaration && declared.In.Runs && slices.ContainsFunc(declared.In.Stmts, func(s *syntax.Stmt) bool {
		return s.Kind == syntax.Label && v.At < s.From && s.From < at
	})
}

func (p *planner) canName(v *syntax.Var, at int) bool {
	if p.Lookup(v.Name, at) != v {
		return !p.Typed
	}
	if p.Typed && p.isOfAnEarlierCase(v, at) {
		return false
	}
	if !p.IsField(v) || !p.Typed || p.Has(v.Spelled, "static") {
		return true
	}
	method := p.Owner[at].Enclosing(syntax.Function)
	isOfItsClass := method != nil && (p.Native || method.In == p.Owner[v.At].In) // a C++ one may be defined outside
	return isOfItsClass && !p.Has(syntax.Range{From: method.From, To: method.Head.From}, "static")
}
