package solution

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/solution/cache"
	"example.com/gridsim/internal/solution/process"
	"example.com/gridsim/internal/solution/source"
	"example.com/gridsim/internal/solution/toolchain"
	"example.com/gridsim/internal/solution/warm"
)

// helpers is how a workshop's stalls get their helpers.
type helpers struct {
	once      sync.Once
	preparing sync.WaitGroup
	// argv starts one. It is nil if there are none.
	argv   []string
	losses atomic.Int32
	// compiling makes compiles take turns. To wait for a javac that has warmed up is quicker than to start another.
	compiling sync.Mutex
}

// prepare makes the helper ready, while the solution compiles.
func (h *helpers) prepare(ctx context.Context, p *Program) {
	h.once.Do(func() {
		h.preparing.Go(func() { h.argv, _ = p.helperCommand(ctx) }) // without one, all runs are cold
	})
}

func (h *helpers) usable() bool {
	h.preparing.Wait()
	return h.argv != nil
}

func (p *Program) helperCommand(ctx context.Context) ([]string, error) {
	job := p.job
	job.Dir, job.Dialect = filepath.Join(p.dir, "helper"), &toolchain.Dialect{}
	switch p.File.Language {
	case source.Python:
		modules, _ := warm.Imports(job.Copy)
		job.Copy = &source.Copy{Name: "warm.py", Text: warm.PythonHelper}
		// Half of the limit, since a fork's figure leaves out pages that it shares.
		return slices.Concat(p.tool.Command(job), []string{fmt.Sprint(p.heap() / 2)}, modules), toolchain.WriteCopy(job.Copy, job.Dir)
	case source.JavaScript:
		job.Copy = &source.Copy{Name: "warm.cjs", Text: warm.NodeHelper}
		return p.tool.Command(job), toolchain.WriteCopy(job.Copy, job.Dir)
	default:
		java, _ := toolchain.LanguageOf("Warm.java", false) // it is one of them
		javac, err := toolchain.Find(ctx, java)
		if err != nil {
			return nil, err
		}
		job.Copy, job.Dialect = &source.Copy{Name: "Warm.java", Text: warm.JavaHelper, MainClass: "Warm"}, nil
		built, err := javac.Build(ctx, job)
		if err != nil {
			return nil, err
		}
		// A class is loaded afresh for each run, and javac has only just made it.
		return slices.Insert(built.Argv, 1, "-XX:-PrintWarnings",
			"-XX:+UnlockDiagnosticVMOptions", "-XX:-BytecodeVerificationRemote", "-Duser.language=en"), nil
	}
}

// warmth says whether a program's warm runs can be trusted.
type warmth struct {
	// allowed says that nothing in its source speaks against them. Most variants are never asked.
	allowed bool
	read    sync.Once
	// tried is done when its first warm run has been held against a cold one.
	tried      sync.Once
	distrusted atomic.Bool
}

func (p *Program) mayRunWarm() bool {
	p.warmth.read.Do(func() {
		p.warmth.allowed = p.File != nil && !p.options.Cold && warm.Exists(p.File.Language) && warm.Trap(p.File.Language, p.job.Copy) == ""
	})
	return p.warmth.allowed
}

// Warm reports whether Run may use a helper.
func (p *Program) Warm() bool {
	return p.mayRunWarm() && !p.warmth.distrusted.Load() && p.helpers.usable()
}

// GoCold makes every later run a cold one, and reports whether that is a change.
func (p *Program) GoCold() bool { return !p.warmth.distrusted.Swap(true) && p.mayRunWarm() }

// Run gives the program one input, warm if it can. Only RunCold may fail a solution.
func (p *Program) Run(ctx context.Context, input string, limit time.Duration) (process.Result, error) {
	const mostWarmOutput, mostLosses = 4 << 20, 3
	if !p.Warm() {
		return p.RunCold(ctx, input, limit)
	}
	result, err := p.runWarm(ctx, input, "", warm.Request{Limit: limit, Output: min(mostWarmOutput, p.limits(0).Output)}, func(*stall) {})
	if ctx.Err() != nil {
		return result, ctx.Err()
	}
	if err != nil || result.Ending == judge.OutOfMemory || result.Ending == judge.OutOfOutput { // these figures are not exact
		if p.helpers.losses.Add(1) > mostLosses {
			p.GoCold()
		}
		return p.RunCold(ctx, input, limit)
	}
	if result.Ending == judge.Exited {
		p.warmth.tried.Do(func() {
			if p.differsWhenCold(ctx, input, limit, result) {
				p.GoCold()
			}
		})
	}
	if !p.Warm() {
		return p.RunCold(ctx, input, limit)
	}
	return result, nil
}

// differsWhenCold does not count a line that differs between two cold runs too, as a printed time does.
func (p *Program) differsWhenCold(ctx context.Context, input string, limit time.Duration, warmed process.Result) bool {
	const startingUp = 5 * time.Second
	cold, err := p.RunCold(ctx, input, limit+startingUp)
	if err != nil || cold.Ending == warmed.Ending && cold.Stdout == warmed.Stdout {
		return false
	}
	if cold.Ending != warmed.Ending {
		return true
	}
	again, err := p.RunCold(ctx, input, limit+startingUp)
	return err != nil || !hasSteadyLines(warmed.Stdout, cold.Stdout, again.Stdout)
}

// hasSteadyLines reports whether an output has each line that two others agree on, and as many lines as they.
func hasSteadyLines(output, first, second string) bool {
	lines, firsts, seconds := strings.Split(output, "\n"), strings.Split(first, "\n"), strings.Split(second, "\n")
	if len(lines) != len(firsts) || len(lines) != len(seconds) {
		return false
	}
	for i, line := range lines {
		if firsts[i] == seconds[i] && line != firsts[i] {
			return false
		}
	}
	return true
}

// withHelper lends a stall that has one.
func (p *Program) withHelper(toCompile bool, use func(*stall) error) error {
	s, err := p.takeStall(toCompile)
	if err != nil {
		return err
	}
	defer p.returnStall(s)
	if s.helper == nil {
		c := process.Command{Argv: p.helpers.argv, Dir: s.dir, Env: toolchain.JudgeEnv(s.dir), Sandbox: p.policy.Writing(s.dir), Limits: p.limits(0)}
		c.Fair = false
		helper, err := warm.Start(c)
		if err != nil {
			return process.ErrLost
		}
		s.helper = helper
	}
	return use(s)
}

// runWarm runs the program or, if there is one, an edited copy of its script.
func (p *Program) runWarm(ctx context.Context, input, script string, r warm.Request, after func(*stall)) (result process.Result, err error) {
	r.Path, r.Main, r.Encoding = filepath.Join(p.job.Dir, p.job.Copy.Name), p.job.Copy.MainClass, p.built.Dialect.Encoding
	switch p.File.Language {
	case source.Java:
		r.Path = p.job.Dir
	case source.Kotlin:
		r.Path = filepath.Join(p.job.Dir, "solution.jar")
	default:
	}
	err = p.withHelper(false, func(s *stall) (err error) {
		err = p.layInput(s, input, false)
		if err == nil && script != "" {
			r.Path, err = filepath.Join(s.dir, p.job.Copy.Name), s.write(p.job.Copy.Name, script)
		}
		if err == nil {
			result, err = s.helper.Run(ctx, r)
			result = p.inUsersWords(result, s)
			after(s)
		}
		return err
	})
	return result, err
}

func (p *Program) compileWarm(ctx context.Context) error {
	p.built = &toolchain.Built{Argv: p.tool.Command(p.job), Dialect: p.job.Dialect}
	p.helpers.compiling.Lock()
	defer p.helpers.compiling.Unlock()
	return p.withHelper(true, func(s *stall) error {
		s.compiles = true
		if err := toolchain.WriteCopy(p.job.Copy, s.dir); err != nil { // a confined helper can write nowhere else
			return err
		}
		result, err := s.helper.Compile(ctx, s.dir, p.job.Copy.Name, p.job.Dialect.Encoding)
		switch {
		case err != nil:
			return err
		case result.Ending != judge.Exited:
			return &toolchain.CompileError{Output: result.Stderr}
		default:
			return cache.Copy(s.dir, p.job.Dir, "*.class")
		}
	})
}
