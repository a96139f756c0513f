package solution

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"example.com/gridsim/internal/solution/source"
	"example.com/gridsim/internal/solution/warm"
)

// stall is a folder in which one run at a time takes place, with its helper if it has one.
// It is all that a confined program may write to.
type stall struct {
	dir    string
	helper *warm.Helper
	// compiles says that its helper has run javac, which is then several times as quick. It is kept for that.
	compiles bool
}

func (w *workshop) takeStall(toCompile bool) (*stall, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, serves := range []func(*stall) bool{
		func(s *stall) bool { return s.compiles && toCompile },
		func(s *stall) bool { return !s.compiles && s.helper != nil },
		func(s *stall) bool { return !s.compiles },
	} {
		if i := slices.IndexFunc(w.idle, serves); i >= 0 {
			s := w.idle[i]
			w.idle = slices.Delete(w.idle, i, i+1)
			return s, nil
		}
	}
	dir, err := os.MkdirTemp(w.dir, "run-")
	return &stall{dir: dir}, err
}

func (w *workshop) returnStall(s *stall) {
	if s.empty() != nil { // it is never used again
		s.dismiss()
		return
	}
	if s.helper != nil && s.helper.Spent() {
		s.dismiss()
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	w.idle = append(w.idle, s)
}

// empty removes all that a run has left, but the input, which the next run overwrites.
func (s *stall) empty() error {
	entries, err := os.ReadDir(s.dir)
	for _, entry := range entries {
		if entry.Name() != source.StdinFile || !isWritableFile(entry) {
			err = errors.Join(err, os.RemoveAll(filepath.Join(s.dir, entry.Name())))
		}
	}
	return err
}

func isWritableFile(entry fs.DirEntry) bool {
	info, err := entry.Info()
	return err == nil && info.Mode().IsRegular() && info.Mode()&0o600 == 0o600
}

func (s *stall) dismiss() {
	if s.helper != nil {
		s.helper.Close()
		s.helper, s.compiles = nil, false
	}
}

// write cuts the file to length afterwards: emptying it first makes some file systems flush it to disk.
func (s *stall) write(name, text string) error {
	// A solution may have left a link in its place, to have gridsim write elsewhere.
	root, err := os.OpenRoot(s.dir)
	if err != nil {
		return err
	}
	defer root.Close()
	file, err := root.OpenFile(name, os.O_RDWR|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	_, err = file.WriteString(text)
	return errors.Join(err, file.Truncate(int64(len(text))), file.Close())
}

// take returns and removes a plain file that a solution wrote, if it wrote one.
func (s *stall) take(name string) (text string, written bool) {
	path := filepath.Join(s.dir, name)
	defer os.Remove(path)
	if info, err := os.Lstat(path); err != nil || !info.Mode().IsRegular() {
		return "", false
	}
	data, err := os.ReadFile(path)
	return string(data), err == nil
}
