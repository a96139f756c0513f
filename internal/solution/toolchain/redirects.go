package toolchain

import (
	"regexp"
	"strconv"
	"strings"

	"example.com/gridsim/internal/lang"
)

// A solution that opens a file of its own is pointed at these instead, in the
// folder where it runs. Swapping only the path works in every language and on
// every system, and leaves the types and exceptions of the call as they were.
const (
	inputFile  = "gridsim.in"
	outputFile = "gridsim.out"
)

// opening is a kind of call that opens a file.
type opening struct {
	// call matches up to and including the opening bracket.
	call string
	// path is the place of the file's name among the arguments. A mode may follow it.
	path   int
	writes bool
}

// standardStream matches an argument that already means standard input or output.
const standardStream = `^\s*[012]\s*$|\bstd(in|out|err)\.(fileno|fd)\b|FileDescriptor\.|"/dev/std(out|err)"|'/dev/std(out|err)'|\bSystem\.(out|err)\b`

func (s *source) redirectFiles(openings ...opening) {
	// Such a solution chooses its file by where it runs, and is right on the judge.
	judgeAware := strings.Contains(s.uncommented(), "/dev/stdin")
	standard, writeMode := regexp.MustCompile(standardStream), regexp.MustCompile(`^\s*(mode\s*=\s*)?["'][wa][bt+]*["']|\bios(_base)?::(out|app)`)
	for _, o := range openings {
		for _, call := range s.find(o.call) {
			args, _ := s.arguments(call.to)
			if len(args) <= o.path {
				continue
			}
			path := s.textOf(args[o.path])
			if standard.MatchString(path) || strings.Contains(path, inputFile) || strings.Contains(path, outputFile) {
				continue
			}
			shown := strings.Trim(lang.Quote(strings.TrimSpace(path)), `"'`)
			if o.writes || len(args) > o.path+1 && writeMode.MatchString(s.textOf(args[o.path+1])) {
				s.redirects = append(s.redirects, s.remark(outputRedirect, call.from, lang.F(
					"it writes to a file (%s). The judge reads standard output, so take this out.",
					"파일(%s)에 출력합니다. 채점기는 표준 출력을 읽으므로 제출 전에 지우세요.", shown)))
				s.replace(args[o.path], strconv.Quote(outputFile))
				continue
			}
			if !judgeAware {
				s.redirects = append(s.redirects, s.remark(inputRedirect, call.from, lang.F(
					"it reads its input from a file (%s). The judge has no such file, so read standard input.",
					"입력을 파일(%s)에서 읽습니다. 채점기에는 이 파일이 없으니 표준 입력에서 읽도록 고치세요.", shown)))
			}
			s.replace(args[o.path], strconv.Quote(inputFile))
		}
	}
}

// The ids of the two warnings.
const (
	inputRedirect  = "input-redirect"
	outputRedirect = "output-redirect"
)

// uncommented returns the code with its strings.
func (s *source) uncommented() string {
	var kept strings.Builder
	for i := 0; i < len(s.text); {
		length, quote := s.syntax.skip(s.text[i:])
		if length == 0 || quote > 0 {
			kept.WriteString(s.text[i : i+max(length, 1)])
		}
		i += max(length, 1)
	}
	return kept.String()
}
