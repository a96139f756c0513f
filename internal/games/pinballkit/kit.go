// Package pinballkit is all that gridsim's tools need of pinball.
package pinballkit

import (
	"io"
	"strconv"

	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/scan"
	"example.com/gridsim/pinball"
)

// Kit is pinball.
type Kit struct{}

// Identity names the game.
func (Kit) Identity() judge.Identity {
	return judge.Identity{ID: "pinball", Number: "5650", Judge: "SWEA", Title: lang.T("Pinball Game", "핀볼 게임")}
}

// Solve writes "#t score" for each case.
func (Kit) Solve(in *scan.Scanner, out io.Writer) error {
	results, err := pinball.SolveAll(in)
	if err != nil {
		return err
	}
	var line []byte
	for i, result := range results {
		line = appendAnswer(line[:0], i+1, result.Score)
		if _, err := out.Write(line); err != nil {
			return err
		}
	}
	return nil
}

func appendAnswer(text []byte, number, score int) []byte {
	text = strconv.AppendInt(append(text, '#'), int64(number), 10)
	return append(strconv.AppendInt(append(text, ' '), int64(score), 10), '\n')
}

type analysis struct {
	judge.Header
	Cases []caseAnalysis `json:"cases"`
}

type caseAnalysis struct {
	Score int        `json:"score"`
	Start *bestStart `json:"start"`
}

type bestStart struct {
	Row     int    `json:"row"`
	Col     int    `json:"col"`
	Heading string `json:"heading"`
}

// Analyze adds each case's best start to its score.
func (k Kit) Analyze(in *scan.Scanner) (any, error) {
	results, err := pinball.SolveAll(in)
	if err != nil {
		return nil, err
	}
	cases := make([]caseAnalysis, len(results))
	for i, result := range results {
		cases[i].Score = result.Score
		if start := result.Start; start != (pinball.Ball{}) {
			cases[i].Start = &bestStart{start.Row, start.Col, start.Heading.String()}
		}
	}
	return analysis{k.Identity().Header(), cases}, nil
}
