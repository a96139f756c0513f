package operators

import (
	"slices"

	"example.com/gridsim/internal/check/locate/edit"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/solution/syntax"
)

// A draft often has all but one statement of an idiom. What it does with the variable elsewhere says what is left out.

var missingCount = &Operator{
	Name: "missing-count", Manner: Explains, list: (*lister).missingCount,
	Says: lang.Text{EN: "The number that is given as the answer is never counted up.", KO: "답으로 내는 값을 한 번도 늘리지 않습니다."},
}

func (l *lister) missingCount() {
	for _, v := range l.Vars {
		if !l.isAnswerThatStays(v) {
			continue
		}
		for s := range l.statements {
			loop := s.Enclosing(syntax.Loop)
			if loop == nil || l.Jumps(s) || s.Chained || l.Lookup(v.Name, s.From) != v {
				continue
			}
			d := when(loop.Enclosing(syntax.Loop) != nil, possible) + when(s.Neighbour(1) != nil, possible)
			l.add(d, s.To-1, l.Insert(edit.After, s, v.Name+" += 1"+l.End))
		}
	}
}

// isAnswerThatStays reports whether a number begins as 0, is printed or returned, and is never given another value.
func (l *lister) isAnswerThatStays(v *syntax.Var) bool {
	beginsAsZero := l.Source(v.Init) == "0" || v.Init.Empty() && v.Type.Kind == syntax.Integer && l.Owner[v.At].Kind == syntax.Declaration
	if !beginsAsZero || l.Owner[v.At].Kind == syntax.Loop {
		return false
	}
	isGiven := false
	for i := v.Scope.From; i < v.Scope.To; i++ {
		if i == v.At || l.At(i) != v.Name {
			continue
		}
		if l.Is(i+1, syntax.Assigners+" ++ --") || l.Is(i-1, "++ -- >> &") {
			return false
		}
		s := l.Owner[i]
		isGiven = isGiven || s.Kind == syntax.Simple && (l.prints(s.Range) || l.At(s.From) == "return")
	}
	return isGiven
}

var missingPush = &Operator{
	Name: "missing-push", Manner: Explains, list: (*lister).missingPush,
	Says: lang.Text{EN: "The search marks a cell, but does not put it in its queue.", KO: "탐색하면서 칸에 표시만 하고 큐에는 넣지 않습니다."},
}

// missingPush repeats the statement that begins a search, for each cell that its loop marks.
func (l *lister) missingPush() {
	for seed := range l.statements {
		queue := l.queuePushedBy(seed)
		if queue == "" {
			continue
		}
		for loop := seed.Neighbour(1); loop != nil; loop = loop.Neighbour(1) {
			if loop.Kind == syntax.Loop && l.Has(loop.Head, queue) && l.resizes(loop.Range, queue) {
				l.pushMarkedCells(seed, loop, queue)
			}
		}
	}
}

// queuePushedBy returns the name of the container that a statement adds to, or "".
func (l *lister) queuePushedBy(s *syntax.Stmt) string {
	call := l.valueOf(s, syntax.Call)
	if call == nil || call.Parts[0].Kind != syntax.Field || !syntax.Among(l.callee(call), syntax.Pushes) {
		return ""
	}
	return l.text(call.Parts[0].Parts[0])
}

func (l *lister) pushMarkedCells(seed, loop *syntax.Stmt, queue string) {
	within := slices.DeleteFunc(slices.Clone(l.Stmts), func(s *syntax.Stmt) bool { return !loop.Holds(s.From) })
	if slices.ContainsFunc(within, func(s *syntax.Stmt) bool { return l.queuePushedBy(s) == queue }) {
		return
	}
	var place []int
	for i := l.valueOf(seed, syntax.Call).Parts[0].To; i < seed.To; i++ {
		if l.VarAt(i) != nil {
			place = append(place, i)
		}
	}
	if len(place) < 2 {
		return
	}
	for _, s := range within {
		mark := l.valueOf(s, syntax.Assignment)
		if mark == nil || mark.Parts[0].Kind != syntax.Index || mark.Parts[0].Parts[0].Kind != syntax.Index {
			continue
		}
		row, column := l.text(mark.Parts[0].Parts[0].Parts[1]), l.text(mark.Parts[0].Parts[1])
		for order, names := range [][2]string{{row, column}, {column, row}} {
			push := l.TextOf(seed.Range, l.Put(one(place[0]), names[0]), l.Put(one(place[1]), names[1]))
			l.add(likely+doubt(order), s.To-1, l.Insert(edit.After, s, push))
		}
	}
}
