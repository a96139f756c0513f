package check

import (
	"context"

	"example.com/gridsim/internal/check/runner"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/report"
)

// fits reports whether a program is right too often, in too many ways, to be a solution of another problem.
func (s *session) fits(ctx context.Context) bool {
	const mostAwaited, manyAnswers, mostOf = 3, 4, 0.8
	small, _ := judge.SplitBySize(s.suite.Trials)
	passed, hangs, answers := 0, 0, map[string]bool{}
	s.Each(ctx, judge.Inputs(small), s.Patience, func(i int, run *runner.Run) bool {
		s.showSuite(i + 1)
		if run.Passed() {
			passed++
			answers[run.Input.Answer()] = true
		} else if run.BrokeLimit() {
			hangs++
		}
		return hangs < mostAwaited
	})
	if passed == len(small) {
		return true
	}
	return len(answers) >= manyAnswers && 4*passed >= len(s.Runs) || len(answers) > 1 && float64(passed) >= mostOf*float64(len(small))
}

func (s *session) reportUnfit() {
	s.report.Standing = report.Unfit
	s.report.Trouble = lang.F("its problem is not clear. The path suggests %s, but few of its answers fit that. Name the problem: gridsim test PROBLEM FILE",
		"어느 문제의 풀이인지 분명하지 않습니다. 경로로는 %s 같지만 답이 거의 맞지 않습니다. gridsim test PROBLEM FILE처럼 문제를 적어 주세요", s.report.Problem.Short())
}
