package pinball

import (
	"io"
	"runtime"
	"sync"
)

// Result is the answer for one board.
type Result struct {
	// Score is the highest score over all starts.
	Score int
	// Start earns Score, and is the same on every run. It is the zero Ball if
	// the board has no empty cell, which the statement leaves open; Score is then 0.
	Start Ball
}

// Solve finds the best start, in time proportional to the number of cells.
func (b *Board) Solve() Result { return new(solver).solve(b) }

// SolveAll reads a judge input as [Parse] does and solves its boards on all
// cores. It holds one board a core, however many the input has.
func SolveAll(r io.Reader) ([]Result, error) {
	batch := batch{in: newReader(r)}
	var helpers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), batch.in.cases) - 1 {
		helpers.Go(batch.work)
	}
	batch.work()
	helpers.Wait()
	if batch.in.err != nil {
		return nil, exported(batch.in.err)
	}
	return batch.results, nil
}

// batch is an input that workers take turns to read from. Each solves the board
// that it read itself, which is then still in its core's cache.
type batch struct {
	mu      sync.Mutex
	in      *reader
	results []Result
}

// worthSharing is the N from which solving takes longer than handing over the lock.
const worthSharing = 24

func (b *batch) work() {
	var board Board
	var s solver
	b.lock()
	defer b.mu.Unlock()
	for b.in.next(&board) {
		if board.size < worthSharing {
			b.results = append(b.results, s.solve(&board))
			continue
		}
		slot := len(b.results)
		b.results = append(b.results, Result{})
		b.mu.Unlock()
		result := s.solve(&board)
		b.lock()
		b.results[slot] = result
	}
}

// lock keeps trying for a while before it sleeps. Reading a judge-sized board
// takes less time than waking a thread does.
func (b *batch) lock() {
	const tries = 50_000
	for range tries {
		if b.mu.TryLock() {
			return
		}
	}
	b.mu.Lock()
}
