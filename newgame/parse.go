package newgame

import (
	"cmp"
	"errors"
	"io"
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
	return "newgame: line " + strconv.Itoa(e.Line) + ": expected " + e.Expected + ", found " + e.Found
}

// Unwrap returns the underlying error.
func (e *ParseError) Unwrap() error { return e.cause }

// Parse reads a judge input: N and K, the rows, then the pieces. Any usual
// encoding, separator or line end will do, and so will text above or below the
// numbers. A fault in the input is a [*ParseError].
func Parse(variant Variant, r io.Reader) (*Game, error) {
	return Scan(variant, scan.New(r, scan.Options{}), 0)
}

// Scan is [Parse] for gridsim's own commands, which alone can make a scanner. It
// reads the game of a given number from a file of several, or for 0 the only one.
func Scan(variant Variant, in *scan.Scanner, number int) (*Game, error) {
	if err := variant.check(); err != nil {
		return nil, err
	}
	g := &Game{variant: variant}
	err := g.read(in)
	switch {
	case err != nil:
	case number == 0:
		err = g.expectEnd(in)
	default:
		err = g.skipTo(in, number)
	}
	if fault, ok := errors.AsType[*scan.Error](err); ok {
		err = &ParseError{fault.Line, fault.Expected.EN, fault.Found.EN, fault}
	}
	if err != nil {
		return nil, err
	}
	return g, nil
}

// headerLength is how many numbers open a game: N and K.
const headerLength = 2

func (g *Game) expectEnd(in *scan.Scanner) error {
	if !in.Ragged() && in.RowAhead(headerLength) {
		return in.Miscounted(&scan.Error{
			Line: in.SkipToRow(headerLength), Expected: lang.T("one game", "게임 하나"),
			Found: lang.T("another that starts here; --case chooses one", "여기서 시작하는 다른 게임(--case로 하나를 고르세요)"),
		})
	}
	if err := in.Finish(lang.F("piece %d, the last", "마지막인 %d번 말", len(g.start))); err != nil || in.Interactive {
		return err
	}
	if line := in.SkipToRow(headerLength); line > 0 {
		in.Note(lang.F("line %d: another game starts here; --case 2 chooses it", "%d번째 줄: 여기서 다른 게임이 시작합니다. --case 2로 고를 수 있습니다", line))
	}
	return nil
}

// skipTo reads on from the first game to a later one, over any titles and answers between them.
func (g *Game) skipTo(in *scan.Scanner, number int) error {
	for read := 1; read < number; read++ {
		if in.SkipToRow(headerLength) == 0 {
			return cmp.Or(in.Settle(), scan.NoSuchCase(number, read))
		}
		*g = Game{variant: g.variant}
		if err := g.read(in); err != nil {
			return err
		}
	}
	return in.Settle()
}

func (g *Game) read(in *scan.Scanner) error {
	if err := in.Start(); err != nil {
		return err
	}
	var header [headerLength]int
	if err := in.Row(header[:], func() lang.Text { return lang.T("N and K", "N과 K의 값") }); err != nil {
		return err
	}
	g.size = header[0]
	pieces := header[1]
	if g.size < 1 || g.size > MaxSize {
		return scan.OutOfRange(in.Line(), lang.T("the size N", "체스판의 크기"), 1, MaxSize, g.size)
	}
	if pieces < 1 || pieces > MaxPieces {
		return scan.OutOfRange(in.Line(), lang.T("the number of pieces K", "말의 개수"), 1, MaxPieces, pieces)
	}
	if err := g.readRows(in); err != nil {
		return err
	}
	return g.readPieces(in, pieces)
}

func (g *Game) readRows(in *scan.Scanner) error {
	g.addEdge()
	colors := make([]Color, g.size)
	for row := 1; row <= g.size; row++ {
		in.BeginRow(g.size, func() lang.Text { return lang.F("row %d of the board", "체스판의 %d행", row) })
		for col := range colors {
			value, err := in.Number()
			if err == nil && (value < int(White) || value > int(Blue)) {
				err = in.Reject(&scan.Error{
					Line:     in.Line(),
					Expected: lang.F("a colour (0, 1 or 2) at %v", "%v의 색으로 0, 1, 2 중 하나", Pos{row, col + 1}),
					Found:    lang.Number(value),
				})
				value = int(White)
			}
			if err != nil {
				return err
			}
			colors[col] = Color(value)
		}
		in.EndRow()
		g.addRow(colors)
	}
	g.addEdge()
	return nil
}

func (g *Game) readPieces(in *scan.Scanner, count int) error {
	owners := map[Pos]int{}
	for piece := 1; piece <= count; piece++ {
		var values [3]int
		err := in.Row(values[:], func() lang.Text {
			return lang.F("the row, column and heading of piece %d", "%d번 말의 행, 열, 방향", piece)
		})
		if err != nil {
			return err
		}
		if fault := g.addPiece(Pos{values[0], values[1]}, values[2], owners); fault != nil {
			fault.Line = in.Line()
			if err := in.Reject(fault); err != nil {
				return err
			}
		}
	}
	return nil
}

// addPiece appends a piece, and returns what is wrong with it, if anything.
func (g *Game) addPiece(at Pos, heading int, owners map[Pos]int) *scan.Error {
	g.start = append(g.start, Piece{at, Heading(heading)})
	piece := len(g.start)
	switch {
	case at.Row < 1 || at.Row > g.size:
		return scan.OutOfRange(0, lang.F("the row of piece %d", "%d번 말의 행", piece), 1, g.size, at.Row)
	case at.Col < 1 || at.Col > g.size:
		return scan.OutOfRange(0, lang.F("the column of piece %d", "%d번 말의 열", piece), 1, g.size, at.Col)
	case owners[at] != 0:
		return &scan.Error{
			Expected: lang.F("a free cell for piece %d", "%d번 말을 놓을 빈 칸", piece),
			Found:    lang.F("%v, where piece %d starts", "%[2]d번 말이 이미 있는 %[1]v", at, owners[at]),
		}
	}
	owners[at] = piece
	if heading < int(Right) || heading > int(Down) {
		return scan.OutOfRange(0, lang.F("the heading of piece %d", "%d번 말의 방향", piece), 1, int(Down), heading)
	}
	return nil
}
