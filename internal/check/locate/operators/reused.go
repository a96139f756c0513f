package operators

import (
	"slices"

	"example.com/gridsim/internal/check/locate/edit"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/solution/syntax"
)

// A Python loop has no variables of its own. One that takes x, y from a queue overwrites the x, y that the code around it still needs.

var reusedName = &Operator{
	Name: "reused-name", Manner: Explains, list: (*lister).reusedName,
	Says: lang.Text{EN: "A loop reuses the name of a variable that is still needed outside it.", KO: "반복문 안에서, 바깥에서도 계속 써야 하는 변수의 이름을 다시 쓰고 있습니다."},
}

func (l *lister) reusedName() {
	if !l.Indented {
		return
	}
	for loop := range l.statements {
		if loop.Kind != syntax.Loop || len(loop.Bodies) == 0 || len(loop.Bodies[0].Stmts) == 0 {
			continue
		}
		if l.At(loop.From) == "for" {
			l.renameWithin(loop, between(loop.From+1, l.Find(loop.Header(), "in")))
		}
		if taking := l.assignmentToNames(loop.Bodies[0].First()); taking != nil {
			l.renameWithin(loop, taking.Parts[0].Range)
		}
	}
}

// assignmentToNames returns a statement's plain assignment, or nil if it has none, or a cell or a field is among its targets.
func (l *lister) assignmentToNames(s *syntax.Stmt) *syntax.Expr {
	e := l.valueOf(s, syntax.Assignment)
	if e == nil || l.At(e.Operator) != "=" || l.Has(e.Parts[0].Range, "[ .") {
		return nil
	}
	return e
}

// renameWithin gives other names to those of a loop's targets that have a value before it, and are read elsewhere afterwards.
func (l *lister) renameWithin(loop *syntax.Stmt, targets syntax.Range) {
	var renamings []edit.Edit
	for target := targets.From; target < targets.To; target++ {
		v := l.VarAt(target)
		if v == nil || v.Name == "_" || !l.Has(between(v.Scope.From, loop.From), v.Name) || !l.isReadAfter(loop, v) {
			continue
		}
		name := "inner_" + v.Name
		for i := targets.From; i < loop.To; i++ {
			isSource := i >= targets.To && l.Owner[i] == l.Owner[target] // it is read before the targets are set
			if l.VarAt(i) == v && !isSource {
				renamings = append(renamings, l.Put(one(i), name))
			}
		}
	}
	l.add(likely, targets.From, renamings...)
}

// isReadAfter reports whether a variable's next use beyond a loop, or in the next pass of one around that, needs its old value.
func (l *lister) isReadAfter(loop *syntax.Stmt, v *syntax.Var) bool {
	later := []syntax.Range{between(loop.To, len(l.Tokens))}
	if outer := loop.Enclosing(syntax.Loop); outer != nil {
		later = []syntax.Range{between(loop.To, outer.To), between(outer.From, loop.From), between(outer.To, len(l.Tokens))}
	}
	for _, r := range later {
		for i := r.From; i < r.To; i++ {
			if l.VarAt(i) == v {
				return !l.onlySets(l.Owner[i], i)
			}
		}
	}
	return false
}

// onlySets reports whether a token is a target of its statement, which does not read that name.
func (l *lister) onlySets(s *syntax.Stmt, token int) bool {
	if l.At(s.From) == "for" {
		return token < l.Find(s.Header(), "in")
	}
	e := l.assignmentToNames(s)
	if e == nil {
		return false
	}
	return !slices.ContainsFunc(e.Parts[1:], func(value *syntax.Expr) bool { return l.Has(value.Range, l.At(token)) })
}
