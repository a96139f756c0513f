package operators

import (
	"fmt"

	"example.com/gridsim/internal/check/locate/edit"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/solution/syntax"
)

var zeroDivisor = &Operator{
	Name: "zero-divisor", Manner: Explains, list: (*lister).zeroDivisor,
	Says: lang.Text{EN: "It divides by a count that may be 0.", KO: "0이 될 수도 있는 개수로 나눕니다."},
}

// zeroDivisor leaves before the division, since what follows it mostly needs the result.
func (l *lister) zeroDivisor() {
	for e := range l.exprs(syntax.Binary) {
		s, divisor := l.Owner[e.From], e.Parts[1]
		if !l.Is(e.Operator, "/ //") || !s.In.Runs || s.In.Bare || s.Chained || !l.mayVary(divisor) || !l.fits(divisor.Range, s.From) {
			continue
		}
		isZero := l.operand(divisor, syntax.Sum) + " " + l.Equals + " 0"
		for _, way := range l.waysOut(s) {
			l.add(likely, e.Operator, l.Insert(edit.Before, s, fmt.Sprintf(l.If, isZero, way)))
		}
	}
}

func (l *lister) mayVary(e *syntax.Expr) bool {
	for i := e.From; i < e.To; i++ {
		if v := l.VarAt(i); v != nil && !l.isConstant(v) {
			return true
		}
	}
	return false
}
