package solution

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"
	"unicode"

	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/solution/process"
	"example.com/gridsim/internal/solution/sandbox"
	"example.com/gridsim/internal/solution/toolchain"
	"example.com/gridsim/internal/solution/warm"
)

// defaultOutput leaves room for a solution that prints its board on every move.
const defaultOutput = 64 << 20

// workshop is the temporary folder, the limits and the helpers that a program shares with its variants.
type workshop struct {
	options Options
	// tool is nil for a command.
	tool    *toolchain.Tool
	dir     string
	policy  *sandbox.Policy
	helpers helpers

	mu   sync.Mutex
	idle []*stall
}

// stall is a folder in which one run at a time takes place, with its helper if it has one.
type stall struct {
	dir    string
	helper *warm.Helper
	// compiles says that its helper has run javac, which is then several times as quick.
	compiles bool
}

func newWorkshop(tool *toolchain.Tool, options Options) (*workshop, error) {
	dir, err := os.MkdirTemp(scratchRoot(), "gridsim-")
	if err != nil {
		return nil, lang.Errorf("the temporary folder %s cannot be written to (%s). Set TMPDIR, or TEMP on Windows, to one that can",
			"임시 폴더(%s)에 쓸 수 없습니다(%s). TMPDIR(Windows는 TEMP)을 쓸 수 있는 폴더로 바꿔 주세요", lang.Harmless(scratchRoot()), lang.Explain(cmp.Or(errors.Unwrap(err), err)))
	}
	w := &workshop{options: options, tool: tool, dir: dir}
	if options.Sandbox {
		if w.policy = (&sandbox.Policy{Write: []string{dir}}); tool != nil {
			w.policy = w.policy.With(tool.Folders()...)
		}
	}
	return w, nil
}

// scratchRoot avoids a Windows profile named in Hangul, in which MinGW cannot build.
func scratchRoot() string {
	dir, err := filepath.Abs(os.TempDir())
	if err != nil {
		return ""
	}
	if runtime.GOOS == "windows" && strings.ContainsFunc(dir, func(r rune) bool { return r > unicode.MaxASCII }) {
		return cmp.Or(os.Getenv("ProgramData"), dir)
	}
	return dir
}

// Close ends whatever the program and its variants left running, and removes their files.
func (w *workshop) Close() {
	w.helpers.preparing.Wait()
	for _, s := range w.idle {
		s.dismiss()
	}
	process.KillStrays()
	for range 20 { // Windows holds a killed program's files for a moment
		if os.RemoveAll(w.dir) == nil {
			return
		}
		time.Sleep(50 * time.Millisecond)
	}
}

func (w *workshop) runtime() judge.Runtime {
	if w.tool == nil {
		return judge.Unknown
	}
	return w.tool.Runtime
}

// heap is the memory that a solution may use. As on the judges, a language with a runtime gets twice the problem's.
func (w *workshop) heap() int64 {
	if w.runtime() == judge.Native {
		return cmp.Or(w.options.Memory, w.options.Terms.Memory)
	}
	return cmp.Or(w.options.Memory, 2*w.options.Terms.Memory)
}

func (w *workshop) stack() int64 {
	const deepestManaged = 64 << 20 // beyond this, a runaway recursion takes seconds to fail
	if w.runtime() == judge.JVM || w.runtime() == judge.Node {
		return cmp.Or(w.options.Stack, min(w.options.Terms.Stack, deepestManaged))
	}
	return cmp.Or(w.options.Stack, w.options.Terms.Stack)
}

func (w *workshop) limits(within time.Duration) process.Limits {
	const runtimeStack, jvmItself = 8 << 20, 128 << 20
	limits := process.Limits{Time: within, Fair: true, Memory: w.heap(), Stack: w.stack(), Output: cmp.Or(w.options.Output, defaultOutput)}
	switch w.runtime() {
	case judge.Native:
	case judge.Unknown:
		limits.Stack = w.options.Stack
	case judge.JVM: // it keeps to its heap by itself
		limits.Memory, limits.Stack = limits.Memory+2*limits.Stack+jvmItself, runtimeStack
	default:
		limits.Stack += runtimeStack
	}
	return limits
}

func (w *workshop) takeStall(toCompile bool) (*stall, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if len(w.idle) > 0 {
		i := slices.IndexFunc(w.idle, func(s *stall) bool { return s.helper != nil && s.compiles == toCompile })
		if i < 0 {
			i = max(slices.IndexFunc(w.idle, func(s *stall) bool { return s.helper != nil }), 0)
		}
		s := w.idle[i]
		w.idle = slices.Delete(w.idle, i, i+1)
		return s, nil
	}
	dir, err := os.MkdirTemp(w.dir, "run-")
	return &stall{dir: dir}, err
}

func (w *workshop) returnStall(s *stall) {
	if s.helper != nil && s.helper.Spent() {
		s.dismiss()
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	w.idle = append(w.idle, s)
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
	root, err := os.OpenRoot(filepath.Dir(s.dir))
	if err != nil {
		return err
	}
	defer root.Close()
	file, err := root.OpenFile(filepath.Join(filepath.Base(s.dir), name), os.O_RDWR|os.O_CREATE, 0o600)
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
