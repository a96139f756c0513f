package mistakes

import (
	"strconv"
	"strings"

	"example.com/gridsim/internal/judge"
)

// WrongForms lists the wrong labels behind which the scores can still be judged.
func WrongForms() (forms []judge.Form) {
	for _, mistake := range formMistakes() {
		if e := newEngine(mistake.Switches); e.label(1) != newEngine(nil).label(1) {
			forms = append(forms, judge.Form{Mistake: mistake, Mend: e.relabel, Bare: withoutLabel})
		}
	}
	return forms
}

// relabel gives each line its right label, if every one has this engine's.
func (e *engine) relabel(in judge.Input, output string) (mended string, ok bool) {
	right, cases, number := newEngine(nil), strings.Count(in.Answer(), "\n"), 0
	for line := range judge.Lines(output) {
		number++
		score, labelled := strings.CutPrefix(line, e.label(number))
		if _, err := strconv.Atoi(score); !labelled || err != nil || number > cases {
			return "", false
		}
		mended += right.label(number) + score + "\n"
	}
	return mended, number == cases
}

func withoutLabel(line string) string { return line[strings.LastIndexByte(line, ' ')+1:] }
