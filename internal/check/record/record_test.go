package record

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/gridsim/internal/fixture"
	"example.com/gridsim/internal/games"
	"example.com/gridsim/internal/solution"
	"example.com/gridsim/internal/solution/process"
	"example.com/gridsim/internal/solution/source"
	"example.com/gridsim/internal/solution/syntax"
)

func recorderOf(t *testing.T, name, text string) *Recorder {
	t.Helper()
	fixture.Need(t, map[string]string{".c": "gcc", ".cpp": "g++", ".java": "javac", ".py": "python3", ".js": "node"}[filepath.Ext(name)])
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	program, err := solution.Build(t.Context(), path, solution.Options{Terms: games.Drawn[1].Terms()})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(program.Close)
	recorder, err := Build(t.Context(), program, text)
	if err != nil {
		t.Fatal(err)
	}
	return recorder
}

func recordOf(t *testing.T, name, text string) (*Recording, process.Result) {
	t.Helper()
	recording, result, err := recorderOf(t, name, text).Record(t.Context(), "", time.Second)
	if err != nil {
		t.Fatal(err)
	}
	return recording, result
}

// historyOf gives each value of a variable, after the line that wrote it.
func historyOf(r *Recording, name string) (values []string) {
	for i, step := range r.Steps {
		for _, c := range step.Changes {
			if r.Variables[c.Variable].Name == name {
				values = append(values, string(rune('0'+r.PointOf(i).Line))+" "+c.Value.Text)
			}
		}
	}
	return values
}

func TestEveryLanguageIsRecordedInOneForm(t *testing.T) {
	for name, text := range map[string]string{
		"a.c":    "#include <stdio.h>\ntypedef struct { int r, c; } P; P p[1] = {{1, 1}};\nvoid set(P *q, int i) {\nq->c = i; }\nint main() { for (int i = 2; i < 4; i++) if (i) set(p, i); puts(\"ok\"); }",
		"a.cpp":  "#include <bits/stdc++.h>\nstruct P { int r, c; }; std::vector<P> p = {{1, 1}}; std::queue<std::tuple<int, char>> t;\nvoid set(P &q, int i) {\nq.c = i; }\nint main() { for (int i = 2; i < 4; i++) if (i) set(p[0], i); puts(\"ok\"); }",
		"A.java": "public class A { static class P { int r = 1, c = 1; }\nstatic P[] p = {new P()};\nstatic void set(P q, int i) {\nq.c = i; }\npublic static void main(String[] a) { int i; for (i = 2; i < 4; i++) if (i > 0) set(p[0], i); System.out.println(\"ok\"); } }",
		"a.js":   "\nconst p = [{r: 1, c: 1}]\nfunction set(q, i) {\nq.c = i }\nfor (let i = 2; i < 4; i++) if (i) set(p[0], i)\nconsole.log('ok')",
		"a.py":   "class P:\n    def __init__(self): self.r = self.c = 1\ndef set(q, i):\n    q.c = i\np = [P()]\nfor i in range(2, 4):\n    if i: set(p[0], i)\nprint('ok')",
	} {
		t.Run(name, func(t *testing.T) {
			r, result := recordOf(t, name, text)
			got := historyOf(r, "p")
			if len(got) != 3 || !slices.Equal(got[1:], []string{"4 [{r:1,c:2}]", "4 [{r:1,c:3}]"}) || strings.TrimSpace(result.Stdout) != "ok" || r.Cut {
				t.Errorf("%q %+v", got, result)
			}
		})
	}
}

func TestACrashAndAHangKeepWhatWasRecorded(t *testing.T) {
	r, _ := recordOf(t, "a.c", "int a[9][9];\nint main() {\na[1][2] = 5;\n*(volatile int *)0 = 1; }")
	if got := historyOf(r, "a"); !slices.Contains(got, "3 [[],[0,0,5]]") || r.Cut {
		t.Error(got, r.Cut)
	}
	r, _ = recordOf(t, "a.py", "n = 0\nwhile True:\n    n += 1\n")
	if got := historyOf(r, "n"); !r.Cut || len(r.Steps) > mostSteps || got[2] != "3 2" {
		t.Error(r.Cut, len(r.Steps))
	}
}

func TestAGlimpseEndsTheRunEarly(t *testing.T) {
	for name, text := range map[string]string{
		"a.c":    "#include <stdio.h>\nint main() { int n = 0; while (n < 20000) { n++; } puts(\"end\"); }",
		"A.java": "public class A { public static void main(String[] a) { int n = 0; while (n < 20000) { n++; } System.out.println(\"end\"); } }",
		"a.js":   "let n = 0\nwhile (n < 20000) { n++ }\nconsole.log('end')",
		"a.py":   "n = 0\nwhile n < 20000:\n    n += 1\nprint('end')",
	} {
		t.Run(name, func(t *testing.T) {
			r, result, err := recorderOf(t, name, text).Glimpse(t.Context(), "", time.Minute)
			if err != nil || !r.Cut || len(r.Steps) == 0 || len(r.Steps) > mostSteps/4 || result.Stdout != "" {
				t.Error(err, r.Cut, len(r.Steps), result)
			}
		})
	}
}

func TestALoopThatTakesALineApartIsReading(t *testing.T) {
	const text = "line = input()\nfor i in range(8):\n    gear[i] = int(line[i])\nfor i in range(8):\n    gear[i] = int(line[i])\n"
	for _, p := range planOf(syntax.Parse(source.Python, text), Focus{}).Points {
		if p.Kind == Statement && p.Reads != (p.Line <= 3) {
			t.Errorf("%+v", p)
		}
	}
}

func TestACallOfAFunctionThatOnlyReadsIsReading(t *testing.T) {
	const text = "struct P { int r; void read() { cin >> r; } void step() { r++; } } p;\nint main() {\np.read();\np.step(); }"
	var reading []int
	for _, p := range planOf(syntax.Parse(source.CPP, text), Focus{}).Points {
		if p.Reads && p.Line > 1 {
			reading = append(reading, p.Line)
		}
	}
	if !slices.Equal(reading, []int{3}) {
		t.Error(reading)
	}
}

func TestAShortLoopOverCommandsIsNotAllReading(t *testing.T) {
	const text = "def turn(a, k):\n    return turn(a[1:] + a[:1], k - 1) if k else a\nfor _ in range(3):\n    k = int(input())\n    ring = turn(ring, k)\n"
	for _, p := range planOf(syntax.Parse(source.Python, text), Focus{}).Points {
		if p.Reads != (p.Line == 4) {
			t.Errorf("%+v", p)
		}
	}
}

func TestPythonsMatchIsRecorded(t *testing.T) {
	r, result := recordOf(t, "a.py", "match = 0\nfor case in range(3):\n    match case:\n        case 0: match += 1\n        case 1 | 2 if match:\n            match *= 5\nprint(match)")
	if got := historyOf(r, "match"); result.Stdout != "25\n" || !slices.Equal(got, []string{"1 0", "4 1", "6 5", "6 25"}) {
		t.Error(got, result)
	}
}

func TestAFunctionThatIsOnlyDeclaredIsNoVariable(t *testing.T) {
	r, _ := recordOf(t, "a.cpp", "#include <vector>\nvoid show(int n); int count(); std::vector<int> v(2);\nint main() {\nv[1] = 5; }")
	if got := historyOf(r, "v"); !slices.Contains(got, "4 [0,5]") {
		t.Error(got)
	}
}

func TestACallThatIsRefusedIsLeftOut(t *testing.T) {
	r, result := recordOf(t, "a.cpp", "#include <cstdio>\nconstexpr int twice(int n) {\nreturn 2 * n;\n}\nint main() {\nint a[2] = {twice(3) + 1};\nprintf(\"%d\", a[0]); }")
	if got := historyOf(r, "a"); result.Stdout != "7" || !slices.Equal(got, []string{"6 [7]"}) {
		t.Error(got, result)
	}
}

func FuzzRead(f *testing.F) {
	f.Add("0\t0=[{a:1,'x,]':[2]},,3]\n0\t0={\t0={1}\ncut\n")
	f.Fuzz(func(t *testing.T, text string) {
		for _, step := range Read(&Plan{Points: make([]Point, 1), Variables: make([]Variable, 1)}, text).Steps {
			for _, c := range step.Changes {
				if c.Value != nil && len(c.Value.Keys) > len(c.Value.Items) || step.Point != 0 || c.Variable != 0 {
					t.Fatalf("%+v", step)
				}
			}
		}
	})
}

func TestAChangeThroughAnOffsetArrayIsSeenAtItsLine(t *testing.T) {
	r, _ := recordOf(t, "a.cpp", "#include <algorithm>\n#include <cstdio>\nint a[1][3];\nint main() {\nsscanf(\"7\", \"%d\", a[0] + 1);\nstd::reverse(a[0] + 1, a[0] + 3); }")
	if got := historyOf(r, "a"); !slices.Equal(got[1:], []string{"5 [[0,7]]", "6 [[0,0,7]]"}) {
		t.Errorf("%q", got)
	}
}

func TestAJavaArrayMayBeDeclaredWithoutAValue(t *testing.T) {
	const text = "public class A { static void f() {} public static void main(String[] a) { int b[][], n; boolean on[];\nf();\nf();\nf();\nf();\nf();\nb = new int[1][1]; } }"
	if r, _ := recordOf(t, "A.java", text); !slices.Contains(historyOf(r, "b"), "7 [[0]]") {
		t.Errorf("%q", historyOf(r, "b"))
	}
}

func TestAVariableOfOneCaseHasNoValueInTheNext(t *testing.T) {
	text := "public class A { static int n; static void f() { n++; } public static void main(String[] a) { switch (a.length) {\ncase 1: int[] b = {1}; break;\ncase 0:\n" + strings.Repeat("f();\n", 6) + "} } }"
	if r, _ := recordOf(t, "A.java", text); !slices.Contains(historyOf(r, "n"), "1 6") {
		t.Errorf("%q", historyOf(r, "n"))
	}
}

func TestAnEditedScriptStopsAfterTheStepsThatAreWanted(t *testing.T) {
	const text = "n = 0\nfor _ in range(100):\n    n += 1\n"
	recorder := recorderOf(t, "a.py", text)
	for wanted, steps := range map[int]int{7: 7, 0: 201} {
		if r := recorder.RecordEdited(t.Context(), solution.Edited{Script: text, Limit: time.Minute}, wanted); len(r.Steps) != steps || r.Cut {
			t.Errorf("%d steps for %d", len(r.Steps), wanted)
		}
	}
}

func TestAnEditedJavaRunStopsAfterTheWantedSteps(t *testing.T) {
	const text = "public class Main { public static void main(String[] a) {\nint n = 0;\nfor (int i = 0; i < 100; i++) {\ntry { n++; } catch (Exception e) { n--; } } } }"
	recorder := recorderOf(t, "Main.java", text)
	for _, isCold := range []bool{false, true} {
		run := solution.Edited{Limit: time.Minute, Cold: isCold}
		if r := recorder.RecordEdited(t.Context(), run, 7); len(r.Steps) != 7 {
			t.Errorf("%d steps for 7", len(r.Steps))
		}
		if r := recorder.RecordEdited(t.Context(), run, 0); len(r.Steps) < 200 {
			t.Errorf("only %d steps of the whole run", len(r.Steps))
		}
	}
}

func TestTheMethodsOfAClassShowItsPrivateFields(t *testing.T) {
	const text = "#include <vector>\nclass Game { public: void fill(); void turn() {\nboard[1] = 7; rest(); } void rest() {}\nprivate: static const int n = 2; std::vector<int> board; };\nvoid Game::fill() {\nboard.assign(+n, 1); }\nint main() { Game g; g.fill(); g.turn(); }"
	r, _ := recordOf(t, "a.cpp", text)
	if got := historyOf(r, "board"); !slices.Equal(got, []string{"6 [1,1]", "3 [1,7]"}) {
		t.Errorf("%q", got)
	}
}

func TestAnExitGovernsTheRestOfTheFile(t *testing.T) {
	for language, text := range map[source.Language]string{
		source.Python:     "for i in range(3):\n    if i:\n        sys.exit(0)\nprint(i)\n",
		source.CPP:        "int main() { for (;;) {\nif (n)\nexit(0); }\nn++; }",
		source.Java:       "class A { void f() { for (;;) {\nif (n > 0)\nSystem.exit(0); }\nn++; } }",
		source.JavaScript: "for (;;) {\nif (n)\nprocess.exit(0) }\nn++\n",
	} {
		points := planOf(syntax.Parse(language, text), Focus{}).Points
		exit := points[slices.IndexFunc(points, func(p Point) bool { return p.Line == 3 })]
		if exit.Kind != Decision || exit.Test != 2 || exit.Governs != 4 {
			t.Errorf("%v: %+v", language, exit)
		}
	}
}
