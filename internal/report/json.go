package report

import (
	"slices"
	"time"
	"unicode/utf8"

	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
)

// The fields of these types are promised to programs; docs/testing.md lists them.

type solutionJSON struct {
	judge.Header
	Solution       string              `json:"solution"`
	Learner        string              `json:"learner,omitempty"`
	Language       string              `json:"language,omitempty"`
	Error          string              `json:"error,omitempty"`
	Verdict        Verdict             `json:"verdict,omitempty"`
	Ready          bool                `json:"ready"`
	Message        string              `json:"message,omitempty"`
	CompilerOutput string              `json:"compilerOutput,omitempty"`
	Counterexample *counterexampleJSON `json:"counterexample"`
	Mistakes       []remarkJSON        `json:"mistakes"`
	Hints          []remarkJSON        `json:"hints"`
	Warnings       []remarkJSON        `json:"warnings"`
	Difference     *differenceJSON     `json:"firstDifference"`
	Largest        *largestJSON        `json:"largest"`
	Suspects       []suspectJSON       `json:"suspects"`
	Fix            *fixJSON            `json:"fix"`
	Unproved       []*fixJSON          `json:"unproved,omitempty"`
	Search         string              `json:"search,omitempty"`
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

type differenceJSON struct {
	Line     int    `json:"line"`
	Variable string `json:"variable"`
	Step     int    `json:"step"`
	Expected string `json:"expected"`
	Got      string `json:"got"`
	Message  string `json:"message"`
	Input    string `json:"input,omitempty"`
}

type largestJSON struct {
	Description  string  `json:"description"`
	Seconds      float64 `json:"seconds"`
	LimitSeconds float64 `json:"limitSeconds"`
}

type suspectJSON struct {
	Line    int    `json:"line"`
	Message string `json:"message"`
	Mends   bool   `json:"mends,omitempty"`
	ID      string `json:"id,omitempty"`
}

type fixJSON struct {
	Patch string `json:"patch"`
	// Base64 holds a patch that a JSON string cannot, since its lines are not UTF-8.
	Base64  []byte `json:"patchBase64,omitempty"`
	Message string `json:"message"`
	Saved   string `json:"saved,omitempty"`
}

// JSON returns what test --json prints: one report alone, or else a list, with how many files were skipped.
func JSON(reports []*Report, asList bool, skipped int, l lang.Lang) any {
	solutions := make([]solutionJSON, len(reports))
	for i, r := range reports {
		solutions[i] = r.json(l)
	}
	if !asList {
		return solutions[0]
	}
	header := solutions[0].Header
	if slices.ContainsFunc(solutions, func(s solutionJSON) bool { return s.Game != header.Game }) {
		header.Game = ""
	}
	return struct {
		judge.Header
		Solutions []solutionJSON `json:"solutions"`
		Skipped   int            `json:"skipped,omitempty"`
	}{header, solutions, skipped}
}

func (r *Report) json(l lang.Lang) solutionJSON {
	j := solutionJSON{
		Header: r.Problem.Header(), Solution: r.Solution, Learner: r.Learner, Language: r.Language, Error: r.Trouble.In(l),
		Verdict: r.Verdict, Ready: r.Ready(), CompilerOutput: r.CompilerOutput, Search: r.Search.In(l), Runs: r.Runs, Seed: r.Seed,
		Mistakes: []remarkJSON{}, Hints: remarksJSON(r.Hints, l), Warnings: remarksJSON(r.Warnings, l), Suspects: []suspectJSON{},
	}
	if r.Verdict != "" {
		j.Message = lang.Join(" ", r.Headline(), r.Extent()).In(l)
	}
	if c := r.Counterexample; c != nil {
		j.Counterexample = &counterexampleJSON{c.Text, c.Input.Answer(), c.Got, c.Stderr, c.Saved}
	}
	for _, f := range r.Diagnosis.Findings {
		message := lang.Join(" ", f.Claim(), f.RuleLine(), f.AdviceLine(), f.Caveat())
		j.Mistakes = append(j.Mistakes, remarkJSON{ID: f.ID, Message: message.In(l), Uncertain: f.Uncertain})
	}
	if d := r.Difference; d != nil {
		j.Difference = &differenceJSON{d.Line, d.Variable, d.Step, d.Expected, d.Got, d.Message().In(l), d.Input}
	}
	if largest := r.Largest; largest != nil {
		j.Largest = &largestJSON{largest.Description.In(l), largest.Time.Round(time.Microsecond).Seconds(), largest.Limit.Seconds()}
	}
	for _, s := range r.Suspects {
		j.Suspects = append(j.Suspects, suspectJSON{s.Line, s.Reason.In(l), s.Mends, s.Slip})
	}
	if r.Fix != nil {
		j.Fix = r.Fix.json(l)
	}
	for _, change := range r.Unproved {
		j.Unproved = append(j.Unproved, change.json(l))
	}
	return j
}

func (f *Fix) json(l lang.Lang) *fixJSON {
	j := &fixJSON{Patch: f.Patch, Message: f.Proof.In(l), Saved: f.Saved}
	if !utf8.ValidString(f.Patch) {
		j.Base64 = []byte(f.Patch)
	}
	return j
}

func remarksJSON(remarks []judge.Remark, l lang.Lang) []remarkJSON {
	all := make([]remarkJSON, len(remarks))
	for i, remark := range remarks {
		all[i] = remarkJSON{ID: remark.ID, Message: remark.Message.In(l), Line: remark.Line}
	}
	return all
}
