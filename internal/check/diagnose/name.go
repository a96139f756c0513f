// Package diagnose names the rule that a program misreads, from its answers alone, or else gives hints.
package diagnose

import (
	"cmp"
	"context"
	"slices"
	"time"

	"example.com/gridsim/internal/check/runner"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/report"
)

// theory is one or two switches that might explain a program.
type theory = []judge.Switch

func without(t theory, i int) theory { return slices.Delete(slices.Clone(t), i, i+1) }

const (
	// leastSupport is how many answers each switch of a theory must be needed for.
	leastSupport = 3
	mostRounds   = 5
	// budget is a backstop: a diagnosis takes about a tenth of it.
	budget = 15 * time.Second
	// mostCaseBytes keeps out of the evidence the boards on which thousands of predictions would take minutes.
	mostCaseBytes = 2 << 10
)

// inquiry is the search for a name.
type inquiry struct {
	*runner.Runner
	catalogued judge.Catalogued
	suite      []judge.Trial
	seed       uint64
}

// witness is a run that a theory must predict.
type witness struct {
	*runner.Run
	in judge.Predictable
}

// Name names the mistakes that predict every answer, and go on doing so on inputs chosen to refute them.
func Name(ctx context.Context, r *runner.Runner, failure *runner.Run, suite []judge.Trial, seed uint64) (none report.Diagnosis) {
	catalogued, ok := r.Problem.(judge.Catalogued)
	if !ok || !predictable(failure.Input) || r.Slowest() == 0 {
		return none
	}
	ctx, cancel := context.WithTimeout(ctx, budget+200*r.Slowest())
	defer cancel()
	q := &inquiry{r, catalogued, suite, seed}
	singles, pairs := q.theories()
	var challenged theory
	for round := range mostRounds {
		evidence := q.evidence()
		if countAnswers(evidence) < 2 { // a program that always says the same fits too many theories for any to mean much
			return none
		}
		singles = q.fitting(ctx, singles, evidence)
		simplest := singles
		if len(singles) == 0 {
			pairs = q.fitting(ctx, pairs, evidence)
			simplest = pairs
		}
		switch {
		case len(simplest) == 0 || ctx.Err() != nil:
			return none
		case slices.Equal(simplest[0], challenged):
			return q.conclude(ctx, failure, simplest, evidence)
		}
		challenged = simplest[0]
		rivals := simplest[1:]
		if len(singles) > 0 { // a second mistake may hide behind the first
			with := slices.DeleteFunc(slices.Clone(pairs), func(t theory) bool { return !slices.Contains(t, challenged[0]) })
			rivals = slices.Concat(rivals, q.fitting(ctx, with, evidence))
		}
		q.Observe(ctx, failure, q.challenges(ctx, challenged, rivals, uint64(round)))
	}
	return none
}

func predictable(in judge.Input) bool {
	_, ok := in.(judge.Predictable)
	return ok && !runner.Bulky(in.Text()) && len(in.Text()) <= mostCaseBytes*len(judge.Cases(in))
}

func (q *inquiry) theories() (singles, pairs []theory) {
	var switches []judge.Switch
	for _, mistake := range q.catalogued.Catalogue() {
		switches = append(switches, mistake.Switches...)
	}
	for i, one := range switches {
		singles = append(singles, theory{one})
		for _, other := range switches[:i] {
			pairs = append(pairs, theory{other, one})
		}
	}
	return singles, pairs
}

// evidence returns every run that a theory must predict, the likeliest to refute one first.
func (q *inquiry) evidence() (evidence []witness) {
	for _, run := range q.Runs {
		if in, ok := run.Input.(judge.Predictable); ok && predictable(in) {
			evidence = append(evidence, witness{run, in})
		}
	}
	cost := func(w witness) int {
		if w.Passed() {
			return 2 * len(w.Text)
		}
		return len(w.Text)
	}
	slices.SortStableFunc(evidence, func(a, b witness) int { return cmp.Compare(cost(a), cost(b)) })
	return evidence
}

func countAnswers(evidence []witness) int {
	answers := map[string]bool{}
	for _, w := range evidence {
		if w.Answered() {
			answers[w.Answer] = true
		}
	}
	return len(answers)
}

// bears reports whether a run is what a theory predicts. A recursion with no end overflows the stack.
func (q *inquiry) bears(ctx context.Context, w witness, t theory) bool {
	switch p := w.in.Predict(t...); p.Ending {
	case judge.OutOfTime:
		return w.BrokeLimit() || w.Overflowed()
	case judge.Crashed:
		return w.Verdict == report.RuntimeError || w.Verdict == report.MemoryLimit
	default:
		ruling, err := q.Problem.Rule(ctx, w.in, p.Output)
		return err == nil && w.Answered() && w.Answer == ruling.Answer
	}
}

// fitting returns the theories that predict all of the evidence.
func (q *inquiry) fitting(ctx context.Context, theories []theory, evidence []witness) []theory {
	fits := make([]bool, len(theories))
	inParts(len(theories), q.Jobs, func(part func(func(int) bool)) {
		evidence := slices.Clone(evidence)
		for t := range part {
			i := slices.IndexFunc(evidence, func(w witness) bool { return ctx.Err() != nil || !q.bears(ctx, w, theories[t]) })
			fits[t] = i < 0
			if i >= 0 { // what refutes one theory often refutes the next
				evidence[i], evidence[i/4] = evidence[i/4], evidence[i]
			}
		}
	})
	var fit []theory
	for i, t := range theories {
		if fits[i] {
			fit = append(fit, t)
		}
	}
	return fit
}

func (q *inquiry) supported(ctx context.Context, t theory, evidence []witness) bool {
	for i := range t {
		needed := 0
		for j := 0; j < len(evidence) && needed < leastSupport; j++ {
			if !q.bears(ctx, evidence[j], without(t, i)) {
				needed++
			}
		}
		if needed < leastSupport {
			return false
		}
	}
	return true
}

// Form returns the wrong form that every output is in, if there is one.
func Form(r *runner.Runner) *judge.Form {
	formal, ok := r.Problem.(judge.Formal)
	answered := slices.DeleteFunc(slices.Clone(r.Runs), func(run *runner.Run) bool { return !run.Answered() })
	if !ok || len(answered) < leastRuns {
		return nil
	}
	for _, form := range formal.WrongForms() {
		if !slices.ContainsFunc(answered, func(run *runner.Run) bool {
			_, fits := form.Mend(run.Input, run.Answer)
			return !fits
		}) {
			return &form
		}
	}
	return nil
}
