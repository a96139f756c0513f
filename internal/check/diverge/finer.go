package diverge

import "slices"

// A pairing may be trusted only for a game's end, or for one rule, since a wrong step in between is often wiped out by chance.
// The first wrong step is in between all the same, if the learner is known to take steps of that kind.

// finerThan returns a pairing of the same two parts that is lost sooner on the first input, or nil.
func (c *comparison) finerThan(p *pairing) *pairing {
	if c.moments == nil || p.own.axes == 0 || p.blur() > 0 || p.courses[0].missed == 0 {
		return nil
	}
	fine := &pairing{own: p.own, true: p.true, point: anyRule, evidence: p.evidence, trust: p.trust}
	first := c.follow(fine, 0)
	if first.firstSkipped == 0 || first.firstSkipped >= p.courses[0].missed || first.firstSkipped < p.courses[0].last().true {
		return nil
	}
	fine.courses = []course{first}
	for input := 1; input < len(p.courses); input++ {
		fine.courses = append(fine.courses, c.follow(fine, input))
	}
	if !c.takesSuchSteps(fine, p, c.ruleOf(p.true, 0, first.firstSkipped)) && !c.changesOnceARound(p) {
		return nil
	}
	fine.courses[0] = first.upToSkip()
	return fine
}

// ruleOf returns the point of the rule that gives a place of a timeline.
func (c *comparison) ruleOf(r *reading, input, place int) int {
	return c.true.runs[input].Steps[r.timelines[input][place].step].Point
}

// takesSuchSteps reports whether the learner has several states of a rule, which a coarser pairing does not see.
func (c *comparison) takesSuchSteps(fine, coarse *pairing, rule int) bool {
	const least = 4
	states := map[uint64]bool{}
	for input, course := range fine.courses {
		for _, m := range course.reached {
			if c.ruleOf(fine.true, input, m.true) == rule && !slices.Contains(c.true.seenAt(fine.true)[coarse.point][input], m.true) {
				states[fine.true.timelines[input][m.true].hash] = true
			}
		}
	}
	return len(states) >= least
}

// changesOnceARound reports whether a game has one state in each round, and the learner's part changes in just those rounds,
// on the inputs that pass. A mirror image of the game does, and has few right states.
func (c *comparison) changesOnceARound(p *pairing) bool {
	const leastInputs, leastRounds = 3, 2
	passes := c.own.passesOf(c.round)
	if passes == nil || !p.holdsInput() {
		return false
	}
	alike := 0
	for input, course := range p.courses {
		if !c.passes[input] || !course.hasInput || c.own.runs[input].Cut {
			continue
		}
		var due, played []int
		for _, m := range p.true.timelines[input][course.reached[0].true+1:] {
			due = append(due, c.rounds[c.true.runs[input]][momentOf(m.step)])
		}
		for _, m := range p.own.timelines[input][course.reached[0].own+1:] {
			played = append(played, passAt(passes[input], m.step))
		}
		if !slices.Equal(due, slices.Compact(played)) {
			return false
		}
		if len(due) >= leastRounds {
			alike++
		}
	}
	return alike >= leastInputs
}
