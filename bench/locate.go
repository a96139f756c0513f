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
	"strings"
	"time"

	"example.com/gridsim/internal/judge"
)

// tally is how the search has done on some bugs.
type tally struct {
	bugs, found, noLine, mended, falseFixes int
	// fixTimes are those of the runs that found a fix, and missTimes of the others.
	fixTimes, missTimes []float64
}

func (t *tally) count(b bug, r result, isFalse bool) {
	t.bugs++
	if r.pointsAt(b.lines) {
		t.found++
	}
	if len(r.Suspects) == 0 {
		t.noLine++
	}
	switch {
	case isFalse:
		t.falseFixes++
	case r.Fix != nil:
		t.mended++
		t.fixTimes = append(t.fixTimes, r.seconds)
	default:
		t.missTimes = append(t.missTimes, r.seconds)
	}
}

func (t *tally) row(name string) string {
	share := func(n int) string { return fmt.Sprintf("%d (%.0f%%)", n, 100*float64(n)/float64(t.bugs)) }
	seconds := func(times []float64) string {
		return strings.Replace(fmt.Sprintf("%.1f s", median(times)), "NaN s", "", 1)
	}
	return fmt.Sprintf("| %s | %d | %s | %d | %s | %d | %s | %s |\n",
		name, t.bugs, share(t.found), t.noLine, share(t.mended), t.falseFixes, seconds(t.fixTimes), seconds(t.missTimes))
}

const tallyHeading = "\n| | Bugs | Changed line in the top three | No line | Mended | False fixes | Median, mended | Median, not |\n|---|--:|--:|--:|--:|--:|--:|--:|\n"

// benchBugs measures the search on the bugs that were written for it.
func benchBugs(w *workshop) error {
	solutions, err := corpus()
	if err != nil {
		return err
	}
	var t tally
	for _, s := range solutions {
		bugs, err := s.written()
		if err != nil {
			return err
		}
		for _, b := range bugs {
			if !regexp.MustCompile(*only).MatchString(b.file + " " + b.name) {
				continue
			}
			if r, err := w.search(b, true, true, &t); r.Counterexample == nil {
				return cmp.Or(err, fmt.Errorf("%s, %s is not caught", b.file, b.name))
			}
		}
	}
	fmt.Print(tallyHeading, t.row("Written bugs"))
	return nil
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
				_, err = w.search(mutants[i], true, true, &t)
			}
		}
		table += t.row("Mutants, " + extension)
	}
	fmt.Print(table)
	return err
}

// search counts a bug, unless it does not compile or is no bug. A miss is told only if it may be looked at.
func (w *workshop) search(b bug, written, told bool, tallies ...*tally) (result, error) {
	path, err := w.unseen(b.file, b.wrong)
	if err != nil {
		return result{}, err
	}
	r := test(w.gridsim, b.game, path, "--fix", "--problems", *archive)
	if r.Verdict == "" && written {
		return r, fmt.Errorf("%s, %s: %s", b.file, b.name, r.stderr)
	}
	if r.Counterexample == nil {
		return r, nil
	}
	falsehood := ""
	if r.Fix != nil {
		falsehood, err = w.refute(b, r.Fix.exact())
	}
	for _, t := range tallies {
		t.count(b, r, falsehood != "")
	}
	if falsehood != "" || told && (*verbose || !r.pointsAt(b.lines) || r.Fix == nil) {
		fmt.Printf("%s, %s: wanted %v, got %v, fix %t, %.1f s %s\n", b.file, b.name, b.lines, r.Suspects, r.Fix != nil, r.seconds, falsehood)
	}
	return r, err
}

// refute applies a patch as a user would, and returns an input that the result fails, if it finds one
// among those of another seed. A patch that gives back the right solution needs none.
func (w *workshop) refute(b bug, patch string) (falsehood string, err error) {
	path := w.path(b.file)
	apply := exec.Command("patch", "--binary", path)
	apply.Stdin = strings.NewReader(patch)
	if err := build(apply); err != nil {
		return "", err
	}
	if text, err := os.ReadFile(path); err != nil || strings.HasPrefix(string(text), b.right) {
		return "", err
	}
	err = withProblem(b.game, func(problem judge.Problem) error {
		falsehood = failedInput(problem, path)
		return nil
	})
	if falsehood != "" {
		falsehood = "FALSE FIX\n" + patch + falsehood
	}
	return falsehood, err
}

func failedInput(problem judge.Problem, path string) string {
	const further, unusedSeed, within, limit = 5000, 1_003, 6 * time.Second, 10 * time.Second
	making, stop := context.WithTimeout(context.Background(), within)
	defer stop()
	inputs := problem.(judge.Generator).Fresh(making, unusedSeed, further)
	switch failed, err := firstFailed(problem, path, inputs, limit); {
	case err != nil: // a fix that does not build is a false one
		return err.Error()
	case failed != nil:
		return string(failed.Verdict) + "\n" + failed.Text
	default:
		return ""
	}
}
