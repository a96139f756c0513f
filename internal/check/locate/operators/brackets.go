package operators

import (
	"fmt"

	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/solution/syntax"
)

var precedence = &Operator{
	Name: "precedence", Manner: Explains, list: (*lister).precedence,
	Says: lang.Text{EN: "A sum and a product are worked out in the wrong order. Check the brackets.", KO: "덧셈과 곱셈의 계산 순서가 뜻한 것과 다릅니다. 괄호를 확인하세요."},
}

// precedence lists each change alone, and with its neighbour, since a row and a column are written alike.
func (l *lister) precedence() {
	var added, dropped []slip
	for e := range l.exprs(syntax.Binary) {
		if l.LevelOf(e) == syntax.Product && l.isSumInBrackets(e.Parts[0]) {
			sum := e.Parts[0].Parts[0]
			mended := l.text(sum) + " " + l.At(e.Operator) + " " + l.text(e.Parts[1])
			dropped = append(dropped, slip{Edit: l.Put(e.Range, l.inPlaceOf(e, syntax.Sum, mended)), token: e.From, doubt: when(l.At(e.Operator) != "*", unusual)})
		}
		if product := e.Parts[1]; l.LevelOf(e) == syntax.Sum && l.LevelOf(product) == syntax.Product {
			sum := between(e.From, product.Parts[0].To)
			added = append(added, slip{Edit: l.Put(sum, "("+l.Source(sum)+")"), token: e.From, doubt: when(l.At(product.Operator) == "*", unusual)})
		}
	}
	for _, slips := range [][]slip{added, dropped} {
		for i, s := range slips {
			l.add(s.doubt, s.token, s.Edit)
			if i > 0 && slips[i-1].Changes[0].To <= s.Changes[0].From {
				l.addTogether(likely, slips[i-1], s)
			}
		}
	}
}

func (l *lister) isSumInBrackets(e *syntax.Expr) bool {
	return e.Kind == syntax.Group && len(e.Parts) == 1 && l.LevelOf(e.Parts[0]) == syntax.Sum
}

var listOrTuple = &Operator{
	Name: "list-or-tuple", Manner: Explains, list: (*lister).listOrTuple,
	Says: lang.Text{EN: "In Python a list never equals a tuple, even with the same entries.", KO: "파이썬에서 리스트와 튜플은 원소가 같아도 서로 같지 않습니다."},
}

func (l *lister) listOrTuple() {
	var all []slip
	for e := range l.exprs(syntax.Group, syntax.Sequence) {
		other := map[string]string{"(": "[%s]", "[": "(%s)"}[l.At(e.From)]
		if !l.Indented || other == "" || l.Match[e.From] != e.To-1 || !l.Has(e.Range, ",") || !l.isComparedWhole(e) {
			continue
		}
		mended := slip{Edit: l.Put(e.Range, fmt.Sprintf(other, l.Source(l.Inside(e.From)))), token: e.From}
		l.add(likely, e.From, mended.Edit)
		all = append(all, mended)
	}
	l.addTogether(possible, all...)
}

// isComparedWhole reports whether an expression is tested for being equal to another, or for being in one.
func (l *lister) isComparedWhole(e *syntax.Expr) bool {
	test := e.Outer
	return test != nil && test.Kind == syntax.Binary && (l.Is(test.Operator, "== !=") || l.Is(test.Operator, "in not") && test.Parts[0] == e)
}
