package operators

import (
	"example.com/gridsim/internal/check/locate/edit"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/solution/syntax"
)

// These are for Python, which crashes where another language has a zero or does not compile.

var missingDefault = &Operator{
	Name: "missing-default", Manner: Explains, list: (*lister).missingDefault,
	Says: lang.Text{EN: "The largest or smallest is taken of a list that may be empty.", KO: "비어 있을 수도 있는 리스트에서 최댓값이나 최솟값을 구합니다."},
}

func (l *lister) missingDefault() {
	for call := range l.exprs(syntax.Call) {
		if !l.Indented || len(call.Parts) != 2 || !syntax.Among(l.text(call.Parts[0]), "max min") {
			continue
		}
		argument := l.Inside(call.Parts[0].To)
		values := l.Source(argument)
		if l.Find(argument, "for") < call.To-1 {
			values = "(" + values + ")"
		}
		l.replace(likely, argument, values+", default=0")
		l.replace(possible, argument, values+", default=-1")
	}
}

var missingStart = &Operator{
	Name: "missing-start", Manner: Explains, list: (*lister).missingStart,
	Says: lang.Text{EN: "A variable has no value when this loop begins, and the branch that gives it one may not run in time.", KO: "반복문을 시작할 때 값이 없는 변수가 있습니다. 값을 넣는 분기보다 먼저 그 변수를 읽을 수 있습니다."},
}

// missingStart gives a value, before the loop, to a name that only a branch within it sets and that is read outside that branch.
func (l *lister) missingStart() {
	for e := range l.exprs(syntax.Assignment) {
		s, name := l.Owner[e.From], l.At(e.From)
		v, loop := l.VarAt(e.From), outermostLoop(s)
		if !l.Indented || v == nil || loop == nil || !loop.Holds(v.At) || e.Parts[0].Kind != syntax.Name || l.At(e.Operator) != "=" {
			continue
		}
		isReadElsewhere := l.Has(between(loop.From, s.In.From), name) || l.Has(between(s.In.To, v.Scope.To), name)
		if s.In.Of.Kind != syntax.If || !isReadElsewhere {
			continue
		}
		if l.fits(e.Parts[1].Range, loop.From) {
			l.add(likely, loop.From, l.Insert(edit.Before, loop, l.text(e)))
		}
		l.add(possible, loop.From, l.Insert(edit.Before, loop, name+" = 0"))
	}
}
