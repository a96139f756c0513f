package operators

import (
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/solution/syntax"
)

var missingTie = &Operator{
	Name: "missing-tie", Manner: Explains, list: (*lister).missingTie,
	Says: lang.Text{EN: "Two equal values are treated as if one were larger. Neither branch should run for them.", KO: "두 값이 같을 때는 어느 분기도 실행하면 안 되는데, 한쪽이 큰 경우처럼 처리합니다."},
}

// missingTie makes a choice of two ways into one of three: larger, smaller, or neither.
func (l *lister) missingTie() {
	for s := range l.statements {
		test := l.ExprAt(s.Head)
		if s.Kind == syntax.If && len(s.Bodies) == 2 && !endsWithoutElse(s) && l.isStrictOrder(test) {
			l.narrowElse(s, test)
		}
	}
	for e := range l.exprs(syntax.Conditional) {
		test, s := e.Parts[0], l.Owner[e.From]
		if l.isStrictOrder(test) && s.Kind == syntax.Simple && s.Acts() {
			l.putUnder(possible, s, l.text(test.Parts[0])+" != "+l.text(test.Parts[1]))
		}
	}
}

func (l *lister) isStrictOrder(e *syntax.Expr) bool {
	return e != nil && e.Kind == syntax.Binary && l.Is(e.Operator, "< >")
}

// narrowElse gives a plain else the opposite test.
func (l *lister) narrowElse(s *syntax.Stmt, test *syntax.Expr) {
	rest := between(s.Bodies[0].To, s.To)
	word := l.Find(rest, "else")
	if word >= rest.To || l.At(word+1) == "if" || l.At(rest.From) == "elif" {
		return
	}
	turned := map[string]string{"<": " > ", ">": " < "}[l.At(test.Operator)]
	opposite := l.text(test.Parts[0]) + turned + l.text(test.Parts[1])
	if !l.Indented {
		opposite = "(" + opposite + ")"
	}
	l.add(likely, s.From, l.Put(one(word), l.ElseIf+" "+opposite))
}
