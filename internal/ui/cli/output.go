package cli

import (
	"errors"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"strconv"
	"syscall"

	"example.com/gridsim/internal/lang"
)

// writeFile replaces a file with what write produces, whole or not at all.
func writeFile(path string, write func(io.Writer) error) error {
	if err := replaceFile(path, write); err != nil {
		return fileError(path, err)
	}
	return nil
}

func replaceFile(path string, write func(io.Writer) error) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	old, err := os.Stat(path)
	exists := err == nil
	if exists {
		file, err := os.OpenFile(path, os.O_WRONLY, 0) // also refuses a folder or a read-only file
		if err != nil {
			return err
		}
		defer file.Close()
		if !old.Mode().IsRegular() { // a device or a pipe cannot be replaced
			return write(file)
		}
		file.Close() // Windows renames nothing over an open file
	}

	draftPath := filepath.Join(filepath.Dir(path), ".gridsim-"+strconv.Itoa(os.Getpid())+".tmp")
	interrupts := make(chan os.Signal, 1)
	signal.Notify(interrupts, os.Interrupt, syscall.SIGTERM)
	defer signal.Stop(interrupts)
	draft, err := os.Create(draftPath)
	if err != nil {
		return err
	}
	defer os.Remove(draftPath)
	if exists {
		_ = draft.Chmod(old.Mode().Perm()) // some file systems have no modes
	}
	if err := errors.Join(write(interruptible{draft, interrupts}), draft.Close()); err != nil {
		return err
	}
	return os.Rename(draftPath, path)
}

var errInterrupted = lang.Error(lang.T("interrupted", "중단되었습니다"))

// interruptible turns Ctrl-C into a failed write, so that the draft is cleared away.
type interruptible struct {
	io.Writer
	interrupts <-chan os.Signal
}

func (w interruptible) Write(p []byte) (int, error) {
	select {
	case <-w.interrupts:
		return 0, errInterrupted
	default:
		return w.Writer.Write(p)
	}
}

func sameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}
