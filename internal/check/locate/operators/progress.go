package operators

import (
	"slices"
	"strings"

	"example.com/gridsim/internal/check/locate/edit"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/solution/syntax"
)

// A loop that never stores what it has worked out begins each pass as it began the first.

var missingStep = &Operator{
	Name: "missing-step", Manner: Explains, list: (*lister).missingStep,
	Says: lang.Text{EN: "Nothing in this loop changes the number that it tests.", KO: "반복문의 조건에 쓰인 값을 반복문 안에서 바꾸지 않습니다."},
}

func (l *lister) missingStep() {
	for loop := range l.statements {
		if l.At(loop.From) != "while" || len(loop.Bodies) == 0 || len(loop.Bodies[0].Stmts) == 0 {
			continue
		}
		for i := loop.Head.From; i < loop.Head.To; i++ {
			v := l.VarAt(i)
			if v == nil || l.Term(i) != one(i) || !l.MayBeNumber(v.Type) || l.isStoredIn(loop.Range, v.Name) {
				continue
			}
			step := v.Name + " -= 1" + l.End
			if l.Is(i+1, "< <=") || l.Is(i-1, "> >=") {
				step = v.Name + " += 1" + l.End
			}
			d := when(i > loop.Head.From, possible) // the bound mostly comes second
			l.add(d, i, l.Insert(edit.After, loop.Bodies[0].Last(), step))
			l.add(d+1, i, l.Insert(edit.Before, loop.Bodies[0].First(), step))
		}
	}
}

// isStoredIn reports whether some tokens assign a place, other than to declare it.
func (l *lister) isStoredIn(r syntax.Range, place string) bool {
	return slices.ContainsFunc(l.Exprs, func(e *syntax.Expr) bool {
		return r.Holds(e.From) && l.IsTarget(e) && l.text(e) == place
	})
}

var missingMove = &Operator{
	Name: "missing-move", Manner: Explains, list: (*lister).missingMove,
	Says: lang.Text{EN: "The next cell is worked out, but never becomes the current one.", KO: "다음 칸을 계산만 하고 현재 위치를 그 칸으로 바꾸지 않습니다."},
}

// advance is a variable that is given another place's value plus a step, as in nr = r + dr[d].
type advance struct {
	next, place string
	stmt        *syntax.Stmt
}

// missingMove stores the one or two that a loop works out together, if it stores them nowhere.
func (l *lister) missingMove() {
	advances := slices.DeleteFunc(l.advances(), func(a advance) bool { return l.isStoredIn(outermostLoop(a.stmt).Range, a.place) })
	for len(advances) > 0 {
		together := advances[:1]
		if len(advances) > 1 && (advances[1].stmt == together[0].stmt || advances[1].stmt == together[0].stmt.Neighbour(1)) {
			together = advances[:2]
		}
		l.storeAfterEachStatement(together)
		advances = advances[len(together):]
	}
}

func (l *lister) advances() (all []advance) {
	for _, o := range l.origins() {
		names, values := l.Split(o.targets, ","), l.Split(o.value, ",")
		if len(names) != len(values) || outermostLoop(o.Stmt) == nil {
			continue
		}
		for i, name := range names {
			if place := l.placeSteppedFrom(l.ExprAt(values[i])); place != "" {
				all = append(all, advance{l.Source(name), place, o.Stmt})
			}
		}
	}
	return all
}

// placeSteppedFrom returns the first term of a sum of two variables, cells or fields, or "".
func (l *lister) placeSteppedFrom(sum *syntax.Expr) string {
	if sum == nil || l.LevelOf(sum) != syntax.Sum {
		return ""
	}
	place, step := sum.Parts[0], sum.Parts[1]
	if l.VarAt(place.From) == nil || place.Kind == syntax.Call || l.Term(place.From) != place.Range || l.VarAt(step.From) == nil {
		return ""
	}
	return l.text(place)
}

func outermostLoop(s *syntax.Stmt) (loop *syntax.Stmt) {
	for outer := s.Enclosing(syntax.Loop); outer != nil; outer = outer.Enclosing(syntax.Loop) {
		loop = outer
	}
	return loop
}

// storeAfterEachStatement tries the places from which the new values can be named. The end of a block is the likeliest.
func (l *lister) storeAfterEachStatement(advances []advance) {
	var stores []string
	for _, a := range advances {
		stores = append(stores, a.place+" = "+a.next+l.End)
	}
	last := advances[len(advances)-1].stmt
	for s := range l.statements {
		if s.From <= last.From || !last.In.Holds(s.From) || l.Jumps(s) || s.Chained {
			continue
		}
		d := when(s.Neighbour(1) != nil, possible) + when(s.In != last.In, possible/2) + when(len(advances) == 1, possible)
		l.add(d, last.From, l.Insert(edit.After, s, strings.Join(stores, l.Newline)))
	}
}
