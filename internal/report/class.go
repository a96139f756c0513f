package report

import (
	"cmp"
	"encoding/csv"
	"io"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"example.com/gridsim/internal/lang"
)

// Count is how many solutions share a result or a mistake.
type Count struct {
	What      lang.Text
	Solutions int
}

// Totals counts the results, and the mistakes that were named for certain, the commonest first.
func Totals(reports []*Report) (results, mistakes []Count) {
	count := func(counts []Count, what lang.Text) []Count {
		i := slices.IndexFunc(counts, func(c Count) bool { return c.What == what })
		if i < 0 {
			return append(counts, Count{what, 1})
		}
		counts[i].Solutions++
		return counts
	}
	for _, r := range reports {
		results = count(results, r.Result())
		for _, f := range r.Diagnosis.Findings {
			if !f.Uncertain {
				mistakes = count(mistakes, f.Summary())
			}
		}
	}
	for _, counts := range [][]Count{results, mistakes} {
		slices.SortStableFunc(counts, func(a, b Count) int { return cmp.Compare(b.Solutions, a.Solutions) })
	}
	return results, mistakes
}

// WriteCSV writes a row a solution. The byte order mark is what makes Excel read it as UTF-8.
func WriteCSV(w io.Writer, reports []*Report, l lang.Lang) error {
	var heading []string
	for _, name := range []lang.Text{
		lang.T("Learner", "학습자"), lang.T("File", "파일"), lang.T("Language", "언어"), lang.T("Result", "결과"), lang.T("Lines", "줄"),
		lang.T("Cause", "원인"), lang.T("Verdict id", "결과 id"), lang.T("Mistake ids", "실수 id"), lang.T("Warning ids", "경고 id"),
	} {
		heading = append(heading, name.In(l))
	}
	rows := [][]string{heading}
	for _, r := range reports {
		var mistakes, warnings []string
		for _, f := range r.Diagnosis.Findings {
			mistakes = append(mistakes, f.ID)
		}
		for _, warning := range r.Warnings {
			warnings = append(warnings, warning.ID)
		}
		row := []string{
			r.Learner, r.Solution, r.Language, r.Result().In(l), r.Lines(), lang.Join("; ", r.Causes()...).In(l),
			string(r.Verdict), strings.Join(mistakes, " "), strings.Join(warnings, " "),
		}
		for i, cell := range row {
			row[i] = asText(cell)
		}
		rows = append(rows, row)
	}
	if _, err := io.WriteString(w, "\uFEFF"); err != nil {
		return err
	}
	table := csv.NewWriter(w)
	table.UseCRLF = true
	return table.WriteAll(rows)
}

// asText keeps a spreadsheet from taking a cell for a formula.
func asText(cell string) string {
	if cell = lang.Harmless(cell); strings.IndexAny(strings.TrimSpace(cell), "=+-@＝＋－＠") == 0 {
		return "'" + cell
	}
	return cell
}

// Handout returns the report as its learner may see it, with no path of the tutor's machine.
func (r *Report) Handout() *Report {
	folders := regexp.MustCompile(`(?m)(^|[\s"'(<=]|file://)(?:[A-Za-z]:|\.{1,2})?(?:[/\\][^/\\\n:"'()<>]+)+[/\\]`)
	scrub := func(text string) string {
		return folders.ReplaceAllString(strings.ReplaceAll(text, r.Solution, filepath.Base(r.Solution)), "$1")
	}
	own := *r
	own.Solution, own.CompilerOutput = filepath.Base(r.Solution), scrub(r.CompilerOutput)
	if !r.Trouble.IsZero() { // it is about the tutor's machine, or the problem's folder
		own.Trouble = lang.T("This file could not be tested. Ask your tutor.", "이 파일은 테스트하지 못했습니다. 선생님께 문의하세요.")
	}
	if r.Counterexample != nil {
		own.Counterexample = new(*r.Counterexample)
		own.Counterexample.Stderr = scrub(r.Counterexample.Stderr)
	}
	return &own
}
