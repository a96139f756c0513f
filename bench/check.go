package main

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"time"

	"example.com/gridsim/internal/fixture"
	"example.com/gridsim/internal/games"
	"example.com/gridsim/internal/solution/toolchain"
)

// benchTest times gridsim test on the example solutions, as they are and mended.
func benchTest(w *workshop) error {
	fmt.Println("\n| Solution | Compiling | Mended: accepted | As it is: shrunk | Diagnosis adds |\n|---|--:|--:|--:|--:|")
	for _, s := range fixture.Solutions {
		wrong, err := os.ReadFile(s.Path())
		if err != nil {
			return err
		}
		fixed, err := w.write(s.File, []byte(fixture.Edit(string(wrong), s.Fix)))
		if err != nil {
			return err
		}
		began := time.Now()
		program, err := toolchain.Build(context.Background(), fixed, toolchain.Options{Judge: games.Find(s.Game).Judge()})
		if err != nil {
			return err
		}
		compiling := time.Since(began).Seconds()
		program.Close()
		var took [3]float64
		for i, args := range [][]string{{fixed}, {s.Path(), "--no-diagnosis"}, {s.Path()}} {
			if took[i], err = w.timeTest(3, s.Game, args...); err != nil {
				return err
			}
		}
		fmt.Printf("| %s, %s | %.1f s | %.1f s | %.1f s | %.1f s |\n", s.Game, s.File, compiling,
			max(took[0]-compiling, 0), max(took[1]-compiling, 0), max(took[2]-took[1], 0))
	}
	return benchOverhead(w)
}

// timeTest returns the median seconds of gridsim test.
func (w *workshop) timeTest(rounds int, game string, args ...string) (float64, error) {
	var times []float64
	for range rounds {
		began := time.Now()
		output, runErr := exec.Command(w.gridsim, slices.Concat([]string{"test", game, "--json"}, args)...).Output()
		if times = append(times, time.Since(began).Seconds()); !json.Valid(output) {
			return 0, fmt.Errorf("test %v: %w", args, runErr)
		}
	}
	slices.Sort(times)
	return times[rounds/2], nil
}

// benchOverhead compares a run under all limits with a bare one, and times a program that never answers.
func benchOverhead(w *workshop) error {
	const runs = 1000
	program, err := toolchain.Command([]string{"true"}, toolchain.Options{Judge: games.All[0].Judge()})
	if err != nil {
		return err
	}
	defer program.Close()
	var bare, limited time.Duration
	for range runs {
		began := time.Now()
		if err := exec.Command("true").Run(); err != nil {
			return err
		}
		between := time.Now()
		if _, err := program.Run(context.Background(), "4 4\n", time.Second); err != nil {
			return err
		}
		bare, limited = bare+between.Sub(began), limited+time.Since(between)
	}
	fmt.Printf("\nA run of `true` takes %.2f ms bare, and %.2f ms with its input, limits and memory measurement.\n",
		bare.Seconds()*1000/runs, limited.Seconds()*1000/runs)
	hang, err := w.timeTest(1, "newgame2", "--", "sleep", "1000")
	fmt.Printf("A program that never answers is reported in %.1f s.\n", hang)
	return err
}
