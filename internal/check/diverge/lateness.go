package diverge

// A learner may come to every right state, and take a round too many for one: what should melt at once goes in two parts.
// The state that it has in between is wrong, though the truth may pass through it within a round.

// lateArrival returns the end of the first pass that should have given a right state which a later pass gives, or nil.
func (c *comparison) lateArrival(p *pairing) *difference {
	if c.byRules || p.trust == sameInput || p.own.axes != 2 || p.true.isCopy || !c.isMainState(p) || !c.true.isOuter(p.point) {
		return nil
	}
	own, reached := p.own.timelines[0], p.courses[0].reached
	for i := 1; i < len(reached); i++ {
		d := &difference{pairing: p, due: reached[i].true, held: reached[i-1].true, since: own[reached[i-1].own].step, blamed: -1}
		arrival := own[reached[i].own].step
		loop, _ := c.own.roundOf(max(arrival, 0))
		passes, round := c.own.passesOf(loop), c.roundsOfTruth(d)
		if passes == nil || round == nil {
			continue
		}
		lag, isSteady := c.lagWhereRight(d, passes, round)
		due := round(0, d.trueStep()) + lag
		if !isSteady || due < 1 || passAt(passes[0], arrival) <= due || passAt(passes[0], d.since) > due {
			continue
		}
		d.step = passes[0][due] - 1
		return d
	}
	return nil
}

// lagWhereRight returns how many passes after its round the learner has a state like the one that is due, if that is always the same on the inputs that pass.
// Each rule has its own: a parameter does not see a round's last until the next call.
func (c *comparison) lagWhereRight(d *difference, passes [][]int, round func(input, step int) int) (lag int, isSteady bool) {
	const leastStates = 5
	lags, rule := map[int]int{}, c.true.runs[0].Steps[d.trueStep()].Point
	for input, course := range d.courses {
		if !c.passes[input] || course.isLost() {
			continue
		}
		for _, m := range course.reached {
			right := d.true.timelines[input][m.true].step
			if m.true > d.true.read[input] && c.true.runs[input].Steps[right].Point == rule {
				lag = d.lagAt(input, m, passes, round)
				lags[lag]++
			}
		}
	}
	return lag, len(lags) == 1 && lags[lag] >= leastStates
}
