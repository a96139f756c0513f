package diverge

import (
	"slices"

	"example.com/gridsim/internal/check/record"
)

// A state that is not reached is no fault if the recording, or the game, ends just there.

// mayComeLater reports whether a recording was cut too soon after the last meeting to tell.
func (c *comparison) mayComeLater(p *pairing, input int, course course) bool {
	run := c.own.runs[input]
	if !run.Cut {
		return false
	}
	since := p.own.timelines[input][course.last().own].step
	if c.answers[input] == "" { // it may never end
		return 2*since > len(run.Steps)
	}
	right, due := p.true.timelines[input][course.last().true].step, p.true.timelines[input][course.missed].step
	if course.news == 0 {
		return 4*(due-right) > len(c.true.runs[input].Steps) && input > 0
	}
	const margin = 3
	return len(run.Steps)-since < margin*since*(due-right)/max(right, 1) || 2*since > len(run.Steps) && course.news < 8
}

// stopsInLastMove reports whether only the move that ends the game is missed, and the program ends there too. It need not finish that one.
func (c *comparison) stopsInLastMove(p *pairing, input int, course course) bool {
	game := c.true.runs[input]
	isLast := c.byRules && !game.Cut && p.true.timelines[input][course.missed].step == len(game.Steps)-1
	const mostHalfDone = 8
	return isLast && len(p.own.timelines[input])-1-course.last().own <= mostHalfDone && !c.own.runs[input].Cut
}

// finishesLastMove reports whether the learner makes all of that move on the inputs that pass.
func (c *comparison) finishesLastMove(p *pairing) bool {
	const least = 2
	finished := 0
	for input, course := range p.courses {
		game := c.true.runs[input]
		switch {
		case !c.passes[input] || game.Cut:
		case course.undone > 0:
			return false
		case p.true.timelines[input][course.last().true].step == len(game.Steps)-1:
			finished++
		}
	}
	return finished >= least
}

// neverBeginsLastRound reports whether the move that is left undone is the first of its round, in a program that does see
// other games end. It has then given up a round too soon.
func (c *comparison) neverBeginsLastRound(p *pairing) bool {
	const least = 2
	last, ended := len(c.true.runs[0].Steps)-1, 0
	for input, game := range c.true.runs {
		if c.passes[input] && !game.Cut {
			ended++
		}
	}
	return ended >= least && c.roundAt(last) > c.roundAt(last-1) && p.endsThere()
}

// neverEndsRight reports whether the last state is missed here, and nothing shows that the learner means to reach it.
func (c *comparison) neverEndsRight(p *pairing) bool {
	if c.byRules || !c.isLastState(p, 0, p.courses[0].missed) || !p.own.everChanges() {
		return false
	}
	for input, course := range p.courses {
		if course.news > 0 && c.isLastState(p, input, course.last().true) {
			return false
		}
	}
	return true
}

// mayBeForestalledByTheEnd reports whether something is left undone in a game's last round, which ends by a rule that ends none of those that pass.
// A program may put that step later in its round, and so rightly never get to it.
func (c *comparison) mayBeForestalledByTheEnd(d *difference) bool {
	const leastPasses = 2
	if c.moments == nil || d.passesFollowed < leastPasses || !d.staysSo || d.blamed >= 0 || c.endsBadly || c.true.runs[0].Cut {
		return false
	}
	last := len(c.moments) - 1
	if momentOf(d.trueStep()) == last || c.roundAt(d.trueStep()) < c.moments[last].Round {
		return false
	}
	lastRule := func(run *record.Recording) int { return run.Steps[len(run.Steps)-2].Point } // each moment is recorded twice
	for input, run := range c.true.runs {
		if c.passes[input] && !run.Cut && lastRule(run) == lastRule(c.true.runs[0]) {
			return false
		}
	}
	return true
}

// isOfAnAbandonedRound reports whether a difference lies in the round that a reference leaves halfway, when it has its answer.
// Each program has done another part of that round by then.
func (c *comparison) isOfAnAbandonedRound(d *difference) bool {
	run := c.true.runs[0]
	end := len(run.Steps) - 1
	loop := run.PointOf(end).Outermost
	if c.isGame() || run.Cut || loop == 0 || run.PointOf(end).Test == 0 || d.own.axes == 0 || d.true.isCopy {
		return false
	}
	passes := c.true.passesOf(loop)
	if passes == nil || len(passes[0]) == 0 {
		return false
	}
	begun := passes[0][len(passes[0])-1]
	if d.due > d.held {
		return d.trueStep() > begun && !c.isMainState(d.pairing)
	}
	ownLoop, _ := c.own.roundOf(d.at())
	ownPasses := c.own.passesOf(ownLoop)
	return d.heldStep() < begun && ownPasses != nil && len(ownPasses[0]) == len(passes[0]) && passAt(ownPasses[0], d.at()) == len(passes[0])
}

// hasNothingLeftToPlay reports whether a program just ends, once a reference's board of pieces has emptied for good. The later rounds may change no answer.
func (c *comparison) hasNothingLeftToPlay(d *difference) bool {
	if c.isGame() || !d.staysSo || d.blamed >= 0 || c.endsBadly || d.true.isDie {
		return false
	}
	states := d.true.timelines[0]
	firstChange, firstMissed := states[min(d.true.read[0]+1, d.due)].step, states[min(d.held+1, d.due)].step
	return slices.ContainsFunc(c.true.readings, func(pieces *reading) bool {
		timeline := pieces.timelines[0]
		last := timeline[len(timeline)-1]
		isWhole := pieces.axes >= 2 && pieces.indirection() == 0 && !pieces.column && pieces.recoding == asItIs
		isGiven := len(timeline) > 1 && timeline[1].step < firstChange && c.true.lasts(pieces.variable)
		return isWhole && isGiven && last.hash == 0 && last.step < firstMissed && !c.true.sharesAState(pieces.variable, d.true)
	})
}

// sharesAState reports whether a variable, in some view, has one of a reading's states on the first input, as its next board or a copy does.
func (s *side) sharesAState(variable int, r *reading) bool {
	isShared := func(m moment) bool { return m.hash != 0 && len(r.placesOf(0, m.hash)) > 0 }
	return slices.ContainsFunc(s.readings, func(other *reading) bool {
		return other.variable == variable && other.axes == r.axes && slices.ContainsFunc(other.timelines[0], isShared)
	})
}
