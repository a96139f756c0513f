package game

import (
	"context"
	"iter"
	"slices"

	"example.com/gridsim/internal/judge"
)

// Reducible is an input that knows its structure.
type Reducible[Self any] interface {
	judge.Input
	// Weight orders inputs, number by number: less is easier to follow.
	Weight() []int
	// Smaller gives legal inputs that are like this one and may weigh less, boldest first.
	Smaller() iter.Seq[Self]
}

// shrinkBatch does not follow the cores, so that every machine tries the same inputs.
const shrinkBatch = 32

// Shrink does the work of judge.Shrinkable for a game.
func Shrink[I Reducible[I]](ctx context.Context, in I, firstFailing func([]judge.Input) int) {
	s := shrinker[I]{shrinkBatch, map[string]bool{}, func(group []I) int { return firstFailing(Inputs(group)) }}
	s.shrink(ctx, in)
}

// ShrinkWhile returns the lightest input that it can reach from in, by steps that keep a test true.
func ShrinkWhile[I Reducible[I]](in I, holds func(I) bool) I {
	s := shrinker[I]{1, map[string]bool{}, func(group []I) int { return slices.IndexFunc(group, holds) }}
	return s.shrink(context.Background(), in)
}

// Lightest returns the lightest of some inputs that shows a switch, shrunk, or nil if none does.
func Lightest[I interface {
	Reducible[I]
	judge.Predictable
}](inputs []I, on judge.Switch) (best judge.Predictable) {
	var weight []int
	shows := func(in I) bool { return judge.Exposes(in, on) }
	for _, in := range inputs {
		if (best == nil || slices.Compare(in.Weight(), weight) < 0) && shows(in) {
			shrunk := ShrinkWhile(in, shows)
			best, weight = shrunk, shrunk.Weight()
		}
	}
	return best
}

// Inputs forgets the type of a game's own inputs.
func Inputs[I judge.Input](own []I) []judge.Input {
	inputs := make([]judge.Input, len(own))
	for i, in := range own {
		inputs[i] = in
	}
	return inputs
}

type shrinker[I Reducible[I]] struct {
	batch        int
	passed       map[string]bool // by text
	firstFailing func([]I) int
}

// shrink goes on, after a success, from the same place among the new candidates, since
// those before have just been refused. It stops after a whole pass with none.
func (s shrinker[I]) shrink(ctx context.Context, in I) I {
	for place, improved := 0, false; ctx.Err() == nil; {
		found, at := s.step(ctx, in, place)
		switch {
		case at >= 0:
			in, place, improved = found, at, true
		case improved:
			place, improved = 0, false
		default:
			return in
		}
	}
	return in
}

// step returns the first lighter candidate that fails, from a place on, and its place, or -1.
func (s shrinker[I]) step(ctx context.Context, in I, from int) (I, int) {
	var group []I
	var places []int
	try := func() (I, int) {
		failing := s.firstFailing(group)
		for i, candidate := range group {
			if i == failing {
				return candidate, places[i]
			}
			s.passed[candidate.Text()] = true
		}
		group, places = group[:0], places[:0]
		return in, -1
	}
	weight, place := in.Weight(), -1
	for candidate := range in.Smaller() {
		place++
		if ctx.Err() != nil {
			return in, -1
		}
		if place < from || slices.Compare(candidate.Weight(), weight) >= 0 || s.passed[candidate.Text()] {
			continue
		}
		group, places = append(group, candidate), append(places, place)
		if len(group) == s.batch {
			if found, at := try(); at >= 0 {
				return found, at
			}
		}
	}
	if len(group) == 0 {
		return in, -1
	}
	return try()
}
