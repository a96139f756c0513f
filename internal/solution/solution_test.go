package solution

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/korean"

	"example.com/gridsim/internal/fixture"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/solution/sandbox"
)

var terms = judge.Terms{Memory: 256 << 20, Stack: 1 << 20, JavaClass: "Solution", Defines: []string{"ONLINE_JUDGE", "BOJ"}}

func TestMain(m *testing.M) {
	sandbox.Enter(os.Args[1:])
	os.Exit(m.Run())
}

// build saves a source as Korean Windows would, under an awkward name, and builds it.
func build(t *testing.T, needs, extension, source string, options Options) (*Program, error) {
	t.Helper()
	fixture.Need(t, needs)
	options.PyPy = needs == "pypy3"
	saved, err := korean.EUCKR.NewEncoder().String(strings.ReplaceAll(source, "\n", "\r\n"))
	path := filepath.Join(t.TempDir(), "내 풀이 (2)"+extension)
	if err := errors.Join(err, os.WriteFile(path, []byte(saved), 0o600)); err != nil {
		t.Fatal(err)
	}
	p, err := Build(context.Background(), path, options)
	if err == nil {
		t.Cleanup(func() {
			p.Close()
			if _, err := os.Stat(p.dir); err == nil {
				t.Error("the build folder is left")
			}
		})
	}
	if files, _ := os.ReadDir(filepath.Dir(path)); len(files) != 1 || fixture.Read(t, path) != saved {
		t.Error("the user's folder was changed")
	}
	return p, err
}

func mustBuild(t *testing.T, needs, extension, source string, options Options) *Program {
	t.Helper()
	p, err := build(t, needs, extension, source, options)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// Each of these doubles a number.
var habits = []struct{ name, needs, extension, warnings, source string }{
	{"C", "gcc", ".c", "input-redirect:5 windows-only:6 system-pause:8", `#include <stdio.h>
#include <stdlib.h>
int main() { // 두 배
	int n;
	freopen("C:\\Users\\나\\입력.txt", "r", stdin);
	scanf_s("%d", &n);
	printf("%d\n", 2 * n);
	system("pause");
}`},
	{"C++ from Visual Studio", "g++", ".cpp", "windows-only:2 input-redirect:6 windows-only:6 output-redirect:7", `#include <bits/stdc++.h>
#include <windows.h>
using namespace std;
int main() { /* system("pause"); 표 */
	FILE *f;
	freopen_s(&f, "../sample (1).txt", "r", stdin);
	ofstream out("answer.txt");
	int n; cin >> n; out << 2 * n << endl;
}`},
	{"C++ that redirects only at home", "g++", ".cc", "", `#include <cstdio>
int main() {
#ifndef ONLINE_JUDGE
	freopen("input.txt", "r", stdin);
#endif
	int n; scanf("%d", &n); printf("%d\n", 2 * n);
}`},
	{"Java", "javac", ".java", "package-line:1 class-name:5 input-redirect:7", `package 모의역량.swea;
import java.io.*;
import java.util.*;
class Helper { static int twice(int n) { return 2 * n; } } // class Solution {
public class 핀볼_5650 {
	public static void main(String[] args) throws Exception {
		System.setIn(new FileInputStream("res\\sample_input.txt"));
		System.out.println(Helper.twice(new Scanner(System.in).nextInt()));
	}
}`},
	{"Java with a reader", "javac", ".java", "input-redirect:4", `import java.io.*;
public class Solution {
	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new FileReader(new File("./src/in.txt")));
		System.out.println(2 * Integer.parseInt(br.readLine()));
	}
}`},
	{"Python", "python3", ".py", "input-redirect:3 system-pause:5", `# -*- coding: cp949 -*-
import os, sys
sys.stdin = open(r'D:\알고리즘\input.txt', 'r')  # open("x")
print(2 * int(input()))
os.system('pause')`},
	{"Python that opens descriptor 0", "python3", ".py", "", `print(2 * int(open(0).read()))`},
	{"PyPy", "pypy3", ".py", "", `import platform
assert platform.python_implementation() == 'PyPy'
print(2 * int(input()))`},
	{"Node.js", "node", ".js", "", `const path = process.platform === 'linux' ? '/dev/stdin' : './예제.txt';
console.log(2 * Number(require('fs').readFileSync(path).toString()));`},
	{"C++ with digit separators", "g++", ".cpp", "input-redirect:2", `#include <cstdio>
int main() { int a = 1'000; freopen("input.txt", "r", stdin); int b = 2'000;
	int n; scanf("%d", &n); printf("%d\n", b / a * n);
}`},
	{"C++20 behind BOJ", "g++", ".cpp", "language-version:0", `#include <bits/stdc++.h>
int main() {
#ifndef BOJ
	freopen("input.txt", "r", stdin);
#endif
	std::vector<int> v{2, 1}; std::ranges::sort(v); int n; std::cin >> n; std::cout << v[1] * n;
}`},
	{"C with no header for memset", "gcc", ".c", "missing-header:2", `#include <stdio.h>
int main() { int n; memset(&n, 0, sizeof n); scanf("%d", &n); printf("%d", 2 * n); }`},
	{"Java behind a property", "javac", ".java", "", `public class Solution { public static void main(String[] a) throws Exception {
	if (System.getProperty("ONLINE_JUDGE") == null) System.setIn(new java.io.FileInputStream("in.txt"));
	int[][] large = new int[100][1000000]; System.out.println(("두 배".length() - 1) * new java.util.Scanner(System.in).nextInt());
} }`},
	{"Java with a record", "javac", ".java", "language-version:0", `public class Solution { record Twice(int n) {}
	public static void main(String[] a) { System.out.println(2 * new Twice(new java.util.Scanner(System.in).nextInt()).n()); } }`},
	{"Node.js for a Mac", "node", ".js", "input-redirect:2", `const quote = /["']/;
console.log(2 * Number(require('fs').readFileSync(process.platform === "darwin" ? "/dev/stdin" : "./input.txt")));`},
	{"Go", "go", ".go", "package-line:1 input-redirect:4", `package boj
import ("fmt"; "os")
func main() {
	in, _ := os.Open("입력.txt")
	var n int
	fmt.Fscan(in, &n)
	fmt.Println(2 * n)
}`},
	{"Kotlin", "kotlinc", ".kt", "package-line:1 input-redirect:3", `package 백준.gold
fun main() {
	System.setIn(java.io.FileInputStream("src/input.txt"))
	println(2 * readln().toInt())
}`},
	{"Rust", "rustc", ".rs", "input-redirect:3", `fn first<'a>(text: &'a str) -> &'a str { text.trim() }
fn main() {
	let text = std::fs::read_to_string("input.txt").unwrap();
	println!("{}", 2 * first(&text).parse::<i32>().unwrap());
}`},
}

func TestFilesRunAsPeopleKeepThem(t *testing.T) {
	for _, h := range habits {
		t.Run(h.name, func(t *testing.T) {
			t.Parallel()
			p, err := build(t, h.needs, h.extension, h.source, Options{Terms: terms})
			if err != nil {
				t.Fatal(err)
			}
			result, err := p.Run(context.Background(), "21\n", time.Minute)
			if err != nil || result.Ending != judge.Exited || strings.TrimSpace(result.Stdout) != "42" {
				t.Fatalf("printed %q and %q: %s, %v", result.Stdout, result.Stderr, result.Status, err)
			}
			warnings, err := p.Warnings(context.Background(), []string{"1\n", "2\n"}, time.Minute)
			for _, w := range warnings {
				if !strings.Contains(h.warnings, fmt.Sprint(w.ID, ":", w.Line)) {
					t.Errorf("unexpected %s on line %d", w.ID, w.Line)
				}
			}
			if err != nil || len(warnings) != len(strings.Fields(h.warnings)) {
				t.Errorf("want %s, got %v, %v", h.warnings, warnings, err)
			}
		})
	}
}

func TestCompileErrorsNameTheUsersFileAndLine(t *testing.T) {
	for _, c := range [][4]string{
		{"g++", ".cpp", "int main() {\n scanf_s(\"\");\n oops;\n}", ".cpp:3"},
		{"javac", ".java", "package a;\npublic class 풀이 {\n public static void main(String[] a) { oops(); }\n}", ".java:3"},
		{"python3", ".py", "\n\nif True print()", `.py", line 3`},
	} {
		_, err := build(t, c[0], c[1], c[2], Options{Terms: terms})
		if refusal, ok := errors.AsType[*CompileError](err); !ok || !strings.Contains(refusal.Output, "내 풀이 (2)"+c[3]) {
			t.Errorf("%s: %v", c[0], err)
		}
	}
}

func TestStackIsTheJudges(t *testing.T) {
	p, err := build(t, "gcc", ".c", `#include <stdio.h>
int deep(int n) { volatile char pad[1000]; pad[0] = 0; return n ? deep(n - 1) + pad[0] : 0; }
int main() { int n; scanf("%d", &n); if (n < 0) *(volatile int *)0 = 1; return deep(n); }`, Options{Terms: terms})
	if err != nil {
		t.Fatal(err)
	}
	ctx := context.Background()
	for input, want := range map[string][2]bool{"100": {false, true}, "3000": {true, true}, "-1": {true, false}} {
		result, err := p.Run(ctx, input, time.Minute)
		if crashed := result.Ending == judge.Crashed; err != nil || crashed != want[0] {
			t.Errorf("depth %s: crashed is %v, %v", input, crashed, err)
		} else if crashed && runtime.GOOS == "linux" && p.NeedsMoreStack(ctx, input, time.Minute) != want[1] {
			t.Errorf("depth %s: the cause of the crash is mistaken", input)
		}
	}
}

func TestTheUsersEnvironmentAndTightLimitsChangeNoAnswer(t *testing.T) {
	t.Setenv("FORCE_COLOR", "1")
	t.Setenv("JAVA_TOOL_OPTIONS", "-XX:+UseG1GC")
	banning := terms
	banning.BannedImports = []string{"sys"}
	for _, c := range []struct {
		needs, extension, source string
		options                  Options
		warnings                 int
	}{
		{"node", ".js", "console.log(42)", Options{Terms: terms}, 0},
		{"javac", ".java", java("", "System.out.println(2 * n);"), Options{Terms: terms, Memory: 8 << 20}, 0},
		{"javac", ".java", java("static int f(int d) { return d == 0 ? 42 : f(d - 1); }", "System.out.println(f(3000000));"), Options{Terms: terms, Stack: 512 << 20}, 0},
		{"python3", ".py", "import math, sys\nprint(42)", Options{Terms: banning}, 1},
	} {
		p := mustBuild(t, c.needs, c.extension, c.source, c.options)
		result, err := p.RunCold(t.Context(), "21\n", time.Minute)
		if warnings, _ := p.Warnings(t.Context(), nil, 0); err != nil || result.Stdout != "42\n" || len(warnings) != c.warnings {
			t.Errorf("%s: %q %q, %v, %v", c.source, result.Stdout, result.Stderr, warnings, err)
		}
	}
}

func TestNoRunFindsTheFilesOfAnEarlierOne(t *testing.T) {
	p := mustBuild(t, "python3", ".py", "import os\nprint(os.path.exists('seen'))\nos.makedirs('seen/deep')", Options{Terms: terms})
	for range 2 {
		if result, err := p.RunCold(t.Context(), "", time.Minute); err != nil || result.Stdout != "False\n" {
			t.Errorf("%q %q, %v", result.Stdout, result.Stderr, err)
		}
	}
}

func TestABuildIsMadeAgainWhenAFileThatItReadChanges(t *testing.T) {
	t.Setenv("GRIDSIM_CACHE", t.TempDir())
	included := filepath.Join(t.TempDir(), "a value.h")
	for _, c := range [][3]string{
		{"gcc", ".c", "#include <stdio.h>\nint main() { printf(\"%%d\",\n#include %q\n); }"},
		{"rustc", ".rs", `fn main() { print!("{}", include!(%q)); }`},
	} {
		for _, value := range []string{"1", "2"} {
			fixture.Write(t, included, value)
			p := mustBuild(t, c[0], c[1], fmt.Sprintf(c[2], filepath.ToSlash(included)), Options{Terms: terms})
			if result, err := p.RunCold(t.Context(), "", time.Minute); err != nil || result.Stdout != value {
				t.Errorf("%s: got %q, want %s, %v", c[0], result.Stdout, value, err)
			}
		}
	}
}
