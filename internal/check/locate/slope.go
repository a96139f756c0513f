package locate

import (
	"context"
	"fmt"
	"slices"
	"time"

	"example.com/gridsim/internal/check/diverge"
)

// An edit that moves the first difference later has mended one bug of several, though the answer is still wrong.

// reaches measures an edit on the gauge's inputs, in an order, for as long as a test holds. It returns nil if that fails.
// Given some reaches to pass, it does not record far beyond them.
func (s *search) reaches(ctx context.Context, c *candidate, order []int, toPass []diverge.Reach, holds func(input int, r diverge.Reach) bool) []diverge.Reach {
	// Most edits stop at their first run. The others get longer, since a recording that runs out of time may be lost.
	const recording, roomier = 60 * time.Millisecond, 5
	limit := recording + 2*c.stage.failures[0].Limit
	watch := c.built.Watch(ctx, s.Gauge.Variable)
	if watch == nil {
		return nil
	}
	reaches := make([]diverge.Reach, len(s.Gauge.Inputs))
	for i, input := range order {
		allowed := roomier * limit
		if i == 0 && c != c.stage.unedited {
			allowed = limit
		}
		wantedSteps := 0
		if toPass != nil {
			wantedSteps = toPass[input].StepsToPass()
		}
		reaches[input] = s.Gauge.Measure(input, watch(s.setup.TextOf(s.Gauge.Inputs[input]), allowed, wantedSteps))
		if !holds(input, reaches[input]) {
			return nil
		}
	}
	return reaches
}

func anyReach(int, diverge.Reach) bool { return true }

// gaugeOrder returns the counterexample and the shortest few of the other inputs, since a recording's cost grows with the square of a board's cells.
// The first on which the stage's text is lost is in front.
func (s *search) gaugeOrder(st *stage) (order []int) {
	const most = 8
	for input := range s.Gauge.Inputs {
		order = append(order, input)
	}
	slices.SortStableFunc(order[1:], func(a, b int) int { return len(s.Gauge.Inputs[a].Text()) - len(s.Gauge.Inputs[b].Text()) })
	order = order[:min(len(order), most)]
	if lost := slices.IndexFunc(order, func(input int) bool { return st.reaches != nil && st.reaches[input].Lost }); lost > 0 {
		order[0], order[lost] = order[lost], order[0]
	}
	return order
}

// hasSlope reports whether a stage's own text is lost on some input.
func (s *search) hasSlope(ctx context.Context, st *stage) bool {
	st.measured.Do(func() { st.reaches = s.reaches(ctx, st.unedited, s.gaugeOrder(st), nil, anyReach) })
	return slices.ContainsFunc(st.reaches, func(r diverge.Reach) bool { return r.Lost })
}

// gradeOfSlope counts as mended the inputs on which an edit gets further. It must on the first, and may fall back on none.
func (s *search) gradeOfSlope(ctx context.Context, c *candidate) (g grade) {
	st := c.stage
	if !s.hasSlope(ctx, st) {
		return g
	}
	order := s.gaugeOrder(st)
	reaches := s.reaches(ctx, c, order, st.reaches, func(input int, r diverge.Reach) bool {
		return r.States > st.reaches[input].States || input != order[0] && r.States == st.reaches[input].States
	})
	for input, r := range reaches {
		if st.reaches[input].Lost {
			g.failing++
		}
		if r.States > st.reaches[input].States {
			g.mends++
		}
		g.gain += r.States - st.reaches[input].States
		g.outcome += fmt.Sprint(" ", r.States)
	}
	if 2*g.mends < min(g.failing, 4) { // on one input of many it may be luck
		return grade{}
	}
	if g.mends > 0 {
		g.failing, g.reach = max(g.failing, g.mends), reaches[0]
		g.breaks, g.passing = s.breaksOf(ctx, c), len(st.passes)
	}
	return g
}

// breaksOf counts the passing inputs that an edit fails. One variable may get further by an edit that ruins the rest.
func (s *search) breaksOf(ctx context.Context, c *candidate) (breaks int) {
	for _, unedited := range c.stage.passes {
		if passed, _ := s.passes(ctx, c, unedited); !passed {
			breaks++
		}
	}
	return breaks
}

// preferRightStates puts behind the others a survivor that gives right answers through wrong states.
func (s *search) preferRightStates(ctx context.Context) {
	if s.Gauge == nil || len(s.survivors) < 2 {
		return
	}
	var right, wrong []*candidate
	for _, c := range s.survivors {
		if s.reaches(ctx, c, s.gaugeOrder(c.stage), nil, func(_ int, r diverge.Reach) bool { return !r.Lost }) != nil {
			right = append(right, c)
		} else {
			wrong = append(wrong, c)
		}
	}
	s.survivors = slices.Concat(right, wrong)
}

// furthest returns the first edit of the chain that has got furthest, or nil.
func (s *search) furthest() *candidate {
	var best *candidate
	bestGain := 0
	for _, c := range s.partials {
		gain := 0
		for _, link := range c.chain() {
			gain += link.gain
		}
		if first := c.chain()[0]; gain > bestGain && first.gain > 0 {
			best, bestGain = first, gain
		}
	}
	return best
}

// isWorthWatching leaves out what is too dear to record, and the guards, of which some would always get further by chance.
func (s *search) isWorthWatching(c *candidate) bool {
	st := c.stage
	sharesBuild := !st.file.Typed || st.rig.Size(&c.Edit) > 0
	isLikely := c.rank < worthWatching || s.Time > UsualTime
	return s.Gauge != nil && !c.watched && !c.OnlyProbes() && !c.IsGuard() && isLikely && st.depth < mostEdits-1 && sharesBuild
}

// costOfWatching is low for the few edits that something already speaks for, and for those of a draft that leave it running.
func (s *search) costOfWatching(c *candidate, first sifted) float64 {
	if first.stoppedAnswering {
		return watching
	}
	if first.passed || s.isInFocus(c) {
		return watchingDraft
	}
	passed, known := 0, 0
	for _, trial := range s.Suite {
		run := s.Runner.Known(trial.Input)
		if run != nil {
			known++
		}
		if run != nil && run.Passed() {
			passed++
		}
	}
	if 5*passed < known {
		return watchingDraft
	}
	if !c.stage.file.Typed {
		return watchingScript
	}
	return watching
}
