package toolchain

import (
	"bytes"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"

	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
)

// syntax is enough of a language to tell its code from its comments and strings.
type syntax struct {
	lineComment   string
	blockComments bool
	// longQuotes open and close strings that may span lines.
	longQuotes []string
}

var (
	cSyntax         = syntax{"//", true, []string{`"""`}}
	backquoteSyntax = syntax{"//", true, []string{"`"}}
	pythonSyntax    = syntax{"#", false, []string{`"""`, `'''`}}
)

// source is the copy of a solution that is being adapted. Edits keep every line
// on its number, so that the compiler's messages fit the user's file.
type source struct {
	syntax syntax
	text   string
	// code is text with comments and the insides of strings blanked, byte for byte.
	code string

	name      string // of the file to build
	mainClass string
	// renamed holds pairs of a name in the copy and the user's own.
	renamed []string
	// extraFiles are written beside the copy.
	extraFiles map[string]string

	warnings []judge.Remark
	// redirects are warnings that stand only if the program really opens the file.
	redirects []judge.Remark
}

func newSource(raw []byte, s syntax) *source {
	if bytes.HasPrefix(raw, []byte{0xFF, 0xFE}) || bytes.HasPrefix(raw, []byte{0xFE, 0xFF}) {
		if decoded, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewDecoder().Bytes(raw); err == nil {
			raw = decoded
		}
	}
	text := lang.Decode(bytes.TrimPrefix(raw, []byte("\uFEFF")))
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
	return &source{syntax: s, text: text, code: s.blank(text), extraFiles: map[string]string{}}
}

func (s syntax) blank(text string) string {
	code := []byte(text)
	for i := 0; i < len(text); {
		length, quote := s.skip(text[i:])
		for j := i + quote; j < i+length-quote; j++ {
			if code[j] != '\n' {
				code[j] = ' '
			}
		}
		i += max(length, 1)
	}
	return string(code)
}

// skip returns the length of the comment or string that opens rest, if one
// does, and the length of its quote.
func (s syntax) skip(rest string) (length, quote int) {
	through := func(opening int, closing string) int {
		if end := strings.Index(rest[opening:], closing); end >= 0 {
			return opening + end + len(closing)
		}
		return len(rest)
	}
	switch {
	case strings.HasPrefix(rest, s.lineComment):
		return through(0, "\n"), 0
	case s.blockComments && strings.HasPrefix(rest, "/*"):
		return through(2, "*/"), 0
	}
	for _, long := range s.longQuotes {
		if strings.HasPrefix(rest, long) {
			return through(len(long), long), len(long)
		}
	}
	if rest[0] == '"' || rest[0] == '\'' {
		// A quote that does not close on its line is something else, such as a Rust lifetime.
		for i := 1; i < len(rest) && rest[i] != '\n'; i++ {
			if rest[i] == rest[0] {
				return i + 1, 1
			}
			if rest[i] == '\\' {
				i++
			}
		}
	}
	return 0, 0
}

// span is a range of bytes.
type span struct{ from, to int }

func (s *source) textOf(at span) string { return s.text[at.from:at.to] }

func (s *source) lineOf(offset int) int { return 1 + strings.Count(s.text[:offset], "\n") }

// find returns the matches of a pattern in the code, last first, so that editing
// one does not move the next. A match is its first group, if it has one.
func (s *source) find(pattern string) (matches []span) {
	for _, m := range slices.Backward(regexp.MustCompile(pattern).FindAllStringSubmatchIndex(s.code, -1)) {
		if len(m) > 2 {
			m = m[2:]
		}
		matches = append(matches, span{m[0], m[1]})
	}
	return matches
}

func (s *source) replace(at span, with string) {
	with = strings.Repeat("\n", strings.Count(s.textOf(at), "\n")) + with
	s.text = s.text[:at.from] + with + s.text[at.to:]
	s.code = s.code[:at.from] + s.syntax.blank(with) + s.code[at.to:]
}

// arguments returns those of the call whose bracket ends just before open, and
// where the call ends.
func (s *source) arguments(open int) (args []span, end int) {
	depth, from := 0, open
	for i := open; i < len(s.code); i++ {
		switch c := s.code[i]; {
		case c == '(' || c == '[' || c == '{':
			depth++
		case c == ',' && depth == 0:
			args, from = append(args, span{from, i}), i+1
		case c == ')' || c == ']' || c == '}':
			if depth--; depth < 0 {
				if strings.TrimSpace(s.code[from:i]) != "" {
					args = append(args, span{from, i})
				}
				return args, i + 1
			}
		}
	}
	return nil, open
}

func (s *source) remark(id string, offset int, message lang.Text) judge.Remark {
	line := s.lineOf(offset)
	return judge.Remark{ID: id, Line: line, MustFix: true, Message: lang.F("line %d: %s", "%d번째 줄: %s", line, message)}
}

func (s *source) warn(id string, offset int, message lang.Text) {
	s.warnings = append(s.warnings, s.remark(id, offset, message))
}
