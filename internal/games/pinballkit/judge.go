package pinballkit

import (
	"strings"
	"time"

	"example.com/gridsim/internal/judge"
)

// Judge describes the SW Expert Academy. It takes C, C++, Java and Python; the
// other languages get the limit of the nearest of those.
func (Kit) Judge() judge.Judge {
	const compiled, interpreted = 3 * time.Second, 15 * time.Second
	return judge.Judge{
		Time: [...]time.Duration{
			judge.Unknown: interpreted, judge.Native: compiled, judge.Go: compiled,
			judge.JVM: compiled, judge.Node: interpreted, judge.Python: interpreted,
		},
		Memory: 256 << 20, Stack: 1 << 20, JavaClass: "Solution", PadsRows: true,
	}
}

// AnswerIn takes each "#t score" that ends a line. Two on one line are a wrong
// line break, not a debug print.
func (Kit) AnswerIn(lines []string) (answers []string) {
	for _, line := range lines {
		hash := strings.LastIndexByte(line, '#')
		if hash < 0 {
			continue
		}
		if number, score, _ := strings.Cut(line[hash+1:], " "); isDigits(number) && isDigits(score) {
			if strings.Contains(line[:hash], "#1 ") {
				return nil
			}
			answers = append(answers, line[hash:])
		}
	}
	return answers
}

func isDigits(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }
