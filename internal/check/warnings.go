package check

import (
	"context"
	"slices"
	"strings"
	"time"

	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
)

// afterPassing says what was tried, and looks for what the judge may still refuse.
func (s *session) afterPassing(ctx context.Context, trials []judge.Trial) {
	var inputs, cases int
	for _, trial := range trials {
		if o := s.known[s.textOf(trial.Input)]; o != nil && o.verdict == Accepted {
			inputs, cases = inputs+1, cases+strings.Count(o.answer, "\n")
			if trial.PerJudgeFile > 0 {
				s.warnIfSlow(ctx, o, trial.PerJudgeFile)
			}
		}
	}
	tried := lang.Count(inputs, "input", "입력 %d개")
	if cases > inputs {
		tried = lang.F("%s with %d cases", "%s(케이스 %d개)", tried, cases)
	}
	switch {
	case s.Input != nil:
		s.report.Tried = lang.F("Tried only your own %s. Leave out --input to run the suite.",
			"직접 준 %s만 확인했습니다. 전체 테스트를 하려면 --input을 빼세요.", tried)
	case inputs < len(trials):
		s.report.Tried = lang.F("Tried %s of the suite's %d (seed %d).", "전체 %[2]d개 중 %[1]s를 확인했습니다(시드 %[3]d).", tried, len(trials), s.Seed)
	default:
		s.report.Tried = lang.F("Tried %s: %s, and random ones (seed %d).", "%s를 확인했습니다: %s, 무작위 입력(시드 %d).", tried, s.kit.Coverage(), s.Seed)
	}
	s.warnOfDebugPrints()
	if s.kit.Judge().PadsRows && !s.trimmed {
		s.warnOfStraySpaces(ctx, trials[0].Input)
	}
}

func (s *session) warnOfDebugPrints() {
	if i := slices.IndexFunc(s.outcomes, func(o *outcome) bool { return o.verdict == Accepted && o.debugLine != nil }); i >= 0 {
		s.warn("debug-output", true, lang.F("it prints more than the answer, such as the line %s. The judge compares all of the output, so take out the debug prints.",
			"정답 말고도 출력하는 것이 있습니다(예: %s). 채점기는 출력 전체를 비교하므로 디버그 출력을 지우세요.", lang.Quote(*s.outcomes[i].debugLine)))
	}
}

// tripsOnRowEnds reports, and warns, if a failure is due to the space that ends each row.
func (s *session) tripsOnRowEnds(ctx context.Context, failure *outcome) bool {
	if !s.kit.Judge().PadsRows || s.trimmed || failure.verdict != RuntimeError && failure.verdict != WrongAnswer {
		return false
	}
	limit := s.proof(failure.text)
	trimmed := s.once(ctx, failure.in, trimRows(failure.text), limit)
	helps := trimmed.verdict == Accepted || trimmed.answered() && !failure.answered()
	// Each must do the same again, or chance could be taken for the cause.
	if !helps || !s.repeats(ctx, failure) || !s.repeats(ctx, trimmed) {
		return false
	}
	s.warn("stray-whitespace", true, lang.T(
		"it fails when a row ends in a space, as the judge's rows do. Split on any run of whitespace: split() with no argument, or StringTokenizer. The logic was tested without those spaces.",
		"줄 끝에 공백이 있으면 실패하는데, 채점 파일은 행마다 끝에 공백이 있습니다. 인자 없는 split()이나 StringTokenizer로 나누세요. 로직은 그 공백을 뺀 입력으로 테스트했습니다."))
	return true
}

func (s *session) warnOfStraySpaces(ctx context.Context, in judge.Input) {
	text := strings.ReplaceAll(trimRows(in.Text()), "\n", " \n")
	if s.once(ctx, in, text, s.proof(text)).verdict != Accepted {
		s.warn("stray-whitespace", true, lang.T(
			"it fails when a space follows the number on a line of its own (T or N). The judge's file may have one, so trim each line before you parse it.",
			"T나 N만 있는 줄 끝에 공백이 붙으면 실패합니다. 채점 파일에 그런 공백이 있을 수 있으니 줄을 trim한 뒤에 숫자로 바꾸세요."))
	}
}

// warnIfSlow estimates the time for a judge-sized file from one large case.
func (s *session) warnIfSlow(ctx context.Context, o *outcome, perFile int) {
	allowed := s.kit.Judge().Time[s.Runtime]
	estimate := o.elapsed + (o.elapsed-s.fastest)*time.Duration(perFile-1)
	if estimate > allowed && o.elapsed < 2*time.Second {
		// Noise or a runtime's warm-up can be most of a short run. What more copies add is the true cost.
		copies := min(perFile, 4)
		file := s.kit.Bundle(slices.Repeat([]judge.Input{o.in}, copies))[0]
		again := s.once(ctx, file, s.textOf(file), s.proof(o.text)).elapsed
		estimate = min(estimate, again+max(again-o.elapsed, 0)*time.Duration(perFile-copies)/time.Duration(max(copies-1, 1)))
	}
	if estimate > allowed {
		s.warn("slow", false, lang.F(
			"the largest case took %s here, so a judge file of the largest size would take about %s; the limit is %s. The judge's computer and data differ from these.",
			"가장 큰 케이스 하나에 %s가 걸렸습니다. 최대 크기의 채점 파일이라면 약 %s가 걸리는데 제한은 %s입니다. 채점 서버의 속도와 데이터는 이와 다를 수 있습니다.",
			seconds(o.elapsed), seconds(estimate), seconds(allowed)))
	}
}

func seconds(d time.Duration) lang.Text { return lang.F("%.3g s", "%.3g초", d.Seconds()) }
