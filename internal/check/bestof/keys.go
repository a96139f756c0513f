package bestof

import (
	"fmt"
	"maps"
	"math/bits"
	"slices"

	"example.com/gridsim/internal/check/record"
)

// Two searches make the same tries in orders of their own, and write a choice down differently: as indexes from 0 or 1, as cells, as flags or as bits.
// Each comes to the same key, if every item is replaced by its rank among all that are ever chosen.

// item is one thing that is chosen: a number, or the row and column of a cell.
type item = []int64

// sameTry returns the first try that chooses what one of another search does. That is known only if the two have just the same choices.
func (s *search) sameTry(other *search, theirs int) (try int, by choice, isKnown bool) {
	const leastTries = 3
	right := other.selection()
	if right == nil || !right.tellsTriesApart() || len(other.runs[0].tries) < leastTries {
		return 0, nil, false
	}
	rightKeys := right.keys()
	for _, own := range s.choices() {
		if keys := own.keys(); own.isSelection() && maps.Equal(setOf(keys), setOf(rightKeys)) {
			return slices.Index(keys, rightKeys[theirs]), own, true
		}
	}
	return 0, nil, false
}

// selection returns the first choice that is one, or nil.
func (s *search) selection() choice {
	for _, c := range s.choices() {
		if c.isSelection() {
			return c
		}
	}
	return nil
}

// isSelection reports whether a choice has keys, and is all that is chosen. Some numbers may be only a part of that.
func (c choice) isSelection() bool {
	return c.keys() != nil && (c.isAList() || c.tellsTriesApart())
}

// keys returns one for each try, or nil unless each chooses as many things, and none twice. A heading for each camera has none, as its codes are the program's own.
func (c choice) keys() (keys []string) {
	selections := c.raisedPlaces()
	if len(c) == 1 && !c.isAList() {
		selections = c.raisedBits()
	} else if selections == nil {
		selections = c.listedItems()
	}
	all := distinct(slices.Concat(selections...))
	for _, selection := range selections {
		if len(selection) == 0 || len(selection) != len(selections[0]) || len(distinct(selection)) < len(selection) {
			return nil
		}
		var ranks []int
		for _, chosen := range selection {
			rank, _ := slices.BinarySearchFunc(all, chosen, slices.Compare)
			ranks = append(ranks, rank)
		}
		if isOnlyAnOrder := len(ranks) == len(all); !isOnlyAnOrder {
			slices.Sort(ranks)
		}
		keys = append(keys, fmt.Sprint(ranks))
	}
	return keys
}

// listedItems returns, by try, the entries of one list, or the values of several numbers. It is nil for cells whose ranks are in doubt.
func (c choice) listedItems() (selections [][]item) {
	for try := range c[0].values {
		values := c[0].values[try].Items
		if !c.isAList() {
			values = c.valuesIn(try)
		}
		var selection []item
		for _, value := range values {
			selection = append(selection, numbersIn(value))
		}
		selections = append(selections, selection)
	}
	if len(selections[0]) > 0 && len(selections[0][0]) > 1 && !comeInOrder(slices.Concat(selections...)) {
		return nil
	}
	return selections
}

// comeInOrder reports whether cells are first chosen row by row. If not, they may have the column first.
func comeInOrder(cells []item) bool {
	var seen []item
	for _, cell := range cells {
		if !slices.ContainsFunc(seen, func(other item) bool { return slices.Equal(cell, other) }) {
			seen = append(seen, cell)
		}
	}
	return slices.IsSortedFunc(seen, slices.Compare)
}

// raisedPlaces returns, by try, where a list or a board has 1, among the places that have it only in some tries.
// It is nil if anything else changes, or if half are raised: it may then be the others that are chosen.
func (c choice) raisedPlaces() (selections [][]item) {
	if !c.isAList() {
		return nil
	}
	var tries []map[[2]int64]int64
	for _, value := range c[0].values {
		tries = append(tries, cellsOf(value))
	}
	changing := map[[2]int64]bool{}
	for _, cells := range tries {
		for place := range cells {
			changing[place] = changing[place] || cells[place] != tries[0][place]
		}
		for place := range tries[0] {
			changing[place] = changing[place] || cells[place] != tries[0][place]
		}
	}
	maps.DeleteFunc(changing, func(_ [2]int64, changes bool) bool { return !changes })
	for _, cells := range tries {
		var selection []item
		for place := range changing {
			if cells[place] != 0 && cells[place] != 1 {
				return nil
			}
			if cells[place] == 1 {
				selection = append(selection, item{place[0], place[1]})
			}
		}
		if 2*len(selection) == len(changing) {
			return nil
		}
		selections = append(selections, selection)
	}
	return selections
}

// raisedBits returns, by try, those of one number. It is nil if half are raised, as for raisedPlaces.
func (c choice) raisedBits() (selections [][]item) {
	everRaised := uint64(0)
	for _, value := range c[0].values {
		mask, _ := numberOf(value)
		if mask < 0 {
			return nil
		}
		everRaised |= uint64(mask)
		var selection []item
		for bit := range bits.Len64(uint64(mask)) {
			if mask>>bit&1 == 1 {
				selection = append(selection, item{int64(bit)})
			}
		}
		selections = append(selections, selection)
	}
	if 2*len(selections[0]) == bits.OnesCount64(everRaised) {
		return nil
	}
	return selections
}

// cellsOf returns the numbers of a board by row and column. A plain list is one column.
func cellsOf(v *record.Value) map[[2]int64]int64 {
	cells := map[[2]int64]int64{}
	for row, entry := range v.Items {
		for column, number := range numbersIn(entry) {
			cells[[2]int64{int64(row), int64(column)}] = number
		}
	}
	return cells
}

// numbersIn takes true for 1, and whatever else is no number for 0.
func numbersIn(v *record.Value) (numbers []int64) {
	if v.Holds() {
		for _, entry := range v.Items {
			numbers = append(numbers, numbersIn(entry)...)
		}
		return numbers
	}
	number, _ := numberOf(v)
	if text := v.String(); text == "true" || text == "True" {
		number = 1
	}
	return []int64{number}
}

func distinct(items []item) []item {
	return slices.CompactFunc(slices.SortedFunc(slices.Values(items), slices.Compare), slices.Equal)
}

func setOf(texts []string) map[string]bool {
	set := map[string]bool{}
	for _, text := range texts {
		set[text] = true
	}
	return set
}
