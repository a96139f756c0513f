package locate

import (
	"regexp"
	"strings"

	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/report"
	"example.com/gridsim/internal/solution/source"
)

// namedLines is where a file keeps the rule that a named mistake is about.
type namedLines struct {
	lines  []int
	reason lang.Text
	// telling says that the name is certain, and the lines are few.
	telling bool
}

func linesOfMistakes(file *source.File, findings []report.Finding) (all []namedLines) {
	const few = 2
	code := codeLines(file)
	for _, f := range findings {
		if f.Site.Pattern == "" {
			continue
		}
		at := namedLines{reason: lang.F("It %s, which is what the mistake is about.", "%s 줄로, 위의 실수와 관련이 있습니다.", f.Site.Does)}
		pattern, except := regexp.MustCompile(f.Site.Pattern), regexp.MustCompile(f.Site.Except)
		for i, line := range code[:len(code)-1] {
			if pattern.MatchString(line) && (f.Site.Except == "" || !except.MatchString(line+"\n"+code[i+1])) {
				at.lines = append(at.lines, i+1)
			}
		}
		at.telling = !f.Uncertain && len(at.lines) <= few
		all = append(all, at)
	}
	return all
}

// codeLines returns each line as a judge.Site sees it, and then an empty one.
func codeLines(file *source.File) []string {
	var code strings.Builder
	at, afterWord := 0, false
	for _, t := range source.Lex(file.Language, file.Text) {
		breaks, isWord := strings.Count(file.Text[at:t.From], "\n"), t.Kind == source.Word || t.Kind == source.Number
		code.WriteString(strings.Repeat("\n", breaks))
		if isWord && afterWord && breaks == 0 {
			code.WriteByte(' ')
		}
		if t.Kind != source.Comment && t.Kind != source.Literal {
			code.WriteString(t.Text)
		}
		at, afterWord = t.From, isWord
	}
	return strings.Split(code.String()+"\n", "\n")
}
