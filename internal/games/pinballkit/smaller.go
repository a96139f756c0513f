package pinballkit

import (
	"iter"
	"slices"

	"example.com/gridsim/internal/judge"
	"example.com/gridsim/pinball"
)

// Smaller drops cases, then crops and clears each board.
func (f *file) Smaller() iter.Seq[judge.Input] {
	return func(yield func(judge.Input) bool) {
		for from, to := range judge.Runs(len(f.grids)) {
			if rest := slices.Delete(slices.Clone(f.grids), from, to); len(rest) > 0 && !yield(fileOf(rest...)) {
				return
			}
		}
		for i, g := range f.grids {
			for _, edits := range []iter.Seq[grid]{g.shorterTracks, g.croppings, g.clearings, g.renumberings} {
				for edited := range edits {
					edited.dropLoneWormholes()
					if edited.legal() && !yield(fileOf(slices.Replace(slices.Clone(f.grids), i, i+1, edited)...)) {
						return
					}
				}
			}
		}
	}
}

// shorterTracks remakes a very long track on smaller boards. Cropping would cut it to bits.
func (g grid) shorterTracks(yield func(grid) bool) {
	if g.size > 12 && g.board().Solve().Score > g.size*g.size {
		for cut := g.size / 2; cut >= 1; cut /= 2 {
			if !yield(longTrack(g.size - cut)) {
				return
			}
		}
	}
}

// croppings takes out as many rows as columns: many at a corner, then one of each anywhere.
func (g grid) croppings(yield func(grid) bool) {
	for lines := g.size - minSize; lines >= 1; lines /= 2 {
		far := g.size - lines
		for _, corner := range [][2]int{{far, far}, {0, 0}, {far, 0}, {0, far}} {
			if !yield(g.without(corner[0], corner[1], lines)) {
				return
			}
		}
	}
	const largestTriedInside = 12
	for i := 0; g.size > minSize && g.size <= largestTriedInside && i < g.size*g.size; i++ {
		row, col := i/g.size, i%g.size
		if (row == col || g.linesAreEmpty(row, col)) && !yield(g.without(row, col, 1)) {
			return
		}
	}
}

func (g grid) linesAreEmpty(row, col int) bool {
	for i := range g.size {
		if g.cells[row*g.size+i] != pinball.Empty || g.cells[i*g.size+col] != pinball.Empty {
			return false
		}
	}
	return true
}

// without takes out some rows and columns, which count from 0.
func (g grid) without(row, col, lines int) grid {
	cropped := grid{size: g.size - lines}
	for i, cell := range g.cells {
		if r, c := i/g.size, i%g.size; (r < row || r >= row+lines) && (c < col || c >= col+lines) {
			cropped.cells = append(cropped.cells, cell)
		}
	}
	return cropped
}

func (g grid) clearings(yield func(grid) bool) {
	var things []int
	for i, cell := range g.cells {
		if cell != pinball.Empty {
			things = append(things, i)
		}
	}
	for from, to := range judge.Runs(len(things)) {
		cleared := g.clone()
		for _, i := range things[from:to] {
			cleared.cells[i] = pinball.Empty
		}
		if !yield(cleared) {
			return
		}
	}
}

// renumberings calls the highest wormhole 6, so that a number that stays is one that matters.
func (g grid) renumberings(yield func(grid) bool) {
	if highest := slices.Max(g.cells); highest > pinball.FirstWormhole && g.count(pinball.FirstWormhole) == 0 {
		renumbered := g.clone()
		for i, cell := range g.cells {
			if cell == highest {
				renumbered.cells[i] = pinball.FirstWormhole
			}
		}
		yield(renumbered)
	}
}
