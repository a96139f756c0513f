package cli

import (
	"cmp"
	"slices"

	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/report"
	"example.com/gridsim/internal/ui/render"
	"github.com/charmbracelet/x/ansi"
)

// class prints a row a solution, the learners by their problems, the totals, and then each verdict if they are wanted.
func (s screen) class(reports []*report.Report, skipped int, details, fix bool) {
	grid := report.GridOf(reports)
	withProblems := slices.ContainsFunc(reports, func(r *report.Report) bool { return r.Problem.ID != reports[0].Problem.ID })
	s.table(reports, withProblems)
	if len(grid.Problems) > 1 {
		s.marks(grid)
	}
	_, mistakes := report.Totals(reports)
	s.print("\n")
	if !withProblems && reports[0].Problem.ID != "" {
		s.sentence("", lang.F("Problem: %s", "문제: %s", reports[0].Problem.Heading()))
	}
	s.sentence(styleStrong, report.Summarize(reports))
	if skipped > 0 {
		s.sentence("", lang.F("Skipped %s for other problems.", "다른 문제의 풀이인 %s는 건너뛰었습니다.", lang.Count(skipped, "file", "파일 %d개")))
	}
	if len(mistakes) > 0 {
		s.sentence("", lang.T("Mistakes to go over:", "다시 짚어 볼 실수:"))
	}
	for _, c := range mistakes {
		s.sentence("", lang.F("%3d  %s", "%3d  %s", c.Solutions, c.What))
	}
	if !details && slices.ContainsFunc(reports, func(r *report.Report) bool { return r.Verdict != "" && !r.Ready() }) {
		s.sentence("", lang.T("--details prints each counterexample, and --reports DIR writes a page for each learner.",
			"반례는 --details로 볼 수 있고, --reports DIR은 학습자마다 보고서를 만들어 줍니다."))
	}
	for _, r := range reports {
		if details && r.Verdict != "" {
			s.print("\n")
			s.sentence(styleStrong, lang.Raw("== "+oneLine(r.Solution)))
			s.verdict(r)
			s.difference(r)
			s.location(r, fix)
		}
	}
}

func (s screen) table(reports []*report.Report, withProblems bool) {
	const gap, leastRoom, longestName = 2, 20, 40
	columns := [][]string{{s.t("Learner", "학습자")}, {s.t("Problem", "문제")}, {s.t("Solution", "풀이")}, {s.t("Verdict", "결과")}, {s.t("Line", "줄")}, {s.t("Cause", "원인")}}
	for _, r := range reports {
		row := []string{oneLine(r.Learner), oneLine(r.Problem.Short()), ansi.Truncate(oneLine(r.FileName()), longestName, "..."), s.paint(styleOf(r), r.Result().In(s.lang)), r.Lines(), oneLine(lang.Join("; ", r.Causes()...).In(s.lang))}
		for i, cell := range row {
			columns[i] = append(columns[i], cell)
		}
	}
	if !withProblems {
		columns = slices.Delete(columns, 1, 2)
	}
	room, causes := s.width, columns[len(columns)-1]
	for _, column := range columns[:len(columns)-1] {
		room -= render.Widest(column) + gap
	}
	for i := 0; i < len(causes) && room >= leastRoom; i++ {
		causes[i] = ansi.Truncate(causes[i], room, "...")
	}
	s.printColumns(columns, gap)
}

// marks prints the learners by their problems, in as many blocks as the width needs.
func (s screen) marks(g report.Grid) {
	const gap, widthInPipe = 2, 120
	names := []string{s.t("Learner", "학습자")}
	for _, learner := range g.Learners {
		names = append(names, oneLine(learner))
	}
	block, used := [][]string{names}, render.Widest(names)
	for i, problem := range g.Problems {
		column := []string{oneLine(problem.Short())}
		for _, row := range g.Cells {
			column = append(column, s.mark(row[i]))
		}
		if len(block) > 1 && used+gap+render.Widest(column) > cmp.Or(s.width, widthInPipe) {
			s.print("\n")
			s.printColumns(block, gap)
			block, used = [][]string{names}, render.Widest(names)
		}
		block, used = append(block, column), used+gap+render.Widest(column)
	}
	s.print("\n")
	s.printColumns(block, gap)
	s.sentence("", report.MarksLegend())
}

func (s screen) mark(r *report.Report) string {
	if r == nil {
		return r.Mark().String()
	}
	return s.paint(styleOf(r), r.Mark().String())
}
