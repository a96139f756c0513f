package scan

import (
	"slices"
	"sort"
	"strconv"
	"strings"

	"example.com/gridsim/internal/lang"
)

// row is a group of numbers that belong on one line.
type row struct {
	want, got int
	name      func() lang.Text
}

// raggedLine is the first line that did not hold exactly one row.
type raggedLine struct {
	line, want, got int
	name            lang.Text
}

// lineStart says which number is the first on a line.
type lineStart struct{ number, line int }

// BeginRow announces n numbers that belong on one line. name is called only
// for a message.
func (s *Scanner) BeginRow(n int, name func() lang.Text) {
	s.row = row{want: n, name: name}
	if text := s.buf[s.pos:]; len(text) >= 2 && text[0] == '\n' && text[1]-'0' <= 9 && !s.afterCR {
		s.pos, s.line = s.pos+1, s.line+1 // the usual case, quickly
		return
	}
	s.skipBlank()
}

// Number reads the next number of the row.
func (s *Scanner) Number() (int, error) {
	if value, ok := s.plainDigit(); ok {
		s.counted(1)
		return value, nil
	}
	found := s.skipBlank()
	if s.row.got > 0 && (s.line != s.lastLine || !found) {
		s.markRagged()
	}
	if !found {
		return 0, s.Miscounted(&Error{max(s.lastLine, 1), s.row.name(), lang.T("the end of the input", "입력의 끝")})
	}
	opensLine := s.line != s.lastLine
	value, isNumber := s.token()
	if isNumber {
		s.counted(1)
		return value, nil
	}
	expected := lang.F("a whole number of up to 9 digits for %s", "%s에 쓸 아홉 자리 이하의 정수", s.row.name())
	err := &Error{s.line, expected, s.quotedWord()}
	if opensLine { // perhaps the text under the numbers, reached too soon
		return 0, s.Miscounted(err)
	}
	return 0, s.firstFault(err)
}

// Word reads the next of the row's entries, which must be one of some words, and returns its index.
func (s *Scanner) Word(words []string) (int, error) {
	if !s.skipBlank() {
		return 0, s.Miscounted(&Error{max(s.lastLine, 1), s.row.name(), lang.T("the end of the input", "입력의 끝")})
	}
	if s.row.got > 0 && s.line != s.lastLine {
		s.markRagged()
	}
	s.token()
	i := slices.Index(words, string(s.word))
	if i < 0 {
		return 0, s.Miscounted(&Error{s.line, lang.F("one of %s", "%s 중 하나", strings.Join(words, " ")), s.quotedWord()})
	}
	s.counted(1)
	return i, nil
}

// plainDigit is a short cut for the commonest number that Digits leaves: the last of a line.
func (s *Scanner) plainDigit() (int, bool) {
	text := s.buf[s.pos:]
	if len(text) < 2 || text[0]-'0' > 9 || text[1] != '\n' && text[1] != '\r' {
		return 0, false
	}
	s.pos++
	return int(text[0] - '0'), true
}

// EndRow closes the row that BeginRow opened.
func (s *Scanner) EndRow() {
	if s.pos < len(s.buf) && s.buf[s.pos] == '\n' {
		return
	}
	if !s.atLineEnd() && s.ragged == nil && s.numberIsNext() {
		s.markRagged()
	}
}

func (s *Scanner) numberIsNext() bool {
	r, _ := s.peek()
	return r == '-' || r >= '0' && r <= '9'
}

// Row fills dst with one row.
func (s *Scanner) Row(dst []int, name func() lang.Text) (err error) {
	s.BeginRow(len(dst), name)
	for i := range dst {
		dst[i], err = s.Number()
		if err != nil {
			return err
		}
	}
	s.EndRow()
	return nil
}

func (s *Scanner) counted(n int) {
	if s.line != s.lastLine {
		if s.count == 0 {
			s.firstLine = s.line
		}
		if s.Lenient {
			s.lineStarts = append(s.lineStarts, lineStart{s.count, s.line})
		}
		s.lastLine = s.line
	}
	if s.ragged != nil && s.ragged.line == s.line {
		s.ragged.got += n
	}
	s.count += n
	s.row.got += n
}

func (s *Scanner) markRagged() {
	if s.ragged == nil {
		s.ragged = &raggedLine{s.lastLine, s.row.want, s.row.got, s.row.name()}
	}
}

// Ragged reports whether the rows were split across lines in an unusual way.
// An input that is all on one line is not ragged.
func (s *Scanner) Ragged() bool { return s.ragged != nil && s.firstLine != s.lastLine }

func (r *raggedLine) asError() *Error {
	return &Error{
		Line:     r.line,
		Expected: lang.F("%s for %s", "%[2]s에 해당하는 %[1]s", lang.Count(r.want, "number", "수 %d개"), r.name),
		Found:    lang.T(strconv.Itoa(r.got), "수 "+strconv.Itoa(r.got)+"개"),
	}
}

// Line returns the line of the last number read.
func (s *Scanner) Line() int { return s.lastLine }

// Count returns how many numbers have been read.
func (s *Scanner) Count() int { return s.count }

// LineOf returns the line of the i-th number, from 0. The scanner must be Lenient.
func (s *Scanner) LineOf(i int) int {
	after := sort.Search(len(s.lineStarts), func(j int) bool { return s.lineStarts[j].number > i })
	return s.lineStarts[after-1].line
}

// ForgetLines frees what LineOf knows of all but the last line.
func (s *Scanner) ForgetLines() {
	s.lineStarts = slices.Delete(s.lineStarts, 0, max(len(s.lineStarts)-1, 0))
}
