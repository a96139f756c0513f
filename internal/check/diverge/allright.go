package diverge

import (
	"slices"
	"strings"

	"example.com/gridsim/internal/lang"
)

// allRight speaks if the main state has been followed to the end of the truth, and nothing is lost on the way.
func (c *comparison) allRight(pairings []*pairing) (none lang.Text) {
	if c.crashes && c.own.endsWhileReading(0) { // a state that never changes would pass for right
		return none
	}
	var names []string
	followed := map[int]bool{}
	for _, p := range pairings {
		if p.trust == sameInput || p.own.axes == 0 || p.isSummary() && p.trust < provedByPasses || !c.isMainState(p) {
			continue
		}
		course := p.courses[0]
		if course.missed > 0 && c.isHeldElsewhere(p) { // a stale copy
			continue
		}
		if course.missed == 0 && course.skips > 0 && p.passesSkipping > 1 { // it does without such states where it is right too
			continue
		}
		if course.isLost() || p.blur() == 0 && c.missesOnFailures(p) > 1 {
			return none
		}
		isAtEnd := course.undone > 0 || c.isLastState(p, 0, course.last().true)
		// If the truth never changes, all the play may be in the marks that a view hides.
		saysEnough := course.news > 0 || p.blur() == 0 && (p.trust == provedByPasses || p.misses == 0 && p.skips == 0)
		if p.true.isCopy { // most of its states are seen only deep within the search
			saysEnough = course.news > 0 && p.trust == provedByPasses
		}
		restsThere := c.byRules || p.endsThere() || c.isUsedUpAfterPlay(p)
		if isAtEnd && !p.isSummary() && saysEnough && !p.meetsOnlyWhenEmpty() && !p.isHeading() && restsThere && !c.playsOnInACopy(p) {
			names = append(names, p.own.owner(c.own.Plan))
			followed[p.true.variable] = true
		}
	}
	if len(names) == 0 || c.moments != nil && !c.coversChiefFact(followed) {
		return none
	}
	names = slices.Compact(slices.Sorted(slices.Values(names)))
	return lang.F("On this input every right state, to the last, is seen in your %s. So look at how the program ends, and at how it works out and prints its answer.",
		"이 입력에서 %s 값은 마지막까지 모두 올바릅니다. 종료 조건과, 답을 계산하고 출력하는 부분을 살펴보세요.", strings.Join(names[:min(len(names), 3)], ", "))
}

// meetsOnlyWhenEmpty reports whether the board is empty in every state that is played to, or all along. A wrong program comes to that too, in its own time.
func (p *pairing) meetsOnlyWhenEmpty() bool {
	course := p.courses[0]
	played := course.reached
	if course.hasInput && course.news > 0 {
		played = played[1:]
	}
	return !slices.ContainsFunc(played, func(m meeting) bool { return p.true.timelines[0][m.true].hash != 0 })
}

// playsOnInACopy reports whether a reference hands its last board to another variable, which changes it further, as a search does.
func (c *comparison) playsOnInACopy(p *pairing) bool {
	if c.isGame() {
		return false
	}
	timeline := p.true.timelines[0]
	last := timeline[len(timeline)-1]
	return last.hash != 0 && slices.ContainsFunc(c.true.readings, func(other *reading) bool {
		copied := other.placesOf(0, last.hash)
		if other.variable == p.true.variable || other.path != p.true.path || other.view != p.true.view || len(copied) == 0 {
			return false
		}
		isLaterState := func(m moment) bool { return m.step > last.step && m.hash != 0 && m.hash != last.hash }
		return slices.ContainsFunc(other.timelines[0][copied[0]:], isLaterState)
	})
}

// coversChiefFact reports whether one of some facts changes at each step at which a game's first does. A smell may be right while the fish are not.
func (c *comparison) coversChiefFact(facts map[int]bool) bool {
	const chief = 0
	due, covered := map[int]bool{}, map[int]bool{}
	for p, writes := range c.true.histories[0] {
		for _, w := range writes {
			due[w.step] = due[w.step] || p.variable == chief && w.step > 0
			covered[w.step] = covered[w.step] || facts[p.variable]
		}
	}
	for step, isDue := range due {
		if isDue && !covered[step] {
			return false
		}
	}
	return true
}

func (p *pairing) isHeading() bool { return p.true.axes == 1 && p.true.codes != [4]content{} }

// followsPlaces reports whether a pairing shows where the pieces are, all through the first input.
func (p *pairing) followsPlaces() bool {
	return !p.isHeading() && p.courses[0].news > 0 && !p.courses[0].isLost()
}

// endsThere reports whether the last state that is met is the learner's last too. Else it may be a half-done one that is right by chance.
func (p *pairing) endsThere() bool {
	rest := p.own.timelines[0][p.courses[0].last().own:]
	return !slices.ContainsFunc(rest, func(m moment) bool { return m.hash != 0 && m.hash != rest[0].hash })
}

// isUsedUpAfterPlay reports whether the loop that has made the last right state ends, and another then changes the board, as it does where the answer is right.
// A flood fill that counts the groups often clears them.
func (c *comparison) isUsedUpAfterPlay(p *pairing) bool {
	const leastPasses = 2
	own, last := p.own.timelines[0], p.courses[0].last().own
	if p.trust < provedByPasses || p.courses[0].news == 0 || last+1 == len(own) {
		return false
	}
	playing, _ := c.own.roundOf(own[last].step)
	using, _ := c.own.roundOf(own[last+1].step)
	usedUp := 0
	for input, course := range p.courses {
		if c.passes[input] && c.isLastState(p, input, course.last().true) && course.last().own+1 < len(p.own.timelines[input]) {
			usedUp++
		}
	}
	return playing > 0 && using != playing && usedUp >= leastPasses
}

// missesOnFailures counts the failing inputs on which a state is never reached. With some, the ending is not the thing to look at.
func (c *comparison) missesOnFailures(p *pairing) (misses int) {
	for input, course := range p.courses {
		if !c.passes[input] && course.missed > 0 {
			misses++
		}
	}
	return misses
}
