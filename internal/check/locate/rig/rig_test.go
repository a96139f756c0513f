package rig

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"example.com/gridsim/internal/check/locate/edit"
	"example.com/gridsim/internal/fixture"
	"example.com/gridsim/internal/games"
	"example.com/gridsim/internal/solution"
	"example.com/gridsim/internal/solution/source"
	"example.com/gridsim/internal/solution/syntax"
)

func programOf(t *testing.T, name, text string) *solution.Program {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	program, err := solution.Build(t.Context(), path, solution.Options{Terms: games.Drawn[0].Terms()})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(program.Close)
	return program
}

func TestEachCopyMakesItsOwnEdit(t *testing.T) {
	const body = "int sum = 0;\nfor (int i = 0; i < 3; i++)\nsum += 10;\nif (sum < 0) {\nsum = 1;\n}\n"
	for name, c := range map[string][2]string{
		"a.c":    {"gcc", "#include <stdio.h>\nint main() {\n" + body + `printf("%d", sum); }`},
		"a.java": {"javac", "public class Main { public static void main(String[] a) {\nlong missing = 1;\n" + body + "System.out.print(sum); } }"},
		"a.js":   {"node", strings.ReplaceAll(body, "int ", "let ") + "console.log(sum);"},
	} {
		t.Run(name, func(t *testing.T) {
			fixture.Need(t, c[0])
			program := programOf(t, name, c[1])
			file := syntax.Parse(program.File.Language, c[1])
			put := func(old, with string) *edit.Edit {
				i := slices.IndexFunc(file.Tokens, func(token source.Token) bool { return token.Text == old })
				return new(edit.For(file).Put(syntax.Range{From: i, To: i + 1}, with))
			}
			probe := NewProbe(file)
			copies := New(program, file).Build(t.Context(), []*edit.Edit{{}, put("3", "4"), put("10", "7"), put("0", "missing"), &probe.Edit})
			for i, want := range []string{"30", "40", "21"} {
				if result, err := copies[i].Run(t.Context(), "", time.Minute, 1000); err != nil || strings.TrimSpace(result.Stdout) != want {
					t.Errorf("want %s, got %+v, %v", want, result, err)
				}
			}
			if (copies[3] == nil) != file.Typed {
				t.Error("a compiler should refuse an unknown name, and a long for an int")
			}
			alone := New(program, file)
			alone.StopSwitching()
			if refused := alone.Build(t.Context(), []*edit.Edit{put("0", "missing")})[0] == nil; refused != file.Typed {
				t.Error("an edit that is compiled by itself should be refused too")
			}
			result, _ := copies[4].Run(t.Context(), "", time.Minute, 1000)
			trail := probe.Read(result.Stderr)
			for _, s := range file.Stmts {
				if trail.Reaches(s) == (file.Source(s.Range) == "sum = 1;") {
					t.Errorf("the trail is wrong about %s", file.Source(s.Range))
				}
			}
		})
	}
}

// copiesOf builds the edits of a Java program that each put a text in the place of the first statement that is written so.
func copiesOf(t *testing.T, text string, rewrites ...[2]string) []*Copy {
	t.Helper()
	fixture.Need(t, "javac")
	program := programOf(t, "Main.java", text)
	file := syntax.Parse(source.Java, text)
	var edits []*edit.Edit
	for _, rewrite := range rewrites {
		i := slices.IndexFunc(file.Stmts, func(s *syntax.Stmt) bool { return file.Source(s.Range) == rewrite[0] })
		edits = append(edits, new(edit.For(file).Rewrite(file.Stmts[i], rewrite[1])))
	}
	return New(program, file).Build(t.Context(), edits)
}

func TestAnEditThatSpoilsALambdaCostsNoOtherItsBuild(t *testing.T) {
	const text = `public class Main { public static void main(String[] words) {
Integer[] all = {1, 3, 2};
int first = 0;
java.util.Arrays.sort(all, (a, b) -> {
return a - b;
});
first += all[0];
System.out.print(first); } }`
	rewrites := [][2]string{{"return a - b;", "return b - a;"}, {"return a - b;", "return;"}, {"return a - b;", "if (a < 0) return 0;"}}
	for n := range 200 {
		rewrites = append(rewrites, [2]string{"first += all[0];", "first += " + strconv.Itoa(n) + ";"})
	}
	copies := copiesOf(t, text, rewrites...)
	for i, c := range copies {
		if (c == nil) != (i == 1) {
			t.Fatalf("%s: built is %t", rewrites[i][1], c != nil)
		}
	}
	if copies[3].shared != copies[len(copies)-1].shared {
		t.Error("the edits of another statement should stay in one build")
	}
	if result, err := copies[0].Run(t.Context(), "", time.Minute, 1000); err != nil || result.Stdout != "3" {
		t.Errorf("%+v, %v", result, err)
	}
}
