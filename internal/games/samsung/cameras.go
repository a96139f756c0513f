package samsung

import (
	"fmt"
	"math/bits"
	"slices"
	"time"

	"example.com/gridsim/internal/choice"
	"example.com/gridsim/internal/games/stepwise"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/trace"
)

func camerasProblem() stepwise.Problem {
	return stepwise.Problem{
		ID: "cameras", Number: "15683", Title: lang.T("Surveillance", "감시"), Time: time.Second, MemoryMB: 512,
		Rules: lang.T(camerasEN, camerasKO), Round: lang.T("Arrangement %d", "%d번째 배치"), Read: readCameras, Misreadings: camerasMisreadings(),
		Tiles: []trace.Tile{
			plainTile(), wallTile(), tinted("C", blue, lang.T("camera: its kind, and where it looks", "CCTV(종류와 감시 방향)")), tinted("*", yellow, lang.T("watched", "감시되는 칸")),
		},
	}
}

const camerasEN = `Input   N M, then N rows of M cells: 0 empty, 1 to 5 a camera, 6 a wall.
Output  The fewest empty cells that no camera watches.

Each camera may be turned by right angles. It watches whole lines:

  1  one way          3  two ways at a right angle     5  all four ways
  2  two opposite     4  three ways

A line of sight ends at a wall or the edge. It passes through other cameras.
Walls and cameras are never blind spots.

A replay shows each arrangement that is better than all before it.

Limits  1 <= N, M <= 8. There are at most 8 cameras, and there may be none.`

const camerasKO = `입력  N M, 이어서 N × M 사무실. 0은 빈 칸, 1~5는 CCTV, 6은 벽.
출력  사각지대(어느 CCTV도 보지 못하는 빈 칸)의 최소 크기.

CCTV는 90도씩 돌릴 수 있고, 보는 방향의 칸을 모두 감시합니다.

  1  한 방향            3  직각인 두 방향     5  네 방향
  2  반대인 두 방향     4  세 방향

시야는 벽이나 사무실 끝에서 막히고, 다른 CCTV는 통과합니다.
벽과 CCTV가 있는 칸은 사각지대가 아닙니다.

리플레이는 그때까지의 최솟값을 갱신한 배치만 보여 줍니다.

제한  1 <= N, M <= 8. CCTV는 8개 이하이고, 하나도 없을 수 있습니다.`

const officeWall, mostCameras = 6, 8

// cellSet has a bit for each cell of an office.
type cellSet uint64

func only(at pos) cellSet { return 1 << (8*at.Row + at.Col) }

// view is one way to turn a camera.
type view struct {
	sides []pos
	sees  cellSet
}

type cameras struct {
	office  board
	places  []pos
	counted cellSet
	// views holds the ways to turn each camera, and best the chosen one of each.
	views  [][]view
	best   []view
	fewest int
}

func readCameras(f *choice.Form) stepwise.State {
	f.Line("N M")
	n := f.Size(1, 8)
	m := f.Size(1, 8)
	c, wanted, wallShare := &cameras{}, f.Roll(6), f.Roll(4)
	if f.WantsLargest() {
		wanted = 2 * mostCameras
	}
	c.office = stepwise.ReadBoard(f, "office", n, m, func(at pos) int {
		wish := officeWall * oneIf(f.Roll(12) < wallShare)
		if f.Roll(n*m) < wanted {
			wish = []int{1, 3, 4, 2, 5}[f.Roll(5-2*oneIf(f.WantsLargest()))]
		}
		f.Only(lang.T("at most 8 cameras", "8개 이하의 CCTV"), func(cell int) bool { return !isCamera(cell) || len(c.places) < mostCameras })
		cell := f.Wish(wish).Value(0, officeWall)
		if isCamera(cell) {
			c.places = append(c.places, at)
		}
		return cell
	})
	return c
}

func isCamera(cell int) bool { return cell > 0 && cell < officeWall }

func (c *cameras) Play(g *stepwise.Game) string {
	for at := range c.office.Cells() {
		if c.office.At(at) == 0 || c.office.At(at) == officeWall && g.AsIf("walls-are-blind-spots") {
			c.counted |= only(at)
		}
	}
	for _, at := range c.places {
		c.views = append(c.views, c.viewsFrom(g, at))
	}
	c.fewest = len(c.office)*c.office.Cols() + 1
	c.arrange(g, make([]view, 0, mostCameras), 0)
	return stepwise.Output(c.fewest)
}

func (c *cameras) viewsFrom(g *stepwise.Game, camera pos) []view {
	kind := c.office.At(camera)
	turnsFromFirst := [...][]int{1: {0}, 2: {0, 2}, 3: {0, 1}, 4: {0, 1, 2}, 5: {0, 1, 2, 3}}[kind]
	views := make([]view, [...]int{1: 4, 2: 2, 3: 4, 4: 4, 5: 1}[kind])
	if kind == 3 && g.AsIf("camera-3-looks-opposite-ways") {
		turnsFromFirst = []int{0, 2}
	}
	for first := range views {
		for _, turns := range turnsFromFirst {
			side := stepwise.Sides[(first+turns)%4]
			views[first].sides = append(views[first].sides, side)
			views[first].sees |= c.sight(g, camera, side)
		}
	}
	return views
}

func (c *cameras) sight(g *stepwise.Game, from, side pos) (seen cellSet) {
	for at := from.Plus(side); c.office.Has(at); at = at.Plus(side) {
		switch cell := c.office.At(at); {
		case cell == officeWall && !g.AsIf("sees-through-walls"), isCamera(cell) && g.AsIf("cameras-block-the-view"):
			return seen
		case cell == 0:
			seen |= only(at)
		}
	}
	return seen
}

func (c *cameras) blind(seen cellSet) int { return bits.OnesCount64(uint64(c.counted &^ seen)) }

// arrange tries every way to turn the cameras that are not yet chosen.
func (c *cameras) arrange(g *stepwise.Game, chosen []view, seen cellSet) {
	if len(chosen) == len(c.places) {
		g.NextRound()
		if blind := c.blind(seen); blind < c.fewest {
			c.best, c.fewest = slices.Clone(chosen), blind
			g.Step("better", stepwise.Nowhere, "this leaves %s blind, the fewest so far.", "사각지대가 %s으로, 지금까지 가장 적습니다.", lang.Count(blind, "cell", "%d칸"))
		}
		return
	}
	views := c.views[len(chosen)]
	if g.AsIf("each-camera-chooses-greedily") {
		views = []view{slices.MinFunc(views, func(a, b view) int { return c.blind(seen|a.sees) - c.blind(seen|b.sees) })}
	}
	for _, v := range views {
		c.arrange(g, append(chosen, v), seen|v.sees)
	}
}

func (c *cameras) Show(canvas *stepwise.Canvas) {
	const wall, camera, watched = 1, 2, 3
	canvas.Size(len(c.office), c.office.Cols())
	for at := range c.office.Cells() {
		canvas.Paint(at, wall*oneIf(c.office.At(at) == officeWall))
		if slices.ContainsFunc(c.best, func(v view) bool { return v.sees&only(at) != 0 }) {
			canvas.Paint(at, watched)
		}
	}
	for i, at := range c.places {
		label := fmt.Sprint(c.office.At(at))
		for side := 0; i < len(c.best) && side < len(c.best[i].sides); side++ {
			label += c.best[i].sides[side].Arrow()
		}
		canvas.Paint(at, camera)
		canvas.Write(at, label)
	}
}

// Facts has none: each program searches in its own order.
func (*cameras) Facts() []any { return nil }

var _ judge.Covering = (*cameras)(nil)

func (c *cameras) Open() (open []judge.Cell) {
	for at := range c.office.Cells() {
		if c.counted&only(at) != 0 {
			open = append(open, judge.Cell(at))
		}
	}
	return open
}

func (c *cameras) CanCover(cells []judge.Cell) bool {
	var wanted cellSet
	for _, at := range cells {
		wanted |= only(pos(at))
	}
	return canWatch(wanted, c.views)
}

// canWatch gives the first of some cells to each camera that can see it, and the rest to the others.
func canWatch(wanted cellSet, cameras [][]view) bool {
	if wanted == 0 {
		return true
	}
	first := wanted & -wanted
	for i, views := range cameras {
		for _, v := range views {
			if v.sees&first != 0 && canWatch(wanted&^v.sees, slices.Concat(cameras[:i], cameras[i+1:])) {
				return true
			}
		}
	}
	return false
}

func camerasMisreadings() []stepwise.Misreading {
	return []stepwise.Misreading{{
		ID:     "cameras-block-the-view",
		AsIf:   lang.T("a camera could not see past another", "다른 CCTV가 시야를 막는"),
		Rule:   lang.T("only a wall ends a line of sight.", "시야를 막는 것은 벽뿐입니다."),
		Advice: lang.T("the test that ends the walk along a line.", "한 방향으로 가다가 멈추는 조건."),
	}, {
		ID:     "sees-through-walls",
		AsIf:   lang.T("a camera saw past walls", "CCTV가 벽 너머도 보는"),
		Rule:   lang.T("a line of sight ends at the first wall.", "시야는 처음 만난 벽에서 끝납니다."),
		Advice: lang.T("what happens at a wall: break, not continue.", "벽을 만났을 때 continue가 아니라 break인지."),
	}, {
		ID:     "each-camera-chooses-greedily",
		AsIf:   lang.T("each camera in turn took the way that adds most", "CCTV마다 당장 가장 많이 보는 방향을 고르는"),
		Rule:   lang.T("the best arrangement may need a camera to see less by itself.", "혼자서는 덜 보는 방향이 전체로는 최선일 수 있습니다."),
		Advice: lang.T("the search: it must try every combination, at most 4^8.", "탐색 방법. 최대 4^8가지 조합을 모두 봐야 합니다."),
	}, {
		ID:     "camera-3-looks-opposite-ways",
		AsIf:   lang.T("camera 3 looked two opposite ways", "3번 CCTV가 반대인 두 방향을 보는"),
		Rule:   lang.T("its two ways are at a right angle.", "3번은 직각인 두 방향을 봅니다."),
		Advice: lang.T("the direction table: d and d + 1 are neighbours only if it goes round in order.", "방향 배열의 순서. 한 바퀴 도는 순서여야 d와 d + 1이 직각입니다."),
	}, {
		ID:     "walls-are-blind-spots",
		AsIf:   lang.T("walls counted as blind spots", "벽도 사각지대로 세는"),
		Rule:   lang.T("only empty cells are counted.", "빈 칸만 셉니다."),
		Advice: lang.T("the count of blind cells.", "사각지대를 세는 조건."),
	}}
}
