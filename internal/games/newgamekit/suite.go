package newgamekit

import (
	"context"
	"embed"
	"fmt"
	"math/rand/v2"
	"slices"

	"example.com/gridsim/internal/game"
	"example.com/gridsim/internal/games/newgamekit/board"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/newgame"
)

// Each line of these files is a name and a game. They took minutes of search
// to find; the rebuild tests say how, and make them again.
//
//go:embed suite/*.txt
var suiteFiles embed.FS

const randomTrials = 20

// Suite returns the stored games, smallest first, then random ones that end.
// Each costs a run, so the stored ones are few and each covers much.
func (k Kit) Suite(_ context.Context, seed uint64) (judge.Suite, error) {
	return judge.Suite{Trials: k.suite(seed).Trials, Coverage: lang.F(
		"every rule in every heading, each edge, every N and K, games that end on turns 999 to 1002, the most of each event, and random games (seed %d)",
		"모든 방향의 모든 규칙, 네 가장자리, 모든 N과 K, 999~1002턴에 끝나는 게임, 각 상황이 가장 많이 나오는 게임, 무작위 게임(시드 %d)", seed)}, nil
}

func (k Kit) suite(seed uint64) *game.Suite[input] {
	stored, s := k.stored("rules", "long", "extremes"), new(game.Suite[input])
	order, weights := make([]int, len(stored.Inputs)), make([][]int, len(stored.Inputs))
	for i, in := range stored.Inputs {
		order[i], weights[i] = i, in.Weight()
	}
	slices.SortStableFunc(order, func(a, b int) int { return slices.Compare(weights[a], weights[b]) })
	for _, i := range order {
		addTrial(s, stored.Trials[i].Name, stored.Inputs[i])
	}
	rng := rand.New(rand.NewPCG(seed, 0))
	for i := range randomTrials {
		addTrial(s, fmt.Sprint("random-", i+1), inputOf(board.RandomEnding(context.Background(), rng, k.anyGame())))
	}
	return s
}

func (k Kit) stored(parts ...string) *game.Suite[input] {
	s := new(game.Suite[input])
	for _, part := range parts {
		text, err := suiteFiles.ReadFile("suite/" + k.Identity().ID + "-" + part + ".txt")
		if err != nil {
			panic(err) // the files are built in
		}
		for name, numbers := range game.Stored(string(text)) {
			setup, err := k.load(numbers)
			if err != nil {
				panic(err)
			}
			s.Add(name, inputOf(setup))
		}
	}
	return s
}

func addTrial(s *game.Suite[input], name string, in input) {
	// A solution that scans the board on every move does this much work.
	const smallWork = 5 * 5 * 5 * 1001
	trial, turns := s.Add(name, in), in.Turns()
	trial.Large = len(in.Cells)*len(in.Pieces)*turns > smallWork
	if in.Size == board.MaxSize && len(in.Pieces) == board.MaxPieces && turns > newgame.LastTurn {
		trial.PerJudgeFile = 1
	}
}

// Lesson returns a smallest input that shows a switch.
func (k Kit) Lesson(on judge.Switch) judge.Predictable { return game.Lightest(k.suite(1).Inputs, on) }
