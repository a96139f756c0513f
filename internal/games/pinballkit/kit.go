// Package pinballkit is pinball as gridsim's tools see it. Its folders hold the
// boards, the mistakes and the scenes.
package pinballkit

import (
	"context"
	"strings"
	"time"

	"example.com/gridsim/internal/game"
	"example.com/gridsim/internal/games/pinballkit/mistakes"
	"example.com/gridsim/internal/games/pinballkit/scenes"
	"example.com/gridsim/internal/judge"
)

// judgeCases is how many cases the judge's file holds.
const judgeCases = 50

// Kit is pinball.
type Kit struct{}

// Identity names the game.
func (Kit) Identity() judge.Identity { return scenes.Identity() }

// Terms describes the SW Expert Academy. It takes C, C++, Java and Python; the
// other languages get the limit of the nearest of those.
func (Kit) Terms() judge.Terms {
	const compiled, interpreted = 3 * time.Second, 15 * time.Second
	return judge.Terms{
		Time: [...]time.Duration{
			judge.Unknown: interpreted, judge.Native: compiled, judge.Go: compiled,
			judge.JVM: compiled, judge.Node: interpreted, judge.Python: interpreted,
		},
		Hang:   judge.QuickHangs,
		Memory: 256 << 20, Stack: 1 << 20, JavaClass: "Solution", BannedImports: []string{"sys"}, PadsRows: true,
	}
}

// Rule takes each "#t score" that ends a line for the answer. Two on one line are
// a wrong line break, not a debug print.
func (Kit) Rule(_ context.Context, in judge.Input, output string) (judge.Ruling, error) {
	var answers []string
	most := 2*strings.Count(in.Answer(), "\n") + 1000 // any more are a flood
	for line := range judge.Lines(output) {
		hash := strings.LastIndexByte(line, '#')
		if number, score, _ := strings.Cut(line[hash+1:], " "); hash < 0 || !isDigits(number) || !isDigits(score) {
			continue
		}
		answers = append(answers, line[hash:])
		if strings.Contains(line[:hash], "#1 ") || len(answers) > most {
			return judge.RuleOnLines(in, output, nil), nil
		}
	}
	return judge.RuleOnLines(in, output, answers), nil
}

func isDigits(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }

// Catalogue lists the mistakes.
func (Kit) Catalogue() []judge.Mistake { return mistakes.Catalogue() }

// Lesson returns a smallest input that shows a switch.
func (Kit) Lesson(on judge.Switch) judge.Predictable { return game.Lightest(suite(1).Inputs, on) }

// WrongForms lists the wrong ways to label a score.
func (Kit) WrongForms() []judge.Form { return mistakes.WrongForms() }
