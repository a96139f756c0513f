package samsung

import (
	"slices"
	"time"

	"example.com/gridsim/internal/choice"
	"example.com/gridsim/internal/games/stepwise"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/trace"
)

func clonesProblem() stepwise.Problem {
	return stepwise.Problem{
		ID: "clones", Number: "23290", Title: lang.T("Wizard Shark and the Clones", "마법사 상어와 복제"), Time: 2 * time.Second, MemoryMB: 1024,
		Rules: lang.T(clonesEN, clonesKO), Round: lang.T("Practice %d", "%d번째 연습"), Read: readClones, Misreadings: clonesMisreadings(),
		Tiles: []trace.Tile{
			plainTile(), tinted("~", yellow, lang.T("smell, in its last practice", "곧 사라질 냄새")), tinted("~~", orange, lang.T("fresh smell", "새 냄새")),
			tinted("S", blue, lang.T("the shark; a number counts fish", "상어(숫자는 물고기 수)")),
		},
	}
}

const clonesEN = `Input   M S, then M fish "row column d", and last the shark's "row column". d is 1
        for left, and goes on clockwise by eighths: 2 up-left, ... 8 down-left.
Output  How many fish there are after S practices.

The board is 4 × 4. Fish may share a cell, with the shark too. In each practice:

  1. Every fish is copied, with its cell and heading. The copies wait.
  2. Each fish turns anticlockwise by eighths until the cell ahead is on the board
     and has neither the shark nor a smell, and moves there. If there is none, it
     stays as it was.
  3. The shark makes three steps on the board, and may come to a cell twice. It
     removes the fish of each cell that it steps onto, and those cells get a smell.
     It takes the way that removes most. Of equal ones it takes the first, with
     the steps in the order up, left, down, right.
  4. Smells from two practices ago go.
  5. The copies appear.

Limits  1 <= M <= 10, 1 <= S <= 100. There are never more than 1,000,000 fish.`

const clonesKO = `입력  M S, M줄의 물고기 "행 열 d", 마지막 줄에 상어의 "행 열". d는 1이 왼쪽이고
      시계 방향으로 2 왼쪽 위, ... 8 왼쪽 아래입니다.
출력  S번 연습한 뒤 물고기의 수.

격자는 4 × 4입니다. 한 칸에 물고기 여럿과 상어가 함께 있을 수 있습니다.

  1. 모든 물고기를 위치와 방향 그대로 복제해 둡니다.
  2. 물고기는 앞 칸이 격자 안이고 상어도 냄새도 없을 때까지 반시계로 45도씩 돈 뒤
     그 칸으로 갑니다. 갈 칸이 없으면 위치도 방향도 그대로입니다.
  3. 상어가 격자 안에서 세 칸 이동합니다. 같은 칸을 다시 밟아도 됩니다. 밟은 칸의
     물고기는 없어지고, 물고기가 있던 칸에는 냄새가 남습니다. 가장 많이 없애는
     경로를 고르고, 같으면 상, 좌, 하, 우 순서로 가장 앞서는 경로를 고릅니다.
  4. 두 번 전 연습에서 생긴 냄새가 사라집니다.
  5. 복제해 둔 물고기가 나타납니다.

제한  1 <= M <= 10, 1 <= S <= 100. 물고기는 언제나 1,000,000마리 이하입니다.`

const pondSide = 4

// shoal counts the fish of each cell, by heading.
type shoal [pondSide][pondSide][len(stepwise.Compass)]int

func (s *shoal) counts() board {
	counts := stepwise.NewBoard(pondSide, pondSide)
	for at := range counts.Cells() {
		for _, fish := range s[at.Row][at.Col] {
			counts.Add(at, fish)
		}
	}
	return counts
}

type clones struct {
	fish shoal
	// smell says for how many more practices a cell keeps fish away.
	smell     board
	shark     pos
	practices int
}

func readClones(f *choice.Form) stepwise.State {
	f.Line("M S")
	count := f.Count(1, 10)
	if f.WantsLargest() { // the bound on the fish allows few practices, unless the shark keeps up with them
		f.Wish(100 - f.Roll(2)*f.Roll(85))
	} else {
		f.Wish(1 + f.Roll(12))
	}
	c := &clones{practices: f.Head(1, 100), smell: stepwise.NewBoard(pondSide, pondSide)}
	anywhere := func(pos) bool { return true }
	for range count {
		f.Line("row column d")
		at := c.smell.ReadCell(f, 1, lang.Text{}, anywhere)
		c.fish[at.Row][at.Col][f.Wish(1+f.Roll(8)).Value(1, 8)-1]++
	}
	f.Line("shark_row shark_column")
	c.shark = c.smell.ReadCell(f, 1, lang.Text{}, anywhere)
	return c
}

func (c *clones) Play(g *stepwise.Game) string {
	const mostFish = 1_000_000
	for range c.practices {
		g.NextRound()
		copies := c.fish
		c.swim(g)
		c.hunt(g)
		for at := range c.smell.Cells() {
			for heading, fish := range copies[at.Row][at.Col] {
				c.fish[at.Row][at.Col][heading] += fish
			}
		}
		total := c.fish.counts().Sum()
		g.Ensure(total <= mostFish, lang.T("never more than 1,000,000 fish", "물고기가 언제나 1,000,000마리 이하인 입력"))
		g.Step("copy", stepwise.Nowhere, "the copies appear, which makes %d fish.", "복제한 물고기가 나타나 모두 %d마리가 됩니다.", total)
	}
	return stepwise.Output(c.fish.counts().Sum())
}

func (c *clones) swim(g *stepwise.Game) {
	const ways = len(stepwise.Compass)
	turn := ways - 1
	if g.AsIf("fish-turn-clockwise") {
		turn = 1
	}
	var moved shoal
	for at := range c.smell.Cells() {
		for first, fish := range c.fish[at.Row][at.Col] {
			to, heading := at, first
			for range ways {
				if next := at.Plus(stepwise.Compass[heading]); c.smell.Has(next) && next != c.shark && c.smell.At(next) == 0 {
					to = next
					break
				}
				heading = (heading + turn) % ways
			}
			moved[to.Row][to.Col][heading] += fish
		}
	}
	c.fish = moved
	g.Step("swim", stepwise.Nowhere, "the fish move.", "물고기가 이동합니다.")
}

func (c *clones) hunt(g *stepwise.Game) {
	counts := c.fish.counts()
	way, _ := c.bestWay(g, counts, nil)
	c.smell = c.smell.Map(func(left int) int { return max(left-1, 0) })
	removed := 0
	for _, at := range way {
		if counts.At(at) > 0 || g.AsIf("empty-cells-get-a-smell") {
			c.smell.Set(at, 2-oneIf(g.AsIf("smell-lasts-one-practice")))
		}
		removed += counts.At(at)
		counts.Set(at, 0)
		clear(c.fish[at.Row][at.Col][:])
	}
	c.shark = way[2]
	g.Step("hunt", c.shark, "the shark goes by %v and %v to %v, and removes %d. Old smells fade.", "상어가 %v, %v, %v 순서로 이동해 %d마리를 없앱니다. 오래된 냄새는 옅어집니다.", way[0], way[1], way[2], removed)
}

// bestWay goes on from some steps, and returns the first whole way that removes most.
func (c *clones) bestWay(g *stepwise.Game, counts board, steps []pos) (best []pos, most int) {
	if len(steps) == 3 {
		for i, at := range steps {
			if !slices.Contains(steps[:i], at) || g.AsIf("cell-passed-twice-counts-twice") {
				most += counts.At(at)
			}
		}
		return steps, most
	}
	from, most := c.shark, -1
	if len(steps) > 0 {
		from = steps[len(steps)-1]
	}
	for _, side := range []pos{stepwise.Up, stepwise.Left, stepwise.Down, stepwise.Right} {
		next := from.Plus(side)
		if !counts.Has(next) || slices.Contains(steps, next) && g.AsIf("shark-never-steps-back") {
			continue
		}
		if way, removed := c.bestWay(g, counts, append(slices.Clip(steps), next)); removed > most {
			best, most = way, removed
		}
	}
	return best, most
}

func (c *clones) Show(canvas *stepwise.Canvas) {
	const sharkTile = 3
	canvas.Numbers(c.fish.counts())
	for at := range c.smell.Cells() {
		canvas.Paint(at, c.smell.At(at))
	}
	canvas.Paint(c.shark, sharkTile)
}

func (c *clones) Facts() []any {
	return []any{c.fish.counts(), c.fish, c.smell, c.shark.Row, c.shark.Col}
}

func clonesMisreadings() []stepwise.Misreading {
	return []stepwise.Misreading{{
		ID:     "shark-never-steps-back",
		AsIf:   lang.T("the shark could not step onto a cell twice", "상어가 한 번 밟은 칸을 다시 밟지 못하는"),
		Rule:   lang.T("a way such as up, down, up is allowed.", "상, 하, 상처럼 되돌아가는 경로도 됩니다."),
		Advice: lang.T("the visited marks in the shark's search: they should stop the counting, not the step.", "상어의 경로를 찾을 때의 방문 표시. 이동이 아니라 물고기 세기만 막아야 합니다."),
	}, {
		ID:     "cell-passed-twice-counts-twice",
		AsIf:   lang.T("the fish of a cell that is passed twice counted twice", "두 번 밟은 칸의 물고기를 두 번 세는"),
		Rule:   lang.T("a cell is empty the second time.", "두 번째로 밟을 때는 이미 물고기가 없습니다."),
		Advice: lang.T("how the fish along a way are added up.", "경로의 물고기 수를 더하는 코드."),
	}, {
		ID:     "fish-turn-clockwise",
		AsIf:   lang.T("the fish turned clockwise", "물고기가 시계 방향으로 도는"),
		Rule:   lang.T("they turn anticlockwise, which lowers d.", "반시계 방향으로 돕니다. d가 줄어드는 쪽입니다."),
		Advice: lang.T("the sign of the turn.", "회전하는 식의 부호."),
	}, {
		ID:     "smell-lasts-one-practice",
		AsIf:   lang.T("a smell kept fish away for only one practice", "냄새가 다음 연습 한 번만 물고기를 막는"),
		Rule:   lang.T("it does so for the next two.", "냄새는 다음 두 번의 연습에서 물고기를 막습니다."),
		Advice: lang.T("the smell's first value, if it is also counted down in the practice that makes it.", "냄새의 초깃값. 생긴 연습에서도 줄인다면 3이어야 합니다."),
	}, {
		ID:     "empty-cells-get-a-smell",
		AsIf:   lang.T("every cell on the shark's way got a smell", "상어가 지나간 칸에 모두 냄새가 남는"),
		Rule:   lang.T("only a cell from which fish are removed gets one.", "물고기가 없어진 칸에만 냄새가 남습니다."),
		Advice: lang.T("the test before a smell is left.", "냄새를 남기기 전의 조건."),
	}}
}
