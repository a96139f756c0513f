package record

import (
	"slices"

	"example.com/gridsim/internal/solution/syntax"
)

// ranked returns a Point's Ranks.
func (p *planner) ranked(s *syntax.Stmt) (numbers []int) {
	const (
		rankers = "sort sorted stable_sort toSorted heappop min max min_element max_element"
		takers  = "poll peek remove top first pollFirst"
	)
	own := ownTokens(s)
	for i := own.From; i < own.To; i++ {
		v := p.VarAt(i)
		number := slices.Index(p.watched, v)
		if number < 0 || slices.Contains(numbers, number) {
			continue
		}
		isOwner := p.At(i+1) == "." && p.At(i+3) == "("
		isFirstArgument := p.At(i-1) == "(" && p.At(i+1) != "["
		switch {
		case isFirstArgument && p.Is(i-2, rankers), isOwner && p.Is(i+2, rankers):
			numbers = append(numbers, number)
		case isOwner && p.Is(i+2, takers) && p.isHeap(v):
			numbers = append(numbers, number)
		}
	}
	return numbers
}

// isHeap looks at what a variable is given too, since Java may declare it as any Queue.
func (p *planner) isHeap(v *syntax.Var) bool {
	const heaps = "PriorityQueue priority_queue TreeSet"
	if p.Has(v.Spelled, heaps) {
		return true
	}
	for i := range p.Tokens {
		if p.Is(i, heaps) && p.At(i-1) == "new" && p.At(i-2) == "=" && p.VarAt(i-3) == v {
			return true
		}
	}
	return false
}
