package check

import (
	"context"
	"strings"
	"sync"
	"time"

	"example.com/gridsim/internal/judge"
)

// runner runs inputs on all cores, and remembers what came of each. It takes
// the results in order, so nothing depends on which run ends first.
type runner struct {
	Options
	kit     judge.Kit
	program Program
	// abort ends the whole test, when the program cannot be run at all.
	abort context.CancelCauseFunc
	// trimmed says that inputs are given with no space at the end of a line.
	trimmed bool

	known    map[string]*outcome // by the input's text
	outcomes []*outcome          // the same, in order
	runs     int
	// fastest and slowest are the times of runs that ended by themselves, on small inputs.
	fastest, slowest time.Duration
}

// The time limits follow the program's own speed, so that no language is too slow.

// glance is the limit where a false alarm only costs a chance to shrink or to name.
func (r *runner) glance() time.Duration {
	if r.slowest == 0 {
		return r.limit(500 * time.Millisecond)
	}
	return r.limit(max(200*time.Millisecond, 4*r.slowest))
}

// patience is the limit past which a hang is suspected.
func (r *runner) patience() time.Duration { return r.limit(max(time.Second, 6*r.slowest)) }

// proof is the limit past which a run counts as a hang.
func (r *runner) proof(text string) time.Duration {
	switch limit := max(6*time.Second, 20*r.slowest); {
	case bulky(text):
		return r.limit(max(limit, 20*r.kit.Judge().Time[r.Runtime]))
	case r.slowest == 0: // it may only be slow to start
		return r.limit(8 * time.Second)
	default:
		return r.limit(limit)
	}
}

func (r *runner) limit(own time.Duration) time.Duration {
	if r.TimeLimit > 0 {
		return r.TimeLimit
	}
	return own
}

func (r *runner) textOf(in judge.Input) string {
	if r.trimmed {
		return trimRows(in.Text())
	}
	return in.Text()
}

func trimRows(text string) string { return strings.ReplaceAll(text, " \n", "\n") }

// run returns nil if ctx ended first.
func (r *runner) run(ctx context.Context, in judge.Input, text string, limit time.Duration) *outcome {
	result, err := r.program.Run(ctx, text, limit)
	if ctx.Err() != nil {
		return nil
	}
	if err != nil {
		r.abort(err)
		return nil
	}
	o := rule(r.kit, in, result)
	o.text, o.limit = text, limit
	return o
}

// once runs a text afresh, and keeps no record of the outcome. If ctx ends
// first, it returns an outcome with no verdict.
func (r *runner) once(ctx context.Context, in judge.Input, text string, limit time.Duration) *outcome {
	r.runs++
	if o := r.run(ctx, in, text, limit); o != nil {
		return o
	}
	return &outcome{in: in, text: text}
}

// each gives visit the outcome of each input in turn, until it returns false or ctx ends.
func (r *runner) each(ctx context.Context, inputs []judge.Input, limit func() time.Duration, visit func(i int, o *outcome) bool) {
	ctx, stop := context.WithCancel(ctx)
	var running sync.WaitGroup
	defer running.Wait()
	defer stop()

	// Runs start a little ahead of the one awaited, so that no core waits for a slow one.
	cores, results := make(chan struct{}, r.Jobs), make([]chan *outcome, len(inputs))
	finished, started := make(chan struct{}, len(inputs)), 0
	for i := 0; i < len(inputs); {
		for ; started < min(len(inputs), i+4*r.Jobs) && len(cores) < r.Jobs; started++ {
			in, result, limit := inputs[started], make(chan *outcome, 1), limit()
			results[started] = result
			text := r.textOf(in)
			if o := r.known[text]; o != nil && (o.verdict != TimeLimit || o.limit >= limit) {
				result <- o
				continue
			}
			cores <- struct{}{}
			running.Go(func() {
				o := r.run(ctx, in, text, limit)
				<-cores
				result <- o
				finished <- struct{}{}
			})
		}
		select {
		case <-finished:
		case o := <-results[i]:
			if o == nil || !visit(i, r.remember(o)) {
				return
			}
			i++
		}
	}
}

func (r *runner) remember(o *outcome) *outcome {
	switch old := r.known[o.text]; {
	case old == o, old != nil && old.verdict != TimeLimit: // it may have been started twice, by two cores
		return old
	case old != nil:
		*old = *o
	default:
		r.known[o.text], r.outcomes = o, append(r.outcomes, o)
	}
	if r.runs++; o.answered() && !bulky(o.text) {
		r.slowest = max(r.slowest, o.elapsed, 1)
		if r.fastest == 0 || o.elapsed < r.fastest {
			r.fastest = o.elapsed
		}
	}
	return r.known[o.text]
}

func (r *runner) forget() { r.known, r.outcomes = map[string]*outcome{}, nil }

func inputsOf(trials []judge.Trial) []judge.Input {
	inputs := make([]judge.Input, len(trials))
	for i, trial := range trials {
		inputs[i] = trial.Input
	}
	return inputs
}

// contrast returns two inputs that drew different answers, or else any two.
func (r *runner) contrast() (texts [2]string) {
	var first *outcome
	for _, o := range r.outcomes {
		switch {
		case first == nil || !first.answered():
			first, texts = o, [2]string{o.text, texts[0]}
		case o.answered() && o.answer != first.answer:
			return [2]string{first.text, o.text}
		}
	}
	return texts
}
