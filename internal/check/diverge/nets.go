package diverge

import "slices"

// Every program lays out the faces of its die in its own way: in a list, or on a board that may have some twice.
// Each face is known by the values that it has, one after another.

// net is such a layout.
type net struct {
	array part
	// cells holds, by a face of the truth's, those that stand for it, and shared adds up their likeness.
	cells  map[cell][]cell
	shared int
	// gaps holds the cells that are no face, and yet not empty.
	gaps map[cell]content
}

// likeness says for how long a cell of the learner's has the values of a face, over all the inputs.
type likeness struct {
	at, face cell
	shared   int
}

// netIn returns the layout of a die in an array of the learner's. It is empty if that is not clear.
func (s *side) netIn(own *side, array, die part) net {
	const mostCells = 8
	cells := own.cellsInUse(array)
	if len(cells) < faces || len(cells) > mostCells {
		return net{}
	}
	ours, theirs := own.wholeRolls(array), s.wholeRolls(die)
	var open []likeness
	for _, face := range s.cellsInUse(die) {
		for _, at := range cells {
			l := likeness{at: at, face: face}
			for input := range theirs {
				l.shared += sharedStart(valuesOf(ours[input], at), valuesOf(theirs[input], face))
			}
			open = append(open, l)
		}
	}
	return netOf(array, open, len(cells)-faces)
}

// netOf settles the clearest cells first, so the one that a mistake has spoilt gets the face that is left. So many may repeat a face.
func netOf(array part, open []likeness, repeats int) net {
	slices.SortStableFunc(open, func(a, b likeness) int { return b.shared - a.shared })
	n := net{array: array, cells: map[cell][]cell{}}
	for len(open) > 0 {
		best := open[0]
		if slices.ContainsFunc(open[1:], func(l likeness) bool { return l.at == best.at && l.shared == best.shared }) {
			return net{}
		}
		if len(n.cells[best.face]) > 0 {
			repeats--
		} else {
			n.shared += best.shared
		}
		n.cells[best.face] = append(n.cells[best.face], best.at)
		open = slices.DeleteFunc(open, func(l likeness) bool { return l.at == best.at || repeats == 0 && len(n.cells[l.face]) > 0 })
	}
	return n
}

// isStampedAlike reports whether a blank die mostly gets its first value on the face that stands for the truth's.
// A reference's scratch copy has that value only after a roll.
func (s *side) isStampedAlike(own *side, n net, die part) bool {
	alike, unlike := 0, 0
	for input, run := range s.histories {
		face, isStamped := firstStamp(run[die])
		at, isOwnStamped := firstStamp(own.histories[input][n.array])
		switch {
		case !isStamped || !isOwnStamped:
		case slices.Contains(n.cells[face], at):
			alike++
		default:
			unlike++
		}
	}
	return unlike <= alike
}

// firstStamp returns the cell that first gets a value above 0, unless others get theirs with it.
func firstStamp(writes []write) (at cell, isAlone bool) {
	filling := slices.DeleteFunc(slices.Clone(writes), func(w write) bool { return w.new <= 0 })
	if len(filling) == 0 || len(filling) > 1 && filling[1].step == filling[0].step {
		return at, false
	}
	return filling[0].at, true
}

// valuesOf returns those that a cell has after each step, from when it is first filled.
func valuesOf(writes []write, at cell) (values []content) {
	writes = slices.DeleteFunc(slices.Clone(writes), func(w write) bool { return w.at != at })
	for i, w := range writes {
		endsStep := i+1 == len(writes) || writes[i+1].step != w.step
		if endsStep && (len(values) > 0 || !isEmpty(w.new)) {
			values = append(values, amountOf(w.new))
		}
	}
	return slices.Compact(values)
}

func sharedStart(a, b []content) (length int) {
	for length < min(len(a), len(b)) && a[length] == b[length] {
		length++
	}
	return length
}
