package check

import (
	"regexp"
	"strings"
	"sync"
	"time"

	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/solution/process"
)

// outcome is what the program did with one input.
type outcome struct {
	in judge.Input
	// text is the input as it was given.
	text    string
	verdict Verdict
	// answer is the output without any debug prints, and printed is the start and end of all of it.
	answer, printed string
	// debugLine is a line that was printed beside the answer, if there is one.
	debugLine      *string
	status, stderr string
	elapsed, limit time.Duration
}

func rule(kit judge.Tester, in judge.Input, result process.Result) *outcome {
	o := &outcome{in: in, status: result.Status, stderr: lang.Decode(result.Stderr), elapsed: result.Elapsed}
	lines := linesOf(string(result.Stdout))
	o.printed = lang.Decode([]byte(joinLines(bothEnds(lines, 100))))
	o.answer, o.debugLine = readAnswer(kit, lines)
	switch result.Ending {
	case process.Crashed:
		o.verdict = RuntimeError
	case process.OutOfTime:
		o.verdict = TimeLimit
	case process.OutOfMemory:
		o.verdict = MemoryLimit
	case process.OutOfOutput:
		o.verdict = OutputLimit
	case process.Exited:
		if o.verdict = WrongAnswer; o.answer == in.Answer() {
			o.verdict = Accepted
		}
	}
	return o
}

// linesOf forgives what judges forgive: CRLF, and blanks that end a line or the output.
func linesOf(output string) []string {
	output = strings.TrimRight(strings.TrimPrefix(output, "\uFEFF"), " \t\r\n")
	if output == "" {
		return nil
	}
	lines := strings.Split(output, "\n")
	for i, line := range lines {
		lines[i] = strings.TrimRight(line, " \t\r")
	}
	return lines
}

func joinLines(lines []string) string {
	if len(lines) == 0 {
		return ""
	}
	return strings.Join(lines, "\n") + "\n"
}

// bothEnds keeps about so many lines, from the start and the end, each of a bounded length.
func bothEnds(lines []string, most int) (kept []string) {
	const longest = 1000
	for i, line := range lines {
		switch {
		case i < most/2 || i >= len(lines)-most/2:
			if len(line) > longest {
				line = strings.ToValidUTF8(line[:longest], "") + "..."
			}
			kept = append(kept, strings.Clone(line))
		case i == most/2:
			kept = append(kept, "...")
		}
	}
	return kept
}

// readAnswer returns the answer among the lines, and the first line that is no part of it.
func readAnswer(kit judge.Tester, lines []string) (answer string, debugLine *string) {
	picked := kit.AnswerIn(lines)
	if picked == nil {
		return joinLines(bothEnds(lines, 1000)), nil
	}
	for i, line := range lines {
		if i >= len(picked) || line != picked[i] {
			return joinLines(picked), new(lang.Decode([]byte(bothEnds([]string{line}, 2)[0])))
		}
	}
	return joinLines(picked), nil
}

func (o *outcome) answered() bool { return o.verdict == Accepted || o.verdict == WrongAnswer }

func (o *outcome) sameAs(other *outcome) bool {
	return o.verdict == other.verdict && (!o.answered() || o.answer == other.answer)
}

var stackOverflow = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`RecursionError|StackOverflowError|Maximum call stack|stack overflow|overflowed its stack|stack level too deep`)
})

func (o *outcome) overflowed() bool {
	return o.verdict == RuntimeError && stackOverflow().MatchString(o.stderr+o.status)
}

// bears reports whether this is what was predicted. A loop with no end may
// break any limit, and if it is a recursion it overflows the stack.
func (o *outcome) bears(kit judge.Tester, p judge.Prediction) bool {
	switch p.Fate {
	case judge.Hangs:
		return !o.answered() && (o.verdict != RuntimeError || o.overflowed())
	case judge.Crashes:
		return o.verdict == RuntimeError || o.verdict == MemoryLimit
	default:
		answer, _ := readAnswer(kit, linesOf(p.Output))
		return o.answered() && o.answer == answer
	}
}

// bulky reports whether an input is so long that even a right solution may need minutes for it.
func bulky(text string) bool { return len(text) > 16<<10 }
