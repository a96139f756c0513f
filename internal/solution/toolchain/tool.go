package toolchain

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/solution/process"
	"example.com/gridsim/internal/solution/sandbox"
	"example.com/gridsim/internal/solution/source"
)

// Tool is a compiler that is installed.
type Tool struct {
	Language
	Path string
	compiler
	// identity changes when the compiler does.
	identity string
	// Folders returns those that it must read, which only a sandbox needs to know.
	Folders func() []string
}

// found holds the tools by their language's name, since a class's homework asks for each many times.
var found sync.Map

// Find returns the best compiler for a language that is installed.
func Find(ctx context.Context, l Language) (*Tool, error) {
	key := l.Name + os.Getenv("PATH")
	if t, ok := found.Load(key); ok {
		return t.(*Tool), nil
	}
	for _, c := range l.compilers {
		path, err := exec.LookPath(c.find)
		if err == nil && c.probe != "" {
			path = ask(ctx, path, c.probe)
		}
		if info, err := os.Stat(path); err == nil {
			t := &Tool{Language: l, Path: path, compiler: c, identity: fmt.Sprint(path, info.Size(), info.ModTime().UnixNano())}
			if l.Source == source.Rust { // rustup's launcher stays the same when the compiler changes
				t.identity += ask(ctx, path, c.version)
			}
			t.Folders = sync.OnceValue(t.folders)
			found.Store(key, t)
			return t, ctx.Err()
		}
	}
	return nil, cmp.Or(ctx.Err(), l.missing())
}

// ask returns what a tool prints, or "". It runs in the user's folder, where a version manager may have a setting.
func ask(ctx context.Context, tool, arguments string) string {
	result, err := process.Run(ctx, process.Command{
		Argv: append([]string{tool}, strings.Fields(arguments)...), Env: compilerEnv(os.TempDir()), Limits: process.Limits{Time: time.Minute, Output: mostOutput},
	})
	if err != nil || result.Ending != judge.Exited {
		return ""
	}
	return strings.TrimSpace(result.Stdout)
}

func (t *Tool) folders() []string {
	folders := []string{sandbox.Installation(t.Path)}
	if t.home != "" {
		folders = append(folders, ask(context.Background(), t.Path, t.home))
	}
	if t.Runtime == judge.JVM {
		folders = append(folders, sandbox.Installation(t.Java()))
	}
	return folders
}

func (l Language) missing() error {
	var names []string
	for _, c := range l.compilers {
		names = append(names, c.find)
	}
	return lang.Errorf("%s needs a working %s on PATH. Install %s", "%s 풀이에 필요한 프로그램(%s)을 PATH에서 찾지 못했습니다. 설치할 것: %s",
		l.Name, strings.Join(names, " / "), l.install)
}

// Java prefers the launcher of the same JDK as the compiler.
func (t *Tool) Java() string {
	for _, name := range []string{filepath.Join(filepath.Dir(t.Path), "java"), "java"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	return "java"
}

// IsGNU reports whether it is GCC or Clang, which have sanitizers.
func (t *Tool) IsGNU() bool { return t.gnu }

// Identity changes when the compiler does.
func (t *Tool) Identity() string { return t.identity }
