package locate

import (
	"context"
	"slices"
	"sync/atomic"
	"time"

	"example.com/gridsim/internal/check/locate/operators"
	"example.com/gridsim/internal/check/runner"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/report"
)

// passesSuite runs an edit on all of the suite that is quick, once, and keeps it among the survivors if it passes.
func (s *search) passesSuite(ctx context.Context, c *candidate) bool {
	if c.hasMetSuite {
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
	s.inParallel(trying, len(inputs), func(i int) {
		limit := max(s.Runner.Patience(), 10*s.limitFor(inputs[i]))
		isLarge := s.isLarge(inputs[i])
		if isLarge {
			limit = max(limit, longest)
		}
		// The run is not cancelled with the others, since that would cost a warm helper its life.
		run := s.try(ctx, c, inputs[i], limit)
		if !run.Passed() && (!isLarge || run.Verdict != report.TimeLimit) {
			killer.CompareAndSwap(nil, run)
			stop()
		}
	})
	c.hasMetSuite = true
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
	if c.Operator == operators.DebugPrint { // it has no stage yet
		s.inputs = slices.Insert(s.inputs, 0, in)
		return
	}
	if cases := killer.Cases(); len(cases) > 1 {
		if i := slices.IndexFunc(cases, func(one runner.Case) bool { return !one.Right }); i >= 0 && !s.try(ctx, c, cases[i].Input, killer.Limit).Passed() {
			in = cases[i].Input
		}
	}
	s.survivors = slices.DeleteFunc(s.survivors, func(other *candidate) bool { return other == c })
	run := s.try(ctx, st.unedited, in, killer.Limit)
	run.Limit = s.limitFor(in)
	s.inputs = append(s.inputs, in)
	if run.Passed() {
		st.passes = slices.Insert(st.passes, 0, run)
		c.breaks++
		c.passing++
	} else {
		st.failures = append(st.failures, run)
		c.failing++
	}
	s.addPartial(c)
}
