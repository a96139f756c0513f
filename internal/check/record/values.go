package record

import (
	"slices"
	"strconv"

	"example.com/gridsim/internal/solution/syntax"
)

// Where the values that a statement gives come from.

// valuesGiven returns what a statement assigns or declares its variables with, a tuple by its entries.
func (p *planner) valuesGiven(s *syntax.Stmt) (values []*syntax.Expr) {
	if e := p.plainAssignment(s); e != nil {
		return entriesOf(e.Parts[len(e.Parts)-1])
	}
	for _, v := range p.watched {
		if s.Kind == syntax.Declaration && s.Holds(v.At) {
			values = append(values, entriesOf(p.ExprAt(v.Init))...)
		}
	}
	return values
}

// plainAssignment returns nil unless a statement is one with "=".
func (p *planner) plainAssignment(s *syntax.Stmt) *syntax.Expr {
	if e := p.ExprAt(p.Value(s)); s.Kind == syntax.Simple && e != nil && e.Kind == syntax.Assignment && p.At(e.Operator) == "=" {
		return e
	}
	return nil
}

// fixedCellOf returns a Point's Cell.
func (p *planner) fixedCellOf(s *syntax.Stmt) (indexes []int) {
	e := p.plainAssignment(s)
	if e == nil {
		return nil
	}
	for target := e.Parts[0]; target.Kind == syntax.Index && len(target.Parts) == 2; target = target.Parts[0] {
		index, err := strconv.Atoi(p.At(target.Parts[1].From))
		if err != nil || target.Parts[1].Kind != syntax.Number {
			return nil
		}
		indexes = slices.Insert(indexes, 0, index)
	}
	return indexes
}

func entriesOf(e *syntax.Expr) (entries []*syntax.Expr) {
	if e == nil {
		return nil
	}
	if e.Kind != syntax.Sequence && e.Kind != syntax.Group {
		return []*syntax.Expr{e}
	}
	for _, part := range e.Parts {
		entries = append(entries, entriesOf(part)...)
	}
	return entries
}

// numberOf returns that of the variable which is all of an expression, or -1.
func (p *planner) numberOf(e *syntax.Expr) int {
	if e.Kind != syntax.Name {
		return -1
	}
	return slices.Index(p.watched, p.VarAt(e.From))
}

// originsOf returns a Point's Copies and Computes.
func (p *planner) originsOf(s *syntax.Stmt) (copies []int, computes bool) {
	for _, value := range p.valuesGiven(s) {
		if number := p.numberOf(value); number >= 0 {
			copies = append(copies, number)
		}
		level := p.LevelOf(value)
		computes = computes || value.Kind == syntax.Binary && (level == syntax.Sum || level == syntax.Product)
	}
	return copies, computes
}

func (p *planner) isMaxOrMin(e *syntax.Expr) bool {
	if e.Kind != syntax.Call {
		return false
	}
	name := p.At(e.Parts[0].To - 1)
	return name == "max" || name == "min"
}

// argumentsOf returns a CallSite's Arguments, for the call whose name is at a token.
func (p *planner) argumentsOf(name int, callee *syntax.Stmt) map[int]int {
	given, taken := p.Split(p.Inside(name+1), ","), p.Split(callee.Head, ",")
	if len(given) != len(taken) { // a default value, or self
		return nil
	}
	arguments := map[int]int{}
	for i, tokens := range given {
		parameter := slices.IndexFunc(p.watched, func(v *syntax.Var) bool { return taken[i].Holds(v.At) })
		if e := p.ExprAt(tokens); e != nil && parameter >= 0 && p.numberOf(e) >= 0 {
			arguments[parameter] = p.numberOf(e)
		}
	}
	return arguments
}
