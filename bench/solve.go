package main

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"strconv"
)

func benchSolve(w *workshop) error {
	baseline, empty := w.path("baseline.exe"), w.path("empty.exe")
	if err := build(exec.Command("g++", "-O2", "-o", baseline, "bench/baseline/pinball_baseline.cpp")); err != nil {
		return err
	}
	source, err := w.write("empty.go", []byte("package main\n\nfunc main() {}\n"))
	if err != nil {
		return err
	}
	if err := goBuild(empty, source); err != nil {
		return err
	}
	if err := startUp(w, empty); err != nil {
		return err
	}
	if err := againstBaseline(w, baseline, empty); err != nil {
		return err
	}
	if err := scaling(w); err != nil {
		return err
	}
	return newGames(w, empty)
}

// startUp shows what a new dependency costs: the time for the least input, and the packages' own share of it.
func startUp(w *workshop, empty string) error {
	input, err := w.write("input", []byte("1\n1\n0\n"))
	if err != nil {
		return err
	}
	ms, _, err := w.race(*rounds, job{input, []string{w.gridsim, "solve", "pinball"}}, job{input, []string{empty}})
	traced := exec.Command(w.gridsim, "--version")
	traced.Env = append(os.Environ(), "GODEBUG=inittrace=1")
	trace, traceErr := traced.CombinedOutput()
	if err := cmp.Or(err, traceErr); err != nil {
		return err
	}
	var total, longest float64
	var dearest string
	for _, m := range regexp.MustCompile(`init (\S+) @\S+ ms, (\S+) ms clock`).FindAllStringSubmatch(string(trace), -1) {
		took, _ := strconv.ParseFloat(m[2], 64) // the runtime wrote it
		total += took
		if took > longest {
			longest, dearest = took, m[1]
		}
	}
	fmt.Printf("\nStart-up takes %.2f ms, %.2f times an empty Go program's. Packages initialise for %.2f ms, %s the longest (%.2f ms).\n",
		ms[0], ms[0]/ms[1], total, dearest, longest)
	return nil
}

func againstBaseline(w *workshop, baseline, empty string) error {
	fmt.Println("\n| 50 boards of N = 100 | Baseline | gridsim | Ratio | Empty Go program | Peak memory |\n|---|--:|--:|--:|--:|--:|")
	for _, kind := range []string{"sparse", "medium", "dense", "snake"} {
		input, err := w.write("input", workload(kind, 50, 100))
		if err != nil {
			return err
		}
		ours := job{input, []string{w.gridsim, "solve", "pinball"}}
		ms, outputs, err := w.race(*rounds, job{input, []string{baseline}}, ours, job{input, []string{empty}})
		if err != nil {
			return err
		}
		if outputs[0] != outputs[1] {
			return fmt.Errorf("gridsim and the baseline disagree on %s", kind)
		}
		fmt.Printf("| %s | %.1f ms | %.2f ms | %.1f× | %.2f ms | %s |\n", kind, ms[0], ms[1], ms[0]/ms[1], ms[2], w.peakMemory(ours))
	}
	return nil
}

func scaling(w *workshop) error {
	fmt.Println("\n| Boards | T | N | Time | Time a cell | Peak memory |\n|---|--:|--:|--:|--:|--:|")
	for _, size := range []struct {
		kind     string
		cases, n int
	}{
		{"dense", 1, 500}, {"dense", 1, 1000}, {"dense", 1, 2000},
		{"snake", 1, 500}, {"snake", 1, 1000}, {"snake", 1, 2000},
		{"dense", 500, 100}, {"dense", 5000, 100},
	} {
		input, err := w.write("input", workload(size.kind, size.cases, size.n))
		if err != nil {
			return err
		}
		ours := job{input, []string{w.gridsim, "solve", "pinball"}}
		ms, _, err := w.race(11, ours)
		if err != nil {
			return err
		}
		fmt.Printf("| %s | %d | %d | %.1f ms | %.1f ns | %s |\n", size.kind, size.cases, size.n, ms[0],
			ms[0]*1e6/float64(size.cases*size.n*size.n), w.peakMemory(ours))
	}
	return nil
}

func newGames(w *workshop, empty string) error {
	fmt.Println("\n| A game of 1000 turns | gridsim | Empty Go program | Difference |\n|---|--:|--:|--:|")
	for _, game := range []string{"newgame2", "newgame"} {
		input := "testdata/cases/" + game + "/ends-on-1000.in"
		ms, _, err := w.race(*rounds, job{input, []string{w.gridsim, "solve", game}}, job{input, []string{empty}})
		if err != nil {
			return err
		}
		fmt.Printf("| %s | %.2f ms | %.2f ms | %.2f ms |\n", game, ms[0], ms[1], ms[0]-ms[1])
	}
	return nil
}
