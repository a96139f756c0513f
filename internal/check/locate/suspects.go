package locate

import (
	"cmp"
	"slices"

	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/report"
)

const mostSuspects = 3

// suspects lists the lines that there is a real reason to look at.
func (s *search) suspects(best *proof, lines int) (suspects []report.Suspect) {
	add := func(line int, mends bool, reason lang.Text) {
		switch i := slices.IndexFunc(suspects, func(other report.Suspect) bool { return other.Line == line }); {
		case line < 1 || line > lines:
		case i < 0 && len(suspects) < mostSuspects:
			suspects = append(suspects, report.Suspect{Line: line, Reason: reason, Mends: mends})
		}
	}
	symptomLine, symptom := s.symptom()
	if best != nil {
		for i, line := range best.lines() {
			reason := best.reason(i)
			if line == symptomLine {
				reason = lang.Join(" ", symptom, reason)
			}
			add(line, best.holds(), reason)
		}
	}
	add(symptomLine, false, symptom)
	for _, c := range s.survivors {
		add(c.lines()[0], false, lang.T("A different change there also passes the suite.", "이 줄을 다르게 고쳐도 테스트를 통과합니다."))
	}
	if best != nil {
		return suspects
	}
	for _, hint := range s.Report.Hints {
		add(hint.Line, false, lang.T("The hint above is about it.", "위 힌트가 가리키는 줄입니다."))
	}
	for nth := range 2 { // each mistake gets a line before any gets a second
		for _, at := range s.leads.named {
			if at.telling && nth < len(at.lines) {
				add(at.lines[nth], false, at.reason)
			}
		}
	}
	for _, c := range s.bestPartials() {
		add(c.lines()[0], false, lang.F("A small change there mends %d of %d failing inputs, and breaks %d of %d passing ones.",
			"이 줄을 조금 고치면 틀리던 입력 %[2]d개 중 %[1]d개가 맞고, 맞던 입력 %[4]d개 중 %[3]d개가 틀립니다.", c.mends, c.failing, c.breaks, c.passing))
	}
	add(s.leads.singledOut, false, lang.T("Every failing input that was traced reaches it, and no passing one does.", "추적해 본 틀린 입력은 모두 이 줄을 지나고, 맞은 입력은 하나도 지나지 않습니다."))
	return suspects
}

func (s *search) symptom() (line int, reason lang.Text) {
	switch crash := s.leads.crash; {
	case crash.Line > 0 && s.Failure.Verdict == report.RuntimeError:
		return crash.Line, lang.F("It crashes there: %s.", "여기서 비정상 종료합니다: %s.", crash.Cause)
	case crash.Line > 0:
		return crash.Line, lang.F("It has undefined behaviour there: %s.", "여기서 정의되지 않은 동작을 합니다: %s.", crash.Cause)
	default:
		return s.leads.endless, lang.T("This loop does not end.", "이 반복문이 끝나지 않습니다.")
	}
}

// bestPartials returns the single edits that mend enough to be more than luck, the best first.
func (s *search) bestPartials() []*candidate {
	const leastMended = 3
	partials := slices.DeleteFunc(slices.Clone(s.partials), func(c *candidate) bool {
		return c.stage.base != nil || c.mends < min(leastMended, c.failing) || 3*c.mends < c.failing || c.breaks > 0 && c.mends < c.failing
	})
	slices.SortStableFunc(partials, func(a, b *candidate) int {
		score := func(c *candidate) float64 {
			return 0.3*c.rank + float64(c.breaks) - 3*float64(c.mends)/float64(c.failing)
		}
		return cmp.Compare(score(a), score(b))
	})
	return partials
}

// reason is for the i-th line that the edit changes.
func (p *proof) reason(i int) lang.Text {
	switch lines := p.lines(); {
	case i > 0:
		return lang.T("That change needs one here too.", "이 줄도 함께 고쳐야 합니다.")
	case !p.holds():
		return lang.F("A small change there passes the tests that were run, but %s.", "이 줄을 조금 고치면 실행해 본 테스트는 통과하지만, %s.", p.doubt)
	case len(lines) > 1:
		return lang.F("Small changes to %d lines, this one first, pass every test.", "이 줄을 포함해 %d줄을 조금씩 고치면 모든 테스트를 통과합니다.", len(lines))
	default:
		return lang.T("One small change there passes every test.", "이 줄을 조금만 고치면 모든 테스트를 통과합니다.")
	}
}
