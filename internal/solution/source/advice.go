package source

import (
	"strings"

	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
)

func (s *Copy) advise(id string, offset int, message lang.Text) {
	s.Advice = append(s.Advice, s.remark(id, offset, message))
}

func (s *Copy) adviseOnPastedSpaces() {
	if at := strings.IndexAny(s.code, "\u00a0\u200b\u3000"); at >= 0 && s.language != JavaScript {
		s.advise("pasted-spaces", at, lang.T(
			"this looks like a space but is none (a no-break or full-width one, as pasted from a web page). Replace all of them with plain spaces.",
			"공백처럼 보이지만 공백이 아닌 문자가 있습니다(웹 페이지에서 복사할 때 생기는 특수 공백). 모두 일반 공백으로 바꾸세요."))
	}
}

// adviseOnMain is given how the language writes main.
func (s *Copy) adviseOnMain(written string) {
	if len(s.findWord(`main\s*\(`)) == 0 {
		s.Advice = append(s.Advice, judge.Remark{ID: "no-main", Message: lang.F(
			"the file has no main. This judge runs a whole program, which reads standard input and prints the answer: add %s.",
			"파일에 main이 없습니다. 이 문제는 표준 입력을 읽고 답을 출력하는 완전한 프로그램을 내야 합니다. 추가할 것: %s.", written)})
	}
	if void := s.findWord(`void\s+main\s*\(`); len(void) > 0 && (s.language == C || s.language == CPP) {
		s.advise("void-main", void[0].From, lang.T("only Visual Studio takes void main. Write int main, and return 0.",
			"void main은 Visual Studio에서만 통합니다. int main으로 쓰고 0을 반환하세요."))
	}
}

func (s *Copy) warnOfBannedImports(modules []string) {
	for _, module := range modules {
		if !s.mentions(module) {
			continue
		}
		if lines := s.find(`\bimport[ \t]+(?:[\w. \t]+,[ \t]*)*` + module + `\b|\bfrom[ \t]+` + module + `[ \t]+import\b`); len(lines) > 0 {
			s.warn("banned-import", lines[len(lines)-1].From, lang.F(
				"this judge is reported to refuse Python that imports %s. Take the import out, and read with input().",
				"이 채점기는 %s 모듈을 import한 Python 코드를 받지 않는다고 알려져 있습니다. import를 지우고 input()으로 읽으세요.", module))
		}
	}
}
