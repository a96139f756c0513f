package locate

import (
	"cmp"
	"context"
	"math"
	"slices"

	"example.com/gridsim/internal/check/locate/edit"
	"example.com/gridsim/internal/check/runner"
	"example.com/gridsim/internal/solution"
	"example.com/gridsim/internal/solution/source"
	"example.com/gridsim/internal/solution/syntax"
	"example.com/gridsim/internal/solution/toolchain"
)

// stage is the search among the edits of one text: the user's, or one that a first edit has half mended.
type stage struct {
	// base is that first edit, and handicap what it adds to the rank of the others.
	base     *candidate
	handicap float64
	file     *syntax.File
	board    *edit.Switchboard
	mode     toolchain.Mode
	// unedited runs the text as it is.
	unedited *candidate
	// waiting are not built yet, building are on their way, and ready can run. Each is in order of rank.
	waiting, ready []*candidate
	building       <-chan []*candidate
	buildingRank   float64
	// passing have passed every input of the sample.
	passing []*candidate
	// failures and passes are what the text does with the sample. Every edit must first mend failures[0].
	failures, passes []*runner.Run
	begun            bool
}

// candidate is an edit, with what has come of it.
type candidate struct {
	*edit.Edit
	stage *stage
	// rank is its cost, with what is known of this failure.
	rank float64
	// program and number run it, if it must be compiled.
	program *solution.Program
	number  int
	// patient says that it has already run out of time once.
	patient bool
	grade
	// passed holds the texts of the suite that it is known to pass.
	passed map[string]bool
}

func (c *candidate) text() string { return c.Apply(c.stage.file.Text) }

// lines returns those of the user's file that it changes, with those of the edit that it builds on.
func (c *candidate) lines() (lines []int) {
	base, file := c.stage.base, c.stage.file
	if base != nil {
		lines = base.lines()
	}
	for _, token := range c.Tokens {
		if line := c.stage.lineOf(file.Tokens[token].From); !slices.Contains(lines, line) {
			lines = append(lines, line)
		}
	}
	return lines
}

// lineOf returns the line of the user's file that an offset comes from.
func (st *stage) lineOf(offset int) int {
	if st.base != nil {
		return st.base.stage.lineOf(st.base.Back(offset))
	}
	return source.LineOf(st.file.Text, offset)
}

func (s *search) newStage(ctx context.Context, base *candidate, handicap float64) *stage {
	text := s.Program.File.Text
	if base != nil {
		text = base.text()
	}
	st := &stage{base: base, handicap: handicap, file: syntax.Parse(s.Program.File.Language, text), mode: toolchain.Quick}
	if s.Program.CanSwitchEdits() {
		st.board = edit.NewSwitchboard(st.file)
	}
	for _, e := range edit.List(ctx, st.file) {
		st.waiting = append(st.waiting, &candidate{Edit: e, stage: st, rank: e.Cost})
	}
	s.followLeads(st)
	return st
}

func (st *stage) exhausted() bool {
	return len(st.waiting)+len(st.ready)+len(st.passing) == 0 && st.building == nil
}

// rank is that of its next edit.
func (st *stage) rank() float64 {
	best := math.Inf(1)
	for _, queue := range [][]*candidate{st.passing, st.ready, st.waiting} {
		if len(queue) > 0 {
			best = min(best, queue[0].rank)
		}
	}
	if st.building != nil {
		best = min(best, st.buildingRank)
	}
	return st.handicap + best
}

func byRank(candidates []*candidate) {
	slices.SortStableFunc(candidates, func(a, b *candidate) int { return cmp.Compare(a.rank, b.rank) })
}

// step tries a few more edits, and returns the best that passes the whole sample, or nil.
func (s *search) step(ctx context.Context, st *stage) (best *candidate) {
	if !st.begun {
		st.begun = true
		if !s.begin(ctx, st) {
			st.waiting, st.ready = nil, nil
		}
	}
	if len(st.passing) == 0 {
		s.supply(ctx, st)
		s.sift(ctx, st)
	}
	if len(st.passing) > 0 {
		best, st.passing = st.passing[0], st.passing[1:]
	}
	return best
}

// begin runs the text itself on the sample, as its edits will be run, and reports whether it still fails.
func (s *search) begin(ctx context.Context, st *stage) bool {
	probe := edit.NewProbe(st.file)
	st.unedited = &candidate{Edit: &edit.Edit{}, stage: st}
	probed := &candidate{Edit: probe.Edit, stage: st}
	first := append([]*candidate{st.unedited, probed}, s.nextBatch(st)...)
	built := s.build(ctx, st, first)
	if len(built) == 0 || built[0] != st.unedited {
		return false
	}
	runs := make([]*runner.Run, len(s.inputs))
	s.inParallel(ctx, len(runs), func(i int) { runs[i] = s.try(ctx, st.unedited, s.inputs[i], s.limitFor(s.inputs[i])) })
	if ctx.Err() != nil {
		return false
	}
	s.tighten(runs)
	for _, run := range runs {
		if run.Passed() {
			st.passes = append(st.passes, run)
		} else {
			st.failures = append(st.failures, run)
		}
	}
	st.ready = slices.DeleteFunc(built, func(c *candidate) bool { return c == st.unedited || c == probed })
	broken := func(run *runner.Run) bool {
		return s.Runner.Known(run.Input) != nil && s.Runner.Known(run.Input).Passed()
	}
	if st.board != nil && st.base == nil && len(st.passes) == 0 && slices.ContainsFunc(st.failures, broken) { // the file has been misread
		st.board, st.failures, st.waiting, st.ready = nil, nil, append(st.ready, st.waiting...), nil
		return s.begin(ctx, st)
	}
	if len(st.failures) == 0 && st.file.Native() && st.mode == toolchain.Quick { // undefined behaviour may need the optimiser to show
		st.mode, st.passes, st.waiting, st.ready = toolchain.Judged, nil, append(st.ready, st.waiting...), nil
		return s.begin(ctx, st)
	}
	if len(st.failures) > 0 && (st.file.Scripted() || probed.program != nil) {
		s.followTrails(ctx, st, probe, probed)
	}
	return len(st.failures) > 0
}
