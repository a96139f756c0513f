package pinballkit

import (
	"context"
	"fmt"
	"iter"
	"slices"
	"strings"
	"sync"

	"example.com/gridsim/internal/game"
	"example.com/gridsim/internal/games/pinballkit/board"
	"example.com/gridsim/internal/games/pinballkit/mistakes"
	"example.com/gridsim/internal/games/pinballkit/scenes"
	"example.com/gridsim/internal/grid"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/trace"
	"example.com/gridsim/pinball"
)

// file is a judge input of legal boards.
type file struct {
	grids        []board.Grid
	text, answer func() string
	lastBoard    func() *pinball.Board
}

func fileOf(grids ...board.Grid) *file {
	return &file{grids, sync.OnceValue(func() string { return paddedText(grids) }), sync.OnceValue(func() string {
		var text []byte
		for i, g := range grids {
			text = appendAnswer(text, i+1, g.Board().Solve().Score)
		}
		return string(text)
	}), sync.OnceValue(func() *pinball.Board { return grids[len(grids)-1].Board() })}
}

func (f *file) Text() string { return f.text() }

// paddedText ends each row in a space, as the judge's file does.
func paddedText(grids []board.Grid) string {
	boards := make([]*pinball.Board, len(grids))
	for i, g := range grids {
		boards[i] = g.Board()
	}
	return textOf(boards, " \n")
}

func textOf(boards []*pinball.Board, rowEnd string) string {
	var text strings.Builder
	fmt.Fprintln(&text, len(boards))
	for _, valid := range boards {
		size, rows, _ := strings.Cut(valid.String(), "\n")
		text.WriteString(size + "\n" + strings.ReplaceAll(rows, "\n", rowEnd))
	}
	return text.String()
}

func (f *file) Answer() string { return f.answer() }

// Weight is the cases, their sizes, the cells that are not empty, then the numbers of the wormholes.
func (f *file) Weight() []int {
	var sizes, things, wormholes int
	for _, g := range f.grids {
		sizes += g.Size
		things += len(g.Cells) - g.Count(pinball.Empty)
		wormholes += int(slices.Max(g.Cells) / pinball.FirstWormhole * slices.Max(g.Cells))
	}
	return []int{len(f.grids), sizes, things, wormholes}
}

func (f *file) Cases() []judge.Input {
	cases := make([]judge.Input, len(f.grids))
	for i, g := range f.grids {
		cases[i] = fileOf(g)
	}
	return cases
}

func (f *file) Summary() lang.Text {
	if len(f.grids) > 1 {
		return lang.F("these %d boards in one file", "한 파일에 든 게임판 %d개", len(f.grids))
	}
	return lang.F("this %[1]d × %[1]d board", "%[1]d × %[1]d 게임판", f.grids[0].Size)
}

func (f *file) Replay() *trace.Trace { return fileOf(f.grids[0]).Scenes()[0].Trace }

// Scenes draws each board with the whole path of its best start.
func (f *file) Scenes() (all []trace.Scene) {
	for _, g := range f.grids {
		valid := g.Board()
		start := valid.Solve().Start
		scene := scenes.WholePath(valid, start, board.Path(valid, start))
		scene.Title = lang.F("The best ball: %s", "최고 점수 공: %s", scene.Title)
		all = append(all, scene)
	}
	return all
}

func (f *file) Predict(on ...judge.Switch) judge.Prediction { return mistakes.Predict(f.grids, on) }
func (f *file) Part(on ...judge.Switch) *judge.Parting      { return mistakes.Part(f.grids, on) }

func (f *file) Shrink(ctx context.Context, firstFailing func([]judge.Input) int) {
	game.Shrink(ctx, f, firstFailing)
}

// Smaller drops cases, then crops and clears each board.
func (f *file) Smaller() iter.Seq[*file] {
	return func(yield func(*file) bool) {
		for from, to := range grid.Runs(len(f.grids)) {
			if rest := slices.Delete(slices.Clone(f.grids), from, to); len(rest) > 0 && !yield(fileOf(rest...)) {
				return
			}
		}
		for i, g := range f.grids {
			for edited := range g.Smaller {
				if !yield(fileOf(slices.Replace(slices.Clone(f.grids), i, i+1, edited)...)) {
					return
				}
			}
		}
	}
}
