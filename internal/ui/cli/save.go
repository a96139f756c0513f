package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/report"
	"example.com/gridsim/internal/solution/cache"
)

// checkFolder refuses a path that cannot become a folder or be written in, before any long work is done.
func checkFolder(path string) error {
	if path == "" {
		return nil
	}
	for dir := path; ; dir = filepath.Dir(dir) {
		info, err := os.Stat(dir)
		switch {
		case err == nil && !info.IsDir():
			return lang.Errorf("%s: this is a file, not a folder", "%s: 폴더가 아니라 파일입니다", oneLine(dir))
		case err == nil || dir == filepath.Dir(dir):
			return checkWritable(dir)
		}
	}
}

// checkWritable makes a file in a folder, since only trying tells.
func checkWritable(dir string) error {
	trial, err := os.CreateTemp(dir, ".gridsim-*.tmp")
	if err != nil {
		return lang.Errorf("%s: nothing can be written there (%s)", "%s: 여기에는 쓸 수 없습니다(%s)", oneLine(dir), explainFileError(err))
	}
	return errors.Join(trial.Close(), os.Remove(trial.Name()))
}

// fileSet is files that share a stem, as pairs of an extension and a text.
type fileSet struct {
	stem  string
	files [][2]string
}

// judgeCase is the pair that oj and most judges read.
func judgeCase(stem, input, answer string) fileSet {
	return fileSet{stem, [][2]string{{".in", input}, {".out", answer}}}
}

// clash returns the file, if there is one, that writing the set would change.
func (s fileSet) clash() string {
	for _, file := range s.files {
		if _, err := os.Lstat(s.stem + file[0]); errors.Is(err, fs.ErrNotExist) {
			continue
		}
		if old, err := os.ReadFile(s.stem + file[0]); err != nil || string(old) != file[1] {
			return s.stem + file[0]
		}
	}
	return ""
}

func (s fileSet) write() error {
	for _, file := range s.files {
		if err := writeFile(s.stem+file[0], func(w io.Writer) error {
			_, err := io.WriteString(w, file[1])
			return err
		}); err != nil {
			return err
		}
	}
	return nil
}

// keep writes the set under the first name that loses no other file, and returns the path of its first.
func (s fileSet) keep() (string, error) {
	const mostNames = 1000 // in a folder that cannot be read, every name clashes
	if err := makeFolder(filepath.Dir(s.stem)); err != nil {
		return "", err
	}
	for stem, i := s.stem, 2; s.clash() != ""; i++ {
		s.stem = fmt.Sprint(stem, "-", i)
		if i > mostNames {
			return "", fileError(filepath.Dir(stem), fs.ErrPermission)
		}
	}
	if err := s.write(); err != nil {
		return "", err
	}
	return s.stem + s.files[0][0], nil
}

func makeFolder(dir string) error {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return fileError(dir, err)
	}
	return nil
}

// save keeps a report's counterexample and fix, unless they have been kept.
func save(r *report.Report, dir string, ownName bool) (err error) {
	if dir == "" || r.Counterexample == nil {
		return nil
	}
	stem, fixStem := "counterexample", "fix"
	if ownName {
		stem = cmp.Or(r.Learner, stemOf(r.Solution))
		fixStem = stem
	}
	if c := r.Counterexample; c.Saved == "" {
		c.Saved, err = judgeCase(filepath.Join(dir, stem), c.Text, c.Input.Answer()).keep()
	}
	if r.Fix != nil && err == nil {
		r.Fix.Saved, err = fileSet{filepath.Join(dir, fixStem), [][2]string{{".patch", r.Fix.Patch}}}.keep()
	}
	return err
}

func stemOf(path string) string { return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)) }

// keepIfLong puts a counterexample that is not shown into the cache, where the user can find it.
func keepIfLong(c *report.Counterexample) {
	const stem = "counterexample"
	if c == nil || !c.IsLong() || c.Saved != "" {
		return
	}
	dir := cache.Make(cache.Key(stem, c.Text, c.Input.Answer()), func(dir string) ([]string, error) {
		return nil, judgeCase(filepath.Join(dir, stem), c.Text, c.Input.Answer()).write()
	})
	if dir != "" {
		c.Saved = filepath.Join(dir, stem+".in")
	}
}
