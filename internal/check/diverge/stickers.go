package diverge

import "slices"

// A program with few right turns may not show how each face of its cube lies. Only what holds either way is told.

// laidCube is a game's cube, and what is known of its layout.
type laidCube struct {
	part
	// stickersOf holds those that a cell of the learner's may stand for.
	stickersOf map[cellOfArray][]cell
}

type cellOfArray struct {
	variable int
	path     string
	at       cell
}

func (l laidCube) note(array laidArray) {
	for _, face := range array.faces {
		for _, way := range face.ways {
			for sticker, at := range way {
				key := cellOfArray{array.variable, array.path, at}
				l.stickersOf[key] = append(l.stickersOf[key], face.right[sticker])
			}
		}
	}
}

func (s *side) isCube(r *reading) bool { return r.isDie && s.cube.stickersOf != nil }

// unsureStickers returns a test for the cells that should have another colour, in a layout that fits as well.
func (c *comparison) unsureStickers(d *difference) func(cell) bool {
	right := stateAfter(c.true.histories[0][c.true.cube.part], d.trueStep())
	return func(at cell) bool {
		meant := c.true.cube.stickersOf[cellOfArray{d.own.variable, d.own.path, at}]
		return slices.ContainsFunc(meant, func(sticker cell) bool { return right[sticker] != d.want[at] })
	}
}

// keepToSureStickers leaves the others out of a difference, unless they are all that it has.
func (c *comparison) keepToSureStickers(d *difference) {
	if !c.true.isCube(d.true) {
		return
	}
	if sure := slices.DeleteFunc(slices.Clone(d.cells), c.unsureStickers(d)); len(sure) > 0 {
		d.cells = sure
	}
}

func (c *comparison) mayLieOtherwise(d *difference) bool {
	return c.true.isCube(d.true) && c.unsureStickers(d)(d.cells[0])
}

// followsAWrongFace reports whether another array of the cube is lost at an earlier turn, even if nothing sure can be said of that.
func (c *comparison) followsAWrongFace(d *difference, pairings []*pairing) bool {
	return c.true.isCube(d.true) && slices.ContainsFunc(pairings, func(other *pairing) bool {
		step, isLost := other.lostAt(0)
		return isLost && step < d.trueStep()
	})
}

// seesEveryStep reports whether a point sees all that any does. Each face's turns are a rule with a point of its own, but no program shows only those.
func (s *side) seesEveryStep(r *reading, point int) bool {
	seen := s.seenAt(r)
	return slices.EqualFunc(seen[point], seen[anyRule], slices.Equal)
}
