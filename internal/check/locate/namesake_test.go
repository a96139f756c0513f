package locate_test

import (
	"context"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"example.com/gridsim/internal/check"
	"example.com/gridsim/internal/fixture"
	"example.com/gridsim/internal/games"
	"example.com/gridsim/internal/judge"
)

// weakFolder reads and answers as a game does, but only makes inputs whose answer is 0.
type weakFolder struct {
	judge.Problem
	name string
}

func (f weakFolder) Identity() judge.Identity { return judge.Identity{ID: f.name} }

func (f weakFolder) Fresh(ctx context.Context, seed uint64, _ int) []judge.Input {
	inputs := f.Problem.(judge.Generator).Fresh(ctx, seed, 400)
	return slices.DeleteFunc(inputs, func(in judge.Input) bool { return in.Answer() != "0\n" })[:40]
}

func (f weakFolder) Suite(ctx context.Context, seed uint64) (suite judge.Suite, err error) {
	for _, in := range f.Fresh(ctx, seed+100, 0) {
		suite.Trials = append(suite.Trials, judge.Trial{Input: in})
	}
	return suite, nil
}

func TestAFixThatFitsAFoldersInputsIsRefusedByItsNamesakes(t *testing.T) {
	fixture.Need(t, "python3")
	path := filepath.Join(t.TempDir(), "a.py")
	fixture.Write(t, path, "input()\nprint(1)\n")
	for name, isMended := range map[string]bool{"days": true, "16234": false} {
		r, err := check.Test(t.Context(), weakFolder{games.Find("migration"), name}, check.Solution{Path: path}, check.Options{SearchTime: 10 * time.Minute, Fix: true})
		if err != nil {
			t.Fatal(err)
		}
		if (r.Fix != nil) != isMended {
			t.Errorf("%s: %+v", name, r.Location)
		}
	}
}
