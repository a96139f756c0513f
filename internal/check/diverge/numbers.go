package diverge

import (
	"cmp"
	"context"
	"slices"
	"strings"
)

// A plain number comes to hold any small value by chance. So two are paired only if, between the large steps, they change in step with each other.

// beats is what a number holds between the large steps, on each input: places of its timeline.
type beats struct {
	*reading
	point  int
	places [][]int
}

// beatsOf begins each series with the first value, and ends it with the last.
func (s *side) beatsOf(r *reading) []beats {
	const least = 3
	return s.beatsWith(r, least)
}

// beatsWith returns the series that have at least so many values on some input.
func (s *side) beatsWith(r *reading, least int) (all []beats) {
	for _, point := range s.viewpoints(r) {
		b, longest := beats{reading: r, point: point}, 0
		for input, timeline := range r.timelines {
			first := s.firstBeat(r, input)
			places := slices.Concat([]int{first}, s.seenAt(r)[point][input], s.seenAt(r)[s.ending()][input])
			places = slices.DeleteFunc(places, func(place int) bool { return place < first })
			places = slices.CompactFunc(places, func(a, b int) bool { return timeline[a].hash == timeline[b].hash })
			b.places = append(b.places, places)
			longest = max(longest, len(places))
		}
		isKnown := slices.ContainsFunc(all, func(other beats) bool { return slices.EqualFunc(other.places, b.places, slices.Equal) })
		if !isKnown && longest >= least && point != s.ending() {
			all = append(all, b)
		}
	}
	return all
}

// firstBeat returns the place of the value with which a number goes into the game. One that is read may first be made to count from 0.
func (s *side) firstBeat(r *reading, input int) int {
	timeline, read := r.timelines[input], r.read[input]
	if next := read + 1; read > 0 && next < len(timeline) {
		isLowered := timeline[next].value == timeline[read].value-1
		if isLowered && s.nesting(s.runs[input].PointOf(timeline[next].step)) == 0 {
			return next
		}
	}
	return min(max(read, 1), len(timeline)-1)
}

// numberPairings returns the best fitting that can be trusted, for each number of the learner's.
func (c *comparison) numberPairings(ctx context.Context) (all []*pairing) {
	var truths []beats
	for _, r := range c.true.readings {
		if r.axes == 0 && c.true.lasts(r.variable) {
			truths = append(truths, c.true.beatsOf(r)...)
		}
	}
	for _, r := range c.own.readings {
		if r.axes > 0 || len(truths) == 0 || ctx.Err() != nil {
			continue
		}
		best, heading := c.bestInStep(r, truths)
		if best != nil && best.trust > untrusted {
			all = append(all, best)
		} else if heading != nil && c.mayTurnWrongly(heading) {
			c.doubted = append(c.doubted, heading)
		} else if total := c.totalOf(r, truths); total != nil {
			c.totals = append(c.totals, total)
		}
	}
	return all
}

// ownBeats adds every value that a lasting number has, against a game's. Its moves may be made in an inner loop, between two orders.
func (c *comparison) ownBeats(r *reading) []beats {
	all := c.own.beatsOf(r)
	if c.moments == nil || !c.own.lasts(r.variable) {
		return all
	}
	every := beats{reading: r}
	for input, timeline := range r.timelines {
		var places []int
		for place := c.own.firstBeat(r, input); place < len(timeline); place++ {
			places = append(places, place)
		}
		every.places = append(every.places, places)
	}
	return append(all, every)
}

// bestInStep returns the best fitting pairing of a number, and that in which it makes the most changes, if those are a heading's turns. Either may be nil.
func (c *comparison) bestInStep(r *reading, truths []beats) (best, heading *pairing) {
	var closest *pairing
	for _, own := range c.ownBeats(r) {
		for _, truth := range truths {
			p := c.inStep(own, truth)
			if p == nil {
				continue
			}
			if best == nil || p.news-p.misses > best.news-best.misses {
				best = p
			}
			if closest == nil || p.changesMet() > closest.changesMet() {
				closest = p
			}
		}
	}
	if closest == nil || closest.true.codes == [4]content{} {
		return best, nil
	}
	return best, closest
}

func (p *pairing) changesMet() (changes int) {
	for _, course := range p.courses {
		changes += course.news
	}
	return changes
}

// inStep returns nil unless the two begin alike.
func (c *comparison) inStep(own, truth beats) *pairing {
	for input := range c.passes {
		if own.timelines[input][own.places[input][0]].hash != truth.timelines[input][truth.places[input][0]].hash {
			return nil
		}
	}
	p := &pairing{own: own.reading, true: truth.reading, point: truth.point, beats: own.places[0]}
	series := map[uint64]bool{}
	for input := range c.passes {
		course := c.followInStep(own, truth, input)
		p.courses = append(p.courses, course)
		soFar := uint64(0)
		for i, m := range course.reached {
			now := truth.timelines[input][m.true]
			soFar = 31*soFar + now.hash
			if i > 0 && now.value > 1 && now.value != truth.timelines[input][course.reached[i-1].true].value+1 { // any counter would do that
				series[soFar] = true
			}
		}
	}
	p.evidence = c.evidenceOf(p)
	p.news = len(series)
	p.trust = c.trustOfNumber(p)
	return p
}

func (c *comparison) followInStep(own, truth beats, input int) (course course) {
	ours, theirs := own.places[input], truth.places[input]
	for i := range min(len(ours), len(theirs)) {
		if own.timelines[input][ours[i]].hash != truth.timelines[input][theirs[i]].hash {
			break
		}
		course.reached = append(course.reached, meeting{ours[i], theirs[i]})
	}
	met := len(course.reached)
	course.hasInput, course.news = true, met-1
	if met < len(theirs) && (met < len(ours) || !c.own.runs[input].Cut) {
		course.missed = theirs[met]
	}
	return course
}

func (c *comparison) trustOfNumber(p *pairing) trust {
	const leastNews, leastOfAnswers, leastPasses = 10, 4, 3
	switch {
	case !c.isGame() && c.isPrinted(p.own) && c.endsOtherwiseThanAnswer(p.true): // the best so far is much like the latest try's result
		return untrusted
	case p.passesLost == 0 && p.passesFollowed >= leastPasses && p.news >= leastNews:
		return provedByPasses
	case c.areAnswers(p) && p.news >= leastOfAnswers && p.passesFollowed >= leastPasses && 2*p.passesLost <= p.passesFollowed:
		return mostlyFollows
	case !c.isGame() || !p.isReadAlike() || p.answersLost > 1:
		return untrusted
	case p.news >= leastOfAnswers, p.news > 1 && p.passesFollowed >= leastPasses:
		return mostlyFollows
	default:
		return untrusted
	}
}

// isReadAlike reports whether two numbers both come from the input. A search has many others that only begin with the same value.
func (p *pairing) isReadAlike() bool { return p.holdsInput() && !slices.Contains(p.own.read, 0) }

// areAnswers reports whether each of the two mostly ends as what its side prints.
func (c *comparison) areAnswers(p *pairing) bool {
	return c.isPrinted(p.own) && c.true.endsAs(p.true, c.rightAnswer)
}

func (c *comparison) isPrinted(own *reading) bool {
	return c.own.endsAs(own, func(input int) string { return firstWord(c.answers[input]) })
}

// endsOtherwiseThanAnswer reports whether a number of the truth's has another value than the answer, at the end of some run that has one.
// Where the first has none, only a total still means what it would have been.
func (c *comparison) endsOtherwiseThanAnswer(r *reading) bool {
	ended, printed := c.true.endings(r, c.rightAnswer)
	return printed < ended || c.rightAnswer(0) == "-1" && !r.onlyGrows()
}

func (c *comparison) rightAnswer(input int) string { return firstWord(c.inputs[input].Answer()) }

// endsAs reports whether a number ends as the answer, in each of several runs that have one.
func (s *side) endsAs(r *reading, answerOf func(input int) string) bool {
	const least = 3
	ended, printed := s.endings(r, answerOf)
	return ended >= least && printed == ended
}

// endings counts the whole runs that have an answer, and those in which a number ends as that.
func (s *side) endings(r *reading, answerOf func(input int) string) (ended, printed int) {
	for input, timeline := range r.timelines {
		if answer := answerOf(input); !s.runs[input].Cut && answer != "" && answer != "-1" {
			ended++
			if timeline[len(timeline)-1].value.String() == answer {
				printed++
			}
		}
	}
	return ended, printed
}

// differenceInStep takes the value that the number has at the beat that it misses.
func (c *comparison) differenceInStep(p *pairing) *difference {
	own, met := p.own.timelines[0], len(p.courses[0].reached)
	last := own[p.courses[0].last().own]
	d := &difference{pairing: p, isMiss: true, due: p.courses[0].missed, held: p.courses[0].last().true, since: last.step, step: len(c.own.runs[0].Steps) - 1, blamed: -1, cells: []cell{{}}}
	d.got, d.want = map[cell]content{{}: last.value}, map[cell]content{{}: p.true.timelines[0][d.due].value}
	d.staysSo = p.courses[0].last().own == len(own)-1
	if met < len(p.beats) {
		next := own[p.beats[met]]
		d.step, d.blamed, d.got[cell{}] = next.step, next.step, next.value
	}
	isPrinted := slices.Contains(c.totals, p)
	if c.catchesUp(d) || d.onlyRestsLessOften() || !isPrinted && c.isLeftOver(d) {
		return nil
	}
	if d.blamed >= 0 && d.isOfATotal() && c.own.runs[0].PointOf(d.blamed).Picks && d.got[cell{}] < d.want[cell{}] {
		return nil // a best so far may rise by any steps
	}
	if d.blamed >= 0 && !c.isInPlay(d.step) {
		return nil // it only works out the answer, from a state that may have long been wrong
	}
	return d
}

// catchesUp reports whether a total may take a later right value, having added several gains at once. That may be one beyond the truth's recording.
func (c *comparison) catchesUp(d *difference) bool {
	if !d.isOfATotal() || d.blamed < 0 {
		return false
	}
	got, rest := d.got[cell{}], d.true.timelines[0][d.held:]
	isBeyond := c.true.runs[0].Cut && got > rest[len(rest)-1].value
	return isBeyond || slices.ContainsFunc(rest, func(m moment) bool { return m.value == got })
}

// onlyRestsLessOften reports whether a number has come to its wrong value through just the right ones, and was not seen at each.
// One that is no total may also go on past the last: a robot backs into the wall and only then tests it, and a snake may miss its crash.
func (d *difference) onlyRestsLessOften() bool {
	own := d.own.timelines[0]
	taken, right := own[placeAt(own, d.since)+1:placeAt(own, d.step)+1], d.true.timelines[0][d.held+1:]
	if len(taken) > len(right) && !d.isOfATotal() {
		taken = taken[:len(right)]
	} else if len(taken) <= 1 || len(taken) > len(right) {
		return false
	}
	return slices.EqualFunc(taken, right[:len(taken)], func(a, b moment) bool { return a.value == b.value })
}

// isOfATotal reports whether the right number only ever grows, on every input.
func (p *pairing) isOfATotal() bool { return p.true.onlyGrows() }

// countsDown reports whether a number only ever falls by one once it is read, as that of the rounds which are left does.
func (r *reading) countsDown() bool {
	for input, timeline := range r.timelines {
		for i := max(r.read[input], 1) + 1; i < len(timeline); i++ {
			if timeline[i].value != timeline[i-1].value-1 {
				return false
			}
		}
	}
	return r.axes == 0
}

func (r *reading) onlyGrows() bool {
	return !slices.ContainsFunc(r.timelines, func(timeline []moment) bool {
		return !slices.IsSortedFunc(timeline[1:], func(a, b moment) int { return cmp.Compare(a.value, b.value) })
	})
}

// isInPlay reports whether a step of the learner's is in a loop, or in a function that is called many times.
func (c *comparison) isInPlay(step int) bool {
	loop, _ := c.own.roundOf(step)
	return loop > 0 || c.own.levels[c.own.runs[0].PointOf(step).Function] > 0
}

// isLeftOver reports whether the wrong value is only the last that a number was left with, by a line that writes no right one.
// The number may serve another purpose between the large steps, as the tail of a queue does.
func (c *comparison) isLeftOver(d *difference) bool {
	own := d.own.timelines[0]
	return d.blamed == own[len(own)-1].step && !c.writesRightValues(d)
}

// writesRightValues reports whether the line that makes a number wrong also makes it right, on some input.
func (c *comparison) writesRightValues(d *difference) bool {
	line := c.own.runs[0].PointOf(d.blamed).Line
	for input, course := range d.courses {
		for _, m := range course.reached[1:] {
			if c.own.runs[input].PointOf(d.own.timelines[input][m.own].step).Line == line {
				return true
			}
		}
	}
	return false
}

func firstWord(text string) string {
	for word := range strings.FieldsSeq(text) {
		return word
	}
	return ""
}

// lasts reports whether a variable lives from one large step to the next.
func (s *side) lasts(variable int) bool { return s.levels[s.Variables[variable].Function] == 0 }
