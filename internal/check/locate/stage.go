package locate

import (
	"context"
	"math"
	"slices"
	"sync"
	"time"

	"example.com/gridsim/internal/check/diverge"

	"example.com/gridsim/internal/check/locate/operators"
	"example.com/gridsim/internal/check/locate/rig"
	"example.com/gridsim/internal/check/runner"
	"example.com/gridsim/internal/solution/source"
	"example.com/gridsim/internal/solution/syntax"
	"example.com/gridsim/internal/solution/toolchain"
)

// mostEdits is how many may build on each other, beside the removal of prints.
const mostEdits = 4

// stage is the search among the edits of one text: the user's, or one that earlier edits have half mended.
type stage struct {
	// base is the last of those edits, depth their count, and handicap what they add to the rank of the others.
	base     *candidate
	depth    int
	handicap float64
	file     *syntax.File
	rig      *rig.Rig
	// lines holds, for each token, the line of the user's file that it comes from.
	lines []int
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
	// reaches is how far the text gets on the gauge's inputs, once that is measured.
	reaches  []diverge.Reach
	measured sync.Once
	spent    time.Duration
	// contested holds the lines at which an edit has got further.
	contested []int
	// guarded holds the forces whose guards have been listed.
	guarded map[operators.Force]bool
}

// usersLine returns the line of the user's file that an offset of the text comes from.
func (st *stage) usersLine(offset int) int {
	for ; st.base != nil; st = st.base.stage {
		offset = st.base.Back(offset)
	}
	return source.LineOf(st.file.Text, offset)
}

// stageAfter returns that of the text which an edit makes, or of the user's if it is nil. It has no edits yet.
func (s *search) stageAfter(base *candidate) *stage {
	st := &stage{base: base, guarded: map[operators.Force]bool{}}
	text := s.Program.File.Text
	if base != nil {
		text = base.text()
	}
	if base != nil && base.Operator != operators.DebugPrint {
		st.depth = base.stage.depth + 1
	}
	st.file = syntax.Parse(s.Program.File.Language, text)
	for _, token := range st.file.Tokens {
		st.lines = append(st.lines, st.usersLine(token.From))
	}
	return st
}

func (s *search) newStage(ctx context.Context, base *candidate, handicap float64) *stage {
	st := s.stageAfter(base)
	st.handicap = handicap
	st.rig = rig.New(s.Program, st.file)
	st.await(operators.List(ctx, st.file, s.leads.Evidence), 0)
	s.followLeads(ctx, st)
	st.favourKnown(s.partials...)
	return st
}

// await adds edits to those that are not built yet.
func (st *stage) await(proposals []*operators.Proposal, handicap float64) {
	for _, p := range proposals {
		st.waiting = append(st.waiting, &candidate{Proposal: p, stage: st, rank: p.Cost + handicap})
	}
	byRank(st.waiting)
}

// favour moves some of the edits that are still to be tried.
func (st *stage) favour(bits float64, applies func(*candidate) bool) {
	for _, queue := range [][]*candidate{st.waiting, st.ready} {
		for _, c := range queue {
			if applies(c) {
				c.rank += bits
			}
		}
		byRank(queue)
	}
}

// lookForGuard lists the tests under which a force might be right.
func (st *stage) lookForGuard(ctx context.Context, force operators.Force, handicap float64) {
	if !st.guarded[force] {
		st.guarded[force] = true
		st.await(operators.Guards(ctx, st.file, force), handicap+math.Log2(float64(len(st.guarded)))) // they share one chance
	}
}

// rank is that of its next edit, or infinite if it has none.
func (st *stage) rank() float64 {
	if len(st.passing) > 0 {
		return st.handicap
	}
	best := math.Inf(1)
	for _, queue := range [][]*candidate{st.ready, st.waiting} {
		if len(queue) > 0 {
			best = min(best, queue[0].rank)
		}
	}
	if st.building != nil {
		best = min(best, st.buildingRank)
	}
	return st.handicap + best
}

// fatigue is what a stage loses for the time that it has had, which counts as a share of the search's whole.
func (st *stage) fatigue(whole time.Duration) float64 {
	stretch := max(1, whole.Seconds()/UsualTime.Seconds())
	doublings := math.Log2(1 + st.spent.Seconds()/stretch)
	switch {
	case len(st.passing) > 0:
		return 0
	case st.depth == 0:
		return timeSpentAtFirst * doublings
	default:
		return timeSpent * doublings
	}
}

// step tries a few more edits, and returns the best that passes the whole sample, or nil.
func (s *search) step(ctx context.Context, st *stage) (best *candidate) {
	began := time.Now()
	defer func() { st.spent += time.Since(began) }()
	if st.unedited == nil && !s.begin(ctx, st) {
		st.waiting, st.ready = nil, nil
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
	probe := rig.NewProbe(st.file)
	st.unedited = &candidate{Proposal: &operators.Proposal{}, stage: st}
	probed := &candidate{Proposal: &operators.Proposal{Edit: probe.Edit}, stage: st}
	first := []*candidate{st.unedited}
	if !st.file.Typed || st.rig.Size(&probed.Edit) > 0 { // it needs the switched program's prelude
		first = append(first, probed)
	}
	built := st.build(ctx, append(first, st.nextBatch(st.rig.Room()/2)...)) // most slips are among the first few hundred
	st.ready = slices.DeleteFunc(built, func(c *candidate) bool { return c == st.unedited || c == probed })
	if st.unedited.built == nil || !s.runUnedited(ctx, st) {
		return false
	}
	switch {
	case st.rig.Switches() && st.depth == 0 && len(st.passes) == 0 && slices.ContainsFunc(st.failures, s.passedAsWritten): // the file has been misread
		st.rig.StopSwitching()
	case len(st.failures) == 0 && st.file.Native && st.rig.Mode == toolchain.Quick: // undefined behaviour may need the optimiser to show
		st.rig.Mode = toolchain.Judged
	case len(st.failures) == 0:
		return false
	default:
		s.followLaterCrash(ctx, st)
		s.followLaterOverflow(ctx, st)
		if probed.built != nil {
			s.followTrails(ctx, st, probe, probed)
		}
		return true
	}
	st.waiting = append(st.ready, st.waiting...)
	st.ready, st.failures, st.passes = nil, nil, nil
	return s.begin(ctx, st)
}

func (s *search) passedAsWritten(run *runner.Run) bool {
	known := s.Runner.Known(run.Input)
	return known != nil && known.Passed()
}

// runUnedited reports whether there was time.
func (s *search) runUnedited(ctx context.Context, st *stage) bool {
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
	return true
}
