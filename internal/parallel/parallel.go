// Package parallel shares numbered jobs among goroutines.
package parallel

import (
	"context"
	"sync"
	"sync/atomic"
)

// Each gives work the numbers below n, in order, on so many goroutines, until ctx ends.
func Each(ctx context.Context, goroutines, n int, work func(i int)) {
	var next atomic.Int64
	var working sync.WaitGroup
	for range min(goroutines, n) {
		working.Go(func() {
			for i := int(next.Add(1)) - 1; i < n && ctx.Err() == nil; i = int(next.Add(1)) - 1 {
				work(i)
			}
		})
	}
	working.Wait()
}
