package newgame

import "fmt"

// Heading is the way that a piece faces, numbered as in the judge's input.
type Heading uint8

// The headings.
const (
	Right Heading = iota + 1
	Left
	Up
	Down
)

// String returns "right", "left", "up" or "down".
func (h Heading) String() string {
	if h < Right || h > Down {
		return fmt.Sprintf("Heading(%d)", uint8(h))
	}
	return [...]string{Right: "right", Left: "left", Up: "up", Down: "down"}[h]
}

var opposites = [...]Heading{Right: Left, Left: Right, Up: Down, Down: Up}

func (h Heading) reversed() Heading { return opposites[h] }

// Pos is a cell of the board. The top left one is Pos{1, 1}.
type Pos struct{ Row, Col int }

// String returns "(row,col)".
func (p Pos) String() string { return fmt.Sprintf("(%d,%d)", p.Row, p.Col) }

// Piece is where a piece starts and which way it faces.
type Piece struct {
	Pos
	Heading Heading
}

// String returns the position and the heading, as in "(2,3) left".
func (p Piece) String() string { return fmt.Sprint(p.Pos, " ", p.Heading) }
