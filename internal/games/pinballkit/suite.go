package pinballkit

import (
	"context"
	_ "embed"
	"fmt"
	"math/rand/v2"

	"example.com/gridsim/internal/game"
	"example.com/gridsim/internal/games/pinballkit/board"
	"example.com/gridsim/internal/grid"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/pinball"
)

// Each line is a name and a board that a search found; the rebuild test says how.
//
//go:embed extremes.txt
var extremeBoards string

// Suite returns a few single boards, so that the first failure is already small;
// then files of 50 that are the same for every seed; the largest boards; and random files.
func (Kit) Suite(_ context.Context, seed uint64) (judge.Suite, error) {
	return judge.Suite{Trials: suite(seed).Trials, Coverage: lang.F(
		"every block on every cell, wormholes, black holes, loops, state left between cases, N up to 100, and random boards (seed %d)",
		"모든 칸의 모든 블록, 웜홀, 블랙홀, 순환 경로, 케이스 사이에 남는 값, N = 100까지의 크기, 무작위 게임판(시드 %d)", seed)}, nil
}

func suite(seed uint64) *game.Suite[*file] {
	s := new(game.Suite[*file])
	add := func(name string, grids ...board.Grid) { s.Add(name, fileOf(grids...)) }
	fifty := func(each func(i int) board.Grid) []board.Grid {
		grids := make([]board.Grid, judgeCases)
		for i := range grids {
			grids[i] = each(i)
		}
		return grids
	}
	for _, drawn := range drawnBoards {
		add(drawn.name, board.Drawn(drawn.picture))
	}
	add("smaller-after-larger", board.Drawn("....../....../....../....../....../@....."), board.Drawn("...../...../...../...../◤...."))

	rng := rand.New(rand.NewPCG(0, 0))
	for block := pinball.BottomLeft; block <= pinball.Square; block++ {
		add(fmt.Sprintf("block-%d-on-every-cell", block), fifty(func(i int) board.Grid {
			g := board.Filled(board.MinSize, pinball.Empty)
			if i >= len(g.Cells) {
				g.Cells[rng.IntN(len(g.Cells))] = board.Slanted(rng)
			}
			g.Cells[i%len(g.Cells)] = block
			return g
		})...)
	}
	add("only-start-on-every-cell", fifty(func(i int) board.Grid {
		g := board.Filled(board.MinSize, []pinball.Cell{pinball.Square, board.Slanted(rng)}[i/25])
		g.Cells[i%len(g.Cells)] = pinball.Empty
		return g
	})...)
	add("drawn-boards-mirrored", fifty(func(i int) board.Grid {
		return board.Drawn(drawnBoards[len(drawnBoards)-1-i/7].picture).Mirror(grid.Symmetry(1 + i%7))
	})...)
	for round := range 2 {
		for _, style := range board.Styles {
			add(fmt.Sprint(style.Name, "-", round+1), fifty(func(i int) board.Grid { return style.Make(rng, board.MinSize+round*(i%4)) })...)
		}
	}
	var later board.Grid
	add("left-over-from-earlier-cases", fifty(func(i int) board.Grid {
		if i%2 == 1 {
			return later
		}
		later = board.Styles[i/2%len(board.Styles)].Make(rng, board.MinSize+i/2%2)
		return board.Haunting(rng, later)
	})...)

	var extremes []board.Grid
	for _, picture := range game.Stored(extremeBoards) {
		extremes = append(extremes, board.Drawn(picture), board.Drawn(picture).Mirror(grid.Symmetries-1))
	}
	add("the-most-of-each-event", extremes...)

	random := rand.New(rand.NewPCG(seed, 2))
	for round := range 6 {
		add(fmt.Sprint("random-", round+1), fifty(func(i int) board.Grid {
			return board.Styles[i%len(board.Styles)].Make(random, board.MinSize+random.IntN(5))
		})...)
	}
	addLarge(s, rng)
	return s
}

func addLarge(s *game.Suite[*file], rng *rand.Rand) {
	add := func(name string, grids ...board.Grid) { s.Add(name, fileOf(grids...)).Large = true }
	var sizes []board.Grid
	for n := 10; n < board.MaxSize; n += 1 + n/3 {
		sizes = append(sizes, board.Scattered(rng, n, 0.8))
	}
	add("growing-sizes", sizes...)
	add("long-track", board.LongTrack(30), board.LongTrack(31).Mirror(7))
	add("largest-board", board.Scattered(rng, board.MaxSize, 0.4))
	s.Trials[len(s.Trials)-1].PerJudgeFile = judgeCases

	// The best ball is in a corner, where an array that is one too small fails.
	var corners []board.Grid
	for symmetry := range grid.Transpose {
		g, corner := board.Filled(board.MaxSize, pinball.Square), board.Drawn("◤.◥■■/.◤◢■■/◣◢6.◥/■■■■./6..◥◣")
		for i, cell := range corner.Cells {
			g.Set(pinball.Pos{Row: board.MaxSize - board.MinSize + corner.Pos(i).Row, Col: board.MaxSize - board.MinSize + corner.Pos(i).Col}, cell)
		}
		corners = append(corners, g.Mirror(symmetry))
	}
	add("corners-of-the-largest-board", corners...)
	far := board.Filled(board.MaxSize, pinball.Square)
	for i := 1; i <= board.MaxSize; i++ {
		far.Set(pinball.Pos{Row: board.MaxSize, Col: i}, pinball.Empty)
		far.Set(pinball.Pos{Row: i, Col: board.MaxSize}, pinball.Empty)
	}
	far.Set(pinball.Pos{Row: board.MaxSize, Col: board.MaxSize}, pinball.BottomRight)
	far.Set(pinball.Pos{Row: 1, Col: board.MaxSize}, pinball.LastWormhole)
	far.Set(pinball.Pos{Row: board.MaxSize, Col: 1}, pinball.LastWormhole)
	add("along-the-edges-of-the-largest-board", far, board.Filled(board.MinSize, pinball.Empty))
	add("longest-run-without-a-point", board.LongCorridor(board.MaxSize))
	add("longest-track", board.LongTrack(board.MaxSize))
}

var drawnBoards = []struct{ name, picture string }{
	{"empty-board", "...../...../...../...../....."},
	{"one-block", "...../...../..◣../...../....."},
	{"block-on-the-edge", ".◣.../...../...../...../....."},
	{"all-balls-end-in-black-holes", "■■■■■/■■@■■/■@.◥■/■■@@■/■■■■■"},
	{"best-score-is-0", "■■■■■/■■@■■/■@.@■/■■@■■/■■■■■"},
	{"only-a-wall-start-scores", ".@■■■/@■■■■/■■■■■/■■■■■/■■■■■"},
	{"wormholes-in-one-row", "...../...../...../...8◥/..◤8."},
	{"wormholes-face-each-other", "...../6..6./...../...../....."},
	{"start-cell-crossed-again", "...../...../...../◤7.../7...."},
	{"loop", "...../.◤.◥./..■../.◣.◢./....."},
	{"track-crosses-itself", "■@■■■/@.◥■■/■◣◢■■/■■■■■/■■■■■"},
	{"every-wormhole-in-a-chain", "◤6789/.◢■■X/■6789/X■■.■/@@@@@"},
}
