package check

import (
	"slices"
	"strings"
	"time"

	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
)

// Verdict is as in the JSON output.
type Verdict string

// The verdicts.
const (
	Accepted     Verdict = "accepted"
	WrongAnswer  Verdict = "wrong-answer"
	RuntimeError Verdict = "runtime-error"
	TimeLimit    Verdict = "time-limit"
	MemoryLimit  Verdict = "memory-limit"
	OutputLimit  Verdict = "output-limit"
	CompileError Verdict = "compile-error"
)

// Name returns the verdict in the words of the judges.
func (v Verdict) Name() lang.Text {
	return map[Verdict]lang.Text{
		Accepted:     lang.T("Accepted", "맞았습니다"),
		WrongAnswer:  lang.T("Wrong answer", "틀렸습니다"),
		RuntimeError: lang.T("Runtime error", "런타임 에러"),
		TimeLimit:    lang.T("Time limit", "시간 초과"),
		MemoryLimit:  lang.T("Memory limit", "메모리 초과"),
		OutputLimit:  lang.T("Output limit", "출력 초과"),
		CompileError: lang.T("Compile error", "컴파일 에러"),
	}[v]
}

// Report is all that a test found.
type Report struct {
	Verdict Verdict
	// Tried says what an accepted program passed.
	Tried           lang.Text
	CompilerOutput  string
	Counterexample  *Counterexample
	Diagnosis       *Diagnosis
	Hints, Warnings []judge.Remark
	// Runs counts the runs whose outcome was used.
	Runs int
	// Contrast is two inputs on which the program did different things, if there are two.
	Contrast [2]string
	// Patience is long enough for the program to finish a small input.
	Patience time.Duration
}

// Counterexample is an input that the program fails.
type Counterexample struct {
	Input judge.Input
	// Text is what the program was given, and Got the start and end of what it printed.
	Text, Got string
	// Case is the first with a wrong line, from 1. Want and Instead are that line; either may be empty.
	Case          int
	Want, Instead string
	// Status names a crash, and Stderr is the end of what it said.
	Status, Stderr string
	Limit          time.Duration
}

func (o *outcome) counterexample() *Counterexample {
	c := &Counterexample{Input: o.in, Text: o.text, Got: o.printed, Status: o.status, Limit: o.limit}
	want, got := linesOf(o.in.Answer()), linesOf(o.answer)
	i := 0
	for i < min(len(want), len(got)) && want[i] == got[i] {
		i++
	}
	c.Case, c.Want, c.Instead = min(i+1, len(want)), append(want, "")[i], lang.Decode([]byte(append(got, "")[i]))
	if !o.answered() {
		c.Stderr = joinLines(bothEnds(linesOf(o.stderr), 12))
	}
	return c
}

// Ready reports whether the judge should accept the file as it is.
func (r *Report) Ready() bool {
	return r.Verdict == Accepted && !slices.ContainsFunc(r.Warnings, func(w judge.Remark) bool { return w.MustFix })
}

// Findings returns the mistakes that were named, if any were.
func (r *Report) Findings() []Finding {
	if r.Diagnosis == nil {
		return nil
	}
	return r.Diagnosis.Findings
}

// Causes lists the ids of what was found, for a table.
func (r *Report) Causes() lang.Text {
	var causes []lang.Text
	add := func(cause lang.Text) {
		if !slices.Contains(causes, cause) {
			causes = append(causes, cause)
		}
	}
	for _, f := range r.Findings() {
		if f.Uncertain {
			f.ID += "?"
		}
		add(lang.Raw(f.ID))
	}
	for _, hint := range r.Hints {
		add(lang.F("hint: %s", "힌트: %s", hint.ID))
	}
	for _, warning := range r.Warnings {
		add(lang.F("warning: %s", "경고: %s", warning.ID))
	}
	return lang.Join(", ", causes...)
}

// Headline gives the verdict in a sentence.
func (r *Report) Headline() lang.Text {
	var what lang.Text
	switch c := r.Counterexample; {
	case r.Ready():
		what = lang.T("every answer is right.", "모든 답이 맞습니다.")
	case r.Verdict == Accepted:
		what = lang.T("the logic is right, but the file is not ready to submit.", "로직은 맞지만 이대로는 제출할 수 없습니다.")
	case r.Verdict == CompileError:
		what = lang.T("the file does not build.", "파일이 컴파일되지 않습니다.")
	case r.Verdict == WrongAnswer:
		what = lang.F("expected %s, got %s, on %s.", "%[3]s에서 정답은 %[1]s, 출력은 %[2]s입니다.", shownLine(c.Want), shownLine(c.Instead), c.Input.Summary())
	case r.Verdict == RuntimeError:
		what = lang.F("it crashes (%s) on %s.", "%[2]s에서 비정상 종료합니다(%[1]s).", c.Status, c.Input.Summary())
	case r.Verdict == TimeLimit:
		what = lang.F("no answer within %s, on %s.", "%[2]s에서 %[1]s 안에 끝나지 않습니다.", seconds(c.Limit), c.Input.Summary())
	case r.Verdict == MemoryLimit:
		what = lang.F("it uses too much memory on %s.", "%s에서 메모리를 너무 많이 씁니다.", c.Input.Summary())
	default:
		what = lang.F("it prints too much on %s.", "%s에서 너무 많이 출력합니다.", c.Input.Summary())
	}
	return lang.Join(": ", r.Verdict.Name(), what)
}

func shownLine(line string) lang.Text {
	switch {
	case line == "":
		return lang.T("nothing", "없음")
	case len(line) < 12 && strings.Trim(line, "-0123456789") == "":
		return lang.Raw(line)
	default:
		return lang.Raw(lang.Quote(line))
	}
}
