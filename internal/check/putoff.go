package check

import (
	"cmp"
	"context"
	"slices"
	"time"

	"example.com/gridsim/internal/check/runner"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/report"
)

// A short input may ask for a billion rounds. To wait for each such would take minutes, where one large input settles the verdict.

// limitOfQuickerRuns is ample for the median run that has passed. It is 0 unless a fresh process is much slower on
// another input than on that one, since a mere hiccup must not have the inputs put off on which a program hangs.
func (s *session) limitOfQuickerRuns(ctx context.Context, slow *runner.Run) time.Duration {
	const least, ample = 60 * time.Millisecond, 4
	passed := slices.DeleteFunc(slices.Clone(s.Runs), func(run *runner.Run) bool { return !run.Passed() })
	if len(passed) == 0 {
		return 0
	}
	slices.SortFunc(passed, func(a, b *runner.Run) int { return cmp.Compare(a.Elapsed, b.Elapsed) })
	median := passed[len(passed)/2]
	if fresh := s.Cold(ctx, median.Input, median.Text); slow.Spent < 2*fresh.Spent+least/2 {
		return 0
	}
	return max(least, ample*median.Elapsed)
}

// firstQuickFailure runs the small trials for no longer than most of them need, and puts off the others.
func (s *session) firstQuickFailure(ctx context.Context, small []judge.Trial) (failure *runner.Run, drags bool) {
	s.putOff = nil
	var spent time.Duration
	s.Each(ctx, judge.Inputs(small), func() time.Duration { return s.usualLimit }, func(i int, run *runner.Run) bool {
		s.showSuite(i + 1)
		spent += run.Spent
		switch {
		case run.Passed():
		case run.Verdict == report.TimeLimit:
			s.putOff = append(s.putOff, run)
		case s.isSound(ctx, run):
			failure = run
		}
		drags = len(s.putOff) > 0 || spent > dragging
		return failure == nil && spent <= dragging
	})
	return failure, drags
}

// hintAtSlowShortInput names a short input that is slow, since its few numbers show what the time hangs on.
func (s *session) hintAtSlowShortInput(ctx context.Context) {
	const noticeable, mostInAll = 0.2, 0.6
	if s.options.NoDiagnosis {
		return
	}
	slices.SortStableFunc(s.putOff, func(a, b *runner.Run) int { return len(a.Text) - len(b.Text) })
	var spent time.Duration
	for _, run := range s.putOff {
		again := s.timed(ctx, run, s.share(noticeable))
		if again.Verdict == report.TimeLimit {
			s.report.Hints = append(s.report.Hints, slowOnShortInput(describe(ctx, again.Input), again.Limit))
			return
		}
		spent += again.Elapsed
		if spent > s.share(mostInAll) || ctx.Err() != nil {
			return
		}
	}
}

func slowOnShortInput(input lang.Text, least time.Duration) judge.Remark {
	return judge.Remark{ID: "slow-on-short-input", Message: lang.F("it needs no long input to be slow: it takes over %s on %s.",
		"입력이 짧아도 느립니다. %[2]s에서도 %[1]s 넘게 걸립니다.", report.Seconds(least), input)}
}
