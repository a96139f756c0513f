package samsung

import (
	"slices"
	"time"

	"example.com/gridsim/internal/choice"
	"example.com/gridsim/internal/games/stepwise"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/trace"
)

func heatersProblem() stepwise.Problem {
	heater := lang.T("heater, and the way that it blows", "온풍기와 바람 방향")
	return stepwise.Problem{
		ID: "heaters", Number: "23289", Title: lang.T("Goodbye, Heater!", "온풍기 안녕!"), Time: 2 * time.Second, MemoryMB: 1024,
		Rules: lang.T(heatersEN, heatersKO), Round: lang.T("Chocolate %d", "%d번째 초콜릿"), Read: readHeaters, Misreadings: heatersMisreadings(),
		Tiles: []trace.Tile{
			plainTile(), tinted(">", red, heater), tinted("<", red, heater), tinted("^", red, heater), tinted("v", red, heater), tinted("?", sky, lang.T("a cell to check", "조사하는 칸")),
		},
	}
}

const heatersEN = `Input   R C K, then R rows of C cells: 0 empty, a heater that blows 1 right,
        2 left, 3 up or 4 down, or 5 for a cell to check. W, then W walls "x y t":
        above (x,y) if t is 0, and to its right if t is 1.
Output  How many chocolates are eaten, or 101 if that is more than 100.

All cells start at 0. In each round:

  1. Each heater adds 5 to the cell ahead. From a cell that gained k, its wind adds
     k - 1 to three cells: straight on, and one to each side and then on. A wall
     on that path stops it. One heater warms a cell only once.
  2. All at once, of any two neighbours with no wall between, the warmer gives the
     other a quarter of their difference, rounded down.
  3. Each cell on the border that is above 0 loses 1. A corner loses it once.
  4. A chocolate is eaten. If all cells to check are at K or more, it ends.

Limits  2 <= R, C <= 20, 1 <= K <= 1000, 0 <= W <= R × C. There is a heater, and a
        cell to check. The cell ahead of a heater exists, with no wall before it.
        Walls lie between two cells, and none is given twice.`

const heatersKO = `입력  R C K, 이어서 R × C 방. 0은 빈 칸, 1~4는 오른쪽, 왼쪽, 위, 아래로 부는 온풍기,
      5는 조사하는 칸. 그다음 W와 W줄의 벽 "x y t". t가 0이면 (x,y)의 위쪽,
      1이면 오른쪽에 벽이 있습니다.
출력  먹은 초콜릿의 개수. 100개를 넘으면 101.

처음 온도는 모두 0입니다. 다음을 되풀이합니다.

  1. 온풍기마다 바로 앞 칸을 5 올립니다. k만큼 오른 칸에서는 곧장 앞, 그리고 옆으로
     한 칸 간 뒤의 앞, 이렇게 세 칸이 k - 1만큼 오릅니다. 그 길에 벽이 있으면 가지
     못합니다. 한 온풍기는 한 칸을 한 번만 데웁니다.
  2. 사이에 벽이 없는 이웃끼리, 높은 칸에서 낮은 칸으로 온도 차의 1/4(버림)이
     모두 동시에 옮겨 갑니다.
  3. 가장 바깥쪽 칸 중 온도가 1 이상인 칸은 1 내려갑니다. 꼭짓점도 한 번만입니다.
  4. 초콜릿을 하나 먹습니다. 조사하는 칸이 모두 K 이상이면 끝납니다.

제한  2 <= R, C <= 20, 1 <= K <= 1000, 0 <= W <= R × C. 온풍기와 조사하는 칸은 하나
      이상입니다. 온풍기 바로 앞에는 칸이 있고 그 사이에 벽은 없습니다.
      벽은 두 칸 사이에만 있고, 같은 벽이 두 번 나오지 않습니다.`

const checked = 5

// blowing is the way of each kind of heater.
var blowing = [...]pos{1: {Col: 1}, 2: {Col: -1}, 3: {Row: -1}, 4: {Row: 1}, checked: {}}

type heaters struct {
	room, heat board
	// walls has a bit for each of a cell's Sides.
	walls  board
	wanted int
}

func bitOf(side pos) int { return 1 << slices.Index(stepwise.Sides[:], side) }

func readHeaters(f *choice.Form) stepwise.State {
	f.Line("R C K")
	rows := f.Size(2, 20)
	cols := f.Size(2, 20)
	if !f.WantsLargest() {
		f.Wish(1 + f.Roll(1+f.Roll(60)))
	}
	h := &heaters{wanted: f.Head(1, 1000), heat: stepwise.NewBoard(rows, cols), walls: stepwise.NewBoard(rows, cols)}
	rarity, kinds := 2+f.Roll(rows*cols/2), [checked + 1]int{}
	h.room = stepwise.ReadBoard(f, "room", rows, cols, func(at pos) int {
		f.Only(lang.T("a heater that blows into the room", "방 안쪽으로 부는 온풍기"), func(cell int) bool { return h.heat.Has(at.Plus(blowing[cell])) })
		cell := f.Wish(oneIf(f.Roll(rarity) == 0)*min(1+f.Roll(7), checked)).Value(0, checked)
		kinds[cell]++
		return cell
	})
	f.Ensure(kinds[checked] > 0 && kinds[0]+kinds[checked] < rows*cols, lang.T("a heater, and a cell to check", "온풍기와 조사하는 칸이 하나 이상 있는 방"))
	f.Line("W")
	if !f.WantsLargest() || f.Roll(2) == 0 {
		f.Wish(f.Roll(1 + f.Roll(rows*cols)))
	}
	for range f.Count(0, rows*cols) {
		h.readWall(f)
	}
	return h
}

func (h *heaters) readWall(f *choice.Form) {
	sides := []pos{stepwise.Up, stepwise.Right}
	mayStand := func(at, side pos) bool {
		return h.isOpen(at, side) && blowing[h.room.At(at)] != side && blowing[h.room.At(at.Plus(side))] != side.Times(-1)
	}
	promise := lang.T("a new wall between two cells, and not just before a heater", "두 칸 사이에 있고 온풍기 바로 앞이 아닌 새 벽")
	f.Line("x y t")
	at := h.room.ReadCell(f, 1, promise, func(at pos) bool { return mayStand(at, sides[0]) || mayStand(at, sides[1]) })
	side := sides[f.Wish(f.Roll(2)).Only(promise, func(t int) bool { return mayStand(at, sides[t]) }).Value(0, 1)]
	if h.isOpen(at, side) {
		h.walls.Add(at, bitOf(side))
		h.walls.Add(at.Plus(side), bitOf(side.Times(-1)))
	}
}

func (h *heaters) isOpen(at, side pos) bool {
	return h.walls.Has(at.Plus(side)) && h.walls.At(at)&bitOf(side) == 0
}

func (h *heaters) Play(g *stepwise.Game) string {
	const most = 100
	gain := h.heat.Blank()
	for at := range h.room.Cells() {
		if way := blowing[h.room.At(at)]; way != (pos{}) {
			h.blow(g, gain, h.heat.Blank(), at.Plus(way), way, 5)
		}
	}
	for range most - oneIf(g.AsIf("chocolate-100-is-too-many")) {
		chocolates := g.NextRound()
		for at := range gain.Cells() {
			h.heat.Add(at, gain.At(at))
		}
		g.Step("blow", stepwise.Nowhere, "the heaters blow.", "온풍기에서 바람이 나옵니다.")
		h.mix(g)
		h.cool(g)
		warm, all := h.countWarm()
		g.Step("cool", stepwise.Nowhere, "the border cools. %d of the %d to check are at %d or more.", "바깥쪽 칸이 식습니다. 조사하는 %[2]d칸 중 %[1]d칸이 %[3]d 이상입니다.", warm, all, h.wanted)
		if warm == all || warm > 0 && g.AsIf("one-warm-cell-is-enough") {
			return stepwise.Output(chocolates)
		}
	}
	return stepwise.Output(most + 1)
}

// blow adds one heater's wind to gain, from a cell on.
func (h *heaters) blow(g *stepwise.Game, gain, reached board, at, way pos, strength int) {
	if strength == 0 || reached.At(at) == 1 && !g.AsIf("wind-warms-a-cell-again") {
		return
	}
	reached.Set(at, 1)
	gain.Add(at, strength)
	if h.isOpen(at, way) {
		h.blow(g, gain, reached, at.Plus(way), way, strength-1)
	}
	for _, side := range []pos{way.Clockwise(), way.Anticlockwise()} {
		first, second := side, way
		if g.AsIf("wind-goes-on-and-then-aside") {
			first, second = way, side
		}
		if h.isOpen(at, first) && h.isOpen(at.Plus(first), second) {
			h.blow(g, gain, reached, at.Plus(side).Plus(way), way, strength-1)
		}
	}
}

func (h *heaters) mix(g *stepwise.Game) {
	before := h.heat.Clone()
	for at := range before.Cells() {
		for _, side := range []pos{stepwise.Right, stepwise.Down} {
			if next := at.Plus(side); h.isOpen(at, side) || before.Has(next) && g.AsIf("heat-mixes-through-walls") {
				flow := (before.At(at) - before.At(next)) / 4
				h.heat.Add(at, -flow)
				h.heat.Add(next, flow)
			}
		}
	}
	g.Step("mix", stepwise.Nowhere, "the heat evens out between neighbours.", "이웃한 칸끼리 온도가 조절됩니다.")
}

func (h *heaters) cool(g *stepwise.Game) {
	for at := range h.heat.Cells() {
		isCorner := at.Row%(len(h.heat)-1) == 0 && at.Col%(h.heat.Cols()-1) == 0
		loss := oneIf(h.heat.IsEdge(at)) + oneIf(isCorner && g.AsIf("corners-cool-twice"))
		h.heat.Add(at, -min(loss, max(h.heat.At(at), 0)))
	}
}

func (h *heaters) countWarm() (warm, all int) {
	for at := range h.room.Cells() {
		if h.room.At(at) == checked {
			all++
			warm += oneIf(h.heat.At(at) >= h.wanted)
		}
	}
	return warm, all
}

func (h *heaters) Show(c *stepwise.Canvas) {
	c.Numbers(h.heat)
	for at := range h.room.Cells() {
		c.Paint(at, h.room.At(at))
		for _, side := range []pos{stepwise.Right, stepwise.Down} {
			if h.walls.At(at)&bitOf(side) != 0 {
				c.Fence(at, side)
			}
		}
	}
}

func (h *heaters) Facts() []any { return []any{h.heat} }

func heatersMisreadings() []stepwise.Misreading {
	return []stepwise.Misreading{{
		ID:     "corners-cool-twice",
		AsIf:   lang.T("the four corners lost 2", "네 꼭짓점의 온도가 2씩 내려가는"),
		Rule:   lang.T("each cell of the border loses 1, a corner too.", "바깥쪽 칸은 꼭짓점도 1만 내려갑니다."),
		Advice: lang.T("the loops over the four sides, which meet in the corners.", "네 변을 도는 반복문이 꼭짓점에서 겹치는지."),
	}, {
		ID:     "wind-warms-a-cell-again",
		AsIf:   lang.T("a heater warmed a cell once for each path to it", "바람이 닿는 경로마다 온도가 또 오르는"),
		Rule:   lang.T("one heater warms a cell only once in a round.", "한 온풍기의 바람은 한 칸을 한 번만 데웁니다."),
		Advice: lang.T("the visited marks of one heater's wind.", "온풍기마다 두는 방문 표시."),
	}, {
		ID:     "wind-goes-on-and-then-aside",
		AsIf:   lang.T("slanting wind went on first, and then aside", "대각선 바람이 앞으로 간 뒤에 옆으로 가는"),
		Rule:   lang.T("it goes aside first and then on, and either wall stops it.", "옆으로 먼저 간 뒤에 앞으로 가며, 그 두 곳에 벽이 없어야 합니다."),
		Advice: lang.T("which two walls are tested for a slanting step.", "대각선으로 갈 때 검사하는 두 벽."),
	}, {
		ID:     "heat-mixes-through-walls",
		AsIf:   lang.T("heat evened out through walls", "벽 너머로도 온도가 조절되는"),
		Rule:   lang.T("nothing passes between two cells with a wall between.", "사이에 벽이 있으면 온도가 조절되지 않습니다."),
		Advice: lang.T("the test of a wall in the evening out.", "온도를 조절할 때의 벽 검사."),
	}, {
		ID:     "one-warm-cell-is-enough",
		AsIf:   lang.T("one cell at K ended the test", "한 칸만 K 이상이 되어도 끝나는"),
		Rule:   lang.T("every cell to check must be at K or more.", "조사하는 칸이 모두 K 이상이어야 합니다."),
		Advice: lang.T("the test that ends the loop.", "반복을 끝내는 조건."),
	}, {
		ID:     "chocolate-100-is-too-many",
		AsIf:   lang.T("an end with the 100th chocolate gave 101", "100번째 초콜릿에서 끝나도 101을 출력하는"),
		Rule:   lang.T("101 is for more than 100.", "100개를 넘어야 101입니다."),
		Advice: lang.T("the comparison with 100.", "100과 비교하는 부등호."),
	}}
}
