package diagnose

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"example.com/gridsim/internal/check/runner"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/report"
)

// singleCases sorts the cases that were run into those that failed in a given way and those that passed.
func singleCases(r *runner.Runner, verdict report.Verdict) (failing, passing []runner.Case) {
	for _, run := range r.Runs {
		cases := run.Cases()
		for _, c := range cases {
			if c.Right {
				passing = append(passing, c)
			} else if run.Verdict == verdict && (c.Got != "" || len(cases) == 1) {
				failing = append(failing, c)
			}
		}
	}
	return failing, passing
}

// wrongBy looks for a pattern in how the wrong numbers differ from the right ones.
func wrongBy(failing []runner.Case) (none lang.Text) {
	const least = 8
	var gaps []int
	for _, c := range failing {
		want, wantErr := strconv.Atoi(c.Want[strings.LastIndexByte(c.Want, ' ')+1:])
		got, gotErr := strconv.Atoi(c.Got[strings.LastIndexByte(c.Got, ' ')+1:])
		if wantErr != nil || gotErr != nil || want < 0 || got < 0 || strings.Count(c.Want, " ") > 1 || strings.Contains(c.Want+c.Got, "\n") {
			return none
		}
		gaps = append(gaps, got-want)
	}
	if len(gaps) < least {
		return none
	}
	switch lowest, highest := slices.Min(gaps), slices.Max(gaps); {
	case lowest == 0 && highest == 0:
		return lang.T("its last number on each line is right, so the fault is before it, or in the form of the output.", "각 줄의 마지막 숫자는 맞습니다. 그 앞부분이나 출력 형식을 확인하세요.")
	case lowest == highest:
		return lang.F("all %d of its wrong answers are off by exactly %+d.", "틀린 답 %d개가 모두 정답과 정확히 %+d만큼 차이 납니다.", len(gaps), highest)
	case lowest > 0:
		return lang.F("all %d of its wrong answers are too high.", "틀린 답 %d개가 모두 정답보다 큽니다.", len(gaps))
	case highest < 0:
		return lang.F("all %d of its wrong answers are too low.", "틀린 답 %d개가 모두 정답보다 작습니다.", len(gaps))
	default:
		return none
	}
}

// share is how many of the failing and of the passing cases have a trait.
type share struct {
	trait                lang.Text
	inFailing, inPassing int
}

// sharedTraits returns the traits of the counterexample that best tell the failing cases from the passing ones.
func sharedTraits(failure *runner.Run, failing, passing []runner.Case) (hints []lang.Text) {
	const leastPassing, leastTelling, mostHints = 5, 0.25, 2
	counterexample, ok := failure.Input.(judge.Predictable)
	if !ok {
		return nil
	}
	failed, passed := traitsOf(failing), traitsOf(passing)
	if len(failed) == 0 || len(passed) < leastPassing {
		return nil
	}
	var shares []share
	for trait, least := range counterexample.Traits() {
		for _, traits := range failed { // the tightest bound that is true of all that have it
			least = min(least, cmp.Or(traits[trait], least))
		}
		shares = append(shares, share{judge.WithAmount(trait, least), countWith(failed, trait, least), countWith(passed, trait, least)})
	}
	// A passing case may well have the trait, where the bug happens not to change the answer.
	telling := func(s share) float64 {
		ofFailing := float64(s.inFailing) / float64(len(failed))
		return ofFailing*ofFailing*ofFailing - float64(s.inPassing)/float64(len(passed))
	}
	shares = slices.DeleteFunc(shares, func(s share) bool {
		isCommon := 2*(s.inFailing+s.inPassing) > len(failed)+len(passed) // it would leave most of the program to search
		return telling(s) < leastTelling || isCommon
	})
	slices.SortFunc(shares, func(a, b share) int {
		return cmp.Or(cmp.Compare(telling(b), telling(a)), cmp.Compare(a.trait.EN, b.trait.EN))
	})
	for _, s := range shares[:min(len(shares), mostHints)] {
		have := s.amongFailing(len(failed), failure.Verdict)
		if s.inPassing == 0 {
			return append(hints, lang.F("%s, and none of %d passing ones has.", "%s, 맞은 입력 %d개에는 하나도 없습니다.", have, len(passed)))
		}
		hints = append(hints, lang.F("%s, against %d of %d passing ones.", "%[1]s, 맞은 입력에서는 %[3]d개 중 %[2]d개뿐입니다.", have, s.inPassing, len(passed)))
	}
	return hints
}

func (s share) amongFailing(failed int, verdict report.Verdict) lang.Text {
	which := lang.T("failing input", "틀린 입력")
	if verdict == report.TimeLimit {
		which = lang.T("input that it hangs on", "끝나지 않는 입력")
	}
	switch {
	case failed == 1:
		return lang.F("the counterexample has %s", "반례에는 %s이(가) 있고", s.trait)
	case s.inFailing < failed:
		return lang.F("nearly every %s (%d of %d) has %s", "%[1]s %[3]d개 중 %[2]d개에 %[4]s이(가) 있고", which, s.inFailing, failed, s.trait)
	default:
		return lang.F("every %s (%d of %[2]d) has %s", "%s %d개에는 모두 %s이(가) 있고", which, failed, s.trait)
	}
}

// traitsOf describes an even sample, since describing a case takes longer than running it.
func traitsOf(cases []runner.Case) (all []judge.Traits) {
	const most, mostBytes = 500, 100 << 10
	for i, bytes := 0, 0; i < len(cases) && bytes < mostBytes; i += 1 + len(cases)/most {
		if in, ok := cases[i].Input.(judge.Predictable); ok {
			all, bytes = append(all, in.Traits()), bytes+len(in.Text())
		}
	}
	return all
}

func countWith(all []judge.Traits, trait lang.Text, least int) (count int) {
	for _, traits := range all {
		if traits[trait] >= least {
			count++
		}
	}
	return count
}
