package samsung

import (
	"time"

	"example.com/gridsim/internal/choice"
	"example.com/gridsim/internal/games/stepwise"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/trace"
)

func rainProblem() stepwise.Problem {
	return stepwise.Problem{
		ID: "rain", Number: "21610", Title: lang.T("Wizard Shark and the Rain Spell", "마법사 상어와 비바라기"), Time: time.Second, MemoryMB: 1024,
		Rules: lang.T(rainEN, rainKO), Round: lang.T("Order %d", "%d번째 명령"), Read: readRain, Misreadings: rainMisreadings(),
		Tiles: []trace.Tile{plainTile(), tinted("c", grey, lang.T("cloud", "구름")), tinted("r", sky, lang.T("just rained on", "방금 비가 내린 칸"))},
	}
}

const rainEN = `Input   N M, then N rows of N amounts of water. Then M orders "d s". d is 1 for
        left, and goes on clockwise by eighths: 2 up-left, 3 up, ... 8 down-left.
Output  The sum of the water after the last order.

Clouds start on the four cells of the bottom left corner. For each order:

  1. Every cloud moves s cells that way. The board wraps round at its edges.
  2. Each cloud adds 1 to its cell, and is gone.
  3. Each of those cells then gains 1 for every diagonal neighbour that has water.
     Here the board does not wrap.
  4. Every other cell with 2 or more loses 2, and gets a cloud.

Limits  2 <= N <= 50, 1 <= M <= 100, amounts from 0 to 100, 1 <= s <= 50.`

const rainKO = `입력  N M, 이어서 N × N 바구니의 물 양. 그다음 M줄의 명령 "d s". d는 1이 왼쪽이고
      시계 방향으로 2 왼쪽 위, 3 위, ... 8 왼쪽 아래입니다.
출력  모든 명령이 끝난 뒤 물의 합.

구름은 왼쪽 아래 구석의 네 칸에서 시작합니다. 명령마다 다음을 합니다.

  1. 모든 구름이 그 방향으로 s칸 이동합니다. 격자의 끝은 반대쪽 끝과 이어집니다.
  2. 구름이 있는 칸마다 물이 1 늘고, 구름은 사라집니다.
  3. 그 칸들은 대각선 이웃 중 물이 있는 칸의 수만큼 물이 더 늡니다.
     이때는 격자의 끝이 이어지지 않습니다.
  4. 그 칸들을 뺀 나머지 중 물이 2 이상인 칸은 물이 2 줄고 구름이 생깁니다.

제한  2 <= N <= 50, 1 <= M <= 100, 물은 0부터 100까지, 1 <= s <= 50.`

type rain struct {
	water  board
	clouds []pos
	// wet marks the cells on which no cloud may form.
	wet    board
	orders []rainOrder
}

type rainOrder struct {
	way      pos
	distance int
}

func readRain(f *choice.Form) stepwise.State {
	f.Line("N M")
	n := f.Size(2, 50)
	r := &rain{orders: make([]rainOrder, f.Count(1, 100)), wet: stepwise.NewBoard(n, n)}
	r.clouds = []pos{{Row: n - 2}, {Row: n - 2, Col: 1}, {Row: n - 1}, {Row: n - 1, Col: 1}}
	r.water = stepwise.ReadBoard(f, "A", n, n, func(pos) int { return f.Value(0, 100) })
	for i := range r.orders {
		f.Line("d s")
		r.orders[i] = rainOrder{stepwise.Compass[f.Wish(1+f.Roll(8)).Value(1, 8)-1], f.Value(1, 50)}
	}
	return r
}

func (r *rain) Play(g *stepwise.Game) string {
	for _, order := range r.orders {
		g.NextRound()
		for i, cloud := range r.clouds {
			r.clouds[i] = r.wrapped(cloud.Plus(order.way.Times(order.distance)))
		}
		g.Step("move", stepwise.Nowhere, "the clouds move %s by %d.", "구름이 %s으로(로) %d칸 이동합니다.", order.way.Word(), order.distance)
		r.pour(g)
		r.gather(g)
	}
	return stepwise.Output(r.water.Sum())
}

func (r *rain) wrapped(at pos) pos {
	n := len(r.water)
	return pos{Row: (at.Row%n + n) % n, Col: (at.Col%n + n) % n}
}

func (r *rain) pour(g *stepwise.Game) {
	rained := r.clouds
	r.clouds = nil
	for _, at := range rained {
		r.water.Add(at, 1)
		r.wet.Set(at, 1)
		if g.AsIf("copies-while-it-rains") {
			r.copyWater(g, at)
		}
	}
	g.Step("rain", stepwise.Nowhere, "it rains on %s, and the clouds are gone.", "%s에 비가 내리고 구름이 사라집니다.", lang.Count(len(rained), "cell", "%d칸"))
	if g.AsIf("copies-while-it-rains") {
		return
	}
	for _, at := range rained {
		r.copyWater(g, at)
	}
	g.Step("copy", stepwise.Nowhere, "each of those gains 1 for every diagonal neighbour with water.", "그 칸마다 물이 있는 대각선 이웃의 수만큼 물이 늡니다.")
}

func (r *rain) copyWater(g *stepwise.Game, at pos) {
	for diagonal := 1; diagonal < len(stepwise.Compass); diagonal += 2 {
		next := at.Plus(stepwise.Compass[diagonal])
		if g.AsIf("diagonals-wrap-round") {
			next = r.wrapped(next)
		}
		r.water.Add(at, oneIf(r.water.Has(next) && r.water.At(next) > 0))
	}
}

func (r *rain) gather(g *stepwise.Game) {
	least := 2 + oneIf(g.AsIf("cloud-needs-more-than-2"))
	for at := range r.water.Cells() {
		if r.water.At(at) >= least && (r.wet.At(at) == 0 || g.AsIf("cloud-forms-where-it-rained")) {
			r.water.Add(at, -2)
			r.clouds = append(r.clouds, at)
		}
	}
	if !g.AsIf("rained-cells-are-never-forgotten") {
		r.wet = r.wet.Blank()
	}
	g.Step("gather", stepwise.Nowhere, "a cloud forms on %s, each of which loses 2.", "%s에 구름이 생기고 물이 2씩 줄어듭니다.", lang.Count(len(r.clouds), "cell", "%d칸"))
}

func (r *rain) Show(c *stepwise.Canvas) {
	const cloud, wet = 1, 2
	c.Numbers(r.water)
	for at := range r.wet.Cells() {
		c.Paint(at, wet*r.wet.At(at))
	}
	for _, at := range r.clouds {
		c.Paint(at, cloud)
	}
}

func (r *rain) Facts() []any {
	sky := r.water.Blank()
	for _, cloud := range r.clouds {
		sky.Set(cloud, 1)
	}
	return []any{r.water, sky}
}

func rainMisreadings() []stepwise.Misreading {
	return []stepwise.Misreading{{
		ID:     "copies-while-it-rains",
		AsIf:   lang.T("each cloud rained and copied before the next had rained", "구름마다 비를 내리자마자 물복사를 하는"),
		Rule:   lang.T("all the rain falls before any diagonal is counted.", "모든 구름이 비를 내린 뒤에 대각선을 셉니다."),
		Advice: lang.T("whether the rain and the copying are two loops.", "비 내리기와 물복사가 서로 다른 반복문인지."),
	}, {
		ID:     "diagonals-wrap-round",
		AsIf:   lang.T("diagonal neighbours wrapped round the edges", "대각선 이웃도 격자의 반대쪽으로 이어지는"),
		Rule:   lang.T("only the clouds wrap round.", "반대쪽으로 이어지는 것은 구름의 이동뿐입니다."),
		Advice: lang.T("the bounds of a diagonal neighbour, and in Python an index of -1.", "대각선 이웃의 범위 검사. Python이라면 -1 인덱스."),
	}, {
		ID:     "cloud-forms-where-it-rained",
		AsIf:   lang.T("a cloud could form where one has just gone", "방금 구름이 사라진 칸에도 구름이 생기는"),
		Rule:   lang.T("no cloud forms on a cell that was rained on in this order.", "이번 명령에서 비가 내린 칸에는 구름이 생기지 않습니다."),
		Advice: lang.T("the marks of those cells, and when they are cleared.", "그 칸들의 표시와, 표시를 지우는 시점."),
	}, {
		ID:     "rained-cells-are-never-forgotten",
		AsIf:   lang.T("no cloud ever formed again where it has once rained", "한 번 비가 내린 칸에는 다시는 구름이 생기지 않는"),
		Rule:   lang.T("a cell is barred only for that one order.", "구름이 생기지 않는 것은 그 명령 한 번뿐입니다."),
		Advice: lang.T("whether the marks are cleared for each order.", "명령마다 표시를 초기화하는지."),
	}, {
		ID:     "cloud-needs-more-than-2",
		AsIf:   lang.T("just 2 were too little for a cloud", "물이 딱 2이면 구름이 생기지 않는"),
		Rule:   lang.T("a cloud forms at 2 or more.", "물이 2 이상이면 구름이 생깁니다."),
		Advice: lang.T("the comparison with 2.", "2와 비교하는 부등호."),
	}}
}
