package operators

import (
	"slices"
	"strconv"
	"strings"

	"example.com/gridsim/internal/check/locate/edit"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/solution/source"
	"example.com/gridsim/internal/solution/syntax"
)

// prints reports whether some tokens hold a way to print.
func (l *lister) prints(r syntax.Range) bool { return l.Has(r, l.Printers) }

// isPrinted reports whether an expression is one of those that a statement prints.
func (l *lister) isPrinted(e *syntax.Expr) bool {
	switch outer := e.Outer; {
	case outer == nil:
		return false
	case outer.Kind == syntax.Call:
		return outer.Parts[0] != e && syntax.Among(l.callee(outer), l.Printers)
	default:
		return outer.Kind == syntax.Binary && l.At(outer.Operator) == "<<" && outer.Parts[1] == e && l.Has(outer.Range, "cout")
	}
}

// firstDifferentWords returns "" for an output that has ended.
func firstDifferentWords(want, got string) (wantWord, gotWord string) {
	wanted, given := append(strings.Fields(want), ""), append(strings.Fields(got), "")
	i := 0
	for i < min(len(wanted), len(given))-1 && wanted[i] == given[i] {
		i++
	}
	return wanted[i], given[i]
}

var spelling = &Operator{
	Name: "spelling", Manner: Explains, list: (*lister).spelling,
	Says: lang.Text{EN: "The output is not spelled as the statement has it.", KO: "출력 문구가 문제에서 요구하는 것과 다릅니다."},
}

func (l *lister) spelling() {
	want, got := firstDifferentWords(l.Want, l.Got)
	if _, err := strconv.Atoi(want); err == nil || want == "" || strings.ContainsAny(want, `"'\{}`+"`") {
		return
	}
	missing, isShort := strings.CutPrefix(want, got)
	var all []slip
	for i := range l.tokens {
		text := l.At(i)
		switch {
		case l.Tokens[i].Kind != source.Literal:
		case got != "" && strings.Contains(text, got):
			all = append(all, slip{Edit: l.replace(likely, one(i), strings.Replace(text, got, want, 1)).Edit, token: i})
		case isShort && got != "" && l.prints(l.Owner[i].Range):
			end := len(strings.TrimSuffix(strings.TrimRight(text, `"'`+"`"), `\n`))
			l.replace(likely+1, one(i), text[:end]+missing+text[end:])
		}
	}
	l.addTogether(likely, all...)
}

var spacing = &Operator{
	Name: "spacing", Manner: Explains, list: (*lister).spacing,
	Says: lang.Text{EN: "The spaces or line breaks of the output are wrong.", KO: "출력의 공백이나 줄바꿈이 잘못되었습니다."},
}

func (l *lister) spacing() {
	bare := strings.NewReplacer(" ", "", "\n", "", "[", "", "]", "", ",", "", "'", "").Replace
	if bare(l.Want) != bare(l.Got) {
		return
	}
	for i := range l.tokens {
		text := l.At(i)
		if other := map[string]string{"print": "println", "println": "print"}[text]; other != "" && l.Typed {
			l.slip(likely, one(i), other)
		}
		if l.Tokens[i].Kind != source.Literal || len(text) < 2 {
			continue
		}
		body, quote := text[:len(text)-1], text[len(text)-1:]
		for _, ending := range []string{"", " ", `\n`} {
			l.slip(likely, one(i), strings.TrimSuffix(strings.TrimSuffix(body, `\n`), " ")+ending+quote)
		}
	}
	for _, e := range l.Exprs {
		if l.isPrinted(e) && (e.To+1 >= l.Owner[e.From].To || l.At(e.To+1) == ";") {
			for _, way := range l.otherSpacings(e) {
				l.slip(likely, e.Range, way)
			}
		}
	}
}

// otherSpacings returns the last thing that a statement prints, with other ways to end.
func (l *lister) otherSpacings(e *syntax.Expr) []string {
	switch {
	case l.Indented:
		return fill("*$\n$, end=' '\n$, end=''\n*$, sep='\\n'", l.text(e))
	case l.At(e.From-1) == "<<":
		return fill(`$ << "\n"`+"\n"+`$ << " "`, l.text(e))
	default:
		return fill(`$ + "\n"`+"\n"+`$ + " "`, l.text(e))
	}
}

var missingPrint = &Operator{
	Name: "missing-print", Manner: Explains, list: (*lister).missingPrint,
	Says: lang.Text{EN: "The answer is worked out, but never printed.", KO: "답을 구해 놓고 출력하지 않습니다."},
}

func (l *lister) missingPrint() {
	main := l.Top
	if function := l.Function("main"); function != nil {
		main = function.Bodies[0]
	}
	if len(strings.Fields(l.Got)) > len(strings.Fields(l.Want)) {
		l.answerForLastPrint(main)
	}
	if strings.TrimSpace(l.Got) != "" || len(main.Stmts) == 0 {
		return
	}
	for _, s := range main.Stmts {
		if call := l.valueOf(s, syntax.Call); call != nil && l.Function(l.callee(call)) != nil {
			l.replace(likely, call.Range, fill(l.Print, l.text(call))[0])
		}
	}
	last, where := main.Last(), edit.After
	if l.Jumps(last) {
		where = edit.Before
	}
	for _, v := range l.Visible(last.To - 1) {
		if v.Type.Kind == syntax.Record && l.Has(v.Spelled, "BufferedWriter PrintWriter") {
			l.add(likely, last.To-1, l.Insert(where, last, v.Name+".flush();"))
		} else if !v.Type.Holds() && v.Scope.To >= main.To {
			l.add(likely+1, last.To-1, l.Insert(where, last, fill(l.Print, v.Name)[0]+l.End))
		}
	}
}

// answerForLastPrint is for a draft that still ends by showing its board.
func (l *lister) answerForLastPrint(main *syntax.Block) {
	for _, s := range slices.Backward(main.Stmts) {
		if s.Kind != syntax.Simple || !l.prints(s.Range) {
			continue
		}
		for _, v := range l.Visible(s.From) {
			if !v.Type.Holds() && v.Scope.To >= main.To && !l.isConstant(v) {
				l.add(likely+1, s.From, l.Rewrite(s, fill(l.Print, v.Name)[0]+l.End))
			}
		}
		return
	}
}

var lineEnd = &Operator{
	Name: "line-end", Manner: Explains, list: (*lister).lineEnd,
	Says: lang.Text{EN: "What is read still has its line break.", KO: "읽은 문자열 끝에 줄바꿈 문자가 남아 있습니다."},
}

func (l *lister) lineEnd() {
	strip := ".rstrip()"
	if !l.Indented {
		strip = ".trim()"
	}
	var all []slip
	for _, call := range l.Exprs {
		if l.Typed || call.Kind != syntax.Call || l.Is(call.To+1, "strip rstrip trim") || l.At(call.From-2) == "int" {
			continue
		}
		readsLine := syntax.Among(l.callee(call), "input readline") && l.usage.counts["readline"] > 0 && l.At(call.To) != "."
		if readsLine || l.callee(call) == "toString" && l.Has(call.Range, "readFileSync") {
			all = append(all, slip{Edit: l.replace(likely, call.Range, l.text(call)+strip).Edit, token: call.From})
		}
	}
	l.addTogether(likely+1, all...)
}

// DebugPrint lists nothing: such prints are found by what they say.
var DebugPrint = &Operator{
	Name: "debug-print", Manner: Removes,
	Says: lang.Text{EN: "It prints what is no part of the answer.", KO: "정답이 아닌 내용을 출력합니다."},
}
