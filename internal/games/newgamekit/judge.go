package newgamekit

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/gridsim/internal/judge"
)

// Judge describes the Baekjoon Online Judge, with its allowances for each language.
func (Kit) Judge() judge.Judge {
	const limit = 500 * time.Millisecond
	return judge.Judge{
		Time: [...]time.Duration{
			judge.Unknown: 3*limit + 2*time.Second, judge.Native: limit, judge.Go: limit + 2*time.Second,
			judge.JVM: 2*limit + time.Second, judge.Node: 3*limit + 2*time.Second, judge.Python: 3*limit + 2*time.Second,
		},
		Memory: 512 << 20, Stack: 256 << 20, JavaClass: "Main", Defines: []string{"ONLINE_JUDGE"},
	}
}

// AnswerIn takes the last line that is a number alone or, failing that, a number
// that ends the output. It never looks for the right answer, so a debug print
// cannot pass by chance.
func (Kit) AnswerIn(lines []string) []string {
	for _, line := range slices.Backward(lines) {
		if line = strings.TrimSpace(line); isNumber(line) {
			return []string{line}
		}
	}
	if len(lines) > 0 {
		last := lines[len(lines)-1]
		if word := last[strings.LastIndexAny(last, " \t:=")+1:]; isNumber(word) {
			return []string{word}
		}
	}
	return nil
}

func isNumber(text string) bool {
	if len(text) > 11 {
		return false
	}
	_, err := strconv.Atoi(text)
	return err == nil
}
