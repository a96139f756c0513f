package check

import (
	"cmp"
	"context"
	"slices"

	"example.com/gridsim/internal/check/locate/stray"
	"example.com/gridsim/internal/check/runner"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/parallel"
	"example.com/gridsim/internal/report"
	"example.com/gridsim/internal/solution/toolchain"
)

func (s *session) findPrints(ctx context.Context, also ...*runner.Run) *stray.Prints {
	if s.built == nil || s.built.File == nil || s.options.NoDiagnosis {
		return nil
	}
	var found *stray.Prints
	_ = parallel.Contain(func() { found = stray.Find(ctx, s.built, s.Runner, also...) }) // the verdict stands without them
	return found
}

// judgeBehindPrints tests again without the debug prints, where the problem cannot tell them from the answer.
// If fail finds that the program still does, the session goes on with the quiet one.
func (s *session) judgeBehindPrints(ctx context.Context, failure *runner.Run, fail func(context.Context) *runner.Run) *runner.Run {
	if failure.Verdict == report.TimeLimit { // each further run would cost a whole limit
		return failure
	}
	small, _ := judge.SplitBySize(s.suite.Trials)
	s.Observe(ctx, failure, judge.Inputs(small))
	s.prints = s.findPrints(ctx)
	if s.prints == nil || s.debugLine() != nil {
		return failure
	}
	return s.judgeQuietly(ctx, failure, fail, nil)
}

// judgeQuietly looks again for prints whenever the quiet program still says too much, since some are reached only on a rare ending.
// heard holds the loud runs that have shown such prints so far.
func (s *session) judgeQuietly(ctx context.Context, failure *runner.Run, fail func(context.Context) *runner.Run, heard []*runner.Run) *runner.Run {
	const mostEndings = 3
	quiet, err := s.built.Variant(ctx, s.prints.Silenced, toolchain.Judged)
	if err != nil {
		s.prints = nil
		return failure
	}
	loud, trials := s.Runner, s.trials
	hushed := s.For(quiet, s.Setup)
	s.Runner = hushed
	s.trials, _ = judge.SplitBySize(trials)
	s.isBehindPrints = true
	s.report.Warnings = slices.DeleteFunc(s.report.Warnings, isOfUnsteadiness) // it may be a time that is printed, and else it is found again
	behind := fail(ctx)
	s.trials, s.isBehindPrints = trials, false
	loud.Count += hushed.Count
	s.Runner = loud
	if behind == nil {
		s.onlyPrints = true
		return failure
	}
	aloud := loud.Cold(ctx, behind.Input, behind.Text)
	if aloud.Passed() { // one of them was needed after all
		s.prints = nil
		return failure
	}
	if stray.SaysTooMuch(behind) && len(heard) < mostEndings {
		heard = append(heard, aloud)
		if more := s.findPrints(ctx, heard...); more != nil && len(more.Tokens) > len(s.prints.Tokens) {
			s.prints = more
			return s.judgeQuietly(ctx, failure, fail, heard)
		}
	}
	hushed.Count = loud.Count
	s.Runner = hushed
	return behind
}

// debugLine returns one that the problem has told from a right answer, or nil.
func (s *session) debugLine() *string {
	for _, run := range s.Runs {
		if run.Passed() && run.DebugLine != nil {
			return run.DebugLine
		}
	}
	return nil
}

func (s *session) warnOfDebugPrints(ctx context.Context) {
	example := s.debugLine()
	if example != nil && s.report.Verdict == report.Accepted {
		s.prints = s.findPrints(ctx)
	}
	warning := judge.Remark{ID: "debug-output", MustFix: true}
	var where, behind lang.Text
	switch {
	case example != nil:
		warning.Message = lang.F("it prints more than the answer, such as the line %s.", "정답 말고도 출력하는 것이 있습니다(예: %s).", lang.Quote(*example))
	case s.slowBehindPrints:
		behind = lang.T("Without them it passes the first small tests, and is too slow to try the rest. Test it again once they are gone.",
			"디버그 출력을 빼면 앞쪽의 작은 테스트는 통과하지만, 너무 느려서 나머지는 확인하지 못했습니다. 디버그 출력을 지운 뒤 다시 테스트하세요.")
	case s.onlyPrints && s.options.Input != nil:
		behind = lang.T("Without them it is right on this input.", "디버그 출력을 빼면 이 입력에서는 답이 맞습니다.")
	case s.onlyPrints:
		behind = lang.T("Without them it passes every small test.", "디버그 출력을 빼면 작은 테스트는 모두 통과합니다.")
	case s.prints != nil:
		behind = lang.T("It has another fault too: what follows was found without them.", "다른 문제도 있습니다. 아래 내용은 디버그 출력을 뺀 상태로 테스트한 결과입니다.")
	default:
		return
	}
	if s.prints != nil {
		warning.Line, where = s.prints.Lines[0], printsAt(s.prints.Lines)
	}
	opening := cmp.Or(warning.Message, lang.T("it prints more than the answer.", "정답 말고도 출력하는 것이 있습니다."))
	advice := lang.T("The judge compares all of the output, so take out the debug prints.", "채점기는 출력 전체를 비교하므로 디버그 출력을 지우세요.")
	warning.Message = lang.Join(" ", opening, where, advice, behind)
	s.report.Warnings = append(s.report.Warnings, warning)
}

func printsAt(lines []int) lang.Text {
	var numbers []lang.Text
	for _, line := range lines {
		numbers = append(numbers, lang.Number(line))
	}
	if len(lines) == 1 {
		return lang.F("That comes from line %s.", "%s번째 줄에서 출력합니다.", numbers[0])
	}
	return lang.F("That comes from lines %s.", "%s번째 줄에서 출력합니다.", lang.Join(", ", numbers...))
}
