package cli

import (
	"fmt"
	"path/filepath"

	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/report"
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
		const longest = 200
		s.sentence(map[bool]string{true: styleStrong}[suspect.Mends], suspect.Lead(oneLine(filepath.Base(r.Solution))))
		s.print(fmt.Sprintf("  --> %s:%d\n", oneLine(r.Solution), suspect.Line))
		s.print(fmt.Sprintf("%5d | %s\n", suspect.Line, ansi.Truncate(lang.Harmless(r.Source[suspect.Line-1]), longest, "...")))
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
