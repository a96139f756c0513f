package diverge

import "slices"

// codesOf returns the values of a board other than 0, in order, or nil if it has more than a few.
func codesOf(p part, runs []histories) (codes []content) {
	const most = 3
	for _, run := range runs {
		for _, w := range run[p] {
			if !isEmpty(w.new) && !slices.Contains(codes, w.new) {
				codes = append(codes, w.new)
			}
			if len(codes) > most || p.axes != 2 || p.counts {
				return nil
			}
		}
	}
	slices.Sort(codes)
	return codes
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
