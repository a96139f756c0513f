package runner

import (
	"cmp"
	"sync"
	"time"

	"example.com/gridsim/internal/judge"
)

// Pace is how long the program's runs on small inputs have taken. The time
// limits follow it, so that no language is too slow.
type Pace struct {
	setup   *Setup
	mu      sync.Mutex
	slowest time.Duration
}

// allow makes every limit fit a run of the given time.
func (p *Pace) allow(elapsed time.Duration) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.slowest = max(p.slowest, elapsed, 1)
}

// follow takes the time of an answer. A wrong one counts for little, as it may come of a loop that only an overflow has ended.
func (p *Pace) follow(run *Run) {
	const mostIfWrong = 500 * time.Millisecond
	if run.Passed() {
		p.allow(run.Elapsed)
	} else {
		p.allow(min(run.Elapsed, mostIfWrong))
	}
}

// Slowest is 0 until the program has answered something.
func (p *Pace) Slowest() time.Duration {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.slowest
}

// Glance is the limit where a false alarm only costs a chance to shrink or to name.
func (p *Pace) Glance() time.Duration {
	if p.Slowest() == 0 {
		return p.Patience()
	}
	return p.Limit(max(60*time.Millisecond, 4*p.Slowest()))
}

// Patience is the limit past which a hang is suspected.
func (p *Pace) Patience() time.Duration { return p.Limit(max(400*time.Millisecond, 6*p.Slowest())) }

// Proof is the limit past which a run counts as a hang.
func (p *Pace) Proof(text string) time.Duration {
	const leastToStart, mostToStart, perKiB = 3 * time.Second, 10 * time.Second, time.Second / 2
	terms := p.setup.Problem.Terms()
	limit := max(terms.Hang[p.setup.Runtime], 20*p.Slowest())
	switch {
	case Bulky(text):
		return p.Limit(max(limit, 20*terms.Time[p.setup.Runtime]))
	case p.Slowest() == 0 && p.setup.Runtime == judge.Unknown: // a command may compile its program first, or start a container
		limit = max(limit, mostToStart)
	case p.Slowest() == 0: // it may only be slow to start
		limit = max(limit, min(max(terms.Time[p.setup.Runtime], leastToStart), mostToStart))
	}
	return p.Limit(limit + time.Duration(len(text)>>10)*perKiB)
}

// ForLarge is the limit on an input that a right solution may be too slow for.
func (p *Pace) ForLarge() time.Duration {
	return p.Limit(max(8*time.Second, p.setup.Problem.Terms().Hang[p.setup.Runtime], 20*p.Slowest()))
}

// Limit returns the user's own, if there is one.
func (p *Pace) Limit(own time.Duration) time.Duration { return cmp.Or(p.setup.TimeLimit, own) }

// reading is added to a limit, since the pace may have been set by inputs far smaller than this.
func reading(text string) time.Duration {
	const perByte, most = 50 * time.Microsecond, time.Second
	return min(time.Duration(len(text))*perByte, most)
}
