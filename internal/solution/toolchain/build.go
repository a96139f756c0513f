package toolchain

import (
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"time"

	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/solution/process"
)

const (
	maxSourceBytes = 1 << 20
	buildTime      = 5 * time.Minute
)

// Options says how to build and run.
type Options struct {
	Judge judge.Judge
	PyPy  bool
	// Memory, Stack and Output override the limits if they are not 0.
	Memory, Stack, Output int64
}

// CompileError is a compiler's refusal, in its own words and with the user's file name.
type CompileError struct{ Language, Output string }

func (e *CompileError) Error() string { return e.Output }

// Build compiles a copy of a solution file. The program must be closed.
func Build(ctx context.Context, path string, options Options) (*Program, error) {
	raw, err := readSource(path)
	if err != nil {
		return nil, err
	}
	l, err := languageOf(path, options.PyPy)
	if err != nil {
		return nil, err
	}
	s := newSource(raw, l.syntax)
	s.name = "solution" + strings.ToLower(filepath.Ext(path))
	l.adapt(s, options.Judge)

	p, err := newProgram(l.name, l.runtime, options)
	if err != nil {
		return nil, err
	}
	p.inScratch, p.warnings, p.redirects = true, s.warnings, s.redirects
	p.userNames = strings.NewReplacer(append([]string{
		filepath.Join(p.dir, s.name), filepath.Base(path), p.dir + "/" + s.name, filepath.Base(path), s.name, filepath.Base(path),
	}, s.renamed...)...)
	b := builder{program: p, language: l, source: s, options: options}
	if err := b.build(ctx); err != nil {
		p.Close()
		return nil, err
	}
	return p, nil
}

func readSource(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	raw, err := io.ReadAll(io.LimitReader(file, maxSourceBytes+1))
	if len(raw) > maxSourceBytes {
		err = lang.Errorf("this is over 1 MiB, too large for a source file. To test a built program, put -- before it",
			"소스 파일이라기에는 너무 큽니다(1 MiB 초과). 빌드한 프로그램을 테스트하려면 앞에 --를 붙이세요")
	}
	return raw, err
}

type builder struct {
	program  *Program
	language language
	source   *source
	options  Options
	toolPath string
}

func (b *builder) build(ctx context.Context) error {
	t, err := b.findTool(ctx)
	if err != nil {
		return err
	}
	b.source.extraFiles[b.source.name] = b.source.text
	for name, text := range b.source.extraFiles {
		path := filepath.Join(b.program.dir, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text), 0o600)); err != nil {
			return err
		}
	}
	result, err := b.run(ctx, b.expand(t.build))
	if err != nil {
		return err
	}
	if result.Ending != process.Exited {
		if t.version != "" {
			if check, err := b.run(ctx, b.expand("{tool} "+t.version)); err != nil || check.Ending != process.Exited {
				return b.missing() // a stub, such as macOS keeps for compilers that are not installed
			}
		}
		return &CompileError{b.language.name, b.program.userNames.Replace(lang.Decode(append(result.Stdout, result.Stderr...)))}
	}
	b.program.argv = b.expand(t.run)
	return nil
}

func (b *builder) run(ctx context.Context, argv []string) (process.Result, error) {
	return process.Run(ctx, process.Command{
		Argv: argv, Dir: b.program.dir, Env: scratchEnv(b.program.dir),
		Limits: process.Limits{Time: buildTime, Output: maxSourceBytes},
	})
}

func (b *builder) findTool(ctx context.Context) (tool, error) {
	for _, t := range b.language.tools {
		path, err := exec.LookPath(t.find)
		if err != nil {
			continue
		}
		if b.toolPath = path; t.probe == "" {
			return t, nil
		}
		// In the user's folder, where a version manager may have a setting.
		result, err := process.Run(ctx, process.Command{
			Argv: b.expand("{tool} " + t.probe), Env: []string{"PYTHONUTF8=1"}, Limits: process.Limits{Time: time.Minute, Output: maxSourceBytes},
		})
		if found := strings.TrimSpace(string(result.Stdout)); err == nil && result.Ending == process.Exited && found != "" {
			b.toolPath = found
			return t, nil
		}
	}
	if err := ctx.Err(); err != nil {
		return tool{}, err
	}
	return tool{}, b.missing()
}

func (b *builder) missing() error {
	var names []string
	for _, t := range b.language.tools {
		names = append(names, t.find)
	}
	return lang.Errorf("%s needs a working %s on PATH. Install %s", "%s 풀이에 필요한 프로그램(%s)을 PATH에서 찾지 못했습니다. 설치할 것: %s",
		b.language.name, strings.Join(names, " / "), b.language.install)
}

// expand splits a command into words before it fills them in, so a path with spaces stays one word.
func (b *builder) expand(command string) (argv []string) {
	stack := b.options.stack()
	bytes := func(n int64) string { return strconv.FormatInt(n, 10) }
	const deepestManagedStack = 64 << 20 // beyond this, a runaway recursion takes seconds to fail
	if b.language.runtime == judge.JVM || b.language.runtime == judge.Node {
		stack = min(stack, deepestManagedStack)
	}
	words := strings.NewReplacer(
		"{tool}", b.toolPath, "{java}", b.java(), "{source}", b.source.name, "{main}", b.source.mainClass, "{dir}", b.program.dir,
		"{stack}", bytes(stack), "{nodestack}", bytes(nodeStack(stack)>>10), "{memory}", bytes(b.options.memory()),
	)
	for word := range strings.FieldsSeq(command) {
		switch word {
		case "{defines}":
			for _, name := range b.options.Judge.Defines {
				argv = append(argv, "-D"+name)
			}
		case "{gnustack}":
			argv = append(argv, linkerStack(stack)...)
		case "{ruststack}":
			if runtime.GOOS == "darwin" {
				argv = append(argv, "-Clink-arg="+linkerStack(stack)[0])
			}
		default:
			argv = append(argv, words.Replace(word))
		}
	}
	return argv
}

// java prefers the launcher of the same JDK as the compiler.
func (b *builder) java() string {
	if path, err := exec.LookPath(filepath.Join(filepath.Dir(b.toolPath), "java")); err == nil {
		return path
	}
	return "java"
}

// linkerStack sets the size of the stack on the systems that take it from the executable.
func linkerStack(size int64) []string {
	switch runtime.GOOS {
	case "darwin":
		return []string{"-Wl,-stack_size,0x" + strconv.FormatInt(size, 16)}
	case "windows":
		return []string{"-Wl,--stack," + strconv.FormatInt(size, 10)}
	default:
		return nil
	}
}

// nodeStack keeps V8 within the real stack, which only Linux lets gridsim enlarge.
func nodeStack(wanted int64) int64 {
	if runtime.GOOS == "linux" {
		return wanted
	}
	return min(wanted, 984<<10)
}
