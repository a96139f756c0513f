package check

import (
	"slices"

	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
)

// Diagnosis names what a program gets wrong.
type Diagnosis struct {
	Findings []Finding
	// Each of the Theories predicts so many Answers.
	Theories []theory
	Answers  int
	// Parting is nil for a mistake of form, in which the games never part.
	Parting *judge.Parting
}

// Finding is a mistake that a program shows.
type Finding struct {
	judge.Mistake
	details lang.Text
	// Uncertain says that another finding explains the same answers.
	Uncertain bool
}

func (f *Finding) addDetails(switches []judge.Switch, alternative bool) {
	if f.Detail == nil {
		return
	}
	if alternative {
		f.details = lang.Join(" ", f.details, lang.T("Or:", "또는:"))
	}
	for _, on := range switches {
		f.details = lang.Join(" ", f.details, f.Detail(on))
	}
}

// Claim says what the program acts like.
func (f Finding) Claim() lang.Text {
	claim := lang.F("Your program acts as if %s.", "프로그램이 %s 것처럼 동작합니다.", f.AsIf)
	if f.Uncertain {
		claim = lang.F("Your program may act as if %s.", "프로그램이 %s 것일 수 있습니다.", f.AsIf)
	}
	return lang.Join(" ", claim, f.details)
}

// Explanation returns the sentences that go before the boards: the claims, their proof and the rules.
func (d *Diagnosis) Explanation() (lines []lang.Text) {
	for _, f := range d.Findings {
		lines = append(lines, f.Claim())
	}
	switch {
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

// Advice returns the sentences that go after the boards.
func (d *Diagnosis) Advice() (lines []lang.Text) {
	for _, f := range d.Findings {
		lines = append(lines, f.AdviceLine())
	}
	if i := slices.IndexFunc(d.Findings, func(f Finding) bool { return f.Rare }); i >= 0 {
		lines = append(lines, d.Findings[i].Caveat())
	}
	return lines
}
