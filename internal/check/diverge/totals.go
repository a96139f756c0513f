package diverge

import (
	"cmp"
	"slices"

	"example.com/gridsim/internal/check/record"
)

// A total that is added up wrongly harms no other state, and gives no right answer to be paired by. It is known by being printed.

// totalOf pairs a number that the learner prints with the truth's total, if it never has the value that it misses. Else it returns nil.
func (c *comparison) totalOf(r *reading, truths []beats) *pairing {
	if c.own.runs[0].Cut || !r.onlyGrows() || !c.own.endsByNaming(r.variable) {
		return nil
	}
	growing := slices.DeleteFunc(slices.Clone(truths), func(truth beats) bool { return !truth.onlyGrows() })
	var fits []totalFit
	for _, own := range c.own.beatsWith(r, 1) {
		for _, truth := range growing {
			if p := c.inStep(own, truth); p != nil && c.areAnswers(p) {
				fits = append(fits, totalFit{p, own.count(), truth.count()})
			}
		}
	}
	if len(fits) == 0 {
		return nil
	}
	best := slices.MaxFunc(fits, compareFits)
	if missed := best.courses[0].missed; missed == 0 || len(r.placesOf(0, best.true.timelines[0][missed].hash)) > 0 {
		return nil
	}
	return best.pairing
}

// totalFit is a pairing, with how many values each side has at its point.
type totalFit struct {
	*pairing
	ownValues, trueValues int
}

// compareFits goes by the right values. Where there are none, it takes the truth's finest steps, and as many of the learner's.
func compareFits(a, b totalFit) int {
	misfit := func(f totalFit) int { return max(f.ownValues-f.trueValues, f.trueValues-f.ownValues) }
	return cmp.Or(a.changesMet()-b.changesMet(), a.trueValues-b.trueValues, misfit(b)-misfit(a))
}

func (b beats) count() (values int) {
	for _, places := range b.places {
		values += len(places)
	}
	return values
}

// endsByNaming reports whether a variable is in the last statement of the first run that has any number, as the one that prints the answer is.
func (s *side) endsByNaming(variable int) bool {
	isNumber := func(named int) bool {
		return slices.ContainsFunc(s.readings, func(r *reading) bool { return r.variable == named && r.axes == 0 && !r.column })
	}
	run := s.runs[0]
	last := s.lastStepWhere(0, len(run.Steps)-1, func(p record.Point) bool { return slices.ContainsFunc(p.Names, isNumber) })
	return run.PointOf(last).Depth == 0 && slices.Contains(run.PointOf(last).Names, variable)
}

// firstWrongTotal returns a difference in a total, in a round through which the main state is right, or nil.
func (c *comparison) firstWrongTotal(trusted []*pairing) *difference {
	totals := slices.Clone(c.totals)
	for _, p := range trusted {
		if p.beats != nil && p.courses[0].missed > 0 && p.isOfATotal() && c.areAnswers(p) {
			totals = append(totals, p)
		}
	}
	for _, total := range totals {
		d := c.differenceInStep(total)
		if d == nil || !c.isTelling(d, trusted) {
			continue
		}
		bearsOut := func(p *pairing) bool { return c.isRightThrough(p, d) && !p.hasSkippedBy(d.trueStep(), trusted) }
		if slices.ContainsFunc(trusted, bearsOut) {
			return d
		}
	}
	return nil
}

// isRightThrough reports whether a pairing of the main state is played in the same loops as a difference, and is right in that round.
func (c *comparison) isRightThrough(p *pairing, d *difference) bool {
	course, round := p.courses[0], c.roundsOfTruth(d)
	if p.trust == sameInput || p.own.axes == 0 || !c.isMainState(p) || p.true.isCopy || course.news == 0 || course.skips > 0 {
		return false
	}
	own, right := p.own.timelines[0][course.last().own].step, p.true.timelines[0][course.last().true].step
	if d.blamed >= 0 && !c.own.areInSameLoop(own, d.blamed) || !c.isGame() && !c.true.areInSameLoop(right, d.trueStep()) {
		return false
	}
	if p.hasGonePast(d) {
		return false
	}
	lost, isLost := p.lostAt(0)
	return !isLost || round != nil && round(0, lost) > round(0, d.trueStep())
}

// hasSkippedBy reports whether a finer pairing of the same board, whose states the learner has on other inputs, does without one by a step of the truth's.
// A board may end right after wrong rounds.
func (p *pairing) hasSkippedBy(step int, trusted []*pairing) bool {
	return slices.ContainsFunc(trusted, func(finer *pairing) bool {
		skipped := finer.courses[0].firstSkipped
		return p.joinsSameAs(finer) && finer.news > p.news && finer.skips < finer.news/2 && skipped > 0 && finer.true.timelines[0][skipped].step <= step
	})
}

// hasGonePast reports whether a pairing is beyond a total's next right value too, when the wrong one is written. That may be meant for a later time, such as the end.
func (p *pairing) hasGonePast(d *difference) bool {
	later := d.true.timelines[0][d.due+1:]
	return len(later) > 0 && slices.ContainsFunc(p.courses[0].reached, func(m meeting) bool {
		return p.own.timelines[0][m.own].step <= d.blamed && p.true.timelines[0][m.true].step > later[0].step
	})
}

// areInSameLoop reports whether the same outermost loop is running at two steps of the first run.
func (s *side) areInSameLoop(step, other int) bool {
	loop, _ := s.roundOf(step)
	otherLoop, _ := s.roundOf(other)
	return loop == otherLoop
}
