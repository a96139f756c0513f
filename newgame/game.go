package newgame

import (
	"fmt"
	"slices"
)

// The largest game. The statement stops at N = 12 and K = 10.
const (
	MaxSize   = 2000
	MaxPieces = 10_000
)

// Variant chooses between the two problems.
type Variant uint8

// The variants.
const (
	AllMove     Variant = iota // 새로운 게임 2 (17837): every piece moves in its turn
	BottomMoves                // 새로운 게임 (17780): only the bottom piece of a stack does
)

func (v Variant) check() error {
	if v > BottomMoves {
		return fmt.Errorf("newgame: there is no variant %d", v)
	}
	return nil
}

// Color is the colour of a cell, numbered as in the judge's input.
type Color uint8

// The colours.
const (
	White Color = iota
	Red
	Blue
)

// Game is a valid starting position. It never changes, so goroutines may share
// it. The zero Game has no cells and no pieces.
type Game struct {
	variant Variant
	size    int
	colors  []Color // the rows, inside a ring of blue
	start   []Piece
}

// New returns the game with the given rows and pieces. It is an error if the
// rows are not a square of 1 to MaxSize, if there are not 1 to MaxPieces pieces,
// if a colour or heading is unknown, or if a piece is off the board or on another.
func New(variant Variant, rows [][]Color, pieces []Piece) (*Game, error) {
	if err := variant.check(); err != nil {
		return nil, err
	}
	if len(rows) < 1 || len(rows) > MaxSize {
		return nil, fmt.Errorf("newgame: a board has 1 to %d rows, not %d", MaxSize, len(rows))
	}
	if len(pieces) < 1 || len(pieces) > MaxPieces {
		return nil, fmt.Errorf("newgame: a game has 1 to %d pieces, not %d", MaxPieces, len(pieces))
	}
	g := &Game{variant: variant, size: len(rows)}
	g.addEdge()
	for r, row := range rows {
		if len(row) != g.size {
			return nil, fmt.Errorf("newgame: row %d has %d cells, not %d", r+1, len(row), g.size)
		}
		if c := slices.IndexFunc(row, func(color Color) bool { return color > Blue }); c >= 0 {
			return nil, fmt.Errorf("newgame: %v holds %d, which is no colour", Pos{r + 1, c + 1}, row[c])
		}
		g.addRow(row)
	}
	g.addEdge()
	owners := map[Pos]int{}
	for _, piece := range pieces {
		if fault := g.addPiece(piece.Pos, int(piece.Heading), owners); fault != nil {
			return nil, fmt.Errorf("newgame: expected %s, found %s", fault.Expected.EN, fault.Found.EN)
		}
	}
	return g, nil
}

// Size returns N.
func (g *Game) Size() int { return g.size }

// At returns the colour at p. Beyond the board all is Blue.
func (g *Game) At(p Pos) Color {
	if !g.contains(p) {
		return Blue
	}
	return g.colors[g.index(p)]
}

// Pieces returns the pieces as they start, piece 1 first.
func (g *Game) Pieces() []Piece { return slices.Clone(g.start) }

// String returns the game as the judge's input.
func (g *Game) String() string {
	text := fmt.Appendf(nil, "%d %d\n", g.size, len(g.start))
	for row := 1; row <= g.size; row++ {
		for col := 1; col <= g.size; col++ {
			text = append(text, '0'+byte(g.At(Pos{row, col})), ' ')
		}
		text[len(text)-1] = '\n'
	}
	for _, piece := range g.start {
		text = fmt.Appendf(text, "%d %d %d\n", piece.Row, piece.Col, piece.Heading)
	}
	return string(text)
}

func (g *Game) contains(p Pos) bool {
	return p.Row >= 1 && p.Row <= g.size && p.Col >= 1 && p.Col <= g.size
}

func (g *Game) width() int      { return g.size + 2 }
func (g *Game) index(p Pos) int { return p.Row*g.width() + p.Col }
func (g *Game) pos(at int) Pos  { return Pos{at / g.width(), at % g.width()} }

func (g *Game) addEdge() { g.colors = append(g.colors, slices.Repeat([]Color{Blue}, g.width())...) }

func (g *Game) addRow(row []Color) { g.colors = append(append(append(g.colors, Blue), row...), Blue) }
