package solution

import (
	"testing"

	"example.com/gridsim/internal/solution/warm"
)

func TestTheStallThatCompilesIsNotLentForARun(t *testing.T) {
	compiler := &stall{helper: &warm.Helper{}, compiles: true}
	w := &workshop{dir: t.TempDir(), idle: []*stall{compiler}}
	forRun, err := w.takeStall(false)
	if err != nil || forRun == compiler {
		t.Fatal("a run has taken the warm javac", err)
	}
	w.idle = []*stall{{helper: &warm.Helper{}}, compiler}
	if forCompile, _ := w.takeStall(true); forCompile != compiler {
		t.Error("a compile should go to the warm javac")
	}
}
