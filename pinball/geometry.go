package pinball

import "fmt"

// Heading is the way that a ball is moving.
type Heading uint8

// The headings.
const (
	Up Heading = iota
	Down
	Left
	Right
)

// String returns "up", "down", "left" or "right".
func (h Heading) String() string {
	if h > Right {
		return fmt.Sprintf("Heading(%d)", uint8(h))
	}
	return [...]string{Up: "up", Down: "down", Left: "left", Right: "right"}[h]
}

func (h Heading) reversed() Heading { return h ^ 1 }

// Pos is a square of the board. The top left one is Pos{1, 1}.
type Pos struct{ Row, Col int }

// String returns "(row,col)".
func (p Pos) String() string { return fmt.Sprintf("(%d,%d)", p.Row, p.Col) }

var offsets = [...]Pos{Up: {-1, 0}, Down: {1, 0}, Left: {0, -1}, Right: {0, 1}}

func (p Pos) next(h Heading) Pos { return Pos{p.Row + offsets[h].Row, p.Col + offsets[h].Col} }

// String returns the position and the heading, as in "(2,3) left".
func (b Ball) String() string { return fmt.Sprint(b.Pos, " ", b.Heading) }
