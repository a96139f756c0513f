package edit

import (
	"strings"
	"testing"

	"example.com/gridsim/internal/solution/source"
	"example.com/gridsim/internal/solution/syntax"
)

func statement(e Editor, text string) *syntax.Stmt {
	for _, s := range e.Stmts {
		if e.Source(s.Range) == text {
			return s
		}
	}
	panic(text)
}

func TestEditsKeepTheLayout(t *testing.T) {
	const c = "void f() {\r\n\ta(); // first\r\n\tif (x) b();\r\n}"
	const python = "for i in r:\n    a()\n    b()\nc(); d()\n"
	inC, inPython := For(syntax.Parse(source.C, c)), For(syntax.Parse(source.Python, python))
	for want, got := range map[string]string{
		strings.Replace(c, "first\r\n", "first\r\n\tz();\r\n", 1): inC.Insert(After, statement(inC, "a();"), "z();").Apply(c),
		strings.Replace(c, "b();", "{ z(); b(); }", 1):            inC.Insert(Before, statement(inC, "b();"), "z();").Apply(c),
		strings.Replace(c, "b();", "{}", 1):                       inC.Remove(statement(inC, "b();")).Apply(c),
		"void f() {\r\n\tif (x) b();\r\n}":                        inC.Remove(statement(inC, "a();")).Apply(c),
		"for i in r:\n    pass\nc(); d()\n":                       inPython.Remove(statement(inPython, "a()"), statement(inPython, "b()")).Apply(python),
		strings.Replace(python, "c()", "pass", 1):                 inPython.Remove(statement(inPython, "c()")).Apply(python),
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestASetAtTheEndOfAStatementDoesNotEndIt(t *testing.T) {
	const text = "if x: a = {1}\n"
	e := For(syntax.Parse(source.Python, text))
	if got := e.Insert(After, statement(e, "a = {1}"), "z()").Apply(text); got != "if x: a = {1}; z()\n" {
		t.Errorf("%q", got)
	}
}

func TestOverlappingEditsAreVoid(t *testing.T) {
	e := For(syntax.Parse(source.Python, "a = b + c"))
	whole, part := e.Put(syntax.Range{From: 2, To: 5}, "0"), e.Put(syntax.Range{From: 4, To: 5}, "d")
	if !Join(whole, part).Void || Join(e.Put(syntax.Range{From: 0, To: 1}, "z"), part).Void {
		t.Error("only the first pair overlaps")
	}
}

func TestBackFindsWhereAnOffsetStood(t *testing.T) {
	e := Of(At(2, "new"), Change{source.Span{From: 4, To: 6}, ""})
	for edited, before := range map[int]int{1: 1, 3: 2, 6: 3, 7: 6} {
		if got := e.Back(edited); got != before {
			t.Errorf("%d came from %d, want %d", edited, got, before)
		}
	}
}
