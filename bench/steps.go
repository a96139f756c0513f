package main

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"example.com/gridsim/internal/check"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/report"
)

// eachProgram opens the problem of each real program, and prints an error beside its name.
func eachProgram(use func(problem judge.Problem, path string) error) error {
	return eachProgramFile(func(name, path string) {
		if err := withProblem(name, func(problem judge.Problem) error { return use(problem, path) }); err != nil {
			fmt.Println(filepath.Base(path), "is left out:", err)
		}
	})
}

// benchSteps counts the wrong programs that are shown a first wrong step, and prints each for reading.
func benchSteps(*workshop) error {
	outcomes := map[string]int{}
	var waits []float64
	err := eachProgram(func(problem judge.Problem, path string) error {
		var judged, watched time.Time
		options := check.Options{Seed: 1}
		options.OnVerdict = func(*report.Report) { judged = time.Now() }
		options.OnWatched = func(*report.Report) { watched = time.Now() }
		r, err := check.Test(context.Background(), problem, check.Solution{Path: path}, options)
		if err != nil {
			return err
		}
		outcome := stepOutcome(r)
		outcomes[outcome]++
		fmt.Printf("%s: %s, %s, %.1f s\n", filepath.Base(path), r.Verdict, outcome, watched.Sub(judged).Seconds())
		if d := r.Difference; d != nil {
			waits = append(waits, watched.Sub(judged).Seconds())
			fmt.Printf("  line %d, on %q: %s\n", d.Line, cmp.Or(d.Input, r.Counterexample.Text), d.Message().EN)
		}
		if try := hintOf(r, report.DecidingTry); try != "" {
			fmt.Printf("  on %q: %s\n", r.Counterexample.Text, try)
		}
		return nil
	})
	fmt.Println(outcomes)
	if len(waits) > 0 {
		fmt.Printf("From the verdict to the difference: a median of %.1f s\n", median(waits))
	}
	return err
}

func stepOutcome(r *report.Report) string {
	switch {
	case r.Counterexample == nil:
		return "no counterexample"
	case r.Difference != nil:
		return "difference"
	case slices.ContainsFunc(r.Warnings, isOnlyPrints):
		return "only debug prints"
	case hintOf(r, report.StatesAreRight) != "":
		return "states are right"
	case hintOf(r, report.DecidingTry) != "":
		return "deciding try"
	default:
		return "nothing"
	}
}

func hintOf(r *report.Report, id string) string {
	for _, hint := range r.Hints {
		if hint.ID == id {
			return hint.Message.EN
		}
	}
	return ""
}

// benchWalks runs debug on right programs. Each should get a walk, and none a difference.
func benchWalks(*workshop) error { return debugEach(check.Options{Seed: 1}) }

// benchDoubts compares their states all the same, as if they only printed the wrong thing.
func benchDoubts(*workshop) error { return debugEach(check.Options{Seed: 1, Doubted: true}) }

func debugEach(options check.Options) error {
	outcomes := map[string]int{}
	err := eachProgram(func(problem judge.Problem, path string) error {
		r, err := check.Debug(context.Background(), problem, path, options)
		if err != nil {
			return err
		}
		outcome := fmt.Sprintf("%s, walk %t, difference %t", r.Verdict, r.Walk != nil && len(r.Walk.Steps) > 0, r.Difference != nil)
		outcomes[outcome]++
		if r.Verdict != report.Accepted || r.Difference != nil || *verbose {
			fmt.Println(filepath.Base(path), outcome)
		}
		if d := r.Difference; d != nil {
			fmt.Printf("  line %d: %s\n", d.Line, d.Message().EN)
		}
		return nil
	})
	fmt.Println(outcomes)
	return err
}

func isOnlyPrints(warning judge.Remark) bool {
	return strings.Contains(warning.Message.EN, "Without them it passes")
}
