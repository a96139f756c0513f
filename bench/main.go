// Bench times whole gridsim processes against a C++ baseline and an empty Go
// program. The runs are interleaved, so the ratios hold on a busy machine.
//
// Run it from the repository root: go run ./bench [solve] [replay] [test]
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
	rounds = flag.Int("rounds", 101, "timed runs of each quick command")
	cgo    = flag.Bool("cgo", false, "build gridsim as a plain go build does where a C compiler is installed")
)

func main() {
	log.SetFlags(0)
	flag.Parse()
	if err := run(flag.Args()); err != nil {
		log.Fatal("bench: ", err)
	}
}

func run(names []string) error {
	parts := map[string]func(*workshop) error{"solve": benchSolve, "replay": benchReplay, "test": benchTest}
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
