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

// How many large inputs may go unanswered, once it is known that the program is slow, before the rest are left.
const mostAwaited = 2

// addLimits adds the inputs at the statement's limits to the trials, and reports whether there are new ones.
func (s *session) addLimits(ctx context.Context) bool {
	problem, isBounded := s.Problem.(judge.Bounded)
	if !isBounded || s.options.Input != nil || s.hasLimits {
		return false
	}
	s.Progress(lang.T("making inputs at the limits", "제한에 맞춘 입력 만드는 중"), 0, 0)
	limits := problem.AtLimits(ctx)
	s.hasLimits, s.report.Short = true, limits.Short
	s.trials = slices.Concat(s.trials, limits.Trials)
	return len(limits.Trials) > 0
}

// firstLargeFailure prefers a wrong answer or a crash to a lack of time. An input that gets no
// answer is never passed: it fails the program where that is clear, and else is left unanswered.
func (s *session) firstLargeFailure(ctx context.Context, large []judge.Trial) (failure *runner.Run) {
	for _, trial := range large {
		if trial.PerJudgeFile > 0 || trial.Recipe != nil { // its time and memory must be a whole process's
			s.AlwaysCold(trial.Input)
		}
	}
	s.tooSlow, s.unanswered = nil, nil
	limit, awaited := s.firstLimit(), 0
	s.Each(ctx, judge.Inputs(large), func() time.Duration { return limit }, func(i int, run *runner.Run) bool {
		s.showSuite(len(s.trials) - len(large) + i + 1)
		isClear := false
		if run.Verdict == report.TimeLimit && s.TimeLimit == 0 && s.tooSlow == nil && len(s.unanswered) == 0 && s.nearLimit == nil {
			isClear = s.isClearlyTooSlow(ctx, run, large[i])
		}
		switch {
		case s.changedProgram:
			return false
		case run.Passed():
		case isClear:
			s.tooSlow = run
			brief := max(cmp.Or(s.usualLimit, s.Patience()), time.Second/2)
			limit = min(limit, s.Limit(brief)) // the rest can only show a worse fault
		case s.mayLeaveUnanswered(run):
			s.unanswered = append(s.unanswered, run)
			awaited++
		case s.isSound(ctx, run):
			failure = run
		}
		return failure == nil && (awaited < mostAwaited || s.tooSlow == nil && s.nearLimit == nil)
	})
	return cmp.Or(failure, s.tooSlow)
}

// mayLeaveUnanswered reports whether a right solution could end so on a large input.
func (s *session) mayLeaveUnanswered(run *runner.Run) bool {
	if run.Verdict == report.OutputLimit {
		return slices.ContainsFunc(s.Runs, func(other *runner.Run) bool { return other.Passed() && other.DebugLine != nil })
	}
	return run.Verdict == report.TimeLimit && s.TimeLimit == 0
}

// isSound reports whether a program can be held to the input of a run that it fails. If not, the trial is dropped.
func (s *session) isSound(ctx context.Context, run *runner.Run) bool {
	doubtful, mayBeUnsound := run.Input.(judge.Doubtful)
	if !mayBeUnsound || s.options.Input != nil || doubtful.IsSound(ctx) {
		return true
	}
	kept := slices.DeleteFunc(slices.Clone(s.trials), func(t judge.Trial) bool { return t.Input.Text() == run.Input.Text() })
	s.doubted += len(s.trials) - len(kept)
	s.trials = kept
	s.Forget(run)
	return false
}

func (s *session) warnOfDoubted() {
	if s.doubted == 0 {
		return
	}
	s.warn("doubtful-reference", false, lang.F(
		"on %s it differs from the reference, but there the reference itself overflows or leaves an array. Those were not counted.",
		"%s에서 정답 코드와 결과가 다르지만, 그 입력에서는 정답 코드 자체가 오버플로를 내거나 배열 범위를 벗어납니다. 그래서 판정에서 뺐습니다.",
		lang.Count(s.doubted, "input", "입력 %d개")))
}

// warnOfUnanswered keeps a program that left an input unanswered from being called ready.
func (s *session) warnOfUnanswered() {
	s.report.Unanswered = len(s.unanswered)
	if len(s.unanswered) == 0 {
		return
	}
	first, inputs := s.unanswered[0], lang.Count(len(s.unanswered), "large input", "큰 입력 %d개")
	switch {
	case first.Verdict == report.OutputLimit:
		s.warn("large-output", true, lang.F("it printed too much on %s, whose answers could not be checked.", "%s에서 출력이 너무 많아 답을 확인하지 못했습니다.", inputs))
	case s.nearLimit == nil:
		s.warn("slow", true, lang.F("it did not finish %s in %s. It is very slow there, or hangs.",
			"%s를 %s 안에 끝내지 못했습니다. 큰 입력에서 아주 느리거나 무한 루프에 빠집니다.", inputs, report.Seconds(first.Limit)))
	}
}
