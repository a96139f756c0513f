package pinball

import (
	"io"
	"runtime"
	"sync"

	"example.com/gridsim/internal/scan"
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
	var results []Result
	err := ScanAndSolve(scan.New(r, scan.Options{}), func(result Result) { results = append(results, result) })
	if err != nil {
		return nil, err
	}
	return results, nil
}

// ScanAndSolve is [SolveAll] for gridsim's own commands, which alone can make a
// scanner. It gives the results to visit in order, and keeps none.
func ScanAndSolve(in *scan.Scanner, visit func(Result)) error {
	batch := batch{in: newReader(in), visit: visit, early: map[int]Result{}}
	var helpers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), batch.in.cases) - 1 {
		helpers.Go(batch.work)
	}
	batch.work()
	helpers.Wait()
	return exported(batch.in.err)
}

// batch is an input that workers take turns to read from. Each solves the board
// that it read itself, which is then still in its core's cache.
type batch struct {
	mu    sync.Mutex
	in    *reader
	visit func(Result)
	// given counts the results visited. Those that are ready too soon wait in early, by their case.
	given int
	early map[int]Result
}

// worthSharing is the N from which solving takes longer than handing over the lock.
const worthSharing = 24

func (b *batch) work() {
	var board Board
	var s solver
	b.lock()
	defer b.mu.Unlock()
	for b.in.next(&board) {
		number := b.in.read
		if board.size < worthSharing {
			b.give(number, s.solve(&board))
			continue
		}
		b.mu.Unlock()
		result := s.solve(&board)
		b.lock()
		b.give(number, result)
	}
}

func (b *batch) give(number int, result Result) {
	if number > b.given+1 {
		b.early[number] = result
		return
	}
	for ready := true; ready; delete(b.early, b.given+1) {
		b.visit(result)
		b.given++
		result, ready = b.early[b.given+1]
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
