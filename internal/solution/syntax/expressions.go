package syntax

import "example.com/gridsim/internal/solution/source"

// ExprKind is what an expression is.
type ExprKind uint8

// The kinds of expression, with their Parts.
const (
	// Other is a lambda, a slice, a comprehension, or what could not be read. Its parts are the expressions within it.
	Other ExprKind = iota
	Name
	Number
	Literal
	Unary       // the operand, which may come first
	Binary      // left and right
	Assignment  // target and value
	Conditional // the condition and its two values
	Call        // the function, then the arguments
	Index       // the container and the index
	Field       // the owner
	Group       // what stands in round brackets
	Sequence    // the entries of a table, a list or a tuple
)

// Expr is an expression. None is empty.
type Expr struct {
	Kind ExprKind
	Range
	// Operator is the token of a Unary, a Binary or an Assignment.
	Operator int
	Parts    []*Expr
	// Outer is nil for one that stands by itself.
	Outer *Expr
}

// Level is how tightly an operator binds.
type Level uint8

// The levels.
const (
	Or Level = iota + 1
	And
	not
	Comparison
	bitwise
	shift
	Sum
	Product
	// Tightest is that of anything that is no operator.
	Tightest
)

// Assigners are the operators that give a value.
const Assigners = "= += -= *= /= //= %= |= &= ^= <<= >>="

// LevelAt returns that of the binary operator at a token, or Tightest if there is none.
func (f *File) LevelAt(i int) Level {
	if i < 0 || i >= len(f.Tokens) || f.InType[i] || f.IsName(i) || !f.EndsValue(i-1) {
		return Tightest
	}
	switch f.At(i) {
	case "||", "or":
		return Or
	case "&&", "and":
		return And
	case "==", "!=", "===", "!==", "<", "<=", ">", ">=", "in", "is", "not":
		return Comparison
	case "|", "^", "&":
		return bitwise
	case "<<", ">>":
		return shift
	case "+", "-":
		return Sum
	case "*", "/", "//", "%":
		return Product
	default:
		return Tightest
	}
}

// LevelOf returns how tightly an expression holds together.
func (f *File) LevelOf(e *Expr) Level {
	switch {
	case e.Kind == Binary:
		return f.LevelAt(e.Operator)
	case e.Kind == Unary && f.Is(e.Operator, "not !"):
		return not
	case e.Kind == Assignment, e.Kind == Conditional, e.Kind == Other:
		return 0
	default:
		return Tightest
	}
}

// EndsValue reports whether a token can be the last of an operand.
func (f *File) EndsValue(i int) bool {
	return f.At(i) != "" && (f.IsName(i) || f.Tokens[i].Kind == source.Number || f.Tokens[i].Kind == source.Literal || f.Is(i, ") ] ++ --"))
}

// ExprAt returns the expression that has just some tokens, or nil.
func (f *File) ExprAt(r Range) *Expr { return f.exprAt[r] }

// Term returns the name at a place with all the indexes, fields and calls that follow it.
func (f *File) Term(i int) Range {
	e := f.ExprAt(Range{i, i + 1})
	if e == nil {
		return Range{i, min(i+1, len(f.Tokens))}
	}
	for e.Outer != nil && e.Outer.From == i && (e.Outer.Kind == Call || e.Outer.Kind == Index || e.Outer.Kind == Field) {
		e = e.Outer
	}
	return e.Range
}

// Value returns the tokens of a Simple statement, less its keyword and its semicolon.
func (f *File) Value(s *Stmt) Range {
	r := s.Range
	if f.Jumps(s) {
		r.From++
	}
	if f.At(r.To-1) == ";" {
		r.To--
	}
	return r
}

// Operands returns those of a chain of one level, such as a + b - c.
func (f *File) Operands(e *Expr, level Level) []*Expr {
	if e.Kind != Binary || f.LevelOf(e) != level {
		return []*Expr{e}
	}
	return append(f.Operands(e.Parts[0], level), e.Parts[1])
}

// IsTarget reports whether an expression is being given a value.
func (f *File) IsTarget(e *Expr) bool {
	switch outer := e.Outer; {
	case outer == nil:
		return false
	case outer.Kind == Assignment:
		return outer.Parts[0] == e
	case outer.Kind == Sequence, outer.Kind == Group:
		return f.IsTarget(outer)
	case outer.Kind == Unary:
		return f.Is(outer.Operator, "++ -- &")
	default:
		return f.At(e.From-1) == ">>" && f.Has(f.Owner[e.From].Range, "cin")
	}
}

func (f *File) findExprs() {
	f.exprAt = map[Range]*Expr{}
	for _, s := range f.Stmts {
		switch {
		case s.Kind == Simple:
			f.expr(f.Value(s), 0)
		case s.Kind == Loop && !s.Init.Empty() && f.InType[s.Init.From]:
			f.exprs(0, s.Head, s.Step)
		case s.Kind == Loop && f.At(s.From) == "for" && f.At(s.Head.From-1) != ";":
			f.expr(Range{f.Find(s.Head, ": of in") + 1, s.Head.To}, 0)
		case s.Kind == If, s.Kind == Loop, s.Kind == Compound:
			f.exprs(0, s.Init, s.Head, s.Step)
		}
	}
	for _, v := range f.Vars {
		f.expr(v.Init, 0)
	}
}

func (f *File) exprs(depth int, ranges ...Range) (parts []*Expr) {
	for _, r := range ranges {
		if e := f.expr(r, depth+1); e != nil {
			parts = append(parts, e)
		}
	}
	return parts
}

// expr cuts a range at its loosest operator, and returns nil if it is empty.
func (f *File) expr(r Range, depth int) *Expr {
	if r.Empty() || f.exprAt[r] != nil {
		return f.exprAt[r]
	}
	e := &Expr{Range: r}
	f.exprAt[r] = e
	f.Exprs = append(f.Exprs, e)
	if depth > deepest {
		return e
	}
	var parts []Range
	e.Kind, e.Operator, parts = f.cut(r)
	e.Parts = f.exprs(depth, parts...)
	if len(e.Parts) < len(parts) && e.Kind != Sequence && e.Kind != Call { // an operand is missing
		e.Kind = Other
	}
	for _, part := range e.Parts {
		part.Outer = e
	}
	return e
}

func (f *File) cut(r Range) (kind ExprKind, operator int, parts []Range) {
	around := func(i int) []Range { return []Range{{r.From, i}, {i + 1, r.To}} }
	assigner, comma, arrow := f.Find(r, Assigners), f.Find(r, ","), f.Find(r, f.arrows())
	if f.Indented && assigner < r.To && assigner < arrow {
		return Assignment, assigner, around(assigner)
	}
	switch {
	case f.Indented && f.Find(r, "for") < r.To:
		return Other, 0, f.cutComprehension(r)
	case comma < r.To && (comma < arrow || !f.Indented):
		return Sequence, 0, f.Split(r, ",")
	case arrow < assigner:
		return Other, 0, f.lambdaBody(Range{arrow + 1, r.To})
	case assigner < r.To:
		return Assignment, assigner, around(assigner)
	}
	if parts := f.cutConditional(r); parts != nil {
		return Conditional, 0, parts
	}
	if f.Find(r, ":") < r.To {
		return Other, 0, f.Split(r, ":")
	}
	loosest := f.loosestOperator(r)
	switch {
	case f.At(r.From) == "not" && f.LevelAt(loosest) > not:
		return Unary, r.From, []Range{{r.From + 1, r.To}}
	case loosest >= 0 && (f.At(loosest) == "not" || f.At(loosest)+f.At(loosest+1) == "isnot"):
		return Binary, loosest, []Range{{r.From, loosest}, {min(loosest+2, r.To), r.To}}
	case loosest >= 0:
		return Binary, loosest, around(loosest)
	case f.Is(r.From, "! - + ~ * & ++ -- ..."):
		return Unary, r.From, []Range{{r.From + 1, r.To}}
	case f.Is(r.To-1, "++ --"):
		return Unary, r.To - 1, []Range{{r.From, r.To - 1}}
	}
	kind, parts = f.cutOperand(r)
	return kind, 0, parts
}

// cutComprehension returns the element, what it goes over, and its conditions.
func (f *File) cutComprehension(r Range) []Range {
	clauses := f.Split(r, "for")
	parts := clauses[:1:1]
	for _, clause := range clauses[1:] {
		parts = append(parts, f.Split(Range{min(f.Find(clause, "in")+1, clause.To), clause.To}, "if")...)
	}
	return parts
}

func (f *File) arrows() string {
	switch {
	case f.Indented:
		return "lambda"
	case f.Native:
		return "=>"
	default:
		return "=> ->"
	}
}

// lambdaBody leaves out one in braces, whose statements have their own expressions.
func (f *File) lambdaBody(r Range) []Range {
	if f.Indented {
		r.From = f.Find(r, ":") + 1
	}
	if f.At(r.From) == "{" {
		return nil
	}
	return []Range{r}
}

func (f *File) cutConditional(r Range) []Range {
	if f.Indented {
		test, otherwise := f.Find(r, "if"), f.Find(r, "else")
		if test < otherwise && otherwise < r.To {
			return []Range{{test + 1, otherwise}, {r.From, test}, {otherwise + 1, r.To}}
		}
		return nil
	}
	mark := f.Find(r, "?")
	if colon := f.Find(Range{mark, r.To}, ":"); colon < r.To {
		return []Range{{r.From, mark}, {mark + 1, colon}, {colon + 1, r.To}}
	}
	return nil
}

// loosestOperator returns the last of the lowest level, or -1.
func (f *File) loosestOperator(r Range) int {
	loosest, lowest := -1, Tightest
	for i := max(f.Match[r.From], r.From) + 1; i < r.To; i = max(f.Match[i], i) + 1 {
		if level := f.LevelAt(i); level < Tightest && level <= lowest {
			loosest, lowest = i, level
		}
	}
	return loosest
}

// cutOperand reads what has no operator outside its brackets.
func (f *File) cutOperand(r Range) (ExprKind, []Range) {
	last := r.To - 1
	open := f.Match[last]
	if r.From == last {
		return map[source.Kind]ExprKind{source.Word: Name, source.Number: Number, source.Literal: Literal}[f.Tokens[last].Kind], nil
	}
	if open < r.From || open >= last {
		if f.Is(last-1, ". -> ?.") && f.IsName(last) {
			return Field, []Range{{r.From, last - 1}}
		}
		return Other, f.piecesOf(r)
	}
	before, inside := Range{r.From, open}, f.Inside(open)
	entries := f.Split(inside, ",")
	if f.Find(inside, "for lambda") < inside.To {
		entries = []Range{inside}
	}
	switch {
	case f.At(open) == "{" && f.Is(open-1, ") ->"):
		return Other, nil
	case before.Empty() && f.At(open) == "(" && len(entries) == 1:
		return Group, entries
	case before.Empty():
		return Sequence, entries
	case f.At(open) == "(":
		return Call, append([]Range{before}, entries...)
	case f.At(open) == "[" && f.At(r.From) != "new":
		return Index, []Range{before, inside}
	default:
		return Other, f.piecesOf(r)
	}
}

// piecesOf returns the operands in a run that has no operator to cut at, such as a cast or a formatted string.
func (f *File) piecesOf(r Range) (pieces []Range) {
	for i := r.From; i < r.To; {
		end := max(f.Match[i], i) + 1
		for f.IsName(i) && end < r.To && (f.Is(end, "( [ .") || f.At(end-1) == ".") {
			end = max(f.Match[end], end) + 1
		}
		if piece := (Range{i, min(end, r.To)}); piece != r && !f.InType[i] {
			pieces = append(pieces, piece)
		}
		i = end
	}
	return pieces
}
