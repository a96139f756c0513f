// Bench measures whole gridsim processes. Timed runs are interleaved with what they are
// compared to, so the ratios hold on a busy machine. docs/figures.md gives each part's method.
//
// Run it from the repository root: go run ./bench [FLAGS] solve|replay|test|pairs|bugs|lines|folders|shrinking|checkers|largest|rejected|programs|agreement|survivors|steps|walks|doubts...
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"runtime"
)

var (
	rounds      = flag.Int("rounds", 101, "timed runs of each quick command")
	pairsDir    = flag.String("pairs", "", "a folder of wrong and mended programs")
	programsDir = flag.String("programs", "", "a folder of real programs")
	against     = flag.String("against", "", "another gridsim, to compare with")
	testRounds  = flag.Int("test-rounds", 3, "timed runs of each test")
	archive     = flag.String("archive", "", "a clone of testcase-ac, for the parts that need folders")
	folders     = flag.Int("folders", 200, "folders in the sample")
	sample      = flag.Int("sample", 30, "mutants for each language, or for each problem")
	seed        = flag.Uint64("seed", 1, "chooses the samples")
	only        = flag.String("only", "", "try only the bugs, solutions or problems that match this pattern")
	verbose     = flag.Bool("v", false, "tell of every case, not only the misses")
	cgo         = flag.Bool("cgo", false, "build gridsim as a plain go build does where a C compiler is installed")
)

func main() {
	log.SetFlags(0)
	flag.Parse()
	if err := run(flag.Args()); err != nil {
		log.Fatal("bench: ", err)
	}
}

func run(names []string) error {
	parts := map[string]func(*workshop) error{
		"solve": benchSolve, "replay": benchReplay, "test": benchTest,
		"pairs": benchPairs, "bugs": benchBugs, "lines": benchLines, "folders": benchFolders, "shrinking": benchShrinking, "checkers": benchCheckers,
		"largest": benchLargest, "rejected": benchRejected, "programs": benchPrograms, "agreement": benchAgreement, "survivors": benchSurvivors,
		"steps": benchSteps, "walks": benchWalks, "doubts": benchDoubts,
	}
	if len(names) == 0 {
		names = []string{"solve", "replay", "test"}
	}
	dir, err := os.MkdirTemp("", "gridsim-bench-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	w := &workshop{dir: dir, gridsim: filepath.Join(dir, "gridsim.exe")}
	if err := goBuild(w.gridsim, "./cmd/gridsim"); err != nil {
		return err
	}
	fmt.Printf("%s/%s, %d cores, %s\n", runtime.GOOS, runtime.GOARCH, runtime.NumCPU(), runtime.Version())
	for _, name := range names {
		part := parts[name]
		if part == nil {
			return fmt.Errorf("there is no benchmark %q", name)
		}
		if err := part(w); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	return nil
}
