package locate

import (
	"cmp"
	"slices"

	"example.com/gridsim/internal/check/locate/operators"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/report"
)

const mostSuspects = 3

// suspectList keeps the first few, one for each line of the file.
type suspectList struct {
	found []report.Suspect
	lines int
}

func (l *suspectList) add(s report.Suspect) {
	known := slices.ContainsFunc(l.found, func(other report.Suspect) bool { return other.Line == s.Line })
	if s.Line >= 1 && s.Line <= l.lines && !known && len(l.found) < mostSuspects {
		l.found = append(l.found, s)
	}
}

func (l *suspectList) lead(line int, reason lang.Text) {
	l.add(report.Suspect{Line: line, Reason: reason})
}

// suspects lists the lines that there is a real reason to look at.
func (s *search) suspects(best *proof, lines int) []report.Suspect {
	list := &suspectList{lines: lines}
	if best != nil {
		s.addMended(list, best)
	}
	list.lead(s.symptom())
	for _, c := range s.survivors {
		list.lead(c.lines()[0], lang.T("A different change there also passes the suite.", "이 줄을 다르게 고쳐도 테스트를 통과합니다."))
	}
	if best == nil {
		s.addLeads(list)
	}
	return list.found
}

// addMended gives each edit of the proof a line before any gets a second.
func (s *search) addMended(list *suspectList, best *proof) {
	symptomLine, symptom := s.symptom()
	for nth := range mostSuspects {
		for _, c := range best.chain() {
			lines := c.lines()
			if nth >= len(lines) {
				continue
			}
			reason := best.reason(len(list.found) == 0)
			if nth == 0 {
				reason = lang.Join(" ", c.Operator.Says, reason)
			}
			if lines[nth] == symptomLine {
				reason = lang.Join(" ", symptom, reason)
			}
			list.add(report.Suspect{Line: lines[nth], Reason: reason, Mends: best.holds(), Slip: c.Operator.Name})
		}
	}
}

// reason is for the first line that the proof changes, or for a further one.
func (p *proof) reason(isFirst bool) lang.Text {
	var lines []int
	for _, c := range p.chain() {
		lines = append(lines, c.lines()...)
	}
	count := len(slices.Compact(slices.Sorted(slices.Values(lines))))
	switch {
	case !isFirst:
		return lang.T("That change needs one here too.", "이 줄도 함께 고쳐야 합니다.")
	case !p.holds():
		return lang.F("A small change there passes the tests that were run, but %s.", "이 줄을 조금 고치면 실행해 본 테스트는 통과하지만, %s.", p.doubt)
	case count > 1:
		return lang.F("Small changes to %d lines, this one first, pass every test.", "이 줄을 포함해 %d줄을 조금씩 고치면 모든 테스트를 통과합니다.", count)
	default:
		return lang.T("One small change there passes every test.", "이 줄을 조금만 고치면 모든 테스트를 통과합니다.")
	}
}

func (s *search) addLeads(list *suspectList) {
	if s.Prints != nil {
		list.add(report.Suspect{Line: s.Prints.Lines[0], Reason: operators.DebugPrint.Says, Slip: operators.DebugPrint.Name})
	}
	for _, hint := range s.Report.Hints {
		list.lead(hint.Line, lang.T("The hint above is about it.", "위 힌트가 가리키는 줄입니다."))
	}
	for nth := range 2 { // each mistake gets a line before any gets a second
		for _, at := range s.leads.named {
			if at.telling && nth < len(at.lines) {
				list.lead(at.lines[nth], at.reason)
			}
		}
	}
	if c := s.furthest(); c != nil && s.Gauge.IsShown {
		list.lead(c.lines()[0], lang.F("A small change there gets it %s. That is no fix: something else is wrong too.",
			"이 줄을 조금 고치면 %s 진행합니다. 다른 곳도 틀려서 이것만으로는 고쳐지지 않습니다.", s.Gauge.Describe(c.reach)))
	}
	if d := s.Report.Difference; d != nil && !d.PrecedesCrash {
		list.lead(d.Line, lang.T("The first wrong state, above, comes from it.", "위에서 본, 처음 틀어진 값이 이 줄과 관련이 있습니다."))
	}
	for _, c := range telling(s.partials) {
		list.lead(c.lines()[0], lang.F("A small change there mends %d of %d failing inputs, and breaks %d of %d passing ones.",
			"이 줄을 조금 고치면 틀리던 입력 %[2]d개 중 %[1]d개가 맞고, 맞던 입력 %[4]d개 중 %[3]d개가 틀립니다.", c.mends, c.failing, c.breaks, c.passing))
	}
	for _, c := range telling(s.forced) {
		if 2*c.mends > c.failing {
			list.lead(c.lines()[0], c.reasonOfForce())
		}
	}
	list.lead(s.leads.singledOut, lang.T("Every failing input that was traced reaches it, and no passing one does.", "추적해 본 틀린 입력은 모두 이 줄을 지나고, 맞은 입력은 하나도 지나지 않습니다."))
}

func (c *candidate) reasonOfForce() lang.Text {
	if c.Forces.Outcome == operators.Skipped {
		return lang.F("%d of %d failing inputs pass when it is skipped, so it may run in a case where it should not.",
			"이 문장을 건너뛰면 틀리던 입력 %[2]d개 중 %[1]d개가 맞습니다. 실행하면 안 되는 경우에 실행되는 것일 수 있습니다.", c.mends, c.failing)
	}
	return lang.F("%d of %d failing inputs pass when this branch is made to go the other way, so its condition may be wrong.",
		"이 분기를 반대쪽으로 보내면 틀리던 입력 %[2]d개 중 %[1]d개가 맞습니다. 조건이 틀렸을 수 있습니다.", c.mends, c.failing)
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

// telling returns the single edits that mend enough to be more than luck, the best first.
func telling(candidates []*candidate) []*candidate {
	const leastMended, mendsAll = 3, -20.0
	kept := slices.DeleteFunc(slices.Clone(candidates), func(c *candidate) bool {
		return c.stage.depth > 0 || c.watched || c.mends < min(leastMended, c.failing) || 3*c.mends < c.failing || c.breaks > 0 && c.mends < c.failing
	})
	score := func(c *candidate) float64 {
		return c.rank + 3*eachBreak*float64(c.breaks) + mendsAll*float64(c.mends)/float64(c.failing)
	}
	slices.SortStableFunc(kept, func(a, b *candidate) int { return cmp.Compare(score(a), score(b)) })
	return kept
}
