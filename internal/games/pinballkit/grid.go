package pinballkit

import (
	"slices"

	"example.com/gridsim/internal/trace"
	"example.com/gridsim/pinball"
)

// grid is a board that can be edited, and need not be valid meanwhile.
type grid struct {
	size  int
	cells []pinball.Cell // row after row
}

func filled(n int, cell pinball.Cell) grid { return grid{n, slices.Repeat([]pinball.Cell{cell}, n*n)} }

func gridOf(board *pinball.Board) grid {
	g := filled(board.Size(), pinball.Empty)
	for i := range g.cells {
		g.cells[i] = board.At(g.pos(i))
	}
	return g
}

func (g grid) board() *pinball.Board {
	board, err := pinball.NewBoard(slices.Collect(slices.Chunk(g.cells, g.size)))
	if err != nil {
		panic(err) // only legal grids leave this package
	}
	return board
}

func (g grid) clone() grid { return grid{g.size, slices.Clone(g.cells)} }

func (g grid) pos(i int) pinball.Pos       { return pinball.Pos{Row: i/g.size + 1, Col: i%g.size + 1} }
func (g grid) index(at pinball.Pos) int    { return (at.Row-1)*g.size + at.Col - 1 }
func (g grid) contains(p pinball.Pos) bool { return trace.Pos(p).Within(g.size) }

// at returns Square beyond the board.
func (g grid) at(p pinball.Pos) pinball.Cell {
	if !g.contains(p) {
		return pinball.Square
	}
	return g.cells[g.index(p)]
}

func (g grid) set(at pinball.Pos, cell pinball.Cell) { g.cells[g.index(at)] = cell }

func (g grid) count(cell pinball.Cell) (n int) {
	for _, c := range g.cells {
		if c == cell {
			n++
		}
	}
	return n
}

// dropLoneWormholes empties each wormhole that has lost its twin.
func (g grid) dropLoneWormholes() {
	for cell := pinball.FirstWormhole; cell <= pinball.LastWormhole; cell++ {
		if g.count(cell) == 1 {
			g.cells[slices.Index(g.cells, cell)] = pinball.Empty
		}
	}
}

// legal reports whether the statement allows the board and defines its answer,
// given that its wormholes are paired.
func (g grid) legal() bool {
	return g.size >= minSize && g.count(pinball.BlackHole) <= maxBlackHoles && slices.Contains(g.cells, pinball.Empty)
}

var offsets = [...]pinball.Pos{up: {Row: -1}, down: {Row: 1}, left: {Col: -1}, right: {Col: 1}}

func next(p pinball.Pos, h pinball.Heading) pinball.Pos {
	return pinball.Pos{Row: p.Row + offsets[h].Row, Col: p.Col + offsets[h].Col}
}

func reversed(h pinball.Heading) pinball.Heading { return rightTurns[pinball.Square][h] }
