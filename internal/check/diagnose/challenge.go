package diagnose

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"

	"example.com/gridsim/internal/judge"
)

// probe is a fresh input, with what the theory under challenge predicts for it.
type probe struct {
	in judge.Predictable
	judge.Prediction
	// needs has a bit for each switch of the theory that decides its answer.
	needs int
}

// challenges chooses inputs that could refute a theory: those on which a rival
// says otherwise, the suite's, and many on which the mistake decides the answer.
// A bug that only resembles the mistake is likeliest to differ on those.
func (q *inquiry) challenges(ctx context.Context, t theory, rivals []theory, round uint64) []judge.Input {
	var rare []probe
	var searching sync.WaitGroup
	if prober, ok := q.Problem.(judge.RareProber); ok {
		searching.Go(func() { rare = q.predict(t, prober.RareProbes(t...)) })
	}
	probes := q.predict(t, q.catalogued.Probes(q.seed+round))
	searching.Wait()
	probes = slices.Concat(rare, probes)

	var telling []probe
	for i := range t { // a rare mistake must not be crowded out by a common one
		needing := slices.DeleteFunc(slices.Clone(probes), func(p probe) bool { return p.needs>>i&1 == 0 })
		telling = append(telling, needing[:min(len(needing), leastSupport)]...)
	}
	// Where the mistake seldom decides an answer, a look-alike may differ in a game that it leaves alone.
	telling = slices.Concat(telling, varied(slices.DeleteFunc(slices.Clone(probes), func(p probe) bool { return p.needs == 0 })), varied(probes))
	chosen := q.separating(ctx, t, probes, rivals)
	for _, trial := range q.suite {
		if in, ok := trial.Input.(judge.Predictable); ok && predictable(in) && q.Known(in) == nil {
			chosen = append(chosen, probe{in: in, Prediction: in.Predict(t...)})
		}
	}

	runs := 60
	if q.Runtime == judge.Native || q.Runtime == judge.Go {
		runs = 300
	}
	seen := map[string]bool{}
	separate, hanging := q.byEnding(chosen, seen)
	answering, failing := q.byEnding(telling, seen)
	if bundler, ok := q.Problem.(judge.Bundler); ok {
		answering = bundler.Bundle(answering)
	}
	// Those that may take a whole time limit come last, since only a few are awaited.
	return slices.Concat(separate, answering[:min(len(answering), runs)], hanging[:min(len(hanging), 2)], failing[:min(len(failing), runs/4)])
}

func (q *inquiry) predict(t theory, inputs []judge.Predictable) []probe {
	probes := make([]probe, len(inputs))
	inParts(len(inputs), q.Jobs, func(part func(func(int) bool)) {
		for at := range part {
			p := probe{in: inputs[at], Prediction: inputs[at].Predict(t...)}
			for i := range t {
				if p.Prediction != p.in.Predict(without(t, i)...) {
					p.needs |= 1 << i
				}
			}
			probes[at] = p
		}
	})
	return probes
}

// separating returns, for each rival, a probe that tells it from the theory, if there is one
// within its budget. The first few rivals that would be named beside the theory have a large one.
func (q *inquiry) separating(ctx context.Context, t theory, probes []probe, rivals []theory) (chosen []probe) {
	const mostTied, tiedSets, leastShare = 3, 8, 100
	set, tied := len(probes), 0
	budget := 4 * set // predictions, most of which go on rivals that no input can tell apart
	for i, rival := range rivals {
		differs := func(p probe) bool { return p.in.Predict(rival...) != p.Prediction }
		if slices.ContainsFunc(chosen, differs) {
			continue
		}
		share, isTied := min(set, max(budget/(len(rivals)-i), leastShare)), len(rival) == len(t) && tied < mostTied
		if isTied {
			share = (1 + tiedSets) * set
		}
		tried := 0
		for ; tried < share && ctx.Err() == nil; tried++ {
			if tried == len(probes) {
				probes = append(probes, q.predict(t, q.catalogued.Probes(q.seed+mostRounds+uint64(tried/set)))...)
			}
			if differs(probes[tried]) {
				chosen = append(chosen, probes[tried])
				break
			}
		}
		budget -= min(tried, set)
		if isTied && tried >= set {
			tied++
		}
	}
	return chosen
}

// varied puts first one probe of each prediction, then a second of each, and so on.
func varied(probes []probe) []probe {
	var rounds [][]probe
	seen := map[judge.Prediction]int{}
	for _, p := range probes {
		round := seen[p.Prediction]
		seen[p.Prediction]++
		if round == len(rounds) {
			rounds = append(rounds, nil)
		}
		rounds[round] = append(rounds[round], p)
	}
	return slices.Concat(rounds...)
}

// byEnding sorts the probes that have been neither run nor seen.
func (q *inquiry) byEnding(probes []probe, seen map[string]bool) (answering, failing []judge.Input) {
	for _, p := range probes {
		switch text := p.in.Text(); {
		case seen[text] || q.Known(p.in) != nil:
		case p.Ending == judge.Exited:
			seen[text], answering = true, append(answering, p.in)
		default:
			seen[text], failing = true, append(failing, p.in)
		}
	}
	return answering, failing
}

// inParts shares the numbers below n among so many goroutines.
func inParts(n, jobs int, work func(part func(yield func(int) bool))) {
	var next atomic.Int64
	var working sync.WaitGroup
	for range jobs {
		working.Go(func() {
			work(func(yield func(int) bool) {
				for i := int(next.Add(1)) - 1; i < n && yield(i); {
					i = int(next.Add(1)) - 1
				}
			})
		})
	}
	working.Wait()
}
