package diverge

import (
	"cmp"
	"math"
	"slices"

	"example.com/gridsim/internal/check/record"
)

// difference is a state of the truth that the learner's part never reaches, or does not keep, on the first input.
type difference struct {
	*pairing
	// due is the place of the truth's state, and held that of the last one that the learner had.
	due, held int
	// staysSo says that the part never changes again, and goesOn that it changes after the truth has ended.
	staysSo, goesOn bool
	// since is the step at which it was last right, and step that at which it should be right again.
	since, step int
	got, want   map[cell]content
	// cells are those that differ. The first is the one to tell of.
	cells []cell
	// blamed is the step that wrote that one, or -1 if none did.
	blamed int
	// skipsRule says that the learner begins the next round in place of the step that is due.
	skipsRule bool
}

// at orders differences by when they arise.
func (d *difference) at() int {
	if d.blamed >= 0 {
		return d.blamed
	}
	return d.step
}

// first returns the earliest difference that nothing speaks against, or nil.
func (c *comparison) first(pairings []*pairing) *difference {
	var found []*difference
	for _, p := range pairings {
		d := c.differenceOf(p)
		if d != nil && c.isTelling(d, pairings) && c.isBorneOut(p) && (d.due != p.courses[0].missed || !slices.ContainsFunc(pairings, p.isOutdoneBy)) {
			found = append(found, d)
		}
	}
	if len(found) == 0 {
		return nil
	}
	if slices.ContainsFunc(found, func(d *difference) bool { return d.own.axes > 0 && c.isMainState(d.pairing) }) {
		found = slices.DeleteFunc(found, func(d *difference) bool { return !c.isMainState(d.pairing) })
	}
	if slices.ContainsFunc(found, func(d *difference) bool { return !c.isOnlyPassed(d) }) {
		found = slices.DeleteFunc(found, c.isOnlyPassed)
	}
	return slices.MinFunc(found, func(a, b *difference) int {
		if c.isGame() { // the game's own steps are the better clock
			if byStep := a.trueStep() - b.trueStep(); byStep != 0 {
				return byStep
			}
		}
		return cmp.Or(a.at()-b.at(), a.blur()-b.blur(), b.own.axes-a.own.axes, a.own.indirection()-b.own.indirection(), int(b.trust)-int(a.trust), a.trueStep()-b.trueStep(), a.true.oddness()-b.true.oddness())
	})
}

// isOnlyPassed reports whether a difference is in a parameter, which its function has not written.
func (c *comparison) isOnlyPassed(d *difference) bool {
	switch {
	case !c.own.isParameter(d.own.variable):
		return false
	case d.blamed >= 0:
		return c.own.runs[0].PointOf(d.blamed).Kind == record.Call
	default:
		return c.usualWriter(d) == c.own.Variables[d.own.variable].Line
	}
}

func (d *difference) trueStep() int { return d.true.timelines[0][d.due].step }

// isHeldElsewhere reports whether another variable of the learner's comes to hold the missed state. A stale copy is no bug.
// On a tiny board that may be chance, so it must do so on other inputs too.
func (c *comparison) isHeldElsewhere(p *pairing) bool {
	holds := func(other *reading, input int) bool {
		course := p.courses[input]
		places := other.placesOf(input, p.true.timelines[input][course.missed].hash)
		return len(places) > 0 && other.timelines[input][places[len(places)-1]].step > p.own.timelines[input][course.last().own].step
	}
	if p.true.timelines[0][p.courses[0].missed].hash == 0 { // any variable may be empty
		return false
	}
	return slices.ContainsFunc(c.own.readings, func(other *reading) bool {
		if other == p.own || other.axes != p.own.axes || !holds(other, 0) {
			return false
		}
		if c.own.isParameter(other.variable) && other.path == p.own.path && other.variable != p.own.variable {
			return true // it may be the same array, whose change within a condition is seen late, or never
		}
		held, missed := 0, 0
		for input, course := range p.courses {
			if input > 0 && course.missed > 0 {
				missed++
				if holds(other, input) {
					held++
				}
			}
		}
		return 3*held >= missed
	})
}

// isOutdoneBy reports whether another pairing of the same learner's part, trusted no less, shows it right for longer.
func (p *pairing) isOutdoneBy(other *pairing) bool {
	if other.own.part != p.own.part || other.trust < p.trust {
		return false
	}
	lastRight := func(each *pairing) int { return each.own.timelines[0][each.courses[0].last().own].step }
	return lastRight(other) > lastRight(p) && other.courses[0].news > 0
}

func (c *comparison) differenceOf(p *pairing) *difference {
	isMissed := p.courses[0].missed > 0
	if p.beats != nil {
		if !isMissed {
			return nil
		}
		return c.differenceInStep(p)
	}
	writes := c.own.histories[0][p.own.part]
	d := c.strayRest(p)
	switch {
	case d != nil:
		d.want, d.got = c.rightState(d), p.own.state(writes, d.step)
		d.cells = differingCells(d.got, d.want)
	case isMissed && !c.isHeldElsewhere(p) && (!c.leavesEndUndone(p) || c.isNeverPlayed(p)):
		d = c.nearestMiss(p)
	default:
		return nil
	}
	if len(d.cells) == 0 || !c.isAnAttempt(d, p.own.state(writes, d.since)) {
		return nil
	}
	c.blame(d, writes)
	if c.isOfIdleRider(d) || d.blamed < 0 && !c.endsBadly && !c.isNeverPlayed(p) && c.neverEndsRight(p) {
		return nil
	}
	c.narrow(d)
	c.stopAtSkippedRule(d)
	if len(d.cells) == 0 {
		return nil
	}
	d.blamed = -1
	c.blame(d, writes)
	return d
}

func (c *comparison) rightState(d *difference) map[cell]content {
	return d.true.state(c.true.histories[0][d.true.part], d.trueStep())
}

// nearestMiss sets the state that is never reached against the learner's that is most like it.
func (c *comparison) nearestMiss(p *pairing) *difference {
	own, writes := p.own.timelines[0], c.own.histories[0][p.own.part]
	d := &difference{pairing: p, due: p.courses[0].missed, held: p.courses[0].last().true, since: own[p.courses[0].last().own].step, blamed: -1}
	d.want = c.rightState(d)
	for _, place := range c.nextStates(p) {
		got := p.own.state(writes, own[place].step)
		if cells := differingCells(got, d.want); d.got == nil || len(cells) < len(d.cells) {
			d.step, d.got, d.cells = own[place].step, got, cells
		}
	}
	if d.got == nil { // it comes to rest in no later state
		d.step, d.staysSo = len(c.own.runs[0].Steps)-1, true
		d.got = p.own.state(writes, d.step)
		d.cells = differingCells(d.got, d.want)
	}
	return d
}

// nextStates returns the places of the learner's timeline that may stand for the missed state: the next
// to be seen from each point that sees the right states and the fewest half-done ones.
func (c *comparison) nextStates(p *pairing) (places []int) {
	lastRight := p.courses[0].last().own
	best := math.MinInt
	for point, seen := range c.own.seenAt(p.own) {
		next, _ := slices.BinarySearch(seen[0], lastRight+1)
		if next == len(seen[0]) {
			continue
		}
		fit := 2 * fitOf(p, seen)
		if c.own.isOuter(point) && !c.byRules {
			fit++
		}
		if fit > best {
			best, places = fit, nil
		}
		if fit != best {
			continue
		}
		places = append(places, seen[0][next])
		// It may have left the right state and come back to it, before it takes the step that is due.
		if own := p.own.timelines[0]; own[seen[0][next]].hash == own[lastRight].hash && next+1 < len(seen[0]) {
			places = append(places, seen[0][next+1])
		}
	}
	slices.Sort(places)
	return slices.Compact(places)
}

// fitOf counts the right states that a point sees, less the others that it sees between them.
func fitOf(p *pairing, seen [][]int) (fit int) {
	for input, course := range p.courses {
		if course.news == 0 {
			continue
		}
		right := map[uint64]bool{}
		for _, m := range course.reached {
			right[p.own.timelines[input][m.own].hash] = true
		}
		for _, place := range seen[input] {
			switch {
			case place <= course.reached[0].own && course.hasInput || place > course.last().own:
			case right[p.own.timelines[input][place].hash]:
				fit++
			default:
				fit--
			}
		}
	}
	return fit
}

func differingCells(got, want map[cell]content) (cells []cell) {
	differs := func(at cell) bool { return got[at] != want[at] && !(isEmpty(got[at]) && isEmpty(want[at])) }
	for at := range got {
		if differs(at) {
			cells = append(cells, at)
		}
	}
	for at := range want {
		if _, both := got[at]; !both && differs(at) {
			cells = append(cells, at)
		}
	}
	slices.SortFunc(cells, func(a, b cell) int { return slices.Compare(a[:], b[:]) })
	return cells
}
