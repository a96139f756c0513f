package pinballkit

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/scan"
	"example.com/gridsim/internal/trace"
	"example.com/gridsim/pinball"
)

// file is a judge input of legal boards.
type file struct {
	grids  []grid
	answer func() string
}

func fileOf(grids ...grid) *file {
	return &file{grids, sync.OnceValue(func() string {
		var text []byte
		for i, g := range grids {
			text = appendAnswer(text, i+1, g.board().Solve().Score)
		}
		return string(text)
	})}
}

// Load reads a judge input.
func (Kit) Load(in *scan.Scanner) (judge.Input, error) {
	in.Lenient = true
	boards, err := pinball.Parse(in)
	if err == nil {
		err = judge.Refusal(in, breachesOf(in, boards))
	}
	if err != nil {
		return nil, err
	}
	grids := make([]grid, len(boards))
	for i, board := range boards {
		if grids[i] = gridOf(board); !grids[i].legal() {
			return nil, lang.Errorf("case %d has no empty cell. The statement leaves its answer open, so no solution can be held to it",
				"%d번 케이스에는 빈 칸이 없습니다. 문제에 답이 정해져 있지 않아 이 입력으로는 풀이를 채점할 수 없습니다", i+1)
		}
	}
	return fileOf(grids...), nil
}

// Text ends each row in a space, as the judge's file does.
func (f *file) Text() string {
	boards := make([]*pinball.Board, len(f.grids))
	for i, g := range f.grids {
		boards[i] = g.board()
	}
	return textOf(boards, " \n")
}

func textOf(boards []*pinball.Board, rowEnd string) string {
	var text strings.Builder
	fmt.Fprintln(&text, len(boards))
	for _, board := range boards {
		size, rows, _ := strings.Cut(board.String(), "\n")
		text.WriteString(size + "\n" + strings.ReplaceAll(rows, "\n", rowEnd))
	}
	return text.String()
}

func (f *file) Answer() string { return f.answer() }

// Weight is the cases, their sizes, the cells that are not empty, then the numbers of the wormholes.
func (f *file) Weight() []int {
	var sizes, things, wormholes int
	for _, g := range f.grids {
		sizes += g.size
		things += len(g.cells) - g.count(pinball.Empty)
		wormholes += int(slices.Max(g.cells) / pinball.FirstWormhole * slices.Max(g.cells))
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
	return lang.F("this %[1]d × %[1]d board", "%[1]d × %[1]d 게임판", f.grids[0].size)
}

func (f *file) Replay() *trace.Trace { return fileOf(f.grids[0]).Scenes()[0].Trace }

// Scenes draws each board with the whole path of its best start.
func (f *file) Scenes() (scenes []trace.Scene) {
	for _, g := range f.grids {
		start := g.board().Solve().Start
		e := newEngine(nil)
		e.load(g)
		scene := e.record(start).scene(g, start)
		scene.Title = lang.F("The best ball: %s", "최고 점수 공: %s", scene.Title)
		scenes = append(scenes, scene)
	}
	return scenes
}
