package operators

import (
	"slices"

	"example.com/gridsim/internal/check/locate/edit"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/solution/syntax"
)

var unsetArray = &Operator{
	Name: "unset-array", Manner: Explains, list: (*lister).unsetArray,
	Says: lang.Text{EN: "An array in a function is not filled with zeros, as a global one is.", KO: "함수 안의 배열은 전역 배열과 달리 0으로 초기화되지 않습니다."},
}

// unsetArray passes over one that the input is read into.
func (l *lister) unsetArray() {
	for _, v := range l.Vars {
		home := l.Owner[v.At]
		isLocal := home != nil && home.Kind == syntax.Declaration && home.Enclosing(syntax.Function) != nil && !l.Has(v.Spelled, "static")
		if !l.Native || !isLocal || l.At(v.At+1) != "[" || !v.Init.Empty() || !l.Is(v.Spelled.To-1, "int long short bool char double") {
			continue
		}
		isRead := slices.ContainsFunc(l.Stmts, func(s *syntax.Stmt) bool {
			return s.Kind == syntax.Simple && v.Scope.Holds(s.From) && l.Has(s.Range, v.Name) && l.Has(s.Range, "cin scanf")
		})
		if resets := l.resets(v); !isRead && len(resets) > 0 {
			l.add(likely, v.At, l.Insert(edit.After, home, resets[0]+l.End))
		}
	}
}
