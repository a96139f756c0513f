package samsung

import (
	"slices"
	"time"

	"example.com/gridsim/internal/choice"
	"example.com/gridsim/internal/games/stepwise"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/trace"
)

func dustProblem() stepwise.Problem {
	return stepwise.Problem{
		ID: "dust", Number: "17144", Title: lang.T("Goodbye, Fine Dust!", "미세먼지 안녕!"), Time: time.Second, MemoryMB: 512,
		Rules: lang.T(dustEN, dustKO), Round: lang.T("Second %d", "%d초"), Read: readDust, Misreadings: dustMisreadings(),
		Tiles: []trace.Tile{plainTile(), tinted("P", blue, lang.T("purifier", "공기청정기"))},
	}
}

const dustEN = `Input   R C T, then R rows of C amounts of dust. The purifier is two cells of -1.
Output  The dust that is left after T seconds.

In each second:

  1. All cells spread at once. A cell with A gives A/5, rounded down, to each
     neighbour that is in the room and is not the purifier, and keeps the rest.
  2. The purifier blows along its two rows. The upper wind goes round by the top
     row (anticlockwise), and the lower by the bottom row (clockwise). The dust
     on each ring moves one cell. Clean air comes out, and what goes in is gone.

Limits  6 <= R, C <= 50, 1 <= T <= 1000, 0 <= A <= 1000. The purifier is in the
        first column, with at least two rows above it and two below.`

const dustKO = `입력  R C T, 이어서 R × C 칸의 미세먼지 양. 공기청정기는 -1인 두 칸입니다.
출력  T초 뒤에 남은 미세먼지의 합.

매초 다음 순서로 진행합니다.

  1. 모든 칸에서 동시에 확산합니다. 양이 A인 칸은 방 안에 있고 공기청정기가
     아닌 이웃마다 A/5(버림)씩 주고, 나머지는 그대로 갖습니다.
  2. 공기청정기가 자기가 있는 두 행을 따라 바람을 보냅니다. 위쪽 바람은 맨 윗
     행을 돌아(반시계), 아래쪽 바람은 맨 아랫 행을 돌아(시계) 들어옵니다.
     바람길의 먼지는 한 칸씩 밀리고, 공기청정기로 들어간 먼지는 없어집니다.

제한  6 <= R, C <= 50, 1 <= T <= 1000, 0 <= A <= 1000. 공기청정기는 1열에 있고,
      그 위와 아래에 각각 두 행 이상이 있습니다.`

const purifier = -1

type dust struct {
	room board
	// upper is the row of the purifier's upper half.
	upper, seconds int
}

func readDust(f *choice.Form) stepwise.State {
	f.Line("R C T")
	rows := f.Size(6, 50)
	cols := f.Size(6, 50)
	d := &dust{seconds: f.Head(1, 1000)}
	planned := 2 + f.Roll(rows-5)
	d.room = stepwise.ReadBoard(f, "A", rows, cols, func(at pos) int {
		if at.Col > 0 {
			return f.Value(0, 1000)
		}
		may := d.upper == 0 && at.Row >= 2
		must := may && at.Row == rows-4 || d.upper > 0 && at.Row == d.upper+1
		f.Only(lang.T("one purifier of two cells, at least two rows from the top and the bottom", "맨 윗 행, 맨 아랫 행과 두 칸 이상 떨어진 두 칸짜리 공기청정기 하나"), func(amount int) bool {
			return amount == purifier && (may || must) || amount != purifier && !must
		})
		wish := f.Roll(2) * f.Roll(30)
		if at.Row == planned {
			wish = purifier
		}
		amount := f.Wish(wish).Value(purifier, 1000)
		if amount == purifier && d.upper == 0 {
			d.upper = at.Row
		}
		return amount
	})
	return d
}

func (d *dust) Play(g *stepwise.Game) string {
	for range d.seconds {
		g.NextRound()
		d.spread(g)
		g.Step("spread", stepwise.Nowhere, "the dust spreads.", "미세먼지가 확산합니다.")
		lower := d.ring(d.upper+1, stepwise.Pos.Clockwise)
		if g.AsIf("lower-wind-goes-backwards") {
			slices.Reverse(lower)
		}
		removed := d.blow(d.ring(d.upper, stepwise.Pos.Anticlockwise)) + d.blow(lower)
		g.Step("blow", stepwise.Nowhere, "the wind moves both rings on by a cell, and the purifier takes %d.", "바람이 두 바람길의 먼지를 한 칸씩 밀고, 공기청정기가 %d만큼 없앱니다.", removed)
	}
	if g.AsIf("purifier-is-counted") {
		return stepwise.Output(d.room.Sum())
	}
	return stepwise.Output(d.room.Sum() - 2*purifier)
}

func (d *dust) spread(g *stepwise.Game) {
	before := d.room.Clone()
	if g.AsIf("spreads-one-by-one") {
		before = d.room
	}
	for at := range before.Cells() {
		share := before.At(at) / 5
		if share == 0 || before.At(at) == 5 && g.AsIf("five-does-not-spread") {
			continue
		}
		for next := range before.Neighbours(at) {
			if before.At(next) != purifier {
				d.room.Add(next, share)
			}
			if before.At(next) != purifier || g.AsIf("spreads-into-purifier") {
				d.room.Add(at, -share)
			}
		}
	}
}

// ring returns the cells that one wind passes, from the purifier back to it.
func (d *dust) ring(row int, turn func(pos) pos) (cells []pos) {
	start, heading := pos{Row: row}, stepwise.Right
	for at := start.Plus(heading); at != start; at = at.Plus(heading) {
		cells = append(cells, at)
		if !d.room.Has(at.Plus(heading)) {
			heading = turn(heading)
		}
	}
	return cells
}

// blow returns what leaves the last cell.
func (d *dust) blow(ring []pos) (carried int) {
	for _, at := range ring {
		arriving := carried
		carried = d.room.At(at)
		d.room.Set(at, arriving)
	}
	return carried
}

func (d *dust) Show(c *stepwise.Canvas) {
	c.Numbers(d.room)
	c.Paint(pos{Row: d.upper}, 1)
	c.Paint(pos{Row: d.upper + 1}, 1)
}

func (d *dust) Facts() []any { return []any{d.room} }

func dustMisreadings() []stepwise.Misreading {
	return []stepwise.Misreading{{
		ID:     "spreads-one-by-one",
		AsIf:   lang.T("the cells spread one after another", "칸마다 차례로 확산하는"),
		Rule:   lang.T("all cells spread at once, by what they held before.", "모든 칸이 확산 전의 양을 기준으로 동시에 확산합니다."),
		Advice: lang.T("whether the new amounts go into a second board.", "확산 결과를 다른 배열에 모으는지."),
	}, {
		ID:     "spreads-into-purifier",
		AsIf:   lang.T("dust spread into the purifier, and were lost", "먼지가 공기청정기로도 확산해서 없어지는"),
		Rule:   lang.T("nothing spreads towards the purifier; the cell keeps that share.", "공기청정기 쪽으로는 확산하지 않고, 그 몫은 원래 칸에 남습니다."),
		Advice: lang.T("the test of a neighbour, and the count of directions.", "이웃 칸의 조건과 확산한 방향의 개수."),
	}, {
		ID:     "five-does-not-spread",
		AsIf:   lang.T("a cell with just 5 did not spread", "양이 딱 5인 칸은 확산하지 않는"),
		Rule:   lang.T("5 gives 1 to each neighbour.", "5도 이웃마다 1씩 줍니다."),
		Advice: lang.T("the test that skips cells with little dust.", "먼지가 적은 칸을 건너뛰는 조건."),
	}, {
		ID:     "lower-wind-goes-backwards",
		AsIf:   lang.T("the lower wind went anticlockwise too", "아래쪽 바람도 반시계 방향으로 도는"),
		Rule:   lang.T("both winds leave the purifier to the right; the lower goes clockwise.", "두 바람 모두 공기청정기에서 오른쪽으로 나가며, 아래쪽은 시계 방향입니다."),
		Advice: lang.T("the four sides of the lower ring.", "아래쪽 바람길의 네 변을 미는 방향."),
	}, {
		ID:     "purifier-is-counted",
		AsIf:   lang.T("the purifier's two -1 were dust", "공기청정기의 -1 두 개도 먼지로 더하는"),
		Rule:   lang.T("only dust is added up.", "미세먼지만 더합니다."),
		Advice: lang.T("the final sum.", "마지막에 합을 구하는 곳."),
	}}
}
