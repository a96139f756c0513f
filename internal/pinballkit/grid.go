package pinballkit

import "example.com/gridsim/pinball"

// grid is a board that can be edited, and need not be valid meanwhile.
type grid struct {
	size  int
	cells []pinball.Cell // row after row
}

func gridOf(board *pinball.Board) grid {
	g := grid{board.Size(), make([]pinball.Cell, board.Size()*board.Size())}
	for i := range g.cells {
		g.cells[i] = board.At(g.pos(i))
	}
	return g
}

func (g grid) pos(i int) pinball.Pos { return pinball.Pos{Row: i/g.size + 1, Col: i%g.size + 1} }

func (g grid) count(cell pinball.Cell) (n int) {
	for _, c := range g.cells {
		if c == cell {
			n++
		}
	}
	return n
}
