package pinballkit

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/pinball"
)

// Suite returns a few single boards, so that the first failure is already small;
// then files of 50 that are the same for every seed; the largest boards; and random files.
func (Kit) Suite(seed uint64) (trials []judge.Trial) {
	add := func(name string, grids ...grid) {
		trials = append(trials, judge.Trial{Name: name, Input: fileOf(grids...)})
	}
	fifty := func(board func(i int) grid) []grid {
		grids := make([]grid, judgeCases)
		for i := range grids {
			grids[i] = board(i)
		}
		return grids
	}
	for _, drawn := range drawnBoards {
		add(drawn.name, parsePicture(drawn.picture))
	}
	add("smaller-after-larger", parsePicture("....../....../....../....../....../@....."), parsePicture("...../...../...../...../◤...."))

	rng := rand.New(rand.NewPCG(0, 0))
	for block := pinball.BottomLeft; block <= pinball.Square; block++ {
		add(fmt.Sprintf("block-%d-on-every-cell", block), fifty(func(i int) grid {
			g := filled(minSize, pinball.Empty)
			if i >= len(g.cells) {
				g.cells[rng.IntN(len(g.cells))] = slanted(rng)
			}
			g.cells[i%len(g.cells)] = block
			return g
		})...)
	}
	add("only-start-on-every-cell", fifty(func(i int) grid {
		g := filled(minSize, []pinball.Cell{pinball.Square, slanted(rng)}[i/25])
		g.cells[i%len(g.cells)] = pinball.Empty
		return g
	})...)
	add("drawn-boards-mirrored", fifty(func(i int) grid {
		return parsePicture(drawnBoards[len(drawnBoards)-1-i/7].picture).mirrored(1 + i%7)
	})...)
	for round := range 2 {
		for _, style := range styles {
			add(fmt.Sprint(style.name, "-", round+1), fifty(func(i int) grid { return style.make(rng, minSize+round*(i%4)) })...)
		}
	}
	var later grid
	add("left-over-from-earlier-cases", fifty(func(i int) grid {
		if i%2 == 1 {
			return later
		}
		later = styles[i/2%len(styles)].make(rng, minSize+i/2%2)
		return haunting(rng, later)
	})...)

	random := rand.New(rand.NewPCG(seed, 2))
	for round := range 6 {
		add(fmt.Sprint("random-", round+1), fifty(func(i int) grid { return styles[i%len(styles)].make(random, minSize+random.IntN(5)) })...)
	}
	return append(trials, largeTrials(rng)...)
}

// Coverage describes the suite.
func (Kit) Coverage() lang.Text {
	return lang.T("every block on every cell, wormholes, black holes, loops, state left between cases, N up to 100",
		"모든 칸의 모든 블록, 웜홀, 블랙홀, 순환 경로, 케이스 사이에 남는 값, N = 100까지의 크기")
}

func largeTrials(rng *rand.Rand) (trials []judge.Trial) {
	add := func(name string, grids ...grid) {
		trials = append(trials, judge.Trial{Name: name, Input: fileOf(grids...), Large: true})
	}
	var sizes []grid
	for n := 10; n < maxSize; n += 1 + n/3 {
		sizes = append(sizes, scattered(rng, n, 0.8))
	}
	add("growing-sizes", sizes...)
	add("long-track", longTrack(30), longTrack(31).mirrored(7))
	add("largest-board", scattered(rng, maxSize, 0.4))
	trials[len(trials)-1].PerJudgeFile = judgeCases

	// The best ball is in a corner, where an array that is one too small fails.
	var corners []grid
	for symmetry := range 4 {
		g, corner := filled(maxSize, pinball.Square), parsePicture("◤.◥■■/.◤◢■■/◣◢6.◥/■■■■./6..◥◣")
		for i, cell := range corner.cells {
			g.set(pinball.Pos{Row: maxSize - minSize + corner.pos(i).Row, Col: maxSize - minSize + corner.pos(i).Col}, cell)
		}
		corners = append(corners, g.mirrored(symmetry))
	}
	add("corners-of-the-largest-board", corners...)
	far := filled(maxSize, pinball.Square)
	for i := 1; i <= maxSize; i++ {
		far.set(pinball.Pos{Row: maxSize, Col: i}, pinball.Empty)
		far.set(pinball.Pos{Row: i, Col: maxSize}, pinball.Empty)
	}
	far.set(pinball.Pos{Row: maxSize, Col: maxSize}, pinball.BottomRight)
	far.set(pinball.Pos{Row: 1, Col: maxSize}, pinball.LastWormhole)
	far.set(pinball.Pos{Row: maxSize, Col: 1}, pinball.LastWormhole)
	add("along-the-edges-of-the-largest-board", far, filled(minSize, pinball.Empty))
	add("longest-track", longTrack(maxSize))
	return trials
}

// In a picture, / ends a row, @ is a black hole and X is wormhole 10.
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

func parsePicture(picture string) grid {
	symbols, g := []rune("@.◣◤◥◢■6789X"), grid{size: strings.Count(picture, "/") + 1}
	for _, symbol := range strings.ReplaceAll(picture, "/", "") {
		g.cells = append(g.cells, pinball.Cell(slices.Index(symbols, symbol)-1))
	}
	return g
}
