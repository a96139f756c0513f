package judge

import (
	"context"
	"slices"
)

// Shrink returns the lightest input that it can reach from in, by steps that
// keep it failing. firstFailing is given up to batch candidates at a time and
// returns the index of the first that fails, or -1.
//
// After a success it goes on from the same place among the new candidates, since
// those before have just been refused. It stops after a whole pass with none.
func Shrink(ctx context.Context, in Input, batch int, firstFailing func([]Input) int) Input {
	tried := map[string]bool{}
	for place, improved := 0, false; ctx.Err() == nil; {
		found, at := shrinkOnce(ctx, in, place, batch, tried, firstFailing)
		switch {
		case found != nil:
			in, place, improved = found, at, true
		case improved:
			place, improved = 0, false
		default:
			return in
		}
	}
	return in
}

func shrinkOnce(ctx context.Context, in Input, from, batch int, tried map[string]bool, firstFailing func([]Input) int) (Input, int) {
	var group []Input
	var places []int
	flush := func() (Input, int) {
		failing := firstFailing(group)
		for i, candidate := range group {
			if i == failing {
				return candidate, places[i]
			}
			tried[candidate.Text()] = true
		}
		group, places = group[:0], places[:0]
		return nil, 0
	}
	weight, place := in.Weight(), -1
	for candidate := range in.Smaller() {
		if place++; ctx.Err() != nil {
			return nil, 0
		}
		if place < from || slices.Compare(candidate.Weight(), weight) >= 0 || tried[candidate.Text()] {
			continue
		}
		if group, places = append(group, candidate), append(places, place); len(group) == batch {
			if found, at := flush(); found != nil {
				return found, at
			}
		}
	}
	if len(group) == 0 {
		return nil, 0
	}
	return flush()
}

// Exposes reports whether a solution with the given switches on fails an input.
func Exposes(kit Diagnoser, in Input, on ...Switch) bool {
	return kit.Predict(in, on...) != Prediction{Output: in.Answer()}
}

// ShrinkFor is Shrink for a known mistake, which needs no program to be run.
func ShrinkFor(kit Diagnoser, in Input, on ...Switch) Input {
	return Shrink(context.Background(), in, 1, func(candidates []Input) int {
		return slices.IndexFunc(candidates, func(c Input) bool { return Exposes(kit, c, on...) })
	})
}

// Lightest returns the lightest of the suite's inputs that shows a switch, shrunk, or nil if none does.
func Lightest(kit Diagnoser, suite []Trial, on Switch) (best Input) {
	for _, trial := range suite {
		if (best == nil || slices.Compare(trial.Input.Weight(), best.Weight()) < 0) && Exposes(kit, trial.Input, on) {
			best = ShrinkFor(kit, trial.Input, on)
		}
	}
	return best
}

// Runs yields the index ranges [from, to) that halve n things again and again,
// down to single ones. Trying to do without each is the usual way to shrink a list.
func Runs(n int) func(yield func(from, to int) bool) {
	return func(yield func(from, to int) bool) {
		for length := n; length >= 1; length /= 2 {
			for from := 0; from < n; from += length {
				if !yield(from, min(from+length, n)) {
					return
				}
			}
		}
	}
}

// SortByWeight puts the lightest trials first.
func SortByWeight(trials []Trial) {
	weights := make(map[string][]int, len(trials))
	for _, trial := range trials {
		weights[trial.Name] = trial.Input.Weight()
	}
	slices.SortStableFunc(trials, func(a, b Trial) int { return slices.Compare(weights[a.Name], weights[b.Name]) })
}
