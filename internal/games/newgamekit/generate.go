package newgamekit

import (
	"context"
	"math"
	"math/rand/v2"

	"example.com/gridsim/internal/game"
	"example.com/gridsim/internal/games/newgamekit/board"
	"example.com/gridsim/internal/games/newgamekit/mistakes"
	"example.com/gridsim/internal/grid"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/newgame"
)

// Options lists what Generate can be asked for.
func (Kit) Options() []game.Option {
	return []game.Option{
		game.Size(board.MinSize, board.MaxSize), game.Density(), game.Cases(1),
		{Name: "pieces", Least: board.MinPieces, Most: board.MaxPieces, IsSize: true, Help: lang.T("use `K` pieces", "말을 `K`개 놓습니다")},
		{Name: "ends", Kind: game.Flag, Help: lang.T("make a game that ends by turn 1000", "1000턴 안에 끝나는 게임을 만듭니다")},
		{Name: "ends-on", Least: 1, Most: mistakes.LatestEnd, Help: lang.T("search for a game that ends on `TURN`", "`TURN`번째 턴에 끝나는 게임을 찾습니다")},
	}
}

// Generate returns a random game, or searches for one that ends as asked.
func (k Kit) Generate(ctx context.Context, r game.Recipe) (judge.Input, error) {
	rng := rand.New(rand.NewPCG(r.Seed, uint64(k.Variant)))
	recipe := board.Recipe{Variant: k.Variant, Size: r.Count("size"), Pieces: r.Count("pieces"), Density: r.Share("density")}
	var found *board.Setup
	switch {
	case r.Count("ends-on") > 0:
		found = mistakes.Search(ctx, rng, recipe, r.Count("ends-on"), math.MaxInt)
	case r.Count("ends") > 0:
		found = board.RandomEnding(ctx, rng, recipe)
	default:
		found = board.Random(rng, recipe)
	}
	if found == nil {
		return nil, lang.Errorf("found no such game in time; try a longer --timeout, another --seed, or a larger --size and more --pieces",
			"시간 안에 그런 게임을 찾지 못했습니다. --timeout을 늘리거나, --seed를 바꾸거나, --size와 --pieces를 키워 보세요")
	}
	return inputOf(found), nil
}

// anyGame leaves everything to chance.
func (k Kit) anyGame() board.Recipe { return board.Recipe{Variant: k.Variant, Density: game.AnyShare} }

// mostlyCrowded returns the i-th of a mix of games. Crowded ones end, and so tell more.
func (k Kit) mostlyCrowded(rng *rand.Rand, i int) *board.Setup {
	recipe := k.anyGame()
	if i%3 != 0 {
		recipe.Size = board.MinSize + rng.IntN(3)
	}
	return board.Random(rng, recipe)
}

// Probes returns random games.
func (k Kit) Probes(seed uint64) []judge.Predictable {
	rng, probes := rand.New(rand.NewPCG(seed, 1)), make([]judge.Predictable, 1500)
	for i := range probes {
		probes[i] = inputOf(k.mostlyCrowded(rng, i))
	}
	return probes
}

// Fresh returns random games, most of which end, and among them mirror images of the
// stored long and extreme games, which chance never makes.
func (k Kit) Fresh(ctx context.Context, seed uint64, n int) (games []judge.Input) {
	rng, long := rand.New(rand.NewPCG(seed, 3)), k.stored("long", "extremes").Inputs
	for i := 0; len(games) < n && ctx.Err() == nil; i++ {
		s := k.mostlyCrowded(rng, i)
		if image := len(games) / 10; len(games)%10 == 9 && image < len(long)*int(grid.Symmetries-1) {
			s = long[image%len(long)].Mirror(grid.Symmetry(1 + image/len(long)))
		} else if i%8 != 0 && s.Turns() > newgame.LastTurn {
			continue
		}
		games = append(games, inputOf(s))
	}
	return games
}

// RareProbes returns mirror images of the stored games that show the mistakes, then games that end on turns 1000 and 1001 with the suspected mistakes, if it
// finds any: the suite's own would no longer end there, and a slip in the limit would hide.
// Its seed is fixed, so what it finds for one mistake it finds again when that slip joins it.
func (k Kit) RareProbes(suspected ...judge.Switch) (games []judge.Predictable) {
	const searchedTurns, mostImages = 2_000_000, 14
	for _, in := range k.stored("long", "extremes").Inputs {
		for symmetry := grid.Symmetry(1); symmetry < grid.Symmetries && len(games) < mostImages && judge.Exposes(in, suspected...); symmetry++ {
			games = append(games, inputOf(in.Mirror(symmetry)))
		}
	}
	rng := rand.New(rand.NewPCG(1, 1))
	late := mistakes.Search(context.Background(), rng, k.anyGame(), newgame.LastTurn+1, searchedTurns, suspected...)
	if late == nil {
		return games
	}
	inTime := mistakes.After(late, 1, suspected...)
	if !inTime.Legal() {
		inTime = mistakes.Search(context.Background(), rng, k.anyGame(), newgame.LastTurn, searchedTurns/2, suspected...)
	}
	for symmetry := range grid.Symmetries {
		games = append(games, inputOf(late.Mirror(symmetry)))
		if inTime != nil {
			games = append(games, inputOf(inTime.Mirror(symmetry)))
		}
	}
	return games
}
