package source

import (
	"regexp"
	"strings"

	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
)

func adaptC(s *Copy, _ judge.Terms) {
	s.Beside["include/bits/stdc++.h"] = everyHeader()
	s.adviseOnMain("int main()")
	s.dropPauses(`(?:\bstd::|::|\b)system\s*\(`)
	s.redirectFiles(
		opening{call: `\b(?:freopen|fopen)\s*\(`},
		opening{call: `\b(?:freopen_s|fopen_s)\s*\(`, path: 1},
		opening{call: `\bi?fstream\s+\w+\s*[({]`},
		opening{call: `\bofstream\s+\w+\s*[({]`, writes: true},
	)
	for _, kind := range []string{"i?fstream", "ofstream"} {
		var opens []opening
		for _, name := range s.find(`\b` + kind + `\s+(\w+)\s*;`) {
			opens = append(opens, opening{call: `\b` + s.textOf(name) + `\s*\.\s*open\s*\(`, writes: kind == "ofstream"})
		}
		s.redirectFiles(opens...)
	}
	s.replaceWindowsHeaders()
	s.supplyMicrosoftFunctions()
}

// replaceWindowsHeaders swaps the headers of a Visual Studio project for what they usually bring in.
func (s *Copy) replaceWindowsHeaders() {
	windowsOnly := regexp.MustCompile(`(?i)[<"](windows|conio|tchar|stdafx|pch)\.h[>"]`)
	for _, line := range s.find(`(?m)^[ \t]*#[ \t]*include.*`) {
		if header := windowsOnly.FindString(s.textOf(line)); header != "" {
			s.warn("windows-only", line.From, lang.F("the judge has no %s; take this line out.", "채점기에는 %s 헤더가 없습니다. 이 줄을 지우세요.", header))
			s.replace(line, "#include <stdio.h>")
		}
	}
	for _, call := range s.find(`\b_?getch\s*\(\s*\)`) {
		s.warn("system-pause", call.From, lang.T("take out getch(): the judge presses no key.", "채점기는 키를 누르지 않습니다. getch()를 지우세요."))
		s.replace(call, "(0)")
	}
}

// supplyMicrosoftFunctions defines scanf_s and its kin, unless the file does so itself.
func (s *Copy) supplyMicrosoftFunctions() {
	var prelude string
	for _, f := range [][2]string{
		{"scanf_s", " scanf"}, {"fscanf_s", " fscanf"}, {"sscanf_s", " sscanf"}, {"printf_s", " printf"},
		{"freopen_s", "(f, path, mode, stream) (!(*(f) = freopen(path, mode, stream)))"},
		{"fopen_s", "(f, path, mode) (!(*(f) = fopen(path, mode)))"},
	} {
		name, definition := f[0], f[1]
		uses := s.find(`\b` + name + `\s*\(`)
		if len(uses) == 0 || len(s.find(`#\s*define\s+`+name+`\b`)) > 0 {
			continue
		}
		s.warn("windows-only", uses[len(uses)-1].From, lang.F("%s is Visual Studio's own; the judge needs %s.",
			"%s 함수는 Visual Studio 전용입니다. %s 함수로 바꿔 제출하세요.", name, strings.TrimSuffix(name, "_s")))
		prelude += "#define " + name + definition + "\n"
	}
	if prelude != "" {
		s.replace(Span{}, "#ifndef _MSC_VER\n#include <stdio.h>\n"+prelude+"#endif\n#line 1\n")
	}
}

// everyHeader stands in for GCC's bits/stdc++.h, which Apple's and Microsoft's compilers lack.
func everyHeader() string {
	const headers = `algorithm array bitset cassert cctype cfloat chrono climits cmath complex cstddef cstdint cstdio
		cstdlib cstring ctime deque fstream functional initializer_list iomanip iostream iterator limits list map memory
		numeric optional queue random set sstream stack string string_view tuple type_traits unordered_map unordered_set
		utility variant vector`
	return "#include <" + strings.Join(strings.Fields(headers), ">\n#include <") + ">\n"
}
