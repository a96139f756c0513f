// Package speed says why a program is slow: how its time grows, and the lines where it goes.
package speed

import (
	"math"
	"time"
)

// Slowness is how many times slower this machine computes than a modest judge would, and at least 1.
func Slowness() float64 {
	// Each pass is a chain of six one-cycle steps, which no processor can overlap.
	const passes, cycles, judgeHertz, tries = 2_000_000, 6, 2.5e9, 5
	quickest, x := time.Duration(math.MaxInt64), uint64(1)
	for range tries {
		began := time.Now()
		for range passes {
			x ^= x << 13
			x ^= x >> 7
			x ^= x << 17
		}
		if x != 0 { // it never is, but the compiler cannot know
			quickest = min(quickest, time.Since(began))
		}
	}
	return max(quickest.Seconds()*judgeHertz/(passes*cycles), 1)
}
