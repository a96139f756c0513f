package game

import (
	"errors"
	"fmt"
	"iter"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/gridsim/internal/grid"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/trace"
)

// numbers is an input that can lose any one of its numbers.
type numbers struct {
	judge.Predictable
	list []int
}

func (n numbers) Text() string  { return fmt.Sprint(n.list) }
func (n numbers) Weight() []int { return []int{len(n.list)} }

func (n numbers) Smaller() iter.Seq[numbers] {
	return func(yield func(numbers) bool) {
		for from, to := range grid.Runs(len(n.list)) {
			if !yield(numbers{list: slices.Concat(n.list[:from], n.list[to:])}) {
				return
			}
		}
	}
}

func TestShrinkingKeepsOnlyWhatIsNeededAndTriesNothingTwice(t *testing.T) {
	tried := map[string]bool{}
	got := ShrinkWhile(numbers{list: rand.New(rand.NewPCG(1, 1)).Perm(40)}, func(n numbers) bool {
		if tried[n.Text()] {
			t.Error("tried again:", n.Text())
		}
		tried[n.Text()] = true
		return slices.Contains(n.list, 7) && slices.Contains(n.list, 30)
	})
	slices.Sort(got.list)
	if got.Text() != "[7 30]" {
		t.Error(got.Text())
	}
}

func TestClimbFindsThePeak(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	if best, score := Climb(0, 2000, func(n int) int { return n + rng.IntN(5) - 2 }, func(n int) int { return min(n, 120-n) }); best != 60 || score != 60 {
		t.Error(best, score)
	}
}

func TestOptionsAndChangesRefuseWhatDoesNotFit(t *testing.T) {
	tools := []Tool{{ID: "move", Cells: 2}}
	cell := trace.Pos{Row: 1, Col: 5}
	for i, err := range []error{
		Size(4, 12).Check(13), Density().Check(math.NaN()), Change{Size: new(0)}.Check(tools, 5),
		Change{Tool: "move", Cells: []trace.Pos{cell}}.Check(tools, 5), Change{Tool: "move", Cells: []trace.Pos{cell, cell}}.Check(tools, 4),
	} {
		if err == nil {
			t.Error("not refused:", i)
		}
	}
	if err := errors.Join(Size(4, 12).Check(12), Density().Check(0), Change{Tool: "move", Cells: []trace.Pos{cell, cell}}.Check(tools, 5)); err != nil {
		t.Error(err)
	}
}
