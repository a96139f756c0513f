package samsung

import (
	"time"

	"example.com/gridsim/internal/choice"
	"example.com/gridsim/internal/games/stepwise"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/trace"
)

func firestormProblem() stepwise.Problem {
	return stepwise.Problem{
		ID: "firestorm", Number: "20058", Title: lang.T("Wizard Shark and the Firestorm", "마법사 상어와 파이어스톰"), Time: time.Second, MemoryMB: 512,
		Rules: lang.T(firestormEN, firestormKO), Round: lang.T("Spell %d", "%d번째 시전"), Read: readFirestorm, Misreadings: firestormMisreadings(),
		Tiles: []trace.Tile{plainTile(), tinted("*", sky, lang.T("the largest lump", "가장 큰 덩어리"))},
	}
}

const firestormEN = `Input   N Q, then 2^N rows of 2^N amounts of ice. Then a line of Q levels L.
Output  The sum of the ice. Then the number of cells in its largest lump, or 0.

For each level L:

  1. The board is cut into squares of side 2^L, and each square turns clockwise
     by a right angle. With L = 0 nothing moves.
  2. All at once, each cell with ice that has ice on fewer than three of its four
     sides loses 1. This happens for L = 0 too.

A lump is cells with ice that are joined side to side. One cell alone is a lump.

Limits  2 <= N <= 6, 1 <= Q <= 1000, amounts from 0 to 100, 0 <= L <= N.`

const firestormKO = `입력  N Q, 이어서 2^N × 2^N 칸의 얼음 양. 마지막 줄에 단계 L이 Q개.
출력  남은 얼음의 합. 다음 줄에 가장 큰 덩어리의 칸 수(없으면 0).

단계 L마다 다음을 합니다.

  1. 격자를 한 변이 2^L인 부분 격자로 나누고, 각각을 시계 방향으로 90도 돌립니다.
     L이 0이면 그대로입니다.
  2. 얼음이 있는 이웃이 세 칸보다 적은 칸은 모두 동시에 얼음이 1 줄어듭니다.
     얼음이 없는 칸은 줄지 않습니다. L이 0일 때도 녹습니다.

덩어리는 상하좌우로 이어진 얼음 칸들입니다. 한 칸뿐이어도 덩어리입니다.

제한  2 <= N <= 6, 1 <= Q <= 1000, 얼음은 0부터 100까지, 0 <= L <= N.`

type firestorm struct {
	ice     board
	levels  []int
	largest []pos
}

func readFirestorm(f *choice.Form) stepwise.State {
	f.Line("N Q")
	n := f.Size(2, 6)
	s := &firestorm{levels: make([]int, f.Count(1, 1000))}
	s.ice = stepwise.ReadBoard(f, "A", 1<<n, 1<<n, func(pos) int { return f.Value(0, 100) })
	f.Row("L", len(s.levels))
	for i := range s.levels {
		s.levels[i] = f.Value(0, n)
	}
	return s
}

func (s *firestorm) Play(g *stepwise.Game) string {
	for _, level := range s.levels {
		g.NextRound()
		s.turn(g, 1<<level)
		if level > 0 || !g.AsIf("level-0-melts-nothing") {
			s.melt(g)
		}
	}
	hasIce := func(a, b pos) bool { return s.ice.At(a) > 0 && s.ice.At(b) > 0 }
	for _, lump := range s.ice.Regions(hasIce) {
		if s.ice.At(lump[0]) > 0 && len(lump) > max(len(s.largest), oneIf(g.AsIf("lone-cell-is-no-lump"))) {
			s.largest = lump
		}
	}
	g.Step("count", stepwise.Nowhere, "%d ice is left, and the largest lump has %s.", "남은 얼음은 %d이고, 가장 큰 덩어리는 %s입니다.", s.ice.Sum(), lang.Count(len(s.largest), "cell", "%d칸"))
	return stepwise.Output(s.ice.Sum(), len(s.largest))
}

func (s *firestorm) turn(g *stepwise.Game, side int) {
	// A piece is what moves as a whole. By the rules that is one cell.
	piece, turned := 1, s.ice.Blank()
	if g.AsIf("only-quarters-move") {
		piece = max(side/2, 1)
	}
	for at := range s.ice.Cells() {
		row, col := at.Row%side/piece*piece, at.Col%side/piece*piece
		to := pos{Row: col, Col: side - piece - row}
		if g.AsIf("turns-anticlockwise") {
			to = pos{Row: side - piece - col, Col: row}
		}
		turned.Set(at.Plus(to).Plus(pos{Row: -row, Col: -col}), s.ice.At(at))
	}
	s.ice = turned
	g.Step("turn", stepwise.Nowhere, "each %[1]d × %[1]d square turns.", "%[1]d × %[1]d 부분 격자를 각각 돌립니다.", side)
}

func (s *firestorm) melt(g *stepwise.Game) {
	const enough = 3
	before, melted := s.ice.Clone(), 0
	if g.AsIf("melts-one-by-one") {
		before = s.ice
	}
	for at := range before.Cells() {
		icy := 0
		for next := range before.Neighbours(at) {
			icy += oneIf(before.At(next) > 0)
		}
		if icy < enough && (before.At(at) > 0 || g.AsIf("ice-goes-below-zero")) {
			s.ice.Add(at, -1)
			melted++
		}
	}
	g.Step("melt", stepwise.Nowhere, "the ice melts by 1 in %s with fewer than three icy neighbours.", "얼음이 있는 이웃이 세 칸보다 적은 %s에서 얼음이 1씩 줄어듭니다.", lang.Count(melted, "cell", "%d칸"))
}

func (s *firestorm) Show(c *stepwise.Canvas) {
	c.Numbers(s.ice)
	for _, at := range s.largest {
		c.Paint(at, 1)
	}
}

func (s *firestorm) Facts() []any { return []any{s.ice} }

func firestormMisreadings() []stepwise.Misreading {
	return []stepwise.Misreading{{
		ID:     "melts-one-by-one",
		AsIf:   lang.T("the cells melted one after another", "칸마다 차례로 녹는"),
		Rule:   lang.T("all cells melt at once, by the ice that there was before.", "녹기 전의 상태를 기준으로 모든 칸이 동시에 녹습니다."),
		Advice: lang.T("whether the cells that melt are first collected, and only then changed.", "녹을 칸을 먼저 모두 찾은 뒤에 줄이는지."),
	}, {
		ID:     "only-quarters-move",
		AsIf:   lang.T("the four quarters of a square changed places without turning", "부분 격자의 네 조각이 돌지 않고 자리만 바꾸는"),
		Rule:   lang.T("the whole square turns, cell by cell.", "부분 격자 전체가 통째로 돕니다."),
		Advice: lang.T("the rotation: (r, c) of a square of side s goes to (c, s - 1 - r).", "회전하는 식. 한 변이 s이면 (r, c)는 (c, s - 1 - r)로 갑니다."),
	}, {
		ID:     "turns-anticlockwise",
		AsIf:   lang.T("the squares turned anticlockwise", "반시계 방향으로 도는"),
		Rule:   lang.T("they turn clockwise: the top row becomes the right column.", "시계 방향으로 돕니다. 맨 윗 행이 맨 오른쪽 열이 됩니다."),
		Advice: lang.T("which side of the assignment has the old board.", "대입문의 어느 쪽이 돌리기 전의 격자인지."),
	}, {
		ID:     "level-0-melts-nothing",
		AsIf:   lang.T("nothing melted when L is 0", "L이 0이면 녹지 않는"),
		Rule:   lang.T("the ice melts after every spell.", "L이 0이어도 얼음은 녹습니다."),
		Advice: lang.T("an early continue or return for L = 0.", "L이 0일 때의 continue나 return."),
	}, {
		ID:     "ice-goes-below-zero",
		AsIf:   lang.T("a cell with no ice went on melting", "얼음이 없는 칸도 계속 줄어드는"),
		Rule:   lang.T("a cell at 0 stays at 0.", "0인 칸은 더 줄지 않습니다."),
		Advice: lang.T("the test before 1 is taken away.", "1을 빼기 전의 조건."),
	}, {
		ID:     "lone-cell-is-no-lump",
		AsIf:   lang.T("one cell of ice alone were no lump", "한 칸짜리 얼음은 덩어리가 아닌"),
		Rule:   lang.T("it is a lump of 1.", "한 칸짜리도 크기가 1인 덩어리입니다."),
		Advice: lang.T("whether the search counts the cell that it starts from.", "탐색을 시작한 칸도 세는지."),
		Rare:   true,
	}}
}
