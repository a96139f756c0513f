package diverge

// A program may put off a rule until its next round begins, such as a smell's fading. It then rightly never plays the last round's.

// isPutOffPastTheEnd reports whether a program ends just short of the last round's state, after having others a pass late.
// To forget that step may be the fault, but it is then on the failing inputs alone that a state is missed.
func (c *comparison) isPutOffPastTheEnd(d *difference, pairings []*pairing) bool {
	const leastLate = 3
	if c.byRules || !d.isOfLastState() || d.blamed >= 0 || c.endsBadly {
		return false
	}
	passes, round := c.own.passesOf(c.round), c.roundsOfTruth(d)
	if passes == nil || round == nil || !d.missesLastRound(0, round) {
		return false
	}
	var endsShort, goesLate bool
	for _, p := range pairings { // each point of the truth sees other states
		if p.joinsSameAs(d.pairing) {
			endsShort = endsShort || !p.followsEveryPass() && p.mostlyMissesLastRounds(round)
			goesLate = goesLate || p.statesAPassLate(passes, round) >= leastLate
		}
	}
	return endsShort && goesLate
}

// missesLastRound reports whether the state that is never reached is of the last round which changes the part.
func (p *pairing) missesLastRound(input int, round func(input, step int) int) bool {
	timeline, missed := p.true.timelines[input], p.courses[input].missed
	return missed > 0 && round(input, timeline[missed].step) == round(input, timeline[len(timeline)-1].step)
}

func (p *pairing) mostlyMissesLastRounds(round func(input, step int) int) bool {
	count := 0
	for input := range p.courses {
		if p.missesLastRound(input, round) {
			count++
		}
	}
	return count > 1 && 4*count >= 3*p.misses
}

// statesAPassLate counts the right states that the learner has in the pass after that of their round.
func (p *pairing) statesAPassLate(passes [][]int, round func(input, step int) int) (late int) {
	for input, course := range p.courses {
		for _, m := range course.reached {
			right := p.true.timelines[input][m.true].step
			if right >= 0 && round(input, right) > 0 && p.lagAt(input, m, passes, round) == 1 {
				late++
			}
		}
	}
	return late
}
