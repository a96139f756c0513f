package main

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"example.com/gridsim/internal/check/runner"
	"example.com/gridsim/internal/games"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/solution"
)

// heldOut are the solutions whose bugs may be measured, but never looked at to tune the search.
var heldOut = []string{"linked.cpp", "branches.cpp", "Lists.java", "flat.py", "dicts.py", "classy.js"}

// tally is how the search has done on some bugs.
type tally struct {
	bugs, found, mended, falseFixes int
	lineTimes, fixTimes             []float64
}

func (t tally) row(name string) string {
	share := func(n int) string { return fmt.Sprintf("%d (%.0f%%)", n, 100*float64(n)/float64(t.bugs)) }
	seconds := func(times []float64) string {
		return strings.Replace(fmt.Sprintf("%.1f s", median(times)), "NaN s", "", 1)
	}
	return fmt.Sprintf("| %s | %d | %s | %s | %d | %s | %s |\n", name, t.bugs, share(t.found), share(t.mended), t.falseFixes, seconds(t.lineTimes), seconds(t.fixTimes))
}

const tallyHeading = "\n| | Bugs | Line in the top three | Mended | False fixes | Median test | With --fix |\n|---|--:|--:|--:|--:|--:|--:|\n"

// benchBugs measures the search on the bugs that were written for it.
func benchBugs(w *workshop) error {
	solutions, err := corpus()
	tallies := map[bool]*tally{false: {}, true: {}}
	for _, s := range solutions {
		bugs, readErr := s.written()
		err = cmp.Or(err, readErr)
		for _, b := range bugs {
			held := slices.Contains(heldOut, b.file)
			if err == nil && regexp.MustCompile(*only).MatchString(b.file+" "+b.name) {
				if caught, searchErr := w.search(b, tallies[held], true, !held); !caught {
					err = cmp.Or(searchErr, fmt.Errorf("%s, %s is not caught", b.file, b.name))
				} else {
					err = searchErr
				}
			}
		}
	}
	fmt.Print(tallyHeading, tallies[false].row("Written bugs, tuned on"), tallies[true].row("Written bugs, held out"))
	return err
}

// benchLines measures the search on mechanical mutants of the same solutions.
func benchLines(w *workshop) error {
	solutions, err := corpus()
	table := tallyHeading
	for _, extension := range []string{".cpp", ".java", ".py", ".js"} {
		var mutants []bug
		var t tally
		rng := rand.New(rand.NewPCG(*seed, 0))
		for _, s := range solutions {
			if filepath.Ext(s.file) == extension && regexp.MustCompile(*only).MatchString(s.file) {
				mutants = append(mutants, s.mutants(rng)...)
			}
		}
		for _, i := range rng.Perm(len(mutants)) {
			if err == nil && t.bugs < *sample {
				_, err = w.search(mutants[i], &t, false, true)
			}
		}
		table += t.row("Mutants, " + extension)
	}
	fmt.Print(table)
	return err
}

// search counts a bug, unless it does not compile or is no bug. A miss is told if it may be looked at.
func (w *workshop) search(b bug, t *tally, timed, told bool) (caught bool, err error) {
	var r result
	for _, fix := range []bool{false, true} {
		if !fix && !timed && !*linesOnly || fix && *linesOnly {
			continue
		}
		path, err := w.unseen(b.file, b.wrong)
		r = test(w.gridsim, b.game, path, fmt.Sprint("--fix=", fix))
		switch {
		case err != nil || r.Verdict == "":
			return false, fmt.Errorf("%s, %s: %s: %w", b.file, b.name, r.stderr, err)
		case r.Counterexample == nil:
			return false, nil
		case fix:
			t.fixTimes = append(t.fixTimes, r.seconds)
		default:
			t.lineTimes = append(t.lineTimes, r.seconds)
		}
	}
	t.bugs++
	if r.pointsAt(b.lines) {
		t.found++
	}
	falsehood := ""
	if r.Fix != nil {
		falsehood, err = w.refute(b, r.Fix.Patch)
		if falsehood == "" {
			t.mended++
		} else {
			t.falseFixes++
		}
	}
	if falsehood != "" || told && (*verbose || !r.pointsAt(b.lines) || r.Fix == nil && !*linesOnly) {
		fmt.Printf("%s, %s: wanted %v, got %v, fix %t, %.1f s %s\n", b.file, b.name, b.lines, r.Suspects, r.Fix != nil, r.seconds, falsehood)
	}
	return true, err
}

// refute applies a patch as a user would, and returns an input that the result fails, if it finds
// one among 5000 that the search has not seen. A patch that gives back the right solution needs none.
func (w *workshop) refute(b bug, patch string) (string, error) {
	const further, unusedSeed = 5000, 1_000_003
	path, ctx, kit := w.path(b.file), context.Background(), games.Find(b.game)
	apply := exec.Command("patch", path)
	apply.Stdin = strings.NewReader(patch)
	if err := build(apply); err != nil {
		return "", err
	}
	if text, err := os.ReadFile(path); err != nil || strings.HasPrefix(string(text), b.right) {
		return "", err
	}
	program, err := solution.Build(ctx, path, solution.Options{Terms: kit.Terms()})
	if err != nil {
		return err.Error(), nil //nolint:nilerr // a fix that does not build is a false one
	}
	defer program.Close()
	setup := runner.Setup{Problem: kit, Runtime: program.Runtime, Jobs: runtime.NumCPU(), Abort: func(cause error) { err = cause }}
	r, failed := runner.New(setup, program), ""
	r.Each(ctx, kit.(judge.Generator).Fresh(ctx, unusedSeed, further), r.ForLarge, func(_ int, run *runner.Run) bool {
		if !run.Passed() {
			failed = "FALSE FIX\n" + patch + run.Text
		}
		return run.Passed()
	})
	return failed, err
}
