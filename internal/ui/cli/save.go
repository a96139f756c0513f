package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"example.com/gridsim/internal/lang"
)

// checkFolder refuses a path that cannot become a folder, before any long work is done.
func checkFolder(path string) error {
	for dir := path; dir != "" && dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if info, err := os.Stat(dir); err == nil && info.IsDir() {
			break
		} else if err == nil {
			return lang.Errorf("%s: this is a file, not a folder", "%s: 폴더가 아니라 파일입니다", oneLine(dir))
		}
	}
	return nil
}

// judgeCase is a pair of files that oj and most judges read: STEM.in and STEM.out.
type judgeCase struct{ stem, input, answer string }

func (c judgeCase) files() [2][2]string {
	return [...][2]string{{c.stem + ".in", c.input}, {c.stem + ".out", c.answer}}
}

// clash returns the file, if there is one, that writing the case would change.
func (c judgeCase) clash() string {
	for _, file := range c.files() {
		if _, err := os.Lstat(file[0]); errors.Is(err, fs.ErrNotExist) {
			continue
		}
		if old, err := os.ReadFile(file[0]); err != nil || string(old) != file[1] {
			return file[0]
		}
	}
	return ""
}

func (c judgeCase) write() error {
	for _, file := range c.files() {
		if err := writeFile(file[0], func(w io.Writer) error {
			_, err := io.WriteString(w, file[1])
			return err
		}); err != nil {
			return err
		}
	}
	return nil
}

func makeFolder(dir string) error {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return fileError(dir, err)
	}
	return nil
}

// save keeps the counterexample under the first name that loses no other.
func (t *tested) save(dir string, ownName bool) error {
	if dir == "" || t.Report == nil || t.Counterexample == nil {
		return nil
	}
	stem := filepath.Join(dir, "counterexample")
	if ownName {
		stem = filepath.Join(dir, strings.TrimSuffix(filepath.Base(t.name), filepath.Ext(t.name)))
	}
	if err := makeFolder(dir); err != nil {
		return err
	}
	const mostNames = 1000 // in a folder that cannot be read, every name clashes
	c := judgeCase{stem, t.Counterexample.Text, t.Counterexample.Input.Answer()}
	for i := 2; c.clash() != ""; i++ {
		if c.stem = fmt.Sprint(stem, "-", i); i > mostNames {
			return fileError(dir, fs.ErrPermission)
		}
	}
	t.saved = c.stem + ".in"
	return c.write()
}
