package cli

import (
	"fmt"
	"strings"

	"example.com/gridsim/internal/check"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/trace"
)

func (a *app) printVerdicts(kit judge.Kit, results []tested, ascii bool) {
	s := a.newScreen(kit, ascii)
	if len(results) == 1 {
		s.verdict(results[0])
		return
	}
	for _, t := range results {
		if t.err == nil {
			s.sentence(styleStrong, lang.Raw("== "+oneLine(t.name)))
			s.verdict(t)
			s.print("\n")
		}
	}
	s.table(results)
}

// verdict puts the cause of a failure last, since a terminal shows the end of its output.
func (s screen) verdict(t tested) {
	if t.Verdict == check.Accepted {
		s.sentence(verdictStyle(t.Report), t.Headline())
		s.sentence("", t.Tried)
		s.warnings(t.Warnings)
		return
	}
	if t.Verdict == check.CompileError {
		s.print(strings.TrimRight(lang.Harmless(t.CompilerOutput), "\n") + "\n")
	} else {
		s.counterexample(t)
	}
	s.warnings(t.Warnings)
	s.print("\n")
	s.sentence(styleBad, t.Headline())
	for _, hint := range t.Hints {
		s.sentence("", lang.F("Hint: %s", "힌트: %s", hint.Message))
	}
	if d := t.Diagnosis; d != nil {
		for i, line := range d.Explanation() {
			s.sentence(map[bool]string{true: styleStrong}[i < len(d.Findings)], line)
		}
		s.parting(d.Parting)
		for _, line := range d.Advice() {
			s.sentence("", line)
		}
	}
}

func verdictStyle(r *check.Report) string {
	switch {
	case r.Ready():
		return styleGood
	case r.Verdict == check.Accepted:
		return styleStrong + ";" + styleWarning
	default:
		return styleBad
	}
}

func (s screen) warnings(warnings []judge.Remark) {
	for _, warning := range warnings {
		s.sentence(styleWarning, lang.F("Warning: %s", "경고: %s", warning.Message))
	}
}

func (s screen) counterexample(t tested) {
	const mostLines, mostBoards, longestEcho = 120, 3, 600
	c := t.Counterexample
	if lines := strings.Count(c.Text, "\n"); lines > mostLines {
		s.sentence(styleStrong, lang.F("The counterexample has %d lines; --save DIR keeps it.", "반례가 %d줄입니다. --save DIR로 저장할 수 있습니다.", lines))
	} else {
		s.sentence(styleStrong, lang.T("Counterexample:", "반례:"))
		s.print(c.Text + "\n")
	}
	if cases := c.Input.Cases(); len(cases) <= mostBoards {
		scenes, labels := c.Input.Scenes(), make([]lang.Text, len(cases))
		traces := make([]*trace.Trace, len(cases))
		for i, scene := range scenes {
			if traces[i] = scene.Trace; scene.Trail {
				labels[i] = scene.Title
			}
		}
		s.boards(scenes, labels)
		s.print(s.grid.Legend(traces...) + "\n\n")
	}
	s.quote(lang.T("Expected:", "정답:"), c.Input.Answer())
	if got := strings.SplitAfter(c.Got, "\n"); c.Got == "" {
		s.say(lang.T("Got: no output", "출력: 없음"))
	} else {
		const most = 12
		if len(got) > most && len(got) > 2*strings.Count(c.Input.Answer(), "\n") {
			got = append([]string{"...\n"}, got[len(got)-most:]...)
		}
		s.quote(lang.T("Got:", "출력:"), strings.Join(got, ""))
	}
	if c.Stderr != "" {
		s.quote(lang.T("Standard error:", "표준 에러:"), c.Stderr)
	}
	command := "gridsim replay " + s.game
	if c.Case > 1 {
		command += fmt.Sprint(" --case ", c.Case)
	}
	switch numbers := strings.Join(strings.Fields(c.Text), " "); {
	case t.saved != "":
		s.say(lang.F("Saved. Replay it: %s %s", "저장했습니다. 다시 보기: %s %s", command, shellWord(t.saved)))
	case len(numbers) <= longestEcho:
		s.say(lang.F("Replay it: echo %s | %s", "다시 보기: echo %s | %s", numbers, command))
	default:
		s.say(lang.F("Replay it: add --save DIR, then %s FILE", "다시 보기: --save DIR로 저장한 뒤 %s FILE", command))
	}
}

func (s screen) parting(p *judge.Parting) {
	if p == nil {
		return
	}
	s.sentence("", p.Where)
	s.boards(p.Stills())
}

func (s screen) table(results []tested) {
	columns := [][]string{{s.t("Solution", "풀이")}, {s.t("Verdict", "결과")}, {s.t("Cause", "원인")}}
	for _, t := range results {
		verdict, cause := s.t("Not tested", "테스트 못 함"), ""
		if t.err != nil {
			cause = explainFileError(t.err).In(s.lang)
		} else {
			verdict, cause = s.paint(verdictStyle(t.Report), t.Verdict.Name().In(s.lang)), t.Causes().In(s.lang)
		}
		for i, cell := range []string{oneLine(t.name), verdict, cause} {
			columns[i] = append(columns[i], cell)
		}
	}
	s.printColumns(columns, 2)
}
