package diverge

import (
	"context"
	"slices"

	"example.com/gridsim/internal/check/record"
	"example.com/gridsim/internal/check/runner"
)

// There are two ways to look again, when the counterexample shows nothing.

// lead is a variable that is right for as long as a game was compared, with the learner's main loop.
type lead struct {
	record.Focus
	// levels are the side's, which a narrow recording cannot show.
	levels map[int]int
}

// leadOf takes one that has a number for each piece, since that is the cheapest to record.
func (c *comparison) leadOf(pairings []*pairing) *lead {
	if !c.byRules || !c.own.runs[0].Cut && !c.true.runs[0].Cut {
		return nil
	}
	var best *pairing
	for _, p := range pairings {
		isRight := p.trust > sameInput && !p.courses[0].isLost() && p.courses[0].news > 0 && !p.isHeading()
		if isRight && (best == nil || p.own.axes < best.own.axes) {
			best = p
		}
	}
	if best == nil {
		return nil
	}
	return &lead{record.Focus{Variable: c.own.Variables[best.own.variable].Name, Loop: c.round}, c.own.levels}
}

// searchToTheEnd records that variable alone, so that a game of a thousand turns fits. judged are the runs with their own verdicts.
func searchToTheEnd(ctx context.Context, c Case, judged, runs []*runner.Run, l *lead) (found Findings) {
	const wholeGame = 12_000
	recorder, err := record.BuildFor(ctx, c.Program, c.Text, l.Focus)
	if err != nil {
		return found
	}
	own := recordAll(ctx, c, recorder, judged)
	if own[0] == nil {
		return found
	}
	whole := truthsByRules(runs)[0]
	whole.recordings[0] = factsOf(whole.game, wholeGame)
	compared := new(shelf).compare(own, whole, runs)
	compared.round, compared.own.levels, compared.isNarrow = l.Loop, l.levels, true
	found = compared.findings(ctx)
	found.Gauge = nil // an edit is never recorded for so long
	return found
}

// mayBeLate reports whether a difference is in so few cells that the states before it may have been right by chance,
// as all the other failing inputs are lost sooner. A reference's plain number may always be late.
func (c *comparison) mayBeLate(d *difference) bool {
	const fewCells, leastLost = 6, 3
	if d.own.axes == 0 {
		return !c.isGame()
	}
	if c.byRules || max(len(d.got), len(d.want)) > fewCells {
		return false
	}
	sooner, lost := 0, 0
	for input, course := range d.courses {
		if input == 0 || c.passes[input] || course.missed == 0 {
			continue
		}
		lost++
		if course.news < d.courses[0].news {
			sooner++
		}
	}
	return lost >= leastLost && sooner == lost
}

// searchOthers tries a few more failing inputs. The smallest may be so plain that no state can go wrong in it.
// whole records a run of which there is only a glimpse, or gives nil. It returns false if none shows a difference.
func (s *shelf) searchOthers(ctx context.Context, own []*record.Recording, truths []truth, runs []*runner.Run, whole func(i int) *record.Recording) (Findings, bool) {
	const most = 4
	for _, i := range otherFailures(own, runs, most) {
		recordings, reordered := inFront(own, i), inFront(runs, i)
		right := truthsInFront(truths, reordered, i)
		found := s.search(ctx, recordings, right, reordered)
		if found.Difference != nil && own[i].Cut && !runs[i].BrokeLimit() {
			recordings[0] = whole(i)
			found = s.search(ctx, recordings, right, reordered)
		}
		if found.Difference != nil && !found.isWeak && !found.mayBeLate {
			found.Difference.Input = runs[i].Text
			return found, true
		}
	}
	return Findings{}, false
}

// otherFailures returns the places of the shortest few that were recorded, beside the first.
func otherFailures(own []*record.Recording, runs []*runner.Run, most int) (others []int) {
	for i, run := range runs {
		if i > 0 && !run.Passed() && own[i] != nil {
			others = append(others, i)
		}
	}
	slices.SortStableFunc(others, func(a, b int) int { return len(runs[a].Text) - len(runs[b].Text) })
	return others[:min(len(others), most)]
}

func inFront[T any](all []T, i int) []T {
	swapped := slices.Clone(all)
	swapped[0], swapped[i] = swapped[i], swapped[0]
	return swapped
}

func truthsInFront(truths []truth, reordered []*runner.Run, i int) (all []truth) {
	for _, t := range truths {
		switch {
		case t.game != nil:
			return truthsByRules(reordered)
		case t.moments != nil:
			all = append(all, statedFacts(inFront(t.stated, i)))
		default:
			all = append(all, truth{recordings: inFront(t.recordings, i)})
		}
	}
	return all
}
