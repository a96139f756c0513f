package page

import (
	"io"
	"slices"

	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/report"
)

// classView is what a tutor's page says of all the solutions together.
type classView struct {
	Summary  lang.Text    `json:"summary"`
	Mistakes []countView  `json:"mistakes,omitempty"`
	Problems []column     `json:"problems"`
	Rows     []learnerRow `json:"rows"`
	Legend   lang.Text    `json:"legend"`
}

type countView struct {
	What      lang.Text `json:"what"`
	Solutions int       `json:"solutions"`
}

type column struct {
	Short string    `json:"short"`
	Title lang.Text `json:"title"`
}

type learnerRow struct {
	Learner string `json:"learner"`
	Cells   []cell `json:"cells"`
}

type cell struct {
	Mark string `json:"mark"`
	// Report is its place among the page's, or -1.
	Report int `json:"report"`
}

// WriteClass writes the page of WriteReports, with the totals and the learners by their problems if there are several solutions.
func WriteClass(w io.Writer, l lang.Lang, reports []*report.Report) error {
	if len(reports) == 1 {
		return WriteReports(w, l, reports)
	}
	view := &classView{Summary: report.Summarize(reports), Legend: report.MarksLegend(), Problems: []column{}}
	_, mistakes := report.Totals(reports)
	for _, c := range mistakes {
		view.Mistakes = append(view.Mistakes, countView(c))
	}
	grid := report.GridOf(reports)
	for _, problem := range grid.Problems {
		view.Problems = append(view.Problems, column{problem.Short(), problem.Heading()})
	}
	for i, learner := range grid.Learners {
		row := learnerRow{Learner: lang.Harmless(learner)}
		for _, r := range grid.Cells[i] {
			row.Cells = append(row.Cells, cell{r.Mark().String(), slices.Index(reports, r)})
		}
		view.Rows = append(view.Rows, row)
	}
	return writeReports(w, l, content{Class: view}, reports)
}
