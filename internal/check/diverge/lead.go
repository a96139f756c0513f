package diverge

import (
	"context"

	"example.com/gridsim/internal/check/record"
	"example.com/gridsim/internal/check/runner"
)

// A recording may end before anything goes wrong. One variable is then recorded again, by itself.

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
	return (&shelf{file: c.Program.File, lead: l}).search(ctx, recordAll(ctx, c, recorder, judged), truths, runs)
}
