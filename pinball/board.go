package pinball

import (
	"fmt"
	"slices"
	"strconv"

	"example.com/gridsim/internal/scan"
)

// MaxSize is the largest N of a board. The statement stops at 100.
const MaxSize = 2000

// Board is a valid N × N board. It never changes, so goroutines may share it.
// The zero Board has no cells.
type Board struct {
	size int
	// cells holds the rows inside a ring of Square blocks, a byte a cell, with
	// spare capacity so that they can be read and written a word at a time.
	cells []byte
	// mouths holds, for each wormhole, the indexes of its two cells, or zeros.
	mouths [LastWormhole + 1][2]int
}

// NewBoard returns the board with the given rows. It is an error if they are
// not a square of 1 to MaxSize, if a cell is unknown, or if a wormhole does not
// appear exactly twice.
func NewBoard(rows [][]Cell) (*Board, error) {
	n := len(rows)
	if n < 1 || n > MaxSize {
		return nil, fmt.Errorf("pinball: a board has 1 to %d rows, not %d", MaxSize, n)
	}
	b := new(Board)
	b.begin(n)
	for r, row := range rows {
		if len(row) != n {
			return nil, fmt.Errorf("pinball: row %d has %d cells, not %d", r+1, len(row), n)
		}
		first := b.addRow()
		for c, cell := range row {
			if cell < BlackHole || cell > LastWormhole {
				return nil, fmt.Errorf("pinball: %v holds %d, which is no cell", Pos{r + 1, c + 1}, cell)
			}
			if !b.put(first+c, cell) {
				return nil, fmt.Errorf("pinball: wormhole %d appears a third time at %v", cell, Pos{r + 1, c + 1})
			}
		}
	}
	b.addWall(n + 3)
	if lone := b.loneWormholes(); len(lone) > 0 {
		return nil, fmt.Errorf("pinball: wormhole %d at %v has no twin", lone[0], b.pos(b.mouths[lone[0]][0]))
	}
	return b, nil
}

// Size returns N.
func (b *Board) Size() int { return b.size }

// At returns the cell at p. Beyond the board is the wall, which is Square.
func (b *Board) At(p Pos) Cell {
	if !b.contains(p) {
		return Square
	}
	return b.cell(b.index(p))
}

// String returns the board as one case of the judge's input: N, then the rows.
func (b *Board) String() string {
	text := strconv.AppendInt(nil, int64(b.size), 10)
	for row := 1; row <= b.size; row++ {
		separator := byte('\n')
		for col := 1; col <= b.size; col++ {
			text = strconv.AppendInt(append(text, separator), int64(b.At(Pos{row, col})), 10)
			separator = ' '
		}
	}
	return string(text) + "\n"
}

func (b *Board) contains(p Pos) bool {
	return p.Row >= 1 && p.Row <= b.size && p.Col >= 1 && p.Col <= b.size
}

func (b *Board) width() int       { return b.size + 2 }
func (b *Board) index(p Pos) int  { return p.Row*b.width() + p.Col }
func (b *Board) pos(at int) Pos   { return Pos{at / b.width(), at % b.width()} }
func (b *Board) cell(at int) Cell { return Cell(b.cells[at]) }
func (b *Board) twin(p Pos) Pos   { return b.pos(b.twinIndex(b.index(p))) }

func (b *Board) twinIndex(at int) int {
	pair := &b.mouths[b.cells[at]]
	return pair[0] + pair[1] - at
}

// begin empties the board, keeping its memory, and lays the top wall.
func (b *Board) begin(size int) {
	*b = Board{size: size, cells: b.cells[:0]}
	b.addWall(size + 1)
}

func (b *Board) addWall(n int) {
	b.reserve(n)
	for range n {
		b.cells = append(b.cells, byte(Square))
	}
}

// addRow lays the wall between two rows and returns the index of the new row's
// first cell. Growing a row at a time means that a false N costs no memory.
func (b *Board) addRow() int {
	b.reserve(b.width())
	b.cells = append(b.cells, byte(Square), byte(Square))
	first := len(b.cells)
	b.cells = b.cells[:first+b.size]
	return first
}

func (b *Board) reserve(n int) {
	if cap(b.cells)-len(b.cells) < n+scan.Slack {
		const firstGuess = 16 << 10
		missing := b.width()*b.width() - len(b.cells)
		b.cells = slices.Grow(b.cells, min(missing, max(len(b.cells), firstGuess))+scan.Slack)
	}
}

// put sets a cell, and refuses a wormhole that has both its cells already.
func (b *Board) put(at int, cell Cell) bool {
	if cell >= FirstWormhole {
		free := slices.Index(b.mouths[cell][:], 0)
		if free < 0 {
			return false
		}
		b.mouths[cell][free] = at
	}
	b.cells[at] = byte(cell)
	return true
}

func (b *Board) loneWormholes() (lone []Cell) {
	for cell, pair := range b.mouths {
		if pair[0] != 0 && pair[1] == 0 {
			lone = append(lone, Cell(cell))
		}
	}
	return lone
}
