package cli

import (
	"example.com/gridsim/internal/check"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
)

// The fields of these types are promised to programs; docs/testing.md lists them.

type solutionJSON struct {
	judge.Header
	Solution       string              `json:"solution"`
	Language       string              `json:"language,omitempty"`
	Error          string              `json:"error,omitempty"`
	Verdict        check.Verdict       `json:"verdict,omitempty"`
	Ready          bool                `json:"ready"`
	Message        string              `json:"message,omitempty"`
	CompilerOutput string              `json:"compilerOutput,omitempty"`
	Counterexample *counterexampleJSON `json:"counterexample"`
	Mistakes       []remarkJSON        `json:"mistakes"`
	Hints          []remarkJSON        `json:"hints"`
	Warnings       []remarkJSON        `json:"warnings"`
	Runs           int                 `json:"runs"`
	Seed           uint64              `json:"seed"`
}

type counterexampleJSON struct {
	Input    string `json:"input"`
	Expected string `json:"expected"`
	Got      string `json:"got"`
	Stderr   string `json:"stderr,omitempty"`
	Saved    string `json:"saved,omitempty"`
}

type remarkJSON struct {
	ID        string `json:"id"`
	Message   string `json:"message"`
	Line      int    `json:"line,omitempty"`
	Uncertain bool   `json:"uncertain,omitempty"`
}

func (a *app) testJSON(kit judge.Kit, results []tested, seed uint64) any {
	solutions := make([]solutionJSON, len(results))
	for i, t := range results {
		solutions[i] = a.solutionJSON(t)
		solutions[i].Header, solutions[i].Seed = kit.Identity().Header(), seed
	}
	if len(solutions) == 1 {
		return solutions[0]
	}
	return struct {
		judge.Header
		Solutions []solutionJSON `json:"solutions"`
	}{kit.Identity().Header(), solutions}
}

func (a *app) solutionJSON(t tested) solutionJSON {
	j := solutionJSON{Solution: t.name, Language: t.language, Mistakes: []remarkJSON{}, Hints: []remarkJSON{}, Warnings: []remarkJSON{}}
	if t.err != nil {
		j.Error = explainFileError(t.err).In(a.lang)
		return j
	}
	j.Verdict, j.Ready, j.CompilerOutput, j.Runs = t.Verdict, t.Ready(), t.CompilerOutput, t.Runs
	j.Message = lang.Join(" ", t.Headline(), t.Tried).In(a.lang)
	if c := t.Counterexample; c != nil {
		j.Counterexample = &counterexampleJSON{c.Text, c.Input.Answer(), c.Got, c.Stderr, t.saved}
	}
	for _, f := range t.Findings() {
		message := lang.Join(" ", f.Claim(), f.RuleLine(), f.AdviceLine(), f.Caveat())
		j.Mistakes = append(j.Mistakes, remarkJSON{ID: f.ID, Message: message.In(a.lang), Uncertain: f.Uncertain})
	}
	for _, hint := range t.Hints {
		j.Hints = append(j.Hints, remarkJSON{ID: hint.ID, Message: hint.Message.In(a.lang)})
	}
	for _, warning := range t.Warnings {
		j.Warnings = append(j.Warnings, remarkJSON{ID: warning.ID, Message: warning.Message.In(a.lang), Line: warning.Line})
	}
	return j
}
