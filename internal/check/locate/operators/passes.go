package operators

import (
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/solution/syntax"
)

var sameEntry = &Operator{
	Name: "same-entry", Manner: Explains, list: (*lister).sameEntry,
	Says: lang.Text{EN: "A loop stores into the same entry on every pass.", KO: "반복문이 매번 같은 항목에만 값을 넣고 있습니다."},
}

// sameEntry gives such a store an index that the loop does go through, as when only the mover of a stack gets its new place.
func (l *lister) sameEntry() {
	for store := range l.exprs(syntax.Assignment) {
		loop := l.Owner[store.From].Enclosing(syntax.Loop)
		index := firstIndexOf(store.Parts[0])
		if loop == nil || index == nil || index.Kind != syntax.Name || l.At(store.Operator) != "=" || len(loop.Bodies) == 0 {
			continue
		}
		counter := l.counterOf(loop)
		if counter == "" || l.Has(store.Range, counter) {
			continue
		}
		tried := map[string]bool{}
		for _, e := range l.exprsIn(loop.Bodies[0].Range) {
			isEntry := e.Kind == syntax.Index && l.Term(e.From) == e.Range && l.Has(e.Range, counter) || l.text(e) == counter
			if isEntry && !tried[l.text(e)] && l.fits(e.Range, store.From) {
				tried[l.text(e)] = true
				l.slip(likely, index.Range, l.text(e))
			}
		}
	}
}

// firstIndexOf returns the i of a[i], a[i][0] or a[i].row, or nil.
func firstIndexOf(target *syntax.Expr) (index *syntax.Expr) {
	for e := target; len(e.Parts) > 0 && e.Kind != syntax.Sequence; e = e.Parts[0] {
		if e.Kind == syntax.Index && len(e.Parts) == 2 {
			index = e.Parts[1]
		}
	}
	return index
}

// counterOf returns the name of the first variable in the header of a for loop, or "".
func (l *lister) counterOf(loop *syntax.Stmt) string {
	header := loop.Header()
	for i := l.Find(header, "for"); i < header.To; i++ {
		if l.VarAt(i) != nil {
			return l.At(i)
		}
	}
	return ""
}
