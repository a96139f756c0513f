package locate

import (
	"context"
	"math"
	"slices"

	"example.com/gridsim/internal/check/locate/rig"
	"example.com/gridsim/internal/solution/syntax"
)

// followTrails ranks each edit by which runs reach it: the failing ones should, and the passing ones seldom.
func (s *search) followTrails(ctx context.Context, st *stage, probe *rig.Probe, probed *candidate) {
	const most, mostHangs, slowerProbed = 8, 2, 8
	failures := st.failures[:min(len(st.failures), most)]
	if failures[0].BrokeLimit() {
		failures = failures[:min(len(failures), mostHangs)]
	}
	runs := slices.Concat(failures, st.passes[:min(len(st.passes), most)])
	trails := make([]rig.Trail, len(runs))
	s.inParallel(ctx, len(runs), func(i int) {
		trails[i] = probe.Read(s.try(ctx, probed, runs[i].Input, slowerProbed*runs[i].Limit).Stderr)
	})
	if ctx.Err() != nil || !trails[0].Spoke() {
		return
	}
	var endless *syntax.Stmt
	if failures[0].BrokeLimit() {
		endless = trails[0].Endless
	}
	if endless != nil && st.depth == 0 {
		s.leads.endless = st.lines[endless.From]
	}
	suspicion := s.suspicionOf(st, trails[:len(failures)], trails[len(failures):])
	for _, c := range slices.Concat(st.ready, st.waiting) {
		reached, likeliest := false, 0.0
		for _, token := range c.Tokens {
			statement := st.file.Owner[token]
			reached = reached || trails[0].Reaches(statement)
			likeliest = max(likeliest, suspicion[statement])
		}
		c.rank += leastSuspect * (1 - likeliest)
		if !reached {
			c.rank += unreached
		} else if endless != nil && endless.Holds(c.Tokens[0]) {
			c.rank += inEndlessLoop
		}
	}
	byRank(st.ready)
	byRank(st.waiting)
}

// suspicionOf gives each statement Ochiai's measure, as a share of the highest.
func (s *search) suspicionOf(st *stage, failing, passing []rig.Trail) map[*syntax.Stmt]float64 {
	const telling = 5
	suspicion, highest := map[*syntax.Stmt]float64{}, 0.0
	for _, statement := range st.file.Stmts {
		failed, passed := countReaching(failing, statement), countReaching(passing, statement)
		singledOut := failed == len(failing) && passed == 0 && min(len(failing), len(passing)) >= telling
		if singledOut && s.leads.singledOut == 0 && st.depth == 0 {
			s.leads.singledOut = st.lines[statement.From]
		}
		suspicion[statement] = float64(failed) / math.Sqrt(float64(max(failed+passed, 1)))
		highest = max(highest, suspicion[statement])
	}
	for statement := range suspicion {
		suspicion[statement] /= highest
	}
	return suspicion
}

func countReaching(trails []rig.Trail, statement *syntax.Stmt) (count int) {
	for _, trail := range trails {
		if trail.Spoke() && trail.Reaches(statement) {
			count++
		}
	}
	return count
}
