package scan

import (
	"unicode"
	"unicode/utf8"

	"example.com/gridsim/internal/lang"
)

const (
	endOfInput = -1
	// maxDigits keeps a number within an int on every platform.
	maxDigits = 9
	// maxWord is how much of a word or a line is kept for a message.
	maxWord = 200
)

// peek returns the next character and its size in bytes. Every separator comes
// back as a space, and every way to write a digit or a minus as ASCII.
func (s *Scanner) peek() (r rune, size int) {
	for s.need(1) && s.buf[s.pos] == 0 { // zero bytes pad the digits of UTF-16 that has no mark
		s.pos++
	}
	if s.pos == len(s.buf) {
		return endOfInput, 0
	}
	switch c := s.buf[s.pos]; c {
	case '\t', '\v', '\f', ',', ';', 0x1A: // 0x1A is Ctrl-Z, the old end-of-file mark
		return ' ', 1
	default:
		if c < utf8.RuneSelf {
			return rune(c), 1
		}
	}
	r, size = s.peekWide()
	switch {
	case r >= '０' && r <= '９':
		r += '0' - '０'
	case r == '−', r == '－', r == '–':
		r = '-'
	case r == '，', r == '；', r == ',', r == ';', unicode.IsSpace(r), unicode.Is(unicode.Cf, r): // Cf: the BOM, zero-width spaces
		r = ' '
	}
	return r, size
}

// peekWide returns a character beyond ASCII. Saved inputs also hold the three
// spellings below, none of which is UTF-8.
func (s *Scanner) peekWide() (rune, int) {
	for !utf8.FullRune(s.buf[s.pos:]) {
		if !s.need(len(s.buf) - s.pos + 1) {
			break
		}
	}
	if r, size := utf8.DecodeRune(s.buf[s.pos:]); size > 1 {
		return r, size
	}
	switch first, pair := s.buf[s.pos], s.need(2); {
	case pair && first == 0xA3 && s.buf[s.pos+1] > 0xA0: // the full-width row of Korean Windows
		return rune(s.buf[s.pos+1] - 0x80), 2
	case pair && first == 0xA1 && s.buf[s.pos+1] == 0xA1: // its full-width space
		return ' ', 2
	case first == 0xA0: // the no-break space of Western Windows
		return ' ', 1
	default:
		return utf8.RuneError, 1
	}
}

func endsLine(r rune) bool { return r == '\n' || r == '\r' || r == endOfInput }

// atLineEnd skips separators, and reports whether nothing else is left on the line.
func (s *Scanner) atLineEnd() bool {
	for {
		r, size := s.peek()
		if r != ' ' {
			return endsLine(r)
		}
		s.pos += size
	}
}

// skipBlank moves to the next token, and reports whether there is one.
func (s *Scanner) skipBlank() bool {
	for {
		r, size := s.peek()
		if r == '\r' || r == '\n' && !s.afterCR {
			s.line++
		}
		s.afterCR = r == '\r'
		if r != ' ' && r != '\r' && r != '\n' {
			return r != endOfInput
		}
		s.pos += size
	}
}

// token reads up to the next separator. What is not a number is left in s.word.
func (s *Scanner) token() (value int, isNumber bool) {
	s.word = s.word[:0]
	sign, digits, isNumber := 1, 0, true
	for len(s.word) < maxWord {
		r, size := s.peek()
		if r == ' ' || endsLine(r) {
			break
		}
		switch {
		case r >= '0' && r <= '9' && digits < maxDigits:
			value, digits = 10*value+int(r-'0'), digits+1
		case r == '-' && len(s.word) == 0:
			sign = -1
		default:
			isNumber = false
		}
		s.word = append(s.word, s.buf[s.pos:s.pos+size]...)
		s.pos += size
	}
	return sign * value, isNumber && digits > 0
}

func (s *Scanner) quotedWord() lang.Text { return lang.Raw(lang.Quote(string(s.word))) }

// Opens reports whether the first character that is not blank is c.
func (s *Scanner) Opens(c byte) bool { return s.skipBlank() && s.buf[s.pos] == c }
