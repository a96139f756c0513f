// Package scan reads whole numbers out of text as people save it: in any
// encoding that their editors produce, with any separators and line ends, and
// with a heading above or the expected output below.
//
// A parser asks for rows of numbers. The scanner accepts rows that are split
// across lines in another way, but remembers the first such line: if the count
// comes out wrong in the end, that line is the cause.
package scan

import (
	"errors"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"example.com/gridsim/internal/lang"
)

const (
	// MaxBytes is the size of the largest input.
	MaxBytes = 256 << 20

	bufferSize = 64 << 10
	// maxHeld bounds a look-ahead. The largest board fits.
	maxHeld = 16 << 20
)

// ErrTooLarge reports an input of more than MaxBytes.
var ErrTooLarge = lang.Error(lang.T("the input is larger than 256 MiB, the most that gridsim reads",
	"입력이 gridsim이 읽을 수 있는 최대 크기인 256 MiB를 넘습니다"))

var errOutOfReach = errors.New("the look-ahead is full")

// Scanner reads numbers from a stream through one reused buffer.
type Scanner struct {
	// Interactive says that a person is typing or pasting, so the scanner
	// must not wait for more than the parser needs.
	Interactive bool
	// Lenient makes Reject record a bad value and go on, and turns LineOf on.
	Lenient bool

	source  io.Reader
	buf     []byte
	total   int   // bytes taken from source
	dropped bool  // the start of the input has left buf
	holding bool  // buf grows instead of dropping
	readErr error // why source gives no more

	progress
}

// progress is all that Rewind resets.
type progress struct {
	pos     int
	line    int
	afterCR bool
	word    []byte // the start of the last word read

	count               int // numbers read
	firstLine, lastLine int // of those numbers
	lineStarts          []lineStart

	row    row
	ragged *raggedLine
	faults []*Error
	notes  []lang.Text
}

// New returns a scanner of r. If r is a Scanner already, New returns it, so
// that the caller of a parser can set its options and collect its notes.
func New(r io.Reader) *Scanner {
	if s, ok := r.(*Scanner); ok {
		return s
	}
	return &Scanner{source: r, buf: make([]byte, 0, bufferSize), progress: progress{line: 1}}
}

// Read gives the unread input, with UTF-16 turned into UTF-8.
func (s *Scanner) Read(p []byte) (int, error) {
	if !s.need(1) {
		return 0, s.readErr
	}
	n := copy(p, s.buf[s.pos:])
	s.pos += n
	return n, nil
}

// Rewind goes back to the start of the input, if that is still in the buffer.
func (s *Scanner) Rewind() bool {
	if !s.dropped {
		s.progress = progress{line: 1}
	}
	return !s.dropped
}

// Detach ends the input at what has arrived so far.
func (s *Scanner) Detach() { s.readErr = io.EOF }

// need reads until n bytes are unread, and reports whether they are.
func (s *Scanner) need(n int) bool {
	for len(s.buf)-s.pos < n && s.readErr == nil {
		s.fill()
	}
	return len(s.buf)-s.pos >= n
}

func (s *Scanner) fill() {
	if s.holding && len(s.buf) >= maxHeld {
		s.readErr = errOutOfReach
		return
	}
	s.makeRoom()
	atStart, least := s.total == 0, 1
	if atStart && !s.Interactive {
		least = 2 // enough to recognise UTF-16
	}
	n, err := io.ReadAtLeast(s.source, s.buf[len(s.buf):cap(s.buf)], least)
	s.buf = s.buf[:len(s.buf)+n]
	if s.readErr = err; errors.Is(err, io.ErrUnexpectedEOF) && n > 0 {
		s.readErr = io.EOF
	}
	if s.total += n; s.total > MaxBytes {
		s.buf, s.readErr = s.buf[:s.pos], ErrTooLarge
	}
	if atStart && n >= 2 {
		s.decodeUTF16()
	}
}

func (s *Scanner) makeRoom() {
	switch {
	case cap(s.buf)-len(s.buf) >= 2:
	case s.holding:
		s.buf = append(make([]byte, 0, 2*cap(s.buf)), s.buf...)
	default:
		s.buf = s.buf[:copy(s.buf, s.buf[s.pos:])]
		s.pos, s.dropped = 0, true
	}
}

// decodeUTF16 puts a decoder before the source if the first two bytes are a
// byte order mark, or an ASCII character beside a zero.
func (s *Scanner) decodeUTF16() {
	var order unicode.Endianness
	switch a, b := s.buf[0], s.buf[1]; {
	case a == 0xFF && b == 0xFE, a != 0 && b == 0:
		order = unicode.LittleEndian
	case a == 0xFE && b == 0xFF, a == 0 && b != 0:
		order = unicode.BigEndian
	default:
		return
	}
	raw := &Scanner{source: s.source, buf: s.buf, total: s.total, readErr: s.readErr}
	s.source = transform.NewReader(raw, unicode.UTF16(order, unicode.IgnoreBOM).NewDecoder())
	s.buf, s.readErr = make([]byte, 0, bufferSize), nil
}

// failure returns why the input ended, unless it simply did.
func (s *Scanner) failure() error {
	if errors.Is(s.readErr, io.EOF) {
		return nil
	}
	return s.readErr
}
