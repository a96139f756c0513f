package judge

import (
	"iter"
	"strings"
)

// Lines gives the lines of an output without what judges forgive: CRLF, and
// blanks that end a line or the output. It copies nothing, since an output may be huge.
func Lines(output string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for line := range strings.Lines(strings.TrimRight(strings.TrimPrefix(output, "\uFEFF"), " \t\r\n")) {
			if !yield(strings.TrimRight(line, " \t\r\n")) {
				return
			}
		}
	}
}

// Excerpt returns about so many lines, from the start and the end of an output, each of a bounded length.
func Excerpt(output string, most int) string {
	count := 0
	for range Lines(output) {
		count++
	}
	var kept strings.Builder
	i := 0
	for line := range Lines(output) {
		switch {
		case i < most/2 || i >= count-most/2:
			kept.WriteString(shortened(line) + "\n")
		case i == most/2:
			kept.WriteString("...\n")
		}
		i++
	}
	return kept.String()
}

func shortened(line string) string {
	const longest = 1000
	if len(line) > longest {
		return strings.ToValidUTF8(line[:longest], "") + "..."
	}
	return strings.Clone(line)
}

// RuleOnLines judges the lines that a problem has picked out of an output as its
// answer, or the whole output if it picked none.
func RuleOnLines(in Input, output string, picked []string) Ruling {
	ruling := Ruling{Answer: strings.Join(picked, "\n") + "\n"}
	if picked == nil {
		return Ruling{Answer: Excerpt(output, 1000)}
	}
	i := 0
	for line := range Lines(output) {
		if i >= len(picked) || line != picked[i] {
			ruling.DebugLine = new(shortened(line))
			break
		}
		i++
	}
	ruling.Right = ruling.Answer == in.Answer()
	return ruling
}
