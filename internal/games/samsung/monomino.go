package samsung

import (
	"slices"
	"time"

	"example.com/gridsim/internal/choice"
	"example.com/gridsim/internal/games/stepwise"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/trace"
)

func monominoProblem() stepwise.Problem {
	return stepwise.Problem{
		ID: "monomino", Number: "20061", Title: lang.T("Monominodomino 2", "모노미노도미노 2"), Time: time.Second, MemoryMB: 512,
		Rules: lang.T(monominoEN, monominoKO), Round: lang.T("Block %d", "%d번째 블록"), Read: readMonomino, Misreadings: monominoMisreadings(),
		Tiles: []trace.Tile{
			plainTile(), {Shape: trace.Square, Color: slate, Code: "#"}, tinted("-", "#c5cad3", lang.T("a pale cell", "연한 칸")),
			tinted("R", red, lang.T("the block, where it is put", "놓은 블록")), tinted("G", green, lang.T("tile on green", "초록색 보드의 타일")), tinted("B", blue, lang.T("tile on blue", "파란색 보드의 타일")),
		},
	}
}

const monominoEN = `Input   N, then N blocks "t x y": t is 1 for the cell (x,y), 2 for (x,y) and
        (x,y+1), 3 for (x,y) and (x+1,y). x is the row and y the column, from 0.
Output  The score. Then how many tiles are left on green and blue together.

A block is put on the red 4 × 4 board. One copy slides down into green, 6 rows
by 4, and one slides right into blue, 4 rows by 6, until it meets a tile or the
end. Its tiles stay together. Then on green, and likewise by columns on blue:

  1. Each full row scores 1 and goes. The rows above it move down by one; they
     do not fall any further.
  2. Green's first two rows are pale. For each that has a tile, the bottom row
     goes, with no score, and all the rest move down.

A replay counts the whole 10 × 10 from 1; --zero-based counts as the input does.

Limits  1 <= N <= 10,000. A block lies within the red board.`

const monominoKO = `입력  N, 이어서 N줄의 블록 "t x y". t가 1이면 (x,y), 2이면 (x,y)와 (x,y+1),
      3이면 (x,y)와 (x+1,y). x는 행, y는 열이고 0부터 셉니다.
출력  점수. 다음 줄에 초록색과 파란색 보드에 남은 타일의 수.

블록을 빨간색 4 × 4 보드에 놓으면 하나는 아래의 초록색 보드(6행 4열)로, 하나는
오른쪽의 파란색 보드(4행 6열)로 타일이나 끝에 닿을 때까지 통째로 이동합니다.
그 뒤 초록색 보드는 행 단위로, 파란색 보드는 열 단위로 다음을 처리합니다.

  1. 가득 찬 행마다 1점을 얻고 그 행은 사라집니다. 위의 행들은 한 칸만 내려오고
     더 떨어지지는 않습니다.
  2. 처음 두 행은 연한 칸입니다. 타일이 있는 연한 행의 수만큼 맨 아래 행이 점수
     없이 사라지고, 나머지가 그만큼 내려옵니다.

리플레이는 10 × 10 전체를 1부터 셉니다. --zero-based를 붙이면 입력처럼 0부터 셉니다.

제한  1 <= N <= 10,000. 블록은 빨간색 보드를 벗어나지 않습니다.`

const wellDepth, wellWidth, paleRows = 6, 4, 2

type monomino struct {
	blocks [][]pos
	put    []pos
	// blue is kept transposed, so that both are wells into which blocks fall.
	green, blue board
	score       int
}

func readMonomino(f *choice.Form) stepwise.State {
	m := &monomino{green: stepwise.NewBoard(wellDepth, wellWidth), blue: stepwise.NewBoard(wellDepth, wellWidth)}
	f.Line("N")
	if !f.WantsLargest() && f.Roll(2) > 0 {
		f.Wish(1 + f.Roll(60))
	}
	for range f.Count(1, 10_000) {
		f.Line("t x y")
		reach := []pos{{}, stepwise.Right, stepwise.Down}[f.Wish(1+f.Roll(3)).Value(1, 3)-1]
		at := pos{Row: f.Value(0, wellWidth-1-reach.Row), Col: f.Value(0, wellWidth-1-reach.Col)}
		m.blocks = append(m.blocks, slices.Compact([]pos{at, at.Plus(reach)}))
	}
	return m
}

func (m *monomino) Play(g *stepwise.Game) string {
	for _, block := range m.blocks {
		g.NextRound()
		m.put = block
		var transposed []pos
		for _, at := range block {
			transposed = append(transposed, pos{Row: at.Col, Col: at.Row})
		}
		drop(g, m.green, block)
		drop(g, m.blue, transposed)
		g.Step("drop", block[0], "it is put on %v, and slides into both boards.", "%v에 놓은 블록이 두 보드로 이동합니다.", block[0])
		if g.AsIf("pale-rows-go-first") {
			m.clearPale(g)
		}
		m.clearFull(g)
		m.clearPale(g)
	}
	return stepwise.Output(m.score, m.green.Sum()+m.blue.Sum())
}

func drop(g *stepwise.Game, well board, block []pos) {
	if len(block) == 2 && block[0].Row == block[1].Row && g.AsIf("tiles-fall-apart") {
		drop(g, well, block[:1])
		drop(g, well, block[1:])
		return
	}
	fits := func(depth int) bool {
		return !slices.ContainsFunc(block, func(tile pos) bool {
			at := pos{Row: depth + tile.Row - block[0].Row, Col: tile.Col}
			return !well.Has(at) || well.At(at) == 1
		})
	}
	depth := 0
	for next := 1; next < wellDepth && (fits(next) || g.AsIf("falls-through-tiles")); next++ {
		if fits(next) {
			depth = next
		}
	}
	for _, tile := range block {
		well[depth+tile.Row-block[0].Row][tile.Col] = 1
	}
}

// removeRow moves the rows above one down over it.
func removeRow(well board, row int) {
	for ; row > 0; row-- {
		copy(well[row], well[row-1])
	}
	clear(well[0])
}

func (m *monomino) clearFull(g *stepwise.Game) {
	full := 0
	for _, well := range []board{m.green, m.blue} {
		for row := wellDepth - 1; row >= 0; row-- {
			for !slices.Contains(well[row], 0) {
				removeRow(well, row)
				full++
				if g.AsIf("row-that-moves-down-is-skipped") {
					break
				}
			}
		}
	}
	if full > 0 {
		m.score += full
		g.Step("score", stepwise.Nowhere, "%s cleared. The score is %d.", "가득 찬 %s이 사라집니다. 점수는 %d점입니다.", lang.Count(full, "full line", "%d줄"), m.score)
	}
}

func (m *monomino) clearPale(g *stepwise.Game) {
	pushed := 0
	for _, well := range []board{m.green, m.blue} {
		rows := oneIf(slices.Contains(well[0], 1)) + oneIf(slices.Contains(well[1], 1))
		for range rows {
			removeRow(well, wellDepth-1)
		}
		m.score += rows * oneIf(g.AsIf("pale-rows-score"))
		pushed += rows
	}
	if pushed > 0 {
		g.Step("pale", stepwise.Nowhere, "tiles on pale cells push out %s. The score is %d.", "연한 칸의 타일 때문에 맨 끝의 %s이 밀려납니다. 점수는 %d점입니다.", lang.Count(pushed, "line", "%d줄"), m.score)
	}
}

// whole lays the three boards out as the statement does.
func (m *monomino) whole(cell func(row, tile, colour int) int) board {
	const greenTile, blueTile = 4, 5
	b := stepwise.NewBoard(wellWidth+wellDepth, wellWidth+wellDepth)
	for at := range m.green.Cells() {
		b[wellWidth+at.Row][at.Col] = cell(at.Row, m.green.At(at), greenTile)
		b[at.Col][wellWidth+at.Row] = cell(at.Row, m.blue.At(at), blueTile)
	}
	return b
}

func (m *monomino) Show(c *stepwise.Canvas) {
	const outside, pale, put = 1, 2, 3
	tiles := m.whole(func(row, tile, colour int) int { return max(tile*colour, pale*oneIf(row < paleRows)) })
	c.Size(len(tiles), len(tiles))
	for at := range tiles.Cells() {
		c.Paint(at, max(tiles.At(at), outside*oneIf(min(at.Row, at.Col) >= wellWidth)))
	}
	for _, at := range m.put {
		c.Paint(at, put)
	}
}

func (m *monomino) Facts() []any {
	return []any{m.green, m.blue, m.whole(func(_, tile, _ int) int { return tile }), m.score}
}

func monominoMisreadings() []stepwise.Misreading {
	return []stepwise.Misreading{{
		ID:     "row-that-moves-down-is-skipped",
		AsIf:   lang.T("a full row that moves down into a cleared one were overlooked", "사라진 행 자리로 내려온 행은 가득 차도 보지 않는"),
		Rule:   lang.T("one block can fill two rows, and both score.", "블록 하나로 두 행이 찰 수 있고, 둘 다 점수가 됩니다."),
		Advice: lang.T("the loop over the rows: after a clearing, look at the same row again.", "행을 도는 반복문. 한 행을 지운 뒤에는 같은 행을 다시 봐야 합니다."),
	}, {
		ID:     "pale-rows-go-first",
		AsIf:   lang.T("the pale cells were dealt with before the full rows", "가득 찬 행보다 연한 칸을 먼저 처리하는"),
		Rule:   lang.T("full rows go first, which may empty the pale ones.", "가득 찬 행을 먼저 지웁니다. 그러면 연한 칸이 빌 수도 있습니다."),
		Advice: lang.T("the order of the two steps.", "두 단계의 순서."),
	}, {
		ID:     "falls-through-tiles",
		AsIf:   lang.T("a block went to the furthest free place, past other tiles", "블록이 다른 타일을 지나 가장 깊은 빈자리로 가는"),
		Rule:   lang.T("it stops at the first tile that it meets.", "처음 만난 타일 앞에서 멈춥니다."),
		Advice: lang.T("the search for its place: from the top down, not from the bottom up.", "놓일 자리를 찾는 방향. 아래가 아니라 위에서부터 찾아야 합니다."),
	}, {
		ID:     "tiles-fall-apart",
		AsIf:   lang.T("the two tiles of a block fell each by itself", "블록의 두 타일이 따로따로 떨어지는"),
		Rule:   lang.T("a block stops as soon as either tile is blocked.", "두 타일 중 하나라도 막히면 블록 전체가 멈춥니다."),
		Advice: lang.T("the test for a block that lies across the fall.", "가로로 놓인 블록이 내려가는 조건."),
	}, {
		ID:     "pale-rows-score",
		AsIf:   lang.T("rows that the pale cells push out scored", "연한 칸 때문에 밀려난 행도 점수가 되는"),
		Rule:   lang.T("only full rows score.", "가득 찬 행만 점수가 됩니다."),
		Advice: lang.T("a function that both removes a row and adds to the score.", "행을 지우면서 점수도 올리는 함수."),
	}}
}
