package diverge

import (
	"slices"

	"example.com/gridsim/internal/check/record"
	"example.com/gridsim/internal/solution/source"
)

// shelf keeps the sides that have been made. The same recordings are compared again for each truth, and with each failing input first.
type shelf struct {
	sides []*side
	// file is the learner's.
	file *source.File
	// lead is set if the learner's recordings have only that.
	lead *lead
}

// sideOf returns a side of some recordings, in their order. build is called if it is the first of those.
func (s *shelf) sideOf(runs []*record.Recording, build func() *side) *side {
	for _, known := range s.sides {
		if order := orderOf(runs, known.runs); order != nil {
			return known.reordered(order)
		}
	}
	made := build()
	s.sides = append(s.sides, made)
	return made
}

// orderOf returns the place of each of some recordings among others, or nil if they are not the same ones.
func orderOf(runs, known []*record.Recording) (order []int) {
	if len(runs) != len(known) {
		return nil
	}
	for _, run := range runs {
		place := slices.Index(known, run)
		if place < 0 {
			return nil
		}
		order = append(order, place)
	}
	return order
}

func (s *side) reordered(order []int) *side {
	other := *s
	other.runs, other.histories = inOrder(s.runs, order), inOrder(s.histories, order)
	other.visits, other.readings = eachInOrder(s.visits, order), nil
	for _, r := range s.readings {
		other.readings = append(other.readings, &reading{
			part: r.part, view: r.view, topCode: r.topCode,
			timelines: inOrder(r.timelines, order), places: inOrder(r.places, order), seen: eachInOrder(r.seen, order),
			read: inOrder(r.read, order), isCopy: r.isCopy, horizons: inOrder(r.horizons, order),
		})
	}
	return &other
}

// inOrder leaves nil as it is.
func inOrder[T any](byInput []T, order []int) (all []T) {
	for _, input := range order[:min(len(byInput), len(order))] {
		all = append(all, byInput[input])
	}
	return all
}

func eachInOrder[T any](byPoint [][]T, order []int) (all [][]T) {
	for _, byInput := range byPoint {
		all = append(all, inOrder(byInput, order))
	}
	return all
}
