package speed

import (
	"math"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"example.com/gridsim/internal/choice"
	"example.com/gridsim/internal/fixture"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/solution"
	"example.com/gridsim/internal/solution/source"
	"example.com/gridsim/internal/solution/syntax"
)

func TestGrowthIsFittedWithoutTheStartUp(t *testing.T) {
	const startUp, top = 0.05, 100_000
	var square, flat []point
	for size := 100.0; size < 7000; size *= 2 {
		square = append(square, point{size, startUp + 1.8e-8*size*size})
		flat = append(flat, point{size, startUp + math.Mod(size, 3)/1000})
	}
	g := fit(square, top)
	g.Size = choice.Head{Name: "N", Value: top}
	const want = "its time grows about as N². From smaller inputs the estimate is some 3 minutes at N = 100,000; the limit is 2 s."
	if got := g.Message(2 * time.Second).EN; got != want {
		t.Errorf("got %s", got)
	}
	if g := fit(flat, top); g != nil {
		t.Errorf("noise passes for growth: %+v", g)
	}
}

func TestCausesAreNamedOnlyWhereTheyAre(t *testing.T) {
	java := func(body string) string { return "class Main { void f() {\n" + body + "\n} }" }
	for _, c := range []struct {
		language   source.Language
		text, want string
	}{
		{source.Python, "a = [1]\nif x in a: pass", "list-search"},
		{source.Python, "a = set()\nif x in a: pass", ""},
		{source.Python, "a = [1]\nfor x in a: pass", ""},
		{source.Python, "a = [1]\nx = a.pop(0)", "list-front"},
		{source.Python, "a = [1]\nx = a.pop()", ""},
		{source.Python, "import copy\nb = copy.deepcopy(a)", "deepcopy"},
		{source.Python, "for i in range(9):\n    x = input()", "slow-input"},
		{source.Python, "input = sys.stdin.readline\nfor i in range(9): x = input()", ""},
		{source.CPP, "int main() {\nfor (;;) cout << 1 << endl;\n}", "slow-output"},
		{source.CPP, "int main() { string s;\nfor (;;) s += 'a';\n}", ""},
		{source.Java, java(`String s = ""; while (true) s += 1;`), "string-joining"},
		{source.Java, java(`Scanner in = null; while (true) in.nextInt();`), "slow-input"},
	} {
		if got := causeOn(syntax.Parse(c.language, c.text), 2).id; got != c.want {
			t.Errorf("%q: got %q, want %q", c.text, got, c.want)
		}
	}
}

// Nearly all the work of each is on line 4, in a function that a later line calls.
func TestTheHotLineIsFoundInEachLanguage(t *testing.T) {
	for _, c := range []struct{ tool, name, text string }{
		{"python3", "a.py", "a = list(range(50000))\ndef f(x):\n    y = -x\n    return y in a\nfor i in range(1, 400):\n    f(i)\n"},
		{"node", "a.js", "const a = Array.from({ length: 300000 }, (_, i) => 'k' + i);\nfunction f(x) {\n  const y = 'z' + x;\n  return a.includes(y);\n}\nfor (let i = 0; i < 900; i++) {\n  f(i);\n}\n"},
		{"g++", "a.cpp", "#include <algorithm>\n#include <vector>\nstd::vector<int> a(300000); long f(int x) {\n  return std::count(a.begin(), a.end(), x);\n}\n" +
			"int main() {\n  long n = 0;\n  for (int i = 1; i < 5000; i++) {\n    n += f(i);\n  }\n  return n;\n}\n"},
		{"javac", "Main.java", "public class Main {\n  static java.util.List<Integer> a = new java.util.ArrayList<>(java.util.Collections.nCopies(300000, 0));\n  static boolean f(int x) {\n    return a.contains(x);\n  }\n" +
			"  public static void main(String[] args) {\n    for (int i = 1; i < 5000; i++) {\n      f(i);\n    }\n  }\n}\n"},
	} {
		t.Run(strings.TrimPrefix(filepath.Ext(c.name), "."), func(t *testing.T) {
			fixture.Need(t, c.tool)
			path := filepath.Join(t.TempDir(), c.name)
			fixture.Write(t, path, c.text)
			program, err := solution.Build(t.Context(), path, solution.Options{Terms: judge.Baekjoon(time.Second, 512<<20)})
			if err != nil {
				t.Fatal(err)
			}
			defer program.Close()
			if suspects := HotLines(t.Context(), program, "", ""); len(suspects) == 0 || suspects[0].Line != 4 {
				t.Errorf("got %+v", suspects)
			}
		})
	}
}

func TestAdviceOnReadingOrPrintingNeedsMuchOfIt(t *testing.T) {
	file := syntax.Parse(source.CPP, "int main() { for (;;) {\ncin >> n;\nstd::cout << n << endl; } }")
	long := strings.Repeat("1\n", 5000)
	for _, c := range []struct {
		line                int
		input, answer, want string
	}{{2, long, "1", "slow-input"}, {2, "1", "1", ""}, {3, "1", long, "slow-output"}, {3, long, "1", ""}} {
		if got := causeOn(file, c.line).given(c.input, c.answer); got.id != c.want {
			t.Errorf("line %d, with %d bytes of input: %q", c.line, len(c.input), got.id)
		}
	}
}

// Once PyPy has compiled the marks, they cost far less than they did when they were timed.
func TestQuickLinesThatRunOftenAreNotOutweighedByTheReading(t *testing.T) {
	fixture.Need(t, "pypy3")
	path := filepath.Join(t.TempDir(), "a.py")
	fixture.Write(t, path, "n = int(input())\nwhile n:\n    n = n % 7 + 1\n")
	program, err := solution.Build(t.Context(), path, solution.Options{PyPy: true, Terms: judge.Baekjoon(time.Second, 512<<20)})
	if err != nil {
		t.Fatal(err)
	}
	defer program.Close()
	if suspects := HotLines(t.Context(), program, "1\n", ""); len(suspects) == 0 || suspects[0].Line != 3 {
		t.Errorf("got %+v", suspects)
	}
}
