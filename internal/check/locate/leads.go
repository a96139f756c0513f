package locate

import (
	"context"
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/gridsim/internal/check/crash"
	"example.com/gridsim/internal/check/locate/operators"
	"example.com/gridsim/internal/check/runner"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/report"
	"example.com/gridsim/internal/solution/source"
	"example.com/gridsim/internal/solution/syntax"
)

// leads is what is known of a failure before any edit is tried.
type leads struct {
	operators.Evidence
	crash crash.Crash
	// endless is the line of a loop that does not end, or 0.
	endless int
	// singledOut is a line that every failing run reaches and no passing one does, or 0.
	singledOut int
	named      []namedLines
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
	l.named = linesOfMistakes(file, s.Report.Diagnosis.Findings)
	l.Want, l.Got, l.TooDeep = s.Failure.Input.Answer(), s.Failure.Answer, s.Failure.Overflowed()
	l.Overflows = strings.Contains(stderr, "integer overflow") || holdsNumberBeyond(l.Want, math.MaxInt32)
	if s.setup.Runtime == judge.JVM { // it has no sanitizer to ask
		const nearInt = math.MaxInt32 / 100
		l.Overflows = l.Overflows || holdsNumberBeyond(s.Failure.Text+" "+l.Got, nearInt)
	}
	return l
}

func holdsNumberBeyond(text string, bound float64) bool {
	for word := range strings.FieldsSeq(text) {
		if n, err := strconv.ParseFloat(word, 64); err == nil && math.Abs(n) > bound {
			return true
		}
	}
	return false
}

// followLeads brings forward the edits of the lines that something points to, and of the variables that a crash's line uses.
func (s *search) followLeads(ctx context.Context, st *stage) {
	var crashed map[*syntax.Var]bool
	if st.depth == 0 {
		crashed = st.guardAgainstCrash(ctx, s.leads.crash.Line)
	}
	sizes, near := sizeConstants(st.file, crashed), s.aroundDifference(st)
	for _, c := range st.waiting {
		line := st.lines[c.Tokens[0]]
		warned := slices.ContainsFunc(s.Report.Hints, func(hint judge.Remark) bool { return hint.Line == line })
		switch {
		case crashed[c.Enlarges] || sizes[st.file.Owner[c.Tokens[0]]]:
			c.rank += roomier
		case line == s.leads.crash.Line && st.depth == 0, warned:
			c.rank += pointedAt
		case slices.ContainsFunc(s.leads.named, func(at namedLines) bool { return slices.Contains(at.lines, line) }):
			c.rank += namedThere
		}
		if st.depth > 0 && c.echoes(st.base) {
			c.rank += sameSlip
		}
		if near.Holds(c.Tokens[0]) {
			c.rank += nearDifference
		}
		if s.isInFocus(c) {
			c.rank += inFocus
		}
		if st.file.Native && !crashed[c.Enlarges] && st.rig.Size(&c.Edit) == 0 {
			c.rank += ownBuild
		}
	}
	byRank(st.waiting)
}

// guardAgainstCrash lists the tests that may keep a line of the user's file from crashing, and returns the variables that it uses.
func (st *stage) guardAgainstCrash(ctx context.Context, line int) map[*syntax.Var]bool {
	used := map[*syntax.Var]bool{}
	for i, owner := range st.file.Owner {
		if st.lines[i] != line || owner == nil {
			continue
		}
		used[st.file.VarAt(i)] = true
		if owner.Acts() {
			st.lookForGuard(ctx, operators.Force{Stmt: owner, Outcome: operators.Skipped}, 0)
			st.lookForGuard(ctx, operators.Force{Stmt: owner, Outcome: operators.NeverTaken}, 0)
		}
	}
	delete(used, nil)
	return used
}

// followLaterCrash is for a text that earlier edits have brought as far as a crash. Only a script's says where, since the others run switched.
func (s *search) followLaterCrash(ctx context.Context, st *stage) {
	failure := st.failures[0]
	if st.depth == 0 || st.file.Typed || failure.Verdict != report.RuntimeError {
		return
	}
	own := crash.In(s.Program.File.Path, failure.Stderr).Line
	token := slices.IndexFunc(st.file.Tokens, func(t source.Token) bool { return source.LineOf(st.file.Text, t.From) == own })
	if token < 0 {
		return
	}
	st.guardAgainstCrash(ctx, st.lines[token])
	st.favour(laterCrash, func(c *candidate) bool { return st.lines[c.Tokens[0]] == st.lines[token] })
}

// followLaterOverflow is for a text that earlier edits let recurse far enough to fill the stack.
func (s *search) followLaterOverflow(ctx context.Context, st *stage) {
	if !s.leads.TooDeep && slices.ContainsFunc(st.failures, (*runner.Run).Overflowed) {
		st.await(operators.DeeperRecursion(ctx, st.file), roomier)
	}
}

// aroundDifference returns the function that holds the line of the first wrong state, or in the main one its outermost loop.
func (s *search) aroundDifference(st *stage) (around syntax.Range) {
	d := s.Report.Difference
	if d == nil || !slices.Contains(st.lines, d.Line) {
		return around
	}
	for outer := st.file.Owner[slices.Index(st.lines, d.Line)]; outer != nil && outer.Kind != syntax.Class; outer = outer.In.Of {
		if outer.Kind == syntax.Loop || outer.Kind == syntax.Function && st.file.NameOf(outer) != "main" {
			around = outer.Range
		}
	}
	return around
}

// sizeConstants returns the statements that give some arrays their sizes.
func sizeConstants(file *syntax.File, arrays map[*syntax.Var]bool) map[*syntax.Stmt]bool {
	sizes := map[*syntax.Stmt]bool{}
	for v := range arrays {
		for open := v.At + 1; file.At(open) == "["; open = file.Match[open] + 1 {
			if size := file.VarAt(open + 1); size != nil {
				sizes[file.Owner[size.At]] = true
			}
		}
	}
	return sizes
}
