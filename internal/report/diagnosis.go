package report

import (
	"slices"

	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
)

// Diagnosis names what a program gets wrong. With no Findings there is none.
type Diagnosis struct {
	// Findings has a mistake of form first, then the commoner failure.
	Findings []Finding
	// Each of the Theories predicts so many Answers.
	Theories [][]judge.Switch
	Answers  int
	// Exhibits show the mistakes at work, one each.
	Exhibits []Exhibit
}

// Finding is a mistake that a program shows.
type Finding struct {
	judge.Mistake
	// Details says which of its behaviours.
	Details lang.Text
	// Uncertain says that another finding explains the same answers.
	Uncertain bool
	// OfForm says that the numbers behind it were judged by themselves.
	OfForm bool
}

// Exhibit is an input on which a mistake parts from the rules.
type Exhibit struct {
	// Heading is set if there are two.
	Heading lang.Text
	Input   judge.Input
	On      []judge.Switch
	Parting *judge.Parting
}

// Claim says what the program acts like.
func (f Finding) Claim() lang.Text {
	claim := lang.F("Your program acts as if %s.", "프로그램이 %s 것처럼 동작합니다.", f.AsIf)
	if f.Uncertain {
		claim = lang.F("Your program may act as if %s.", "프로그램이 %s 것일 수 있습니다.", f.AsIf)
	}
	return lang.Join(" ", claim, f.Details)
}

// Claims returns that of each finding.
func (d Diagnosis) Claims() (lines []lang.Text) {
	for _, f := range d.Findings {
		lines = append(lines, f.Claim())
	}
	return lines
}

// Explanation returns the sentences that go between the claims and the boards: their proof, and the rules.
func (d Diagnosis) Explanation() (lines []lang.Text) {
	if len(d.Findings) > 0 && d.Findings[0].OfForm {
		lines = append(lines, lang.T("Its numbers were judged apart from that form.", "숫자는 이 형식 문제와 따로 채점했습니다."))
	}
	switch {
	case len(d.Theories) == 0:
	case slices.ContainsFunc(d.Findings, func(f Finding) bool { return f.Uncertain }):
		lines = append(lines, lang.F("No input that was tried tells these explanations apart: each predicts all %d of its answers.",
			"시도한 입력으로는 이 설명들을 구별할 수 없습니다. 어느 쪽이든 프로그램의 답 %d개를 모두 맞힙니다.", d.Answers))
	case len(d.Theories[0]) == 1:
		lines = append(lines, lang.F("That one change predicts all %d of its answers.", "규칙을 이것 하나만 바꾸면 프로그램의 답 %d개가 모두 설명됩니다.", d.Answers))
	default:
		lines = append(lines, lang.F("Those two changes together predict all %d of its answers.", "규칙을 이렇게 두 군데 바꾸면 프로그램의 답 %d개가 모두 설명됩니다.", d.Answers))
	}
	for _, f := range d.Findings {
		if rule := f.RuleLine(); !slices.Contains(lines, rule) {
			lines = append(lines, rule)
		}
	}
	return lines
}

// Advice returns the sentences that go after the boards. That the judge may
// accept the program is said only if it is true of every mistake.
func (d Diagnosis) Advice() (lines []lang.Text) {
	for _, f := range d.Findings {
		lines = append(lines, f.AdviceLine())
	}
	if len(d.Findings) > 0 && !slices.ContainsFunc(d.Findings, func(f Finding) bool { return !f.Rare }) {
		lines = append(lines, d.Findings[0].Caveat())
	}
	return lines
}
