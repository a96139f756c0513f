package diverge

import (
	"cmp"
	"slices"
	"strings"

	"example.com/gridsim/internal/check/record"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/trace"
)

// Gauge measures how far an edited program follows the truth, in one variable.
type Gauge struct {
	// Variable is the one to record, on the Inputs.
	Variable string
	Inputs   []judge.Input
	// IsShown says that it is the variable of the difference, on the counterexample. Any other may guide a search,
	// whose fix is proved apart, but nothing is claimed by it.
	IsShown bool

	compared *comparison
	pairing  *pairing
	game     *trace.Trace
}

func (c *comparison) gaugeOf(p *pairing) *Gauge {
	return &Gauge{Variable: c.own.Variables[p.own.variable].Name, Inputs: c.inputs, compared: c, pairing: p, game: c.game}
}

// spareGauge takes the main state that is best known, of those that are lost on several inputs that fail. It may return nil.
func (c *comparison) spareGauge(pairings []*pairing) *Gauge {
	const leastMisses = 2
	lost := slices.DeleteFunc(slices.Clone(pairings), func(p *pairing) bool {
		return p.own.axes == 0 || !c.isMainState(p) || p.true.isCopy || !c.true.isOuter(p.point) || c.missesOnFailures(p) < leastMisses
	})
	if len(lost) == 0 {
		return nil
	}
	return c.gaugeOf(slices.MaxFunc(lost, func(a, b *pairing) int {
		return cmp.Or(int(a.trust)-int(b.trust), b.blur()-a.blur(), c.missesOnFailures(a)-c.missesOnFailures(b), a.news-b.news)
	}))
}

// Reach is how far one run gets.
type Reach struct {
	// States counts the right ones, and Lost says that the next is never reached.
	States int
	Lost   bool
	// step is the truth's last that was reached, and ownStep the recording's at which it was.
	step, ownStep int
}

// StepsToPass returns how many of a recording are enough to show that another run gets further.
func (r Reach) StepsToPass() int {
	const roomier, forTheNextStates = 3, 1500
	return roomier*max(r.ownStep, 0) + forTheNextStates
}

// Measure reads a recording on one of the Inputs. It is safe beside other calls.
func (g *Gauge) Measure(input int, r *record.Recording) Reach {
	best := Reach{Lost: true}
	runs := make([]*record.Recording, len(g.Inputs))
	runs[input] = r
	c := &comparison{own: &side{runs: runs}, true: g.compared.true, byRules: g.compared.byRules, answers: make([]string, len(runs))}
	recorded := historiesOf(r, wideRows{})
	for p, writes := range recorded {
		renamed := p
		renamed.variable = g.pairing.own.variable // only those of its name are recorded
		if renamed != g.pairing.own.part {
			continue
		}
		own := &reading{part: renamed, view: g.pairing.own.view, timelines: make([][]moment, len(runs)), horizons: make([]int, len(runs))}
		own.horizons[input] = recorded.horizonOf(p)
		own.timelines[input] = own.timeline(writes)
		course := c.follow(&pairing{own: own, true: g.pairing.true, point: g.pairing.point}, input)
		if len(course.reached) > best.States || best.States == 0 && course.missed == 0 { // an empty board may have no state to reach
			last := course.last()
			best = Reach{len(course.reached), course.missed > 0, g.pairing.true.timelines[input][last.true].step, own.timelines[input][last.own].step}
		}
	}
	return best
}

// Describe completes "gets it", for a reach on the first input.
func (g *Gauge) Describe(r Reach) lang.Text {
	switch {
	case !r.Lost:
		return lang.T("through every right state of the counterexample", "반례의 모든 단계를 맞게")
	case g.game == nil || r.step == 0:
		return lang.F("through %s of the counterexample", "반례에서 %s까지 맞게", lang.Count(r.States, "right state", "%d번째 상태"))
	default:
		return lang.F("as far as %s %d of the counterexample", "반례의 %[2]d%[1]s까지 맞게",
			lang.T(strings.ToLower(g.game.Counter.EN), g.game.Counter.KO), g.game.Steps[r.step-1].Count)
	}
}
