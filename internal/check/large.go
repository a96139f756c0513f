package check

import (
	"cmp"
	"context"
	"os/exec"
	"slices"
	"time"

	"example.com/gridsim/internal/check/runner"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/report"
	"example.com/gridsim/internal/solution"
)

// How many large inputs may go unanswered, once one has failed the program, before the rest are left.
const mostAwaited = 6

// firstLargeFailure prefers a wrong answer or a crash to a lack of time. An input that gets no
// answer is never passed: it fails the program where that is clear, and else is left unanswered.
func (s *session) firstLargeFailure(ctx context.Context, large []judge.Trial) (failure *runner.Run) {
	for _, trial := range large {
		if trial.PerJudgeFile > 0 { // its time and memory must be a whole process's
			s.AlwaysCold(trial.Input)
		}
	}
	s.tooSlow, s.unanswered, s.needsPyPy = nil, nil, false
	limit, awaited := s.ForLarge(), 0
	s.Each(ctx, judge.Inputs(large), func() time.Duration { return limit }, func(i int, run *runner.Run) bool {
		s.showSuite(len(s.trials) - len(large) + i + 1)
		switch {
		case run.Passed():
		case !s.mayLeaveUnanswered(run):
			failure = run
		case s.tooSlow != nil:
			awaited++
		case run.Verdict == report.TimeLimit && s.isClearlyTooSlow(ctx, run, large[i]):
			s.tooSlow = run
			limit = s.Limit(max(s.Patience(), time.Second)) // the rest can only show a worse fault
		default:
			s.unanswered = append(s.unanswered, run)
		}
		return failure == nil && awaited < mostAwaited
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

// isClearlyTooSlow reports whether a run was far over the judge's limit, on a machine where the reference is well within it.
func (s *session) isClearlyTooSlow(ctx context.Context, run *runner.Run, trial judge.Trial) bool {
	allowed := s.Problem.Terms().Time
	if run.Limit < allowed[s.Runtime]*3/2 || trial.Work > allowed[judge.Native]/2 {
		return false
	}
	if s.needsPyPy || s.passesWithPyPy(ctx, run) {
		s.needsPyPy = true
		return false
	}
	if s.built == nil || !s.built.Warm() {
		return true
	}
	result, err := s.Program.RunCold(ctx, run.Text, run.Limit)
	return err == nil && result.Ending == judge.OutOfTime
}

// passesWithPyPy tries a Python program as most who are too slow submit it.
func (s *session) passesWithPyPy(ctx context.Context, run *runner.Run) bool {
	if s.Runtime != judge.Python || s.options.Build.PyPy {
		return false
	}
	options := s.options.Build
	options.Terms, options.PyPy, options.Cold = s.Problem.Terms(), true, true
	pypy, err := solution.Build(ctx, s.built.File.Path, options)
	if err != nil {
		return false
	}
	defer pypy.Close()
	result, err := pypy.RunCold(ctx, run.Text, run.Limit)
	return err == nil && s.Judge(ctx, run.Input, result, nil).Passed()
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
	case s.needsPyPy:
		s.warn("slow", true, lang.F("it did not finish %s in %s. With PyPy it answers the first of them right: test it with --pypy, and submit it as PyPy3.",
			"%s를 %s 안에 끝내지 못했습니다. PyPy로는 그중 첫 입력을 맞힙니다. --pypy로 테스트하고 PyPy3로 제출하세요.", inputs, report.Seconds(first.Limit)))
	default:
		s.warn("slow", true, lang.F("it did not finish %s in %s. It is very slow there, or hangs.",
			"%s를 %s 안에 끝내지 못했습니다. 큰 입력에서 아주 느리거나 무한 루프에 빠집니다.", inputs, report.Seconds(first.Limit)))
	}
}

// explainTooSlow reports a failure that no rule and no line is known to cause.
func (s *session) explainTooSlow() {
	advice := lang.F("every answer that it gave is right, so it is too slow for this large input, or hangs only here. The judge allows %s.",
		"낸 답은 모두 맞습니다. 이 큰 입력을 풀기에는 너무 느리거나, 이 입력에서만 무한 루프에 빠집니다. 채점기의 제한은 %s입니다.", report.Seconds(s.Problem.Terms().Time[s.Runtime]))
	if _, missing := exec.LookPath("pypy3"); s.Runtime == judge.Python && missing != nil {
		advice = lang.Join(" ", advice, lang.T("PyPy may be quick enough, but is not installed here.", "PyPy라면 통과할 수도 있지만 이 컴퓨터에는 설치되어 있지 않습니다."))
	}
	s.report.Verdict, s.report.Counterexample = report.TimeLimit, s.tooSlow.Counterexample()
	s.report.Hints = []judge.Remark{{ID: "too-slow", Message: advice}}
}
