package bestof

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"example.com/gridsim/internal/check/record"
)

// search is a place at which a program offers the result of each try to the best so far, which it prints in the end.
type search struct {
	plan  *record.Plan
	point int
	// best and result are variables. The second is unnamed if the result is worked out where it is offered.
	best, result int
	// direction is 1 if the largest result wins, and -1 if the smallest does.
	direction int
	// runs holds what is tried on each input, or nil.
	runs []*run
}

const unnamed = -1

// run is the tries on one input.
type run struct {
	*record.Recording
	tries []try
	// winner is the last try that has become the best, or -1.
	winner int
}

// try has come to its result at a step. If that is unnamed, it has the best so far in its place.
type try struct {
	step   int
	result int64
}

// searchesOf returns those that the recordings bear out, the one with the fewest tries first, and then one that names its result.
func searchesOf(p Program) (found []*search) {
	first := p.Recordings[0]
	if first == nil || first.Cut {
		return nil
	}
	for best := range first.Variables {
		if !p.prints(best) {
			continue
		}
		for _, s := range offersTo(first.Plan, best) {
			if s.follow(p.Recordings) && !s.offersHalfway() {
				found = append(found, s)
			}
		}
	}
	slices.SortStableFunc(found, func(a, b *search) int {
		return cmp.Or(len(a.runs[0].tries)-len(b.runs[0].tries), min(b.result, 0)-min(a.result, 0))
	})
	return found
}

// prints reports whether a variable ends as the answer on the first input, and on every other that has one. -1 may stand for none.
func (p Program) prints(variable int) bool {
	const none = -1
	for input, recording := range p.Recordings {
		answer, isNumber := answerOf(p.Answers[input])
		if input > 0 && (recording == nil || recording.Cut || !isNumber || answer == none) {
			continue
		}
		last, isSet := numberOf(valueAt(recording, variable, len(recording.Steps)-1))
		if !isNumber || !isSet || last != answer {
			return false
		}
	}
	return true
}

// offersTo returns what may be a search: a variable that stands beside the best, or that a function returns to such a line.
func offersTo(plan *record.Plan, best int) (all []*search) {
	callees := map[int]bool{}
	for _, site := range plan.Calls {
		isBesideBest := func(p record.Point) bool { return p.Line == site.Line && slices.Contains(p.Names, best) }
		if slices.ContainsFunc(plan.Points, isBesideBest) {
			callees[site.Callee] = true
		}
	}
	for point, p := range plan.Points {
		mayReturn := p.Kind == record.Decision && p.Loop == 0 && callees[p.Function]
		if !mayReturn && !slices.Contains(p.Names, best) {
			continue
		}
		for _, result := range p.Names {
			if result != best {
				all = append(all, &search{plan: plan, point: point, best: best, result: result})
			}
		}
		if p.Picks && slices.Contains(p.Assigns, best) {
			all = append(all, &search{plan: plan, point: point, best: best, result: unnamed})
		}
	}
	return all
}

// follow fills in the runs. It reports whether the best only ever takes the latest result, always one way, and passes over some.
func (s *search) follow(recordings []*record.Recording) bool {
	const leastWins = 3
	wins, losses := 0, 0
	for _, recording := range recordings {
		if recording == nil {
			s.runs = append(s.runs, nil)
			continue
		}
		r, won, isBorneOut := s.runOf(recording)
		if !isBorneOut {
			return false
		}
		s.runs = append(s.runs, r)
		wins += won
		losses += len(r.tries) - won
	}
	return wins >= leastWins && losses > 0 && s.triesTakeWork()
}

func (s *search) runOf(recording *record.Recording) (r *run, wins int, isBorneOut bool) {
	r = &run{Recording: recording, winner: -1}
	var result, best *record.Value
	for i, step := range recording.Steps {
		before, wasSet := numberOf(best)
		result = cmp.Or(changeOf(step, s.result), result)
		best = cmp.Or(changeOf(step, s.best), best)
		if s.result == unnamed {
			result = best
		}
		if step.Point == s.point {
			number, isNumber := numberOf(result)
			if !isNumber {
				return nil, 0, false
			}
			r.tries = append(r.tries, try{i, number})
		}
		now, isSet := numberOf(best)
		if !isSet || wasSet && now == before || len(r.tries) == 0 {
			continue
		}
		latest := len(r.tries) - 1
		if now != r.tries[latest].result || wasSet && !s.goes(cmp.Compare(now, before)) {
			return nil, 0, false
		}
		r.winner = latest
		wins++
	}
	return r, wins, true
}

// goes reports whether the best has always changed in a direction, and takes it for the search's own.
func (s *search) goes(direction int) bool {
	s.direction = cmp.Or(s.direction, direction)
	return s.direction == direction
}

// triesTakeWork tells a search from a loop that only looks for the largest entry of a list.
func (s *search) triesTakeWork() bool {
	const leastSteps = 8
	tries := s.runs[0].tries
	if len(tries) < 2 {
		return false
	}
	for i := 1; i < len(tries); i++ {
		if tries[i].step-tries[i-1].step >= leastSteps {
			return true
		}
	}
	return false
}

// offersHalfway reports whether one selection may give different results in a row. Those are then only sums on the way to its own.
func (s *search) offersHalfway() bool {
	selection := s.selection()
	if selection == nil {
		return false
	}
	keys, tries := selection.keys(), s.runs[0].tries
	for i := 1; i < len(tries); i++ {
		if keys[i] == keys[i-1] && (s.result == unnamed || tries[i].result != tries[i-1].result) {
			return true
		}
	}
	return false
}

func (s *search) isBetter(result, other int64) bool {
	return s.direction != 0 && cmp.Compare(result, other) == s.direction
}

func changeOf(step record.Step, variable int) *record.Value {
	for _, change := range step.Changes {
		if change.Variable == variable {
			return change.Value
		}
	}
	return nil
}

// valueAt returns the last value that a variable has had by a step, or nil.
func valueAt(recording *record.Recording, variable, step int) *record.Value {
	for ; step >= 0; step-- {
		if value := changeOf(recording.Steps[step], variable); value != nil {
			return value
		}
	}
	return nil
}

func numberOf(v *record.Value) (number int64, isNumber bool) {
	if v == nil {
		return 0, false
	}
	return answerOf(v.Text)
}

func answerOf(text string) (number int64, isNumber bool) {
	number, err := strconv.ParseInt(strings.TrimSpace(text), 10, 64)
	return number, err == nil
}
