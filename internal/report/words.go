package report

import (
	"path/filepath"
	"slices"
	"strings"
	"time"

	"example.com/gridsim/internal/choice"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
)

// Name returns the verdict in the words of the judges.
func (v Verdict) Name() lang.Text {
	return map[Verdict]lang.Text{
		"":           lang.T("Not tested", "테스트 못 함"),
		Accepted:     lang.T("Accepted", "맞았습니다"),
		WrongAnswer:  lang.T("Wrong answer", "틀렸습니다"),
		RuntimeError: lang.T("Runtime error", "런타임 에러"),
		TimeLimit:    lang.T("Time limit", "시간 초과"),
		MemoryLimit:  lang.T("Memory limit", "메모리 초과"),
		OutputLimit:  lang.T("Output limit", "출력 초과"),
		CompileError: lang.T("Compile error", "컴파일 에러"),
	}[v]
}

// Result is the verdict's name, but for right logic in a file that the judge would refuse.
func (r *Report) Result() lang.Text {
	if r.Standing == Absent {
		return lang.T("Not handed in", "미제출")
	}
	if r.Verdict == Accepted && !r.Ready() {
		return lang.T("Not ready to submit", "제출 전 수정 필요")
	}
	return r.Verdict.Name()
}

// Headline gives the verdict in a sentence.
func (r *Report) Headline() lang.Text {
	switch {
	case r.Verdict == "":
		return r.Trouble
	case r.Ready() && !r.Short.IsZero():
		return lang.Join(": ", r.Verdict.Name(), lang.T("every answer is right. The statement's limits were not reached.", "모든 답이 맞습니다. 다만 문제의 최대 크기까지는 확인하지 못했습니다."))
	case r.Ready():
		return lang.Join(": ", r.Verdict.Name(), lang.T("every answer is right.", "모든 답이 맞습니다."))
	case r.Verdict == Accepted && r.Unanswered > 0:
		return lang.F("Not ready to submit: the answers that it gave are right, but %s got none.", "제출 전 수정 필요: 낸 답은 맞지만 %s에는 답을 내지 못했습니다.",
			lang.Count(r.Unanswered, "input", "입력 %d개"))
	case r.Verdict == Accepted:
		return lang.Join(": ", r.Verdict.Name(), lang.T("the logic is right, but the file is not ready to submit.", "로직은 맞지만 이대로는 제출할 수 없습니다."))
	case r.Verdict == CompileError:
		return lang.Join(": ", r.Verdict.Name(), lang.T("the file does not build.", "파일이 컴파일되지 않습니다."))
	default:
		return lang.Join(": ", r.Verdict.Name(), r.Counterexample.failure(r.Verdict))
	}
}

func (c *Counterexample) failure(v Verdict) lang.Text {
	input := Summary(c.Input)
	if c.IsLong() {
		input = Describe(c.Input, c.Outline)
	}
	switch {
	case v == WrongAnswer && c.Why != "":
		return lang.F("the checker refuses its output on %s: %s", "%s에서 체커가 출력을 거부합니다: %s", input, lang.Harmless(c.Why))
	case v == WrongAnswer:
		return lang.F("expected %s, got %s, on %s.", "%[3]s에서 정답은 %[1]s, 출력은 %[2]s입니다.", shownLine(c.Want), shownLine(c.Instead), input)
	case v == RuntimeError && c.RightFirst:
		return lang.F("it prints the right answer, and then fails (%s), on %s.", "%[2]s에서 정답을 출력한 뒤에 비정상 종료합니다(%[1]s).", c.Status, input)
	case v == RuntimeError:
		return lang.F("it crashes (%s) on %s.", "%[2]s에서 비정상 종료합니다(%[1]s).", c.Status, input)
	case v == TimeLimit && c.RightFirst:
		return lang.F("it prints the right answer, and does not end within %s, on %s.", "%[2]s에서 정답을 출력하고도 %[1]s 안에 끝나지 않습니다.", Seconds(c.Limit), input)
	case v == TimeLimit:
		return lang.F("no answer within %s, on %s.", "%[2]s에서 %[1]s 안에 끝나지 않습니다.", Seconds(c.Limit), input)
	case v == MemoryLimit:
		return lang.F("it uses too much memory on %s.", "%s에서 메모리를 너무 많이 씁니다.", input)
	default:
		return lang.F("it prints too much on %s.", "%s에서 너무 많이 출력합니다.", input)
	}
}

// Summary names an input, as in "this 4 × 4 board".
func Summary(in judge.Input) lang.Text {
	if drawn, ok := in.(judge.Drawable); ok {
		return drawn.Summary()
	}
	return lang.F("this input of %s", "%s짜리 입력", lang.Count(strings.Count(in.Text(), "\n"), "line", "%d줄"))
}

// Describe names an input that is not shown, by its sizes if they are known.
func Describe(in judge.Input, outline choice.Outline) lang.Text {
	if sizes := outline.Describe(); sizes != "" {
		return lang.F("an input with %s", "%s인 입력", sizes)
	}
	summary := Summary(in)
	summary.EN = strings.NewReplacer("this input", "an input", "this ", "a ", "these ", "").Replace(summary.EN)
	return summary
}

// Extent says what an accepted program passed, and how large that was.
func (r *Report) Extent() lang.Text {
	if r.Verdict != Accepted {
		return r.Tried
	}
	var slowest lang.Text
	if l := r.Largest; l != nil {
		slowest = lang.F("The slowest large one took %s of the %s allowed: %s.", "큰 입력 중 가장 오래 걸린 것은 %[3]s이고, 제한 %[2]s 중 %[1]s를 썼습니다.",
			Seconds(max(l.Time.Round(time.Millisecond), time.Millisecond)), Seconds(l.Limit), l.Description)
	}
	return lang.Join(" ", r.Tried, slowest, r.Short)
}

// Caption names the parts of the input.
func (c *Counterexample) Caption() lang.Text {
	if c.IsLong() {
		return lang.F("The counterexample is %s (%s, %s bytes).", "반례는 %s입니다(%s, %s바이트).",
			Describe(c.Input, c.Outline), lang.Count(strings.Count(c.Text, "\n"), "line", "%d줄"), choice.Grouped(int64(len(c.Text))))
	}
	return lang.Join(". ", lang.Raw(c.Outline.Describe()), c.Outline.Legend())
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

// Seconds writes a time to three figures.
func Seconds(d time.Duration) lang.Text { return lang.F("%.3g s", "%.3g초", d.Seconds()) }

// Causes says in a few words what was found, for a table: the mistakes, or else the first thing to do.
func (r *Report) Causes() (causes []lang.Text) {
	for _, f := range r.Diagnosis.Findings {
		if f.Uncertain {
			causes = append(causes, lang.F("perhaps as if %s", "%s 것일 수 있음", f.AsIf))
		} else {
			causes = append(causes, lang.F("as if %s", "%s 것처럼 동작", f.AsIf))
		}
	}
	mustFix := slices.IndexFunc(r.Warnings, func(w judge.Remark) bool { return w.MustFix })
	switch {
	case len(causes) > 0 || r.Ready() && len(r.Warnings) == 0:
		return causes
	case r.Verdict == "":
		return []lang.Text{r.Trouble}
	case r.Verdict == Accepted:
		return []lang.Text{firstSentence(r.Warnings[max(mustFix, 0)].Message)}
	case len(r.Hints) > 0 && r.Hints[0].ID != SharedTrait && r.Hints[0].ID != WrongBy:
		return []lang.Text{firstSentence(r.Hints[0].Message)}
	case r.Counterexample != nil:
		return []lang.Text{firstSentence(r.Counterexample.failure(r.Verdict))}
	default:
		return nil
	}
}

// The ids of the hints that only compare failing inputs with passing ones.
const (
	SharedTrait = "shared-trait"
	WrongBy     = "wrong-by"
)

func firstSentence(t lang.Text) lang.Text {
	cut := func(s string) string {
		s, _, _ = strings.Cut(s+" ", ". ")
		return strings.TrimSpace(s)
	}
	return lang.Text{EN: cut(t.EN), KO: cut(t.KO)}
}

// Lead introduces a suspect, in a file of a given name.
func (s Suspect) Lead(file string) lang.Text {
	if s.Mends {
		return lang.F("Look at line %d of %s. %s", "%[2]s의 %[1]d번째 줄을 보세요. %[3]s", s.Line, file, s.Reason)
	}
	return lang.F("Suspect: line %d of %s. %s", "의심되는 곳: %[2]s의 %[1]d번째 줄. %[3]s", s.Line, file, s.Reason)
}

// Lines lists the lines to look at, for a table. One that is only a suspect has a question mark.
func (l Location) Lines() string {
	var lines []string
	for _, s := range l.Suspects {
		if s.Mends {
			lines = append(lines, lang.Number(s.Line).EN)
		} else if !l.Suspects[0].Mends {
			lines = append(lines, lang.Number(s.Line).EN+"?")
		}
	}
	return strings.Join(lines, ", ")
}

// Changes returns the lines of the patch that differ, safe to show.
func (f *Fix) Changes() (lines []string) {
	const heading = 2
	for _, line := range strings.Split(lang.Harmless(f.Patch), "\n")[heading:] {
		if strings.HasPrefix(line, "-") || strings.HasPrefix(line, "+") {
			lines = append(lines, line)
		}
	}
	return lines
}

// FileName returns the solution's name without its folders.
func (r *Report) FileName() string {
	if r.Solution == "" {
		return ""
	}
	return filepath.Base(r.Solution)
}
