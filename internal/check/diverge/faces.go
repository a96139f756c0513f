package diverge

import (
	"maps"
	"slices"
)

// A face of a cube is known by the colour that it begins with, and the way that it lies by how it then changes.

const faceSide, stickers = 3, 9

// faceCells holds the cell of each sticker of a face, row by row.
type faceCells [stickers]cell

// laidFace says how an array of the learner's holds a face of the truth's.
type laidFace struct {
	right faceCells
	// ways are those that fit best. There are several if the program has made too few right turns to tell.
	ways []faceCells
	// shared counts the states that the two have alike, on all inputs.
	shared int
}

// cellsByFirstLetter returns nil unless each cell begins with the same one in every run.
func (s *side) cellsByFirstLetter(array part) map[content][]cell {
	first := map[cell]content{}
	for _, run := range s.histories {
		for at, letter := range firstLetters(run[array]) {
			if known, isKnown := first[at]; isKnown && known != letter {
				return nil
			}
			first[at] = letter
		}
	}
	byLetter := map[content][]cell{}
	for _, at := range slices.SortedFunc(maps.Keys(first), compareCells) {
		byLetter[first[at]] = append(byLetter[first[at]], at)
	}
	return byLetter
}

func firstLetters(writes []write) map[cell]content {
	first := map[cell]content{}
	for _, w := range writes {
		if w.new >= letters && first[w.at] == 0 {
			first[w.at] = w.new
		}
	}
	return first
}

// solvedFaces returns the sets of nine cells that begin with one letter.
func (s *side) solvedFaces(array part) map[content]faceCells {
	solved := map[content]faceCells{}
	for letter, cells := range s.cellsByFirstLetter(array) {
		if len(cells) == stickers {
			solved[letter] = faceCells(cells)
		}
	}
	return solved
}

// gapsIn returns what fills the board around an unfolded cube.
func (s *side) gapsIn(array part) map[cell]content {
	gaps := map[cell]content{}
	for letter, cells := range s.cellsByFirstLetter(array) {
		for _, at := range cells {
			if len(cells) > stickers {
				gaps[at] = letter
			}
		}
	}
	return gaps
}

// layFace finds the ways in which some cells of the learner's follow a face furthest.
func (s *side) layFace(right faceCells, own *side, array part, cells faceCells) laidFace {
	best, rightStates := laidFace{right: right}, s.statesOfFace(s.cube.part, right)
	for _, way := range waysToLay(cells) {
		shared := 0
		for input, states := range own.statesOfFace(array, way) {
			shared += foundInOrder(rightStates[input], states)
		}
		if shared > best.shared {
			best.ways, best.shared = nil, shared
		}
		if shared == best.shared {
			best.ways = append(best.ways, way)
		}
	}
	return best
}

// settledFor breaks a tie for the top face, which the output has row by row.
func (l laidFace) settledFor(colour content) laidFace {
	const top = letters + 'w'
	if colour == top && slices.IsSortedFunc(l.ways[0][:], compareCells) {
		l.ways = l.ways[:1]
	}
	return l
}

// waysToLay returns a face as it is, and in its seven other turns and mirror images.
func waysToLay(face faceCells) (ways []faceCells) {
	const sides = 4
	for range sides {
		var mirrored, turned faceCells
		for sticker, at := range face {
			row, column := sticker/faceSide, sticker%faceSide
			mirrored[row*faceSide+faceSide-1-column] = at
			turned[column*faceSide+faceSide-1-row] = at
		}
		ways = append(ways, face, mirrored)
		face = turned
	}
	return ways
}

// statesOfFace returns, by input, each that some cells have at the end of a step.
func (s *side) statesOfFace(array part, cells faceCells) (all [][][stickers]content) {
	for _, run := range s.histories {
		var state [stickers]content
		var states [][stickers]content
		writes := run[array]
		for i, w := range writes {
			if sticker := slices.Index(cells[:], w.at); sticker >= 0 {
				state[sticker] = w.new
			}
			if i+1 == len(writes) || writes[i+1].step != w.step {
				states = append(states, state)
			}
		}
		all = append(all, slices.Compact(states))
	}
	return all
}

// foundInOrder returns how many of the first wanted items come one after another among some others.
func foundInOrder[T comparable](wanted, among []T) (found int) {
	for _, item := range among {
		if found < len(wanted) && item == wanted[found] {
			found++
		}
	}
	return found
}
