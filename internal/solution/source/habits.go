package source

import (
	"strings"

	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
)

func adaptPython(s *Copy, terms judge.Terms) {
	s.warnOfBannedImports(terms.BannedImports)
	if s.mentions("system") {
		s.dropPauses(`\bos\.system\s*\(`)
	}
	if s.mentions("open") && len(s.find(`def\s+open\b`)) == 0 {
		s.redirectFiles(opening{call: `(?:^|[^.\w])((?:io\.|codecs\.)?open\s*\()`})
	}
}

func adaptNode(s *Copy, _ judge.Terms) {
	s.Beside["package.json"] = "{}" // or one in a folder above could make a module of it
	for _, at := range s.find(`process\.platform\b`) {
		s.replace(at, `"linux"`) // as on the judge
	}
	s.redirectFiles(
		opening{call: `\b(?:readFileSync|readFile|createReadStream)\s*\(`},
		opening{call: `\b(?:writeFileSync|createWriteStream)\s*\(`, writes: true},
	)
}

func adaptGo(s *Copy, _ judge.Terms) {
	s.adviseOnMain("func main()")
	s.redirectFiles(opening{call: `\b(?:os\.Open|os\.ReadFile|ioutil\.ReadFile)\(`}, opening{call: `\bos\.Create\(`, writes: true})
	for _, name := range s.find(`(?m)^package[ \t]+(\S+)`) {
		if s.textOf(name) != "main" {
			s.warn("package-line", name.From, lang.T("the judge needs package main.", "채점기에 내려면 package main이어야 합니다."))
			s.replace(name, "main")
		}
	}
}

func adaptRust(s *Copy, _ judge.Terms) {
	s.adviseOnMain("fn main()")
	s.redirectFiles(opening{call: `\b(?:File::open|fs::read_to_string)\s*\(`}, opening{call: `\bFile::create\s*\(`, writes: true})
}

// dropPauses takes out the shell commands that keep a Windows console open or clear it.
func (s *Copy) dropPauses(call string) {
	for _, at := range s.find(call) {
		args, end := s.arguments(at.To)
		if len(args) != 1 {
			continue
		}
		if command := strings.ToLower(strings.Trim(s.textOf(args[0]), " \"'")); strings.HasPrefix(command, "pause") || command == "cls" {
			s.warn("system-pause", at.From, lang.F("take out system(%s): it is a Windows command, and fails on the judge.",
				"system(%s) 호출은 Windows 전용이라 채점기에서 문제가 됩니다. 제출 전에 지우세요.", lang.Quote(command)))
			s.replace(Span{at.From, end}, "(0)")
		}
	}
}
