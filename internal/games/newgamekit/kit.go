// Package newgamekit is the two New Games as gridsim's tools see them. Its
// folders hold the boards, the mistakes, the scenes and the stored suites.
package newgamekit

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"strings"
	"time"

	"example.com/gridsim/internal/game"
	"example.com/gridsim/internal/games/newgamekit/mistakes"
	"example.com/gridsim/internal/games/newgamekit/scenes"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/scan"
	"example.com/gridsim/newgame"
)

// Kit is one of the two games.
type Kit struct{ Variant newgame.Variant }

// Identity names the game.
func (k Kit) Identity() judge.Identity { return scenes.Identity(k.Variant) }

// Terms are the Baekjoon Online Judge's.
func (Kit) Terms() judge.Terms { return judge.Baekjoon(500*time.Millisecond, 512<<20) }

// Catalogue lists the mistakes that can show in this game.
func (k Kit) Catalogue() []judge.Mistake { return mistakes.Catalogue(k.Variant) }

// Rule takes the last line that is a number alone for the answer or, failing that, a number
// that ends the output. It never looks for the right answer, so a debug print cannot pass by chance.
func (Kit) Rule(_ context.Context, in judge.Input, output string) (judge.Ruling, error) {
	var number, last string
	for last = range judge.Lines(output) {
		if line := strings.TrimSpace(last); isNumber(line) {
			number = line
		}
	}
	number = cmp.Or(number, last[strings.LastIndexAny(last, " \t:=")+1:])
	if !isNumber(number) {
		return judge.RuleOnLines(in, output, nil), nil
	}
	return judge.RuleOnLines(in, output, []string{number}), nil
}

func isNumber(text string) bool {
	digits := strings.TrimLeft(text, "+-")
	return len(text) <= 11 && len(text)-len(digits) <= 1 && digits != "" && strings.Trim(digits, "0123456789") == ""
}

// Solve answers with the turn on which the game ends, or -1.
func (k Kit) Solve(in *scan.Scanner) (game.Printer, error) {
	g, err := newgame.Scan(k.Variant, in, 0)
	return func(out io.Writer) error {
		_, err := fmt.Fprintln(out, g.Answer())
		return err
	}, err
}

type analysis struct {
	judge.Header
	Answer      int    `json:"answer"`
	Outcome     string `json:"outcome"`
	Turn        int    `json:"turn,omitempty"`
	RepeatsFrom int    `json:"repeatsFrom,omitempty"`
	Period      int    `json:"period,omitempty"`
	TurnsTried  int    `json:"turnsTried,omitempty"`
}

// Analyze tells a game that never ends from one that ends too late.
func (k Kit) Analyze(in *scan.Scanner) (game.Printer, error) {
	g, err := newgame.Scan(k.Variant, in, 0)
	if err != nil {
		return nil, err
	}
	result := g.Solve()
	a := analysis{
		Header: k.Identity().Header(), Answer: result.Answer, Outcome: result.Outcome.String(),
		RepeatsFrom: result.RepeatsFrom, Period: result.Period,
	}
	if result.Outcome == newgame.Stacked {
		a.Turn = result.Turn
	} else {
		a.TurnsTried = result.Turn
	}
	return game.JSON(a), nil
}
