package locate

import (
	"context"
	"slices"
	"time"

	"example.com/gridsim/internal/check/crash"
	"example.com/gridsim/internal/check/runner"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/parallel"
	"example.com/gridsim/internal/report"
	"example.com/gridsim/internal/solution"
	"example.com/gridsim/internal/solution/toolchain"
)

// proof is how far an edited program has got, built as the judge would build it.
type proof struct {
	*candidate
	// tests and fresh count the cases that it has passed.
	tests, fresh int
	// doubt says why it is not proved, if it is not.
	doubt lang.Text
	// undefined is what the sanitizer still finds, if it has a line.
	undefined crash.Crash
}

func (p *proof) holds() bool { return p.doubt.IsZero() }

// effort is how many fresh cases a proof asks for, and how long it may take to make them and to run them.
type effort struct {
	fresh           int
	making, running time.Duration
	// cold is how many tests, and how many fresh inputs, get a fresh process each.
	cold int
}

// leastFresh make a proof, if the time runs out first.
const leastFresh = 30

func (s *search) effort() effort {
	if s.Fix {
		return effort{fresh: 2000, making: 1500 * time.Millisecond, running: 1500 * time.Millisecond, cold: 3}
	}
	return effort{fresh: 300, making: time.Second, running: time.Second}
}

// prove returns nil if the edit fails any input.
func (s *search) prove(ctx context.Context, c *candidate) *proof {
	p := &proof{candidate: c, doubt: lang.T("its proof was cut short", "검증을 끝내지 못했습니다")}
	s.setup.Progress(lang.T("proving a fix", "수정안 검증 중"), 0, 0)
	aside, stop := context.WithCancel(ctx)
	defer stop()
	s.proofs++
	seed := s.Report.Seed + uint64(s.proofs)
	fresh := parallel.Start(&s.background, func() []judge.Input {
		return slices.Concat(s.namesakeInputs(aside, seed), s.freshInputs(aside, seed))
	})
	program, err := s.Program.Variant(ctx, c.text(), toolchain.Judged)
	switch {
	case ctx.Err() != nil:
		return p
	case err != nil:
		s.survivors = slices.DeleteFunc(s.survivors, func(other *candidate) bool { return other == c })
		return nil
	}
	sanitized := parallel.Start(&s.background, func() *solution.Program { return program.Sanitized(aside) })
	r := s.Runner.For(program, s.setup)
	tests := append([]judge.Input{s.Failure.Input}, judge.Inputs(s.Suite)...)
	s.startCold(r, tests)
	passed, failure := s.runAll(ctx, r, tests)
	if failure != nil && failure.Verdict == report.TimeLimit && s.isLarge(failure.Input) {
		p.doubt = lang.T("it is too slow for a large one", "큰 입력 하나에서는 시간이 너무 오래 걸립니다")
		return p
	}
	p.tests = len(s.Suite)
	if failure == nil && len(passed) == len(tests) {
		passed, failure = s.runFresh(ctx, r, <-fresh)
		p.fresh = judge.CountCases(passed)
		p.doubt = s.doubtOf(ctx, p)
	}
	if failure == nil && p.holds() {
		failure = s.runAtLimits(ctx, r, p)
	}
	if failure != nil {
		s.learn(ctx, c, failure)
		return nil
	}
	p.undefined = crash.Search(ctx, s.setup, <-sanitized, slices.Concat([]judge.Input{s.Failure.Input}, crash.Sample(r, s.Suite)))
	return p
}

// runAtLimits tries the small inputs at the limits and the first large one, and the other large ones if they are quick.
func (s *search) runAtLimits(ctx context.Context, r *runner.Runner, p *proof) *runner.Run {
	problem, isBounded := s.setup.Problem.(judge.Bounded)
	if !isBounded {
		return nil
	}
	small, large := judge.SplitBySize(problem.AtLimits(ctx).Trials)
	first := min(len(large), 1)
	passed, failure := s.runAll(ctx, r, judge.Inputs(slices.Concat(small, large[:first])))
	p.tests += len(passed)
	if failure == nil {
		rest, stop := context.WithTimeout(ctx, s.effort().running/2)
		defer stop()
		passed, failure = s.runAll(rest, r, judge.Inputs(large[first:]))
		p.tests += len(passed)
	}
	if failure != nil && failure.Verdict == report.TimeLimit {
		p.doubt = lang.T("it is too slow for a large one", "큰 입력 하나에서는 시간이 너무 오래 걸립니다")
		return nil
	}
	if ctx.Err() != nil {
		p.doubt = lang.T("its proof was cut short", "검증을 끝내지 못했습니다")
	}
	return failure
}

func (s *search) startCold(r *runner.Runner, inputs []judge.Input) {
	for _, in := range inputs[:min(len(inputs), s.effort().cold)] {
		r.AlwaysCold(in)
	}
}

func (s *search) doubtOf(ctx context.Context, p *proof) lang.Text {
	switch {
	case ctx.Err() != nil:
		return p.doubt
	case s.setup.Form != nil:
		return lang.T("the form of its output must change too", "출력 형식도 고쳐야 합니다")
	case p.fresh < leastFresh:
		return lang.T("there are too few new inputs to prove it on", "검증할 새 입력이 부족합니다")
	default:
		return lang.Text{}
	}
}

func (s *search) isLarge(in judge.Input) bool {
	return slices.ContainsFunc(s.Suite, func(t judge.Trial) bool { return t.Large && t.Input.Text() == in.Text() })
}

// freshInputs have a new seed for each proof, so that none has shaped the search.
func (s *search) freshInputs(ctx context.Context, seed uint64) []judge.Input {
	generator, ok := s.setup.Problem.(judge.Generator)
	if !ok {
		return nil
	}
	making, stop := context.WithTimeout(ctx, s.effort().making)
	defer stop()
	inputs := generator.Fresh(making, seed, s.effort().fresh)
	if len(inputs) >= leastFresh || making.Err() == nil {
		return inputs
	}
	const longest = 6 * time.Second // for a slow generator, or a busy machine
	making, stop = context.WithTimeout(ctx, longest)
	defer stop()
	return generator.Fresh(making, seed, 2*leastFresh)
}

func (s *search) runFresh(ctx context.Context, r *runner.Runner, inputs []judge.Input) ([]judge.Input, *runner.Run) {
	s.startCold(r, inputs)
	// The time is for those beyond the least that a proof needs.
	least := min(len(inputs), leastFresh)
	for least > 0 && judge.CountCases(inputs[:least-1]) >= leastFresh {
		least--
	}
	passed, failure := s.runAll(ctx, r, inputs[:least])
	if failure != nil {
		return nil, failure
	}
	ctx, stop := context.WithTimeout(ctx, s.effort().running)
	defer stop()
	more, failure := s.runAll(ctx, r, inputs[least:])
	return slices.Concat(passed, more), failure
}

// runAll stops at the first failure.
func (s *search) runAll(ctx context.Context, r *runner.Runner, inputs []judge.Input) (passed []judge.Input, failure *runner.Run) {
	r.Each(ctx, inputs, r.ForLarge, func(i int, run *runner.Run) bool {
		s.setup.Progress(lang.T("proving a fix", "수정안 검증 중"), i+1, len(inputs))
		doubtful, mayBeUnsound := run.Input.(judge.Doubtful)
		if run.Passed() || mayBeUnsound && !doubtful.IsSound(ctx) {
			passed = inputs[:i+1]
		} else {
			failure = run
		}
		return failure == nil
	})
	return passed, failure
}
