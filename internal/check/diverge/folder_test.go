package diverge_test

import (
	"context"
	"fmt"
	"runtime"
	"slices"
	"sync"
	"testing"

	"example.com/gridsim/internal/fixture"
	"example.com/gridsim/internal/folder"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/parallel"
)

// steadyFolder has the same suite on every machine. A folder's own is as large as the machine is fast, and a pairing hangs on the inputs.
type steadyFolder struct {
	*folder.Problem
	suite judge.Suite
}

func (f steadyFolder) Suite(context.Context, uint64) (judge.Suite, error) { return f.suite, nil }

// generated holds the texts of each generator, which several tests share.
var generated sync.Map

func openFolder(t *testing.T, name, reference, generator string, laterReferences ...string) judge.Problem {
	t.Helper()
	fixture.Need(t, "python3")
	dir := t.TempDir()
	layout := folder.Layout{Name: name, Dir: dir, References: []string{write(t, dir, "correct.py", reference)}, Generators: []string{write(t, dir, "generator.py", generator)}}
	for i, later := range laterReferences {
		layout.References = append(layout.References, write(t, dir, fmt.Sprintf("correct_%d.py", i), later))
	}
	f := steadyFolder{Problem: folder.Open(t.Context(), layout, folder.Options{Note: func(lang.Text) {}})}
	t.Cleanup(f.Close)
	texts, _ := generated.LoadOrStore(generator, sync.OnceValue(func() []string { return textsOf(t, f.Problem) }))
	for _, text := range texts.(func() []string)() {
		in, err := f.Load(t.Context(), text)
		if err != nil {
			t.Fatal(err)
		}
		f.suite.Trials = append(f.suite.Trials, judge.Trial{Name: name, Input: in})
	}
	return f
}

// textsOf returns different inputs, the shortest first.
func textsOf(t *testing.T, problem *folder.Problem) (texts []string) {
	const seeds = 80
	made := make([]string, seeds)
	parallel.Each(t.Context(), runtime.NumCPU(), seeds, func(seed int) {
		var err error
		if made[seed], err = problem.Generate(t.Context(), uint64(seed)); err != nil {
			t.Error(err)
		}
	})
	for _, text := range made {
		if !slices.Contains(texts, text) {
			texts = append(texts, text)
		}
	}
	slices.SortStableFunc(texts, func(a, b string) int { return len(a) - len(b) })
	return texts
}
