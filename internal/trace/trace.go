// Package trace is a played game as scenes: a board, tokens that move on it or
// cells that change, and a sentence for each step. It holds no rules, so whatever
// draws a trace draws every game. docs/trace.md describes the saved form.
package trace

import (
	"time"

	"example.com/gridsim/internal/lang"
)

// The largest trace.
const (
	MaxSize  = 200
	MaxSteps = 250_000
	MaxLabel = 12
)

// Arrows are what a label may hold besides ASCII: up, down, left and right.
const Arrows = "↑↓←→"

// The versions of the saved form. A game is written in the first that can hold it.
const (
	// Version has a square board that never changes, and tokens.
	Version = 1
	// CellsVersion has any board, whose cells change and hold labels, and no tokens.
	CellsVersion = 2
)

// Trace is one played game.
type Trace struct {
	Version int    `json:"version"`
	Game    string `json:"game"`
	Input   string `json:"input"`
	Answer  int    `json:"answer"`
	// Output is the judge's, where one number cannot hold it.
	Output string `json:"output,omitempty"`

	Title   lang.Text `json:"title"`
	Opening lang.Text `json:"opening"`
	Ending  lang.Text `json:"ending"`
	// Counter names what Step.Count counts.
	Counter lang.Text `json:"counter"`
	// RepeatsFrom is the step that would follow the last, in a game that never ends.
	RepeatsFrom int `json:"repeatsFrom,omitempty"`
	// Trail says that there is one token, whose path is drawn.
	Trail bool `json:"trail,omitempty"`

	Tiles []Tile  `json:"tiles"`
	Board [][]int `json:"board"` // indexes into Tiles
	// Labels has the shape of Board. LabelWidth is the length of the longest at any step.
	Labels     [][]string `json:"labels,omitempty"`
	LabelWidth int        `json:"labelWidth,omitempty"`
	Fences     []Fence    `json:"fences,omitempty"`
	Tokens     []Token    `json:"tokens"`
	Steps      []Step     `json:"steps"`
}

// Shape is how a tile looks.
type Shape string

// The shapes. A corner names the triangle that fills it.
const (
	Blank       Shape = "blank"
	BottomLeft  Shape = "bottom-left"
	TopLeft     Shape = "top-left"
	TopRight    Shape = "top-right"
	BottomRight Shape = "bottom-right"
	Square      Shape = "square"
	Ring        Shape = "ring"
	Hole        Shape = "hole"
	Stripes     Shape = "stripes"
	Cross       Shape = "cross"
	// Fill is a tint on which a label can be read.
	Fill Shape = "fill"
)

// Tile is a kind of cell.
type Tile struct {
	Shape Shape  `json:"shape"`
	Color string `json:"color"` // #rrggbb
	// Code stands for the tile in plain text, and labels a Ring.
	Code string `json:"code"`
	// Name is for the legend. A tile that explains itself has none.
	Name lang.Text `json:"name,omitzero"`
}

// Pos is a cell, from 1. Rows and columns 0 and N+1 are the wall.
type Pos struct {
	Row int `json:"row"`
	Col int `json:"col"`
}

// Within reports whether the cell is on a board of size n.
func (p Pos) Within(n int) bool { return min(p.Row, p.Col) >= 1 && max(p.Row, p.Col) <= n }

// Heading is "up", "down", "left" or "right".
type Heading string

// The headings.
const (
	Up    Heading = "up"
	Down  Heading = "down"
	Left  Heading = "left"
	Right Heading = "right"
)

// Offset returns one step that way, or no step for an unknown heading.
func (h Heading) Offset() Pos {
	switch h {
	case Up:
		return Pos{-1, 0}
	case Down:
		return Pos{1, 0}
	case Left:
		return Pos{0, -1}
	case Right:
		return Pos{0, 1}
	default:
		return Pos{}
	}
}

// Word returns the heading as a word in a sentence.
func (h Heading) Word() lang.Text {
	switch h {
	case Up:
		return lang.T("up", "위쪽")
	case Down:
		return lang.T("down", "아래쪽")
	case Left:
		return lang.T("left", "왼쪽")
	default:
		return lang.T("right", "오른쪽")
	}
}

// Token is something that moves.
type Token struct {
	ID int `json:"id"` // from 1
	Pos
	Heading Heading `json:"heading"`
	// Level is how many tokens lie under it.
	Level int `json:"level,omitempty"`
	// Rebound says that it only touched its cell, at the side that it now faces.
	Rebound bool `json:"rebound,omitempty"`
}

// Face is what a cell shows.
type Face struct {
	Tile  int    `json:"tile,omitempty"`
	Label string `json:"label,omitempty"`
}

// Cell is a face in its place.
type Cell struct {
	Pos
	Face
}

// Fence is a wall between a cell and its neighbour Right or Down.
type Fence struct {
	Pos
	Side Heading `json:"side"`
}

// Step is one application of a rule.
type Step struct {
	Rule  string    `json:"rule"`
	Count int       `json:"count"`
	Actor int       `json:"actor"` // a token's ID
	Text  lang.Text `json:"text"`
	// Changed holds the new state of each token that changed.
	Changed []Token `json:"changed,omitempty"`
	// Via is the cell that the actor entered, if it then jumped elsewhere.
	Via Pos `json:"via,omitzero"`
	// Mark is a number to leave on the trail here.
	Mark int `json:"mark,omitempty"`
	// Cells holds the new face of each cell that changed, and Focus is where the step happens, if that is one cell.
	Cells []Cell `json:"cells,omitempty"`
	Focus Pos    `json:"focus,omitzero"`
}

// Size returns N, or the longer side of a board that is not square.
func (t *Trace) Size() int { return max(t.Rows(), t.Cols()) }

// Rows counts the board's.
func (t *Trace) Rows() int { return len(t.Board) }

// Cols counts the board's.
func (t *Trace) Cols() int {
	if len(t.Board) == 0 {
		return 0
	}
	return len(t.Board[0])
}

// HasCells reports whether the game is told by its cells, and not by tokens.
func (t *Trace) HasCells() bool { return t.Version == CellsVersion }

// TileAt returns the tile of a cell on the board.
func (t *Trace) TileAt(p Pos) Tile { return t.Tiles[t.Board[p.Row-1][p.Col-1]] }

// Legend returns the first tile of each name that the board ever has.
func (t *Trace) Legend() (tiles []Tile) {
	used, named := make([]bool, len(t.Tiles)), map[lang.Text]bool{{}: true}
	for _, row := range t.Board {
		for _, tile := range row {
			used[tile] = true
		}
	}
	for _, step := range t.Steps {
		for _, cell := range step.Cells {
			used[cell.Tile] = true
		}
	}
	for i, tile := range t.Tiles {
		if used[i] && !named[tile.Name] {
			tiles, named[tile.Name] = append(tiles, tile), true
		}
	}
	return tiles
}

// Pace returns how long a step should show. A trail is watched; moves are read.
func (t *Trace) Pace() time.Duration {
	if t.Trail {
		return 160 * time.Millisecond
	}
	return time.Second
}
