// Package toolchain finds the compiler for a solution, and builds it as its judge would.
package toolchain

import (
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/solution/source"
)

// Language is how to build and run one kind of file.
type Language struct {
	Name    string
	Source  source.Language
	Runtime judge.Runtime

	extensions []string
	// compilers are the programs that can do the job, best first.
	compilers []compiler
	install   lang.Text
}

// compiler is a compiler or an interpreter. In its commands, {tool} is itself,
// {source} the copy, {main} Java's main class and {dir} the build folder;
// see job.expand for the words that stand for several flags.
type compiler struct {
	find       string // a command on PATH
	build, run string
	// products matches the files that a build makes, which are worth keeping.
	products string
	// probe prints the real program's path, or with home the folder that it needs. It tells Python from
	// the stub that opens the Windows Store, and skips the slow shims of version managers.
	probe, home string
	// version must succeed for a failed build to count as the solution's fault.
	version string
	// dialects are the versions of the language, the usual one first.
	dialects []Dialect
	gnu      bool
}

// QuickStart is the flag that keeps a JVM from its slower and better compiler.
const QuickStart = "-XX:TieredStopAtLevel=1"

const (
	exe       = "solution.exe"
	gnuFlags  = "{dialect} {mode} {defines} {includes} {gnustack} -idirafter include -MD -MF " + readsFile + " -o " + exe + " {source} {units} {libm}"
	msvcFlags = "/nologo /O2 /EHsc /utf-8 /D_CRT_SECURE_NO_WARNINGS {dialect} {defines} {includes} /Iinclude /Fe" + exe
	native    = "{dir}/" + exe
	// The young generation is small, since one array can use only the old one. The JVM's own warnings would go to standard output.
	jvm = "{java} -Xss{stack} -Xmx{memory} -Xmn{young} -XX:+UseSerialGC " + QuickStart + " -XX:-UsePerfData " +
		"-XX:+IgnoreUnrecognizedVMOptions -Xlog:disable -XX:+DisplayVMOutputToStderr -Dfile.encoding=UTF-8 {properties}"
)

func pythons(names ...string) (compilers []compiler) {
	const probe = "-c print(__import__('sys').executable)if(__import__('sys').version_info[0]>2)else(1/0)"
	for _, name := range names {
		compilers = append(compilers, compiler{
			find: name, probe: probe, home: "-c print(__import__('sys').base_prefix)", dialects: pythonDialects(),
			build: "{tool} -c compile(open('{source}','rb').read(),'{source}','exec')", run: "{tool} {dir}/{source}",
		})
	}
	return compilers
}

// cFamily lists GCC, Clang and Visual Studio's cl, which is told the language by a flag since it knows no .c++.
func cFamily(gcc, clang, clSource string, dialects, clDialects []Dialect) []compiler {
	gnu := func(name string) compiler {
		return compiler{find: name, build: "{tool} " + gnuFlags, run: native, products: exe, version: "--version", dialects: dialects, gnu: true}
	}
	// What cl reads cannot be listed, so its builds are not cached.
	cl := compiler{find: "cl", build: "{tool} " + msvcFlags + " " + clSource + "{source} {units} /link /STACK:{stack}", run: native, dialects: clDialects}
	if runtime.GOOS == "windows" { // there, Clang usually needs Visual Studio anyway
		return []compiler{gnu(gcc), cl, gnu(clang)}
	}
	return []compiler{gnu(gcc), gnu(clang)}
}

func languages(pypy bool) []Language {
	python := Language{"Python", source.Python, judge.Python, []string{".py"}, pythons("python3", "python", "py"), lang.T("Python 3 (python.org)", "Python 3(python.org)")}
	if pypy {
		python.Name, python.compilers, python.install = "PyPy", pythons("pypy3", "pypy"), lang.T("PyPy 3 (pypy.org)", "PyPy 3(pypy.org)")
	}
	cCompilers := lang.T("GCC or Clang (Debian: g++; macOS: xcode-select --install), or use Visual Studio's Developer Command Prompt",
		"GCC나 Clang(Debian: g++, macOS: xcode-select --install). Visual Studio가 있다면 개발자 명령 프롬프트에서 실행하세요")
	return []Language{
		{"C", source.C, judge.Native, []string{".c"}, cFamily("gcc", "clang", "/Tc", cDialects(), nil), cCompilers},
		{"C++", source.CPP, judge.Native, []string{".cpp", ".cc", ".cxx", ".c++"}, cFamily("g++", "clang++", "/Tp", cppDialects(), clDialects()), cCompilers},
		{"Java", source.Java, judge.JVM, []string{".java"}, []compiler{{
			find: "javac", build: "{tool} -J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -J-Duser.language=en {archive} {dialect} -proc:none -nowarn -d . {source}",
			run: jvm + " -cp {dir} {main}", products: "*.class", version: "-version", dialects: javaDialects(),
		}}, lang.T("a JDK (adoptium.net; Debian: default-jdk)", "JDK(adoptium.net, Debian: default-jdk)")},
		python,
		{"Node.js", source.JavaScript, judge.Node, []string{".js", ".cjs", ".mjs"}, []compiler{{
			find: "node", probe: "-p process.execPath", build: "{tool} --check {source}", run: "{tool} --stack-size={nodestack} {dir}/{source}",
		}}, lang.T("Node.js (nodejs.org)", "Node.js(nodejs.org)")},
		{"Go", source.Go, judge.Go, []string{".go"}, []compiler{{
			find: "go", home: "env GOROOT", build: "{tool} build -o " + exe + " {source}", run: native, version: "version",
		}}, lang.T("Go (go.dev)", "Go(go.dev)")},
		{"Kotlin", source.Kotlin, judge.JVM, []string{".kt"}, []compiler{{
			find: "kotlinc", build: "{tool} -nowarn -include-runtime -d solution.jar {source}", run: jvm + " -jar {dir}/solution.jar",
			products: "solution.jar", version: "-version",
		}}, lang.T("the Kotlin compiler (kotlinlang.org) and a JDK", "Kotlin 컴파일러(kotlinlang.org)와 JDK")},
		{"Rust", source.Rust, judge.Native, []string{".rs"}, []compiler{{
			find: "rustc", home: "--print sysroot", build: "{tool} --edition 2021 -O -A warnings {ruststack} --emit=link,dep-info=" + readsFile + " -o " + exe + " {source}", run: native,
			products: exe, version: "--version",
		}}, lang.T("Rust (rustup.rs)", "Rust(rustup.rs)")},
	}
}

// LanguageOf goes by a file's extension.
func LanguageOf(path string, pypy bool) (Language, error) {
	var known []string
	for _, l := range languages(pypy) {
		if slices.Contains(l.extensions, strings.ToLower(filepath.Ext(path))) {
			return l, nil
		}
		known = append(known, l.extensions[0])
	}
	return Language{}, lang.Errorf("gridsim builds %s files. For anything else, give the command that runs it after --, as in: gridsim test GAME -- ruby solution.rb",
		"gridsim이 빌드할 수 있는 파일은 %s입니다. 그 밖의 풀이는 -- 뒤에 실행 명령을 적어 주세요. 예: gridsim test GAME -- ruby solution.rb",
		strings.Join(known, " "))
}
