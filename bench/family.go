package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"time"

	"example.com/gridsim/internal/check/runner"
	"example.com/gridsim/internal/game"
	"example.com/gridsim/internal/games"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/solution"
)

func eachOfFamily(bench func(kit game.Game) error) error {
	for _, kit := range games.Family() {
		if regexp.MustCompile(*only).MatchString(kit.Identity().Label()) {
			if err := bench(kit); err != nil {
				return err
			}
		}
	}
	return nil
}

// firstFailed returns the first run that does not pass, or nil. A program that does not build is an error.
func firstFailed(problem judge.Problem, path string, inputs []judge.Input, limit time.Duration) (failed *runner.Run, err error) {
	ctx := context.Background()
	program, err := solution.Build(ctx, path, solution.Options{Terms: problem.Terms(), Alone: true})
	if err != nil {
		return nil, err
	}
	defer program.Close()
	r := runner.New(runner.Setup{Problem: problem, Runtime: program.Runtime, Jobs: runtime.NumCPU(), Abort: func(cause error) { err = cause }}, program)
	r.Each(ctx, inputs, func() time.Duration { return limit }, func(_ int, run *runner.Run) bool {
		if !run.Passed() {
			failed = run
		}
		return failed == nil
	})
	return failed, err
}

// benchAgreement sets each problem of the family against real programs, named NUMBER-ANYTHING.EXT, until -sample of them have agreed.
func benchAgreement(*workshop) error {
	const fresh = 1000
	return eachOfFamily(func(kit game.Game) error {
		ctx, agreed, differed := context.Background(), 0, 0
		inputs := kit.(judge.Generator).Fresh(ctx, *seed, fresh)
		inputs = append(inputs, judge.Inputs(kit.(judge.Bounded).AtLimits(ctx).Trials[:1])...)
		paths, err := filepath.Glob(filepath.Join(*programsDir, kit.Identity().Number+"-*"))
		for _, path := range paths {
			if agreed == *sample {
				break
			}
			switch failed, err := firstFailed(kit, path, inputs, 20*time.Second); {
			case err != nil:
			case failed == nil:
				agreed++
			default:
				differed++
				fmt.Printf("  %s: %s, %.20q for %.20q\n", filepath.Base(path), failed.Verdict, failed.Answer, failed.Input.Answer())
			}
		}
		fmt.Printf("%s: %d agree, %d differ\n", kit.Identity().Label(), agreed, differed)
		return err
	})
}

// benchSurvivors counts the mutants of each plain solution that pass the suite, and yet fail a fresh input.
func benchSurvivors(w *workshop) error {
	const fresh, limit = 1500, 300 * time.Millisecond
	return eachOfFamily(func(kit game.Game) error {
		ctx, name := context.Background(), kit.Identity().ID+".py"
		plain, err := os.ReadFile(filepath.Join("internal", "games", "testdata", "family", name))
		if err != nil {
			return err
		}
		suite, err := kit.Suite(ctx, 1)
		if err != nil {
			return err
		}
		others := kit.(judge.Generator).Fresh(ctx, *seed, fresh)
		mutants, rng := (bug{file: name, right: string(plain)}).mutants(rand.New(rand.NewPCG(*seed, 0))), rand.New(rand.NewPCG(*seed, 1))
		outcomes := map[string]int{}
		for _, i := range rng.Perm(len(mutants))[:min(len(mutants), *sample)] {
			path, err := w.write(name, []byte(mutants[i].wrong))
			if err != nil {
				return err
			}
			outcome := "caught"
			if failed, err := firstFailed(kit, path, judge.Inputs(suite.Trials), limit); err != nil {
				continue
			} else if failed == nil {
				outcome = "alike"
				if failed, _ := firstFailed(kit, path, others, 10*limit); failed != nil { // it has just been built
					outcome = "MISSED"
					fmt.Printf("  %s, lines %v: %q\n", mutants[i].name, mutants[i].lines, failed.Text)
				}
			}
			outcomes[outcome]++
		}
		fmt.Println(kit.Identity().Label(), outcomes)
		return nil
	})
}
