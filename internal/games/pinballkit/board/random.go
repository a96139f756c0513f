package board

import (
	"math/rand/v2"
	"slices"

	"example.com/gridsim/pinball"
)

// Scattered returns a board on which about the given share of cells is not empty.
func Scattered(rng *rand.Rand, n int, density float64) Grid {
	g := Filled(n, pinball.Empty)
	for i := range g.Cells {
		if rng.Float64() < density {
			g.Cells[i] = pinball.Cell(1 + rng.IntN(5))
		}
	}
	g.Cells[rng.IntN(n*n)] = pinball.Empty
	things := len(g.Cells) - g.Count(pinball.Empty)
	g.sprinkle(rng, rng.IntN(min(things/4, 5)+1), rng.IntN(min(things/4, MaxBlackHoles)+1), isBlock)
	return g
}

func isBlock(cell pinball.Cell) bool { return cell > pinball.Empty && cell <= pinball.Square }

func isEmpty(cell pinball.Cell) bool { return cell == pinball.Empty }

// sprinkle puts wormhole pairs and black holes in place of cells that may go, as far as there are any.
func (g Grid) sprinkle(rng *rand.Rand, pairs, holes int, mayGo func(pinball.Cell) bool) {
	things := slices.Repeat([]pinball.Cell{pinball.BlackHole}, holes)
	for _, i := range rng.Perm(5)[:pairs] {
		things = append(things, pinball.FirstWormhole+pinball.Cell(i), pinball.FirstWormhole+pinball.Cell(i))
	}
	for _, i := range rng.Perm(len(g.Cells)) {
		if len(things) > 0 && mayGo(g.Cells[i]) {
			g.Cells[i], things = things[0], things[1:]
		}
	}
	g.DropLoneWormholes()
}
