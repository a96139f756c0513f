package source

import (
	"strconv"
	"strings"

	"example.com/gridsim/internal/lang"
)

// A solution that opens a file of its own is pointed at these instead, in the
// folder where it runs. Swapping only the path works in every language and on
// every system, and leaves the types and exceptions of the call as they were.
const (
	InputFile  = "gridsim.in"
	OutputFile = "gridsim.out"
	// StdinFile holds what standard input does. It stands for /dev/stdin, which Windows lacks.
	StdinFile = "gridsim.stdin"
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

func (s *Copy) redirectFiles(openings ...opening) {
	standard, writeMode := compiled(standardStream), compiled(`^\s*(mode\s*=\s*)?["'][wa][bt+]*["']|\bios(_base)?::(out|app)`)
	for _, o := range openings {
		for _, call := range s.find(o.call) {
			args, _ := s.arguments(call.To)
			if len(args) <= o.path {
				continue
			}
			path := s.textOf(args[o.path])
			if standard.MatchString(path) || strings.Contains(path, `"gridsim.`) {
				continue
			}
			shown := strings.Trim(lang.Quote(strings.TrimSpace(path)), `"'`)
			if o.writes || len(args) > o.path+1 && writeMode.MatchString(s.textOf(args[o.path+1])) {
				s.Redirects = append(s.Redirects, s.remark(OutputRedirect, call.From, lang.F(
					"it writes to a file (%s). The judge reads standard output, so take this out.",
					"파일(%s)에 출력합니다. 채점기는 표준 출력을 읽으므로 제출 전에 지우세요.", shown)))
				s.replace(args[o.path], strconv.Quote(OutputFile))
				continue
			}
			if strings.Trim(path, " \t\n\"'`") == "/dev/stdin" {
				s.replace(args[o.path], strconv.Quote(StdinFile))
				continue
			}
			s.Redirects = append(s.Redirects, s.remark(InputRedirect, call.From, lang.F(
				"it reads its input from a file (%s). The judge has no such file, so read standard input.",
				"입력을 파일(%s)에서 읽습니다. 채점기에는 이 파일이 없으니 표준 입력에서 읽도록 고치세요.", shown)))
			s.replace(args[o.path], s.inputFor(args[o.path]))
		}
	}
}

// The ids of the two warnings.
const (
	InputRedirect  = "input-redirect"
	OutputRedirect = "output-redirect"
)

// inputFor returns what to open in place of a path. One that may turn out to mean
// standard input is still worked out, when the program runs.
func (s *Copy) inputFor(path Span) string {
	scripted := s.language == Python || s.language == JavaScript
	if !scripted && !strings.Contains(s.Text, "/dev/stdin") || len(Lex(s.language, s.textOf(path))) == 1 && strings.Contains(s.code[path.From:path.To], `"`) {
		return strconv.Quote(InputFile)
	}
	var expression []string
	for _, t := range Lex(s.language, s.textOf(path)) {
		if t.Kind != Comment {
			expression = append(expression, t.Text)
		}
	}
	if len(expression) > 2 && expression[1] == "=" { // open(file=...)
		expression = expression[2:]
	}
	choice := [...]string{
		C:          `(__builtin_strcmp(&(PATH)[0], "/dev/stdin") ? FILE : STDIN)`,
		CPP:        `(__builtin_strcmp(&(PATH)[0], "/dev/stdin") ? FILE : STDIN)`,
		Java:       `("/dev/stdin".equals(String.valueOf(PATH)) ? STDIN : FILE)`,
		Python:     `(STDIN if (PATH) in (0, "/dev/stdin") else FILE)`,
		JavaScript: `([0, "/dev/stdin"].includes(PATH) ? STDIN : FILE)`,
		Go:         `map[bool]string{true: STDIN, false: FILE}[PATH == "/dev/stdin"]`,
		Kotlin:     `(if ((PATH).toString() == "/dev/stdin") STDIN else FILE)`,
		Rust:       `(if format!("{:?}", PATH).contains("/dev/stdin") { STDIN } else { FILE })`,
	}[s.language]
	return strings.NewReplacer("PATH", strings.Join(expression, " "), "STDIN", strconv.Quote(StdinFile), "FILE", strconv.Quote(InputFile)).Replace(choice)
}
