package samsung

import (
	"time"

	"example.com/gridsim/internal/choice"
	"example.com/gridsim/internal/games/stepwise"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/trace"
)

func robotProblem() stepwise.Problem {
	return stepwise.Problem{
		ID: "robot", Number: "14503", Title: lang.T("Robot Vacuum", "로봇 청소기"), Time: 2 * time.Second, MemoryMB: 512,
		Rules: lang.T(robotEN, robotKO), Round: lang.T("Move %d", "%d번째 이동"), Read: readRobot, Misreadings: robotMisreadings(),
		Tiles: []trace.Tile{dirty: plainTile(), roomWall: wallTile(), cleaned: tinted("c", sky, lang.T("cleaned; the arrow is the robot", "청소한 칸(화살표가 로봇)"))},
	}
}

const robotEN = `Input   N M. The robot's "r c d". Then N rows of M cells (0 empty, 1 wall).
        r and c count from 0. d is 0 north, 1 east, 2 south, 3 west.
Output  How many cells it cleans.

The robot repeats these steps:

  1. It cleans its cell, if that is not yet clean.
  2. If one of its four neighbours is still to be cleaned, it turns left until
     it faces such a cell, and goes there. It turns at least once, so the cell
     straight ahead comes last.
  3. Otherwise it goes one cell backwards, still facing the same way. It may
     back onto a cleaned cell. If a wall is behind it, it stops.

A replay counts rows and columns from 1; --zero-based counts as the input does.

Limits  3 <= N, M <= 50. The border is all wall. The robot is on an empty cell.`

const robotKO = `입력  N M. 로봇의 "r c d". 이어서 N × M 방(0 빈 칸, 1 벽).
      r과 c는 0부터 셉니다. d는 0 북, 1 동, 2 남, 3 서.
출력  청소한 칸의 개수.

로봇은 다음을 되풀이합니다.

  1. 지금 칸을 아직 청소하지 않았으면 청소합니다.
  2. 이웃한 네 칸 중 청소할 칸이 있으면, 그런 칸을 볼 때까지 왼쪽으로 돌고
     그 칸으로 갑니다. 적어도 한 번은 돌기 때문에 정면은 맨 나중에 봅니다.
  3. 없으면 방향은 그대로 두고 한 칸 후진합니다. 청소한 칸으로도 후진할 수
     있습니다. 뒤가 벽이면 멈춥니다.

리플레이는 행과 열을 1부터 셉니다. --zero-based를 붙이면 입력처럼 0부터 셉니다.

제한  3 <= N, M <= 50. 테두리는 모두 벽이고, 로봇은 빈 칸에 있습니다.`

// The cells of the room.
const (
	dirty = iota
	roomWall
	cleaned
)

type robot struct {
	room        board
	at, heading pos
	count       int
}

func readRobot(f *choice.Form) stepwise.State {
	f.Line("N M")
	n := f.Size(3, 50)
	m := f.Size(3, 50)
	f.Line("r c d")
	r := &robot{}
	r.at.Row = f.Wish(1+f.Roll(n-2)).Value(1, n-2)
	r.at.Col = f.Wish(1+f.Roll(m-2)).Value(1, m-2)
	r.heading = stepwise.Sides[f.Wish(f.Roll(4)).Value(0, 3)]
	shape, wallShare := stepwise.NewBoard(n, m), f.Roll(5)
	r.room = stepwise.ReadBoard(f, "room", n, m, func(at pos) int {
		f.Only(lang.T("walls all round, and none under the robot", "테두리는 벽이고 로봇이 있는 칸은 빈 칸인 방"), func(cell int) bool {
			return cell == roomWall && at != r.at || cell == dirty && !shape.IsEdge(at)
		})
		return f.Wish(oneIf(f.Roll(12) < wallShare)).Value(dirty, roomWall)
	})
	return r
}

func (r *robot) Play(g *stepwise.Game) string {
	if g.AsIf("east-and-west-swapped") {
		r.heading.Col = -r.heading.Col
	}
	r.clean()
	g.Step("start", r.at, "it cleans %v, where it starts.", "출발한 칸 %v부터 청소합니다.", r.at)
	for {
		g.NextRound()
		if !r.advance(g) && !r.reverse(g) {
			return stepwise.Output(r.count)
		}
	}
}

func (r *robot) clean() {
	r.room.Set(r.at, cleaned)
	r.count++
}

// advance reports whether there is a neighbour to clean.
func (r *robot) advance(g *stepwise.Game) bool {
	heading := r.heading
	if g.AsIf("looks-ahead-first") {
		heading = heading.Clockwise()
	}
	for range stepwise.Sides {
		heading = heading.Anticlockwise()
		if g.AsIf("turns-right") {
			heading = heading.Times(-1)
		}
		if next := r.at.Plus(heading); r.room.At(next) == dirty {
			r.at, r.heading = next, heading
			r.clean()
			g.Step("clean", next, "it faces %s, goes to %v and cleans it. That makes %d.", "%s을 보고 %v 칸으로 가서 청소합니다. 지금까지 %d칸입니다.", heading.Word(), next, r.count)
			return true
		}
	}
	return false
}

// reverse reports whether the robot can back away.
func (r *robot) reverse(g *stepwise.Game) bool {
	behind := r.at.Plus(r.heading.Times(-1))
	if r.room.At(behind) == roomWall || g.AsIf("cannot-back-onto-cleaned") {
		g.Step("stop", r.at, "nothing beside it is left to clean, and it cannot back onto %v. It stops.", "주변에 청소할 칸이 없고 %v 칸으로 후진할 수도 없어 멈춥니다.", behind)
		return false
	}
	r.at = behind
	r.count += oneIf(g.AsIf("counts-cells-again"))
	g.Step("back", behind, "nothing beside it is left to clean, so it backs onto %v. The count is %d.", "주변에 청소할 칸이 없어 %v 칸으로 후진합니다. 지금까지 %d칸입니다.", behind, r.count)
	return true
}

func (r *robot) Show(c *stepwise.Canvas) {
	c.Size(len(r.room), r.room.Cols())
	for at := range r.room.Cells() {
		c.Paint(at, r.room.At(at))
	}
	c.Write(r.at, r.heading.Arrow())
}

func (r *robot) Facts() []any {
	coded := func(codes ...int) board { return r.room.Map(func(cell int) int { return codes[cell] }) }
	return []any{r.room, coded(0, 1, -1), coded(0, 0, 1), r.at.Row, r.at.Col}
}

func robotMisreadings() []stepwise.Misreading {
	return []stepwise.Misreading{{
		ID:     "looks-ahead-first",
		AsIf:   lang.T("the robot tried the cell ahead before it turned", "돌기 전에 정면부터 보는"),
		Rule:   lang.T("it turns left first, even if the cell ahead is still to be cleaned.", "정면에 청소할 칸이 있어도 먼저 왼쪽으로 돕니다."),
		Advice: lang.T("whether the heading changes before or after the cell is looked at.", "방향을 바꾸는 코드와 칸을 살피는 코드의 순서."),
	}, {
		ID:     "turns-right",
		AsIf:   lang.T("the robot turned right", "오른쪽으로 도는"),
		Rule:   lang.T("it turns left: north, west, south, east.", "왼쪽으로, 즉 북, 서, 남, 동 순서로 돕니다."),
		Advice: lang.T("the turn: with the input's codes, left is (d + 3) % 4.", "회전하는 식. 입력의 방향 번호로는 (d + 3) % 4가 왼쪽입니다."),
	}, {
		ID:     "east-and-west-swapped",
		AsIf:   lang.T("d = 1 meant west, and d = 3 east", "d가 1이면 서쪽, 3이면 동쪽인"),
		Rule:   lang.T("d is 0 north, 1 east, 2 south and 3 west.", "d는 0 북, 1 동, 2 남, 3 서입니다."),
		Advice: lang.T("the order of the direction table, against the input's codes.", "방향 배열의 순서와 입력의 방향 번호."),
	}, {
		ID:     "cannot-back-onto-cleaned",
		AsIf:   lang.T("a cleaned cell stopped it as a wall does", "청소한 칸도 벽처럼 후진을 막는"),
		Rule:   lang.T("only a wall keeps it from backing away.", "후진을 막는 것은 벽뿐입니다."),
		Advice: lang.T("how a cleaned cell is marked: it must not look like a wall.", "청소한 칸의 표시가 벽과 구별되는지."),
	}, {
		ID:     "counts-cells-again",
		AsIf:   lang.T("a cell that it backs onto were cleaned again", "후진한 칸을 또 청소한 것으로 세는"),
		Rule:   lang.T("each cell counts once.", "한 칸은 한 번만 셉니다."),
		Advice: lang.T("the test before the count goes up.", "개수를 늘리기 전의 조건."),
	}}
}
