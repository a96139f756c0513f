package diverge

import (
	"slices"

	"example.com/gridsim/internal/check/record"
)

// A round that wrongly changes nothing leaves no state to set against the right one, and the next round's would be taken for it.
// So would one that changes what it should leave alone. Where the two sides go round their main loops in step, the loops say when a state is due.

// keepToOneRound ends a difference with the learner's pass of the first round that goes wrong.
func (c *comparison) keepToOneRound(d *difference) {
	if c.byRules || d.goesOn || d.due == d.held || d.since < 0 {
		return
	}
	loop, _ := c.own.roundOf(d.step)
	passes, round := c.own.passesOf(loop), c.roundsOfTruth(d)
	if passes == nil || round == nil {
		return
	}
	ahead := slices.IndexFunc([]int{0, 1}, func(ahead int) bool { return d.goesInStep(passes, round, ahead) })
	if ahead < 0 && c.takesAPassForEach(passes, round) {
		ahead = 0
	}
	if ahead < 0 {
		return
	}
	rounds := slices.Concat(make([]int, ahead), passes[0]) // the first may be played before the loop
	held, due := round(0, max(d.heldStep(), 0)), round(0, d.trueStep())
	own := d.own.timelines[0]
	for pass := max(held, passAt(rounds, d.since), 1); pass <= due && pass < len(rounds) && rounds[pass-1] <= d.step; pass++ {
		end := rounds[pass] - 1
		if pass == due && end >= d.step {
			return
		}
		if pass < due && own[placeAt(own, end)].hash == d.true.timelines[0][d.held].hash {
			continue
		}
		if pass < due && round(0, d.true.timelines[0][d.held+1].step) <= pass { // the truth does change, out of this pairing's sight
			return
		}
		if pass < due {
			d.due, d.move = d.held, c.endOfRound(pass)
			d.want = c.rightState(d)
		}
		c.compareAt(d, end)
		return
	}
}

// keepToLearnersRound sets a state against the end of the game's round, if the learner is still in the round that it was last right in, and the one that is due is in the next.
func (c *comparison) keepToLearnersRound(d *difference) {
	if c.moments == nil || d.goesOn || d.since < 0 || d.heldStep() <= 0 || c.own.nextRoundAfter(d.since) <= d.step {
		return
	}
	round := c.roundAt(d.heldStep())
	end := placeAt(d.true.timelines[0], c.endOfRound(round))
	if end <= d.held || end >= d.due || len(d.own.placesOf(0, d.true.timelines[0][end].hash)) > 0 {
		return
	}
	d.due = end
	d.want = c.rightState(d)
	c.compareAt(d, d.step)
}

// leaveRightState moves a difference on, if its state has turned out to be a right one on the way to the one that is due.
// It goes to the end of the round that should give that, unless what is left of its own round changes quite other cells.
func (c *comparison) leaveRightState(d *difference) {
	round := c.roundsOfTruth(d)
	if c.byRules || round == nil || d.staysSo || d.due == d.held || d.since < 0 || d.step > d.since {
		return
	}
	end, roundsAhead := c.own.nextRoundAfter(d.since), round(0, d.trueStep())-round(0, d.heldStep())
	for i := 0; i < roundsAhead && 0 < end && end < len(c.own.runs[0].Steps); i++ {
		end = c.own.nextRoundAfter(end)
	}
	if end == 0 {
		return
	}
	later := *d
	c.compareAt(&later, end-1)
	if roundsAhead > 0 || areMostlyTheSame(d.cells, differingCells(d.got, later.got)) {
		*d = later
	}
}

// keepToRoundOfBlame ends a difference with the pass that has written the wrong value, if the state is nearer to the right one then, or as near and still has that value.
// The later passes would else be drawn as faults too.
func (c *comparison) keepToRoundOfBlame(d *difference) {
	if d.blamed < 0 || d.goesOn {
		return
	}
	loop, _ := c.own.roundOf(d.blamed)
	next := c.own.passBetween(loop, d.blamed, d.step)
	if next == 0 {
		return
	}
	earlier := *d
	c.compareAt(&earlier, next-1)
	isOverwritten := earlier.got[d.cells[0]] != d.got[d.cells[0]]
	if len(earlier.cells) > len(d.cells) || len(earlier.cells) == len(d.cells) && !isOverwritten {
		return
	}
	earlier.blamed = -1
	c.blame(&earlier, c.own.histories[0][d.own.part])
	if earlier.blamed >= 0 && earlier.blamed <= d.blamed {
		*d = earlier
	}
}

// waitForLateWrite moves a difference on, if the cell that seems to be left alone does get its value later in the round.
// What is wrong by then is the fault.
func (c *comparison) waitForLateWrite(d *difference) {
	if d.blamed >= 0 || d.staysSo || d.goesOn || d.own.isTallied() || c.byRules {
		return
	}
	writes, at := c.own.histories[0][d.own.part], d.cells[0]
	late := slices.IndexFunc(writes, func(w write) bool { return w.step > d.step && w.at == d.own.home(at) })
	if late < 0 || d.own.valueOf(writes[late].new) != d.want[at] {
		return
	}
	later := *d
	c.compareAt(&later, writes[late].step)
	loop, _ := c.own.roundOf(d.step)
	if loop == 0 || !c.own.areInSameLoop(d.step, later.step) || c.own.passBetween(loop, d.step, later.step) > 0 || len(later.cells) == 0 {
		return
	}
	c.blame(&later, writes)
	if later.blamed < 0 {
		return
	}
	if c.isGame() {
		idle, _ := c.whyUnchanged(d, "")
		if idle != c.own.runs[0].PointOf(later.step).Line { // another rule may set the cell right by chance
			return
		}
	}
	*d = later
}

// isDueRoundsLater reports whether a state that the learner only passes through is set against one that a reference has some rounds on, such as its last.
func (c *comparison) isDueRoundsLater(d *difference) bool {
	truth := d.true.timelines[0]
	if c.isGame() || d.own.axes == 0 || d.due <= d.held || d.isOfLastState() {
		return false
	}
	loop, _ := c.true.roundOf(d.trueStep())
	passes := c.true.passesOf(loop)
	if passes == nil || c.marksLearnersRound(d.pairing, loop) {
		return false
	}
	return slices.ContainsFunc(passes[0], func(pass int) bool {
		place := placeAt(truth, pass)
		return d.held < place && place < d.due && truth[place].hash != truth[d.held].hash && truth[place].hash != truth[d.due].hash
	})
}

// marksLearnersRound reports whether a pairing's point comes once in each pass of a reference's loop, and is followed wherever the answer is right.
// The learner's round then runs from that point to the same, wherever the reference begins its own.
func (c *comparison) marksLearnersRound(p *pairing, loop int) bool {
	if !p.followsEveryPass() || p.point == c.true.ending() {
		return false
	}
	return c.true.Points[p.point].Loop == loop && len(c.true.visits[p.point][0]) == len(c.true.passesOf(loop)[0])
}

// playsEveryRound reports whether the loop at a line is known to end when it should.
func (c *comparison) playsEveryRound(d *difference, loop int) bool {
	if c.byRules {
		return false
	}
	passes, round := c.own.passesOf(loop), c.roundsOfTruth(d)
	return passes != nil && round != nil && c.takesAPassForEach(passes, round)
}

// loopOfRounds returns the line of the last outermost loop that has a pass for each of the truth's rounds, or 0.
func (c *comparison) loopOfRounds(d *difference) int {
	for point, p := range slices.Backward(c.own.Points) {
		if c.own.beginsRound(point) && c.playsEveryRound(d, p.Line) {
			return p.Line
		}
	}
	return 0
}

// takesAPassForEach reports whether a loop has just as many passes as the truth has rounds, on inputs that have several different numbers of them.
// That shows its passes to be the rounds, in a program that has no right state to go by.
func (c *comparison) takesAPassForEach(passes [][]int, round func(input, step int) int) bool {
	const least = 3
	counts := map[int]bool{}
	for input, run := range c.true.runs {
		if run.Cut || c.own.runs[input].Cut {
			continue
		}
		if len(passes[input]) != round(input, len(run.Steps)-1) {
			return false
		}
		counts[len(passes[input])] = true
	}
	return len(counts) >= least
}

// endOfRound returns the last step of a game's facts in a round, or 0 if the truth is a reference.
func (c *comparison) endOfRound(round int) (step int) {
	for c.moments != nil && step+1 < len(c.true.runs[0].Steps) && c.roundAt(step+1) <= round {
		step++
	}
	return step
}

// passesOf returns, by input, the steps at which the loop at a line begins a pass. It is nil if there is no such loop.
func (s *side) passesOf(loop int) [][]int {
	point := s.passPointOf(loop)
	if point < 0 {
		return nil
	}
	return s.visits[point]
}

// passPointOf returns the point at which the loop at a line begins a pass, or -1.
func (s *side) passPointOf(loop int) int {
	return slices.IndexFunc(s.Points, func(p record.Point) bool { return p.Kind == record.Pass && p.Line == loop })
}

// passAt counts those that have begun by a step.
func passAt(passes []int, step int) int {
	begun, _ := slices.BinarySearch(passes, step+1)
	return begun
}

// roundsOfTruth returns the round of a step of the truth, on any input. It is nil for a reference that has no loop around the state that is due.
func (c *comparison) roundsOfTruth(d *difference) func(input, step int) int {
	if c.moments != nil {
		return func(input, step int) int { return c.rounds[c.true.runs[input]][momentOf(step)] }
	}
	loop, _ := c.true.roundOf(d.trueStep())
	passes := c.true.passesOf(loop)
	if passes == nil {
		return nil
	}
	return func(input, step int) int { return passAt(passes[input], step) }
}

// goesInStep reports whether the learner has the states of each later round in the pass of that number, less the rounds that it plays ahead of its loop.
func (p *pairing) goesInStep(passes [][]int, round func(input, step int) int, ahead int) bool {
	const least = 4
	inStep, outOfStep := 0, 0
	for input, course := range p.courses {
		for _, m := range course.reached {
			right := p.true.timelines[input][m.true].step
			switch {
			case right < 0 || round(input, right) <= 1:
			case p.lagAt(input, m, passes, round) == -ahead:
				inStep++
			default:
				outOfStep++
			}
		}
	}
	return inStep >= least && 4*outOfStep <= inStep
}

// lagAt returns how many passes after its round the learner has a right state.
func (p *pairing) lagAt(input int, m meeting, passes [][]int, round func(input, step int) int) int {
	own, right := p.own.timelines[input][m.own].step, p.true.timelines[input][m.true].step
	return passAt(passes[input], own) - round(input, right)
}
