package toolchain

import (
	"regexp"
	"strings"

	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
)

func adaptPython(s *source, _ judge.Judge) {
	// The copy is UTF-8, whatever the file declared.
	if m := regexp.MustCompile(`\A(?:.*\n)?[ \t]*(#.*coding[:=].*)`).FindStringSubmatchIndex(s.text); m != nil {
		s.replace(span{m[2], m[3]}, "#")
	}
	s.dropPauses(`\bos\.system\s*\(`)
	if len(s.find(`\bdef\s+open\b`)) == 0 {
		s.redirectFiles(opening{call: `(?:^|[^.\w])((?:io\.|codecs\.)?open\s*\()`})
	}
}

func adaptNode(s *source, _ judge.Judge) {
	// /dev/stdin is replaced like any path, since Windows has none.
	s.redirectFiles(
		opening{call: `\b(?:readFileSync|readFile|createReadStream)\s*\(`},
		opening{call: `\b(?:writeFileSync|createWriteStream)\s*\(`, writes: true},
	)
}

func adaptGo(s *source, _ judge.Judge) {
	s.redirectFiles(opening{call: `\b(?:os\.Open|os\.ReadFile|ioutil\.ReadFile)\(`}, opening{call: `\bos\.Create\(`, writes: true})
	for _, name := range s.find(`(?m)^package[ \t]+(\S+)`) {
		if s.textOf(name) != "main" {
			s.warn("package-line", name.from, lang.T("the judge needs package main.", "채점기에 내려면 package main이어야 합니다."))
			s.replace(name, "main")
		}
	}
}

func adaptRust(s *source, _ judge.Judge) {
	s.redirectFiles(opening{call: `\b(?:File::open|fs::read_to_string)\s*\(`}, opening{call: `\bFile::create\s*\(`, writes: true})
}

// dropPauses takes out the shell commands that keep a Windows console open or clear it.
func (s *source) dropPauses(call string) {
	for _, at := range s.find(call) {
		args, end := s.arguments(at.to)
		if len(args) != 1 {
			continue
		}
		if command := strings.ToLower(strings.Trim(s.textOf(args[0]), " \"'")); strings.HasPrefix(command, "pause") || command == "cls" {
			s.warn("system-pause", at.from, lang.F("take out system(%s): it is a Windows command, and fails on the judge.",
				"system(%s) 호출은 Windows 전용이라 채점기에서 문제가 됩니다. 제출 전에 지우세요.", lang.Quote(command)))
			s.replace(span{at.from, end}, "(0)")
		}
	}
}
