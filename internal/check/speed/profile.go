package speed

import (
	"cmp"
	"context"
	_ "embed"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"example.com/gridsim/internal/check/locate/edit"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/report"
	"example.com/gridsim/internal/solution"
	"example.com/gridsim/internal/solution/source"
	"example.com/gridsim/internal/solution/syntax"
	"example.com/gridsim/internal/solution/toolchain"
)

// Each helper stops the program after about 2 s, and writes profileFile: lines of "LINE WEIGHT", in any unit.
var (
	//go:embed helpers/profiler.py
	pythonHelper string
	//go:embed helpers/profiler.js
	nodeHelper string
	//go:embed helpers/GridsimProfiler.java
	javaHelper string
	//go:embed helpers/profiler.h
	nativeHelper string
)

const profileFile = "gridsim.profile"

// HotLines returns up to three lines on which a program spends its time on an input, the hottest first. answer is the right one.
func HotLines(ctx context.Context, program *solution.Program, input, answer string) (suspects []report.Suspect) {
	const longest, leastShare, most = 6 * time.Second, 0.08, 3
	if program.File == nil || !syntax.Knows(program.File.Language) {
		return nil
	}
	file := syntax.Parse(program.File.Language, program.File.Text)
	marked, err := program.Variant(ctx, withMarks(file), toolchain.Judged)
	if err != nil {
		return nil
	}
	_, profile, _ := marked.RunAndTake(ctx, input, longest, nil, profileFile) // a run that fails leaves no profile
	shares := sharesOf(profile, len(program.File.Lines()))
	lines := slices.SortedFunc(maps.Keys(shares), func(a, b int) int { return cmp.Or(cmp.Compare(shares[b], shares[a]), a-b) })
	for i, line := range lines[:min(len(lines), most)] {
		if i > 0 && shares[line] < leastShare {
			break
		}
		c := causeOn(file, line).given(input, answer)
		spent := lang.F("About %.0f%% of the time goes here.", "실행 시간의 약 %.0f%%를 이 줄에서 씁니다.", 100*shares[line])
		suspects = append(suspects, report.Suspect{Line: line, Reason: lang.Join(" ", spent, c.advice), Slip: cmp.Or(c.id, "hot-line")})
	}
	return suspects
}

func sharesOf(profile string, lastLine int) map[int]float64 {
	shares, total := map[int]float64{}, 0.0
	for text := range strings.Lines(profile) {
		var line int
		var weight float64
		if _, err := fmt.Sscan(text, &line, &weight); err == nil && line >= 1 && line <= lastLine && weight > 0 {
			shares[line] += weight
			total += weight
		}
	}
	for line := range shares {
		shares[line] /= total
	}
	return shares
}

// withMarks has each statement say that it is about to run. One that ends a loop's body also
// gives the time of the next test back to the loop, and one that calls a function its own.
func withMarks(f *syntax.File) string {
	editor := edit.For(f)
	form := map[source.Language]string{
		source.Python: "gridsim_at(%d)", source.JavaScript: "gridsim_at(%d);", source.Java: "GridsimProfiler.at(%d);",
	}[f.Language]
	edits := []edit.Edit{helperFor(f)}
	for _, where := range []edit.Place{edit.After, edit.Before} {
		for _, s := range f.Stmts {
			marked := s
			if where == edit.After {
				marked = loopEndedBy(f, s)
			}
			if marked == nil || s.Kind > syntax.Compound || isConstant(f, s) {
				continue
			}
			if mark := editor.Insert(where, s, fmt.Sprintf(cmp.Or(form, "gridsim_line = %d;"), lineOf(f, marked.From))); !mark.Void {
				edits = append(edits, mark)
			}
		}
	}
	return edit.Join(edits...).Apply(f.Text)
}

// loopEndedBy returns the loop whose body a plain statement ends, if its header has work of its own.
func loopEndedBy(f *syntax.File, s *syntax.Stmt) *syntax.Stmt {
	loop := s.In.Of
	if loop == nil || loop.Kind != syntax.Loop || s.Kind != syntax.Simple || s.In.Bare || s != s.In.Last() || f.Jumps(s) || !f.Has(loop.Head, "(") {
		return nil
	}
	return loop
}

// isConstant reports whether a statement is in a function that the compiler must be able to run.
func isConstant(f *syntax.File, s *syntax.Stmt) bool {
	function := s.Enclosing(syntax.Function)
	return f.Native && function != nil && f.Has(syntax.Range{From: function.From, To: function.Head.From}, "constexpr consteval")
}

func lineOf(f *syntax.File, token int) int { return source.LineOf(f.Text, f.Tokens[token].From) }

func helperFor(f *syntax.File) edit.Edit {
	switch f.Language {
	case source.Python:
		return edit.Of(edit.At(0, fmt.Sprintf("gridsim_at = {}; exec(%q, gridsim_at); gridsim_at = gridsim_at['at']\n", pythonHelper)))
	case source.JavaScript:
		return edit.Of(edit.At(len(f.Text), "\n;"+nodeHelper))
	case source.Java:
		return edit.Of(edit.At(len(f.Text), "\n"+javaHelper))
	default:
		return edit.Of(edit.At(f.AfterFirstHeader(), "\n"+nativeHelper))
	}
}
