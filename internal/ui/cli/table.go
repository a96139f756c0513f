package cli

import (
	"path/filepath"
	"slices"

	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/report"
	"github.com/charmbracelet/x/ansi"
)

// class prints a row a solution, the totals, and then each verdict if they are wanted.
func (s screen) class(reports []*report.Report, details, fix bool) {
	s.table(reports)
	results, mistakes := report.Totals(reports)
	var totals []lang.Text
	for _, c := range results {
		totals = append(totals, lang.F("%s %d", "%s %d", c.What, c.Solutions))
	}
	s.print("\n")
	s.sentence(styleStrong, lang.Join(": ", lang.Count(len(reports), "solution", "풀이 %d개"), lang.Join(", ", totals...)))
	if len(mistakes) > 0 {
		s.sentence("", lang.T("Mistakes to go over:", "다시 짚어 볼 실수:"))
	}
	for _, c := range mistakes {
		s.sentence("", lang.F("%3d  %s", "%3d  %s", c.Solutions, c.What))
	}
	if !details && slices.ContainsFunc(reports, func(r *report.Report) bool { return !r.Ready() }) {
		s.sentence("", lang.T("--details prints each counterexample, and --reports DIR writes a page for each learner.",
			"반례는 --details로 볼 수 있고, --reports DIR은 학습자마다 보고서를 만들어 줍니다."))
	}
	for _, r := range reports {
		if details && r.Verdict != "" {
			s.print("\n")
			s.sentence(styleStrong, lang.Raw("== "+oneLine(r.Solution)))
			s.verdict(r)
			s.location(r, fix)
		}
	}
}

func (s screen) table(reports []*report.Report) {
	const gap, leastRoom = 2, 20
	columns := [][]string{{s.t("Learner", "학습자")}, {s.t("Solution", "풀이")}, {s.t("Verdict", "결과")}, {s.t("Line", "줄")}, {s.t("Cause", "원인")}}
	for _, r := range reports {
		row := []string{oneLine(r.Learner), oneLine(filepath.Base(r.Solution)), s.paint(styleOf(r), r.Result().In(s.lang)), r.Lines(), oneLine(lang.Join("; ", r.Causes()...).In(s.lang))}
		for i, cell := range row {
			columns[i] = append(columns[i], cell)
		}
	}
	room, causes := s.width, columns[len(columns)-1]
	for _, column := range columns[:len(columns)-1] {
		room -= widest(column) + gap
	}
	for i := 0; i < len(causes) && room >= leastRoom; i++ {
		causes[i] = ansi.Truncate(causes[i], room, "...")
	}
	s.printColumns(columns, gap)
}
