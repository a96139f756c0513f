package diverge

import "slices"

// codesOf returns the values of a board other than 0, in order, or nil if it has more than three.
func codesOf(p part, runs []histories) []content {
	const most = 3
	if codes := fewValuesOf(p, runs); len(codes) <= most {
		return codes
	}
	return nil
}

// fewValuesOf is codesOf for a board that may have a dozen.
func fewValuesOf(p part, runs []histories) (codes []content) {
	const most = 12
	for _, run := range runs {
		for _, w := range run[p] {
			if !isEmpty(w.new) && !slices.Contains(codes, w.new) {
				codes = append(codes, w.new)
			}
			if len(codes) > most || p.axes != 2 || p.counts || p.isTallied() {
				return nil
			}
		}
	}
	slices.Sort(codes)
	return codes
}

// isOfFourCodes reports whether a part is a number that takes just the values 1 to 4, as a heading does.
func isOfFourCodes(p part, runs []histories) bool {
	values := map[content]bool{}
	for _, run := range runs {
		for _, w := range run[p] {
			if p.axes > 0 || w.new < 1 || w.new > 4 {
				return false
			}
			values[w.new] = true
		}
	}
	return len(values) == 4
}

// inCodesOf returns the views of a board of 1s and 2s that put it in the codes of any board of the learner's.
func inCodesOf(own *side, p part, layouts []view, runs []histories) (views []view) {
	if !slices.Equal(codesOf(p, runs), []content{1, 2}) {
		return nil
	}
	for _, r := range own.readings {
		codes := codesOf(r.part, own.histories)
		for _, one := range codes {
			for _, two := range codes {
				for _, v := range layouts {
					v.codes = [4]content{one, two}
					if one != two && !slices.Contains(views, v) {
						views = append(views, v)
					}
				}
			}
		}
	}
	return views
}

// withOneCodeOf returns the views of a board in which the only value that a board of the learner's lacks is replaced by the only one that it has besides.
// Each is its side's code for the same thing, such as a block that is gone.
func withOneCodeOf(own *side, p part, layouts []view, runs []histories) (views []view) {
	theirs := fewValuesOf(p, runs)
	if theirs == nil {
		return nil
	}
	for _, board := range own.plainArrays() {
		ours := fewValuesOf(board, own.histories)
		lacked, added := missingFrom(ours, theirs), missingFrom(theirs, ours)
		if len(lacked) != 1 || len(added) != 1 || len(ours) == 1 {
			continue
		}
		for _, v := range layouts {
			v.renamed = [2]content{lacked[0], added[0]}
			views = append(views, v)
		}
	}
	return views
}

func missingFrom(some, values []content) []content {
	return slices.DeleteFunc(slices.Clone(values), func(value content) bool { return slices.Contains(some, value) })
}

// fillings returns the views of a board of the truth that show only which cells are filled.
func fillings(p part, layouts []view) (views []view) {
	if p.axes != 2 || p.isTallied() && !p.counts {
		return nil
	}
	for _, v := range layouts {
		v.recoding = filledOrNot
		views = append(views, v)
		v.transposed = true
		views = append(views, v)
	}
	return views
}

// recodesInput reports whether a cell is wrong before the game begins, though it was read rightly. The learner has then given it a code of its own.
func (c *comparison) recodesInput(d *difference) bool {
	if !c.isGame() || d.gameStep() > 0 || d.blamed < 0 || d.goesOn {
		return false
	}
	at := d.cells[0]
	return !isEmpty(d.want[at]) && d.own.state(c.own.histories[0][d.own.part], d.blamed-1)[at] == d.want[at]
}
