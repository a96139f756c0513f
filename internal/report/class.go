package report

import (
	"cmp"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
)

// Count is how many solutions share a result or a mistake.
type Count struct {
	What      lang.Text
	Solutions int
}

// Totals counts the results, and the mistakes that were named for certain, the commonest first.
func Totals(reports []*Report) (results, mistakes []Count) {
	count := func(counts []Count, what lang.Text) []Count {
		i := slices.IndexFunc(counts, func(c Count) bool { return c.What == what })
		if i < 0 {
			return append(counts, Count{what, 1})
		}
		counts[i].Solutions++
		return counts
	}
	for _, r := range reports {
		results = count(results, r.Result())
		for _, f := range r.Diagnosis.Findings {
			if !f.Uncertain {
				mistakes = count(mistakes, f.Summary())
			}
		}
	}
	for _, counts := range [][]Count{results, mistakes} {
		slices.SortStableFunc(counts, func(a, b Count) int { return cmp.Compare(b.Solutions, a.Solutions) })
	}
	return results, mistakes
}

// Grid is the results by learner and by problem.
type Grid struct {
	Learners []string
	Problems []judge.Identity
	// Cells holds each learner's best report on each problem, or nil for one that was not handed in.
	Cells [][]*Report
}

// GridOf leaves out the solutions whose problem is not known.
func GridOf(reports []*Report) (g Grid) {
	column := func(r *Report) int {
		return slices.IndexFunc(g.Problems, func(p judge.Identity) bool { return p.Short() == r.Problem.Short() })
	}
	placed := func(r *Report) bool { return r.Problem.ID != "" && r.Standing != Absent }
	for _, r := range reports {
		if !slices.Contains(g.Learners, r.Learner) {
			g.Learners = append(g.Learners, r.Learner)
		}
		if placed(r) && column(r) < 0 {
			g.Problems = append(g.Problems, r.Problem)
		}
	}
	slices.SortFunc(g.Problems, func(a, b judge.Identity) int {
		return cmp.Or(len(a.Short())-len(b.Short()), strings.Compare(a.Short(), b.Short()))
	})
	for range g.Learners {
		g.Cells = append(g.Cells, make([]*Report, len(g.Problems)))
	}
	for _, r := range reports {
		if !placed(r) {
			continue
		}
		cell := &g.Cells[slices.Index(g.Learners, r.Learner)][column(r)]
		if *cell == nil || r.Mark() < (*cell).Mark() {
			*cell = r
		}
	}
	return g
}

// Mark is a result in one character. The better is the lower.
type Mark uint8

// The marks.
const (
	MarkReady Mark = iota
	MarkNotReady
	MarkFailed
	MarkUntested
	MarkAbsent
)

// Mark returns that of a report, which may be nil.
func (r *Report) Mark() Mark {
	switch {
	case r == nil:
		return MarkAbsent
	case r.Ready():
		return MarkReady
	case r.Verdict == Accepted:
		return MarkNotReady
	case r.Verdict != "":
		return MarkFailed
	default:
		return MarkUntested
	}
}

func (m Mark) String() string { return [...]string{"O", "!", "X", "?", "-"}[m] }

// MarksLegend explains the marks.
func MarksLegend() lang.Text {
	return lang.T("O accepted   ! not ready to submit   X fails   ? could not be tested   - not handed in", "O 맞음   ! 제출 전 수정 필요   X 틀림   ? 테스트 못 함   - 미제출")
}

// Summarize counts the solutions, and each result.
func Summarize(reports []*Report) lang.Text {
	results, _ := Totals(reports)
	var totals []lang.Text
	for _, c := range results {
		totals = append(totals, lang.F("%s %d", "%s %d", c.What, c.Solutions))
	}
	handedIn := slices.DeleteFunc(slices.Clone(reports), func(r *Report) bool { return r.Standing == Absent })
	return lang.Join(": ", lang.Count(len(handedIn), "solution", "풀이 %d개"), lang.Join(", ", totals...))
}

// Handout returns the report as its learner may see it, with no path of the tutor's machine.
func (r *Report) Handout() *Report {
	folders := regexp.MustCompile(`(?m)(^|[\s"'(<=]|file://)(?:[A-Za-z]:|\.{1,2})?(?:[/\\][^/\\\n:"'()<>]+)+[/\\]`)
	scrub := func(text string) string {
		return folders.ReplaceAllString(strings.ReplaceAll(text, r.Solution, filepath.Base(r.Solution)), "$1")
	}
	own := *r
	if r.Solution == "" {
		return &own
	}
	own.Solution, own.CompilerOutput = filepath.Base(r.Solution), scrub(r.CompilerOutput)
	if !r.Trouble.IsZero() && r.Standing != Absent { // it is about the tutor's machine, or the problem's folder
		own.Trouble = lang.T("This file could not be tested. Ask your tutor.", "이 파일은 테스트하지 못했습니다. 선생님께 문의하세요.")
	}
	if r.Counterexample != nil {
		own.Counterexample = new(*r.Counterexample)
		own.Counterexample.Stderr = scrub(r.Counterexample.Stderr)
	}
	return &own
}
