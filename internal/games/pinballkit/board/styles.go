package board

import (
	"math/rand/v2"
	"slices"

	"example.com/gridsim/pinball"
)

// Styles are the kinds of small board that the suite is made of. An answer shows
// only the best ball, so each style makes some rule decide which ball that is.
var Styles = []struct {
	Name string
	Make func(rng *rand.Rand, n int) Grid
}{
	{"few-things", fewThings},
	{"wormholes", wormholeBoard},
	{"one-start", oneStart},
	{"black-holes", blackHoleBoard},
	{"loops", loopBoard},
	{"edges", edgeBoard},
	{"mixed", func(rng *rand.Rand, n int) Grid { return Scattered(rng, n, 0.1+0.7*rng.Float64()) }},
}

// Slanted returns one of blocks 1 to 4.
func Slanted(rng *rand.Rand) pinball.Cell { return pinball.Cell(1 + rng.IntN(4)) }

func fewThings(rng *rand.Rand, n int) Grid {
	g := Filled(n, pinball.Empty)
	for range 1 + rng.IntN(4) {
		g.Cells[rng.IntN(n*n)] = pinball.Cell(1 + rng.IntN(5))
	}
	g.sprinkle(rng, rng.IntN(2), rng.IntN(2), isEmpty)
	return g
}

// wormholeBoard is crowded enough that twins share lines, touch each other and lie on edges.
func wormholeBoard(rng *rand.Rand, n int) Grid {
	g := Filled(n, pinball.Empty)
	for range rng.IntN(2 * n) {
		g.Cells[rng.IntN(n*n)] = Slanted(rng)
	}
	g.sprinkle(rng, 1+rng.IntN(5), 0, isEmpty)
	return g
}

// oneStart has a single empty cell, so no other ball can hide what happens to its four.
func oneStart(rng *rand.Rand, n int) Grid {
	g := Filled(n, pinball.Empty)
	for i := range g.Cells {
		g.Cells[i] = Slanted(rng)
	}
	g.Cells[rng.IntN(n*n)] = pinball.Empty
	g.sprinkle(rng, rng.IntN(6), rng.IntN(MaxBlackHoles+1), isBlock)
	return g
}

// blackHoleBoard has one start, and most of its balls end in a black hole.
func blackHoleBoard(rng *rand.Rand, n int) Grid {
	g, start := oneStart(rng, n), pinball.Pos{}
	for i, cell := range g.Cells {
		switch cell {
		case pinball.BlackHole:
			g.Cells[i] = Slanted(rng)
		case pinball.Empty:
			start = g.Pos(i)
		default:
		}
	}
	for h := up; h <= right; h++ {
		for _, event := range Path(g.Board(), pinball.Ball{Pos: start, Heading: h}) {
			if event.Kind == pinball.HitWall {
				break
			}
			if event.Kind == pinball.HitBlock && (rng.IntN(5) == 0 || !slices.Contains(slantsFacing(event.Ball.Heading), g.At(event.Entered))) {
				g.Set(event.Entered, pinball.BlackHole)
				break
			}
		}
	}
	return g
}

// slantsFacing returns the blocks whose slanted face sends a ball off on a heading.
func slantsFacing(out pinball.Heading) []pinball.Cell {
	return slices.DeleteFunc([]pinball.Cell{1, 2, 3, 4}, func(block pinball.Cell) bool { return Turns[block][Reversed(out)] == out })
}

func loopBoard(rng *rand.Rand, n int) Grid {
	g := fewThings(rng, n)
	top, first := 1+rng.IntN(n-1), 1+rng.IntN(n-1)
	bottom, last := top+1+rng.IntN(n-top), first+1+rng.IntN(n-first)
	g.Set(pinball.Pos{Row: top, Col: first}, pinball.TopLeft)
	g.Set(pinball.Pos{Row: top, Col: last}, pinball.TopRight)
	g.Set(pinball.Pos{Row: bottom, Col: first}, pinball.BottomLeft)
	g.Set(pinball.Pos{Row: bottom, Col: last}, pinball.BottomRight)
	g.DropLoneWormholes()
	return g
}

func edgeBoard(rng *rand.Rand, n int) Grid {
	g := wormholeBoard(rng, n)
	for i, cell := range g.Cells {
		if at := g.Pos(i); min(at.Row, at.Col) > 1 && max(at.Row, at.Col) < n {
			g.Cells[i] = pinball.Empty
		} else if cell == pinball.Empty && rng.IntN(3) == 0 {
			g.Cells[i] = Slanted(rng)
		}
	}
	g.DropLoneWormholes()
	return g
}

// Haunting returns a larger board to go before g. In an array that is not
// cleared, it leaves black holes just beyond g's last row and column.
func Haunting(rng *rand.Rand, g Grid) Grid {
	larger := wormholeBoard(rng, g.Size+1)
	for range MaxBlackHoles {
		at := pinball.Pos{Row: larger.Size, Col: 1 + rng.IntN(g.Size)}
		if rng.IntN(2) == 0 {
			at.Row, at.Col = at.Col, at.Row
		}
		larger.Set(at, pinball.BlackHole)
	}
	larger.DropLoneWormholes()
	return larger
}

// LongTrack zigzags through nearly every cell. It is made of blocks, with one
// empty cell for two rows, so that playing every start stays cheap.
func LongTrack(n int) Grid {
	var cells []pinball.Pos
	span := n - 1 + n%2 // odd, so that a band ends in its lower row
	for band := range n / 2 {
		for i := range span {
			col := i + 1
			if band%2 == 1 {
				col = span - i
			}
			cells = append(cells, pinball.Pos{Row: 2*band + 1 + i%2, Col: col}, pinball.Pos{Row: 2*band + 2 - i%2, Col: col})
		}
	}
	g, in := Filled(n, pinball.Square), down
	for i, at := range cells[:len(cells)-1] {
		out := up
		for Next(at, out) != cells[i+1] {
			out++
		}
		g.Set(at, pinball.Empty)
		for block := pinball.BottomLeft; block < pinball.Square; block++ {
			if Turns[block][in] == out {
				g.Set(at, block)
			}
		}
		in = out
	}
	return g
}

// LongCorridor chains six rows by the five wormholes. Its best ball has a block at each end of them, and none between.
func LongCorridor(n int) Grid {
	g, wormhole := Filled(n, pinball.Square), pinball.FirstWormhole
	for row := 2; row <= 12; row, wormhole = row+2, wormhole+1 {
		for col := 2; col < n; col++ {
			g.Set(pinball.Pos{Row: row, Col: col}, pinball.Empty)
		}
		g.Set(pinball.Pos{Row: row, Col: 1}, wormhole-1)
		g.Set(pinball.Pos{Row: row, Col: n}, wormhole)
	}
	g.Set(pinball.Pos{Row: 1, Col: 1}, pinball.Empty)
	g.Set(pinball.Pos{Row: 2, Col: 1}, pinball.BottomLeft)
	g.Set(pinball.Pos{Row: 12, Col: n}, pinball.TopRight)
	return g
}
