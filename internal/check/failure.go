package check

import (
	"context"
	"time"

	"example.com/gridsim/internal/check/runner"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/parallel"
	"example.com/gridsim/internal/report"
)

// How long shrinking may take. Each step with a hang costs a whole time limit, and its proof is still to come.
const (
	shrinkTime     = 6 * time.Second
	shrinkHangTime = 600 * time.Millisecond
)

// dragging is how long the small trials may take before the large ones are tried.
const dragging = 6 * time.Second

// smallestFailure returns a shrunk failure that a fresh process has borne out, or nil if the program passes.
func (s *session) smallestFailure(ctx context.Context) *runner.Run {
	for ctx.Err() == nil {
		failure := s.firstFailure(ctx)
		if s.changedProgram {
			s.changedProgram, s.tooSlow = false, nil
			continue
		}
		if failure == nil || failure == s.tooSlow {
			return failure
		}
		if s.tripsOnRowEnds(ctx, failure) {
			s.Trim()
			continue
		}
		if shrunk := s.shrink(ctx, failure); shrunk == failure || s.isSound(ctx, shrunk) {
			failure = shrunk
		}
		if s.confirm(ctx, failure) {
			return failure
		}
	}
	return nil
}

// confirm runs a failure again, cold. If it does not stand, the runs that misled are forgotten.
func (s *session) confirm(ctx context.Context, failure *runner.Run) bool {
	if failure.BrokeLimit() {
		s.Progress(lang.T("making sure that it hangs", "정말 끝나지 않는지 확인하는 중"), 0, 0)
	}
	repeated := s.again(ctx, failure)
	again, steady := repeated.first, repeated.isSteady()
	switch {
	case failure.Verdict == report.TimeLimit && !again.BrokeLimit() && s.TimeLimit == 0:
		// It was only slow. Every limit grows with this, so the rounds come to an end.
		s.usualLimit = s.limitOfQuickerRuns(ctx, again)
		s.SlowDown(max(s.Glance(), again.Elapsed))
		return false
	case steady && failure.Verdict == report.TimeLimit && !again.Right && s.passesWithPyPy(ctx, again, min(s.share(1), again.Limit)):
		return false
	case steady:
		*failure = *again
	case !repeated.isWrongAnew() && s.GoCold():
		return false
	case failure.Verdict != report.TimeLimit:
		s.warn(notDeterministic, false, lang.T(
			"it does not do the same each time on this input. Look for a variable that is never set, an index out of bounds, or an order that depends on hashing.",
			"같은 입력인데 실행할 때마다 결과가 다릅니다. 초기화하지 않은 변수, 범위를 벗어난 인덱스, 해시 순서에 기대는 코드가 있는지 보세요."))
	}
	return true
}

const notDeterministic = "not-deterministic"

func isOfUnsteadiness(warning judge.Remark) bool { return warning.ID == notDeterministic }

// repetition is a run, and what came of it in two fresh processes.
type repetition struct{ original, first, second *runner.Run }

func (r repetition) isSteady() bool { return r.first.SameAs(r.original) && r.second.SameAs(r.original) }

// isWrongAnew reports whether the answer is always wrong, and differs between the fresh processes too, as it does if a time is printed.
// A warm run has then not misled.
func (r repetition) isWrongAnew() bool {
	isAlwaysWrong := r.original.Verdict == report.WrongAnswer && r.first.Verdict == report.WrongAnswer && r.second.Verdict == report.WrongAnswer
	return isAlwaysWrong && !r.first.SameAs(r.second)
}

// again repeats a run. Once is enough for a hang.
func (s *session) again(ctx context.Context, run *runner.Run) repetition {
	var both parallel.Group
	r := repetition{original: run, second: run}
	s.Count++
	if !run.BrokeLimit() {
		s.Count++
		both.Go(func() { r.second = s.Cold(ctx, run.Input, run.Text) })
	}
	r.first = s.Cold(ctx, run.Input, run.Text)
	both.Wait()
	return r
}

// firstFailure runs the small trials, then the large ones, which a right solution may be too slow for.
// Where the small ones drag on, it turns to the large ones first: they may show in seconds that it is too slow.
func (s *session) firstFailure(ctx context.Context) *runner.Run {
	failure, drags := s.firstSmallFailure(ctx, true)
	if failure != nil {
		return failure
	}
	if drags && s.isBehindPrints { // the verdict is known, and is waiting
		s.slowBehindPrints = true
		return nil
	}
	if drags {
		s.addLimits(ctx)
	}
	_, large := judge.SplitBySize(s.trials)
	failure = s.firstLargeFailure(ctx, large)
	if failure == nil && drags && !s.changedProgram {
		failure, _ = s.firstSmallFailure(ctx, false)
	}
	return failure
}

func (s *session) firstSmallFailure(ctx context.Context, mayPause bool) (failure *runner.Run, drags bool) {
	small, _ := judge.SplitBySize(s.trials)
	_, isBounded := s.Problem.(judge.Bounded)
	if mayPause && isBounded && s.usualLimit > 0 && !s.hasLimits && !s.isBehindPrints {
		return s.firstQuickFailure(ctx, small)
	}
	var spent time.Duration
	s.Each(ctx, judge.Inputs(small), s.Patience, func(i int, run *runner.Run) bool {
		s.showSuite(i + 1)
		spent += run.Spent
		if !run.Passed() && s.isSound(ctx, run) {
			failure = run
		}
		drags = mayPause && isBounded && spent > dragging && run.Spent > s.allowed()/20
		return failure == nil && !drags
	})
	return failure, drags
}

func (s *session) showSuite(done int) {
	s.Progress(lang.T("running the suite", "테스트 실행 중"), done, len(s.trials))
}

// shrink returns the lightest input that it finds to fail in the same way.
func (s *session) shrink(ctx context.Context, failure *runner.Run) *runner.Run {
	in, ok := failure.Input.(judge.Shrinkable)
	if !ok {
		return failure
	}
	deadline, limit := shrinkTime, max(s.Patience(), 3*failure.Elapsed)
	if failure.BrokeLimit() && !runner.Bulky(failure.Text) {
		deadline = shrinkHangTime
		if failure.Verdict == report.TimeLimit {
			limit = s.Glance()
		}
	}
	ctx, cancel := context.WithTimeout(ctx, max(deadline, limit, s.options.leastShrinkTime))
	defer cancel()
	in.Shrink(ctx, func(candidates []judge.Input) (failing int) {
		failing = -1
		s.Each(ctx, candidates, func() time.Duration { return s.Limit(limit) }, func(i int, run *runner.Run) bool {
			s.Progress(lang.F("shrinking the counterexample (%d runs)", "반례 줄이는 중(%d회 실행)", s.Count), 0, 0)
			if run.Verdict == failure.Verdict {
				failure, failing = run, i
			}
			return failing < 0
		})
		return failing
	})
	return failure
}
