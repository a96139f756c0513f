// Package locate finds the faulty line of a failing program, and a change that mends it. It
// tries small edits, the likeliest first, on a few small inputs, and proves the one that survives.
package locate

import (
	"context"
	"math"
	"slices"
	"time"

	"example.com/gridsim/internal/check/diverge"

	"example.com/gridsim/internal/check/locate/operators"
	"example.com/gridsim/internal/check/locate/stray"
	"example.com/gridsim/internal/check/runner"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/parallel"
	"example.com/gridsim/internal/report"
	"example.com/gridsim/internal/solution"
	"example.com/gridsim/internal/solution/syntax"
)

// UsualTime is how long a search takes at most, unless it is asked for more. It then tries far-fetched edits too.
const UsualTime = 12 * time.Second

// Case is a program that fails.
type Case struct {
	// Runner holds the runs that have been made of it.
	Runner *runner.Runner
	// Sanitized waits for the build that stops at undefined behaviour, or returns nil.
	Program   *solution.Program
	Sanitized func() *solution.Program
	Failure   *runner.Run
	Suite     []judge.Trial
	Report    *report.Report
	// Namesake is the built-in game that has a folder's name or number, or nil.
	Namesake judge.Problem
	// Prints, if set, are taken out before any other edit. OnlyPrints says that no failure is known behind them.
	Prints     *stray.Prints
	OnlyPrints bool
	// Gauge, if set, measures how far an edit moves the first difference.
	Gauge *diverge.Gauge
	// Time bounds the search, but not the proof. Fix asks for the change itself, and a longer proof.
	Time time.Duration
	Fix  bool
}

// search is the state of one.
type search struct {
	Case
	setup runner.Setup
	leads leads
	// inputs are those that edits are graded on, the counterexample first.
	inputs []judge.Input
	stages []*stage
	// focus holds the lines that the first wrong state points to.
	focus []int
	// partials mend some failures but not all. survivors pass the whole suite, and the most natural is first.
	partials, survivors []*candidate
	// forced are the branches and statements whose forcing mends failures.
	forced        []*candidate
	tried, proofs int
	background    parallel.Group
}

// Search returns what it has found when the time is up, or ctx ends.
func Search(ctx context.Context, c Case) report.Location {
	s := &search{Case: c, setup: c.Runner.Sifting()}
	s.leads = s.findLeads(ctx)
	found := report.Location{Source: c.Program.File.Lines()}
	var best *proof
	if syntax.Knows(c.Program.File.Language) && c.Time > 0 {
		best, found.Search = s.run(ctx)
	}
	found.Suspects = s.suspects(best, len(found.Source))
	if best != nil && c.Fix {
		s.addPatches(&found, best)
	}
	return found
}

// run returns the best edit that passes the suite, or else says how far it got.
func (s *search) run(ctx context.Context) (*proof, lang.Text) {
	searching, stop := context.WithTimeout(ctx, s.Time)
	defer s.background.Wait()
	defer stop()
	s.inputs = s.sample()
	if d := s.Report.Difference; d != nil {
		s.focusOn(d.Line)
	}
	quiet := s.withoutPrints()
	if s.OnlyPrints {
		if p := s.prove(ctx, quiet); p != nil {
			return p, lang.Text{}
		}
	}
	s.stages = []*stage{s.newStage(searching, quiet, 0)}
	for next := s.nextStage(searching); next != nil && searching.Err() == nil; next = s.nextStage(searching) {
		c := s.step(searching, next)
		if c == nil || !s.passesSuite(searching, c) {
			continue
		}
		s.lookForRivals(searching, c)
		s.preferRightStates(searching)
		for len(s.survivors) > 0 { // one that fails its proof is no longer among them
			if p := s.prove(ctx, s.survivors[0]); p != nil {
				return p, lang.Text{}
			}
		}
	}
	return nil, s.howItEnded(ctx.Err() != nil, searching.Err() != nil)
}

func (s *search) howItEnded(interrupted, outOfTime bool) lang.Text {
	switch {
	case interrupted:
		return lang.F("The search for the line was interrupted after %d edits.", "수정 %d가지를 시도한 뒤 줄 찾기를 중단했습니다.", s.tried)
	case outOfTime && s.tried == 0:
		return lang.T("There was no time to try an edit; --search-time gives the search longer.", "수정을 시도할 시간이 없었습니다. --search-time으로 시간을 늘릴 수 있습니다.")
	case outOfTime:
		return lang.F("None of %d small edits mends it. The search stopped after %s; --search-time gives it longer.",
			"작은 수정 %d가지를 시도했지만 고쳐지지 않았습니다. %s가 지나 멈췄습니다. --search-time으로 시간을 늘릴 수 있습니다.", s.tried, report.Seconds(s.Time))
	case s.tried == 0:
		return lang.Text{}
	default:
		return lang.F("None of %d small edits mends it, so it may need a larger change.", "작은 수정 %d가지로는 고쳐지지 않습니다. 더 크게 고쳐야 할 수 있습니다.", s.tried)
	}
}

// withoutPrints returns the edit that all others build on, or nil.
func (s *search) withoutPrints() *candidate {
	if s.Prints == nil {
		return nil
	}
	own := s.stageAfter(nil)
	return &candidate{Proposal: &operators.Proposal{Edit: s.Prints.Removal, Operator: operators.DebugPrint, Tokens: s.Prints.Tokens}, stage: own}
}

// nextStage returns the one whose next edit is the likeliest, or nil if none is likely. An edit
// that mends some failures opens a stage of its own, in which a further edit is looked for.
func (s *search) nextStage(ctx context.Context) (next *stage) {
	const mostStages = 10
	worst, best := farFetched, math.Inf(1)
	if s.Time > UsualTime {
		worst = math.Inf(1)
	}
	for _, st := range s.stages {
		rank := st.rank() + s.setback(st.base)
		if turn := rank + st.fatigue(s.Time); rank < worst && turn < best {
			next, best = st, turn
		}
	}
	base := s.bestUnopened()
	if base == nil || len(s.stages) == mostStages {
		return next
	}
	handicap := base.handicap() + eachStage*float64(len(s.stages)-1-base.stage.depth)
	if handicap+s.setback(base)+likelyEdit < min(best, worst) {
		next = s.newStage(ctx, base, handicap)
		s.stages = append(s.stages, next)
	}
	return next
}

func (s *search) bestUnopened() (best *candidate) {
	for _, c := range s.partials {
		isBetter := best == nil || c.handicap()+s.setback(c) < best.handicap()+s.setback(best)
		if isBetter && c.stage.depth < mostEdits-1 && !s.isOpened(c) {
			best = c
		}
	}
	return best
}

// isOpened reports whether there is a stage for an edit that does as well, or for its very text, as when it undoes an earlier one.
func (s *search) isOpened(c *candidate) bool {
	text := c.text()
	return slices.ContainsFunc(s.stages, func(st *stage) bool {
		return st.file.Text == text || st.base != nil && st.base.stage == c.stage && st.base.outcome == c.outcome
	})
}

func (s *search) inParallel(ctx context.Context, n int, work func(i int)) {
	parallel.Each(ctx, s.setup.Jobs, n, work)
}
