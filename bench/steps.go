package main

import (
	"fmt"
	"slices"

	"example.com/gridsim/internal/solution/source"
	"example.com/gridsim/internal/solution/syntax"
	"example.com/gridsim/internal/solution/toolchain"
)

// stepTally is how the first wrong step has done on some real programs.
type stepTally struct{ wrong, shown, near int }

func (t *stepTally) count(p pair, r result) {
	// One whose only fault is its prints has no wrong state.
	if len(r.Suspects) > 0 && r.Suspects[0].ID == "debug-print" && r.Fix != nil {
		return
	}
	t.wrong++
	if r.FirstDifference == nil {
		return
	}
	t.shown++
	if p.sharesBlock(r.FirstDifference.Line) {
		t.near++
	}
	fmt.Printf("%s: %s\n", p.name, r.FirstDifference.Message)
}

func (t *stepTally) row(name string) string {
	return fmt.Sprintf("| %s | %d | %d | %d |\n", name, t.wrong, t.shown, t.near)
}

const stepHeading = "\n| | Wrong beyond their prints | A first difference is shown | In a changed loop or function |\n|---|--:|--:|--:|\n"

// sharesBlock reports whether the function of a line, or in the main one its outermost loop, holds a changed line.
func (p pair) sharesBlock(line int) bool {
	language, _ := toolchain.LanguageOf(p.file, false) // it was read with the pair
	file := syntax.Parse(language.Source, p.wrong)
	for _, s := range file.Stmts {
		first, last := source.LineOf(p.wrong, file.Span(s.Range).From), source.LineOf(p.wrong, file.Span(s.Range).To)
		isBlock := s.Kind == syntax.Loop || s.Kind == syntax.Function && file.NameOf(s) != "main"
		if isBlock && first <= line && line <= last {
			return slices.ContainsFunc(p.lines, func(changed int) bool { return first <= changed && changed <= last })
		}
	}
	return slices.Contains(p.lines, line)
}
