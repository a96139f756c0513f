package locate

import (
	"cmp"
	"slices"

	"example.com/gridsim/internal/check/runner"
	"example.com/gridsim/internal/judge"
)

// sample chooses the inputs that edits are graded on: the counterexample, then quick failing
// and passing ones. They have different answers where they can, so that no constant passes.
func (s *search) sample() []judge.Input {
	const each = 12
	type choice struct {
		in   judge.Input
		cost float64
	}
	var failing, passing []choice
	for _, run := range s.Runner.Runs {
		cost := float64(len(run.Text)) * (1 + run.Elapsed.Seconds()/max(s.Failure.Elapsed.Seconds(), 0.01))
		cases := run.Cases()
		if runner.Bulky(run.Text) && len(cases) == 1 {
			continue
		}
		for _, c := range cases {
			switch one := (choice{c.Input, cost / float64(len(cases))}); {
			case c.Right:
				passing = append(passing, one)
			case len(cases) == 1 || c.Got != "" && len(judge.Cases(s.Failure.Input)) == 1:
				failing = append(failing, one)
			}
		}
		if !run.Passed() && len(cases) > 1 { // it may fail only as a whole
			failing = append(failing, choice{run.Input, cost})
		}
	}
	inputs := []judge.Input{s.Failure.Input}
	for _, choices := range [][]choice{failing, passing} {
		// Tiny inputs come many times over from the shrinking, and show little.
		slices.SortStableFunc(choices, func(a, b choice) int { return cmp.Compare(a.cost, b.cost) })
		var spread []judge.Input
		for i := 0; i < len(choices); i += 1 + len(choices)/(5*each) {
			spread = append(spread, choices[i].in)
		}
		inputs = append(inputs, varied(spread, s.Failure.Input, each)...)
	}
	return inputs
}

// varied returns so many inputs: one of each answer, then a second of each, and so on.
func varied(inputs []judge.Input, taken judge.Input, n int) []judge.Input {
	rounds, seen := make([][]judge.Input, len(inputs)+1), map[string]int{taken.Answer(): 1}
	for _, in := range inputs {
		if round := seen[in.Answer()]; in.Text() != taken.Text() {
			rounds[round], seen[in.Answer()] = append(rounds[round], in), round+1
		}
	}
	all := slices.Concat(rounds...)
	return all[:min(len(all), n)]
}
