package scan

import (
	"regexp"
	"sync"

	"example.com/gridsim/internal/lang"
)

// numberedTitle matches a heading that opens with a number, such as
// "5650. 핀볼 게임" or "1번 예제", but not a header with a slip, such as "4 x".
var numberedTitle = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(\p{Nd}{4,}\PL*|\p{Nd}+[.)]\s*|\p{Nd}+)(\pL\pL|\p{Hangul}|.?\x{FFFD})`)
})

// Start skips the lines of text above the numbers.
func (s *Scanner) Start() error {
	for skipped := 0; s.skipBlank(); skipped++ {
		text := s.lineAhead()
		if s.numberIsNext() && (!hasLetter(text) || !numberedTitle().MatchString(text)) {
			return nil
		}
		if r, _ := s.peek(); r < ' ' {
			return &Error{s.line, lang.T("text", "텍스트"), lang.T("binary data", "바이너리 데이터")}
		}
		if skipped == 0 {
			s.Note(lang.F("line %d: skipped the text before the numbers (%s)", "%d번째 줄: 숫자 앞의 텍스트(%s)는 건너뛰었습니다",
				s.line, lang.Quote(text)))
		}
		s.skipLine()
	}
	return s.failure()
}

func hasLetter(text string) bool {
	for _, r := range text {
		if r >= 'A' {
			return true
		}
	}
	return false
}

// lineAhead returns the start of the rest of the line, without moving.
func (s *Scanner) lineAhead() string {
	n := 0
	for n < maxWord && s.need(n+1) && !endsLine(rune(s.buf[s.pos+n])) {
		n++
	}
	text := s.buf[s.pos : s.pos+n]
	for n == maxWord && len(text) > 0 && text[len(text)-1] > 0x7F { // leave no half character
		text = text[:len(text)-1]
	}
	return string(text)
}

// Finish checks that nothing but text follows the numbers, and reports any
// fault that Reject held back. last names what should have been the end.
func (s *Scanner) Finish(last lang.Text) error {
	if s.more() {
		opensLine, text := s.line != s.lastLine, s.lineAhead()
		if _, isNumber := s.token(); isNumber || !opensLine {
			if isNumber {
				s.counted(1)
			}
			return s.Miscounted(&Error{s.line, lang.F("nothing after %s", "%s 뒤에는 입력의 끝", last), s.quotedWord()})
		}
		s.Note(lang.F("line %d: skipped the text after the numbers (%s) and all below it",
			"%d번째 줄: 숫자 뒤의 텍스트(%s)부터는 읽지 않았습니다", s.line, lang.Quote(text)))
	}
	return s.Settle()
}

// Settle is Finish for numbers that need not be the last of the input.
func (s *Scanner) Settle() error {
	if err := s.failure(); err != nil {
		return err
	}
	if len(s.faults) > 0 && !s.Lenient {
		return s.faults[0]
	}
	if s.Ragged() {
		s.Note(lang.F("%s; the total is right, so the numbers were read in order",
			"%s. 전체 개수는 맞아서 순서대로 읽었습니다", s.ragged.asError().Message()))
	}
	return nil
}

func (s *Scanner) more() bool {
	if s.Interactive {
		return !s.atLineEnd()
	}
	return s.skipBlank()
}

// mostNotes keeps a file of millions of odd cases from filling the memory and the screen.
const mostNotes = 20

// Note records something that the user should know about how the input was read.
func (s *Scanner) Note(note lang.Text) {
	switch {
	case len(s.notes) < mostNotes:
		s.notes = append(s.notes, note)
	case len(s.notes) == mostNotes:
		s.notes = append(s.notes, lang.T("further notes are left out", "나머지 참고 사항은 생략합니다"))
	}
}

// Notes returns what Note recorded.
func (s *Scanner) Notes() []lang.Text { return s.notes }

func (s *Scanner) skipLine() {
	for r, size := s.peek(); !endsLine(r); r, size = s.peek() {
		s.pos += size
	}
}

// SkipToRow passes over lines until one holds just n numbers, and returns that line, or 0 if none does.
func (s *Scanner) SkipToRow(n int) (line int) {
	for s.skipBlank() {
		if s.RowAhead(n) {
			return s.line
		}
		s.skipLine()
	}
	return 0
}

// RowAhead reports whether the next line that is not blank holds just n numbers.
func (s *Scanner) RowAhead(n int) bool {
	if !s.more() || s.line == s.lastLine {
		return false
	}
	_, counts := s.Survey(1, n+1)
	return len(counts) == 1 && counts[0] == n && !hasLetter(s.lineAhead())
}
