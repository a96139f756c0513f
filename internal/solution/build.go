// Package solution turns a solution file, as people keep it, into a program that can be
// run many times under limits. It works on a copy, and reports what it had to change.
package solution

import (
	"cmp"
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/solution/process"
	"example.com/gridsim/internal/solution/sandbox"
	"example.com/gridsim/internal/solution/source"
	"example.com/gridsim/internal/solution/toolchain"
	"example.com/gridsim/internal/solution/unset"
	"example.com/gridsim/internal/solution/warm"
)

// Options says how to build and run.
type Options struct {
	Terms judge.Terms
	PyPy  bool
	// Memory, Stack and Output override the limits if they are not 0.
	Memory, Stack, Output int64
	// Cold starts a fresh process for every run.
	Cold    bool
	Sandbox bool
	// Alone keeps a file from the others of its folder.
	Alone bool
	// Tag, Header and Mode are as in a toolchain.Job.
	Tag, Header string
	Mode        toolchain.Mode
}

// CompileError is a compiler's refusal, in its own words and with the user's file name.
type CompileError struct {
	Language, Output string
	Advice           []judge.Remark
}

func (e *CompileError) Error() string { return e.Output }

// Program is a solution that is ready to run, any number of times at once.
type Program struct {
	// Language is empty, and File nil, for a command.
	Language string
	Runtime  judge.Runtime
	File     *source.File
	// WatchesUnset says that a sanitized build stops where it reads a variable that has no value.
	WatchesUnset bool

	*workshop
	// text is the file's own, or an edited one.
	text  string
	job   toolchain.Job
	built *toolchain.Built
	// userNames turns the copy's names back into the user's.
	userNames *strings.Replacer
	warmth    warmth
}

// Command returns the program that a command line runs. It must be closed.
func Command(argv []string, options Options) (*Program, error) {
	path, err := exec.LookPath(argv[0])
	if err != nil {
		return nil, lang.Errorf("there is no such command, or it may not be run", "그런 명령이 없거나 실행할 수 없습니다")
	}
	w, err := newWorkshop(nil, options)
	if err != nil {
		return nil, err
	}
	if w.policy != nil { // it may read what it names, and no more
		w.policy = w.policy.With(sandbox.Installation(path)).With(slices.DeleteFunc(slices.Clone(argv[1:]), isFolder)...)
	}
	return &Program{workshop: w, built: &toolchain.Built{Argv: argv}, userNames: strings.NewReplacer()}, nil
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// Read opens a solution file.
func Read(path string, pypy bool) (*source.File, toolchain.Language, error) {
	language, unknown := toolchain.LanguageOf(path, pypy)
	file, err := source.Read(path, language.Source)
	return file, language, cmp.Or(err, unknown)
}

// Prepare finds the compiler for a solution file, and builds nothing yet. The program must be closed.
func Prepare(ctx context.Context, path string, options Options) (*Program, error) {
	file, language, err := Read(path, options.PyPy)
	if err != nil {
		return nil, err
	}
	tool, err := toolchain.Find(ctx, language)
	if err != nil {
		return nil, err
	}
	w, err := newWorkshop(tool, options)
	if err != nil {
		return nil, err
	}
	if !options.Alone {
		w.companions = file.Companions()
	}
	p := &Program{Language: language.Name, Runtime: language.Runtime, File: file, workshop: w}
	if err := p.adopt(file.Text, options.Mode); err != nil {
		w.Close()
		return nil, err
	}
	return p, nil
}

// Build is Prepare and Compile.
func Build(ctx context.Context, path string, options Options) (*Program, error) {
	p, err := Prepare(ctx, path, options)
	if err != nil {
		return nil, err
	}
	if err := p.Compile(ctx); err != nil {
		p.Close()
		return nil, err
	}
	return p, nil
}

// adopt makes the copy of a text, and a folder for it.
func (p *Program) adopt(text string, mode toolchain.Mode) error {
	dir, err := os.MkdirTemp(p.dir, "build-")
	c, name := p.File.Adapt(text, p.options.Terms), filepath.Base(p.File.Path)
	c.Include(p.companions)
	p.text = text
	p.job = toolchain.Job{
		Copy: c, Dir: dir, Mode: mode, Tag: p.options.Tag, Header: p.options.Header, Defines: p.options.Terms.Defines,
		Memory: p.heap(), Stack: p.stack(), Sandbox: p.policy,
	}
	p.userNames = strings.NewReplacer(append([]string{
		filepath.Join(dir, c.Name), name, dir + "/" + c.Name, name, "./" + c.Name, name, c.Name, name, p.dir, ".",
	}, c.Renamed...)...)
	return err
}

// Compile builds a prepared program.
func (p *Program) Compile(ctx context.Context) (err error) {
	if warm.Exists(p.File.Language) && !p.options.Cold {
		p.helpers.prepare(ctx, p)
	}
	p.built, err = p.tool.Build(ctx, p.job)
	return p.explain(err)
}

func (p *Program) explain(err error) error {
	if refusal, ok := errors.AsType[*toolchain.CompileError](err); ok {
		return &CompileError{p.Language, p.userNames.Replace(refusal.Output), p.job.Copy.Advice}
	}
	return err
}

// Sanitized builds a prepared C or C++ program so that it stops at undefined behaviour. It
// returns nil for other languages, and where the compiler cannot.
func (p *Program) Sanitized(ctx context.Context) *Program {
	if p.File == nil || !p.tool.IsGNU() {
		return nil
	}
	if watched, needed := unset.Watch(p.File.Language, p.text); needed {
		if v := p.sanitize(ctx, watched, true); v != nil {
			return v
		}
	}
	return p.sanitize(ctx, p.text, false)
}

func (p *Program) sanitize(ctx context.Context, text string, watchesUnset bool) *Program {
	v := &Program{Language: p.Language, Runtime: p.Runtime, File: p.File, WatchesUnset: watchesUnset, workshop: p.workshop}
	if v.adopt(text, toolchain.Sanitized) != nil {
		return nil
	}
	v.job.Copy.Beside[unset.HeaderName] = unset.Header
	v.job.Transient = p.job.Transient
	if v.Compile(ctx) != nil {
		return nil
	}
	return v
}

// Variant builds another text of the same file, in the same way, or returns nil. It is closed with the program.
func (p *Program) Variant(ctx context.Context, text string, mode toolchain.Mode) (*Program, error) {
	v := &Program{Language: p.Language, Runtime: p.Runtime, File: p.File, workshop: p.workshop}
	if err := v.adopt(text, mode); err != nil {
		return nil, err
	}
	v.job.Dialect, v.job.Transient = p.built.Dialect, true
	if p.File.Language == source.Java && p.helpers.usable() {
		if err := v.compileWarm(ctx); !errors.Is(err, process.ErrLost) {
			return v.unless(v.explain(err))
		}
	}
	return v.unless(v.Compile(ctx))
}

// unless gives no program along with an error, since one that was not built cannot be run.
func (p *Program) unless(err error) (*Program, error) {
	if err != nil {
		return nil, err
	}
	return p, nil
}

// Rebuilt is a Variant that is quick to compile, and worth caching.
func (p *Program) Rebuilt(ctx context.Context, text string) (*Program, error) {
	v := &Program{Language: p.Language, Runtime: p.Runtime, File: p.File, workshop: p.workshop}
	if err := v.adopt(text, toolchain.Quick); err != nil {
		return nil, err
	}
	v.job.Dialect = p.built.Dialect
	return v.unless(v.Compile(ctx))
}
