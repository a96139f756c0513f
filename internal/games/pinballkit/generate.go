package pinballkit

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"example.com/gridsim/internal/game"
	"example.com/gridsim/internal/games/pinballkit/board"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/scan"
	"example.com/gridsim/pinball"
)

// Options lists what Generate can be asked for.
func (Kit) Options() []game.Option {
	return []game.Option{game.Size(board.MinSize, board.MaxSize), game.Density(), game.Cases(judgeCases)}
}

// Generate returns a file of random boards.
func (Kit) Generate(_ context.Context, r game.Recipe) (judge.Input, error) {
	rng := rand.New(rand.NewPCG(r.Seed, 0))
	grids := make([]board.Grid, max(r.Count("cases"), 1))
	for i := range grids {
		density := r.Share("density")
		if density == game.AnyShare {
			density = 0.05 + 0.45*rng.Float64()
		}
		grids[i] = board.Scattered(rng, cmp.Or(r.Count("size"), board.MinSize+rng.IntN(6)), density)
	}
	return fileOf(grids...), nil
}

// smallCases returns the i-th of a mix of boards of every style. Some come after
// another, for the mistakes that need an earlier case.
func smallCases(rng *rand.Rand, i, sizes int) []board.Grid {
	g := board.Styles[i%len(board.Styles)].Make(rng, board.MinSize+rng.IntN(sizes))
	if i%11 == 0 {
		return []board.Grid{board.Haunting(rng, g), g}
	}
	return []board.Grid{g}
}

// Probes returns small boards.
func (Kit) Probes(seed uint64) []judge.Predictable {
	rng, probes := rand.New(rand.NewPCG(seed, 1)), make([]judge.Predictable, 3000)
	for i := range probes {
		probes[i] = fileOf(smallCases(rng, i, 3)...)
	}
	return probes
}

// Fresh returns n small boards, in judge-sized files.
func (Kit) Fresh(_ context.Context, seed uint64, n int) []judge.Input {
	var grids []board.Grid
	for rng, i := rand.New(rand.NewPCG(seed, 3)), 0; len(grids) < n; i++ {
		grids = append(grids, smallCases(rng, i, 5)...)
	}
	return filesOf(grids[:n])
}

// Bundle fills judge-sized files.
func (Kit) Bundle(inputs []judge.Input) []judge.Input {
	var all strings.Builder
	cases := 0
	for _, in := range inputs {
		_, boards, _ := strings.Cut(in.Text(), "\n")
		all.WriteString(boards)
		cases += len(judge.Cases(in))
	}
	var grids []board.Grid
	_ = pinball.Scan(scan.Text(fmt.Sprint(cases, "\n", &all), scan.Options{}), func(valid *pinball.Board) error { // it fails only on no inputs
		grids = append(grids, board.Of(valid))
		return nil
	})
	return filesOf(grids)
}

func filesOf(grids []board.Grid) (files []judge.Input) {
	for cases := range slices.Chunk(grids, judgeCases) {
		files = append(files, fileOf(cases...))
	}
	return files
}
