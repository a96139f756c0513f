package game

import (
	"iter"
	"strings"

	"example.com/gridsim/internal/judge"
)

// Suite is a suite that is being built, which still knows the type of its inputs.
type Suite[I judge.Input] struct {
	Inputs []I
	Trials []judge.Trial
}

// Add appends an input, and returns its trial for further settings.
func (s *Suite[I]) Add(name string, in I) *judge.Trial {
	s.Inputs, s.Trials = append(s.Inputs, in), append(s.Trials, judge.Trial{Name: name, Input: in})
	return &s.Trials[len(s.Trials)-1]
}

// Stored gives the name and the rest of each line of a stored suite.
func Stored(text string) iter.Seq2[string, string] {
	return func(yield func(name, input string) bool) {
		for line := range strings.Lines(text) {
			if name, input, _ := strings.Cut(strings.TrimSpace(line), " "); !yield(name, input) {
				return
			}
		}
	}
}

// Climb makes so many small edits in search of the input with the highest score. It
// finds what chance does not: the most of some event that a legal input can hold.
func Climb[I any](start I, edits int, edit func(I) I, score func(I) int) (best I, highest int) {
	best, highest = start, score(start)
	current := best
	for range edits {
		candidate := edit(current)
		points := score(candidate)
		if points > 0 && 50*(points+1) >= 49*highest { // a little worse will do, to get off a peak
			current = candidate
		}
		if points > highest {
			best, highest = candidate, points
		}
	}
	return best, highest
}
