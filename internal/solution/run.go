package solution

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"

	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/solution/process"
	"example.com/gridsim/internal/solution/source"
	"example.com/gridsim/internal/solution/toolchain"
)

// request is one run in a fresh process.
type request struct {
	input     string
	args, env []string
	limits    process.Limits
	// files are written where it runs, by name.
	files map[string]string
	// asOnJudge takes away the file that a redirect opens.
	asOnJudge bool
	// timed lets a runtime optimise as it does on the judge, which makes it slower to start.
	timed bool
	// after, if set, looks at the folder before it is emptied.
	after func(*stall)
}

// RunCold gives the program one input, in a fresh process.
func (p *Program) RunCold(ctx context.Context, input string, limit time.Duration) (process.Result, error) {
	result, _, err := p.run(ctx, request{input: input, limits: p.limits(limit)})
	return result, err
}

// RunTimed is RunCold for a run whose time is to be judged.
func (p *Program) RunTimed(ctx context.Context, input string, limit time.Duration) (process.Result, error) {
	result, _, err := p.run(ctx, request{input: input, limits: p.limits(limit), timed: true})
	return result, err
}

// MemoryLimit is what the program may use, or 0 where its runtime takes all that it is given.
func (p *Program) MemoryLimit() int64 {
	if p.Runtime == judge.JVM {
		return 0
	}
	return p.heap()
}

// Call runs the program in a fresh process with arguments, beside some files.
func (p *Program) Call(ctx context.Context, input string, limit time.Duration, files map[string]string, args ...string) (process.Result, error) {
	result, _, err := p.run(ctx, request{input: input, args: args, files: files, limits: p.limits(limit)})
	return result, err
}

// RunAndTake is RunCold beside some files, and also returns one that the program has written where it ran.
func (p *Program) RunAndTake(ctx context.Context, input string, limit time.Duration, files map[string]string, name string) (result process.Result, text string, err error) {
	result, _, err = p.run(ctx, request{input: input, files: files, limits: p.limits(limit), after: func(s *stall) { text, _ = s.take(name) }})
	return result, text, err
}

// NeedsMoreStack reports whether a crash on an input goes away, or eats all the memory, once the
// stack is all but unlimited. A native program does not say so itself, and only Linux can be asked.
func (p *Program) NeedsMoreStack(ctx context.Context, input string, limit time.Duration) bool {
	if runtime.GOOS != "linux" {
		return false
	}
	roomy := p.limits(limit)
	roomy.Stack = 2 * roomy.Memory
	result, _, err := p.run(ctx, request{input: input, limits: roomy})
	return err == nil && result.Ending != judge.Crashed
}

func (p *Program) redirects() bool { return p.File != nil && len(p.job.Copy.Redirects) > 0 }

func (p *Program) layInput(s *stall, input string, asOnJudge bool) error {
	switch {
	case !p.redirects():
	case asOnJudge:
		s.take(source.InputFile)
	default:
		if err := s.write(source.InputFile, input); err != nil {
			return err
		}
	}
	return s.write(source.StdinFile, input)
}

func (p *Program) run(ctx context.Context, r request) (result process.Result, wroteFile bool, err error) {
	s, err := p.takeStall(false)
	if err != nil {
		return result, false, err
	}
	defer p.returnStall(s)
	err = p.layInput(s, r.input, r.asOnJudge)
	for name, text := range r.files {
		err = cmp.Or(err, s.write(name, text))
	}
	if err != nil {
		return result, false, err
	}
	result, err = process.Run(ctx, p.command(s, r))
	if err != nil {
		return result, false, err
	}
	if r.after != nil {
		r.after(s)
	}
	if p.redirects() && result.Ending != judge.OutOfOutput {
		var written string
		written, wroteFile = s.take(source.OutputFile)
		result.Stdout = cmp.Or(result.Stdout, written)
	}
	return p.inUsersWords(result, s), wroteFile, nil
}

func (p *Program) command(s *stall, r request) process.Command {
	c := process.Command{
		Argv: slices.Concat(p.built.Argv, r.args), Dir: s.dir, Env: append(toolchain.JudgeEnv(s.dir), r.env...),
		Stdin: filepath.Join(s.dir, source.StdinFile), Scratch: p.dir, Sandbox: p.policy.Writing(s.dir), Limits: r.limits,
	}
	if r.timed && p.File != nil {
		c.Argv = slices.DeleteFunc(c.Argv, func(word string) bool { return word == toolchain.QuickStart })
	}
	if p.File == nil { // a command's paths and environment are the user's
		c.Dir, c.Env = "", append(os.Environ(), toolchain.ScratchEnv(s.dir)...)
	}
	if p.redirects() {
		c.OutputFile = filepath.Join(s.dir, source.OutputFile)
	}
	if p.job.Mode == toolchain.Sanitized { // its frames and its heap are several times as large
		const larger = 4
		c.Memory, c.Stack = larger*c.Memory, min(larger*larger*c.Stack, c.Memory)
		c.Env = append(c.Env, "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:print_legend=0", "UBSAN_OPTIONS=print_stacktrace=1")
	}
	return c
}

var outOfMemory = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`OutOfMemoryError|\bMemoryError\b|std::bad_alloc|heap out of memory|Too small maximum heap`)
})

func (p *Program) inUsersWords(result process.Result, s *stall) process.Result {
	if result.Ending == judge.Crashed {
		result.Stderr = strings.ReplaceAll(result.Stderr, s.dir+string(filepath.Separator), "") // an edited script lies there
		result.Stderr = p.userNames.Replace(result.Stderr)
		if outOfMemory().MatchString(result.Stderr) {
			result.Ending = judge.OutOfMemory
		}
	}
	return result
}
