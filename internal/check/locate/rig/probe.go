package rig

import (
	"fmt"
	"regexp"
	"strconv"

	"example.com/gridsim/internal/check/locate/edit"
	"example.com/gridsim/internal/solution/source"
	"example.com/gridsim/internal/solution/syntax"
)

// Probe is an edit that has a program say, on standard error, which statements it reaches.
// Each run of statements counts its visits, and speaks when a count doubles. A loop's count
// starts afresh with the loop, so only one that does not end goes on setting records.
type Probe struct {
	edit.Edit
	// runOf holds the number of each statement's run, and loops the loop that a run is the body of.
	runOf map[*syntax.Stmt]int
	loops map[int]*syntax.Stmt
}

// mostRuns bounds the counters.
const mostRuns = 4096

// NewProbe returns that of a file.
func NewProbe(f *syntax.File) *Probe {
	editor := edit.For(f)
	p := &Probe{runOf: map[*syntax.Stmt]int{}, loops: map[int]*syntax.Stmt{}}
	prefix := "gridsim_"
	if f.Language == source.Java {
		prefix = "GridsimEdit."
	}
	var parts []edit.Edit
	call := func(s *syntax.Stmt, function string, run int) bool {
		hook := editor.Insert(edit.Before, s, fmt.Sprintf("%s%s(%d)%s", prefix, function, run, f.End))
		if !hook.Void {
			parts = append(parts, hook)
		}
		return !hook.Void
	}
	runs := 0
	for _, s := range f.Stmts {
		previous := s.Neighbour(-1)
		begins := previous == nil || previous.Kind == syntax.Label || len(previous.Bodies) > 0 && f.Has(previous.Range, "break continue return")
		switch {
		case begins && s.In != f.Top && s.Kind <= syntax.Compound && runs+1 < mostRuns && call(s, "visit", runs+1):
			runs++
			p.runOf[s] = runs
			if previous == nil && s.In.Of.Kind == syntax.Loop && !s.In.Of.In.Bare && call(s.In.Of, "enter", runs) {
				p.loops[runs] = s.In.Of
			}
		case previous != nil:
			p.runOf[s] = p.runOf[previous]
		default:
			p.runOf[s] = p.runOf[s.In.Of]
		}
	}
	switch f.Language {
	case source.Python:
		parts = append([]edit.Edit{edit.Of(edit.At(0, fmt.Sprintf(pythonProbe, mostRuns)))}, parts...)
	case source.JavaScript:
		parts = append(parts, edit.Of(edit.At(len(f.Text), nodeProbe)))
	default: // it is in the switched program's prelude
	}
	p.Edit = edit.Join(parts...)
	return p
}

const pythonProbe = `gridsim_counts, gridsim_next, gridsim_write = [0] * %d, [1] * %[1]d, __import__("os").write
def gridsim_enter(n): gridsim_counts[n] = 0
def gridsim_visit(n):
    gridsim_counts[n] += 1
    if gridsim_counts[n] >= gridsim_next[n]:
        gridsim_write(2, b"@%%d:%%d\n" %% (n, gridsim_next[n]))
        gridsim_next[n] *= 4
`

const nodeProbe = `
;function gridsim_enter(n) { gridsim_enter[n] = 0; }
function gridsim_visit(n) {
  const next = gridsim_visit[n] || 1;
  if ((gridsim_enter[n] = (gridsim_enter[n] || 0) + 1) >= next) { console.error("@" + n + ":" + next); gridsim_visit[n] = 4 * next; }
}
`

// Trail is what one probed run said.
type Trail struct {
	probe   *Probe
	reached map[int]bool
	// Endless is the loop that was still setting records when the run ended, if one was.
	Endless *syntax.Stmt
}

// Read returns the trail in a run's standard error.
func (p *Probe) Read(stderr string) Trail {
	const manyRounds = 1024
	t := Trail{probe: p, reached: map[int]bool{0: true}}
	for _, m := range regexp.MustCompile(`@(\d+):(\d+)\n`).FindAllStringSubmatch(stderr, -1) {
		run, _ := strconv.Atoi(m[1]) // a number that is too long reaches nothing
		t.reached[run] = true
		if rounds, _ := strconv.Atoi(m[2]); p.loops[run] != nil && rounds >= manyRounds {
			t.Endless = p.loops[run]
		}
	}
	return t
}

// Reaches reports whether the run may have executed a statement.
func (t Trail) Reaches(s *syntax.Stmt) bool { return t.reached[t.probe.runOf[s]] }

// Spoke reports whether the run said anything.
func (t Trail) Spoke() bool { return len(t.reached) > 1 }
