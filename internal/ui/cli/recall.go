package cli

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"sync"

	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/report"
	"example.com/gridsim/internal/solution"
	"example.com/gridsim/internal/solution/cache"
)

const storedName = "report.json"

// ownBuild changes when gridsim does. It is "" if that cannot be told.
var ownBuild = sync.OnceValue(func() string {
	path, _ := os.Executable() // with no path, the next line fails
	info, err := os.Stat(path)
	if err != nil {
		return ""
	}
	return fmt.Sprint(path, info.Size(), info.ModTime().UnixNano())
})

// keyOf names a result by all that went into it, or is "" if that is not known.
func (c *class) keyOf(ctx context.Context, j *job, withWalk bool) string {
	program := solution.Fingerprint(ctx, j.Path, j.options.Build)
	if program == "" || ownBuild() == "" || c.input != "" {
		return ""
	}
	o := j.options
	return cache.Key(ownBuild(), j.set.stamp(), program, fmt.Sprint(o.Seed, o.Build, o.TimeLimit, o.NoDiagnosis, o.Guessed, o.SearchTime, o.Fix, withWalk, c.tolerance))
}

// recall gives a job its result of an earlier run, if there is one.
func (c *class) recall(ctx context.Context, j *job) bool {
	j.key = c.keyOf(ctx, j, j.options.Walk)
	if j.key == "" || c.again {
		return false
	}
	dir := cache.Find(j.key)
	if dir == "" && !j.options.Walk { // one that was made for a page has all that is needed
		dir = cache.Find(c.keyOf(ctx, j, true))
	}
	if dir == "" {
		return false
	}
	var load func(string) (judge.Input, error)
	if kit := j.set.game; kit != nil {
		load = func(text string) (judge.Input, error) { return kit.Load(ctx, text) }
	}
	data, err := os.ReadFile(filepath.Join(dir, storedName))
	if err != nil {
		return false
	}
	r, err := report.Restore(data, load)
	if err != nil {
		return false
	}
	r.Solution, r.Learner = j.Path, j.Learner
	j.report = r
	return true
}

func remember(key string, r *report.Report) {
	if key == "" {
		return
	}
	cache.Forget(key)
	cache.Make(key, func(dir string) ([]string, error) {
		data, err := r.Store()
		return nil, cmp.Or(err, os.WriteFile(filepath.Join(dir, storedName), data, 0o600))
	})
}
