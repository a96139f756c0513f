package cli

import (
	"cmp"
	"context"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"

	"example.com/gridsim/internal/check"
	"example.com/gridsim/internal/game"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/parallel"
	"example.com/gridsim/internal/report"
	"example.com/gridsim/internal/solution/sandbox"
	"example.com/gridsim/internal/solution/toolchain"
)

// entry is a solution to test, and whose it is.
type entry struct {
	check.Solution
	learner string
}

// gather lists the solutions that the arguments name. Under a folder, each
// subfolder is one learner's, and so is each file that lies in none.
func gather(paths, command []string) (entries []entry, several bool, err error) {
	if len(command) > 0 {
		return []entry{{Solution: check.Solution{Command: command}}}, false, nil
	}
	for _, path := range paths {
		if info, err := os.Stat(path); err != nil || !info.IsDir() {
			entries = append(entries, entry{Solution: check.Solution{Path: path}})
			continue
		}
		found := homeworkIn(path)
		if len(found) == 0 {
			return nil, false, lang.Errorf("%s: this folder holds no solution file", "%s: 이 폴더에는 풀이 파일이 없습니다", oneLine(path))
		}
		entries, several = append(entries, found...), true
	}
	if several = several || len(entries) > 1; several {
		nameLearners(entries)
	}
	return entries, several, nil
}

func homeworkIn(dir string) (entries []entry) {
	_ = fs.WalkDir(os.DirFS(dir), ".", func(path string, file fs.DirEntry, err error) error {
		skipped := err == nil && path != "." && (strings.HasPrefix(file.Name(), ".") || slices.Contains([]string{"node_modules", "__pycache__", "__MACOSX", "venv"}, file.Name()))
		_, unknown := toolchain.LanguageOf(path, false)
		switch learner, _, nested := strings.Cut(path, "/"); {
		case skipped && file.IsDir():
			return fs.SkipDir
		case skipped, err == nil && (unknown != nil || !file.Type().IsRegular()): // a link could lead to the tutor's own files
		default: // a folder that cannot be read gets a row that says so
			if !nested {
				learner = stemOf(learner)
			}
			entries = append(entries, entry{check.Solution{Path: filepath.Join(dir, path)}, learner})
		}
		return nil
	})
	return entries
}

// nameLearners names each file that was given by itself after its stem, or after its folder if the stems clash, as with Main.java.
func nameLearners(entries []entry) {
	stems := map[string]int{}
	for _, e := range entries {
		stems[stemOf(e.Path)]++
	}
	for i, e := range entries {
		name := stemOf(e.Path)
		if dir := filepath.Dir(e.Path); stems[name] > 1 && filepath.IsLocal(filepath.Base(dir)) && dir != "." {
			name = filepath.Base(dir)
		}
		entries[i].learner = cmp.Or(e.learner, name)
	}
}

// testClass tests several solutions at once. One that cannot be tested gets a row like any other.
func (t *testRun) testClass(ctx context.Context, problem *opened) error {
	if !t.Build.Sandbox && sandbox.Check() == nil {
		t.note(lang.T("these programs run with your rights. If they are other people's, add --sandbox",
			"이 프로그램들은 내 권한으로 실행됩니다. 다른 사람의 코드라면 --sandbox를 붙이세요"))
	}
	bar, doing := t.newProgress(), lang.T("testing the solutions", "풀이 테스트 중")
	bar.show(doing, 0, len(t.entries))
	if _, err := problem.Problem.Suite(ctx, t.Seed); err != nil {
		bar.clear()
		return err
	}
	options, cores := t.Options, cmp.Or(t.Jobs, runtime.NumCPU())
	options.Input = problem.input
	options.Jobs = max(cores/len(t.entries), 1)
	reports := make([]*report.Report, len(t.entries))
	for i, e := range t.entries {
		reports[i] = &report.Report{Problem: problem.Problem.Identity(), Solution: e.Name(), Learner: e.learner, Seed: t.Seed, Trouble: lang.Explain(errInterrupted)}
	}
	var done atomic.Int32
	parallel.Each(ctx, cores, len(reports), func(i int) {
		if r, err := check.Test(ctx, problem.Problem, t.entries[i].Solution, options); err == nil {
			r.Learner, reports[i] = reports[i].Learner, r
		} else if ctx.Err() == nil {
			reports[i].Trouble = explainFileError(err)
		}
		bar.show(doing, int(done.Add(1)), len(reports))
	})
	bar.clear()
	err := t.writeFiles(reports)
	if t.json {
		err = cmp.Or(err, game.JSON(report.JSON(reports, true, t.lang))(t.out))
	} else {
		t.newScreen(problem.Problem, t.ascii).class(reports, t.details || t.Fix, t.Fix)
	}
	return cmp.Or(err, conclusion(reports))
}
