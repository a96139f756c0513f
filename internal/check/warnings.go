package check

import (
	"context"
	"slices"
	"strings"
	"time"

	"example.com/gridsim/internal/check/crash"
	"example.com/gridsim/internal/check/runner"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/report"
)

// afterPassing says what was tried, and looks for what the judge may still refuse.
func (s *session) afterPassing(ctx context.Context) {
	passed := slices.DeleteFunc(slices.Clone(s.trials), func(t judge.Trial) bool { return s.Known(t.Input) == nil || !s.Known(t.Input).Passed() })
	s.report.Verdict, s.report.Tried = report.Accepted, s.tried(passed)
	s.reportLargest(ctx)
	s.warnOfUnanswered()
	s.warnOfDoubted()
	var startUp time.Duration
	if s.Problem.Terms().PadsRows && !s.Trimmed {
		startUp = s.warnOfStraySpaces(ctx, s.trials[0].Input)
	}
	for _, trial := range passed {
		if trial.PerJudgeFile > 1 && len(s.unanswered) == 0 && s.nearLimit == nil {
			s.warnIfSlow(ctx, s.Known(trial.Input), trial.PerJudgeFile, startUp)
		}
	}
	s.warnOfUndefinedBehaviour(ctx, passed)
}

func (s *session) tried(passed []judge.Trial) lang.Text {
	tried := lang.Count(len(passed), "input", "입력 %d개")
	if cases := judge.CountCases(judge.Inputs(passed)); cases > len(passed) {
		tried = lang.F("%s with %d cases", "%s(케이스 %d개)", tried, cases)
	}
	switch {
	case s.options.Input != nil:
		return lang.F("Tried only your own %s. Leave out --input to run the suite.", "직접 준 %s만 확인했습니다. 전체 테스트를 하려면 --input을 빼세요.", tried)
	case len(passed) < len(s.trials)+s.doubted:
		return lang.F("Tried %s of the suite's %d (seed %d).", "전체 %[2]d개 중 %[1]s를 확인했습니다(시드 %[3]d).", tried, len(s.trials)+s.doubted, s.options.Seed)
	case len(s.trials) > len(s.suite.Trials):
		return lang.F("Tried %s: %s, and %d at the ends of the limits.", "%s를 확인했습니다: %s, 제한의 양 끝에 맞춘 입력 %d개.", tried, s.suite.Coverage, len(s.trials)-len(s.suite.Trials))
	default:
		return lang.F("Tried %s: %s.", "%s를 확인했습니다: %s.", tried, s.suite.Coverage)
	}
}

// warnOfSource puts first what should change in the source before it is submitted.
func (s *session) warnOfSource(ctx context.Context) {
	if s.built == nil || len(s.Runs) == 0 {
		return
	}
	// Two inputs with different answers, since a program that reads nothing may get one right.
	first := s.Runs[max(slices.IndexFunc(s.Runs, (*runner.Run).Answered), 0)]
	other := s.Runs[max(slices.IndexFunc(s.Runs, func(run *runner.Run) bool { return run.Answered() && run.Answer != first.Answer }), 0)]
	own, err := s.built.Warnings(ctx, slices.Compact([]string{first.Text, other.Text}), max(2*time.Second, s.Patience()))
	if err != nil {
		s.Abort(err)
	}
	s.report.Warnings = append(own, s.report.Warnings...)
}

// tripsOnRowEnds reports, and warns, if a failure is due to the space that ends each row.
func (s *session) tripsOnRowEnds(ctx context.Context, failure *runner.Run) bool {
	if !s.Problem.Terms().PadsRows || s.Trimmed || failure.BrokeLimit() {
		return false
	}
	s.Count++
	trimmed := s.Cold(ctx, failure.Input, runner.TrimRows(failure.Text))
	if !trimmed.Passed() && (failure.Answered() || !trimmed.Answered()) {
		return false
	}
	for _, run := range []*runner.Run{failure, trimmed} { // or chance could be taken for the cause
		if !s.again(ctx, run).isSteady() {
			return false
		}
	}
	s.warn("stray-whitespace", true, lang.T(
		"it fails when a row ends in a space, as the judge's rows do. Split on any run of whitespace: split() with no argument, or StringTokenizer. The logic was tested without those spaces.",
		"줄 끝에 공백이 있으면 실패하는데, 채점 파일은 행마다 끝에 공백이 있습니다. 인자 없는 split()이나 StringTokenizer로 나누세요. 로직은 그 공백을 뺀 입력으로 테스트했습니다."))
	return true
}

// warnOfStraySpaces returns how long its run took.
func (s *session) warnOfStraySpaces(ctx context.Context, in judge.Input) time.Duration {
	s.Count++
	run := s.Cold(ctx, in, strings.ReplaceAll(runner.TrimRows(in.Text()), "\n", " \n"))
	if !run.Passed() {
		s.warn("stray-whitespace", true, lang.T(
			"it fails when a space follows the number on a line of its own (T or N). The judge's file may have one, so trim each line before you parse it.",
			"T나 N만 있는 줄 끝에 공백이 붙으면 실패합니다. 채점 파일에 그런 공백이 있을 수 있으니 줄을 trim한 뒤에 숫자로 바꾸세요."))
	}
	return run.Elapsed
}

// warnIfSlow estimates the time for a judge-sized file from one large case.
func (s *session) warnIfSlow(ctx context.Context, run *runner.Run, perFile int, startUp time.Duration) {
	allowed := s.Problem.Terms().Time[s.Runtime]
	estimate := run.Elapsed + (run.Elapsed-startUp)*time.Duration(perFile-1)
	if estimate > allowed && run.Elapsed < 2*time.Second {
		// Noise or a runtime's warm-up can be most of a short run. What more copies add is the true cost.
		file, copies := run.Input, min(perFile, 4)
		if bundler, ok := s.Problem.(judge.Bundler); ok {
			file = bundler.Bundle(slices.Repeat([]judge.Input{file}, copies))[0]
		}
		s.Count++
		again := s.Cold(ctx, file, s.TextOf(file)).Elapsed
		estimate = min(estimate, again+max(again-run.Elapsed, 0)*time.Duration(perFile-copies)/time.Duration(max(copies-1, 1)))
	}
	if estimate > allowed {
		s.warn("slow", true, lang.F(
			"the largest case took %s here, so a judge file of the largest size would take about %s; the limit is %s. The judge's computer and data differ from these.",
			"가장 큰 케이스 하나에 %s가 걸렸습니다. 최대 크기의 채점 파일이라면 약 %s가 걸리는데 제한은 %s입니다. 채점 서버의 속도와 데이터는 이와 다를 수 있습니다.",
			report.Seconds(run.Elapsed), report.Seconds(estimate), report.Seconds(allowed)))
	}
}

// warnOfUndefinedBehaviour tries every input if a variable may be unset, since few may leave it so.
func (s *session) warnOfUndefinedBehaviour(ctx context.Context, passed []judge.Trial) {
	sanitized, inputs := s.sanitized(), crash.Sample(s.Runner, passed)
	if sanitized != nil && sanitized.WatchesUnset {
		inputs = append(inputs, crash.Quick(s.Runner, judge.Inputs(passed))...)
	}
	if found := crash.Search(ctx, s.Setup, sanitized, inputs); found.Undefined {
		s.report.Warnings = append(s.report.Warnings, judge.Remark{ID: "undefined-behaviour", Line: found.Line, Message: lang.F(
			"line %d: %s. The answers are right here, but this is undefined behaviour, and another compiler may give others.",
			"%d번째 줄: %s. 여기서는 답이 맞지만 정의되지 않은 동작이라 다른 컴파일러에서는 틀릴 수 있습니다.", found.Line, found.Cause)})
	}
}
