// Package locate finds the faulty line of a failing program, and a change that mends it. It
// tries small edits, the likeliest first, on a few small inputs, and proves the one that survives.
package locate

import (
	"context"
	"slices"
	"strings"
	"time"

	"example.com/gridsim/internal/check/runner"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/parallel"
	"example.com/gridsim/internal/report"
	"example.com/gridsim/internal/solution"
	"example.com/gridsim/internal/solution/syntax"
)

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
	// partials mend some failures but not all. survivors pass the whole suite.
	partials, survivors []*candidate
	tried, proofs       int
	background          parallel.Group
}

// Search returns what it has found when the time is up, or ctx ends.
func Search(ctx context.Context, c Case) report.Location {
	s := &search{Case: c, setup: c.Runner.Setup}
	s.setup.Abort = func(error) {} // a checker that trips on an edited program's output has refused it
	s.leads = s.findLeads(ctx)
	found := report.Location{Source: strings.Split(strings.ReplaceAll(c.Program.File.Text, "\r\n", "\n"), "\n")}
	var best *proof
	if syntax.Knows(c.Program.File.Language) && c.Time > 0 {
		best, found.Search = s.run(ctx)
	}
	found.Suspects = s.suspects(best, len(found.Source))
	if best != nil && best.holds() && c.Fix {
		found.Fix, found.Search = s.fixOf(best)
	}
	return found
}

// run returns the best edit that passes the suite, or else says how far it got.
func (s *search) run(ctx context.Context) (*proof, lang.Text) {
	searching, stop := context.WithTimeout(ctx, s.Time)
	defer s.background.Wait()
	defer stop()
	s.inputs = s.sample()
	s.stages = []*stage{s.newStage(searching, nil, 0)}
	for next := s.nextStage(searching); next != nil && searching.Err() == nil; next = s.nextStage(searching) {
		if c := s.step(searching, next); c != nil && s.passesSuite(searching, c) {
			s.lookForRivals(searching, c)
			if p := s.prove(ctx, c); p != nil {
				return p, lang.Text{}
			}
		}
	}
	switch {
	case ctx.Err() != nil:
		return nil, lang.F("The search for the line was interrupted after %d edits.", "수정 %d가지를 시도한 뒤 줄 찾기를 중단했습니다.", s.tried)
	case searching.Err() != nil && s.tried == 0:
		return nil, lang.T("There was no time to try an edit; --search-time gives the search longer.", "수정을 시도할 시간이 없었습니다. --search-time으로 시간을 늘릴 수 있습니다.")
	case searching.Err() != nil:
		return nil, lang.F("None of %d small edits mends it. The search stopped after %s; --search-time gives it longer.",
			"작은 수정 %d가지를 시도했지만 고쳐지지 않았습니다. %s가 지나 멈췄습니다. --search-time으로 시간을 늘릴 수 있습니다.", s.tried, report.Seconds(s.Time))
	case s.tried == 0:
		return nil, lang.Text{}
	default:
		return nil, lang.F("None of %d small edits mends it, so it may need a larger change.", "작은 수정 %d가지로는 고쳐지지 않습니다. 더 크게 고쳐야 할 수 있습니다.", s.tried)
	}
}

// nextStage returns the one whose next edit is the likeliest. An edit that mends
// some failures opens a stage of its own, in which a second edit is looked for.
func (s *search) nextStage(ctx context.Context) (next *stage) {
	const mostStages, cheapestEdit = 5, 0.8
	for _, st := range s.stages {
		if !st.exhausted() && (next == nil || st.rank() < next.rank()) {
			next = st
		}
	}
	var base *candidate
	for _, c := range s.partials {
		opened := slices.ContainsFunc(s.stages, func(st *stage) bool { return st.base == c || st.base != nil && st.base.outcome == c.outcome })
		if !opened && c.stage.base == nil && (base == nil || c.handicap() < base.handicap()) {
			base = c
		}
	}
	if base != nil && len(s.stages) < mostStages {
		if handicap := base.handicap() + 0.4*float64(len(s.stages)-1); next == nil || handicap+cheapestEdit < next.rank() {
			next = s.newStage(ctx, base, handicap)
			s.stages = append(s.stages, next)
		}
	}
	return next
}

// lookForRivals goes on for a moment, since an edit of another line may do as well as the one found.
func (s *search) lookForRivals(ctx context.Context, found *candidate) {
	const moment, dearer = 300 * time.Millisecond, 0.6
	st := found.stage
	for began := time.Now(); len(st.ready) > 0 && st.ready[0].rank < found.rank+dearer && time.Since(began) < moment && ctx.Err() == nil; {
		s.sift(ctx, st)
	}
	for _, c := range st.passing {
		known := slices.ContainsFunc(s.survivors, func(other *candidate) bool { return other.lines()[0] == c.lines()[0] })
		if !known && len(s.survivors) < mostSuspects && c.rank < found.rank+2*dearer {
			s.passesSuite(ctx, c)
		}
	}
}

func (s *search) inParallel(ctx context.Context, n int, work func(i int)) {
	parallel.Each(ctx, s.setup.Jobs, n, work)
}
