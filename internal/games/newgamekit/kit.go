// Package newgamekit is all that gridsim's tools need of the two New Games.
package newgamekit

import (
	"fmt"
	"io"

	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/scan"
	"example.com/gridsim/newgame"
)

// Kit is one of the two games.
type Kit struct{ Variant newgame.Variant }

// Identity names the game.
func (k Kit) Identity() judge.Identity {
	if k.Variant == newgame.BottomMoves {
		return judge.Identity{ID: "newgame", Number: "17780", Judge: "BOJ", Title: lang.T("New Game", "새로운 게임")}
	}
	return judge.Identity{ID: "newgame2", Number: "17837", Judge: "BOJ", Title: lang.T("New Game 2", "새로운 게임 2")}
}

// Solve writes the turn on which the game ends, or -1.
func (k Kit) Solve(in *scan.Scanner, out io.Writer) error {
	g, err := newgame.Parse(k.Variant, in)
	if err == nil {
		_, err = fmt.Fprintln(out, g.Answer())
	}
	return err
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
func (k Kit) Analyze(in *scan.Scanner) (any, error) {
	g, err := newgame.Parse(k.Variant, in)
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
	return a, nil
}
