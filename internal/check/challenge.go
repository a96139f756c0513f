package check

import (
	"slices"

	"example.com/gridsim/internal/judge"
)

// probe is a fresh input, with what the theory under challenge predicts for it.
type probe struct {
	in judge.Input
	judge.Prediction
}

// challenges chooses inputs that could refute a theory: those on which a rival
// says otherwise, the suite's, and many on which the mistake decides the answer.
// A bug that only resembles the mistake is likeliest to differ on those.
func (s *session) challenges(t theory, rivals []theory, round uint64) []judge.Input {
	var probes []probe
	needing := make([][]probe, len(t)) // for each switch, the probes whose answer it decides
	for _, in := range slices.Concat(s.kit.RareProbes(t...), s.kit.Probes(s.Seed+round)) {
		p := probe{in, s.kit.Predict(in, t...)}
		probes = append(probes, p)
		for i := range t {
			if p.Prediction != s.kit.Predict(in, t.without(i)...) {
				needing[i] = append(needing[i], p)
			}
		}
	}
	var telling []probe
	for _, group := range needing { // a rare mistake must not be crowded out by a common one
		telling = append(telling, group[:min(len(group), leastSupport)]...)
	}
	// Where the mistake seldom decides an answer, a look-alike may differ in a game that it leaves alone.
	telling = slices.Concat(telling, varied(slices.Concat(needing...)), varied(probes))
	chosen := s.separating(probes, rivals)
	chosen = append(chosen, s.tieBreakers(t, rivals, chosen)...)
	for _, trial := range s.suite {
		if text := s.textOf(trial.Input); !bulky(text) && s.known[text] == nil {
			chosen = append(chosen, probe{trial.Input, s.kit.Predict(trial.Input, t...)})
		}
	}

	runs := 60
	if s.Runtime == judge.Native || s.Runtime == judge.Go {
		runs = 300
	}
	answering, failing := byFate(telling)
	files := s.kit.Bundle(answering)
	separate, hanging := byFate(chosen)
	// Those that may take a whole time limit come last, since only a few are awaited.
	return slices.Concat(separate, files[:min(len(files), runs)], hanging[:min(len(hanging), 2)], failing[:min(len(failing), runs/4)])
}

// separating returns, for each rival, a probe that tells it from the theory, if there is one.
func (s *session) separating(probes []probe, rivals []theory) (chosen []probe) {
	budget := 4 * len(probes) // predictions, most of which go on rivals that no input can tell apart
	for i, rival := range rivals {
		share, tried := min(len(probes), max(budget/(len(rivals)-i), 100)), 0
		differs := func(p probe) bool {
			tried++
			return s.kit.Predict(p.in, rival...) != p.Prediction
		}
		if !slices.ContainsFunc(chosen, differs) {
			if found := slices.IndexFunc(probes[:share], differs); found >= 0 {
				chosen = append(chosen, probes[found])
			}
		}
		budget -= tried
	}
	return chosen
}

// tieBreakers searches much harder for the few rivals that would otherwise be named beside the theory.
func (s *session) tieBreakers(t theory, rivals []theory, chosen []probe) (found []probe) {
	const mostRivals, mostSets = 3, 8
	tied := slices.DeleteFunc(slices.Clone(rivals), func(rival theory) bool {
		return len(rival) > len(t) || slices.ContainsFunc(chosen, func(p probe) bool { return s.kit.Predict(p.in, rival...) != p.Prediction })
	})
	tied = tied[:min(len(tied), mostRivals)]
	for set := uint64(0); set < mostSets && len(tied) > 0; set++ {
		for _, in := range s.kit.Probes(s.Seed + mostRounds + set) {
			p, before := probe{in, s.kit.Predict(in, t...)}, len(tied)
			if tied = slices.DeleteFunc(tied, func(rival theory) bool { return s.kit.Predict(in, rival...) != p.Prediction }); len(tied) < before {
				found = append(found, p)
			}
			if len(tied) == 0 {
				break
			}
		}
	}
	return found
}

// varied puts first one probe of each prediction, then a second of each, and so on.
func varied(probes []probe) []probe {
	var rounds [][]probe
	seen := map[judge.Prediction]int{}
	for _, p := range probes {
		round := seen[p.Prediction]
		if seen[p.Prediction]++; round == len(rounds) {
			rounds = append(rounds, nil)
		}
		rounds[round] = append(rounds[round], p)
	}
	return slices.Concat(rounds...)
}

func byFate(probes []probe) (answering, failing []judge.Input) {
	for _, p := range probes {
		if p.Fate == judge.Answers {
			answering = append(answering, p.in)
		} else {
			failing = append(failing, p.in)
		}
	}
	return answering, failing
}
