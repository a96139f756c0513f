package locate

import (
	"cmp"
	"context"
	"math"
	"slices"
	"time"

	"example.com/gridsim/internal/check/locate/operators"
	"example.com/gridsim/internal/check/locate/rig"
	"example.com/gridsim/internal/check/runner"
	"example.com/gridsim/internal/judge"
)

// candidate is an edit, with what has come of it.
type candidate struct {
	*operators.Proposal
	stage *stage
	// rank is its cost, with what is known of this failure.
	rank float64
	// built runs it, once it is ready.
	built *rig.Copy
	// patient says that it has already run out of time once.
	patient bool
	// watched says that it has not mended the answer, and is now tried for its slope.
	watched bool
	grade
	// hasMetSuite says that it has been tried on the suite.
	hasMetSuite bool
}

func (c *candidate) text() string { return c.Apply(c.stage.file.Text) }

// lines returns those of the user's file that it changes.
func (c *candidate) lines() (lines []int) {
	for _, token := range c.Tokens {
		if line := c.stage.lines[token]; !slices.Contains(lines, line) {
			lines = append(lines, line)
		}
	}
	return lines
}

// chain returns the edits that it builds on, and then itself. The removal of prints is last, since it says the least.
func (c *candidate) chain() (chain []*candidate) {
	for ; c != nil && c.Operator != operators.DebugPrint; c = c.stage.base {
		chain = slices.Insert(chain, 0, c)
	}
	if c != nil {
		chain = append(chain, c)
	}
	return chain
}

// handicap is what building on a partial edit adds to the rank of the next.
func (c *candidate) handicap() float64 {
	unmended := 1 - float64(c.mends)/float64(c.failing)
	if c.gain > 0 {
		return c.stage.handicap + mendsFew*unmended + c.doubtOfGain()
	}
	handicap := c.stage.handicap + furtherEdit + max(c.rank-likelyEdit, 0)/2 + mendsFew*unmended
	if c.mendsNearlyAll() { // the input that it breaks has then passed by luck
		return handicap - furtherEdit
	}
	return handicap + eachBreak*float64(c.breaks)
}

// doubtOfGain is the lower, the further an edit gets. One that gets far is known to be right, however dear it was, but an odd one may gain a few states by chance.
func (c *candidate) doubtOfGain() float64 {
	far := min(math.Log2(float64(c.gain)), furthestGain)
	doubt := breaksAll*float64(c.breaks)/float64(max(c.passing, 1)) - far
	if far < furthestGain {
		doubt += max(c.Cost-likelyEdit, 0) / 2
	}
	return doubt
}

func (g grade) mendsNearlyAll() bool {
	const least = 8
	return g.mends >= least && 5*g.mends >= 4*g.failing
}

func byRank(candidates []*candidate) {
	slices.SortStableFunc(candidates, func(a, b *candidate) int { return cmp.Compare(a.rank, b.rank) })
}

// try runs an edit on an input.
func (s *search) try(ctx context.Context, c *candidate, in judge.Input, limit time.Duration) *runner.Run {
	const leastOutput, withDebugPrints = 256 << 10, 32
	mostOutput := leastOutput + 4*len(in.Answer())
	if s.Failure.DebugLine != nil {
		mostOutput *= withDebugPrints
	}
	result, err := c.built.Run(ctx, s.setup.TextOf(in), limit, mostOutput)
	run := s.setup.Judge(ctx, in, result, err)
	run.Limit = limit
	return run
}
