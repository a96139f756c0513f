package toolchain

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"sync"
	"time"
	"unicode"

	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/solution/process"
)

// defaultOutput leaves room for a solution that prints its board on every move.
const defaultOutput = 64 << 20

func (o Options) memory() int64 { return cmp.Or(o.Memory, o.Judge.Memory) }
func (o Options) stack() int64  { return cmp.Or(o.Stack, o.Judge.Stack) }

// Program is a solution that is ready to run, any number of times at once.
type Program struct {
	// Language is empty for a command.
	Language string
	Runtime  judge.Runtime

	argv   []string
	limits process.Limits
	dir    string
	// inScratch is false for a command, whose paths are relative to the user's folder.
	inScratch bool
	userNames *strings.Replacer

	warnings, redirects []judge.Remark

	mu   sync.Mutex
	idle []string // folders in which nothing is running
}

// Command returns the program that a command line runs. It must be closed.
func Command(argv []string, options Options) (*Program, error) {
	if _, err := exec.LookPath(argv[0]); err != nil {
		return nil, lang.Errorf("there is no such command, or it may not be run", "그런 명령이 없거나 실행할 수 없습니다")
	}
	p, err := newProgram("", judge.Unknown, options)
	if err == nil {
		p.argv, p.userNames = argv, strings.NewReplacer()
	}
	return p, err
}

func newProgram(language string, kind judge.Runtime, options Options) (*Program, error) {
	dir, err := os.MkdirTemp(scratchRoot(), "gridsim-")
	if err != nil {
		return nil, err
	}
	limits := process.Limits{Memory: options.memory(), Stack: options.stack(), Output: cmp.Or(options.Output, defaultOutput)}
	if kind != judge.Native {
		// The judge's stack is for the solution. A runtime needs its own as well, and
		// a collector that sees free memory uses it.
		const runtimeStack = 8 << 20
		limits.Stack += runtimeStack
		if options.Memory == 0 {
			limits.Memory *= 2
		}
	}
	if kind == judge.Unknown {
		limits.Stack = options.Stack
	}
	return &Program{Language: language, Runtime: kind, limits: limits, dir: dir}, nil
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

// scratchEnv keeps the temporary files of a killed command where Close removes them.
func scratchEnv(dir string) []string {
	return []string{"TMPDIR=" + dir, "TMP=" + dir, "TEMP=" + dir, "PYTHONUTF8=1", "PYTHONDONTWRITEBYTECODE=1"}
}

// Close ends whatever the program left running, and removes its files.
func (p *Program) Close() {
	process.KillStrays()
	for range 20 { // Windows holds a killed program's files for a moment
		if os.RemoveAll(p.dir) == nil {
			return
		}
		time.Sleep(50 * time.Millisecond)
	}
}

// Run gives the program one input.
func (p *Program) Run(ctx context.Context, input string, limit time.Duration) (process.Result, error) {
	result, _, err := p.run(ctx, input, input, p.within(limit))
	return result, err
}

// NeedsMoreStack reports whether a crash on an input goes away, or eats all the
// memory, once the stack is all but unlimited. A native program does not say so itself.
func (p *Program) NeedsMoreStack(ctx context.Context, input string, limit time.Duration) bool {
	roomy := p.within(limit)
	roomy.Stack = 2 * roomy.Memory
	result, _, err := p.run(ctx, input, input, roomy)
	return err == nil && result.Ending != process.Crashed
}

func (p *Program) within(limit time.Duration) process.Limits {
	limits := p.limits
	limits.Time = limit
	return limits
}

// run gives one text on standard input and another as the file that redirects open.
func (p *Program) run(ctx context.Context, stdin, file string, limits process.Limits) (result process.Result, wroteFile bool, err error) {
	dir, err := p.takeFolder()
	if err != nil {
		return result, false, err
	}
	defer p.returnFolder(dir)
	c := process.Command{Argv: p.argv, Env: scratchEnv(dir), Stdin: filepath.Join(dir, inputFile), Limits: limits}
	if p.inScratch {
		c.Dir = dir
	}
	err = overwrite(c.Stdin, file)
	if stdin != file {
		c.Stdin = filepath.Join(dir, "stdin")
		err = errors.Join(err, overwrite(c.Stdin, stdin))
	}
	if err != nil {
		return result, false, err
	}
	if len(p.redirects) > 0 {
		c.OutputFile = filepath.Join(dir, outputFile)
		defer os.Remove(c.OutputFile)
	}
	if result, err = process.Run(ctx, c); err != nil {
		return result, false, err
	}
	if c.OutputFile != "" && result.Ending != process.OutOfOutput {
		written, readErr := os.ReadFile(c.OutputFile)
		if wroteFile = !errors.Is(readErr, fs.ErrNotExist); len(written) > 0 && len(result.Stdout) == 0 {
			result.Stdout = written
		}
	}
	if result.Ending == process.Crashed {
		result.Stderr = []byte(p.userNames.Replace(lang.Decode(result.Stderr)))
		if outOfMemory().Match(result.Stderr) {
			result.Ending = process.OutOfMemory
		}
	}
	return result, wroteFile, nil
}

var outOfMemory = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`OutOfMemoryError|\bMemoryError\b|std::bad_alloc|heap out of memory`)
})

// overwrite cuts the file to length afterwards: emptying it first makes some
// file systems flush it to disk.
func overwrite(path, text string) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	_, err = file.WriteString(text)
	return errors.Join(err, file.Truncate(int64(len(text))), file.Close())
}

func (p *Program) takeFolder() (string, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if last := len(p.idle) - 1; last >= 0 {
		dir := p.idle[last]
		p.idle = p.idle[:last]
		return dir, nil
	}
	return os.MkdirTemp(p.dir, "run-")
}

func (p *Program) returnFolder(dir string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.idle = append(p.idle, dir)
}
