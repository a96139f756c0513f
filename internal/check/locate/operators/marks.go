package operators

import (
	"slices"
	"strings"

	"example.com/gridsim/internal/check/locate/edit"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/solution/syntax"
)

var missingMark = &Operator{
	Name: "missing-mark", Manner: Explains, list: (*lister).missingMark,
	Says: lang.Text{EN: "A cell is not marked, as visited or as emptied, once it has been dealt with.", KO: "처리한 칸에 방문 표시를 하거나 칸을 비우는 것을 빠뜨렸습니다."},
}

func (l *lister) missingMark() {
	for e := range l.exprs(syntax.Index) {
		s, v := l.Owner[e.From], l.VarAt(e.From)
		if v == nil || l.Term(e.From) != e.Range || l.TypeOf(e).Holds() || l.IsTarget(e) || !s.In.Runs {
			continue
		}
		switch {
		case s.Kind != syntax.If:
			l.mark(unusual, edit.After, s, v, l.text(e))
		case len(s.Bodies) == 0 || len(s.Bodies[0].Stmts) == 0:
		case l.Jumps(s.Bodies[0].First()):
			l.mark(likely, edit.After, s, v, l.text(e))
		default:
			l.mark(likely, edit.Before, s.Bodies[0].First(), v, l.text(e))
			l.mark(likely+1, edit.After, s.Bodies[0].Last(), v, l.text(e))
		}
	}
	l.markStarts()
}

// markStarts marks the cell that a search is begun from, or that is put in its queue.
func (l *lister) markStarts() {
	for s := range l.statements {
		call := l.valueOf(s, syntax.Call)
		if call == nil || !syntax.Among(l.callee(call), syntax.Pushes) && l.Function(l.callee(call)) == nil {
			continue
		}
		arguments := call.Parts[1:]
		for len(arguments) == 1 && len(arguments[0].Parts) > 0 && arguments[0].Kind != syntax.Binary && arguments[0].Kind != syntax.Index {
			inner := arguments[0]
			arguments = inner.Parts[len(inner.Parts)-1:]
			switch inner.Kind {
			case syntax.Sequence:
				arguments = inner.Parts
			case syntax.Call:
				arguments = inner.Parts[1:]
			}
		}
		for _, v := range l.Visible(s.From) {
			if v.Dims == 0 || v.Dims > len(arguments) || len(l.constantsOf(v)) == 0 {
				continue
			}
			cell := v.Name
			for _, argument := range arguments[:v.Dims] {
				cell += "[" + l.text(argument) + "]"
			}
			l.mark(likely+1, edit.Before, s, v, cell)
		}
	}
}

func (l *lister) mark(d doubt, where edit.Place, s *syntax.Stmt, v *syntax.Var, cell string) {
	values := l.constantsOf(v)
	if v.Type.Innermost().Kind == syntax.Boolean || l.Has(v.Init, "True False true false") {
		values = []string{l.True, l.False}
	} else if !slices.Contains(values, "1") {
		values = append(values, "1")
	}
	for _, value := range values {
		token := s.From
		if where == edit.After {
			token = s.To - 1
		}
		l.add(d, token, l.Insert(where, s, cell+" = "+value+l.End))
	}
}

var missingUndo = &Operator{
	Name: "missing-undo", Manner: Explains, list: (*lister).missingUndo,
	Says: lang.Text{EN: "A step of the search is not undone before the next is tried.", KO: "다음 경우를 탐색하기 전에 상태를 되돌리지 않았습니다."},
}

func (l *lister) missingUndo() {
	for s := range l.statements {
		undoings := l.undoings(s)
		for later := s.Neighbour(1); later != nil && len(undoings) > 0; later = later.Neighbour(1) {
			function := s.Enclosing(syntax.Function)
			recurses := function != nil && l.Has(later.Range, l.NameOf(function))
			for _, undo := range undoings {
				if recurses || l.callsOwn(later.Range) {
					l.add(when(!recurses, possible), later.To-1, l.Insert(edit.After, later, undo+l.End))
				}
				l.undoBeforeExits(later, undo)
			}
		}
	}
}

func (l *lister) undoBeforeExits(within *syntax.Stmt, undo string) {
	if !strings.Contains(l.Source(between(within.To, within.In.To)), undo) {
		return
	}
	for _, exit := range l.Stmts {
		if within.Holds(exit.From) && l.Jumps(exit) {
			l.add(likely, exit.From, l.Insert(edit.Before, exit, undo+l.End))
		}
	}
}

// undoings returns the statements that may take one back.
func (l *lister) undoings(s *syntax.Stmt) []string {
	if call := l.valueOf(s, syntax.Call); call != nil && call.Parts[0].Kind == syntax.Field && syntax.Among(l.callee(call), "append push push_back add") {
		return fill(l.DropLast, l.text(call.Parts[0].Parts[0]))
	}
	if step := l.valueOf(s, syntax.Unary); step != nil {
		return []string{strings.NewReplacer("++", "--", "--", "++").Replace(l.text(step))}
	}
	e := l.valueOf(s, syntax.Assignment)
	if e == nil {
		return nil
	}
	target, value := l.text(e.Parts[0]), l.text(e.Parts[1])
	if sign := map[string]string{"+=": "-=", "-=": "+="}[l.At(e.Operator)]; sign != "" {
		return []string{target + " " + sign + " " + value}
	}
	switch {
	case e.Parts[0].Kind != syntax.Index:
		return nil
	case value == l.True:
		return []string{target + " = " + l.False}
	case value == l.False:
		return []string{target + " = " + l.True, target + " = 1"}
	default:
		return []string{target + " = 0", target + " = 1", target + " = -1"}
	}
}
