package toolchain

import (
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
)

// Dialect is a version of a language, or an encoding, that a compiler can be told to read.
// A file is built in the first that the compiler takes, as a learner would choose among the judge's.
type Dialect struct {
	// Tag is its name in a problem's metadata.yaml.
	Tag string
	// Encoding is that of the source, where the compiler must be told.
	Encoding string
	// Warning is for a file that needs this dialect.
	Warning judge.Remark

	flags string
	// build and run, if set, replace the compiler's own commands.
	build, run string
	// after, if set, matches the refusals that this dialect could cure.
	after string
	// supersedes, if set, matches the refusals that say less than this dialect's own.
	supersedes string
}

func version(tag, name, flags string) Dialect {
	return Dialect{Tag: tag, flags: flags, Warning: judge.Remark{ID: "language-version", Message: lang.F(
		"it builds as %s, but not as the usual version. Choose that one when you submit, if the judge offers it.",
		"기본 버전으로는 컴파일되지 않고 %s에서는 컴파일됩니다. 채점기에 그 버전이 있다면 제출할 때 골라 주세요.", name)}}
}

func cppDialects() []Dialect {
	return []Dialect{
		version("cpp17", "C++17", "-std=gnu++17"), version("cpp20", "C++20", "-std=gnu++2a"),
		version("cpp14", "C++14", "-std=gnu++14"), version("cpp23", "C++23", "-std=gnu++2b"),
		{
			flags: "-std=gnu++17 -include cstring -include cstdio -include cstdlib -include climits -include cstdint -include limits -include algorithm",
			after: "not declared|undeclared|not a member|no member named|does not name a type|no matching function",
			Warning: judge.Remark{ID: "missing-header", MustFix: true, Message: lang.T(
				"it uses a standard header that it does not include, such as <cstring> for memset. Only some compilers forgive that, so include it.",
				"include하지 않은 표준 헤더의 기능을 씁니다(예: memset에는 <cstring>). 컴파일러에 따라 에러가 나니 헤더를 추가하세요.")},
		},
	}
}

func clDialects() []Dialect {
	return []Dialect{version("cpp17", "C++17", "/std:c++17"), version("cpp20", "C++20", "/std:c++20"), version("cpp14", "C++14", "/std:c++14")}
}

func cDialects() []Dialect {
	// GCC 14 and Clang 16 made errors of these. The judges' compilers are older.
	const forgiving = " -fcommon -Wno-error=implicit-function-declaration -Wno-error=implicit-int -Wno-error=int-conversion -Wno-error=incompatible-pointer-types"
	return []Dialect{
		version("c11", "C11", "-std=gnu11"+forgiving), version("c99", "C99", "-std=gnu99"+forgiving), version("", "C2x", "-std=gnu2x"+forgiving),
		version("", "C90", "-std=gnu90"+forgiving),
	}
}

// javaDialects begins with the judge's Java 11, which a JDK 8 cannot be asked for.
func javaDialects() []Dialect {
	const noRelease, unmappable = "invalid flag: --release|release version 11 not supported", "unmappable character"
	newer := judge.Remark{ID: "language-version", Message: lang.T(
		"it builds as a newer Java, but not as Java 11, the usual version. Choose a newer one when you submit, if the judge offers it.",
		"기본 버전인 Java 11에서는 컴파일되지 않고 더 높은 버전에서는 컴파일됩니다. 채점기에 그 버전이 있다면 제출할 때 골라 주세요.")}
	return []Dialect{
		{Encoding: "UTF-8", flags: "--release 11 -encoding UTF-8"},
		{Encoding: "MS949", flags: "--release 11 -encoding MS949", after: unmappable},
		{Encoding: "UTF-8", flags: "-encoding UTF-8", after: noRelease, supersedes: noRelease},
		{Encoding: "UTF-8", flags: "-encoding UTF-8", supersedes: "not supported in -source", Warning: newer},
		{Encoding: "MS949", flags: "-encoding MS949", after: unmappable},
	}
}

func pythonDialects() []Dialect {
	// A coding line would move every other line, so Python is told on its command line.
	const read = "compile(open(r'{dir}/{source}',encoding='cp949').read(),'{source}','exec')"
	return []Dialect{{}, {Encoding: "cp949", build: "{tool} -c " + read, run: "{tool} -c exec(" + read + ")", after: "(?i)utf-?8|invalid character"}}
}
