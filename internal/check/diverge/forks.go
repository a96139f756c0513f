package diverge

import (
	"cmp"
	"slices"

	"example.com/gridsim/internal/check/record"
)

// A search must come to every board of the reference's, in whatever order. So one that it never comes to is a fault even after its first choice,
// if it has followed the reference for long. Programs differ in how they undo a try, so those states say nothing.

// fork is the last state that a search shares with the truth, from which the truth goes on to one that the search never has.
type fork struct {
	*pairing
	// place is in the truth's timeline.
	place int
}

// wrongTry is how a search goes wrong at a fork.
type wrongTry struct {
	*difference
	kind tryFault
	// choice is the step of the learner's that has gone on from the fork before, or -1.
	choice int
}

type tryFault uint8

const (
	playedWrongly tryFault = iota
	neverTried
	neverUndone
)

// firstWrongTry returns nil unless a search can be shown to miss a board.
func (c *comparison) firstWrongTry(pairings []*pairing) *wrongTry {
	var forks []fork
	for _, p := range pairings {
		if c.followsSearch(p) {
			forks = append(forks, fork{p, p.lastSharedPlace()})
		}
	}
	if len(forks) == 0 {
		return nil
	}
	chief := slices.MaxFunc(forks, func(a, b fork) int { return c.true.valuesIn(a.true.part) - c.true.valuesIn(b.true.part) })
	forks = slices.DeleteFunc(forks, func(f fork) bool { return f.true.path != chief.true.path })
	furthest := slices.MaxFunc(forks, func(a, b fork) int {
		return cmp.Or(a.sharedUntil()-b.sharedUntil(), b.missedAt()-a.missedAt(), c.own.rankInSearch(a.own.variable)-c.own.rankInSearch(b.own.variable))
	})
	if furthest.courses[0].missed == 0 || furthest.isMetOutOfOrder() {
		return nil
	}
	try := c.wrongTryAt(furthest)
	if try == nil || try.mayBeALoweredBlank() {
		return nil
	}
	return try
}

// valuesIn counts the different ones that a part has on the first input. The field with the most tells the pieces apart, and so the boards.
func (s *side) valuesIn(p part) int {
	values := map[content]bool{}
	for _, w := range s.histories[0][p] {
		values[w.new] = true
	}
	return len(values)
}

// rankInSearch is lowest for a helper's parameter, which shows a board only while that helper runs.
func (s *side) rankInSearch(variable int) int {
	if s.isParameter(variable) && !s.callsItself(s.Variables[variable].Function) {
		return 0
	}
	return 1
}

func (c *comparison) followsSearch(p *pairing) bool {
	isOfBoards := p.true.isCopy && p.own.axes == 2 && !p.isSummary() && c.isMainState(p)
	return isOfBoards && p.isLongFollowed() && 10*p.skips <= p.news && p.courses[0].skips == 0 && p.courses[0].news > 0
}

// lastSharedPlace goes on from the last meeting, through the truth's states that the learner has at some time.
// A few others may lie between them, while a try is half undone.
func (p *pairing) lastSharedPlace() int {
	const mostUnshared = 2
	course, timeline := p.courses[0], p.true.timelines[0]
	shared := course.last().true
	if course.missed == 0 {
		return len(timeline) - 1
	}
	for place := shared + 1; place < course.missed && place <= shared+1+mostUnshared; place++ {
		if len(p.own.placesOf(0, timeline[place].hash)) > 0 {
			shared = place
		}
	}
	return shared
}

func (f fork) sharedUntil() int { return f.true.timelines[0][f.place].step }

func (f fork) missedAt() int { return f.true.timelines[0][f.courses[0].missed].step }

// isMetOutOfOrder reports whether the learner, on some input, has a missed state at another time. It then makes its choices in an order of its own.
func (p *pairing) isMetOutOfOrder() bool {
	for input, course := range p.courses {
		if course.missed > 0 && len(p.own.placesOf(input, p.true.timelines[input][course.missed].hash)) > 0 {
			return true
		}
	}
	return false
}

func (c *comparison) wrongTryAt(f fork) *wrongTry {
	own, last := f.own.timelines[0], f.courses[0].last()
	visits := f.own.placesOf(0, f.true.timelines[0][f.place].hash)
	choice := -1
	if visits[0] < last.own {
		choice = own[visits[0]+1].step
	}
	if choice >= 0 && c.own.runs[0].PointOf(choice).Kind != record.Statement { // the choice was made on another variable
		return nil
	}
	again := c.own.nextVisit(choice, own[last.own].step)
	if again > 0 && c.isOfSameFork(f, choice, again) {
		return c.leftOverAt(f, choice, again)
	}
	if again == 0 && c.goesOnFrom(f) {
		return c.wrongStepFrom(f)
	}
	if c.own.runs[0].Cut || c.endsBadly || c.own.mayPrune() {
		return nil
	}
	d := &difference{pairing: f.pairing, isMiss: true, held: f.place, due: f.courses[0].missed, since: own[last.own].step, blamed: -1}
	d.want = c.rightState(d)
	c.compareAt(d, own[visits[len(visits)-1]].step)
	slices.SortStableFunc(d.cells, func(a, b cell) int { return cmp.Compare(amountOf(d.got[b]), amountOf(d.got[a])) }) // a piece says more than a mark
	return &wrongTry{d, neverTried, choice}
}

// nextVisit returns the first step of the first run, after one, that is at the same point as an earlier step. It is 0 if there is none.
func (s *side) nextVisit(earlier, after int) int {
	if earlier < 0 {
		return 0
	}
	step, _ := s.visitAfter(s.runs[0].Steps[earlier].Point, 0, after)
	return step
}

// isOfSameFork reports whether two choices are made in one call. If the search has gone back further, it has an earlier board or other arguments.
func (c *comparison) isOfSameFork(f fork, choice, again int) bool {
	run, own := c.own.runs[0], f.own.timelines[0]
	firstHad := own[f.own.placesOf(0, own[placeAt(own, again-1)].hash)[0]].step
	if firstHad < own[placeAt(own, choice-1)].step {
		return false
	}
	for variable, v := range c.own.Variables {
		if v.Function != run.PointOf(choice).Function || !c.own.isParameter(variable) {
			continue
		}
		if contentOf(valueAt(run, variable, choice-1)) != contentOf(valueAt(run, variable, again-1)) {
			return false
		}
	}
	return true
}

// goesOnFrom reports whether the learner has a state after the last meeting that the truth never has, and has it when a try begins or the run ends.
// Any other may be one of a try that is half undone.
func (c *comparison) goesOnFrom(f fork) bool {
	own, last := f.own.timelines[0], f.courses[0].last().own
	if !f.isEverRight(len(own) - 1) {
		return true
	}
	for point, seen := range c.own.seenAt(f.own) {
		isCall := point < c.own.ending() && c.own.Points[point].Kind == record.Call
		if isCall && slices.ContainsFunc(seen[0], func(place int) bool { return place > last && !f.isEverRight(place) }) {
			return true
		}
	}
	return false
}

// leftOverAt returns the cells that still have what one try has put there when the next begins, or nil if there are none.
func (c *comparison) leftOverAt(f fork, choice, again int) *wrongTry {
	d := &difference{pairing: f.pairing, held: f.place, due: f.place, since: choice - 1, blamed: -1}
	d.want = c.rightState(d)
	c.compareAt(d, again)
	after := d.cells
	c.compareAt(d, again-1)
	d.cells = slices.DeleteFunc(d.cells, func(at cell) bool { return !slices.Contains(after, at) })
	if len(d.cells) == 0 {
		return nil
	}
	return &wrongTry{d, neverUndone, choice}
}

// wrongStepFrom speaks only of the first descent. After a try has been undone, a variable that is not paired may not have been put back.
func (c *comparison) wrongStepFrom(f fork) *wrongTry {
	timeline := f.true.timelines[0]
	for place := f.true.read[0] + 1; place <= f.place; place++ {
		if f.true.placesOf(0, timeline[place].hash)[0] < place {
			return nil
		}
	}
	d := c.differenceOf(f.pairing)
	if d == nil || !d.isMiss || d.blamed < 0 || f.isEverRight(placeAt(f.own.timelines[0], d.step)) {
		return nil
	}
	return &wrongTry{c.pastSkippedStep(d), playedWrongly, -1}
}

// mayPrune reports whether a test of the best so far decides on a jump or on a deeper call. The search may then rightly leave tries out.
func (s *side) mayPrune() bool {
	return slices.ContainsFunc(s.Points, func(test record.Point) bool {
		isTheBest := func(variable int) bool { return s.mayBeBestSoFar(variable, test) }
		return test.Kind == record.Decision && s.steersSearch(test) && slices.ContainsFunc(test.Names, isTheBest)
	})
}

// mayBeBestSoFar reports whether a variable is a number that changes, and is either printed or kept outside a test's function.
func (s *side) mayBeBestSoFar(variable int, test record.Point) bool {
	const firstChange = 2
	changes := slices.ContainsFunc(s.readings, func(r *reading) bool {
		return r.variable == variable && r.path == "" && slices.ContainsFunc(r.timelines, func(timeline []moment) bool { return len(timeline) > firstChange })
	})
	return changes && (s.Variables[variable].Function != test.Function || s.endsByNaming(variable))
}

func (s *side) steersSearch(test record.Point) bool {
	jumps := slices.ContainsFunc(s.Points, func(p record.Point) bool { return p.Test == test.Line })
	return jumps || s.entersRecursion(test.Line, test.Governs)
}
