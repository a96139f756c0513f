package syntax

import (
	"strings"
	"testing"

	"example.com/gridsim/internal/solution/source"
)

// bracketed shows how an expression was cut.
func bracketed(f *File, e *Expr) string {
	if len(e.Parts) == 0 {
		return f.Source(e.Range)
	}
	var parts []string
	for _, part := range e.Parts {
		parts = append(parts, bracketed(f, part))
	}
	names := map[ExprKind]string{Conditional: "if", Call: "call", Index: "at", Field: "." + f.At(e.To-1), Group: "group", Sequence: "list", Other: "other"}
	name, named := names[e.Kind]
	if !named {
		name = f.At(e.Operator)
	}
	return "(" + name + " " + strings.Join(parts, " ") + ")"
}

func TestExpressionsAreCutAsTheLanguageReadsThem(t *testing.T) {
	for _, c := range []struct {
		language   source.Language
		text, want string
	}{
		{source.CPP, "int main() { a[i][j].x += -b * (c - d - 1); }", "(+= (.x (at (at a i) j)) (* (- b) (group (- (- c d) 1))))"},
		{source.CPP, "int main() { x > y && !p->q || z ? i++ : --j; }", "(if (|| (&& (> x y) (! (.q p))) z) (++ i) (-- j))"},
		{source.Java, "class A { void f() { q.sort((a, b) -> a.x - b.x); } }", "(call (.sort q) (other (- (.x a) (.x b))))"},
		{source.Python, "a, b = b if not x in s else 0, f(1, k=2)", "(= (list a b) (list (if (not (in x s)) b 0) (call f 1 (= k 2))))"},
		{source.Python, "g = [[0] * n for _ in h[1:] if a not in b]", "(= g (list (other (* (list 0) n) (at h (other 1)) (not a b))))"},
		{source.JavaScript, "f(a === 1, [2, 3])\ng()", "(call f (=== a 1) (list 2 3))"},
	} {
		f := Parse(c.language, c.text)
		if got := bracketed(f, f.Exprs[0]); got != c.want {
			t.Errorf("%s\n got %s\nwant %s", c.text, got, c.want)
		}
	}
}

func TestTypes(t *testing.T) {
	const cpp = `typedef long long ll;
#define Board vector<vector<bool>>
struct P { int r; double w; };
queue<P> q; Board b; map<int, string> m; ll big[3][3]; P p;
int main() { auto n = big[0][1] + 1; `
	for text, want := range map[string]TypeKind{
		"q": Queue, "q.front()": Record, "b[0]": List, "b[0][0]": Boolean, "m[1]": Text, "big[1]": Array, "n": Integer, "p.w": Real, "n < 2": Boolean, "g()": Unknown,
	} {
		f := Parse(source.CPP, cpp+text+"; }")
		if got := f.TypeOf(f.ExprAt(f.Value(f.Stmts[len(f.Stmts)-1]))); got.Kind != want {
			t.Errorf("%s is %v, want %v", text, got.Kind, want)
		}
	}
	f := Parse(source.Java, "class A { List<int[]>[] a; }")
	if got := f.Vars[0].Type; got.Kind != Array || got.Element().Kind != List || got.Element().Element().Kind != Array || got.Innermost().Kind != Integer {
		t.Errorf("%+v", got)
	}
	f = Parse(source.Python, "q = collections.deque()\nok = False\nn = 1\ndef f():\n    global n\n    n = 2")
	if len(f.Vars) != 3 || f.Vars[0].Type.Kind != Queue || f.Vars[1].Type.Kind != Boolean {
		t.Errorf("%+v", f.Vars)
	}
}

func TestAGlobalMayGetItsFirstValueBelowTheFunction(t *testing.T) {
	f := Parse(source.Python, "def f(a):\n    global n\n    n = a\n    own = 1\nn = 0\n")
	var names []string
	for _, v := range f.Vars {
		names = append(names, v.Name)
	}
	if strings.Join(names, " ") != "a own n" || f.Vars[2].Scope != f.Top.Range {
		t.Errorf("%v, %+v", names, f.Vars[len(f.Vars)-1])
	}
}

func TestAFunctionThatOpensTheFileHasItsOwnNames(t *testing.T) {
	f := Parse(source.Python, "def f(x):\n    y = x\n    return y\nx = y = 0\ny = x\n")
	function := f.Top.Stmts[0]
	for i := range f.Tokens {
		if v := f.VarAt(i); v != nil && function.Holds(i) != (v.Scope == function.Range) {
			t.Errorf("token %d names the %s of token %d", i, v.Name, v.At)
		}
	}
}

func TestALoopMacroIsALoop(t *testing.T) {
	f := Parse(source.CPP, "#define rep(i, n) for (int i = 0; i < n; i++)\nint main() { rep(k, 3) rep(j, k) s += k; }")
	inner := f.Stmts[len(f.Stmts)-1]
	counter := f.VarAt(inner.To - 2)
	if f.Source(inner.Range) != "s += k;" || inner.Enclosing(Loop).Enclosing(Loop) == nil || counter == nil || counter.Type.Kind != Integer {
		t.Errorf("%q, %+v", f.Source(inner.Range), counter)
	}
}

func FuzzParse(f *testing.F) {
	f.Add(uint8(source.CPP), "typedef a b; typedef b a; a x = y ? : (1;\n#define r(i) for\nr(")
	f.Add(uint8(source.Python), "a = ; lambda: not in\nglobal a")
	f.Fuzz(func(t *testing.T, number uint8, text string) {
		file := Parse(source.Language(number%5), text)
		for _, e := range file.Exprs {
			file.TypeOf(e)
			for _, part := range e.Parts {
				if part.Empty() || part.From < e.From || part.To > e.To || part.Range == e.Range {
					t.Fatalf("%v is no part of %v", part.Range, e.Range)
				}
			}
		}
	})
}

func TestAMethodOutsideItsClassNamesTheFields(t *testing.T) {
	f := Parse(source.CPP, "int n, k;\nclass Game { int n, m; struct P { public: int r; }; int hidden; public: int open; void run(int m); };\nvoid Game::run(int m) { n = m + k; }\nint main() { n = 1; }")
	inMethod, inMain := f.Function("run").To-2, f.Function("main").To-2
	if !f.IsField(f.Lookup("n", inMethod)) || f.IsField(f.Lookup("m", inMethod)) || f.IsField(f.Lookup("k", inMethod)) || f.IsField(f.Lookup("n", inMain)) {
		t.Error("a field hides a global in a method alone, and a parameter hides a field")
	}
	if !f.IsPrivate(f.Lookup("hidden", inMethod)) || f.IsPrivate(f.Lookup("open", inMethod)) {
		t.Error("only the class's own labels count")
	}
}
