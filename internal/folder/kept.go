package folder

import (
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"example.com/gridsim/internal/choice"
	"example.com/gridsim/internal/folder/maker"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/solution"
	"example.com/gridsim/internal/solution/cache"
)

// collection is some trials, with what there is to say of them.
type collection struct {
	Trials []judge.Trial
	Note   lang.Text
}

// keptTrial is a trial in the cache.
type keptTrial struct {
	Trial                   judge.Trial
	Text, Answer, AlsoRight string
	Work                    time.Duration
	Outline                 *choice.Outline
	IsMade, IsStated        bool
}

const keptFile, keptVersion = "trials", "2"

// keyOf changes with any file of the problem, and with its compilers. It is "" if a program may read files that are not known.
func (p *Problem) keyOf(ctx context.Context, what ...string) string {
	parts := slices.Concat(what, []string{keptVersion, p.Stamp(), fmt.Sprint(p.options.Tolerance), maker.Header()})
	programs := slices.Concat(p.References, p.Generators, []string{p.Validator, p.Checker})
	for _, single := range p.singles {
		programs = append(programs, single.path)
	}
	for _, path := range slices.DeleteFunc(programs, func(path string) bool { return path == "" }) {
		fingerprint := solution.Fingerprint(ctx, path, solution.Options{})
		if fingerprint == "" {
			return ""
		}
		parts = append(parts, fingerprint)
	}
	return cache.Key(parts...)
}

func keep(key string, c collection) {
	if key == "" {
		return
	}
	kept := make([]keptTrial, len(c.Trials))
	for i, trial := range c.Trials {
		in := trial.Input.(*input)
		trial.Input = nil
		kept[i] = keptTrial{trial, in.text, in.answer, in.alsoRight, in.work, in.outline, in.isMade, in.isStated}
	}
	cache.Make(key, func(dir string) ([]string, error) {
		file, err := os.Create(filepath.Join(dir, keptFile))
		if err != nil {
			return nil, err
		}
		encoder := gob.NewEncoder(file)
		return nil, errors.Join(encoder.Encode(c.Note), encoder.Encode(kept), file.Close())
	})
}

func (p *Problem) recall(key string) (c collection, found bool) {
	if key == "" {
		return c, false
	}
	dir := cache.Find(key)
	if dir == "" {
		return c, false
	}
	file, err := os.Open(filepath.Join(dir, keptFile))
	if err != nil {
		return c, false
	}
	defer file.Close()
	var kept []keptTrial
	decoder := gob.NewDecoder(file)
	if decoder.Decode(&c.Note) != nil || decoder.Decode(&kept) != nil {
		return collection{}, false
	}
	for _, k := range kept {
		k.Trial.Input = &input{
			problem: p, text: k.Text, answer: k.Answer, alsoRight: k.AlsoRight, work: k.Work,
			outline: k.Outline, isMade: k.IsMade, isStated: k.IsStated, recipe: k.Trial.Recipe,
		}
		c.Trials = append(c.Trials, k.Trial)
	}
	return c, true
}
