// Package toolchain turns a solution file, as people keep it, into a program
// that can be run. It works on a copy, and reports what it had to change.
package toolchain

import (
	"path/filepath"
	"slices"
	"strings"

	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
)

// language is how to build and run one kind of file.
type language struct {
	name       string
	extensions []string
	runtime    judge.Runtime
	syntax     syntax
	// tools are the programs that can do the job, best first.
	tools []tool
	// adapt mends the habits that would stop the file from running here.
	adapt   func(*source, judge.Judge)
	install lang.Text
}

// tool is a compiler or an interpreter. In its commands, {tool} is itself,
// {source} the copy, {main} Java's main class and {dir} the build folder;
// see builder.expand for the words that stand for several flags.
type tool struct {
	find       string // a command on PATH
	build, run string
	// probe prints the real interpreter's path. It tells Python from the stub that
	// opens the Windows Store, and skips the slow shims of version managers.
	probe string
	// version must succeed for a failed build to count as the solution's fault.
	version string
}

const (
	gnuFlags   = "-O2 {defines} {gnustack} -idirafter include -o solution.exe {source} -lm"
	msvcFlags  = "/nologo /O2 /EHsc /utf-8 /D_CRT_SECURE_NO_WARNINGS {defines} /Iinclude /Fesolution.exe {source} /link /STACK:{stack}"
	native     = "{dir}/solution.exe"
	jvm        = "{java} -Xss{stack} -Xmx{memory} -Xms16m -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData -Dfile.encoding=UTF-8"
	findPython = "-c print(__import__('sys').executable)if(__import__('sys').version_info[0]>2)else(1/0)"
)

func pythons(names ...string) (tools []tool) {
	for _, name := range names {
		tools = append(tools, tool{find: name, probe: findPython, build: "{tool} -m py_compile {source}", run: "{tool} {dir}/{source}"})
	}
	return tools
}

func languages(pypy bool) []language {
	python := language{
		"Python", []string{".py"}, judge.Python, pythonSyntax, pythons("python3", "python", "py"), adaptPython,
		lang.T("Python 3 (python.org)", "Python 3(python.org)"),
	}
	if pypy {
		python.name, python.tools, python.install = "PyPy", pythons("pypy3", "pypy"), lang.T("PyPy 3 (pypy.org)", "PyPy 3(pypy.org)")
	}
	cCompilers := lang.T("GCC or Clang (Debian: g++; macOS: xcode-select --install), or use Visual Studio's Developer Command Prompt",
		"GCC나 Clang(Debian: g++, macOS: xcode-select --install). Visual Studio가 있다면 개발자 명령 프롬프트에서 실행하세요")
	return []language{
		{"C", []string{".c"}, judge.Native, cSyntax, []tool{
			{find: "gcc", build: "{tool} -std=gnu11 " + gnuFlags, run: native, version: "--version"},
			{find: "clang", build: "{tool} -std=gnu11 " + gnuFlags, run: native, version: "--version"},
			{find: "cl", build: "{tool} " + msvcFlags, run: native},
		}, adaptC, cCompilers},
		{"C++", []string{".cpp", ".cc", ".cxx", ".c++"}, judge.Native, cSyntax, []tool{
			{find: "g++", build: "{tool} -std=gnu++17 " + gnuFlags, run: native, version: "--version"},
			{find: "clang++", build: "{tool} -std=gnu++17 " + gnuFlags, run: native, version: "--version"},
			{find: "cl", build: "{tool} /std:c++17 " + msvcFlags, run: native},
		}, adaptC, cCompilers},
		{"Java", []string{".java"}, judge.JVM, cSyntax, []tool{
			{find: "javac", build: "{tool} -J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 -encoding UTF-8 -nowarn -d . {source}", run: jvm + " -cp {dir} {main}", version: "-version"},
		}, adaptJava, lang.T("a JDK (adoptium.net; Debian: default-jdk)", "JDK(adoptium.net, Debian: default-jdk)")},
		python,
		{"Node.js", []string{".js", ".cjs", ".mjs"}, judge.Node, backquoteSyntax, []tool{
			{find: "node", probe: "-p process.execPath", build: "{tool} --check {source}", run: "{tool} --stack-size={nodestack} {dir}/{source}"},
		}, adaptNode, lang.T("Node.js (nodejs.org)", "Node.js(nodejs.org)")},
		{"Go", []string{".go"}, judge.Go, backquoteSyntax, []tool{
			{find: "go", build: "{tool} build -o solution.exe {source}", run: native, version: "version"},
		}, adaptGo, lang.T("Go (go.dev)", "Go(go.dev)")},
		{"Kotlin", []string{".kt"}, judge.JVM, cSyntax, []tool{
			{find: "kotlinc", build: "{tool} -nowarn -include-runtime -d solution.jar {source}", run: jvm + " -jar {dir}/solution.jar", version: "-version"},
		}, adaptKotlin, lang.T("the Kotlin compiler (kotlinlang.org) and a JDK", "Kotlin 컴파일러(kotlinlang.org)와 JDK")},
		{"Rust", []string{".rs"}, judge.Native, cSyntax, []tool{
			{find: "rustc", build: "{tool} --edition 2021 -O -A warnings {ruststack} -o solution.exe {source}", run: native, version: "--version"},
		}, adaptRust, lang.T("Rust (rustup.rs)", "Rust(rustup.rs)")},
	}
}

func languageOf(path string, pypy bool) (language, error) {
	var known []string
	for _, l := range languages(pypy) {
		if slices.Contains(l.extensions, strings.ToLower(filepath.Ext(path))) {
			return l, nil
		}
		known = append(known, l.extensions[0])
	}
	return language{}, lang.Errorf("gridsim builds %s files. For anything else, give the command that runs it after --, as in: gridsim test GAME -- ruby solution.rb",
		"gridsim이 빌드할 수 있는 파일은 %s입니다. 그 밖의 풀이는 -- 뒤에 실행 명령을 적어 주세요. 예: gridsim test GAME -- ruby solution.rb",
		strings.Join(known, " "))
}
