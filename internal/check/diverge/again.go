package diverge

import (
	"context"
	"slices"

	"example.com/gridsim/internal/check/record"
	"example.com/gridsim/internal/check/runner"
)

// There are two ways to look again, when the counterexample shows nothing.

// lead is a variable that is right for as long as it was recorded, with the learner's main loop.
type lead struct {
	record.Focus
	// levels are the side's, which a narrow recording cannot show.
	levels map[int]int
}

func (c *comparison) leadOf(pairings []*pairing) *lead {
	best := c.boardThatIsCutShort(pairings)
	if c.byRules {
		best = c.cheapestToFollow(pairings)
	}
	if best == nil {
		return nil
	}
	return &lead{record.Focus{Variable: c.own.Variables[best.own.variable].Name, Loop: c.round}, c.own.levels}
}

// cheapestToFollow takes a part of a long game that has a number for each piece, if there is one.
func (c *comparison) cheapestToFollow(pairings []*pairing) (best *pairing) {
	if !c.own.runs[0].Cut && !c.true.runs[0].Cut {
		return nil
	}
	for _, p := range pairings {
		isRight := p.trust > sameInput && !p.courses[0].isLost() && p.courses[0].news > 0 && !p.isHeading()
		if isRight && (best == nil || p.own.axes < best.own.axes) {
			best = p
		}
	}
	return best
}

// boardThatIsCutShort takes the board that is read, if a program's searches and scans have used up the first recording, or most of the others.
func (c *comparison) boardThatIsCutShort(pairings []*pairing) (best *pairing) {
	cut := 0
	for _, run := range c.own.runs {
		if run.Cut {
			cut++
		}
	}
	if c.endsBadly || !c.own.runs[0].Cut && 2*cut <= len(c.own.runs) {
		return nil
	}
	for _, p := range pairings {
		if p.own.axes >= 2 && p.holdsInput() && c.isMainState(p) && (best == nil || p.news > best.news) {
			best = p
		}
	}
	return best
}

// searchNarrowly records that variable alone, so that far more of a run fits. judged are the runs with their own verdicts.
func searchNarrowly(ctx context.Context, c Case, judged, runs []*runner.Run, truths []truth, l *lead) (found Findings) {
	const wholeGame = 12_000
	recorder, err := record.BuildFor(ctx, c.Program, c.Text, l.Focus)
	if err != nil {
		return found
	}
	if truths[0].game != nil {
		truths = truthsByRules(runs)
		truths[0].recordings[0] = factsOf(truths[0].game, wholeGame)
	}
	found = (&shelf{lead: l}).search(ctx, recordAll(ctx, c, recorder, judged), truths, runs)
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
