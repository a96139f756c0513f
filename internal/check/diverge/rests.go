package diverge

import (
	"cmp"
	"slices"
)

// A learner may pass through every right state and still be wrong, by coming to rest in another one.
// The inputs that pass show the points of its program at which it rests.

// restingPoint is one that sees every right state of those inputs.
type restingPoint struct {
	// seen holds the places that it sees on the first input.
	seen []int
	// isExact says that it sees no other state between them.
	isExact bool
}

func (c *comparison) restingPoints(p *pairing) (points []restingPoint) {
	for point, seen := range c.own.seenAt(p.own) {
		if sees, isExact := c.seesEveryState(p, seen); sees && len(c.own.visits[point][0]) > 0 {
			points = append(points, restingPoint{seen[0], isExact})
		}
	}
	return points
}

func (c *comparison) seesEveryState(p *pairing, seen [][]int) (sees, isExact bool) {
	const least = 6
	states, extras := 0, 0
	for input, course := range p.courses {
		if !c.passes[input] || course.isLost() || course.news == 0 {
			continue
		}
		own, isSeen := p.own.timelines[input], map[uint64]bool{}
		for _, m := range course.reached {
			isSeen[own[m.own].hash] = false
		}
		for _, place := range seen[input] {
			if _, isRight := isSeen[own[place].hash]; isRight {
				isSeen[own[place].hash] = true
			} else if place > course.reached[0].own && place < course.last().own {
				extras++
			}
		}
		for i, m := range course.reached {
			isCutOff := i == len(course.reached)-1 && c.own.runs[input].Cut
			switch {
			case i == 0 && course.hasInput:
			case isSeen[own[m.own].hash]:
				states++
			case !isCutOff:
				return false, false
			}
		}
	}
	return states >= least, extras == 0
}

// strayRest returns the first wrong state that the learner rests in, of those that come before or without a missed one, or nil.
func (c *comparison) strayRest(p *pairing) *difference {
	isBoard := c.isMainState(p) || p.own.axes == 2 && c.true.isOuter(p.point) && c.true.lasts(p.true.variable)
	if p.trust == sameInput || !isBoard || len(p.courses[0].reached) == 0 {
		return nil
	}
	points := c.restingPoints(p)
	if d := cmp.Or(c.detour(p, points), c.lateArrival(p), c.roundTooMany(p)); d != nil {
		return d
	}
	course, own := p.courses[0], p.own.timelines[0]
	last := course.last()
	hasEnded := course.missed == 0 && c.isLastState(p, 0, last.true)
	if own[len(own)-1].hash == own[last.own].hash || course.missed == 0 && !hasEnded {
		return nil
	}
	rests := course.news == 0 || slices.ContainsFunc(points, func(r restingPoint) bool {
		return slices.ContainsFunc(r.seen, func(place int) bool { return own[place].hash == own[last.own].hash })
	})
	playsOn := hasEnded && c.stopsAtEnd(p)
	switch {
	case playsOn && c.byRules: // a game's moves are whole, wherever they are seen
		rests = true
	case hasEnded && c.true.isCube(p.true): // a sticker may be spoilt later in the same turn
		rests = false
	case rests && !playsOn || len(points) == 0:
		return nil
	}
	next := len(own) - 1
	for _, r := range points {
		if after, _ := slices.BinarySearch(r.seen, last.own+1); after < len(r.seen) && own[r.seen[after]].hash != own[last.own].hash && (r.isExact || rests) {
			next = min(next, r.seen[after])
		}
	}
	isDrained := next == len(own)-1 && p.own.rowField != "" // a queue of pieces may end with any of them in hand
	mayBeOnItsWay := !rests || !c.byRules && p.mayBeInACycle()
	if mayBeOnItsWay && p.isEverRight(next) || isDrained {
		return nil
	}
	since := own[last.own].step
	isOfLaterRound := hasEnded && c.own.passBetween(c.round, since, own[last.own+1].step) > 0
	d := &difference{pairing: p, due: last.true, held: last.true, since: since, step: own[next].step, blamed: -1, goesOn: rests || isOfLaterRound}
	if c.isYetToPlayLastRound(d) {
		d.goesOn = false
	}
	return d
}

// detour finds a rest between two right states, at all the points that never see one when the answer is right.
func (c *comparison) detour(p *pairing, points []restingPoint) *difference {
	own, reached := p.own.timelines[0], p.courses[0].reached
	points = slices.DeleteFunc(slices.Clone(points), func(r restingPoint) bool { return !r.isExact })
	for i := 1; i < len(reached) && len(points) > 0; i++ {
		from, to, stray := reached[i-1].own, reached[i].own, 0
		isStray := func(place int) bool {
			return from < place && place < to && !p.isEverRight(place)
		}
		for _, r := range points {
			at := slices.IndexFunc(r.seen, isStray)
			if at < 0 {
				stray = 0
				break
			}
			stray = r.seen[at]
		}
		if stray > 0 {
			return &difference{pairing: p, due: reached[i].true, held: reached[i-1].true, since: own[from].step, step: own[stray].step, blamed: -1}
		}
	}
	return nil
}

// isEverRight reports whether the truth too passes through a state of the learner's, if only out of sight of the pairing's point.
func (p *pairing) isEverRight(place int) bool {
	return len(p.true.placesOf(0, p.own.timelines[0][place].hash)) > 0
}

// isLastState reports whether the truth ends with a state.
func (c *comparison) isLastState(p *pairing, input, place int) bool {
	timeline := p.true.timelines[input]
	return !c.true.runs[input].Cut && timeline[place].hash == timeline[len(timeline)-1].hash
}

// stopsAtEnd reports whether the learner ends with the last right state on the inputs that pass. In a game it may always finish the turn.
func (c *comparison) stopsAtEnd(p *pairing) bool {
	const least, mostInATurn = 3, 24
	if c.byRules {
		return len(p.own.timelines[0])-p.courses[0].last().own > mostInATurn || c.playsAnotherRound(p)
	}
	stops, stopsAfterPlay, failuresPlayingOn := 0, 0, 0
	for input, course := range p.courses {
		own := p.own.timelines[input]
		playsOn := own[len(own)-1].hash != own[course.last().own].hash
		switch {
		case !c.isLastState(p, input, course.last().true):
		case !c.passes[input] && playsOn:
			failuresPlayingOn++
		case !c.passes[input] || c.own.runs[input].Cut:
		case playsOn:
			return false
		default:
			stops++
			stopsAfterPlay += min(course.news, 1)
		}
	}
	return p.trust == provedByPasses && (stopsAfterPlay >= least || stops > 0 && failuresPlayingOn >= least)
}
