package samsung

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"example.com/gridsim/internal/choice"
	"example.com/gridsim/internal/games/stepwise"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/trace"
)

func taxiProblem() stepwise.Problem {
	return stepwise.Problem{
		ID: "taxi", Number: "19238", Title: lang.T("Start Taxi", "스타트 택시"), Time: time.Second, MemoryMB: 512,
		Rules: lang.T(taxiEN, taxiKO), Round: lang.T("Ride %d", "%d번째 운행"), Read: readTaxi, Misreadings: taxiMisreadings(),
		Tiles: []trace.Tile{
			plainTile(), wallTile(), tinted("P", green, lang.T("a waiting passenger", "기다리는 승객")), tinted("T", orange, lang.T("the taxi", "택시")),
			tinted("*", yellow, lang.T("the way that it came", "지나온 길")), tinted("G", purple, lang.T("its passenger's goal", "태운 승객의 목적지")),
		},
	}
}

const taxiEN = `Input   N M fuel, then N rows of N cells (0 road, 1 wall). The taxi's "row column".
        Then M passengers: "row column" where they wait, and where they want to go.
Output  The fuel that is left after all M rides, or -1.

The taxi always takes a shortest way, and uses 1 fuel a cell. For each ride:

  1. It goes to the nearest waiting passenger, who may be on its own cell. Of
     several, it takes the one in the lowest row, and then the lowest column.
  2. It takes them to their goal. It may arrive with no fuel left.
  3. It gains twice the fuel that it used with them on board.

The answer is -1 if the fuel runs out on the way, or if a passenger or a goal
cannot be reached.

Limits  2 <= N <= 20, 1 <= M <= N², 1 <= fuel <= 500,000. All of these cells are
        road. No two passengers wait on one cell, and none at their own goal.
        Goals may be shared, and may be where another waits.`

const taxiKO = `입력  N M 연료, N × N 지도(0 빈 칸, 1 벽). 택시의 "행 열". 이어서 승객 M명의
      출발지 "행 열"과 목적지 "행 열".
출력  모든 승객을 데려다준 뒤 남은 연료. 실패하면 -1.

택시는 항상 최단 경로로 가며 한 칸에 연료를 1 씁니다. 운행은 다음과 같습니다.

  1. 가장 가까운 승객에게 갑니다. 택시와 같은 칸일 수도 있습니다. 거리가 같으면
     행 번호가, 그것도 같으면 열 번호가 작은 승객을 고릅니다.
  2. 목적지까지 데려다줍니다. 도착하면서 연료가 0이 되는 것은 괜찮습니다.
  3. 승객을 태우고 쓴 연료의 두 배를 충전합니다.

가는 도중에 연료가 바닥나거나, 갈 수 없는 승객이나 목적지가 있으면 -1입니다.

제한  2 <= N <= 20, 1 <= M <= N², 1 <= 연료 <= 500,000. 택시, 출발지, 목적지는 빈
      칸입니다. 출발지는 서로 다르고 자기 목적지와도 다릅니다. 목적지는 겹치거나
      다른 승객의 출발지와 같을 수 있습니다.`

// unreachable is further than any fuel goes.
const unreachable = 1 << 30

type passenger struct {
	number   int
	from, to pos
}

type taxi struct {
	walls   board
	at      pos
	fuel    int
	waiting []passenger
	// way is that of the last drive, and goal that of the passenger on board.
	way  []pos
	goal pos
}

func readTaxi(f *choice.Form) stepwise.State {
	f.Line("N M fuel")
	n := f.Size(2, 20)
	count := f.Wish(1+f.Roll(2*n)+oneIf(f.WantsLargest())*(1+f.Roll(2))*n*n/2).Count(1, n*n)
	if !f.WantsLargest() && f.Roll(3) > 0 {
		f.Wish(1 + f.Roll(5*n))
	}
	t := &taxi{fuel: f.Head(1, 500_000), goal: stepwise.Nowhere}
	spare, wallShare := n*n-max(count, 2), f.Roll(5)
	t.walls = stepwise.ReadBoard(f, "map", n, n, func(pos) int {
		f.Only(lang.T("enough road for every passenger", "모든 승객이 설 만큼의 빈 칸"), func(cell int) bool { return cell <= spare })
		cell := f.Wish(oneIf(f.Roll(14) < wallShare)).Value(0, 1)
		spare -= cell
		return cell
	})
	isRoad, taken := func(at pos) bool { return t.walls.At(at) == 0 }, t.walls.Clone()
	f.Line("row column")
	t.at = t.walls.ReadCell(f, 1, lang.T("the taxi on a road", "빈 칸에 있는 택시"), isRoad)
	for i := range count {
		f.Line("row column goal_row goal_column")
		from := t.walls.ReadCell(f, 1, lang.T("a passenger on a road, and alone there", "다른 승객이 없는 빈 칸인 출발지"), func(at pos) bool { return taken.At(at) == 0 })
		to := t.walls.ReadCell(f, 1, lang.T("a goal on another cell of road", "출발지와 다른 빈 칸인 목적지"), func(at pos) bool { return isRoad(at) && at != from })
		taken.Set(from, 1)
		t.waiting = append(t.waiting, passenger{i + 1, from, to})
	}
	return t
}

func (t *taxi) Play(g *stepwise.Game) string {
	for len(t.waiting) > 0 {
		g.NextRound()
		distances := t.distances()
		next := t.choose(g, distances)
		fetching := distances.At(next.from)
		if fetching == unreachable && g.AsIf("unreachable-passengers-ignored") {
			break
		}
		if !t.drive(g, distances, next.from) {
			return stepwise.Output(-1)
		}
		t.waiting, t.goal = slices.DeleteFunc(t.waiting, func(p passenger) bool { return p == next }), next.to
		g.Step("fetch", t.at, "passenger %d on %v is %d away. That leaves %d fuel.", "%[2]v의 %[1]d번 승객까지 %[3]d칸을 갑니다. 남은 연료는 %[4]d입니다.", next.number, t.at, fetching, t.fuel)
		distances = t.distances()
		if distances.At(next.to) == unreachable && g.AsIf("unreachable-goal-is-minus-1-away") {
			t.at, t.fuel = next.to, t.fuel-1
			g.Step("deliver", t.at, "their goal %v is taken to be -1 away. The taxi has %d fuel.", "목적지 %v까지의 거리를 -1로 계산합니다. 남은 연료는 %d입니다.", t.at, t.fuel)
			continue
		}
		if !t.drive(g, distances, next.to) {
			return stepwise.Output(-1)
		}
		gain := 2 * (distances.At(next.to) + fetching*oneIf(g.AsIf("fetching-is-refunded-too")))
		t.fuel, t.goal = t.fuel+gain, stepwise.Nowhere
		g.Step("deliver", t.at, "their goal %v is %d away. The taxi gains %d, and has %d fuel.", "목적지 %v까지 %d칸을 가고 %d만큼 충전합니다. 남은 연료는 %d입니다.", t.at, distances.At(next.to), gain, t.fuel)
	}
	return stepwise.Output(t.fuel)
}

// distances searches breadth first from the taxi.
func (t *taxi) distances() board {
	distances := t.walls.Map(func(int) int { return unreachable })
	distances.Set(t.at, 0)
	for queue := []pos{t.at}; len(queue) > 0; queue = queue[1:] {
		for next := range t.walls.Neighbours(queue[0]) {
			if t.walls.At(next) == 0 && distances.At(next) == unreachable {
				distances.Set(next, distances.At(queue[0])+1)
				queue = append(queue, next)
			}
		}
	}
	return distances
}

func (t *taxi) choose(g *stepwise.Game, distances board) passenger {
	return slices.MinFunc(t.waiting, func(a, b passenger) int {
		nearer := distances.At(a.from) - distances.At(b.from)
		switch {
		case g.AsIf("tie-goes-by-input-order"):
			return nearer
		case g.AsIf("tie-goes-by-column-first"):
			return cmp.Or(nearer, a.from.Col-b.from.Col, a.from.Row-b.from.Row)
		default:
			return cmp.Or(nearer, a.from.Row-b.from.Row, a.from.Col-b.from.Col)
		}
	})
}

// drive reports whether the taxi gets there.
func (t *taxi) drive(g *stepwise.Game, distances board, to pos) bool {
	distance := distances.At(to)
	t.way = nil
	switch {
	case distance == unreachable:
		g.Step("cut-off", to, "there is no way to %v.", "%v까지 가는 길이 없습니다.", to)
		return false
	case distance > t.fuel, distance == t.fuel && g.AsIf("empty-on-arrival-fails"):
		g.Step("empty", to, "%v is %d away, and %d fuel is not enough.", "%v까지는 %d칸인데 연료가 %d뿐이라 실패합니다.", to, distance, t.fuel)
		return false
	}
	for at := to; at != t.at; t.way = append(t.way, at) {
		for next := range distances.Neighbours(at) {
			if distances.At(next) < distances.At(at) {
				at = next
				break
			}
		}
	}
	t.at, t.fuel = to, t.fuel-distance
	return true
}

func (t *taxi) Show(c *stepwise.Canvas) {
	const waitingTile, taxiTile, wayTile, goalTile = 2, 3, 4, 5
	c.Size(len(t.walls), len(t.walls))
	for at := range t.walls.Cells() {
		c.Paint(at, t.walls.At(at))
	}
	for _, at := range t.way {
		c.Paint(at, wayTile)
	}
	for _, p := range t.waiting {
		c.Paint(p.from, waitingTile)
		c.Write(p.from, fmt.Sprint(p.number))
	}
	if t.goal != stepwise.Nowhere {
		c.Paint(t.goal, goalTile)
	}
	c.Paint(t.at, taxiTile)
}

func (t *taxi) Facts() []any {
	marked := func(wall, first int) board {
		b := t.walls.Map(func(cell int) int { return cell * wall })
		for _, p := range t.waiting {
			b.Set(p.from, first+p.number-1)
		}
		return b
	}
	return []any{marked(0, 1), marked(-1, 1), marked(1, 2), t.at.Row, t.at.Col, t.fuel}
}

func taxiMisreadings() []stepwise.Misreading {
	tie := lang.T("of equally near passengers, the lowest row wins, and then the lowest column.", "거리가 같으면 행 번호가, 그다음에는 열 번호가 작은 승객이 먼저입니다.")
	return []stepwise.Misreading{{
		ID: "tie-goes-by-input-order", Rule: tie,
		AsIf:   lang.T("the first in the input were taken of equally near passengers", "거리가 같으면 입력에 먼저 나온 승객을 고르는"),
		Advice: lang.T("the comparison of two passengers.", "승객을 비교하는 기준."),
	}, {
		ID: "tie-goes-by-column-first", Rule: tie,
		AsIf:   lang.T("the column came before the row in a tie", "거리가 같을 때 열을 행보다 먼저 비교하는"),
		Advice: lang.T("which of x and y is the row.", "x와 y 중 어느 쪽이 행인지."),
	}, {
		ID:     "empty-on-arrival-fails",
		AsIf:   lang.T("arriving with no fuel left were a failure", "도착하면서 연료가 0이 되면 실패인"),
		Rule:   lang.T("the fuel may run out just as the taxi reaches the goal.", "목적지에 도착하는 동시에 연료가 바닥나는 것은 실패가 아닙니다."),
		Advice: lang.T("the comparison of the fuel with the distance.", "연료와 거리를 비교하는 부등호."),
	}, {
		ID:     "unreachable-passengers-ignored",
		AsIf:   lang.T("passengers who cannot be reached did not matter", "갈 수 없는 승객은 없는 셈 치는"),
		Rule:   lang.T("the answer is -1 unless all M are delivered.", "M명을 모두 데려다주지 못하면 -1입니다."),
		Advice: lang.T("what happens when the search finds nobody.", "탐색에서 승객을 찾지 못했을 때의 처리."),
	}, {
		ID:     "unreachable-goal-is-minus-1-away",
		AsIf:   lang.T("a goal that is walled off were -1 away", "갈 수 없는 목적지까지의 거리가 -1인"),
		Rule:   lang.T("if a passenger cannot be taken to their goal, the output is -1.", "승객을 목적지까지 데려다줄 수 없으면 -1을 출력합니다."),
		Advice: lang.T("whether the search's mark for a cell that it never reached is used as a distance.", "탐색이 닿지 못한 칸의 표시를 거리로 쓰고 있지 않은지."),
	}, {
		ID:     "fetching-is-refunded-too",
		AsIf:   lang.T("the way to the passenger were paid back too", "승객에게 가는 데 쓴 연료도 충전해 주는"),
		Rule:   lang.T("only the fuel that is used with the passenger on board comes back twice.", "승객을 태우고 쓴 연료만 두 배로 충전됩니다."),
		Advice: lang.T("the distance that is doubled.", "두 배로 곱하는 거리."),
	}}
}
