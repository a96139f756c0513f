package solution

import (
	"cmp"
	"sync"
	"time"

	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/solution/process"
	"example.com/gridsim/internal/solution/sandbox"
	"example.com/gridsim/internal/solution/scratch"
	"example.com/gridsim/internal/solution/source"
	"example.com/gridsim/internal/solution/toolchain"
)

// defaultOutput leaves room for a solution that prints its board on every move.
const defaultOutput = 64 << 20

// workshop is the temporary folder, the limits and the helpers that a program shares with its variants.
type workshop struct {
	options Options
	// tool is nil for a command.
	tool    *toolchain.Tool
	dir     string
	folder  *scratch.Folder
	policy  *sandbox.Policy
	helpers helpers
	// companions are the other files of the program.
	companions map[string]*source.File

	mu   sync.Mutex
	idle []*stall
}

func newWorkshop(tool *toolchain.Tool, options Options) (*workshop, error) {
	folder, err := scratch.New()
	if err != nil {
		return nil, err
	}
	w := &workshop{options: options, tool: tool, dir: folder.Path, folder: folder}
	if options.Sandbox {
		w.policy = &sandbox.Policy{Read: []string{w.dir}}
	}
	if tool != nil && options.Sandbox {
		w.policy = w.policy.With(tool.Folders()...)
	}
	return w, nil
}

// Close ends whatever the program and its variants left running, and removes their files.
func (w *workshop) Close() {
	w.helpers.preparing.Wait()
	for _, s := range w.idle {
		s.dismiss()
	}
	process.KillStrays()
	w.folder.Remove()
}

func (w *workshop) runtime() judge.Runtime {
	if w.tool == nil {
		return judge.Unknown
	}
	return w.tool.Runtime
}

// heap is the memory that a solution may use.
func (w *workshop) heap() int64 {
	language := ""
	if w.tool != nil {
		language = w.tool.Name
	}
	return cmp.Or(w.options.Memory, w.options.Terms.MemoryFor(language, w.runtime()))
}

func (w *workshop) stack() int64 {
	const deepestManaged = 64 << 20                                                              // beyond this, a runaway recursion takes seconds to fail
	if w.runtime() == judge.Node || w.runtime() == judge.JVM && w.tool.Source != source.Kotlin { // its judge gives Kotlin far more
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
