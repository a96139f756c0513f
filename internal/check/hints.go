package check

import (
	"cmp"
	"context"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
)

// hints says what the symptom suggests, and what the failing inputs have in common.
func (s *session) hints(ctx context.Context, failure *outcome) (hints []judge.Remark) {
	add := func(id string, message lang.Text) {
		if !message.IsZero() {
			hints = append(hints, judge.Remark{ID: id, Message: message})
		}
	}
	add(s.symptom(ctx, failure))
	if len(s.outcomes) >= 10 && s.slowest == 0 && failure.verdict == RuntimeError {
		add("crashes-on-everything", lang.F("it crashes on all %d inputs that it was given. Is it a solution of %s, and does it read the input as the statement lays it out?",
			"넣어 본 입력 %d개에서 모두 비정상 종료합니다. %s 풀이가 맞는지, 입력을 문제의 형식대로 읽는지 보세요.", len(s.outcomes), s.kit.Identity().Label()))
		return hints
	}
	if carried := s.carriedState(ctx, failure); !carried.IsZero() {
		add("state-between-cases", carried)
		return hints
	}
	failing, passing := s.singleCases(failure.verdict)
	add("wrong-by", wrongBy(failing))
	for _, shared := range sharedTraits(s.kit, failure, failing, passing) {
		add("shared-trait", shared)
	}
	return hints
}

func (s *session) symptom(ctx context.Context, o *outcome) (id string, message lang.Text) {
	outOfBounds := regexp.MustCompile(`IndexError|IndexOutOfBounds|index out of (range|bounds)|out_of_range|properties of undefined`)
	nativeCrash := regexp.MustCompile(`SIGSEGV|SIGBUS|access violation`).MatchString(o.status)
	switch {
	case o.overflowed() || nativeCrash && s.program.NeedsMoreStack(ctx, o.text, s.patience()):
		return "recursion-depth", lang.T("the stack overflows. A call for every step goes too deep on a long track or game: use a loop instead.",
			"스택이 넘칩니다. 한 칸마다 재귀 호출을 하면 긴 경로나 긴 게임에서 너무 깊어집니다. 반복문으로 바꾸세요.")
	case o.verdict == RuntimeError && (nativeCrash || outOfBounds.MatchString(o.stderr)):
		return "out-of-bounds", lang.T("this kind of crash mostly comes from an index out of bounds. Check the bounds before each read, and the size of each array.",
			"이런 에러는 대개 인덱스가 범위를 벗어나서 납니다. 칸을 읽기 전에 범위를 확인하는지, 배열 크기가 충분한지 보세요.")
	case o.verdict == TimeLimit && s.slowest == 0:
		return "never-answers", lang.T("it finished no input at all. Does it wait for more input than the statement gives, or loop at its very start?",
			"어떤 입력에서도 끝나지 않았습니다. 문제에 없는 입력을 더 기다리거나, 시작하자마자 무한 루프에 빠지지 않는지 보세요.")
	case o.verdict == OutputLimit || o.verdict == MemoryLimit:
		return "endless-loop", lang.T("on so small an input, this points to a loop that never ends, or to an array that is far too large.",
			"이렇게 작은 입력에서 한도를 넘는다면 끝나지 않는 반복문이나 지나치게 큰 배열이 원인일 수 있습니다.")
	case o.verdict != WrongAnswer:
	case o.printed == "":
		return "no-output", lang.T("it prints nothing here. Is there a way out that skips the print, or a buffer that is never flushed?",
			"이 입력에서 아무것도 출력하지 않습니다. 출력 없이 끝나는 경로가 있거나 버퍼를 flush하지 않았는지 보세요.")
	case strings.Contains("\n"+o.printed, "\n"+o.in.Answer()):
		return "extra-output", lang.T("the right answer is in its output, with more beside it. Does it go on after it has printed the answer?",
			"출력 안에 정답이 있지만 다른 것도 함께 출력합니다. 답을 출력한 뒤에도 계속 진행하지 않는지 보세요.")
	}
	return "", lang.Text{}
}

func (s *session) carriedState(ctx context.Context, failure *outcome) lang.Text {
	cases, passed := failure.in.Cases(), 0
	if len(cases) == 1 {
		return lang.Text{}
	}
	s.each(ctx, cases, s.patience, func(_ int, o *outcome) bool {
		if o.verdict == Accepted {
			passed++
		}
		return o.verdict == Accepted
	})
	if passed < len(cases) {
		return lang.Text{}
	}
	earlier := lang.T("another", "다른")
	if strings.Count(cases[0].Text(), "\n") > strings.Count(cases[len(cases)-1].Text(), "\n") {
		earlier = lang.T("a larger one", "더 큰")
	}
	return lang.F("each board passes alone, and fails after %s. Something is not reset between cases.",
		"케이스를 하나씩 넣으면 모두 맞는데 %s 케이스 뒤에서는 틀립니다. 케이스마다 초기화하지 않는 값이 있습니다.", earlier)
}

// single is one case, with its line of the right output and of the program's.
type single struct {
	in        judge.Input
	want, got string
}

// singleCases sorts the cases that were run into those that failed in a given way and those that passed.
func (s *session) singleCases(verdict Verdict) (failing, passing []single) {
	for _, o := range s.outcomes {
		cases, want, got := o.in.Cases(), linesOf(o.in.Answer()), linesOf(o.answer)
		if !o.answered() || len(got) != len(want) {
			if len(cases) == 1 && o.verdict == verdict {
				failing = append(failing, single{in: o.in})
			}
			continue
		}
		for i, in := range cases {
			if c := (single{in, want[i], got[i]}); c.want == c.got {
				passing = append(passing, c)
			} else if verdict == WrongAnswer {
				failing = append(failing, c)
			}
		}
	}
	return failing, passing
}

// wrongBy looks for a pattern in how the wrong numbers differ from the right ones.
func wrongBy(failing []single) lang.Text {
	var gaps []int
	for _, c := range failing {
		want, _ := strconv.Atoi(c.want[strings.LastIndexByte(c.want, ' ')+1:]) // a missing one fails the next line too
		got, err := strconv.Atoi(c.got[strings.LastIndexByte(c.got, ' ')+1:])
		if err != nil || want < 0 || got < 0 {
			return lang.Text{}
		}
		gaps = append(gaps, got-want)
	}
	if len(gaps) < 8 {
		return lang.Text{}
	}
	switch least, most := slices.Min(gaps), slices.Max(gaps); {
	case least == 0 && most == 0:
		return lang.T("its numbers are right, so the fault is in the form of the output.", "숫자는 모두 맞습니다. 출력 형식을 확인하세요.")
	case least == most:
		return lang.F("all %d of its wrong answers are off by exactly %+d.", "틀린 답 %d개가 모두 정답과 정확히 %+d만큼 차이 납니다.", len(gaps), most)
	case least > 0:
		return lang.F("all %d of its wrong answers are too high.", "틀린 답 %d개가 모두 정답보다 큽니다.", len(gaps))
	case most < 0:
		return lang.F("all %d of its wrong answers are too low.", "틀린 답 %d개가 모두 정답보다 작습니다.", len(gaps))
	default:
		return lang.Text{}
	}
}

// sharedTraits returns the traits of the counterexample that best tell the failing cases from the passing ones.
func sharedTraits(kit judge.Diagnoser, failure *outcome, failing, passing []single) (hints []lang.Text) {
	inFailing, failed := countTraits(kit, failing)
	inPassing, passed := countTraits(kit, passing)
	if failed == 0 || passed < 5 {
		return nil
	}
	// A passing case may well have the trait, where the bug happens not to change the answer.
	telling := func(t lang.Text) float64 {
		share := float64(inFailing[t]) / float64(failed)
		return share*share*share - float64(inPassing[t])/float64(passed)
	}
	traits := slices.DeleteFunc(kit.Traits(failure.in), func(t lang.Text) bool { return telling(t) < 0.25 })
	slices.SortStableFunc(traits, func(a, b lang.Text) int { return cmp.Compare(telling(b), telling(a)) })
	which := lang.T("failing input", "틀린 입력")
	if failure.verdict == TimeLimit {
		which = lang.T("input that it hangs on", "끝나지 않는 입력")
	}
	for _, t := range traits[:min(len(traits), 2)] {
		have := lang.F("every %s (%d of %[2]d) has %s", "%s %d개에는 모두 %s이(가) 있고", which, failed, t)
		if failed == 1 {
			have = lang.F("the counterexample has %s", "반례에는 %s이(가) 있고", t)
		} else if inFailing[t] < failed {
			have = lang.F("nearly every %s (%d of %d) has %s", "%[1]s %[3]d개 중 %[2]d개에 %[4]s이(가) 있고", which, inFailing[t], failed, t)
		}
		if inPassing[t] == 0 {
			return append(hints, lang.F("%s, and none of %d passing ones has.", "%s, 맞은 입력 %d개에는 하나도 없습니다.", have, passed))
		}
		hints = append(hints, lang.F("%s, against %d of %d passing ones.", "%[1]s, 맞은 입력에서는 %[3]d개 중 %[2]d개뿐입니다.", have, inPassing[t], passed))
	}
	return hints
}

// countTraits counts over an even sample, since describing a case takes longer than running it.
func countTraits(kit judge.Diagnoser, cases []single) (counts map[lang.Text]int, sampled int) {
	const most = 500
	counts = map[lang.Text]int{}
	for i := 0; i < len(cases); i += 1 + len(cases)/most {
		sampled++
		for _, trait := range kit.Traits(cases[i].in) {
			counts[trait]++
		}
	}
	return counts, sampled
}
