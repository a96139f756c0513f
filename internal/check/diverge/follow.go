package diverge

import (
	"cmp"
	"slices"

	"example.com/gridsim/internal/check/record"
)

// course is how far the learner follows the truth on one input.
type course struct {
	// reached are the places of the two timelines at which they agree.
	reached []meeting
	// hasInput says that the state that was read is among them, and news counts the later ones.
	hasInput bool
	news     int
	// skips counts the states that the learner does without, and yet gets to the next.
	skips int
	// firstSkipped is the place of the first such, which comes after so many meetings.
	firstSkipped, beforeSkip int
	// missed is the place of the truth's state from which it is never seen again, or 0.
	missed int
	// undone is that place instead, if it is only of the move that ends the game.
	undone int
	// isCutOff says that a list has grown too long to be followed.
	isCutOff bool
}

type meeting struct{ own, true int }

func (c course) last() meeting {
	if len(c.reached) == 0 {
		return meeting{}
	}
	return c.reached[len(c.reached)-1]
}

// upToSkip returns the course as if it were lost at the first state that it does without.
func (c course) upToSkip() course {
	return course{reached: c.reached[:c.beforeSkip], hasInput: c.hasInput, news: max(c.beforeSkip-1, 0), missed: c.firstSkipped}
}

// follow looks for the truth's states among the learner's, in order.
func (c *comparison) follow(p *pairing, input int) (course course) {
	// One move of a game changes few cells, so a state that comes much later is met by chance.
	const mostSkips, mostInAMove, mostStates = 2, 24, 12_000
	read, timeline := p.true.read[input], p.true.timelines[input]
	places := c.true.seenAt(p.true)[p.point][input]
	afterReading, _ := slices.BinarySearch(places, read+1)
	places = places[afterReading:min(len(places), afterReading+mostStates)]
	if read > 0 && timeline[read].hash != 0 {
		places = append([]int{read}, places...)
	}
	skipped := 0
	for i, place := range places {
		if !c.true.keepsAll && c.true.isOuter(p.point) && c.true.isWiped(p.true, input, place) {
			continue
		}
		visits := p.own.placesOf(input, timeline[place].hash)
		next, _ := slices.BinarySearch(visits, course.last().own)
		found := next < len(visits) && visits[next] <= p.endOfTry(input, course.last().own)
		if found && skipped > 0 && visits[next] == course.last().own { // to stand still is not to catch up
			found = false
		}
		if found && c.byRules && len(course.reached) > 0 && visits[next] > course.last().own+mostInAMove {
			found = false
		}
		if found && c.rollsOtherwise(p, input, course.last(), meeting{visits[next], place}) {
			found = false
		}
		if !found && p.isBeyondHorizon(input, place, course.last()) {
			course.missed, course.isCutOff = 0, true
			break
		}
		if !found {
			course.missed = cmp.Or(course.missed, place)
			if course.firstSkipped == 0 {
				course.firstSkipped, course.beforeSkip = place, len(course.reached)
			}
			skipped++
			if skipped > mostSkips || p.true.isDie || p.true.isStill { // these are soon right again by chance
				break
			}
			continue
		}
		course.reached = append(course.reached, meeting{visits[next], place})
		course.skips += skipped
		course.missed, skipped = 0, 0
		if i == 0 && (place == read || place == 1) {
			course.hasInput = true
		} else if !p.isGiven(input, place) {
			course.news++
		}
	}
	if course.missed > 0 && len(course.reached) > 0 {
		last := &course.reached[len(course.reached)-1]
		last.own = p.own.afterRefilling(input, last.own)
	}
	switch {
	case course.missed == 0:
	case c.mayComeLater(p, input, course):
		course.missed = 0
	case c.stopsInLastMove(p, input, course):
		course.missed, course.undone = 0, course.missed
	}
	return course
}

// isWiped reports whether a reference clears its board only to fill it again in the same round.
func (s *side) isWiped(r *reading, input, place int) bool {
	timeline := r.timelines[input]
	if timeline[place].hash != 0 || place+1 == len(timeline) {
		return false
	}
	whileEmpty := s.runs[input].Steps[timeline[place].step:timeline[place+1].step]
	return !slices.ContainsFunc(whileEmpty, func(step record.Step) bool { return s.beginsRound(step.Point) })
}
