// Package parallel shares work among goroutines. A panic in one comes out in the goroutine
// that waits for it, where it can be contained.
package parallel

import (
	"context"
	"sync"
	"sync/atomic"
)

// Each gives work the numbers below n, in order, on so many goroutines, until ctx ends.
func Each(ctx context.Context, goroutines, n int, work func(i int)) {
	var next atomic.Int64
	var working Group
	for range min(goroutines, n) {
		working.Go(func() {
			for ctx.Err() == nil {
				i := int(next.Add(1)) - 1
				if i >= n {
					return
				}
				work(i)
			}
		})
	}
	working.Wait()
}

// Group is a sync.WaitGroup that passes on the first panic.
type Group struct {
	running sync.WaitGroup
	fault   atomic.Pointer[any]
}

// Go calls work in a new goroutine.
func (g *Group) Go(work func()) {
	g.running.Go(func() {
		if fault := Contain(work); fault != nil {
			g.fault.CompareAndSwap(nil, &fault)
		}
	})
}

// Wait returns when all have ended, and panics if one did.
func (g *Group) Wait() {
	g.running.Wait()
	if fault := g.fault.Swap(nil); fault != nil {
		panic(*fault)
	}
}

// Contain returns what a call panicked with, or nil.
func Contain(call func()) (fault any) {
	defer func() { fault = recover() }()
	call()
	return nil
}

// Start works out a value in a group. If that panics, the channel gives the zero value, and the group's Wait panics.
func Start[T any](g *Group, work func() T) <-chan T {
	result := make(chan T, 1)
	g.Go(func() {
		var value T
		defer func() { result <- value }()
		value = work()
	})
	return result
}
