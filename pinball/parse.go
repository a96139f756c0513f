package pinball

import (
	"errors"
	"io"
	"math"
	"strconv"

	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/scan"
)

// ParseError is a fault in a judge input.
type ParseError struct {
	Line            int // from 1
	Expected, Found string

	cause error
}

// Error returns the line, what was expected and what was found.
func (e *ParseError) Error() string {
	return "pinball: line " + strconv.Itoa(e.Line) + ": expected " + e.Expected + ", found " + e.Found
}

// Unwrap returns the underlying error.
func (e *ParseError) Unwrap() error { return e.cause }

func exported(err error) error {
	if fault, ok := errors.AsType[*scan.Error](err); ok {
		return &ParseError{fault.Line, fault.Expected.EN, fault.Found.EN, fault}
	}
	return err
}

// Parse reads a judge input: T, then T boards. One board with no T will do, and
// so will any usual encoding, separator or line end, and text above or below the
// numbers. A fault in the input is a [*ParseError].
func Parse(r io.Reader) ([]*Board, error) {
	var boards []*Board
	err := Scan(scan.New(r, scan.Options{}), func(b *Board) error {
		boards = append(boards, b)
		return nil
	})
	if err != nil {
		return nil, err
	}
	return boards, nil
}

// Scan is [Parse] for gridsim's own commands, which alone can make a scanner.
// It gives each board to visit, and keeps none.
func Scan(in *scan.Scanner, visit func(*Board) error) error {
	boards := newReader(in)
	for board := new(Board); boards.next(board); board = new(Board) {
		if err := visit(board); err != nil {
			return err
		}
	}
	return exported(boards.err)
}

// reader gives the boards of an input one at a time.
type reader struct {
	in          *scan.Scanner
	cases, read int
	row         int
	rowName     func() lang.Text
	done        bool
	err         error
}

func newReader(in *scan.Scanner) *reader {
	p := &reader{in: in}
	p.rowName = func() lang.Text { return lang.F("row %d of case %d", "%[2]d번 케이스의 %[1]d행", p.row, p.read) }
	p.err = p.readCaseCount()
	return p
}

// next reads a board into b. It reports false at the end, and on an error.
func (p *reader) next(b *Board) bool {
	if p.err != nil || p.done {
		return false
	}
	if p.read == p.cases {
		p.done = true
		p.err = p.in.Finish(lang.F("case %d, the last", "마지막인 %d번 케이스", p.cases))
		return false
	}
	p.read++
	p.err = p.readBoard(b)
	return p.err == nil
}

func (p *reader) readCaseCount() (err error) {
	if err := p.in.Start(); err != nil {
		return err
	}
	if lacksCaseCount(p.in) {
		p.cases = 1
		p.in.Note(lang.T("there is no T line, so the input was read as one board", "T 줄이 없어서 게임판 하나로 읽었습니다"))
		return nil
	}
	p.cases, err = p.readAlone(math.MaxInt32, func() lang.Text { return lang.T("the number of cases T", "테스트 케이스의 수") })
	return err
}

// lacksCaseCount reports whether the first number is the N of a lone board.
func lacksCaseCount(in *scan.Scanner) bool {
	n, lines := in.Survey(1, 1)
	if n < 2 || n > MaxSize { // "1 5" is a file cut short, not a board of one cell
		return false
	}
	board := 1 + n*n
	switch {
	case in.Interactive && lines[0] > 1:
		_, lines = in.Survey(1, board)
		return lines[0] == board
	case in.Interactive:
		_, lines = in.Survey(2, board)
		return len(lines) == 2 && lines[1] == n
	}
	_, lines = in.Survey(2, 2)
	if len(lines) == 2 && lines[0] == 1 && lines[1] == 1 {
		return false // T and N, each on its line
	}
	_, lines = in.Survey(math.MaxInt, max(board, 3*n))
	total := 0
	for _, count := range lines {
		total += count
	}
	// A board with a number too few or too many is still known by its first rows.
	looksLikeRows := len(lines) > 2 && lines[0] == 1 && (lines[1] == n || lines[2] == n && lines[1] != n+1)
	return total == board || looksLikeRows
}

// readAlone reads a count that stands on a line of its own.
func (p *reader) readAlone(most int, name func() lang.Text) (int, error) {
	var value [1]int
	if err := p.in.Row(value[:], name); err != nil {
		return 0, err
	}
	if value[0] >= 1 && value[0] <= most {
		return value[0], nil
	}
	expected := lang.F("%s to be at least 1", "1 이상인 %s", name())
	if value[0] > most {
		expected = lang.F("%s to be at most %d", "%[2]d 이하인 %[1]s", name(), most)
	}
	return 0, p.in.Miscounted(&scan.Error{Line: p.in.Line(), Expected: expected, Found: lang.Number(value[0])})
}

func (p *reader) readBoard(b *Board) error {
	n, err := p.readAlone(MaxSize, p.sizeName)
	if err != nil {
		return err
	}
	b.begin(n)
	var mouthLines [LastWormhole + 1]int
	for p.row = 1; p.row <= n; p.row++ {
		if err := p.readRow(b, &mouthLines); err != nil {
			return err
		}
	}
	b.addWall(n + 3)
	for _, cell := range b.loneWormholes() {
		at := b.mouths[cell][0]
		b.cells[at], b.mouths[cell][0] = byte(Empty), 0 // keep the board playable while the reading goes on
		if err := p.in.Reject(&scan.Error{
			Line:     mouthLines[cell],
			Expected: lang.F("wormhole %d twice in case %d", "%[2]d번 케이스에 %[1]d번 웜홀 두 개", cell, p.read),
			Found:    lang.F("only the one at %v", "%v의 한 개", b.pos(at)),
		}); err != nil {
			return err
		}
	}
	return nil
}

func (p *reader) sizeName() lang.Text {
	return lang.F("the size N of case %d of %d", "전체 %[2]d개 중 %[1]d번 케이스의 크기", p.read, p.cases)
}

func (p *reader) readRow(b *Board, mouthLines *[LastWormhole + 1]int) error {
	at := b.addRow()
	end := at + b.size
	p.in.BeginRow(b.size, p.rowName)
	for ; at < end; at++ {
		at += p.in.Digits(b.cells[at:cap(b.cells)], end-at, byte(Square))
		if at == end {
			break
		}
		value, err := p.in.Number()
		if err != nil {
			return err
		}
		if value >= int(BlackHole) && value <= int(LastWormhole) && b.put(at, Cell(value)) {
			if value >= int(FirstWormhole) {
				mouthLines[value] = p.in.Line()
			}
			continue
		}
		b.put(at, Empty)
		if err := p.in.Reject(p.badCell(b.pos(at), value)); err != nil {
			return err
		}
	}
	p.in.EndRow()
	return nil
}

func (p *reader) badCell(at Pos, value int) *scan.Error {
	if value >= int(FirstWormhole) && value <= int(LastWormhole) {
		return &scan.Error{
			Line:     p.in.Line(),
			Expected: lang.F("wormhole %d twice in case %d", "%[2]d번 케이스에 %[1]d번 웜홀 두 개", value, p.read),
			Found:    lang.F("a third at %v", "%v에 세 번째 웜홀", at),
		}
	}
	return &scan.Error{
		Line:     p.in.Line(),
		Expected: lang.F("a cell from -1 to 10 at %v of case %d", "%[2]d번 케이스의 %[1]v에 -1부터 10까지의 수", at, p.read),
		Found:    lang.Number(value),
	}
}
