// Package scan reads whole numbers out of text as people save it: with
// any separators and line ends, and
// with a heading above or the expected output below.
//
// A parser asks for rows of numbers. The scanner accepts rows that are split
// across lines in another way, but remembers the first such line: if the count
// comes out wrong in the end, that line is the cause.
package scan

import (
	"bufio"
	"errors"
	"io"
	"strings"

	"example.com/gridsim/internal/lang"
)

const (
	// MaxBytes is the size of the largest input.
	MaxBytes = 256 << 20

	bufferSize = 64 << 10
	readSize   = 32 << 10
	// maxHeld bounds a look-ahead. The largest board fits.
	maxHeld = 16 << 20
)

// ErrTooLarge reports an input of more than MaxBytes.
var ErrTooLarge = lang.Error(lang.T("the input is larger than 256 MiB, the most that gridsim reads",
	"입력이 gridsim이 읽을 수 있는 최대 크기인 256 MiB를 넘습니다"))

var errOutOfReach = errors.New("the look-ahead is full")

// Options says how to read. The zero value suits a file that is to be solved.
type Options struct {
	// Interactive says that a person is typing or pasting, so the scanner
	// must not wait for more than the parser needs.
	Interactive bool
	// Lenient makes Reject record a bad value and go on, and turns LineOf on.
	Lenient bool
}

// Scanner reads numbers from a stream through one reused buffer.
type Scanner struct {
	Options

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

	row        row
	ragged     *raggedLine
	faults     []*Error // the first mostFaults
	faultCount int
	notes      []lang.Text
}

// New returns a scanner of r.
func New(r io.Reader, options Options) *Scanner {
	if !options.Interactive { // looking for a byte order mark would wait for a second line
		r = lang.Decoded(bufio.NewReaderSize(r, readSize))
	}
	return &Scanner{Options: options, source: r, buf: make([]byte, 0, bufferSize), progress: progress{line: 1}}
}

// Text returns a scanner of a text.
func Text(text string, options Options) *Scanner { return New(strings.NewReader(text), options) }

// Read gives the unread input.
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
	n, err := io.ReadAtLeast(s.source, s.buf[len(s.buf):cap(s.buf)], 1)
	s.buf = s.buf[:len(s.buf)+n]
	s.readErr = err
	s.total += n
	if s.total > MaxBytes {
		s.buf, s.readErr = s.buf[:s.pos], ErrTooLarge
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

// failure returns why the input ended, unless it simply did.
func (s *Scanner) failure() error {
	if errors.Is(s.readErr, io.EOF) {
		return nil
	}
	return s.readErr
}
