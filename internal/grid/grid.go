// Package grid is a square board of any kind of cell, with the edits that
// generating, shrinking and drawing games need.
package grid

import "slices"

// Pos is a cell, from 1. Each game has a type of its own with this shape.
type Pos interface{ ~struct{ Row, Col int } }

type pos = struct{ Row, Col int }

// Square is a board that can be edited. The zero cell is the plain one.
type Square[P Pos, Cell comparable] struct {
	Size  int
	Cells []Cell // row after row
}

// Filled returns an n × n board of one kind of cell.
func Filled[P Pos, Cell comparable](n int, cell Cell) Square[P, Cell] {
	return Square[P, Cell]{n, slices.Repeat([]Cell{cell}, n*n)}
}

// Of returns the n × n board whose cells a function gives.
func Of[P Pos, Cell comparable](n int, at func(P) Cell) Square[P, Cell] {
	s := Square[P, Cell]{n, make([]Cell, n*n)}
	for i := range s.Cells {
		s.Cells[i] = at(s.Pos(i))
	}
	return s
}

// Clone returns a copy that shares nothing.
func (s Square[P, Cell]) Clone() Square[P, Cell] {
	return Square[P, Cell]{s.Size, slices.Clone(s.Cells)}
}

// Rows returns the cells, a row at a time.
func (s Square[P, Cell]) Rows() [][]Cell { return slices.Collect(slices.Chunk(s.Cells, s.Size)) }

// Pos returns the place of the i-th cell, from 0.
func (s Square[P, Cell]) Pos(i int) P { return P(pos{i/s.Size + 1, i%s.Size + 1}) }

// Index is the inverse of Pos.
func (s Square[P, Cell]) Index(at P) int { return (pos(at).Row-1)*s.Size + pos(at).Col - 1 }

// Contains reports whether a place is on the board.
func (s Square[P, Cell]) Contains(at P) bool {
	return uint(pos(at).Row-1) < uint(s.Size) && uint(pos(at).Col-1) < uint(s.Size)
}

// Get returns a cell of the board.
func (s Square[P, Cell]) Get(at P) Cell { return s.Cells[s.Index(at)] }

// Set changes a cell of the board.
func (s Square[P, Cell]) Set(at P, cell Cell) { s.Cells[s.Index(at)] = cell }

// Count returns how many cells are of one kind.
func (s Square[P, Cell]) Count(cell Cell) (n int) {
	for _, c := range s.Cells {
		if c == cell {
			n++
		}
	}
	return n
}

// Resized keeps the top left corner, and fills any new room with plain cells.
func (s Square[P, Cell]) Resized(n int) Square[P, Cell] {
	return Of(n, func(at P) (cell Cell) {
		if s.Contains(at) {
			cell = s.Get(at)
		}
		return cell
	})
}

// Without takes out so many rows and as many columns, from a row and a column on, which count from 0.
func (s Square[P, Cell]) Without(row, col, lines int) Square[P, Cell] {
	cropped := Square[P, Cell]{Size: s.Size - lines}
	for i, cell := range s.Cells {
		if r, c := i/s.Size, i%s.Size; (r < row || r >= row+lines) && (c < col || c >= col+lines) {
			cropped.Cells = append(cropped.Cells, cell)
		}
	}
	return cropped
}

// Clearings gives the board with ever shorter runs of its other cells made plain.
func (s Square[P, Cell]) Clearings(yield func(Square[P, Cell]) bool) {
	var plain Cell
	var others []int
	for i, cell := range s.Cells {
		if cell != plain {
			others = append(others, i)
		}
	}
	for from, to := range Runs(len(others)) {
		cleared := s.Clone()
		for _, i := range others[from:to] {
			cleared.Cells[i] = plain
		}
		if !yield(cleared) {
			return
		}
	}
}

// Symmetry is one of the square's eight, as a sum of these.
type Symmetry int

// The flips, in the order in which they are made.
const (
	FlipRows Symmetry = 1 << iota
	FlipColumns
	Transpose
	Symmetries // how many there are
)

// Image returns where a symmetry takes a place, which may lie beyond the board.
func (s Square[P, Cell]) Image(at P, symmetry Symmetry) P {
	p := pos(at)
	if symmetry&FlipRows != 0 {
		p.Row = s.Size + 1 - p.Row
	}
	if symmetry&FlipColumns != 0 {
		p.Col = s.Size + 1 - p.Col
	}
	if symmetry&Transpose != 0 {
		p.Row, p.Col = p.Col, p.Row
	}
	return P(p)
}

// Mirrored moves each cell to its image.
func (s Square[P, Cell]) Mirrored(symmetry Symmetry) Square[P, Cell] {
	image := s.Clone()
	for i, cell := range s.Cells {
		image.Set(s.Image(s.Pos(i), symmetry), cell)
	}
	return image
}

// Runs yields the index ranges [from, to) that halve n things again and again,
// down to single ones. Trying to do without each is the usual way to shrink a list.
func Runs(n int) func(yield func(from, to int) bool) {
	return func(yield func(from, to int) bool) {
		for length := n; length >= 1; length /= 2 {
			for from := 0; from < n; from += length {
				if !yield(from, min(from+length, n)) {
					return
				}
			}
		}
	}
}
