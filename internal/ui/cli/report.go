package cli

import (
	"cmp"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/report"
	"example.com/gridsim/internal/ui/page"
)

// checkOutput refuses, before any long work is done, a path that cannot or must not take a flag's file.
func checkOutput(flag, path, extension string, inputs []string) error {
	if path == "" {
		return nil
	}
	if _, err := os.Stat(filepath.Dir(path)); err != nil {
		return fileError(filepath.Dir(path), err)
	}
	// "--report *.py" would otherwise cost the first solution.
	info, err := os.Stat(path)
	isOwn := strings.HasPrefix(strings.ToLower(filepath.Ext(path)), extension[:len(".htm")])
	if err == nil && (info.IsDir() || !isOwn && info.Mode().IsRegular() && info.Size() > 0) ||
		slices.ContainsFunc(inputs, func(input string) bool { return sameFile(input, path) }) {
		return lang.Errorf("--%s would replace %s, which is not a report. Name a file that ends in %s",
			"--%s가 보고서가 아닌 %s 파일을 덮어쓰게 됩니다. %s 파일 이름을 적어 주세요", flag, oneLine(path), extension)
	}
	if err == nil && !info.Mode().IsRegular() {
		return nil
	} else if err == nil {
		file, err := os.OpenFile(path, os.O_WRONLY, 0)
		if err != nil {
			return fileError(path, err)
		}
		file.Close()
	}
	return checkWritable(filepath.Dir(path))
}

// writeFiles writes all that the flags ask for. One that fails does not stop the rest.
func (t *testRun) writeFiles(reports []*report.Report) (err error) {
	for _, r := range reports {
		err = cmp.Or(err, save(r, t.save, t.several))
	}
	if t.report+t.reports != "" && anyPending(reports) {
		t.note(lang.T("a page that was there before is replaced only once all its solutions have been tested. Run again to finish",
			"이미 있던 보고서는 그 안의 풀이를 모두 테스트한 뒤에만 바꿉니다. 다시 실행하면 이어서 테스트합니다"))
	}
	if t.report != "" {
		err = cmp.Or(err, t.writePage(t.report, reports, page.WriteClass))
	}
	return cmp.Or(err, t.writeSheet(reports), t.writeHandouts(reports))
}

// writeFinished writes the sheet, and the pages of the learners whose solutions have all been tested.
func (t *testRun) writeFinished(reports []*report.Report) error {
	waiting := map[string]bool{}
	for _, r := range reports {
		waiting[r.Learner] = waiting[r.Learner] || r.Standing == report.Pending
	}
	err := t.writeHandouts(slices.DeleteFunc(slices.Clone(reports), func(r *report.Report) bool { return waiting[r.Learner] }))
	if info, statErr := os.Stat(t.csv); statErr == nil && !info.Mode().IsRegular() { // a pipe can take only one sheet
		return err
	}
	return cmp.Or(err, t.writeSheet(reports))
}

func anyPending(reports []*report.Report) bool {
	return slices.ContainsFunc(reports, func(r *report.Report) bool { return r.Standing == report.Pending })
}

func (t *testRun) writeSheet(reports []*report.Report) error {
	if t.csv == "" {
		return nil
	}
	var earlier []byte
	if info, err := os.Stat(t.csv); err == nil && info.Mode().IsRegular() {
		earlier, _ = os.ReadFile(t.csv) // what cannot be read holds no result
	}
	return writeFile(t.csv, func(w io.Writer) error { return report.WriteCSV(w, reports, t.lang, earlier) })
}

// writePage never replaces a page with one that lacks a result.
func (t *testRun) writePage(path string, reports []*report.Report, write func(io.Writer, lang.Lang, []*report.Report) error) error {
	if isFile(path) && anyPending(reports) {
		return nil
	}
	return writeFile(path, func(w io.Writer) error { return write(w, t.lang, reports) })
}

// writeHandouts writes a page for each learner, with that learner's work alone.
func (t *testRun) writeHandouts(reports []*report.Report) error {
	if t.reports == "" {
		return nil
	}
	byLearner := map[string][]*report.Report{}
	for _, r := range reports {
		learner := cmp.Or(r.Learner, stemOf(r.Solution))
		byLearner[learner] = append(byLearner[learner], r.Handout())
	}
	err := makeFolder(t.reports)
	for learner, own := range byLearner {
		err = cmp.Or(err, t.writePage(filepath.Join(t.reports, learner+".html"), own, page.WriteReports))
	}
	return err
}
