// Package board is a pinball board as a value that can be made, edited and shrunk.
package board

import (
	"slices"
	"strings"

	"example.com/gridsim/internal/grid"
	"example.com/gridsim/pinball"
)

// The statement's limits. Five wormhole pairs are all that the numbers allow.
const (
	MinSize       = 5
	MaxSize       = 100
	MaxBlackHoles = 5
)

type square = grid.Square[pinball.Pos, pinball.Cell]

// Grid is a board that need not be valid while it is edited.
type Grid struct{ square }

// Filled returns an n × n board of one kind of cell.
func Filled(n int, cell pinball.Cell) Grid { return Grid{grid.Filled[pinball.Pos](n, cell)} }

// Of copies a valid board.
func Of(valid *pinball.Board) Grid { return Grid{grid.Of(valid.Size(), valid.At)} }

// Board returns the board for the public engine. Its wormholes must be paired.
func (g Grid) Board() *pinball.Board {
	valid, err := pinball.NewBoard(g.Rows())
	if err != nil {
		panic(err) // every edit ends with DropLoneWormholes
	}
	return valid
}

// Copy returns a board that shares nothing with this one.
func (g Grid) Copy() Grid { return Grid{g.Clone()} }

// WithSize keeps the top left corner.
func (g Grid) WithSize(n int) Grid { return Grid{g.Resized(n)} }

// At returns Square beyond the board.
func (g Grid) At(p pinball.Pos) pinball.Cell {
	if !g.Contains(p) {
		return pinball.Square
	}
	return g.Get(p)
}

// Starts gives every ball that may be played, row by row.
func (g Grid) Starts(yield func(pinball.Ball) bool) {
	for i, cell := range g.Cells {
		for h := up; h <= right && cell == pinball.Empty; h++ {
			if !yield(pinball.Ball{Pos: g.Pos(i), Heading: h}) {
				return
			}
		}
	}
}

// Path returns the steps of a ball that starts on an empty cell, by the rules.
func Path(valid *pinball.Board, start pinball.Ball) []pinball.Event {
	events, err := valid.Play(start)
	if err != nil {
		panic(err) // starts come from Starts and Solve
	}
	return slices.Collect(events)
}

// Mirror returns the same game in one of the square's symmetries.
func (g Grid) Mirror(symmetry grid.Symmetry) Grid {
	image := Grid{g.Mirrored(symmetry)}
	for i, cell := range image.Cells {
		if cell <= pinball.Empty || cell >= pinball.Square {
			continue
		}
		for flip, shapes := range [][4]pinball.Cell{{2, 1, 4, 3}, {4, 3, 2, 1}, {3, 2, 1, 4}} {
			if symmetry&(1<<flip) != 0 {
				image.Cells[i] = shapes[image.Cells[i]-1]
			}
		}
	}
	return image
}

const symbols = "@.◣◤◥◢■6789X"

// Drawn reads a picture, in which / ends a row, @ is a black hole and X is wormhole 10.
func Drawn(picture string) Grid {
	g := Filled(strings.Count(picture, "/")+1, pinball.Empty)
	for i, symbol := range []rune(strings.ReplaceAll(picture, "/", "")) {
		g.Cells[i] = pinball.Cell(slices.Index([]rune(symbols), symbol) - 1)
	}
	return g
}

// Picture is the inverse of Drawn.
func (g Grid) Picture() string {
	rows := make([]string, g.Size)
	for i, cell := range g.Cells {
		rows[i/g.Size] += string([]rune(symbols)[cell+1])
	}
	return strings.Join(rows, "/")
}

// DropLoneWormholes empties each wormhole that has lost its twin.
func (g Grid) DropLoneWormholes() {
	for cell := pinball.FirstWormhole; cell <= pinball.LastWormhole; cell++ {
		if g.Count(cell) == 1 {
			g.Cells[slices.Index(g.Cells, cell)] = pinball.Empty
		}
	}
}

// Legal reports whether the statement allows the board and defines its answer,
// given that its wormholes are paired.
func (g Grid) Legal() bool {
	return g.Size >= MinSize && g.Count(pinball.BlackHole) <= MaxBlackHoles && slices.Contains(g.Cells, pinball.Empty)
}

var offsets = [...]pinball.Pos{up: {Row: -1}, down: {Row: 1}, left: {Col: -1}, right: {Col: 1}}

// Next returns the cell ahead.
func Next(p pinball.Pos, h pinball.Heading) pinball.Pos {
	return pinball.Pos{Row: p.Row + offsets[h].Row, Col: p.Col + offsets[h].Col}
}

// Reversed returns the opposite heading.
func Reversed(h pinball.Heading) pinball.Heading { return Turns[pinball.Square][h] }

// TurnTable says how a ball leaves each block, by the heading on which it came in.
type TurnTable [pinball.Square + 1][4]pinball.Heading

const up, down, left, right = pinball.Up, pinball.Down, pinball.Left, pinball.Right

// Turns is the table of the rules.
var Turns = TurnTable{
	pinball.BottomLeft:  {up: down, down: right, left: up, right: left},
	pinball.TopLeft:     {up: right, down: up, left: down, right: left},
	pinball.TopRight:    {up: left, down: up, left: right, right: down},
	pinball.BottomRight: {up: down, down: left, left: right, right: up},
	pinball.Square:      {up: down, down: up, left: right, right: left},
}
