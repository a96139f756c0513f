// This program uses every name that commit 7a51dd3 exported. It must go on building.
package main

import (
	"fmt"
	"io"
	"iter"
	"strings"

	"example.com/gridsim/newgame"
	"example.com/gridsim/pinball"
)

var (
	_ = []pinball.Cell{pinball.BlackHole, pinball.Empty, pinball.BottomLeft, pinball.TopLeft, pinball.TopRight, pinball.BottomRight,
		pinball.Square, pinball.FirstWormhole, pinball.LastWormhole}
	_ = []pinball.EventKind{pinball.Rolled, pinball.HitBlock, pinball.HitWall, pinball.Teleported, pinball.Swallowed, pinball.Returned}
	_ = []fmt.Stringer{pinball.Up, pinball.Down, pinball.Left, pinball.Right, pinball.Pos{Row: 1, Col: 1}, pinball.Ball{Pos: pinball.Pos{}, Heading: pinball.Heading(0)}, &pinball.Board{}}
	_ = pinball.Event{Kind: pinball.Rolled, Entered: pinball.Pos{}, Ball: pinball.Ball{}, Score: pinball.MaxSize}
	_ = pinball.Result{Score: 0, Start: pinball.Ball{}}
	_ = (&pinball.ParseError{Line: 1, Expected: "", Found: ""}).Unwrap
	_ error = &pinball.ParseError{}

	_ func([][]pinball.Cell) (*pinball.Board, error)                        = pinball.NewBoard
	_ func(io.Reader) ([]*pinball.Board, error)                             = pinball.Parse
	_ func(*pinball.Board, pinball.Pos) pinball.Cell                        = (*pinball.Board).At
	_ func(*pinball.Board, pinball.Ball) (iter.Seq[pinball.Event], error) = (*pinball.Board).Play
	_ func(*pinball.Board) int                                              = (*pinball.Board).Size
	_ func(*pinball.Board) pinball.Result                                   = (*pinball.Board).Solve

	_ = []int{newgame.MaxSize, newgame.MaxPieces, newgame.LastTurn}
	_ = []newgame.Color{newgame.White, newgame.Red, newgame.Blue}
	_ = []newgame.Variant{newgame.AllMove, newgame.BottomMoves}
	_ = []fmt.Stringer{newgame.Right, newgame.Left, newgame.Up, newgame.Down, newgame.Undecided, newgame.Stacked, newgame.Never,
		newgame.Pos{Row: 1, Col: 1}, newgame.Piece{Pos: newgame.Pos{}, Heading: newgame.Heading(1)}, &newgame.Game{}}
	_ = newgame.Event{Turn: 1, Piece: 1, From: newgame.Pos{}, To: newgame.Pos{}, Heading: newgame.Up, Covered: true, Bounced: true, Blocked: true,
		Stack: []int{}, Moved: 1, Ended: true}
	_ = newgame.Result{Answer: 1, Outcome: newgame.Outcome(0), Turn: 1, RepeatsFrom: 1, Period: 1}
	_ = (&newgame.ParseError{Line: 1, Expected: "", Found: ""}).Unwrap
	_ error = &newgame.ParseError{}

	_ func(newgame.Variant, [][]newgame.Color, []newgame.Piece) (*newgame.Game, error) = newgame.New
	_ func(*newgame.Game, newgame.Pos) newgame.Color                                   = (*newgame.Game).At
	_ func(*newgame.Game) []newgame.Piece                                              = (*newgame.Game).Pieces
	_ func(*newgame.Game) iter.Seq[newgame.Event]                                      = (*newgame.Game).Play
	_ func(*newgame.Game) int                                                          = (*newgame.Game).Size
	_ func(*newgame.Game) newgame.Result                                               = (*newgame.Game).Solve
)

func main() {
	results, err := pinball.SolveAll(strings.NewReader("1\n2\n0 3\n0 0\n"))
	game, gameErr := newgame.Parse(newgame.AllMove, strings.NewReader("4 4\n"+strings.Repeat("0 0 0 0\n", 4)+"1 1 1\n1 2 1\n1 3 1\n1 4 1\n"))
	fmt.Println(results[0].Score, game.Answer(), err, gameErr)
}
