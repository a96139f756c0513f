package operators

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/gridsim/internal/check/locate/edit"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/solution/syntax"
)

var swapped = &Operator{
	Name: "swapped", list: (*lister).swapped,
	Says: lang.Text{EN: "Two things are in the wrong order.", KO: "두 값의 순서가 뒤바뀌었습니다."},
}

func (l *lister) swapped() {
	for e := range l.exprs(syntax.Binary, syntax.Index, syntax.Call, syntax.Sequence, syntax.Conditional) {
		switch {
		case e.Kind == syntax.Conditional:
			l.swapParts(likely-possible, "?", e.Parts[1], e.Parts[2])
		case e.Kind == syntax.Call:
			l.swapAmong(e.Parts[1:])
		case e.Kind == syntax.Sequence:
			l.swapAmong(e.Parts)
		case e.Kind == syntax.Index && e.Parts[0].Kind == syntax.Index:
			l.swapParts(likely, l.At(e.From), e.Parts[0].Parts[1], e.Parts[1])
		case e.Kind != syntax.Binary:
		case l.LevelOf(e) <= syntax.And, l.Is(e.Operator, "- / %"), l.At(e.Operator) == "+" && !l.MayBeNumber(l.TypeOf(e)):
			operands := l.Operands(e, l.LevelOf(e))
			l.swapParts(possible, "", operands[len(operands)-2], e.Parts[1])
		case l.At(e.Operator) == ">>" && l.At(e.From) == "cin" && e.Parts[0].Kind == syntax.Binary:
			l.swapParts(likely, "", e.Parts[0].Parts[1], e.Parts[1])
		}
	}
	l.swapCases()
}

func (l *lister) swapAmong(items []*syntax.Expr) {
	const mostApart, longest = 4, 40
	for i := 0; i < len(items) && len(items) <= longest; i++ {
		for j := i + 1; j < min(len(items), i+mostApart); j++ {
			if items[i].Kind != syntax.Literal {
				l.swapParts(doubt(j-i-1), "", items[i], items[j])
			}
		}
	}
}

// swapParts keeps the swap as a slip, of a kind that others may share, or else of its own.
func (l *lister) swapParts(d doubt, kind string, a, b *syntax.Expr) {
	p := l.add(d, a.From, l.Exchange(a.Range, b.Range))
	l.slips = append(l.slips, slip{p.Edit, a.From, cmp.Or(kind, l.text(a)+" with "+l.text(b)), d})
}

var reversed = &Operator{
	Name: "reversed", list: (*lister).reversed,
	Says: lang.Text{EN: "A list or a loop is taken in the wrong direction.", KO: "리스트나 반복문을 반대 방향으로 처리해야 하는 자리입니다."},
}

func (l *lister) reversed() {
	for e := range l.exprs(syntax.Name, syntax.Index, syntax.Call) {
		isTaken := l.At(e.From-1) == "in" || l.At(e.From-2) == "extend" || l.Is(e.From-1, "+= =") && e.To == l.Owner[e.From].To
		if l.Indented && isTaken && l.Term(e.From) == e.Range {
			l.replace(when(l.VarAt(e.From) == nil && l.At(e.From) != "range", unusual), e.Range, l.text(e)+"[::-1]")
		}
	}
	for s := range l.statements {
		if s.Kind == syntax.Loop {
			l.reverseCounter(s)
		}
	}
}

var sortOrder = &Operator{
	Name: "sort-order", Manner: Explains, list: (*lister).sortOrder,
	Says: lang.Text{EN: "It sorts in the wrong order.", KO: "정렬 기준이나 방향이 잘못되었습니다."},
}

func (l *lister) sortOrder() {
	for e := range l.exprs(syntax.Binary, syntax.Call) {
		switch {
		case e.Kind == syntax.Call && l.Indented && syntax.Among(l.callee(e), "sort sorted"):
			l.reverseSort(e)
			l.changeKey(e)
		case e.Kind == syntax.Call && l.callee(e) == "sort" && l.Native && len(e.Parts) == 3:
			ends := strings.NewReplacer(".begin", ".rbegin", ".end", ".rend", ".rbegin", ".begin", ".rend", ".end")
			l.replace(likely, e.Range, ends.Replace(l.text(e)))
		case e.Kind == syntax.Call && l.callee(e) == "sort" && !l.Typed && len(e.Parts) == 1: // JavaScript would sort numbers as text
			l.replace(likely, e.Range, l.text(e.Parts[0])+"((a, b) => a - b)")
		case e.Kind == syntax.Call && l.callee(e) == "compare" && len(e.Parts) == 3:
			l.add(likely, e.From, l.Exchange(e.Parts[1].Range, e.Parts[2].Range))
		case e.Kind == syntax.Binary && l.Is(e.Operator, "- < >") && l.Is(e.From-1, "return -> =>") && l.sameButFirst(e.Parts[0], e.Parts[1]):
			l.add(likely, e.From, l.Exchange(e.Parts[0].Range, e.Parts[1].Range))
		}
	}
}

// sameButFirst reports whether two expressions are the same part of two things, as a.x and b.x are.
func (l *lister) sameButFirst(a, b *syntax.Expr) bool {
	return a.To-a.From > 1 && l.Source(between(a.From+1, a.To)) == l.Source(between(b.From+1, b.To)) || l.At(a.To-1) == l.At(b.To-1)
}

func (l *lister) reverseSort(call *syntax.Expr) {
	var kept []string
	for _, argument := range call.Parts[1:] {
		if l.At(argument.From) != "reverse" {
			kept = append(kept, l.text(argument))
		}
	}
	if len(kept) == len(call.Parts)-1 {
		kept = append(kept, "reverse=True")
	}
	l.replace(likely, between(call.Parts[0].To, call.To), "("+strings.Join(kept, ", ")+")")
}

// changeKey turns round one or two parts of a key, or adds one that breaks ties.
func (l *lister) changeKey(call *syntax.Expr) {
	const mostFields = 3
	for _, lambda := range l.exprsIn(call.Range) {
		if l.At(lambda.From) != "lambda" || len(lambda.Parts) != 1 {
			continue
		}
		key, keys := lambda.Parts[0], lambda.Parts
		if key.Kind == syntax.Sequence {
			keys = key.Parts
		}
		var texts []string
		for i, part := range keys {
			texts = append(texts, l.text(part))
			l.add(likely, part.From, l.otherSign(part))
			if i > 0 {
				l.add(likely+1, part.From, l.otherSign(keys[i-1]), l.otherSign(part))
			}
		}
		for field := range mostFields {
			l.replace(possible, key.Range, fmt.Sprintf("(%s, %s[%d])", strings.Join(texts, ", "), l.At(lambda.From+1), field))
		}
	}
}

func (l *lister) otherSign(e *syntax.Expr) edit.Edit {
	if e.Kind == syntax.Unary && l.At(e.From) == "-" {
		return l.Put(e.Range, l.text(e.Parts[0]))
	}
	return l.Put(e.Range, "-"+l.operand(e, syntax.Tightest))
}

var missingSort = &Operator{
	Name: "missing-sort", Manner: Explains, list: (*lister).missingSort,
	Says: lang.Text{EN: "Something is used before it is sorted.", KO: "정렬하지 않은 채로 사용합니다."},
}

func (l *lister) missingSort() {
	for e := range l.exprs(syntax.Name, syntax.Index) {
		t := l.TypeOf(e)
		if !t.Holds() || l.IsTarget(e) || l.Typed && t.Element().Holds() {
			continue
		}
		ways := slices.Concat(fill(l.Sort[t.Kind], l.text(e)), fill(l.SortDown[t.Kind], l.text(e)))
		d := likely
		for s := l.Owner[e.From]; s != nil && s.In.Runs && l.fits(e.Range, s.From); s = s.In.Of {
			if s.Kind == syntax.Loop && l.Native && t.Kind == syntax.Array && l.At(s.Head.From+1) == "<" && s.Enclosing(syntax.Loop) == nil {
				ways = append(ways, fmt.Sprintf("std::sort(%s, %[1]s + %s)", l.text(e), l.Source(between(s.Head.From+2, s.Head.To))))
			}
			for rank, way := range ways {
				l.add(d+doubt(rank)+when(s.Kind != syntax.Loop, possible)+when(s.Enclosing(syntax.Loop) != nil, possible)+when(t.Element().Holds(), possible), s.From, l.Insert(edit.Before, s, way+l.End))
			}
		}
	}
}

var overwritten = &Operator{
	Name: "overwritten-value", Manner: Explains, list: (*lister).overwritten,
	Says: lang.Text{EN: "A value is overwritten before it has been moved on.", KO: "값을 옮기기 전에 먼저 덮어쓰고 있습니다."},
}

// overwritten makes a run of Python assignments happen at once.
func (l *lister) overwritten() {
	taken := map[*syntax.Stmt]bool{}
	for s := range l.statements {
		var targets, values []string
		last, readsNew := s, false
		for next := s; l.Indented && !taken[next] && l.valueOf(next, syntax.Assignment) != nil; next = next.Neighbour(1) {
			e := l.valueOf(next, syntax.Assignment)
			if l.At(e.Operator) != "=" || e.Parts[0].Kind == syntax.Sequence {
				break
			}
			readsNew = readsNew || slices.Contains(targets, l.text(e.Parts[1]))
			targets, values = append(targets, l.text(e.Parts[0])), append(values, l.text(e.Parts[1]))
			taken[next], last = true, next
		}
		if readsNew {
			p := l.replace(likely, between(s.From, last.To), strings.Join(targets, ", ")+" = "+strings.Join(values, ", "))
			l.slips = append(l.slips, slip{p.Edit, s.From, "at once", likely})
		}
	}
}
