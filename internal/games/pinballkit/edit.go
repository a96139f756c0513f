package pinballkit

import (
	"math/rand/v2"
	"slices"
	"strconv"

	"example.com/gridsim/internal/game"
	"example.com/gridsim/internal/games/pinballkit/board"
	"example.com/gridsim/internal/games/pinballkit/scenes"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/scan"
	"example.com/gridsim/internal/trace"
	"example.com/gridsim/pinball"
)

// Tools lists the start, and a brush for each cell. A brush's id is the cell's number.
func (Kit) Tools() []game.Tool {
	look := scenes.Tiles()
	brush := func(cell pinball.Cell, name lang.Text) game.Tool {
		return game.Brush(strconv.Itoa(int(cell)), name, look[cell+1])
	}
	tools := []game.Tool{
		{ID: "start", Name: lang.T("Start", "출발"), Symbol: "S", Cells: 1, Help: lang.T(
			"Click an empty cell to start the ball there, and again to turn it.", "빈 칸을 누르면 공이 거기서 출발하고, 다시 누르면 방향이 바뀝니다.")},
		{ID: "best", Name: lang.T("Best start", "최고 점수"), Symbol: "★", Help: lang.T("Play the best start.", "최고 점수가 나는 곳에서 출발합니다.")},
		brush(pinball.Empty, lang.T("Empty", "빈 칸")),
	}
	for block := pinball.Empty + 1; block <= pinball.Square; block++ {
		tools = append(tools, brush(block, lang.F("Block %d", "블록 %d", block)))
	}
	return append(tools, brush(pinball.BlackHole, lang.T("Black hole", "블랙홀")), game.Tool{
		ID: "wormhole", Name: lang.T("Wormhole", "웜홀"), Tile: &look[pinball.FirstWormhole+1], Cells: 2,
		Help: lang.T("Click two cells to join them. Painting over one removes both.", "두 칸을 차례로 누르면 웜홀 한 쌍이 생깁니다. 한쪽을 덧칠하면 둘 다 없어집니다."),
	})
}

// Examples shows every kind of cell, a long track and the largest size.
func (k Kit) Examples() []game.Example {
	return []game.Example{
		{Name: lang.T("A tour of the rules", "규칙 둘러보기"), Input: "1\n7\n0 2 0 0 3 0 0\n0 0 0 6 0 0 3\n2 0 0 0 4 0 0\n" +
			"0 1 0 0 0 3 0\n0 0 -1 0 0 0 5\n1 0 0 0 0 6 0\n0 0 0 1 0 0 4\n"},
		{Name: lang.T("An empty board", "빈 게임판"), Input: fileOf(board.Filled(8, pinball.Empty)).Text()},
		{Name: lang.T("One long track", "긴 경로 하나"), Input: fileOf(board.LongTrack(12)).Text()},
		{Name: lang.T("The largest: 100 × 100", "최대 크기: 100 × 100"), Input: k.Random(1, board.MaxSize).Text()},
	}
}

// Random returns one board with room to roll.
func (Kit) Random(seed uint64, size int) judge.Input {
	return fileOf(board.Scattered(rand.New(rand.NewPCG(seed, 2)), min(max(size, board.MinSize), board.MaxSize), 0.3))
}

// Edit changes one board of a file, or where its ball starts.
func (k Kit) Edit(in *scan.Scanner, choice game.Choice, change game.Change) (*game.Sheet, error) {
	boards, err := readAll(in)
	if err != nil {
		return nil, err
	}
	sheet := &game.Sheet{Case: min(max(choice.Case, 1), len(boards)), Cases: len(boards)}
	old := boards[sheet.Case-1]
	if err := change.Check(k.Tools(), old.Size()); err != nil {
		return nil, err
	}
	g, err := changed(board.Of(old), change)
	if err != nil {
		return nil, err
	}
	valid := g.Board()
	boards[sheet.Case-1] = valid
	if !slices.Equal(g.Cells, board.Of(old).Cells) {
		sheet.Input = textOf(boards, "\n")
	}
	if lost := countFilled(board.Of(old)) - countFilled(g); change.Size != nil && lost > 0 {
		sheet.Removed = lang.F("The smaller board has no room for %s.", "판이 작아져서 %s를 지웠습니다.", lang.Count(lost, "filled cell", "채워진 칸 %d개"))
	}
	all, best := allScores(g), valid.Solve()
	start, chosen := best.Start, false
	if ball, err := parseStart(choice, valid, best.Start); err == nil && change.Tool != "best" {
		start, chosen = ball, true
	}
	if change.Tool == "start" {
		start, err = startAt(pinball.Pos(change.Cells[0]), start, g, all)
		if err != nil {
			return nil, err
		}
		chosen = true
	}
	sheet.Answer, sheet.Opening = best.Score, scenes.Narrate(valid, start, nil)
	sheet.Heat, sheet.HeatName = all.heat(g), lang.T("Best score from each cell", "칸별 최고 점수")
	switch {
	case start == pinball.Ball{}:
		sheet.Opening.Tokens, sheet.Opening.Opening = []trace.Token{}, lang.Text{}
		sheet.Detail = lang.T("No cell is empty, so no ball can start.", "빈 칸이 없어서 공을 놓을 수 없습니다.")
	case chosen:
		sheet.Start = startFlag(start, choice.Voice)
		sheet.Detail = lang.F("Your ball, from %v heading %s, scores %d.", "%v에서 %s으로 출발하면 %d점입니다.",
			start.Pos, scenes.Word(start.Heading), all[g.Index(start.Pos)][start.Heading])
	default:
		sheet.Detail = lang.F("The best ball starts on %v, heading %s.", "%v에서 %s으로 출발할 때 가장 높습니다.", start.Pos, scenes.Word(start.Heading))
	}
	return sheet, nil
}

func countFilled(g board.Grid) (filled int) {
	for _, cell := range g.Cells {
		if cell != pinball.Empty {
			filled++
		}
	}
	return filled
}

func changed(g board.Grid, change game.Change) (board.Grid, error) {
	if number, err := strconv.Atoi(change.Tool); err == nil {
		for _, at := range change.Cells {
			g.Set(pinball.Pos(at), pinball.Cell(number))
		}
	}
	if change.Tool == "wormhole" {
		if err := join(g, pinball.Pos(change.Cells[0]), pinball.Pos(change.Cells[1])); err != nil {
			return g, err
		}
	}
	if change.Size != nil {
		g = g.WithSize(*change.Size)
	}
	g.DropLoneWormholes()
	return g, nil
}

func join(g board.Grid, one, other pinball.Pos) error {
	if one == other {
		return lang.Errorf("a pair of wormholes needs two different cells", "웜홀 한 쌍은 서로 다른 두 칸에 놓아야 합니다")
	}
	g.Set(one, pinball.Empty)
	g.Set(other, pinball.Empty)
	g.DropLoneWormholes()
	for cell := pinball.FirstWormhole; cell <= pinball.LastWormhole; cell++ {
		if g.Count(cell) == 0 {
			g.Set(one, cell)
			g.Set(other, cell)
			return nil
		}
	}
	return lang.Errorf("all five pairs of wormholes are in use: paint over one first", "웜홀 다섯 쌍을 모두 썼습니다. 먼저 한 쌍을 지우세요")
}

// startAt moves the start to a cell, heading its best way, or turns it clockwise if it is there already.
func startAt(at pinball.Pos, start pinball.Ball, g board.Grid, all scores) (pinball.Ball, error) {
	switch {
	case g.At(at) != pinball.Empty:
		return start, lang.Errorf("the ball can start only on an empty cell", "공은 빈 칸에서만 출발할 수 있습니다")
	case at == start.Pos:
		return pinball.Ball{Pos: at, Heading: [...]pinball.Heading{up: right, right: down, down: left, left: up}[start.Heading]}, nil
	default:
		return pinball.Ball{Pos: at, Heading: all.bestHeading(g.Index(at))}, nil
	}
}

const up, down, left, right = pinball.Up, pinball.Down, pinball.Left, pinball.Right
