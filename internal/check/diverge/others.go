package diverge

import (
	"context"
	"slices"

	"example.com/gridsim/internal/check/record"
	"example.com/gridsim/internal/check/runner"
)

// otherInputs looks at other failing inputs than the counterexample, which is the first of its runs.
type otherInputs struct {
	*shelf
	own    []*record.Recording
	truths []truth
	runs   []*runner.Run
	// whole records a run of which there is only a glimpse, or gives nil.
	whole func(i int) *record.Recording
}

// improve returns what the counterexample has shown, unless another input shows more, or shows it in the first round.
// The smallest may be so plain that no state can go wrong in it.
func (o otherInputs) improve(ctx context.Context, found Findings) Findings {
	gauge := found.Gauge // the search for a fix goes by the counterexample
	if found.Difference == nil || found.mayBeLate {
		if other, ok := o.firstThat(ctx, o.runs, Findings.isFirm); ok {
			found = other
		}
	}
	if found.round > 1 {
		isAtOnce := func(other Findings) bool { return other.isFirm() && other.round == 1 }
		if other, ok := o.firstThat(ctx, found.lostAtOnce, isAtOnce); ok {
			found = other
		}
	}
	found.Gauge = gauge
	return found
}

func (f Findings) isFirm() bool { return f.Difference != nil && !f.isWeak && !f.mayBeLate }

// isLostOnlyHere reports whether no other failing input misses a state. To catch up counts too, in a program that otherwise has every state.
func (c *comparison) isLostOnlyHere(p *pairing) bool {
	if p.keepsEveryState() {
		lost, _ := c.failuresLost(p)
		return lost == 1
	}
	return c.missesOnFailures(p) == 1
}

// firstThat tries a few of some runs, and returns false if none serves.
func (o otherInputs) firstThat(ctx context.Context, among []*runner.Run, serves func(Findings) bool) (Findings, bool) {
	others := slices.DeleteFunc(otherFailures(o.own, o.runs), func(i int) bool { return !slices.Contains(among, o.runs[i]) })
	for _, i := range shortestAndSpread(others) {
		recordings, reordered := inFront(o.own, i), inFront(o.runs, i)
		right := truthsInFront(o.truths, reordered, i)
		found := o.search(ctx, recordings, right, reordered)
		if serves(found) && o.own[i].Cut && !o.runs[i].BrokeLimit() {
			recordings[0] = o.whole(i)
			found = o.search(ctx, recordings, right, reordered)
		}
		if serves(found) {
			found.Difference.Input = o.runs[i].Text
			return found, true
		}
	}
	return Findings{}, false
}

// shortestAndSpread takes the first few, and some of the rest. The shortest inputs may all be too plain for anything to happen.
func shortestAndSpread(sorted []int) []int {
	const mostShort, mostLonger = 4, 2
	short := min(len(sorted), mostShort)
	return slices.Concat(sorted[:short], spread(sorted[short:], mostLonger))
}

// otherFailures returns the places of those that were recorded, beside the first. The shortest come first.
func otherFailures(own []*record.Recording, runs []*runner.Run) (others []int) {
	for i, run := range runs {
		if i > 0 && !run.Passed() && own[i] != nil {
			others = append(others, i)
		}
	}
	slices.SortStableFunc(others, func(a, b int) int { return len(runs[a].Text) - len(runs[b].Text) })
	return others
}

// roundOfDifference returns the truth's round in which a difference arises, or 0 if that is not known.
func (c *comparison) roundOfDifference(d *difference) int {
	round := c.roundsOfTruth(d)
	if c.byRules || round == nil || d.goesOn {
		return 0
	}
	return round(0, d.gameStep())
}

// lostAtOnce returns the runs that lose a pairing in their first round. What a later round starts from may already be wrong,
// in a variable that is not paired. That cannot be if a game has only the one fact.
func (c *comparison) lostAtOnce(d *difference) (runs []*runner.Run) {
	round := c.roundsOfTruth(d)
	if c.byRules || round == nil || c.moments != nil && len(c.true.Variables) == 1 {
		return nil
	}
	for input := range d.courses {
		if step, isLost := d.lostAt(input); isLost && round(input, step) == 1 {
			runs = append(runs, c.runs[input])
		}
	}
	return runs
}

// mayBeLate reports whether a difference is in so few cells that the states before it may have been right by chance,
// as all the other failing inputs are lost sooner. A reference's plain number may always be late.
func (c *comparison) mayBeLate(d *difference) bool {
	const fewCells, leastLost = 6, 3
	if d.own.axes == 0 {
		return !c.isGame()
	}
	if c.byRules || max(len(d.got), len(d.want)) > fewCells {
		return false
	}
	sooner, lost := 0, 0
	for input, course := range d.courses {
		if input == 0 || c.passes[input] || course.missed == 0 {
			continue
		}
		lost++
		if course.news < d.courses[0].news {
			sooner++
		}
	}
	return lost >= leastLost && sooner == lost
}

// isLedElsewhere reports whether another board goes wrong ahead of a difference's, on most of the other inputs that lose that.
// On the first it may be wrong too, where the right step happens to change nothing.
func (c *comparison) isLedElsewhere(d *difference, trusted []*pairing) bool {
	const least = 2
	return !c.byRules && slices.ContainsFunc(trusted, func(other *pairing) bool {
		isApart := other.own.variable != d.own.variable && other.true.variable != d.true.variable
		if !isApart || other.trust == sameInput || other.own.axes == 0 || other.blur() > 0 || !c.isMainState(other) || !c.true.isOuter(other.point) {
			return false
		}
		lost, led := 0, 0
		for input := 1; input < len(d.courses); input++ {
			step, isLost := d.lostAt(input)
			if !isLost {
				continue
			}
			lost++
			if skipped := other.courses[input].firstSkipped; skipped > 0 && other.true.timelines[input][skipped].step < step {
				led++
			}
		}
		return led >= least && 2*led > lost
	})
}

func inFront[T any](all []T, i int) []T {
	swapped := slices.Clone(all)
	swapped[0], swapped[i] = swapped[i], swapped[0]
	return swapped
}

func truthsInFront(truths []truth, reordered []*runner.Run, i int) (all []truth) {
	for _, t := range truths {
		switch {
		case t.game != nil:
			return truthsByRules(reordered)
		case t.moments != nil:
			all = append(all, statedFacts(inFront(t.stated, i)))
		default:
			all = append(all, truth{recordings: inFront(t.recordings, i)})
		}
	}
	return all
}
