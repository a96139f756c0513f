package solution

import (
	"context"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"example.com/gridsim/internal/fixture"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/solution/process"
	"example.com/gridsim/internal/solution/warm"
)

// Each of these reads a number, and would give itself away if a warm run were not like a cold one.
var traps = []struct {
	name, needs, extension string
	warm                   bool
	source                 string
}{
	{"static fields", "javac", ".java", true, java(`static int runs;`, `System.out.println(++runs + n);`)},
	{"System.exit", "javac", ".java", true, java("", `System.out.println(n); try { System.exit(n - 1); } finally { System.out.println("after"); }`)},
	{"an unflushed writer", "javac", ".java", true, java("", `new java.io.PrintWriter(System.out).println(n);`)},
	{"closed streams", "javac", ".java", true, java("", `System.out.println(n); System.out.close(); System.in.close();`)},
	{"a Java exception", "javac", ".java", true, java("", `System.out.println(10 / (n - 2));`)},
	{"a Java hang", "javac", ".java", true, java("", `while (n == 2) {} System.out.println(n);`)},
	{"a Java flood", "javac", ".java", true, java("", `while (n == 2) System.out.println("y".repeat(9999)); System.out.println(n);`)},
	{"a Java hog", "javac", ".java", true, java("", `System.out.println(new long[n == 2 ? 1 << 28 : 1].length);`)},
	{"deep Java recursion", "javac", ".java", true, java(`static int f(int d) { return d == 0 ? 0 : 1 + f(d - 1); }`, `System.out.println(f(n == 2 ? -1 : 100000));`)},
	{"a thread that outlives main", "javac", ".java", false, java("", `new Thread(() -> System.out.println(n)).start();`)},
	{"FileDescriptor.out", "javac", ".java", false, java("", `new java.io.FileOutputStream(java.io.FileDescriptor.out).write('0' + n);`)},
	{"Kotlin's state", "kotlinc", ".kt", true, "var runs = 0\nfun main() { println(++runs + readln().toInt()) }"},
	{"a module's state", "python3", ".py", true, "import math\nmath.runs = getattr(math, 'runs', 0) + 1\nprint(math.runs + int(input()))"},
	{"open(0)", "python3", ".py", true, "print(open(0).read())"},
	{"/dev/stdin", "python3", ".py", true, "print(open('/dev/stdin').read())"},
	{"sys.exit", "python3", ".py", true, "import sys\nn = int(input())\nprint(n, end='')\nsys.exit(n - 1)"},
	{"the recursion limit", "python3", ".py", true, "f = lambda d: d and f(d - 1)\nprint(f(2000 if input() == '2' else 900))"},
	{"a Python hang", "python3", ".py", true, "n = input()\nwhile n == '2': pass\nprint(n)"},
	{"a Python flood", "python3", ".py", true, "n = input()\nwhile n == '2': print('y' * 9999)\nprint(n)"},
	{"a Python hog", "python3", ".py", true, "print(len(b'x' * (700 << 20 if input() == '2' else 1)))"},
	{"os._exit", "python3", ".py", false, "import os\nprint(input())\nos._exit(0)"},
	{"atexit", "python3", ".py", false, "import atexit\natexit.register(print, input())"},
	{"a Node.js prototype", "node", ".js", true, "Array.prototype.runs = ([].runs ?? 0) + 1;\nconsole.log([].runs + Number(require('fs').readFileSync(0)));"},
	{"readline and process.exit", "node", ".js", true, "require('readline').createInterface({input: process.stdin}).on('line', (n) => { console.log([n]); process.exit(n - 1); });"},
	{"a Node.js hang", "node", ".js", true, "const n = Number(require('fs').readFileSync('/dev/stdin'));\nwhile (n == 2);\nconsole.log(n);"},
	{"a timer", "node", ".js", false, "setTimeout(() => console.log(1), 1);"},
}

func java(members, main string) string {
	return "public class Solution { " + members + " public static void main(String[] a) throws Exception { int n = new java.util.Scanner(System.in).nextInt(); " + main + " } }"
}

func TestWarmRunsAreLikeColdOnes(t *testing.T) {
	for _, trap := range traps {
		t.Run(trap.name, func(t *testing.T) {
			t.Parallel()
			roomy := terms
			roomy.Stack = 64 << 20
			p := mustBuild(t, trap.needs, trap.extension, trap.source, Options{Terms: roomy})
			for _, input := range []string{"1\n", "2\n", "1\n", "3\n"} {
				limit := time.Minute
				if strings.HasSuffix(trap.name, "hang") && input == "2\n" {
					limit = time.Second / 2
				}
				warmed, warmErr := p.Run(t.Context(), input, limit)
				cold, coldErr := p.RunCold(t.Context(), input, limit)
				if warmErr != nil || coldErr != nil || warmed.Ending != cold.Ending || warmed.Ending != judge.OutOfOutput && warmed.Stdout != cold.Stdout {
					t.Fatalf("on %q, warm: %d %.50q %v, cold: %d %.50q %v", input, warmed.Ending, warmed.Stdout, warmErr, cold.Ending, cold.Stdout, coldErr)
				}
			}
			if want := trap.warm && warm.Exists(p.File.Language); p.Warm() != want || want && p.helpers.losses.Load() > 1 {
				t.Errorf("warm is %v, with %d helpers lost", p.Warm(), p.helpers.losses.Load())
			}
		})
	}
}

func TestAPrintedTimeLeavesRunsWarm(t *testing.T) {
	p := mustBuild(t, "python3", ".py", "import time\nprint(input())\nprint(time.time_ns())\n", Options{Terms: terms})
	if _, err := p.Run(t.Context(), "1\n", time.Minute); err != nil || p.Warm() != warm.Exists(p.File.Language) {
		t.Errorf("warm is %v: %v", p.Warm(), err)
	}
	for output, want := range map[string]bool{"7\n3 ms\n": true, "8\n1 ms\n": false, "7\n": false} {
		if hasSteadyLines(output, "7\n1 ms\n", "7\n2 ms\n") != want {
			t.Errorf("%q should give %v", output, want)
		}
	}
}

func TestEveryExampleRunsWarmAsItDoesCold(t *testing.T) {
	for _, s := range fixture.Solutions {
		t.Run(s.File, func(t *testing.T) {
			t.Parallel()
			text := fixture.Edit(fixture.Read(t, filepath.Join(fixture.Root(t), s.Path())), s.Fix)
			p := mustBuild(t, s.Tool, filepath.Ext(s.File), text, Options{Terms: terms})
			for _, c := range fixture.Cases(t, s.Game)[:3] {
				for _, run := range []func(context.Context, string, time.Duration) (process.Result, error){p.Run, p.RunCold} {
					if result, err := run(t.Context(), c.Input, time.Minute); err != nil || strings.TrimSpace(result.Stdout) != strings.TrimSpace(c.Answer) {
						t.Errorf("%s: %q, %v", c.Name, result.Stdout, err)
					}
				}
			}
			if p.Warm() != warm.Exists(p.File.Language) {
				t.Error("it went cold")
			}
		})
	}
}

func TestACancelledRunLeavesNothingForTheNext(t *testing.T) {
	p := mustBuild(t, "python3", ".py", "word = input()\nprint(word, flush=True)\nwhile word == 'hang':\n    pass\n", Options{Terms: terms})
	for _, word := range []string{"first", "hang", "last"} {
		ctx, cancel := context.WithCancel(t.Context())
		if word == "hang" {
			time.AfterFunc(time.Second, cancel)
		}
		result, _ := p.Run(ctx, word+"\n", time.Minute)
		cancel()
		if word != "hang" && result.Stdout != word+"\n" {
			t.Errorf("%s: %q", word, result.Stdout)
		}
	}
}

func TestEditedScriptsShareAProcessButNotTheirState(t *testing.T) {
	const echo = "import sys\nprint(input(), sys.getrecursionlimit(), 'left' in globals())\n"
	program := mustBuild(t, "python3", ".py", echo, Options{Terms: terms})
	for script, want := range map[string]judge.Ending{
		"left = open(0)\nleft.readline()":             judge.Exited,
		"import sys\nsys.setrecursionlimit(5000)":     judge.Exited,
		"import sys\nsys.stdin.close()\nexit()":       judge.Exited,
		"import sys\nsys.stdout.close()":              judge.Exited,
		"print(input(), end='')\n[][0]":               judge.Crashed,
		"(":                                           judge.Crashed,
		"while True:\n  try: pass\n  except: pass":    judge.OutOfTime,
		"while True: print('y' * 9999)":               judge.OutOfOutput,
		"left = b'x' * (700 << 20)\nprint(len(left))": judge.OutOfMemory,
	} {
		limit := time.Minute
		if want == judge.OutOfTime {
			limit = time.Second / 10
		}
		first, err := program.RunEdited(t.Context(), Edited{Script: script, Input: "1\n2\n", Limit: limit, Output: 1 << 20})
		if err != nil || first.Ending != want {
			t.Errorf("%q ends as %v, %v", script, first.Ending, err)
		}
		next, err := program.RunEdited(t.Context(), Edited{Script: echo, Input: "3\n", Limit: time.Minute, Output: 1 << 20})
		if err != nil || next.Stdout != "3 1000 False\n" {
			t.Errorf("after %q comes %q, %q, %v", script, next.Stdout, next.Stderr, err)
		}
	}
}

func TestWhatAnEditedScriptLeavesNeverReachesAJudgedRun(t *testing.T) {
	const counting = "import math\nmath.runs = getattr(math, 'runs', 0) + 1\nprint(math.runs)\n"
	program := mustBuild(t, "python3", ".py", counting, Options{Terms: terms})
	if _, err := program.RunEdited(t.Context(), Edited{Script: counting, Limit: time.Minute, Output: 1 << 20}); err != nil {
		t.Fatal(err)
	}
	if result, err := program.Run(t.Context(), "", time.Minute); err != nil || result.Stdout != "1\n" || program.Warm() != warm.Exists(program.File.Language) {
		t.Errorf("%q, %v, warm: %t", result.Stdout, err, program.Warm())
	}
}

func TestAnEditedScriptCrashesUnderTheUsersName(t *testing.T) {
	program := mustBuild(t, "python3", ".py", "print(1)\n", Options{Terms: terms})
	for _, isCold := range []bool{false, true} {
		result, err := program.RunEdited(t.Context(), Edited{Script: "print(1)\nprint([][0])\n", Limit: time.Minute, Output: 1 << 20, Cold: isCold})
		if want := filepath.Base(program.File.Path) + `", line 2`; err != nil || !strings.Contains(result.Stderr, `File "`+want) {
			t.Errorf("cold %t: %v, %v, %s", isCold, err, result.Ending, result.Stderr)
		}
	}
}
