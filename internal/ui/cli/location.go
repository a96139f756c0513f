package cli

import (
	"cmp"
	"fmt"
	"path/filepath"

	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/report"
	"example.com/gridsim/internal/ui/render"
	"github.com/charmbracelet/x/ansi"
)

// location prints the lines to look at, and the fix if it was asked for.
func (s screen) location(r *report.Report, fixWanted bool) {
	if len(r.Suspects) == 0 && r.Search.IsZero() {
		return
	}
	s.print("\n")
	mends := len(r.Suspects) > 0 && r.Suspects[0].Mends
	if !mends && !r.Search.IsZero() {
		s.sentence("", r.Search)
	}
	for _, suspect := range r.Suspects {
		s.sentence(map[bool]string{true: styleStrong}[suspect.Mends], suspect.Lead(oneLine(filepath.Base(r.Solution))))
		s.sourceLine(r, suspect.Line)
	}
	switch {
	case r.Fix != nil:
		s.change(r.Fix, styleGood)
		if r.Fix.Saved != "" {
			s.say(lang.F("To apply it: patch %s %s", "적용하려면: patch %s %s", shellWord(r.Solution), shellWord(r.Fix.Saved)))
		}
	case mends && fixWanted:
		s.sentence("", r.Search)
	case mends:
		s.sentence("", lang.T("Run again with --fix to see it.", "어떻게 고치는지 보려면 --fix를 붙여 다시 실행하세요."))
	}
	for _, unproved := range r.Unproved {
		s.change(unproved, "")
	}
}

func (s screen) change(f *report.Fix, style string) {
	s.print("\n")
	for _, line := range f.Changes() {
		s.print(s.paint(map[byte]string{'-': "31", '+': "32"}[line[0]], line) + "\n")
	}
	s.sentence(style, f.Proof)
}

func (s screen) sourceLine(r *report.Report, line int) {
	const longest = 200
	s.print(fmt.Sprintf("  --> %s:%d\n", oneLine(r.Solution), line))
	s.print(fmt.Sprintf("%5d | %s\n", line, ansi.Truncate(lang.Harmless(r.Source[line-1]), longest, "...")))
}

// difference prints the first wrong step, with both states, or what the recording shows in its place.
func (s screen) difference(r *report.Report) {
	const mostRows, gap, usualWidth = 16, 4, 100
	for _, hint := range r.Hints {
		if report.IsOfRecording(hint) {
			s.sentence("", hint.Message)
		}
	}
	d := r.Difference
	if d == nil {
		return
	}
	s.print("\n")
	if d.Input != "" {
		s.quote(d.Elsewhere(), d.Input)
	}
	s.sentence(styleStrong, d.When)
	if len(d.Yours.Rows) > 0 {
		differs := func(at render.Place) bool { return d.Yours.At(at.Row, at.Column) != d.Right.At(at.Row, at.Column) }
		draw := func(label lang.Text, t report.Table) []string {
			sheet := s.grid.Sheet(t, differs, render.Place{Row: d.Row, Column: d.Column}, false, mostRows, (cmp.Or(s.width, usualWidth)-gap)/2)
			return append([]string{label.In(s.lang)}, sheet.Lines...)
		}
		s.printColumns([][]string{draw(lang.F("Your %s", "내 %s", d.Part), d.Yours), draw(lang.T("It should be", "올바른 값"), d.Right)}, gap)
	}
	s.sentence("", d.What)
	s.sourceLine(r, d.Line)
}
