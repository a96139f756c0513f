package check

import (
	"cmp"
	"context"
	"slices"

	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
)

// theory is one or two switches that might explain a program.
type theory []judge.Switch

func (t theory) without(i int) theory { return slices.Delete(slices.Clone(t), i, i+1) }

const (
	// hangsAwaited bounds the runs, in one batch, that may take a whole time limit.
	hangsAwaited = 6
	// leastSupport is how many answers each switch of a theory must be needed for.
	leastSupport = 3
	mostRounds   = 5
)

// gatherEvidence runs the rest of the suite, so that there are passes and failures to compare.
func (s *session) gatherEvidence(ctx context.Context, failure *outcome) {
	small, _ := splitBySize(s.suite)
	s.observe(ctx, failure, inputsOf(small))
}

// observe runs inputs until too many have hung.
func (s *session) observe(ctx context.Context, failure *outcome, inputs []judge.Input) {
	limit := s.patience
	if failure.verdict == TimeLimit {
		limit = s.glance
	}
	before, hangs := s.runs, 0
	s.each(ctx, inputs, limit, func(i int, o *outcome) bool {
		s.Progress(lang.T("looking for the cause", "원인 찾는 중"), i+1, len(inputs))
		if !o.answered() && (o.verdict != RuntimeError || o.elapsed > o.limit/2) && s.runs > before {
			hangs++
		}
		before = s.runs
		return hangs < hangsAwaited
	})
}

// evidence returns every outcome that a theory must predict, the likeliest to refute one first.
func (s *session) evidence() []*outcome {
	evidence := slices.DeleteFunc(slices.Clone(s.outcomes), func(o *outcome) bool { return bulky(o.text) })
	cost := func(o *outcome) int {
		if o.verdict == Accepted {
			return 2 * len(o.text)
		}
		return len(o.text)
	}
	slices.SortStableFunc(evidence, func(a, b *outcome) int { return cmp.Compare(cost(a), cost(b)) })
	return evidence
}

// diagnose names the mistakes that predict every answer, and go on doing so on
// inputs chosen to refute them. It returns nil if there are none.
func (s *session) diagnose(ctx context.Context, failure *outcome) *Diagnosis {
	if bulky(failure.text) || s.slowest == 0 {
		return nil
	}
	var switches []judge.Switch
	for _, mistake := range s.kit.Catalogue() {
		switches = append(switches, mistake.Switches...)
	}
	var singles, pairs []theory
	for i, one := range switches {
		singles = append(singles, theory{one})
		for _, other := range switches[:i] {
			pairs = append(pairs, theory{other, one})
		}
	}
	var challenged theory
	for round := range mostRounds {
		evidence := s.evidence()
		singles = s.fitting(ctx, singles, evidence)
		simplest := singles
		if len(singles) == 0 {
			pairs = s.fitting(ctx, pairs, evidence)
			simplest = pairs
		}
		switch {
		case len(simplest) == 0:
			return nil
		case slices.Equal(simplest[0], challenged):
			return s.conclude(failure, simplest, evidence)
		}
		challenged = simplest[0]
		rivals := simplest[1:]
		if len(singles) > 0 { // a second mistake may hide behind the first
			with := slices.DeleteFunc(slices.Clone(pairs), func(t theory) bool { return !slices.Contains(t, challenged[0]) })
			rivals = slices.Concat(rivals, s.fitting(ctx, with, evidence))
		}
		s.observe(ctx, failure, s.challenges(challenged, rivals, uint64(round)))
	}
	return nil
}

// fitting returns the theories that predict all of the evidence.
func (s *session) fitting(ctx context.Context, theories []theory, evidence []*outcome) (fit []theory) {
	evidence = slices.Clone(evidence)
	for _, t := range theories {
		i := slices.IndexFunc(evidence, func(o *outcome) bool { return ctx.Err() != nil || !o.bears(s.kit, s.kit.Predict(o.in, t...)) })
		if i < 0 {
			fit = append(fit, t)
		} else { // what refutes one theory often refutes the next
			evidence[i], evidence[i/4] = evidence[i/4], evidence[i]
		}
	}
	return fit
}

func (s *session) conclude(failure *outcome, theories []theory, evidence []*outcome) *Diagnosis {
	answers := map[string]bool{}
	for _, o := range evidence {
		if o.answered() {
			answers[o.answer] = true
		}
	}
	// A program that always says the same fits too many theories for any to mean much.
	if len(answers) < 3 || !s.supported(theories[0], evidence) {
		return nil
	}
	d := &Diagnosis{Answers: len(evidence), Theories: theories, Parting: s.kit.Part(failure.in, theories[0]...)}
	for _, mistake := range s.kit.Catalogue() {
		finding, in := Finding{Mistake: mistake}, 0
		for _, t := range theories {
			own := slices.DeleteFunc(slices.Clone(t), func(on judge.Switch) bool { return !slices.Contains(mistake.Switches, on) })
			if len(own) > 0 {
				in++
				finding.addDetails(own, in > 1)
			}
		}
		if finding.Uncertain = in < len(theories); in > 0 {
			d.Findings = append(d.Findings, finding)
		}
	}
	if len(d.Findings) > 4 { // a long list of maybes is no diagnosis
		return nil
	}
	return d
}

func (s *session) supported(t theory, evidence []*outcome) bool {
	for i := range t {
		needed := 0
		for j := 0; j < len(evidence) && needed < leastSupport; j++ {
			if !evidence[j].bears(s.kit, s.kit.Predict(evidence[j].in, t.without(i)...)) {
				needed++
			}
		}
		if needed < leastSupport {
			return false
		}
	}
	return true
}
