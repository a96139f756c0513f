package diverge

import "hash/maphash"

// view is one way to read a part, which undoes what people vary.
type view struct {
	// margin is how many unused rows and columns come first, and walled says that a border closes the other sides too.
	margin [2]int16
	walled bool
	// The truth is turned or recoded, so that it comes out in the learner's own terms.
	transposed bool
	recoding   recoding
	// codes, if any is set, replaces the values 1 to 4.
	codes [4]content
	// renamed, if set, is a value and the one that replaces it.
	renamed [2]content
	// highest is the mark that withoutHighest takes for an empty cell. With andNegatives, it takes those below 0 for one too.
	highest      content
	andNegatives bool
	// isNumber says that the part has one cell, in which 0 is a value like any other, and isBoard that it has rows and columns.
	isNumber, isBoard bool
}

type recoding uint8

const (
	asItIs recoding = iota
	oneMore
	oneLess
	noNegatives
	zeroIsMinusOne
	// The rest hide part of what a board holds.
	onlyOnes
	withoutHighest
	filledOrNot
)

// oddness orders the views that fit equally well.
func (v view) oddness() int {
	odd := int(v.recoding)
	if v.transposed {
		odd += 2
	}
	return odd
}

// place returns where a cell stands in the view, if it is in it. last is the part's furthest row and column.
func (v view) place(at cell, last [2]int16) (cell, bool) {
	inside := at[0] >= v.margin[0] && at[1] >= v.margin[1] && !(v.walled && (at[0] == last[0] || at[1] == last[1]))
	at[0] -= v.margin[0]
	at[1] -= v.margin[1]
	if v.transposed {
		at[0], at[1] = at[1], at[0]
	}
	return at, inside && (!v.isBoard || max(at[0], at[1]) < window)
}

func (v view) valueOf(c content) content {
	switch {
	case v.recoding == withoutHighest && c == v.highest: // on a board of numbers that may be a letter
		return 0
	case c == v.renamed[0] && c != 0:
		return v.renamed[1]
	case c == absent || c >= letters:
		return c
	case v.codes != [4]content{} && c >= 1 && c <= 4:
		return v.codes[c-1]
	case v.recoding == oneMore:
		return c + 1
	case v.recoding == oneLess && c > 0:
		return c - 1
	case v.recoding == noNegatives:
		return max(c, 0)
	case v.recoding == zeroIsMinusOne && c == 0:
		return -1
	case v.recoding == onlyOnes && c != 1, v.andNegatives && c < 0:
		return 0
	case v.recoding == filledOrNot:
		return min(max(c, 0), 1)
	default:
		return c
	}
}

// isEmpty is true of 0 too, since an array may be larger than its board.
func isEmpty(c content) bool { return c == absent || c == 0 }

func (v view) hash(at cell, c content, last [2]int16) uint64 {
	at, inside := v.place(at, last)
	c = v.valueOf(c)
	if !inside || c == absent || c == 0 && !v.isNumber {
		return 0
	}
	return maphash.Comparable(hashSeed, struct {
		cell
		content
	}{at, c})
}

var hashSeed = maphash.MakeSeed()

func lastCell(writes []write) (last [2]int16) {
	for _, w := range writes {
		last = [2]int16{max(last[0], w.at[0]), max(last[1], w.at[1])}
	}
	return last
}

// moment is a state that a part has from a step on. The hash of an empty one is 0.
type moment struct {
	step int
	hash uint64
	// value is that of a plain number.
	value content
}

// timeline returns each state in turn, beginning with the empty one.
func (v view) timeline(writes []write) []moment {
	last, moments, hash := lastCell(writes), []moment{{step: -1}}, uint64(0)
	for i, w := range writes {
		hash ^= v.hash(w.at, w.old, last) ^ v.hash(w.at, w.new, last)
		endsStep := i+1 == len(writes) || writes[i+1].step != w.step
		if endsStep && hash != moments[len(moments)-1].hash {
			moments = append(moments, moment{w.step, hash, v.valueOf(w.new)})
		}
	}
	return moments
}

// state returns the cells of the view once a step has been taken.
func (v view) state(writes []write, step int) map[cell]content {
	last, cells := lastCell(writes), map[cell]content{}
	for at, c := range stateAfter(writes, step) {
		if at, inside := v.place(at, last); inside {
			cells[at] = v.valueOf(c)
		}
	}
	return cells
}

// variations returns each layout of a part of the truth, in every way that a learner may keep it.
func variations(p part, layouts []view, isHeading bool) (views []view) {
	for _, v := range layouts {
		if isHeading {
			views = append(views, withOwnCodes(v)...)
			continue
		}
		for v.recoding = asItIs; v.recoding <= zeroIsMinusOne && (!p.counts && !p.isTallied() || v.recoding == asItIs); v.recoding++ {
			v.transposed = false
			views = append(views, v)
			v.transposed = true
			if p.axes >= 2 {
				views = append(views, v)
			}
		}
	}
	return views
}

func withOwnCodes(v view) (views []view) {
	for number := range 4 * 4 * 4 * 4 {
		order := [4]content{content(number & 3), content(number >> 2 & 3), content(number >> 4 & 3), content(number >> 6)}
		if 1<<order[0]|1<<order[1]|1<<order[2]|1<<order[3] != 0b1111 {
			continue
		}
		v.codes = order
		views = append(views, v)
		v.codes = [4]content{order[0] + 1, order[1] + 1, order[2] + 1, order[3] + 1}
		views = append(views, v)
	}
	return views
}
