package operators

import (
	"fmt"
	"slices"

	"example.com/gridsim/internal/check/locate/edit"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/solution/syntax"
)

var fixedOrder = &Operator{
	Name: "fixed-order", Manner: Explains, list: (*lister).fixedOrder,
	Says: lang.Text{EN: "The directions are tried in the table's order, where they should go round from the present heading.", KO: "현재 방향에서부터 돌아가며 살펴야 하는데, 방향 배열의 순서대로 살핍니다."},
}

// fixedOrder makes a loop over the directions go round, either way, from a heading or from the one beside it.
func (l *lister) fixedOrder() {
	for loop := range l.statements {
		if loop.Kind != syntax.Loop || len(loop.Bodies) == 0 {
			continue
		}
		counter := l.counterOf(loop)
		for _, ring := range []int{4, 8} {
			if counter == "" || !l.Has(loop.Header(), fmt.Sprint(ring)) {
				continue
			}
			for _, heading := range l.headingsAt(loop, ring) {
				for _, turn := range []string{fmt.Sprint("+ ", ring-1, " - "), "+ ", "+ 1 + ", fmt.Sprint("+ ", ring, " - ")} {
					l.replaceCounter(loop, counter, fmt.Sprintf("(%s %s%s) %% %d", heading, turn, counter, ring))
				}
			}
		}
	}
}

// headingsAt returns each h of a turn such as (h + 2) % 4 outside a loop, that can be named within it.
func (l *lister) headingsAt(loop *syntax.Stmt, ring int) (headings []string) {
	for turn := range l.exprs(syntax.Binary) {
		divisor, _ := l.whole(turn.Parts[1])
		if l.At(turn.Operator) != "%" || divisor != ring || turn.Parts[0].Kind != syntax.Group || loop.Holds(turn.From) {
			continue
		}
		sum := turn.Parts[0].Parts[0]
		if l.LevelOf(sum) != syntax.Sum {
			continue
		}
		if heading := sum.Parts[0]; l.fits(heading.Range, loop.From) && !slices.Contains(headings, l.text(heading)) {
			headings = append(headings, l.text(heading))
		}
	}
	return headings
}

// replaceCounter lists nothing if the loop's body does not use its counter as an index.
func (l *lister) replaceCounter(loop *syntax.Stmt, counter, with string) {
	var edits []edit.Edit
	isIndex := false
	for _, e := range l.exprsIn(loop.Bodies[0].Range) {
		if e.Kind == syntax.Name && l.text(e) == counter && !l.IsTarget(e) {
			edits = append(edits, l.Put(e.Range, l.inPlaceOf(e, syntax.Product, with)))
			isIndex = isIndex || l.At(e.From-1) == "[" && l.At(e.To) == "]"
		}
	}
	if isIndex {
		l.add(likely, loop.From, edits...)
	}
}
