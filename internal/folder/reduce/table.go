package reduce

import (
	"iter"
	"slices"
	"strconv"
	"strings"
)

// table is a text as lines of words. Moves share the lines that they do not change.
type table [][]string

func parse(text string) (t table) {
	for line := range strings.Lines(text) {
		t = append(t, strings.Split(strings.TrimSuffix(line, "\n"), " "))
	}
	return t
}

func (t table) String() string {
	var text strings.Builder
	for _, line := range t {
		text.WriteString(strings.Join(line, " ") + "\n")
	}
	return text.String()
}

// cell is a word's place.
type cell struct{ line, word int }

func (t table) number(at cell) (int, bool) {
	n, err := strconv.Atoi(t[at.line][at.word])
	return n, err == nil && strconv.Itoa(n) == t[at.line][at.word] // 0110 is a row of a grid
}

func (t table) with(at cell, word string) table {
	t = slices.Clone(t)
	t[at.line] = slices.Clone(t[at.line])
	t[at.line][at.word] = word
	return t
}

func (t table) without(from, to int) table { return slices.Concat(t[:from], t[to:]) }

// width counts a line's words or, if it is one word, its letters.
func width(line []string) int {
	if len(line) == 1 {
		return len(line[0])
	}
	return len(line)
}

func narrowed(line []string, from, to int) []string {
	from, to = min(from, width(line)), min(to, width(line))
	if len(line) == 1 {
		return []string{line[0][:from] + line[0][to:]}
	}
	return slices.Concat(line[:from], line[to:])
}

// runs gives ranges below n: the halves, the quarters and so on, each from the end backwards.
func runs(n int) iter.Seq2[int, int] {
	const mostOfOneLength = 32
	return func(yield func(from, to int) bool) {
		for length := n; length > 0; length = (length + 1) / 2 * min(length-1, 1) {
			for to, count := n, 0; to > 0 && count < mostOfOneLength; to, count = to-length, count+1 {
				if !yield(max(to-length, 0), to) {
					return
				}
			}
		}
	}
}

// headers returns the numbers that may count something: those of the first lines, and of short lines unlike the next or the last.
func (t table) headers() (cells []cell) {
	const most, longest = 40, 6
	for i := 0; i < len(t) && len(cells) < most; i++ {
		stands := i < 2 || len(t[i]) != len(t[i-1]) || i+1 < len(t) && len(t[i]) != len(t[i+1])
		for j := 0; stands && j < len(t[i]) && len(t[i]) <= longest; j++ {
			if n, ok := t.number(cell{i, j}); ok && n > 0 {
				cells = append(cells, cell{i, j})
			}
		}
	}
	return cells
}
