package newgamekit

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/gridsim/internal/problem"
)

// Judge describes the Baekjoon Online Judge, with its allowances for each language.
func (Kit) Judge() problem.Judge {
	const limit = 500 * time.Millisecond
	return problem.Judge{
		Time: [...]time.Duration{
			problem.Unknown: 3*limit + 2*time.Second, problem.Native: limit, problem.Go: limit + 2*time.Second,
			problem.JVM: 2*limit + time.Second, problem.Node: 3*limit + 2*time.Second, problem.Python: 3*limit + 2*time.Second,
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
