package diverge

import (
	"cmp"
	"maps"
	"slices"
)

// withSorted adds, for each list and board, the part that only says what it holds. It pairs a
// die with one whose faces are numbered otherwise, and a list of pieces with a board of them.
func withSorted(all histories) histories {
	for _, p := range slices.Collect(maps.Keys(all)) {
		if p.axes > 0 && !p.counts {
			whole := all[p]
			p.sorted, p.axes = true, 1
			all[p] = sortedWrites(whole)
		}
	}
	return all
}

// sortedWrites gives none if there are ever too many values for a reader to take in.
func sortedWrites(writes []write) (sorted []write) {
	const most = 40
	var held, before []content
	for i, w := range writes {
		if at := slices.Index(held, w.old); at >= 0 {
			held = slices.Delete(held, at, at+1)
		}
		if !isEmpty(w.new) {
			at, _ := slices.BinarySearchFunc(held, w.new, func(a, b content) int { return cmp.Compare(b, a) })
			held = slices.Insert(held, at, w.new)
		}
		if len(held) > most {
			return nil
		}
		if i+1 < len(writes) && writes[i+1].step == w.step {
			continue
		}
		for rank := range max(len(held), len(before)) {
			if old, now := nth(before, rank), nth(held, rank); old != now {
				sorted = append(sorted, write{w.step, cell{int16(rank)}, old, now})
			}
		}
		before = append(before[:0], held...)
	}
	return sorted
}

func nth(values []content, i int) content {
	if i < len(values) {
		return values[i]
	}
	return absent
}
