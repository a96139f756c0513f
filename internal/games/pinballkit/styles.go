package pinballkit

import (
	"math/rand/v2"
	"slices"

	"example.com/gridsim/pinball"
)

// styles are the kinds of small board that the suite is made of. An answer shows
// only the best ball, so each style makes some rule decide which ball that is.
var styles = []struct {
	name string
	make func(rng *rand.Rand, n int) grid
}{
	{"few-things", fewThings},
	{"wormholes", wormholeBoard},
	{"one-start", oneStart},
	{"black-holes", blackHoleBoard},
	{"loops", loopBoard},
	{"edges", edgeBoard},
	{"mixed", func(rng *rand.Rand, n int) grid { return scattered(rng, n, 0.1+0.7*rng.Float64()) }},
}

func slanted(rng *rand.Rand) pinball.Cell { return pinball.Cell(1 + rng.IntN(4)) }

func fewThings(rng *rand.Rand, n int) grid {
	g := filled(n, pinball.Empty)
	for range 1 + rng.IntN(4) {
		g.cells[rng.IntN(n*n)] = pinball.Cell(1 + rng.IntN(5))
	}
	g.sprinkle(rng, rng.IntN(2), rng.IntN(2), isEmpty)
	return g
}

// wormholeBoard is crowded enough that twins share lines, touch each other and lie on edges.
func wormholeBoard(rng *rand.Rand, n int) grid {
	g := filled(n, pinball.Empty)
	for range rng.IntN(2 * n) {
		g.cells[rng.IntN(n*n)] = slanted(rng)
	}
	g.sprinkle(rng, 1+rng.IntN(5), 0, isEmpty)
	return g
}

// oneStart has a single empty cell, so no other ball can hide what happens to its four.
func oneStart(rng *rand.Rand, n int) grid {
	g := filled(n, pinball.Empty)
	for i := range g.cells {
		g.cells[i] = slanted(rng)
	}
	g.cells[rng.IntN(n*n)] = pinball.Empty
	g.sprinkle(rng, rng.IntN(6), rng.IntN(maxBlackHoles+1), isBlock)
	return g
}

// blackHoleBoard has one start, and most of its balls end in a black hole.
func blackHoleBoard(rng *rand.Rand, n int) grid {
	g, start := oneStart(rng, n), pinball.Pos{}
	for i, cell := range g.cells {
		switch cell {
		case pinball.BlackHole:
			g.cells[i] = slanted(rng)
		case pinball.Empty:
			start = g.pos(i)
		default:
		}
	}
	for h := up; h <= right; h++ {
		e := newEngine(nil)
		e.load(g)
		for _, event := range e.record(pinball.Ball{Pos: start, Heading: h}) {
			if event.Kind == pinball.HitWall {
				break
			}
			if event.Kind == pinball.HitBlock && (rng.IntN(5) == 0 || !slices.Contains(slantsFacing(event.Ball.Heading), g.at(event.Entered))) {
				g.set(event.Entered, pinball.BlackHole)
				break
			}
		}
	}
	return g
}

// slantsFacing returns the blocks whose slanted face sends a ball off on a heading.
func slantsFacing(out pinball.Heading) []pinball.Cell {
	return slices.DeleteFunc([]pinball.Cell{1, 2, 3, 4}, func(block pinball.Cell) bool { return rightTurns[block][reversed(out)] == out })
}

func loopBoard(rng *rand.Rand, n int) grid {
	g := fewThings(rng, n)
	top, first := 1+rng.IntN(n-1), 1+rng.IntN(n-1)
	bottom, last := top+1+rng.IntN(n-top), first+1+rng.IntN(n-first)
	g.set(pinball.Pos{Row: top, Col: first}, pinball.TopLeft)
	g.set(pinball.Pos{Row: top, Col: last}, pinball.TopRight)
	g.set(pinball.Pos{Row: bottom, Col: first}, pinball.BottomLeft)
	g.set(pinball.Pos{Row: bottom, Col: last}, pinball.BottomRight)
	g.dropLoneWormholes()
	return g
}

func edgeBoard(rng *rand.Rand, n int) grid {
	g := wormholeBoard(rng, n)
	for i, cell := range g.cells {
		if at := g.pos(i); min(at.Row, at.Col) > 1 && max(at.Row, at.Col) < n {
			g.cells[i] = pinball.Empty
		} else if cell == pinball.Empty && rng.IntN(3) == 0 {
			g.cells[i] = slanted(rng)
		}
	}
	g.dropLoneWormholes()
	return g
}

// haunting returns a larger board to go before g. In an array that is not
// cleared, it leaves black holes just beyond g's last row and column.
func haunting(rng *rand.Rand, g grid) grid {
	larger := wormholeBoard(rng, g.size+1)
	for range maxBlackHoles {
		at := pinball.Pos{Row: larger.size, Col: 1 + rng.IntN(g.size)}
		if rng.IntN(2) == 0 {
			at.Row, at.Col = at.Col, at.Row
		}
		larger.set(at, pinball.BlackHole)
	}
	larger.dropLoneWormholes()
	return larger
}

// longTrack zigzags through nearly every cell. It is made of blocks, with one
// empty cell for two rows, so that playing every start stays cheap.
func longTrack(n int) grid {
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
	g, in := filled(n, pinball.Square), down
	for i, at := range cells[:len(cells)-1] {
		out := up
		for next(at, out) != cells[i+1] {
			out++
		}
		g.set(at, pinball.Empty)
		for block := pinball.BottomLeft; block < pinball.Square; block++ {
			if rightTurns[block][in] == out {
				g.set(at, block)
			}
		}
		in = out
	}
	return g
}

// mirrored returns the same game in one of the square's eight symmetries.
func (g grid) mirrored(symmetry int) grid {
	image := g.clone()
	for i, cell := range g.cells {
		at := g.pos(i)
		flip := func(shapes ...pinball.Cell) {
			if cell > pinball.Empty && cell < pinball.Square {
				cell = shapes[cell-1]
			}
		}
		if symmetry&1 != 0 {
			at.Row = g.size + 1 - at.Row
			flip(2, 1, 4, 3)
		}
		if symmetry&2 != 0 {
			at.Col = g.size + 1 - at.Col
			flip(4, 3, 2, 1)
		}
		if symmetry&4 != 0 {
			at.Row, at.Col = at.Col, at.Row
			flip(3, 2, 1, 4)
		}
		image.set(at, cell)
	}
	return image
}
