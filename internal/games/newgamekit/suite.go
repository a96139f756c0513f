package newgamekit

import (
	"context"
	"embed"
	"fmt"
	"math/rand/v2"
	"strings"

	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/scan"
)

// Each line of these files is a name and a game. They took minutes of search
// to find; suite_build_test.go says how, and makes them again.
//
//go:embed suite/*.txt
var suiteFiles embed.FS

const randomTrials = 20

// Suite returns the stored games, smallest first, then random ones that end.
// Each costs a process, so the stored ones are few and each covers much.
func (k Kit) Suite(seed uint64) []judge.Trial {
	trials := k.storedTrials("rules")
	trials = append(trials, k.storedTrials("long")...)
	judge.SortByWeight(trials)
	rng := rand.New(rand.NewPCG(seed, 0))
	for i := range randomTrials {
		s := k.randomEnding(context.Background(), rng, judge.Recipe{Density: -1})
		trials = append(trials, trialOf(fmt.Sprint("random-", i+1), s))
	}
	return trials
}

// Coverage describes the suite.
func (Kit) Coverage() lang.Text {
	return lang.T("every rule in every heading, each edge, every N and K, games that end on turns 999 to 1002",
		"모든 방향의 모든 규칙, 네 가장자리, 모든 N과 K, 999~1002턴에 끝나는 게임")
}

func (k Kit) storedTrials(part string) (trials []judge.Trial) {
	text, err := suiteFiles.ReadFile("suite/" + k.Identity().ID + "-" + part + ".txt")
	if err != nil {
		panic(err) // the files are built in
	}
	for line := range strings.Lines(string(text)) {
		name, game, _ := strings.Cut(line, " ")
		in, err := k.Load(scan.New(strings.NewReader(game)))
		if err != nil {
			panic(err)
		}
		trials = append(trials, trialOf(name, in.(*setup)))
	}
	return trials
}

func trialOf(name string, s *setup) judge.Trial {
	// A solution that scans the board on every move does this much work.
	const smallWork = 5 * 5 * 5 * 1001
	weight := s.Weight()
	trial := judge.Trial{Name: name, Input: s, Large: s.size*s.size*len(s.pieces)*weight[2] > smallWork}
	if s.size == maxSize && len(s.pieces) == maxPieces && weight[2] > 1000 {
		trial.PerJudgeFile = 1
	}
	return trial
}
