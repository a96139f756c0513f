package report

import (
	"bytes"
	"encoding/csv"
	"io"
	"regexp"
	"slices"
	"strings"
	"sync"

	"example.com/gridsim/internal/lang"
)

// byteOrderMark is what makes Excel read a sheet as UTF-8.
const byteOrderMark = "\uFEFF"

// WriteCSV writes a row a solution. One that is still pending keeps its row of the earlier sheet, if it has one.
func WriteCSV(w io.Writer, reports []*Report, l lang.Lang, earlier []byte) error {
	const fileColumn = 1
	var heading []string
	for _, name := range []lang.Text{
		lang.T("Learner", "학습자"), lang.T("File", "파일"), lang.T("Language", "언어"), lang.T("Result", "결과"), lang.T("Lines", "줄"),
		lang.T("Cause", "원인"), lang.T("Verdict id", "결과 id"), lang.T("Mistake ids", "실수 id"), lang.T("Warning ids", "경고 id"), lang.T("Problem", "문제"),
	} {
		heading = append(heading, name.In(l))
	}
	oldRows, _ := csv.NewReader(bytes.NewReader(bytes.TrimPrefix(earlier, []byte(byteOrderMark)))).ReadAll() // what is no sheet holds no result
	rows := [][]string{heading}
	for _, r := range reports {
		row := r.row(l)
		old := slices.IndexFunc(oldRows, func(old []string) bool { return len(old) > fileColumn && old[fileColumn] == row[fileColumn] })
		if r.Standing == Pending && old >= 0 {
			copy(row, oldRows[old])
		}
		rows = append(rows, row)
	}
	if _, err := io.WriteString(w, byteOrderMark); err != nil {
		return err
	}
	table := csv.NewWriter(w)
	table.UseCRLF = true
	return table.WriteAll(rows)
}

func (r *Report) row(l lang.Lang) []string {
	var mistakes, warnings []string
	for _, f := range r.Diagnosis.Findings {
		mistakes = append(mistakes, f.ID)
	}
	for _, warning := range r.Warnings {
		warnings = append(warnings, warning.ID)
	}
	row := []string{
		asName(r.Learner), asName(r.Solution), r.Language, r.Result().In(l), r.Lines(), lang.Join("; ", r.Causes()...).In(l),
		string(r.Verdict), strings.Join(mistakes, " "), strings.Join(warnings, " "), r.Problem.Short(),
	}
	for i, cell := range row {
		row[i] = asText(cell)
	}
	return row
}

// asText keeps a spreadsheet from taking a cell for a formula.
func asText(cell string) string {
	cell = lang.Harmless(cell)
	if strings.IndexAny(strings.TrimSpace(cell), "=+-@＝＋－＠") == 0 {
		return "'" + cell
	}
	return cell
}

var readAsValue = sync.OnceValue(func() *regexp.Regexp {
	const part = `[\d\s.,:/%$₩()+\-년월일시분초]|e|[ap]m|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*`
	return regexp.MustCompile(`(?i)^(true|false|(` + part + `)*\d(` + part + `)*)$`)
})

// asName keeps a spreadsheet from taking a name for a number, a date or a truth.
func asName(name string) string {
	if readAsValue().MatchString(name) {
		return "'" + name
	}
	return name
}
