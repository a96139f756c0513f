package cli

import (
	"fmt"
	"slices"
	"strings"

	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/report"
	"example.com/gridsim/internal/trace"
)

// verdict puts the cause of a failure last, since a terminal shows the end of its output.
func (s screen) verdict(r *report.Report) {
	s.game = r.Problem.ID
	if r.Verdict == report.Accepted {
		s.sentence(styleOf(r), r.Headline())
		s.sentence("", r.Extent())
		if r.Watched != "" {
			s.quote(lang.T("Input:", "입력:"), judge.Excerpt(r.Watched, 40))
		}
		s.warnings(r.Warnings)
		s.hints(r.Hints)
		return
	}
	if r.Verdict == report.CompileError {
		s.print(strings.TrimRight(lang.Harmless(r.CompilerOutput), "\n") + "\n")
	} else {
		s.counterexample(r.Counterexample)
	}
	s.warnings(r.Warnings)
	s.print("\n")
	s.sentence(styleBad, r.Headline())
	s.sentences(styleStrong, r.Diagnosis.Claims())
	s.sentences("", r.Diagnosis.Explanation())
	for _, exhibit := range r.Diagnosis.Exhibits {
		s.sentence("", lang.Join(" ", exhibit.Heading, exhibit.Parting.Where))
		s.boards(exhibit.Parting.Stills())
		if exhibit.Input.Text() != r.Counterexample.Input.Text() {
			s.replayLine(exhibit.Input.Text(), "", 1)
		}
	}
	s.sentences("", r.Diagnosis.Advice())
	s.hints(r.Hints)
}

func (s screen) hints(hints []judge.Remark) {
	for _, hint := range hints {
		if !report.IsOfRecording(hint) { // that comes with the difference
			s.sentence("", lang.F("Hint: %s", "힌트: %s", hint.Message))
		}
	}
}

// awaitsRecording reports whether a hint asks what a recording may answer.
func awaitsRecording(hint judge.Remark) bool { return !hint.OnceRead.IsZero() }

// heldHints prints those that have waited for the recording.
func (s screen) heldHints(hints []judge.Remark) {
	for _, hint := range hints {
		if awaitsRecording(hint) {
			s.hints([]judge.Remark{hint})
		}
	}
}

func (s screen) sentences(style string, texts []lang.Text) {
	for _, text := range texts {
		s.sentence(style, text)
	}
}

func styleOf(r *report.Report) string {
	return map[report.Tone]string{report.Good: styleGood, report.Warning: styleStrong + ";" + styleWarning, report.Bad: styleBad}[r.Tone()]
}

func (s screen) warnings(warnings []judge.Remark) {
	for _, warning := range warnings {
		s.sentence(styleWarning, lang.F("Warning: %s", "경고: %s", warning.Message))
	}
}

func (s screen) counterexample(c *report.Counterexample) {
	const mostPrinted = 12
	const mostUncompared = 400 // bytes of an answer that no output stands beside; the saved case has all of it
	mostLines := 120
	if c.IsLong() {
		s.sentence(styleStrong, c.Caption())
		mostLines = mostPrinted
	} else {
		s.sentence(styleStrong, lang.T("Counterexample:", "반례:"))
		s.print(lang.Harmless(c.Text) + "\n")
		s.sentences("", slices.DeleteFunc([]lang.Text{c.Caption()}, lang.Text.IsZero))
	}
	drawn, drawable := c.Input.(judge.Drawable)
	if drawable {
		s.drawing(drawn, len(judge.Cases(c.Input)))
	}
	if expected := judge.Excerpt(c.Input.Answer(), mostLines); c.Got != "" || !c.IsLong() || len(expected) <= mostUncompared {
		s.quote(lang.T("Expected:", "정답:"), expected)
	}
	if got := strings.SplitAfter(c.Got, "\n"); c.Got == "" {
		s.say(lang.T("Got: no output", "출력: 없음"))
	} else {
		if len(got) > mostPrinted && (c.IsLong() || len(got) > 2*strings.Count(c.Input.Answer(), "\n")) {
			got = append([]string{"...\n"}, got[len(got)-mostPrinted:]...)
		}
		s.quote(lang.T("Got:", "출력:"), strings.Join(got, ""))
	}
	if c.Stderr != "" {
		s.quote(lang.T("Standard error:", "표준 에러:"), c.Stderr)
	}
	if drawable {
		s.replayLine(c.Text, c.Saved, c.Case)
	} else if c.Saved != "" {
		s.say(lang.F("Saved as %s", "저장했습니다: %s", shellWord(c.Saved)))
	}
}

func (s screen) drawing(in judge.Drawable, cases int) {
	const mostBoards = 3
	if cases > mostBoards {
		return
	}
	scenes, labels, traces := in.Scenes(), make([]lang.Text, cases), make([]*trace.Trace, cases)
	for i, scene := range scenes {
		traces[i] = scene.Trace
		if scene.Trail {
			labels[i] = scene.Title
		}
	}
	s.boards(scenes, labels)
	s.print(s.grid.Legend(traces...) + "\n\n")
}

func (s screen) replayLine(text, saved string, number int) {
	const longestEcho = 600
	command := "gridsim replay " + s.game
	if number > 1 {
		command += fmt.Sprint(" --case ", number)
	}
	switch numbers := strings.Join(strings.Fields(text), " "); {
	case saved != "":
		s.say(lang.F("Saved. Replay it: %s %s", "저장했습니다. 다시 보기: %s %s", command, shellWord(saved)))
	case len(numbers) <= longestEcho:
		s.say(lang.F("Replay it: echo %s | %s", "다시 보기: echo %s | %s", numbers, command))
	default:
		s.say(lang.F("Replay it: add --save DIR, then %s FILE", "다시 보기: --save DIR로 저장한 뒤 %s FILE", command))
	}
}
