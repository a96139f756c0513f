package reduce

import (
	"cmp"
	"iter"
	"math"
	"slices"
	"strconv"
	"unicode/utf8"
)

// lowered makes a header smaller, by itself or with the numbers after it that it may bound.
func (t table) lowered() iter.Seq[table] {
	return func(yield func(table) bool) {
		for _, at := range t.headers() {
			n, _ := t.number(at) // a header is one
			for _, less := range smaller(n) {
				alone := t.with(at, strconv.Itoa(less))
				if !yield(alone) {
					return
				}
				for _, word := range []int{-1, at.word} {
					bounded := func(c cell) bool {
						return c.line > at.line && len(t[c.line]) > 1 && (c.word == word || word < 0 && c.word < 2)
					}
					if moved, changed := alone.movedUp(1, 1+n-less, n, bounded); changed && less > 1 && !yield(moved) {
						return
					}
				}
			}
		}
	}
}

// smaller lists numbers nearer to 0, the boldest first.
func smaller(n int) (less []int) {
	for _, m := range []int{0, 1, 2, 3, 5, 9, n / 10, n / 2, n - n/4, n - cmp.Compare(n, 0)} {
		if m*m < n*n && !slices.Contains(less, m) || n > math.MaxInt32 && m < n {
			less = append(less, m)
		}
	}
	return less
}

// uncounted drops lines, words or letters that no number counts.
func (t table) uncounted() iter.Seq[table] {
	const mostLines = 6
	return func(yield func(table) bool) {
		for from, to := range runs(len(t)) {
			if to-from < len(t) && !yield(t.without(from, to)) {
				return
			}
		}
		for i := 0; i < len(t) && len(t) <= mostLines; i++ {
			for from, to := range runs(width(t[i])) {
				moved := slices.Clone(t)
				moved[i] = narrowed(t[i], from, to)
				if to-from < width(t[i]) && !yield(moved) {
					return
				}
			}
		}
	}
}

// plainer gives runs of cells the commonest value, and then lowers each number.
func (t table) plainer() iter.Seq[table] {
	const mostAlone = 200
	return func(yield func(table) bool) {
		var numbers []cell
		for i, line := range t {
			for j := range line {
				if n, ok := t.number(cell{i, j}); ok && n != 0 && i > 0 || ok && len(t) == 1 {
					numbers = append(numbers, cell{i, j})
				}
			}
		}
		for from, to := range runs(len(numbers)) {
			for _, plain := range []string{"0", "1"} {
				moved := parse(t.String())
				for _, at := range numbers[from:to] {
					moved[at.line][at.word] = plain
				}
				if !yield(moved) {
					return
				}
			}
		}
		for _, at := range numbers[:min(len(numbers), mostAlone)] {
			n, _ := t.number(at) // it was chosen as one
			for _, less := range smaller(n) {
				if !yield(t.with(at, strconv.Itoa(less))) {
					return
				}
			}
		}
		t.neighbourly(mostAlone, yield)
	}
}

// neighbourly gives each of so many letters the value of the one before it.
func (t table) neighbourly(most int, yield func(table) bool) {
	for i, line := range t {
		for k := 1; len(line) == 1 && k < len(line[0]) && most > 0; k++ {
			if word := line[0]; word[k] != word[k-1] && word[k] < utf8.RuneSelf && word[k-1] < utf8.RuneSelf {
				most--
				if !yield(t.with(cell{i, 0}, word[:k]+word[k-1:k]+word[k+1:])) {
					return
				}
			}
		}
	}
}
