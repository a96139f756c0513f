package source

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
)

// Copy is a solution with the habits mended that would stop it from running here. Every
// line stays on its number, so that the compiler's messages fit the user's file.
type Copy struct {
	// Name is that of the file to build.
	Name, Text string
	MainClass  string
	// Renamed holds pairs of a name in the copy and the user's own.
	Renamed []string
	// Beside holds other files that it needs, by name.
	Beside map[string]string
	// Units are those of them that a C or C++ compiler must be given too.
	Units []string

	Warnings []judge.Remark
	// Redirects are warnings that stand only if the program really opens the file.
	Redirects []judge.Remark
	// Advice is worth giving if the program fails.
	Advice []judge.Remark

	language Language
	// code is Text with comments and the insides of literals blanked, byte for byte.
	code string
}

// Adapt makes the copy of a text, which is the file's own or an edited one.
func (f *File) Adapt(text string, terms judge.Terms) *Copy {
	text = withPlainComments(f.Language, strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text))
	if f.Language == Go || f.Language == Kotlin || f.Language == Rust { // these compilers cannot be told an encoding
		text = strings.ToValidUTF8(text, "?")
	}
	s := &Copy{
		Name: "solution" + strings.ToLower(filepath.Ext(f.Path)), Text: text, Beside: map[string]string{},
		language: f.Language, code: blanked(f.Language, text),
	}
	s.adviseOnPastedSpaces()
	[...]func(*Copy, judge.Terms){
		C: adaptC, CPP: adaptC, Java: adaptJava, Python: adaptPython, JavaScript: adaptNode, Go: adaptGo, Kotlin: adaptKotlin, Rust: adaptRust,
	}[f.Language](s, terms)
	return s
}

// withPlainComments blanks what comments hold beyond ASCII, so that their encoding troubles no compiler.
func withPlainComments(language Language, text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r >= utf8.RuneSelf }) {
		return text
	}
	plain := []byte(text)
	for _, t := range Lex(language, text) {
		for i := t.From; t.Kind == Comment && i < t.To; i++ {
			if plain[i] >= utf8.RuneSelf {
				plain[i] = '?'
			}
		}
	}
	return string(plain)
}

// Code returns the text without its comments and the insides of its literals.
func (s *Copy) Code() string { return s.code }

var patterns sync.Map // of compiled expressions, since a search adapts thousands of edited texts

func compiled(pattern string) *regexp.Regexp {
	known, ok := patterns.Load(pattern)
	if !ok {
		known, _ = patterns.LoadOrStore(pattern, regexp.MustCompile(pattern))
	}
	return known.(*regexp.Regexp)
}

// find returns the matches of a pattern in the code, last first, so that editing
// one does not move the next. A match is its first group, if it has one.
func (s *Copy) find(pattern string) []Span {
	return spansOf(compiled(pattern).FindAllStringSubmatchIndex(s.code, -1))
}

// findWord is find for a pattern that begins with a word. It is many times as quick as with \b, which keeps a search from skipping to that word.
func (s *Copy) findWord(pattern string) []Span {
	isWithinName := func(m []int) bool { return m[0] > 0 && compiled(identifier).MatchString(s.code[m[0]-1:m[0]]) }
	return spansOf(slices.DeleteFunc(compiled(pattern).FindAllStringSubmatchIndex(s.code, -1), isWithinName))
}

func spansOf(found [][]int) (matches []Span) {
	for _, m := range slices.Backward(found) {
		if len(m) > 2 {
			m = m[2:]
		}
		matches = append(matches, Span{m[0], m[1]})
	}
	return matches
}

// mentions is a quick test that saves a search.
func (s *Copy) mentions(word string) bool { return strings.Contains(s.code, word) }

func (s *Copy) textOf(at Span) string { return s.Text[at.From:at.To] }

func (s *Copy) lineOf(offset int) int { return 1 + strings.Count(s.Text[:offset], "\n") }

func (s *Copy) replace(at Span, with string) {
	with = strings.Repeat("\n", strings.Count(s.textOf(at), "\n")) + with
	s.Text = s.Text[:at.From] + with + s.Text[at.To:]
	s.code = s.code[:at.From] + blanked(s.language, with) + s.code[at.To:]
}

// arguments returns those of the call whose bracket ends just before open, and
// where the call ends.
func (s *Copy) arguments(open int) (args []Span, end int) {
	depth, from := 0, open
	for i := open; i < len(s.code); i++ {
		switch c := s.code[i]; {
		case c == '(' || c == '[' || c == '{':
			depth++
		case c == ',' && depth == 0:
			args, from = append(args, Span{from, i}), i+1
		case c == ')' || c == ']' || c == '}':
			depth--
			if depth < 0 {
				if strings.TrimSpace(s.code[from:i]) != "" {
					args = append(args, Span{from, i})
				}
				return args, i + 1
			}
		}
	}
	return nil, open
}

func (s *Copy) remark(id string, offset int, message lang.Text) judge.Remark {
	line := s.lineOf(offset)
	return judge.Remark{ID: id, Line: line, MustFix: true, Message: lang.F("line %d: %s", "%d번째 줄: %s", line, message)}
}

func (s *Copy) warn(id string, offset int, message lang.Text) {
	s.Warnings = append(s.Warnings, s.remark(id, offset, message))
}
