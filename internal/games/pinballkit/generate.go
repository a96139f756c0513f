package pinballkit

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/pinball"
)

// Generate returns a file of random boards.
func (Kit) Generate(_ context.Context, r judge.Recipe) (judge.Input, error) {
	if err := cmp.Or(judge.CheckFlag("size", r.Size, minSize, maxSize), judge.CheckFlag("cases", r.Cases, 1, judgeCases)); err != nil {
		return nil, err
	}
	if r.Pieces != 0 || r.Ends || r.EndsOn != 0 {
		return nil, lang.Errorf("--pieces, --ends and --ends-on are for the New Games", "--pieces, --ends, --ends-on은 새로운 게임에서만 씁니다")
	}
	rng := rand.New(rand.NewPCG(r.Seed, 0))
	grids := make([]grid, max(r.Cases, 1))
	for i := range grids {
		density := r.Density
		if density < 0 {
			density = 0.05 + 0.45*rng.Float64()
		}
		grids[i] = scattered(rng, cmp.Or(r.Size, minSize+rng.IntN(6)), density)
	}
	return fileOf(grids...), nil
}

// scattered returns a board on which about the given share of cells is not empty.
func scattered(rng *rand.Rand, n int, density float64) grid {
	g := filled(n, pinball.Empty)
	for i := range g.cells {
		if rng.Float64() < density {
			g.cells[i] = pinball.Cell(1 + rng.IntN(5))
		}
	}
	g.cells[rng.IntN(n*n)] = pinball.Empty
	things := len(g.cells) - g.count(pinball.Empty)
	g.sprinkle(rng, rng.IntN(min(things/4, 5)+1), rng.IntN(min(things/4, maxBlackHoles)+1), isBlock)
	return g
}

func isBlock(cell pinball.Cell) bool { return cell > pinball.Empty && cell <= pinball.Square }
func isEmpty(cell pinball.Cell) bool { return cell == pinball.Empty }

// sprinkle puts wormhole pairs and black holes in place of cells that may go, as far as there are any.
func (g grid) sprinkle(rng *rand.Rand, pairs, holes int, mayGo func(pinball.Cell) bool) {
	things := slices.Repeat([]pinball.Cell{pinball.BlackHole}, holes)
	for _, i := range rng.Perm(5)[:pairs] {
		things = append(things, pinball.FirstWormhole+pinball.Cell(i), pinball.FirstWormhole+pinball.Cell(i))
	}
	for _, i := range rng.Perm(len(g.cells)) {
		if len(things) > 0 && mayGo(g.cells[i]) {
			g.cells[i], things = things[0], things[1:]
		}
	}
	g.dropLoneWormholes()
}
