package board

import (
	"iter"
	"slices"

	"example.com/gridsim/pinball"
)

// Smaller gives legal boards that are like this one, and cropped or cleared.
func (g Grid) Smaller(yield func(Grid) bool) {
	for _, edits := range []iter.Seq[Grid]{g.shorterTracks, g.croppings, g.clearings, g.renumberings} {
		for edited := range edits {
			edited.DropLoneWormholes()
			if edited.Legal() && !yield(edited) {
				return
			}
		}
	}
}

func (g Grid) clearings(yield func(Grid) bool) {
	g.Clearings(func(cleared square) bool { return yield(Grid{cleared}) })
}

// shorterTracks remakes a very long track on smaller boards. Cropping would cut it to bits.
func (g Grid) shorterTracks(yield func(Grid) bool) {
	if g.Size > 12 && g.Board().Solve().Score > g.Size*g.Size {
		for cut := g.Size / 2; cut >= 1; cut /= 2 {
			if !yield(LongTrack(g.Size - cut)) {
				return
			}
		}
	}
}

// croppings takes out as many rows as columns: many at a corner, then one of each anywhere.
func (g Grid) croppings(yield func(Grid) bool) {
	for lines := g.Size - MinSize; lines >= 1; lines /= 2 {
		far := g.Size - lines
		for _, corner := range [][2]int{{far, far}, {0, 0}, {far, 0}, {0, far}} {
			if !yield(Grid{g.Without(corner[0], corner[1], lines)}) {
				return
			}
		}
	}
	const largestTriedInside = 12
	for i := 0; g.Size > MinSize && g.Size <= largestTriedInside && i < g.Size*g.Size; i++ {
		row, col := i/g.Size, i%g.Size
		if (row == col || g.linesAreEmpty(row, col)) && !yield(Grid{g.Without(row, col, 1)}) {
			return
		}
	}
}

func (g Grid) linesAreEmpty(row, col int) bool {
	for i := range g.Size {
		if g.Cells[row*g.Size+i] != pinball.Empty || g.Cells[i*g.Size+col] != pinball.Empty {
			return false
		}
	}
	return true
}

// renumberings calls the highest wormhole 6, so that a number that stays is one that matters.
func (g Grid) renumberings(yield func(Grid) bool) {
	if highest := slices.Max(g.Cells); highest > pinball.FirstWormhole && g.Count(pinball.FirstWormhole) == 0 {
		renumbered := g.Copy()
		for i, cell := range g.Cells {
			if cell == highest {
				renumbered.Cells[i] = pinball.FirstWormhole
			}
		}
		yield(renumbered)
	}
}
