package locate

import (
	"context"
	"math"
	"slices"

	"example.com/gridsim/internal/check/crash"
	"example.com/gridsim/internal/check/locate/edit"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/report"
	"example.com/gridsim/internal/solution/syntax"
)

// leads is what is known of a failure before any edit is tried.
type leads struct {
	crash crash.Crash
	// endless is the line of a loop that does not end, or 0.
	endless int
	// singledOut is a line that every failing run reaches and no passing one does, or 0.
	singledOut int
	// named holds the lines that a named mistake is likely to be on.
	named []site
}

func (s *search) findLeads(ctx context.Context) (l leads) {
	file, stderr := s.Program.File, s.Failure.Stderr
	if s.setup.Runtime == judge.Native && !s.Failure.BrokeLimit() {
		s.setup.Progress(lang.T("checking for undefined behaviour", "정의되지 않은 동작 확인 중"), 0, 0)
		if sanitized := s.Sanitized(); sanitized != nil {
			result, _ := sanitized.RunCold(ctx, s.Failure.Text, s.Runner.Proof(s.Failure.Text)) // with no run there is no report
			stderr = result.Stderr
		}
	}
	if found := crash.In(file.Path, stderr); found.Undefined || s.Failure.Verdict == report.RuntimeError {
		l.crash = found
	}
	l.named = sitesOf(file, s.Report.Diagnosis.Findings)
	return l
}

// followLeads brings forward the edits of the lines that something points to, and of the variables that a crash's line uses.
func (s *search) followLeads(st *stage) {
	lines, crashed := make([]int, len(st.file.Tokens)), map[*syntax.Var]bool{}
	for i, t := range st.file.Tokens {
		lines[i] = st.lineOf(t.From)
		if lines[i] == s.leads.crash.Line && st.base == nil {
			crashed[st.file.VarAt(i)] = true
		}
	}
	delete(crashed, nil)
	sizes := map[*syntax.Stmt]bool{} // the constants that size them
	for v := range crashed {
		for i := v.At + 1; v.Dims > 0 && i < st.file.Term(v.At).To; i++ {
			if size := st.file.VarAt(i); size != nil {
				sizes[st.file.Owner[size.At]] = true
			}
		}
	}
	for _, c := range st.waiting {
		line := lines[c.Tokens[0]]
		warned := slices.ContainsFunc(s.Report.Hints, func(hint judge.Remark) bool { return hint.Line == line })
		roomier := crashed[c.Enlarges] || sizes[st.file.Owner[c.Tokens[0]]] && c.Cost < 1.5
		switch {
		case line == s.leads.crash.Line && st.base == nil, warned:
			c.rank -= 0.7
		case slices.ContainsFunc(s.leads.named, func(at site) bool { return slices.Contains(at.lines, line) }):
			c.rank -= 0.9
		case roomier:
			c.rank = c.Cost / 3
		}
		if st.file.Native() && st.sizeOf(c) == 0 && !roomier { // it costs as much as hundreds of others
			c.rank += 0.8
		}
	}
	byRank(st.waiting)
}

// followTrails ranks each edit by which runs reach it: the failing ones should, and the passing ones seldom (Ochiai's measure).
func (s *search) followTrails(ctx context.Context, st *stage, probe *edit.Probe, probed *candidate) {
	const most, telling = 8, 5
	failures := st.failures[:min(len(st.failures), most)]
	if failures[0].BrokeLimit() {
		failures = failures[:min(len(failures), 2)]
	}
	runs := slices.Concat(failures, st.passes[:min(len(st.passes), most)])
	trails := make([]edit.Trail, len(runs))
	s.inParallel(ctx, len(runs), func(i int) { trails[i] = probe.Read(s.try(ctx, probed, runs[i].Input, 8*runs[i].Limit).Stderr) })
	if ctx.Err() != nil || !trails[0].Spoke() {
		return
	}
	endless := trails[0].Endless
	if !failures[0].BrokeLimit() {
		endless = nil
	} else if endless != nil && st.base == nil {
		s.leads.endless = st.lineOf(st.file.Tokens[endless.From].From)
	}
	suspicion, highest := map[*syntax.Stmt]float64{}, 0.0
	for _, statement := range st.file.Stmts {
		var failing, all float64
		for i, trail := range trails {
			if trail.Spoke() && trail.Reaches(statement) {
				all++
				if i < len(failures) {
					failing++
				}
			}
		}
		if int(all) == len(failures) && failing == all && min(len(failures), len(runs)-len(failures)) >= telling && s.leads.singledOut == 0 && st.base == nil {
			s.leads.singledOut = st.lineOf(st.file.Tokens[statement.From].From)
		}
		suspicion[statement] = failing / math.Sqrt(max(all, 1))
		highest = max(highest, suspicion[statement])
	}
	for _, c := range slices.Concat(st.ready, st.waiting) {
		reached, likeliest := false, 0.0
		for _, token := range c.Tokens {
			statement := st.file.Owner[token]
			reached, likeliest = reached || trails[0].Reaches(statement), max(likeliest, suspicion[statement])
		}
		c.rank += 1.5 * (1 - likeliest/highest)
		switch {
		case !reached:
			c.rank += 3
		case endless != nil && endless.Holds(c.Tokens[0]):
			c.rank -= 0.4
		}
	}
	byRank(st.ready)
	byRank(st.waiting)
}
