package page

import (
	"slices"

	"example.com/gridsim/internal/check"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/trace"
)

// Report is what the page says of one solution.
type Report struct {
	Solution string    `json:"solution"`
	Game     lang.Text `json:"game"`
	// Tone is "good", "warning" or "bad".
	Tone     string    `json:"tone"`
	Verdict  lang.Text `json:"verdict"`
	Headline lang.Text `json:"headline"`
	Tried    lang.Text `json:"tried,omitzero"`
	Causes   lang.Text `json:"causes,omitzero"`

	Compiler       string          `json:"compiler,omitempty"`
	Counterexample *counterexample `json:"counterexample,omitempty"`
	Claims         []lang.Text     `json:"claims,omitempty"`
	Explanation    []lang.Text     `json:"explanation,omitempty"`
	Advice         []lang.Text     `json:"advice,omitempty"`
	Hints          []lang.Text     `json:"hints,omitempty"`
	Warnings       []lang.Text     `json:"warnings,omitempty"`
	Comparison     *Comparison     `json:"comparison,omitempty"`
}

type counterexample struct {
	Input    string `json:"input"`
	Expected string `json:"expected"`
	Got      string `json:"got"`
	Stderr   string `json:"stderr"`
}

// Untested reports a solution that could not be tested.
func Untested(id judge.Identity, solution string, why lang.Text) Report {
	return Report{
		Solution: lang.Harmless(solution), Game: lang.Join(" · ", id.Title, lang.Raw(id.Source())),
		Tone: "warning", Verdict: lang.T("Not tested", "테스트 못 함"), Headline: why,
	}
}

// Tested reports what a test found.
func Tested(id judge.Identity, solution string, found *check.Report) Report {
	r := Untested(id, solution, found.Headline())
	r.Verdict, r.Tried, r.Causes, r.Compiler = found.Verdict.Name(), found.Tried, found.Causes(), lang.Harmless(found.CompilerOutput)
	r.Hints, r.Warnings = messages(found.Hints), messages(found.Warnings)
	if found.Ready() {
		r.Tone = "good"
	} else if found.Verdict != check.Accepted {
		r.Tone = "bad"
	}
	var parting *judge.Parting
	if d := found.Diagnosis; d != nil {
		lines := d.Explanation()
		r.Claims, r.Explanation, r.Advice, parting = lines[:len(d.Findings)], lines[len(d.Findings):], d.Advice(), d.Parting
	}
	if c := found.Counterexample; c != nil {
		r.Counterexample = &counterexample{c.Text, c.Input.Answer(), lang.Harmless(c.Got), lang.Harmless(c.Stderr)}
		r.Comparison = Compare(c.Input.Cases()[c.Case-1], parting)
	}
	return r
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
	Trace *trace.Trace `json:"trace"`
}

// Compare sets the right game beside the mistaken one. With no parting it gives the right game of the input's first case.
func Compare(in judge.Input, p *judge.Parting) *Comparison {
	if p == nil {
		return &Comparison{Panes: []pane{{judge.ByTheRules, in.Replay()}}}
	}
	panes := []pane{{judge.ByTheRules, p.Right.Trace}, {judge.WithTheMistake, p.Wrong.Trace}}
	c := &Comparison{p.Where, p.Step, slices.DeleteFunc(panes, func(p pane) bool { return p.Trace == nil })}
	if len(c.Panes) == 1 {
		c.Step = len(c.Panes[0].Trace.Steps)
	}
	return c
}
