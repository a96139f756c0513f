package stepwise

import (
	"fmt"
	"iter"
	"slices"

	"example.com/gridsim/internal/choice"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/trace"
)

// Pos is a cell, from 0, or a step from one cell to another.
type Pos struct{ Row, Col int }

// The steps, and the place of what happens at no one cell.
var (
	Up      = Pos{-1, 0}
	Down    = Pos{1, 0}
	Left    = Pos{0, -1}
	Right   = Pos{0, 1}
	Nowhere = Pos{-1, -1}
	// Sides goes clockwise from Up.
	Sides = [...]Pos{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}
	// Compass goes clockwise from Left, with the diagonals.
	Compass = [...]Pos{{0, -1}, {-1, -1}, {-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1}}
)

// String counts from 1, as every sentence of a trace does.
func (p Pos) String() string { return fmt.Sprintf("(%d,%d)", p.Row+1, p.Col+1) }

// Plus takes a step.
func (p Pos) Plus(step Pos) Pos { return Pos{p.Row + step.Row, p.Col + step.Col} }

// Times lengthens a step, or with -1 reverses it.
func (p Pos) Times(n int) Pos { return Pos{p.Row * n, p.Col * n} }

// Clockwise turns a step by a right angle.
func (p Pos) Clockwise() Pos { return Pos{p.Col, -p.Row} }

// Anticlockwise turns it the other way.
func (p Pos) Anticlockwise() Pos { return Pos{-p.Col, p.Row} }

// Side returns which of the Sides a step is.
func (p Pos) Side() int { return slices.Index(Sides[:], p) }

// Arrow draws one of the Sides.
func (p Pos) Arrow() string {
	return [...]string{"↑", "→", "↓", "←"}[p.Side()]
}

// Word names one of the Compass.
func (p Pos) Word() lang.Text {
	return [...]lang.Text{
		lang.T("left", "왼쪽"), lang.T("up and left", "왼쪽 위"), lang.T("up", "위쪽"), lang.T("up and right", "오른쪽 위"),
		lang.T("right", "오른쪽"), lang.T("down and right", "오른쪽 아래"), lang.T("down", "아래쪽"), lang.T("down and left", "왼쪽 아래"),
	}[slices.Index(Compass[:], p)]
}

func (p Pos) inTrace() trace.Pos { return trace.Pos{Row: p.Row + 1, Col: p.Col + 1} }

// Board has a number in each cell.
type Board [][]int

// NewBoard returns one of zeros.
func NewBoard(rows, cols int) Board {
	b, cells := make(Board, rows), make([]int, rows*cols)
	for row := range b {
		b[row] = cells[row*cols : (row+1)*cols]
	}
	return b
}

// ReadBoard asks for each cell in turn, a row to a line.
func ReadBoard(f *choice.Form, name string, rows, cols int, cell func(Pos) int) Board {
	b := NewBoard(rows, cols)
	for at := range b.Cells() {
		if at.Col == 0 {
			f.Row(name, cols)
		}
		b.Set(at, cell(at))
	}
	return b
}

// ReadCell asks for a row and a column of the board, which count from first. The cell must be allowed, as promise says.
func (b Board) ReadCell(f *choice.Form, first int, promise lang.Text, allows func(Pos) bool) Pos {
	hasRoom := func(row int) bool {
		for col := range b.Cols() {
			if allows(Pos{row - first, col}) {
				return true
			}
		}
		return false
	}
	row := f.Wish(first+f.Roll(len(b))).Only(promise, hasRoom).Value(first, first+len(b)-1) - first
	isAllowed := func(col int) bool { return allows(Pos{row, col - first}) }
	return Pos{row, f.Wish(first+f.Roll(b.Cols())).Only(promise, isAllowed).Value(first, first+b.Cols()-1) - first}
}

// Cols counts the columns.
func (b Board) Cols() int { return len(b[0]) }

// Has reports whether a cell is on the board.
func (b Board) Has(p Pos) bool {
	return p.Row >= 0 && p.Row < len(b) && p.Col >= 0 && p.Col < len(b[0])
}

// IsEdge reports whether a cell is in the first or the last row or column.
func (b Board) IsEdge(p Pos) bool {
	return p.Row == 0 || p.Col == 0 || p.Row == len(b)-1 || p.Col == b.Cols()-1
}

// At returns a cell's number.
func (b Board) At(p Pos) int { return b[p.Row][p.Col] }

// Set gives a cell a number.
func (b Board) Set(p Pos, value int) { b[p.Row][p.Col] = value }

// Add adds to a cell's number.
func (b Board) Add(p Pos, amount int) { b[p.Row][p.Col] += amount }

// Cells goes row by row.
func (b Board) Cells() iter.Seq[Pos] {
	return func(yield func(Pos) bool) {
		for row := range b {
			for col := range b[row] {
				if !yield(Pos{row, col}) {
					return
				}
			}
		}
	}
}

// Neighbours gives the cells of the board that share a side with one.
func (b Board) Neighbours(p Pos) iter.Seq[Pos] {
	return func(yield func(Pos) bool) {
		for _, side := range Sides {
			if next := p.Plus(side); b.Has(next) && !yield(next) {
				return
			}
		}
	}
}

// Blank returns a board of zeros of the same shape.
func (b Board) Blank() Board { return NewBoard(len(b), b.Cols()) }

// Map returns a board with each number changed.
func (b Board) Map(change func(value int) int) Board {
	mapped := b.Blank()
	for at := range b.Cells() {
		mapped.Set(at, change(b.At(at)))
	}
	return mapped
}

// Clone returns a copy.
func (b Board) Clone() Board {
	clone := b.Blank()
	for row := range b {
		copy(clone[row], b[row])
	}
	return clone
}

// Sum adds all the numbers.
func (b Board) Sum() (sum int) {
	for at := range b.Cells() {
		sum += b.At(at)
	}
	return sum
}

// Regions parts the board into the cells that are joined, side to side.
func (b Board) Regions(joined func(a, b Pos) bool) (regions [][]Pos) {
	seen, cells := b.Blank(), make([]Pos, 0, len(b)*b.Cols())
	for start := range b.Cells() {
		if seen.At(start) == 1 {
			continue
		}
		first := len(cells)
		seen.Set(start, 1)
		cells = append(cells, start)
		for i := first; i < len(cells); i++ {
			for next := range b.Neighbours(cells[i]) {
				if seen.At(next) == 0 && joined(cells[i], next) {
					seen.Set(next, 1)
					cells = append(cells, next)
				}
			}
		}
		regions = append(regions, cells[first:])
	}
	return regions
}
