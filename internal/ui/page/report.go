package page

import (
	"encoding/json"
	"io"
	"math"
	"path/filepath"
	"slices"
	"strings"

	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/report"
	"example.com/gridsim/internal/trace"
)

// reportView is what the page says of one solution.
type reportView struct {
	Solution string      `json:"solution"`
	Learner  string      `json:"learner,omitempty"`
	Problem  string      `json:"problem,omitempty"`
	Lines    string      `json:"lines,omitempty"`
	Game     lang.Text   `json:"game"`
	Tone     report.Tone `json:"tone"`
	Verdict  lang.Text   `json:"verdict"`
	Headline lang.Text   `json:"headline"`
	Tried    lang.Text   `json:"tried,omitzero"`
	Causes   lang.Text   `json:"causes,omitzero"`

	Compiler       string          `json:"compiler,omitempty"`
	Counterexample *counterexample `json:"counterexample,omitempty"`
	Claims         []lang.Text     `json:"claims,omitempty"`
	Explanation    []lang.Text     `json:"explanation,omitempty"`
	Advice         []lang.Text     `json:"advice,omitempty"`
	Hints          []lang.Text     `json:"hints,omitempty"`
	Warnings       []lang.Text     `json:"warnings,omitempty"`
	Location       *location       `json:"location,omitempty"`
	Difference     *difference     `json:"difference,omitempty"`
	Walk           *walk           `json:"walk,omitempty"`
	Comparisons    []*Comparison   `json:"comparisons,omitempty"`
}

type counterexample struct {
	Input    string `json:"input"`
	Expected string `json:"expected"`
	Got      string `json:"got"`
	Stderr   string `json:"stderr"`
	// Caption names its parts, and Cut says that only its start and its end are given.
	Caption lang.Text `json:"caption,omitzero"`
	Cut     bool      `json:"cut,omitempty"`
}

type location struct {
	Source   []string  `json:"source"`
	Suspects []suspect `json:"suspects"`
	Patches  []patch   `json:"patches,omitempty"`
}

type patch struct {
	Changes []string  `json:"changes"`
	Proof   lang.Text `json:"proof"`
}

type difference struct {
	When  lang.Text    `json:"when"`
	What  lang.Text    `json:"what"`
	Part  string       `json:"part"`
	Yours report.Table `json:"yours"`
	Right report.Table `json:"right"`
	// Elsewhere introduces the Input, if that is not the counterexample.
	Elsewhere lang.Text `json:"elsewhere,omitzero"`
	Input     string    `json:"input,omitempty"`
}

type walk struct {
	*report.Walk
	Input  string    `json:"input,omitempty"`
	Limits lang.Text `json:"limits,omitzero"`
}

type suspect struct {
	Line int       `json:"line"`
	Lead lang.Text `json:"lead"`
}

// WriteReports writes a page that tells what tests found.
func WriteReports(w io.Writer, l lang.Lang, reports []*report.Report) error {
	return writeReports(w, l, content{}, reports)
}

// writeReports writes once a game that several share.
func writeReports(w io.Writer, l lang.Lang, c content, reports []*report.Report) error {
	written := map[string]int{}
	for _, r := range reports {
		view := viewOf(r)
		for _, comparison := range view.Comparisons {
			for i, p := range comparison.Panes {
				text, err := json.Marshal(p.Trace)
				if err != nil {
					return err
				}
				if written[string(text)] == 0 {
					c.Traces = append(c.Traces, text)
					written[string(text)] = len(c.Traces)
				}
				comparison.Panes[i] = pane{Label: p.Label, Shared: written[string(text)]}
			}
		}
		c.Reports = append(c.Reports, view)
	}
	return writeAlone(w, l, c)
}

// A page holds a counterexample whole up to so many bytes, and else so many of its lines.
const mostShownBytes, cutLines = 256 << 10, 20

func viewOf(r *report.Report) reportView {
	d := r.Diagnosis
	v := reportView{
		Solution: lang.Harmless(r.Solution), Game: r.Problem.Heading(),
		Learner: lang.Harmless(r.Learner), Problem: r.Problem.Short(), Lines: r.Lines(),
		Tone: r.Tone(), Verdict: r.Result(), Headline: r.Headline(), Tried: r.Extent(), Causes: lang.Join("; ", r.Causes()...),
		Compiler: lang.Harmless(r.CompilerOutput), Claims: d.Claims(), Explanation: d.Explanation(), Advice: d.Advice(),
		Hints: messages(r.Hints), Warnings: messages(r.Warnings), Location: locationOf(r),
	}
	if d := r.Difference; d != nil {
		v.Difference = &difference{d.When, d.What, d.Part, d.Yours, d.Right, d.Elsewhere(), lang.Harmless(d.Input)}
	}
	if r.Walk != nil {
		v.Walk = &walk{r.Walk, lang.Harmless(r.Watched), r.Walk.Limits()}
	}
	c := r.Counterexample
	if c == nil {
		return v
	}
	v.Counterexample = &counterexample{c.Text, c.Input.Answer(), lang.Harmless(c.Got), lang.Harmless(c.Stderr), c.Caption(), len(c.Text)+len(c.Input.Answer()) > mostShownBytes}
	if v.Counterexample.Cut {
		v.Counterexample.Input, v.Counterexample.Expected = judge.Excerpt(c.Text, cutLines), judge.Excerpt(c.Input.Answer(), cutLines)
	}
	for _, exhibit := range d.Exhibits {
		comparison := Compare(exhibit.Input, exhibit.Parting)
		comparison.Where, v.Comparisons = lang.Join(" ", exhibit.Heading, comparison.Where), append(v.Comparisons, comparison)
	}
	if plain := Compare(judge.Cases(c.Input)[c.Case-1], nil); len(d.Exhibits) == 0 && plain != nil {
		v.Comparisons = []*Comparison{plain}
	}
	return v
}

func locationOf(r *report.Report) *location {
	if len(r.Suspects) == 0 {
		return nil
	}
	l := &location{}
	for _, line := range r.Source {
		l.Source = append(l.Source, lang.Harmless(line))
	}
	for _, s := range r.Suspects {
		l.Suspects = append(l.Suspects, suspect{s.Line, s.Lead(lang.Harmless(filepath.Base(r.Solution)))})
	}
	for _, f := range r.Patches() {
		l.Patches = append(l.Patches, patch{withoutSharedIndent(f.Changes()), f.Proof})
	}
	return l
}

func messages(remarks []judge.Remark) (texts []lang.Text) {
	for _, remark := range remarks {
		texts = append(texts, remark.Message)
	}
	return texts
}

// Comparison is one or two games, to be played side by side.
type Comparison struct {
	// Where introduces the Step at which they part. It is empty if they do not.
	Where lang.Text `json:"where,omitzero"`
	Step  int       `json:"step"`
	Panes []pane    `json:"panes"`
}

type pane struct {
	Label lang.Text    `json:"label"`
	Trace *trace.Trace `json:"trace,omitempty"`
	// Shared, in a report, is its number among the page's traces, from 1.
	Shared int `json:"shared,omitempty"`
}

// Compare sets the right game beside the mistaken one. With no parting it gives
// the right game of the input's first case, or nil if that cannot be drawn.
func Compare(in judge.Input, p *judge.Parting) *Comparison {
	if drawn, ok := in.(judge.Drawable); p == nil && ok {
		return &Comparison{Panes: []pane{{Label: judge.ByTheRules, Trace: drawn.Replay()}}}
	} else if p == nil {
		return nil
	}
	panes := []pane{{Label: judge.ByTheRules, Trace: p.Right.Trace}, {Label: judge.WithTheMistake, Trace: p.Wrong.Trace}}
	c := &Comparison{p.Where, p.Step, slices.DeleteFunc(panes, func(p pane) bool { return p.Trace == nil })}
	switch {
	case len(c.Panes) == 1:
		c.Step = len(c.Panes[0].Trace.Steps)
	case p.Alike && len(p.Wrong.Steps) >= p.Step: // two boards would look the same
		c.Panes = c.Panes[1:]
	case p.Alike:
		c.Panes = c.Panes[:1]
	}
	return c
}

// withoutSharedIndent keeps a change in sight on a narrow screen. Each line begins with its sign.
func withoutSharedIndent(lines []string) (moved []string) {
	shared := math.MaxInt
	for _, line := range lines {
		if code := strings.TrimLeft(line[1:], " \t"); code != "" {
			shared = min(shared, len(line)-1-len(code))
		}
	}
	for _, line := range lines {
		moved = append(moved, line[:1]+" "+line[1+min(shared, len(line)-1):])
	}
	return moved
}
