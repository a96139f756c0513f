package locate

import (
	"context"
	"slices"

	"example.com/gridsim/internal/judge"
)

// A folder's generator may never make the case that tells a right fix from a lucky one. A built-in game of the same name has another.

// namesakeInputs returns some of that game's as the folder reads them, or none unless the two have the same answers.
func (s *search) namesakeInputs(ctx context.Context, seed uint64) []judge.Input {
	const most = 100
	generator, ok := s.Namesake.(judge.Generator)
	if !ok {
		return nil
	}
	ctx, stop := context.WithTimeout(ctx, s.effort().making)
	defer stop()
	made := generator.Fresh(ctx, seed, most)
	loaded := make([]judge.Input, len(made))
	s.inParallel(ctx, len(made), func(i int) {
		if in, err := s.setup.Problem.Load(ctx, made[i].Text()); err == nil {
			loaded[i] = in
		}
	})
	for i, in := range loaded {
		if in != nil && !judge.HaveSameAnswer(in, made[i]) {
			return nil
		}
	}
	return slices.DeleteFunc(loaded, func(in judge.Input) bool { return in == nil })
}
