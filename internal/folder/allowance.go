package folder

import (
	"context"
	"sync/atomic"
	"time"

	"example.com/gridsim/internal/solution"
	"example.com/gridsim/internal/solution/process"
)

// busiest is how many times as long a busy machine is given, at the most.
const busiest = 5

// allowance is the time for making inputs. They are cached, so the clock alone would let one busy moment thin a suite for good.
type allowance struct {
	time  time.Duration
	began time.Time
	// work is the processor time of the problem's own programs, and before is what that was at the start.
	work   *atomic.Int64
	before int64
}

func (p *Problem) allow(d time.Duration) allowance {
	return allowance{time: d, began: time.Now(), work: &p.work, before: p.work.Load()}
}

func (a allowance) isSpent() bool {
	return a.isSpentAfter(time.Since(a.began), time.Duration(a.work.Load()-a.before))
}

// isSpentAfter asks for a little less work than two idle cores get done in the time.
func (a allowance) isSpentAfter(elapsed, work time.Duration) bool {
	hasWorked := work >= a.time*3/2
	return elapsed > a.time && hasWorked || elapsed > busiest*a.time
}

// metered is a program whose calls count as work.
type metered struct {
	program *solution.Program
	work    *atomic.Int64
}

func (m metered) Call(ctx context.Context, input string, limit time.Duration, files map[string]string, args ...string) (process.Result, error) {
	result, err := m.program.Call(ctx, input, limit, files, args...)
	m.work.Add(int64(result.CPU))
	return result, err
}
