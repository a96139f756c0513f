package folder

import (
	"context"
	"errors"
	"io/fs"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/parallel"
	"example.com/gridsim/internal/solution"
	"example.com/gridsim/internal/solution/process"
	"example.com/gridsim/internal/solution/toolchain"
)

// tool is one of the folder's programs. It is built when it is first needed.
type tool struct {
	path  string
	built func() (*solution.Program, error)
	work  *atomic.Int64
}

// toolTime is far more than any sound tool takes.
const toolTime = 20 * time.Second

func (p *Problem) newTool(path string, mode toolchain.Mode) *tool {
	if path == "" {
		return nil
	}
	return &tool{path, sync.OnceValues(func() (*solution.Program, error) {
		program, err := p.build(path, p.optionsFor(path, mode))
		if err != nil {
			return nil, blame(path, p.whyUnbuilt(err))
		}
		return program, nil
	}), &p.work}
}

func (p *Problem) optionsFor(path string, mode toolchain.Mode) solution.Options {
	const roomy = 2 << 30
	tag := p.metadata.Codes[filepath.Base(path)] // with none, C++17 comes first: it compiles quickest
	_, noPyPy := exec.LookPath("pypy3")
	options := solution.Options{
		Terms: p.Terms(), Memory: roomy, Output: mostBytes, PyPy: tag == "pypy3" && noPyPy == nil,
		Sandbox: p.options.Sandbox, Tag: tag, Header: p.header(), Mode: mode,
	}
	if mode == toolchain.Quick { // it is no solution, and is run with arguments
		options.Terms.Defines, options.Cold = nil, true
	}
	return options
}

func (p *Problem) build(path string, options solution.Options) (*solution.Program, error) {
	p.cores <- struct{}{}
	defer func() { <-p.cores }()
	program, err := solution.Build(p.lifetime, path, options)
	if err != nil {
		return nil, err
	}
	if program.Runtime == judge.JVM && slices.ContainsFunc(program.Advice(), lacksMain) { // javac does not mind
		defer program.Close()
		return nil, &solution.CompileError{Advice: program.Advice()}
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.programs = append(p.programs, program)
	return program, nil
}

var usesTestlib = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?s)#\s*include\s*["<]testlib\.h.*registerValidation\(argc`)
})

func lacksMain(advice judge.Remark) bool { return advice.ID == "no-main" }

func (p *Problem) whyUnbuilt(err error) lang.Text {
	refusal, ok := errors.AsType[*solution.CompileError](err)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return lang.T("no such file", "그런 파일이 없습니다")
	case !ok:
		return lang.Explain(err)
	case p.header() == "" && strings.Contains(refusal.Output, "testlib.h"):
		return lang.T("it needs testlib.h, which is not in its folder, above it, or in a third_party/testlib above it",
			"testlib.h가 필요한데 이 폴더에도, 상위 폴더나 그 아래 third_party/testlib에도 없습니다")
	case strings.Contains(firstLine(refusal.Output, "rror"), "boost/"):
		return lang.T("it needs the Boost headers, which are not installed (Debian: libboost-dev; macOS: brew install boost)",
			"Boost 헤더가 필요한데 설치되어 있지 않습니다(Debian: libboost-dev, macOS: brew install boost)")
	case slices.ContainsFunc(refusal.Advice, lacksMain):
		return lang.T("it has no main. A function such as solution(), as on Programmers, needs a caller that reads the input and prints the result",
			"main이 없습니다. 프로그래머스식 solution() 함수에는 입력을 읽어 함수를 호출하고 결과를 출력하는 코드가 필요합니다")
	default:
		return lang.F("it does not build: %s", "컴파일되지 않습니다: %s", firstLine(refusal.Output, "rror"))
	}
}

// firstLine returns the first line that holds a word, or else the very first, made safe to show.
func firstLine(text, word string) string {
	const longest = 200
	line, _, _ := strings.Cut(strings.TrimSpace(text[strings.LastIndexByte(text[:max(strings.Index(text, word), 0)], '\n')+1:]), "\n")
	return lang.Harmless(strings.ToValidUTF8(line[:min(len(line), longest)], ""))
}

// call runs a tool in a fresh process.
func (t *tool) call(ctx context.Context, input string, files map[string]string, args ...string) (process.Result, error) {
	program, err := t.built()
	if err != nil {
		return process.Result{}, err
	}
	return metered{program, t.work}.Call(ctx, input, toolTime, files, args...)
}

// output returns what a run printed, or blames the tool if it did not end as it should.
func (t *tool) output(result process.Result, err error) (string, error) {
	switch {
	case err != nil:
		return "", err
	case result.Ending == judge.Exited:
		return strings.ReplaceAll(result.Stdout, "\r\n", "\n"), nil
	case result.Ending == judge.Crashed:
		return "", blame(t.path, lang.Join(": ", lang.F("it crashes (%s)", "비정상 종료합니다(%s)", result.Status), lang.Raw(firstLine(result.Stderr, "rror"))))
	case result.Ending == judge.OutOfTime:
		return "", blame(t.path, lang.T("it does not end in time", "제한 시간 안에 끝나지 않습니다"))
	default:
		return "", blame(t.path, lang.T("it prints too much, or uses too much memory", "출력이나 메모리 사용량이 너무 많습니다"))
	}
}

// inParallel shares the numbers below n among the cores, until ctx ends.
func inParallel(ctx context.Context, n int, work func(i int)) {
	parallel.Each(ctx, runtime.NumCPU(), n, work)
}
