package diagnose

import (
	"context"
	"slices"

	"example.com/gridsim/internal/check/runner"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/report"
)

// conclude turns the theories that have survived into findings.
func (q *inquiry) conclude(ctx context.Context, failure *runner.Run, theories []theory, evidence []witness) (none report.Diagnosis) {
	const mostFindings, leastAnswers = 4, 3 // a long list of maybes is no diagnosis
	if countAnswers(evidence) < leastAnswers || !q.supported(ctx, theories[0], evidence) {
		return none
	}
	best := commonerFirst(theories[0], evidence)
	d := report.Diagnosis{Answers: len(evidence), Theories: theories}
	for _, mistake := range q.catalogued.Catalogue() {
		switch finding, found := findingOf(mistake, theories); {
		case found && slices.Contains(mistake.Switches, best[0]):
			d.Findings = slices.Insert(d.Findings, 0, finding)
		case found:
			d.Findings = append(d.Findings, finding)
		}
	}
	if len(d.Findings) > mostFindings {
		return none
	}
	if len(best) == 1 || len(d.Findings) == 1 {
		d.Exhibits = exhibit(nil, lang.Text{}, failure.Input, best...)
		return d
	}
	for i, heading := range []lang.Text{lang.T("The first, by itself.", "첫 번째 실수만 따로 보면 이렇습니다."), lang.T("The second, by itself.", "두 번째 실수만 따로 보면 이렇습니다.")} {
		d.Exhibits = exhibit(d.Exhibits, heading, q.showing(failure.Input, best[i]), best[i])
	}
	return d
}

// exhibit adds one, unless the games never part, as with a mistake of form.
func exhibit(exhibits []report.Exhibit, heading lang.Text, in judge.Input, on ...judge.Switch) []report.Exhibit {
	if played, ok := in.(judge.Predictable); ok {
		if parting := played.Part(on...); parting != nil {
			return append(exhibits, report.Exhibit{Heading: heading, Input: in, On: on, Parting: parting})
		}
	}
	return exhibits
}

// showing returns the counterexample if a switch alone fails it, and else the smallest input that it does.
func (q *inquiry) showing(counterexample judge.Input, on judge.Switch) judge.Input {
	if in, ok := counterexample.(judge.Predictable); ok && judge.Exposes(in, on) {
		return in
	}
	return q.catalogued.Lesson(on)
}

func commonerFirst(t theory, evidence []witness) theory {
	failures := map[judge.Switch]int{}
	for _, w := range evidence {
		for _, on := range t {
			if len(t) > 1 && judge.Exposes(w.in, on) {
				failures[on]++
			}
		}
	}
	return slices.SortedStableFunc(slices.Values(t), func(a, b judge.Switch) int { return failures[b] - failures[a] })
}

func findingOf(mistake judge.Mistake, theories []theory) (finding report.Finding, found bool) {
	var details []lang.Text
	for _, t := range theories {
		var own []lang.Text
		for _, on := range t {
			if slices.Contains(mistake.Switches, on) {
				own = append(own, mistake.Describe(on))
			}
		}
		if len(own) > 0 {
			details = append(details, lang.Join(" ", own...))
		}
	}
	finding = report.Finding{Mistake: mistake, Uncertain: len(details) < len(theories)}
	for i, detail := range slices.Compact(details) {
		if i > 0 {
			detail = lang.F("Or: %s", "또는: %s", detail)
		}
		finding.Details = lang.Join(" ", finding.Details, detail)
	}
	return finding, len(details) > 0
}
