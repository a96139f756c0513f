package locate

import (
	"cmp"
	"context"
	"slices"
	"time"

	"example.com/gridsim/internal/check/locate/operators"
)

// lookForRivals goes on for a moment, since another edit may do as well as the one found, and teach more.
func (s *search) lookForRivals(ctx context.Context, found *candidate) {
	const moment = 300 * time.Millisecond
	st := found.stage
	for _, c := range st.ready {
		if c.takesAway(found) {
			c.rank = min(c.rank, st.ready[0].rank-1, found.rank)
		} else if c.Operator.Manner == operators.Explains {
			c.rank -= teaches
		}
	}
	byRank(st.ready)
	deadline := time.Now().Add(moment)
	for len(st.ready) > 0 && st.ready[0].rank < found.rank+closeRival && time.Now().Before(deadline) && ctx.Err() == nil {
		s.sift(ctx, st)
	}
	rivals := slices.Concat([]*candidate{found}, st.passing)
	byNaturalness(rivals)
	for i, c := range rivals {
		if i == 0 || len(s.survivors) < mostSuspects && c.rank < found.rank+2*closeRival && time.Until(deadline) > -moment {
			s.passesSuite(ctx, c)
		}
	}
	byNaturalness(s.survivors)
}

// takesAway reports whether an edit removes the very test that another only changes. If both pass, the test is needless.
func (c *candidate) takesAway(other *candidate) bool {
	file := c.stage.file
	sameStatement := c.stage == other.stage && file.Owner[c.Tokens[0]] == file.Owner[other.Tokens[0]]
	return sameStatement && c.Operator.Manner == operators.Removes && other.Operator.Manner != operators.Removes && !other.MendsABound()
}

// byNaturalness puts first what a person would write.
func byNaturalness(candidates []*candidate) {
	oddness := map[*candidate]float64{}
	for _, c := range candidates {
		oddness[c] = c.Cost + c.stage.handicap
		if c.Operator.Manner == operators.Explains {
			oddness[c] -= teaches
		}
		if slices.ContainsFunc(candidates, func(other *candidate) bool { return other.takesAway(c) }) {
			oddness[c] += farFetched
		}
	}
	slices.SortStableFunc(candidates, func(a, b *candidate) int { return cmp.Compare(oddness[a], oddness[b]) })
}
