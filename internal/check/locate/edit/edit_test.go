package edit

import (
	"slices"
	"testing"

	"example.com/gridsim/internal/solution/source"
	"example.com/gridsim/internal/solution/syntax"
)

func TestTheChangesThatRealSolutionsNeedAreListed(t *testing.T) {
	inMain := func(body string) string {
		return "int n, b[9][9]; bool f(int i);\nint main() { int x, y, t; " + body + " }"
	}
	for wrong, right := range map[string]string{
		"while (++t < 1000) x++;":                        "while (++t <= 1000) x++;",
		"while (t < 1000) t++; if (t >= 1000) x = -1;":   "while (t <= 1000) t++; if (t > 1000) x = -1;",
		"if (b[x][y] < 0) t++; else if (x > n) t--;":     "if (x > n) t--; else if (b[x][y] < 0) t++;",
		"if (x) f(x); t++;":                              "f(x); t++;",
		"if (t && x != n && y != n) t++;":                "if (t && (x != n || y != n)) t++;",
		"if (x >= n || y >= n) t++;":                     "if (x > n || y > n) t++;",
		"if (x < 0 || t) y++;":                           "if (x < 0) y++;",
		"if (f(x)) return t; f(y);":                      "if (f(x)) return t; if (f(y)) return t;",
		"int d = b[x][y]; d = 3; t++;":                   "int d = b[x][y]; d = 3; b[x][y] = d; t++;",
		"int nx, ny; t = b[x][y];":                       "int nx, ny; t = b[nx][ny];",
		"switch (x) { case 1: t++; case 2: t--; }":       "switch (x) { case 1: t++; break; case 2: t--; }",
		"while (t--) { if (x) n++; printf(\"%d\", n); }": "while (t--) { n = 0; if (x) n++; printf(\"%d\", n); }",
	} {
		text := inMain(wrong)
		if !slices.ContainsFunc(List(t.Context(), syntax.Parse(source.CPP, text)), func(e *Edit) bool { return e.Apply(text) == inMain(right) }) {
			t.Errorf("no edit makes %s", right)
		}
	}
}

func FuzzList(f *testing.F) {
	f.Add(uint8(source.CPP), "#define M 3\nint a[M] = {1, 2};\nint main() { for (int i = 0; i < M; i++) if (a[i]) break; else a[i]--; }")
	f.Add(uint8(source.Java), "class A { @B(1) static int f(int x) { int y; do y = x++; while (x < 3); return f(y); } }")
	f.Add(uint8(source.Python), "def f(a):\n\tx, y = a[0]\n\tif x: return y\n\telif not y:\n\t\tx += 1\nprint(f([1]))")
	f.Add(uint8(source.JavaScript), "const [a, b] = c\nlet d = (e) => { a++ }\nif (a && b) d(1)")
	f.Add(uint8(source.JavaScript), "ready && main()") // an operand at each end of the file
	f.Add(uint8(source.Python), "a = ; a += 1")        // a value that is left out
	f.Fuzz(func(t *testing.T, number uint8, text string) {
		file := syntax.Parse(source.Language(number%5), text[:min(len(text), 400)])
		edits := List(t.Context(), file)
		for _, e := range edits {
			if edited := e.Apply(file.Text); e.Back(len(edited)) > len(file.Text) || e.Tokens[0] >= len(file.Tokens) {
				t.Fatalf("%q points outside the file", edited)
			}
		}
		if probe := NewProbe(file); !file.Scripted() {
			board := NewSwitchboard(file)
			board.Write(slices.DeleteFunc(append(edits, probe.Edit), func(e *Edit) bool { return board.Size(e) == 0 }))
		}
	})
}
