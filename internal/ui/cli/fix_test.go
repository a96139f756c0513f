package cli

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"example.com/gridsim/internal/fixture"
	"golang.org/x/text/encoding/korean"
)

// outcome is what the tests read of test --json.
type outcome struct {
	Verdict         string
	Counterexample  *struct{ Input string }
	Mistakes, Hints []struct{ ID, Message string }
	Warnings        []struct {
		ID   string
		Line int
	}
	Suspects []struct {
		Line    int
		Message string
	}
	Fix *struct{ Patch, Message string }
}

// testSource saves a solution and tests it. The exit code must follow the verdict.
func testSource(t *testing.T, game, file, source string, flags ...string) (o outcome, path string) {
	t.Helper()
	fixture.Need(t, map[string]string{".c": "gcc", ".cpp": "g++", ".java": "javac", ".py": "python3", ".js": "node", ".go": "go", ".kt": "kotlinc", ".rs": "rustc"}[filepath.Ext(file)])
	path = filepath.Join(t.TempDir(), file)
	if err := os.WriteFile(path, []byte(source), 0o600); err != nil {
		t.Fatal(err)
	}
	output, err := exec.Command("gridsim", slices.Concat([]string{"test", game, path, "--json", "--lang", "en"}, flags)...).Output()
	if json.Unmarshal(output, &o) != nil || (err == nil) != (o.Verdict == "accepted") {
		t.Fatalf("%v: %s", err, output)
	}
	return o, path
}

// patient keeps a busy machine from ending a search.
const patient = "--search-time=10m"

func TestAFixGivesBackTheRightSolution(t *testing.T) {
	for _, c := range []struct{ file, bug string }{
		{"newgame/arrays.c", "table-entry"}, {"newgame2/vectors.cpp", "wrong-axis"}, {"newgame2/Deques.java", "last-row-is-outside"},
		{"newgame2/functions.py", "operands-in-the-wrong-order"}, {"pinball/lines.js", "stops-in-the-start-row"},
	} {
		t.Run(c.file, func(t *testing.T) {
			fixture.Need(t, "patch")
			path := filepath.Join(fixture.Root(t), "bench", "testdata", "corpus", c.file)
			changes := fixture.Changes(fixture.Read(t, strings.TrimSuffix(path, filepath.Ext(path))+".bugs"))
			wrong, err := changes[slices.IndexFunc(changes, func(each fixture.Change) bool { return strings.HasPrefix(each.Name, c.bug) })].Apply(fixture.Read(t, path))
			if err != nil {
				t.Fatal(err)
			}
			asOnWindows := func(text string) string {
				saved, _ := korean.EUCKR.NewEncoder().String(strings.ReplaceAll(text, "\n", "\r\n"))
				return saved
			}
			o, own := testSource(t, filepath.Dir(c.file), filepath.Base(c.file), asOnWindows(wrong), "--fix", patient)
			if o.Fix == nil || fixture.Read(t, own) != asOnWindows(wrong) {
				t.Fatalf("%+v", o)
			}
			patch := exec.Command("patch", own)
			patch.Stdin = strings.NewReader(o.Fix.Patch)
			if said, err := patch.CombinedOutput(); err != nil || fixture.Read(t, own) != asOnWindows(fixture.Read(t, path)) {
				t.Errorf("%v %s\n%s", err, said, o.Fix.Patch)
			}
			if line := strings.Split(wrong, "\n")[o.Suspects[0].Line-1]; !strings.Contains(o.Fix.Patch, "\n-"+line+"\r\n") {
				t.Errorf("line %d is not the one that changes", o.Suspects[0].Line)
			}
		})
	}
}

func TestTwoSlipsAreBothFound(t *testing.T) {
	right := fixture.Read(t, filepath.Join(fixture.Root(t), "bench", "testdata", "corpus", "newgame", "arrays.c"))
	o, _ := testSource(t, "newgame", "two.c", fixture.Edit(right, []string{"t <= 1000", "t < 1000", "i >= 0", "i > 0"}), patient)
	var lines []int
	for _, s := range o.Suspects[:min(len(o.Suspects), 2)] {
		lines = append(lines, s.Line)
	}
	slices.Sort(lines)
	if !slices.Equal(lines, []int{61, 104}) || o.Fix != nil {
		t.Error(o.Suspects, o.Fix)
	}
}

func TestACrashGetsItsLineAndCause(t *testing.T) {
	const inArray = "index 4 in an array of 3"
	for file, c := range map[string][2]string{
		"a.c":         {"#include <stdio.h>\nint a[3];\nint main() { int n; scanf(\"%d\", &n); return a[n] + 1; }", inArray},
		"a.cpp":       {"#include <vector>\nint main() {\n return std::vector<int>().back(); }", "takes from an empty container"},
		"a.java":      {"public class Main {\n public static void main(String[] a) {\n (new int[3])[4] = 1; } }", inArray},
		"a.py":        {"def f():\n    input()\n    return [][0]\nf()", "out of range"},
		"\xb9\xec.py": {"# The name is in CP949, as from a zip file made on Windows.\n\n[][0]", "out of range"},
		"a.js":        {"const a = [];\n\na[1][2] = 0;", "undefined"},
		"a.go":        {"package main\nvar n = 4\nfunc main() { println(make([]int, 3)[n]) }", inArray},
		"a.kt":        {"fun main() {\n val a = IntArray(3)\n a[4] = 1\n}", inArray},
		"a.rs":        {"fn main() {\n let a = vec![0; 3];\n println!(\"{}\", a[4]);\n}", inArray},
	} {
		t.Run(file, func(t *testing.T) {
			t.Parallel()
			if !utf8.ValidString(file) && runtime.GOOS != "linux" {
				t.Skip("this system has no such names")
			}
			o, _ := testSource(t, "newgame2", file, c[0], "--search-time=0")
			if len(o.Suspects) != 1 || o.Suspects[0].Line != 3 || !strings.Contains(o.Suspects[0].Message, c[1]) {
				t.Errorf("%+v", o.Suspects)
			}
		})
	}
}

func TestSymptomsThatNeedNoFix(t *testing.T) {
	right := fixture.Read(t, filepath.Join(fixture.Root(t), "bench", "testdata", "corpus", "newgame2", "vectors.cpp"))
	o, _ := testSource(t, "newgame2", "a.cpp", fixture.Edit(right, []string{"\tInput();", "\tInput(); volatile int past = dx[N + 1];"}))
	if o.Verdict != "accepted" || fmt.Sprint(o.Warnings) != "[{undefined-behaviour 127}]" || len(o.Suspects) > 0 {
		t.Errorf("%+v", o)
	}
	o, _ = testSource(t, "newgame2", "a.py", "n = input()\nfor i in range(3):\n    while n:\n        for j in range(9):\n            pass\n", patient)
	if len(o.Suspects) != 1 || o.Suspects[0].Line != 3 || !strings.Contains(o.Suspects[0].Message, "does not end") {
		t.Errorf("%+v", o.Suspects)
	}
	o, _ = testSource(t, "newgame2", "a.py", "print(-1)\n", "--fix", patient)
	if len(o.Suspects) > 0 || o.Fix != nil || o.Hints[0].ID != "same-output" {
		t.Errorf("%+v", o)
	}
}

func TestAdviceOnFilesThatDoNotBuildOrReturn(t *testing.T) {
	for id, source := range map[string]string{
		"void-main": "void main() {}", "no-main": "int solution() { return 1; }", "pasted-spaces": "int\u00a0main() {}",
		"compiler-warning": "#include <cstdio>\nint f(int n) { printf(\"%d\", n); }\nint main() { f(1); }",
	} {
		if o, _ := testSource(t, "newgame2", "a.cpp", source, "--search-time=0"); !strings.Contains(fmt.Sprint(o.Hints), "{"+id) {
			t.Errorf("want %s, got %+v", id, o.Hints)
		}
	}
}

func TestAFloodIsAnEndlessLoop(t *testing.T) {
	o, _ := testSource(t, "newgame2", "a.c", "#include <stdio.h>\nint main() {\n for (;;) puts(\"1\");\n}", patient)
	if o.Verdict != "output-limit" || o.Hints[0].ID != "endless-loop" || o.Suspects[0].Line != 3 {
		t.Errorf("%+v", o)
	}
}
