package diverge

import (
	"context"
	"slices"
	"sync"

	"example.com/gridsim/internal/check/runner"
	"example.com/gridsim/internal/judge"
)

// pairing says that a reading of the learner's goes through the states that one of the truth has at some point.
type pairing struct {
	own, true *reading
	point     int
	// courses holds how that goes on each input.
	courses []course
	evidence
	trust trust
	// beats is set for two plain numbers. It holds the places that count on the first input.
	beats []int
}

// joinsSameAs reports whether two pairings are of the same two readings, and so differ only in the truth's point.
func (p *pairing) joinsSameAs(other *pairing) bool { return p.own == other.own && p.true == other.true }

// comparison holds both sides, on the same inputs.
type comparison struct {
	own, true *side
	runs      []*runner.Run
	inputs    []judge.Input
	passes    []bool
	// factual holds the inputs as a game of the family has read them, or is empty.
	factual []judge.Factual
	// answers are the learner's, and endsBadly says that its first run crashes or has to be stopped.
	answers            []string
	endsBadly, crashes bool
	// crashLine is where that run says that it has crashed, or 0.
	crashLine int
	// byRules says that the truth is a game's own, and no other program.
	byRules bool
	truth
	// round is the line of the learner's main loop, or 0.
	round int
	// isNarrow says that one variable was recorded, and not the loop of moves.
	isNarrow bool
	// boardSize is that game's, on the first input.
	boardSize int16
	// doubted holds the pairings that only another's difference can bear out.
	doubted []*pairing
	// unopened holds those of a board that may only lack a value from the start.
	unopened []*pairing
	// totals holds those of a printed number that goes wrong, which no right answer bears out.
	totals []*pairing
	// headings is the pairing that best fits those of a game's pieces, trusted or not. It may be nil.
	headings *pairing
	// places holds those of the pieces' rows or columns that are read rightly and then lost, trusted or not.
	places []*pairing
	// judged holds the variables in which a namesake's facts have found no fault. A reference has no more to say of them,
	// nor of any plain number: those that matter are among the facts.
	judged      []int
	hasNamesake bool
	// hasPlayed says that some array of the learner's goes through several of the truth's large steps.
	hasPlayed bool
}

func (c *comparison) isGame() bool { return c.byRules || c.moments != nil }

// pairings returns those that can be trusted.
func (c *comparison) pairings(ctx context.Context) (all []*pairing) {
	for _, truth := range c.true.readings {
		points := sync.OnceValue(func() []int { return c.true.viewpoints(truth) })
		for _, own := range c.own.readings {
			isOtherDie := truth.isDie && own.variable != truth.ownDie
			if own.axes != truth.axes || own.axes == 0 || isOtherDie || ctx.Err() != nil || !c.haveMet(own, truth) {
				continue
			}
			for _, point := range points() {
				if c.byRules && point == c.true.ending() { // a game is followed a move at a time
					continue
				}
				if c.true.isCube(truth) && !c.true.seesEveryStep(truth, point) || truth.isStill && !c.true.seesEveryRound(truth, point) {
					continue
				}
				p := c.pair(own, truth, point)
				if p.trust > untrusted {
					all = append(all, p)
				}
				c.keepInMind(p)
			}
		}
	}
	all = withoutNeedlessBlur(c.withoutBareMarks(c.withOneKindOfRing(all)))
	all = withoutLookalikes(c.withoutHabits(c.bestFitting(all)))
	return append(all, c.numberPairings(ctx)...)
}

// keepInMind notes what a pairing shows even if it cannot be trusted.
func (c *comparison) keepInMind(p *pairing) {
	const leastPlay = 3
	if p.trust < mostlyFollows && !p.true.isStill && c.mayPrecede(p) {
		c.doubted = append(c.doubted, p)
	}
	if c.byRules && p.isOfPlaces() && p.holdsInput() && p.courses[0].missed > 0 {
		c.places = append(c.places, p)
	}
	if c.mayLackItsOpening(p) {
		c.unopened = append(c.unopened, p)
	}
	if p.news < leastPlay {
		return
	}
	c.hasPlayed = c.hasPlayed || c.true.isOuter(p.point) && c.isMainState(p)
	if c.byRules && p.isHeading() && p.holdsInput() && (c.headings == nil || p.news > c.headings.news) {
		c.headings = p
	}
}

// bestFitting keeps, of the ways to read two variables as one, that which the most speaks for. A game's facts count as one variable.
// Where that is undecided, a list of the truth is read without its gone pieces.
func (c *comparison) bestFitting(pairings []*pairing) []*pairing {
	type couple struct {
		own  part
		true int
	}
	coupleOf := func(p *pairing) couple {
		if c.isGame() {
			return couple{own: p.own.part}
		}
		return couple{p.own.part, p.true.variable}
	}
	best, fits := map[couple]*pairing{}, map[*pairing]int{}
	for _, p := range pairings {
		fits[p] = p.news + p.inputs - p.skips - p.misses
		rival := best[coupleOf(p)]
		if rival == nil || fits[p] > fits[rival] || fits[p] == fits[rival] && p.true.goneField != "" && rival.true.goneField == "" {
			best[coupleOf(p)] = p
		}
	}
	return slices.DeleteFunc(pairings, func(p *pairing) bool {
		return p.own != best[coupleOf(p)].own || p.true != best[coupleOf(p)].true
	})
}

// haveMet is a quick test: they share a state on most inputs, or on all that pass. On the others the program may crash as it reads.
func (c *comparison) haveMet(own, truth *reading) bool {
	const leastPasses = 2
	met, passesMet, passesMissed := 0, 0, 0
	for input, timeline := range truth.timelines {
		isMet := slices.ContainsFunc(timeline, func(m moment) bool { return m.hash != 0 && len(own.placesOf(input, m.hash)) > 0 })
		if isMet {
			met++
		}
		if c.passes[input] && isMet {
			passesMet++
		} else if c.passes[input] {
			passesMissed++
		}
	}
	return 2*met >= len(truth.timelines) || passesMet >= leastPasses && passesMissed == 0
}

func (c *comparison) pair(own, truth *reading, point int) *pairing {
	p := &pairing{own: own, true: truth, point: point}
	for input := range c.passes {
		p.courses = append(p.courses, c.follow(p, input))
	}
	if p.courses[0].undone > 0 && (c.finishesLastMove(p) || c.neverBeginsLastRound(p)) {
		p.courses[0].missed = p.courses[0].undone
	}
	p.evidence = c.evidenceOf(p)
	p.trust = c.trustOf(p)
	if first := p.courses[0]; first.skips > 0 && c.isMainState(p) && (p.keepsEveryState() || c.missesARoundOfEachFailure(p)) { // it has caught up by chance
		p.courses[0] = first.upToSkip()
	}
	return p
}
