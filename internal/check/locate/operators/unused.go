package operators

import (
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/solution/syntax"
)

var unusedValue = &Operator{
	Name: "unused-value", Manner: Explains, list: (*lister).unusedValue,
	Says: lang.Text{EN: "A value is put aside and never used. What it was taken from has changed by then.", KO: "따로 저장해 둔 값을 쓰지 않고, 이미 바뀐 원래 자리의 값을 쓰고 있습니다."},
}

// unusedValue puts a variable that is never read in the place of what it was set to.
func (l *lister) unusedValue() {
	for _, saved := range l.bindings() {
		v, home := l.VarAt(saved.name), l.Owner[saved.name]
		if v == nil || !home.In.Runs || saved.value.Kind == syntax.Number {
			continue
		}
		rest := between(home.To, home.In.To)
		if l.Has(rest, v.Name) {
			continue
		}
		for _, e := range l.exprsIn(rest) {
			if l.text(e) == l.text(saved.value) && !l.IsTarget(e) {
				l.slip(likely, e.Range, v.Name)
			}
		}
	}
}
