package runner

import (
	"cmp"
	"sync"
	"time"

	"example.com/gridsim/internal/judge"
)

// pace is how long the program's runs on small inputs have taken. The time
// limits follow it, so that no language is too slow.
type pace struct {
	mu      sync.Mutex
	slowest time.Duration
}

// Allow makes every limit fit a run of the given time.
func (p *pace) Allow(elapsed time.Duration) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.slowest = max(p.slowest, elapsed, 1)
}

// Slowest is 0 until the program has answered something.
func (p *pace) Slowest() time.Duration {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.slowest
}

// Glance is the limit where a false alarm only costs a chance to shrink or to name.
func (r *Runner) Glance() time.Duration {
	if r.Slowest() == 0 {
		return r.Patience()
	}
	return r.Limit(max(60*time.Millisecond, 4*r.Slowest()))
}

// Patience is the limit past which a hang is suspected.
func (r *Runner) Patience() time.Duration { return r.Limit(max(400*time.Millisecond, 6*r.Slowest())) }

// Proof is the limit past which a run counts as a hang.
func (r *Runner) Proof(text string) time.Duration {
	const leastToStart, mostToStart, perKiB = 3 * time.Second, 10 * time.Second, time.Second / 2
	terms := r.Problem.Terms()
	limit := max(terms.Hang[r.Runtime], 20*r.Slowest())
	switch {
	case Bulky(text):
		return r.Limit(max(limit, 20*terms.Time[r.Runtime]))
	case r.Slowest() == 0 && r.Runtime == judge.Unknown: // a command may compile its program first, or start a container
		limit = max(limit, mostToStart)
	case r.Slowest() == 0: // it may only be slow to start
		limit = max(limit, min(max(terms.Time[r.Runtime], leastToStart), mostToStart))
	}
	return r.Limit(limit + time.Duration(len(text)>>10)*perKiB)
}

// ForLarge is the limit on an input that a right solution may be too slow for.
func (r *Runner) ForLarge() time.Duration {
	return r.Limit(max(8*time.Second, r.Problem.Terms().Hang[r.Runtime], 20*r.Slowest()))
}

// Limit returns the user's own, if there is one.
func (r *Runner) Limit(own time.Duration) time.Duration { return cmp.Or(r.TimeLimit, own) }

// reading is added to a limit, since the pace may have been set by inputs far smaller than this.
func reading(text string) time.Duration {
	const perByte, most = 50 * time.Microsecond, time.Second
	return min(time.Duration(len(text))*perByte, most)
}
