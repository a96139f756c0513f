package cli

import (
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/ui/page"
)

// checkReport refuses, before any long work is done, a path that cannot or must not take the report.
func checkReport(path string, inputs []string) error {
	if path == "" {
		return nil
	}
	if _, err := os.Stat(filepath.Dir(path)); err != nil {
		return fileError(filepath.Dir(path), err)
	}
	// "--report *.py" would otherwise cost the first solution.
	info, err := os.Stat(path)
	isPage := strings.HasPrefix(strings.ToLower(filepath.Ext(path)), ".htm")
	if err == nil && (info.IsDir() || !isPage && info.Mode().IsRegular() && info.Size() > 0) ||
		slices.ContainsFunc(inputs, func(input string) bool { return sameFile(input, path) }) {
		return lang.Errorf("--report would replace %s, which is not a report. Name an .html file",
			"--report가 보고서가 아닌 %s 파일을 덮어쓰게 됩니다. .html 파일 이름을 적어 주세요", oneLine(path))
	}
	return nil
}

func (a *app) writeReport(kit judge.Kit, results []tested, path string) error {
	if path == "" {
		return nil
	}
	reports := make([]page.Report, len(results))
	for i, t := range results {
		if t.err != nil {
			reports[i] = page.Untested(kit.Identity(), t.name, explainFileError(t.err))
		} else {
			reports[i] = page.Tested(kit.Identity(), t.name, t.Report)
		}
	}
	return writeFile(path, func(w io.Writer) error { return page.WriteReports(w, a.lang, reports) })
}
