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
	if t.report != "" {
		err = cmp.Or(err, writeFile(t.report, func(w io.Writer) error { return page.WriteReports(w, t.lang, reports) }))
	}
	if t.csv != "" {
		err = cmp.Or(err, writeFile(t.csv, func(w io.Writer) error { return report.WriteCSV(w, reports, t.lang) }))
	}
	if t.reports != "" {
		err = cmp.Or(err, t.writeHandouts(reports))
	}
	return err
}

// writeHandouts writes a page for each learner, with that learner's work alone.
func (t *testRun) writeHandouts(reports []*report.Report) error {
	byLearner := map[string][]*report.Report{}
	for _, r := range reports {
		learner := cmp.Or(r.Learner, stemOf(r.Solution))
		byLearner[learner] = append(byLearner[learner], r.Handout())
	}
	err := makeFolder(t.reports)
	for learner, own := range byLearner {
		err = cmp.Or(err, writeFile(filepath.Join(t.reports, learner+".html"), func(w io.Writer) error { return page.WriteReports(w, t.lang, own) }))
	}
	return err
}
