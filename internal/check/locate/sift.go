package locate

import (
	"context"
	"fmt"
	"slices"
	"sync/atomic"
	"time"

	"example.com/gridsim/internal/check/runner"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/report"
)

// grade is how an edit does on the sample.
type grade struct {
	// mends is of so many failing inputs, and breaks of so many passing ones.
	mends, failing, breaks, passing int
	// outcome is the same for edits that mend the same inputs.
	outcome string
}

// handicap is what building on a partial edit adds to the rank of the next.
func (c *candidate) handicap() float64 {
	return max(c.rank, 0.8) + 0.8*float64(c.breaks) + 1.2*(1-float64(c.mends)/float64(c.failing))
}

// sift tries the next few ready edits.
func (s *search) sift(ctx context.Context, st *stage) {
	const handful = 32
	if len(st.ready) == 0 {
		return
	}
	secondChance := 1.5
	if st.failures[0].BrokeLimit() { // most edits leave it as endless as it was
		secondChance = 4
	}
	group := st.ready[:min(len(st.ready), handful)]
	st.ready = st.ready[len(group):]
	timedOut := make([]bool, len(group))
	s.inParallel(ctx, len(group), func(i int) {
		c, sieve := group[i], st.failures[0]
		if run := s.try(ctx, c, sieve.Input, s.allowance(c, sieve)); run.Passed() {
			c.grade = s.gradeOf(ctx, c)
		} else {
			timedOut[i] = run.Verdict == report.TimeLimit && !c.patient
		}
	})
	if ctx.Err() != nil {
		return
	}
	for i, c := range group {
		if !c.patient {
			s.tried++
		}
		switch {
		case timedOut[i]: // a right program may take longer than the wrong one did
			c.patient, c.rank, st.ready = true, c.rank+secondChance, append(slices.Clip(st.ready), c)
		case c.mends == 0:
		case c.mends == c.failing && c.breaks == 0:
			st.passing = append(st.passing, c)
		default:
			s.partials = append(s.partials, c)
		}
	}
	byRank(st.ready)
	byRank(st.passing)
	s.setup.Progress(lang.F("looking for the line (%d edits tried)", "틀린 줄 찾는 중(수정 %d가지 시도)", s.tried), 0, 0)
}

func (s *search) allowance(c *candidate, unedited *runner.Run) time.Duration {
	if c.patient {
		return 6 * unedited.Limit
	}
	return unedited.Limit
}

// gradeOf runs an edit that mends the first failure on the rest of the sample, for as long as it shows promise.
func (s *search) gradeOf(ctx context.Context, c *candidate) (none grade) {
	st := c.stage
	g := grade{mends: 1, failing: len(st.failures), passing: len(st.passes)}
	passes := func(unedited *runner.Run) (passed, hung bool) {
		run := s.try(ctx, c, unedited.Input, 4*s.allowance(c, unedited))
		return run.Passed(), run.BrokeLimit() && !unedited.BrokeLimit()
	}
	misses := 0
	for i := range max(len(st.failures)-1, len(st.passes)) {
		if i < len(st.passes) {
			// One that passed by luck may fail once the first of two slips is mended.
			if passed, hung := passes(st.passes[i]); !passed {
				g.breaks++
				if hung || g.breaks > 1 || st.base != nil {
					return none
				}
			}
		}
		if i+1 < len(st.failures) {
			passed, hung := passes(st.failures[i+1])
			if passed {
				g.mends, g.outcome = g.mends+1, fmt.Sprint(g.outcome, " ", i)
			} else if misses++; st.base != nil || misses > 3*g.mends+1 || hung && misses > g.mends {
				return none
			}
		}
	}
	if g.mends <= 2*g.breaks {
		return none
	}
	return g
}

// passesSuite runs an edit on all of the suite that is quick, once, and keeps it among the survivors if it passes.
func (s *search) passesSuite(ctx context.Context, c *candidate) bool {
	if c.passed != nil {
		return slices.Contains(s.survivors, c)
	}
	const longest = 2 * time.Second
	small, large := judge.SplitBySize(s.Suite)
	var inputs []judge.Input
	for _, run := range c.stage.failures[min(c.failing, len(c.stage.failures)):] { // those found since it was graded
		inputs = append(inputs, run.Input)
	}
	inputs = slices.DeleteFunc(slices.Concat(inputs, judge.Inputs(small), judge.Inputs(large)), func(in judge.Input) bool { return runner.Bulky(in.Text()) })
	trying, stop := context.WithCancel(ctx)
	defer stop()
	var killer atomic.Pointer[runner.Run]
	passed := make([]bool, len(inputs))
	s.inParallel(trying, len(inputs), func(i int) {
		limit := max(s.Runner.Patience(), 10*s.limitFor(inputs[i]))
		isLarge := s.isLarge(inputs[i])
		if isLarge {
			limit = max(limit, longest)
		}
		// The run is not cancelled with the others, since that would cost a warm helper its life.
		run := s.try(ctx, c, inputs[i], limit)
		passed[i] = run.Passed()
		if !passed[i] && (!isLarge || run.Verdict != report.TimeLimit) {
			killer.CompareAndSwap(nil, run)
			stop()
		}
	})
	c.passed = map[string]bool{}
	for i, in := range inputs {
		c.passed[in.Text()] = passed[i]
	}
	if run := killer.Load(); run != nil && ctx.Err() == nil {
		s.learn(ctx, c, run)
	} else if ctx.Err() == nil {
		s.survivors = append(s.survivors, c)
	}
	return slices.Contains(s.survivors, c)
}

// learn adds to the sample an input that has caught an edit out, so that it catches the next like it at once.
func (s *search) learn(ctx context.Context, c *candidate, killer *runner.Run) {
	in, st := killer.Input, c.stage
	if cases := killer.Cases(); len(cases) > 1 {
		if i := slices.IndexFunc(cases, func(one runner.Case) bool { return !one.Right }); i >= 0 && !s.try(ctx, c, cases[i].Input, killer.Limit).Passed() {
			in = cases[i].Input
		}
	}
	run := s.try(ctx, st.unedited, in, killer.Limit)
	run.Limit = s.limitFor(in)
	s.inputs = append(s.inputs, in)
	if run.Passed() {
		st.passes, c.breaks, c.passing = slices.Insert(st.passes, 0, run), c.breaks+1, c.passing+1
	} else {
		st.failures, c.failing = append(st.failures, run), c.failing+1
	}
	s.partials = append(s.partials, c)
	s.survivors = slices.DeleteFunc(s.survivors, func(other *candidate) bool { return other == c })
}
