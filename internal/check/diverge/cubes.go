package diverge

import (
	"cmp"
	"maps"
	"slices"
)

// A program keeps a cube in one array or in six, and lays each face down in any of eight ways.

// laidArray is one that holds faces, which are kept by their colour.
type laidArray struct {
	part
	faces map[content]laidFace
}

// layOutCube replaces a game's cube by a copy for each array in which the learner keeps faces.
func (s *side) layOutCube(own *side) {
	arrays := s.plainArrays()
	i := slices.IndexFunc(arrays, func(p part) bool { return s.keepsAll && len(s.solvedFaces(p)) == faces })
	if i < 0 {
		return
	}
	s.cube = laidCube{arrays[i], map[cellOfArray][]cell{}}
	s.readings = slices.DeleteFunc(s.readings, func(r *reading) bool { return r.variable == s.cube.variable })
	for _, array := range oneWholeCube(s.arraysOfFaces(own)) {
		s.cube.note(array)
		s.addDie(s.cube.part, net{array: array.part, cells: array.firstWays(), gaps: own.gapsIn(array.part)})
	}
}

// oneWholeCube takes the first array that has each face, and none unless all are found. A lone one may stand for each in turn.
func oneWholeCube(arrays []laidArray) (chosen []laidArray) {
	taken := map[content]laidFace{}
	isTaken := func(colour content) bool { return taken[colour].ways != nil }
	for _, array := range arrays {
		if !slices.ContainsFunc(slices.Collect(maps.Keys(array.faces)), isTaken) {
			maps.Copy(taken, array.faces)
			chosen = append(chosen, array)
		}
	}
	if len(taken) < faces {
		return nil
	}
	return chosen
}

// arraysOfFaces puts first those that follow the game furthest. Of two that are equal, the later is a copy.
func (s *side) arraysOfFaces(own *side) (all []laidArray) {
	rightFaces := s.solvedFaces(s.cube.part)
	for _, array := range own.arrays() {
		laid := laidArray{array, map[content]laidFace{}}
		for colour, cells := range own.solvedFaces(array) {
			if right, isColour := rightFaces[colour]; isColour {
				laid.faces[colour] = s.layFace(right, own, array, cells).settledFor(colour)
			}
		}
		if len(laid.faces) > 0 {
			all = append(all, laid)
		}
	}
	slices.SortStableFunc(all, func(a, b laidArray) int {
		return cmp.Or(b.sharedByFace()-a.sharedByFace(), own.firstFilled(a.part)-own.firstFilled(b.part))
	})
	return all
}

func (a laidArray) sharedByFace() (shared int) {
	for _, face := range a.faces {
		shared += face.shared
	}
	return shared / len(a.faces)
}

// firstWays returns the learner's cell for each of the truth's stickers.
func (a laidArray) firstWays() map[cell][]cell {
	cells := map[cell][]cell{}
	for _, face := range a.faces {
		for sticker, at := range face.right {
			cells[at] = []cell{face.ways[0][sticker]}
		}
	}
	return cells
}
