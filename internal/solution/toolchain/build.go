package toolchain

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/solution/cache"
	"example.com/gridsim/internal/solution/process"
	"example.com/gridsim/internal/solution/sandbox"
	"example.com/gridsim/internal/solution/source"
)

const (
	mostOutput = 16 << 20
	buildTime  = 5 * time.Minute
	// saidFile keeps the compiler's warnings beside a cached build.
	saidFile = "compiler.txt"
)

// Mode is what a C or C++ build is for.
type Mode uint8

// The modes.
const (
	Judged    Mode = iota // as the judge builds it
	Quick                 // quick to compile
	Sanitized             // it stops at undefined behaviour, and says where
)

// Job is one build.
type Job struct {
	Copy *source.Copy
	Dir  string
	Mode Mode
	// Dialect, if set, is the only one to try. Otherwise the one with the Tag comes first.
	Dialect *Dialect
	Tag     string
	Defines []string
	// Header is the path of one that the file may include by its name.
	Header        string
	Memory, Stack int64
	// Transient says that the build is not worth caching.
	Transient bool
	Sandbox   *sandbox.Policy
}

// Built is a program that is ready to run.
type Built struct {
	Argv    []string
	Dialect *Dialect
	// Unusual says that the first dialect would not do.
	Unusual bool
	// Said is the compiler's warnings.
	Said string
}

// CompileError is a compiler's refusal, in its own words.
type CompileError struct{ Output string }

func (e *CompileError) Error() string { return e.Output }

// job is a build in one dialect.
type job struct {
	Job
	*Tool
	dialect Dialect
	// precompiled is a folder of headers, and archive a file of the Java compiler's classes, if there are any.
	precompiled, archive string
}

// Build writes the copy into the job's folder, and compiles it.
func (t *Tool) Build(ctx context.Context, j Job) (*Built, error) {
	if err := WriteCopy(j.Copy, j.Dir); err != nil {
		return nil, err
	}
	var refusal *CompileError
	for i, dialect := range t.dialectsFor(j) {
		if refusal != nil && !regexp.MustCompile(dialect.after).MatchString(refusal.Output) {
			continue
		}
		attempt := &job{Job: j, Tool: t, dialect: dialect}
		said, err := attempt.compile(ctx, i == 0)
		if err == nil {
			return &Built{attempt.expand(cmp.Or(dialect.run, t.run)), &dialect, i > 0, said}, nil
		}
		refused, ok := errors.AsType[*CompileError](err)
		if !ok {
			return nil, err
		}
		if refusal == nil || dialect.supersedes != "" && regexp.MustCompile(dialect.supersedes).MatchString(refusal.Output) {
			refusal = refused
		}
		if plainSlip().MatchString(refusal.Output) {
			break
		}
	}
	if t.version != "" && j.Dialect == nil && ask(ctx, t.Path, t.version) == "" && t.Runtime != judge.JVM {
		return nil, cmp.Or(ctx.Err(), t.missing()) // a stub, such as macOS keeps for compilers that are not installed
	}
	if t.Runtime == judge.JVM && strings.Contains(refusal.Output, "Java Runtime") { // likewise
		return nil, t.missing()
	}
	return nil, refusal
}

// plainSlip matches a first error that no version of a language forgives.
var plainSlip = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\A(?:[^\n]*(?:In |from )[^\n]*\n)*[^\n]*error: (?:expected .{0,8};.{1,3} (?:before|after)|expected .{1,3}\}.{1,3} at end|stray|extended character|.{1,5}main.{1,3} must return)|undefined reference to .main`)
})

// WriteCopy writes a copy and the files that go beside it.
func WriteCopy(c *source.Copy, dir string) error {
	files := map[string]string{c.Name: c.Text}
	maps.Copy(files, c.Beside)
	for name, text := range files {
		path := filepath.Join(dir, name)
		if err := cmp.Or(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text), 0o600)); err != nil {
			return err
		}
	}
	return nil
}

// Command returns the command line that runs what was built, or needed no building, in the job's dialect.
func (t *Tool) Command(j Job) []string {
	return (&job{Job: j, Tool: t, dialect: *j.Dialect}).expand(cmp.Or(j.Dialect.run, t.run))
}

func (t *Tool) dialectsFor(j Job) []Dialect {
	switch i := slices.IndexFunc(t.dialects, func(d Dialect) bool { return d.Tag == j.Tag && j.Tag != "" }); {
	case j.Dialect != nil:
		return []Dialect{*j.Dialect}
	case len(t.dialects) == 0:
		return []Dialect{{}}
	case i > 0:
		return slices.Concat(t.dialects[i:i+1], t.dialects[:i], t.dialects[i+1:])
	default:
		return t.dialects
	}
}

// compile returns what the compiler said, now or when it first built the same.
func (j *job) compile(ctx context.Context, prepare bool) (said string, err error) {
	command := cmp.Or(j.dialect.build, j.build)
	key, cached := j.buildKey(command), j.cacheable()
	if cached && cache.Restore(key, j.Dir) {
		said, err := os.ReadFile(filepath.Join(j.Dir, saidFile))
		return string(said), err
	}
	if prepare {
		j.precompiled = j.precompile(ctx)
	}
	if j.Source == source.Java {
		j.archive = j.archiveJavac(ctx)
	}
	said, err = j.runCompiler(ctx, j.Dir, j.expand(command))
	if err != nil || !cached {
		return said, err
	}
	reads, err := j.reads(command)
	if err == nil && os.WriteFile(filepath.Join(j.Dir, saidFile), []byte(said), 0o600) == nil {
		cache.Store(key, j.Dir, reads, j.products, saidFile)
	}
	return said, nil
}

func (j *job) runCompiler(ctx context.Context, dir string, argv []string) (said string, err error) {
	c := process.Command{Argv: argv, Dir: dir, Env: compilerEnv(dir), Merged: j.Transient, Scratch: dir, Limits: process.Limits{Time: buildTime, Output: mostOutput}}
	if j.Sandbox != nil {
		c.Sandbox = &sandbox.Policy{Read: slices.Concat(j.Folders(), []string{j.Header, j.precompiled, j.archive}), Write: []string{dir}}
		c.Env = append(JudgeEnv(dir), "HOME="+dir, "GOTOOLCHAIN=local", "GOTELEMETRY=off", "JAVA_HOME="+os.Getenv("JAVA_HOME"))
		if j.Source == source.Rust { // rustup's launcher would read the user's home
			c.Argv[0] = filepath.Join(j.Folders()[1], "bin", "rustc")
		}
	}
	result, err := process.Run(ctx, c)
	said = result.Stdout + result.Stderr
	if err == nil && result.Ending != judge.Exited {
		err = &CompileError{said}
	}
	return said, err
}
