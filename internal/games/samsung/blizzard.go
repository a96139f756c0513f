package samsung

import (
	"slices"
	"strconv"
	"time"

	"example.com/gridsim/internal/choice"
	"example.com/gridsim/internal/games/stepwise"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/trace"
)

func blizzardProblem() stepwise.Problem {
	return stepwise.Problem{
		ID: "blizzard", Number: "21611", Title: lang.T("Wizard Shark and the Blizzard", "마법사 상어와 블리자드"), Time: time.Second, MemoryMB: 1024,
		Rules: lang.T(blizzardEN, blizzardKO), Round: lang.T("Spell %d", "%d번째 시전"), Read: readBlizzard, Misreadings: blizzardMisreadings(),
		Tiles: []trace.Tile{
			plainTile(), tinted("1", red, lang.Text{}), tinted("2", blue, lang.Text{}), tinted("3", green, lang.Text{}), tinted("S", grey, lang.T("the shark", "상어")),
		},
	}
}

const blizzardEN = `Input   N M, then N rows of N cells (0 empty, or a marble 1 to 3). Then M spells
        "d s": d is 1 up, 2 down, 3 left, 4 right.
Output  The sum of the numbers on all marbles that explode.

The shark is in the middle. The other cells make one line that spirals out from
it: left 1, down 1, right 2, up 2, and so on. A group is equal marbles that follow
each other on that line. For each spell:

  1. The marbles up to s cells from the shark, that way, are destroyed. They do
     not score. The rest close up towards the shark.
  2. All groups of 4 or more explode at once, and the rest close up. This is
     repeated until there is no such group.
  3. Each group becomes two marbles: its size, then its number. Those that do not
     fit on the board are lost.

Limits  3 <= N <= 49, and N is odd. 1 <= M <= 100, 1 <= s <= (N-1)/2. At the start
        the line has no gap, and no group of 4 or more. It may be empty.`

const blizzardKO = `입력  N M, 이어서 N × N 격자(0은 빈 칸, 1~3은 구슬). 그다음 M줄의 마법 "d s".
      d는 1 위, 2 아래, 3 왼쪽, 4 오른쪽.
출력  폭발한 구슬에 적힌 번호의 합.

상어는 가운데에 있습니다. 나머지 칸은 왼쪽 1칸, 아래 1칸, 오른쪽 2칸, 위 2칸과 같이
나선으로 한 줄을 이룹니다. 그 줄에서 연속하는 같은 구슬이 한 그룹입니다.

  1. 상어에게서 그 방향으로 s칸 안에 있는 구슬을 파괴합니다. 점수는 없습니다.
     남은 구슬은 상어 쪽으로 당겨집니다.
  2. 4개 이상인 그룹이 모두 동시에 폭발하고, 남은 구슬이 당겨집니다.
     그런 그룹이 없을 때까지 되풀이합니다.
  3. 그룹마다 구슬 두 개(개수, 번호 순서)로 바뀝니다. 칸이 모자라면 뒤쪽은 버립니다.

제한  3 <= N <= 49, N은 홀수. 1 <= M <= 100, 1 <= s <= (N-1)/2. 처음에 구슬 사이에는
      빈 칸이 없고 4개 이상인 그룹도 없습니다. 구슬이 하나도 없을 수 있습니다.`

const exploding = 4

type blizzard struct {
	n int
	// line is the cells from the shark outwards, and marbles what lies on the first of them, with 0 for a gap.
	line    []pos
	marbles []int
	spells  []spell
	score   int
}

type spell struct {
	way   pos
	reach int
}

func readBlizzard(f *choice.Form) stepwise.State {
	f.Line("N M")
	n := f.Only(lang.T("an odd N", "홀수인 N"), isOdd).Size(3, 49)
	b := &blizzard{n: n, spells: make([]spell, f.Count(1, 100))}
	at := b.shark()
	for _, step := range spiral(n, stepwise.Pos.Anticlockwise) {
		at = at.Plus(step)
		b.line = append(b.line, at)
	}
	planned := b.plan(f)
	grid := stepwise.ReadBoard(f, "grid", n, n, func(at pos) int { return f.Wish(planned.At(at)).Value(0, 3) })
	for _, at := range b.line {
		b.marbles = append(b.marbles, grid.At(at))
	}
	for len(b.marbles) > 0 && b.marbles[len(b.marbles)-1] == 0 {
		b.marbles = b.marbles[:len(b.marbles)-1]
	}
	f.Ensure(grid.At(b.shark()) == 0, lang.T("no marble on the shark's cell", "상어가 있는 칸이 0인 격자"))
	f.Ensure(!slices.Contains(b.marbles, 0), lang.T("no gap between the marbles", "구슬 사이에 빈 칸이 없는 격자"))
	f.Ensure(!slices.ContainsFunc(b.groups(), explodes), lang.T("no group of 4 or more", "4개 이상 연속하는 구슬이 없는 격자"))
	for i := range b.spells {
		f.Line("d s")
		b.spells[i] = spell{upDownLeftRight[f.Wish(1+f.Roll(4)).Value(1, 4)-1], f.Value(1, n/2)}
	}
	return b
}

// plan lays out the marbles of an input that is being made.
func (b *blizzard) plan(f *choice.Form) board {
	planned, kinds, longest := stepwise.NewBoard(b.n, b.n), 2+f.Roll(2), 1+f.Roll(exploding-1)
	length, number, left := len(b.line)-f.Roll(2)*f.Roll(len(b.line)+1), f.Roll(3), 0
	for _, at := range b.line[:length] {
		if left == 0 {
			number, left = (number+f.Roll(kinds-1))%kinds+1, 1+max(f.Roll(longest), f.Roll(3))
		}
		planned.Set(at, number)
		left--
	}
	return planned
}

func (b *blizzard) shark() pos { return pos{Row: b.n / 2, Col: b.n / 2} }

func explodes(group []int) bool { return len(group) >= exploding }

// groups share their marbles with the line.
func (b *blizzard) groups() (groups [][]int) {
	first := 0
	for i := range b.marbles {
		if i+1 == len(b.marbles) || b.marbles[i+1] != b.marbles[i] {
			groups, first = append(groups, b.marbles[first:i+1]), i+1
		}
	}
	return groups
}

func (b *blizzard) Play(g *stepwise.Game) string {
	for _, s := range b.spells {
		g.NextRound()
		b.destroy(g, s)
		for b.explode(g) && !g.AsIf("explodes-only-once") {
			continue
		}
		b.transform(g)
	}
	return stepwise.Output(b.score)
}

func (b *blizzard) destroy(g *stepwise.Game, s spell) {
	destroyed := 0
	for distance := 1; distance <= s.reach; distance++ {
		if i := slices.Index(b.line, b.shark().Plus(s.way.Times(distance))); i < len(b.marbles) {
			b.score += b.marbles[i] * oneIf(g.AsIf("destroyed-marbles-score"))
			b.marbles[i] = 0
			destroyed++
		}
	}
	g.Step("destroy", stepwise.Nowhere, "ice falls %s for %d, and destroys %s. The score is %d.", "%s으로 %d칸까지 얼음이 떨어져 %s가 파괴됩니다. 점수는 %d점입니다.",
		s.way.Word(), s.reach, lang.Count(destroyed, "marble", "구슬 %d개"), b.score)
	b.closeUp(g)
}

func (b *blizzard) closeUp(g *stepwise.Game) {
	if slices.Contains(b.marbles, 0) {
		b.marbles = slices.DeleteFunc(b.marbles, func(marble int) bool { return marble == 0 })
		g.Step("close-up", stepwise.Nowhere, "the marbles close up.", "구슬이 빈 칸을 메웁니다.")
	}
}

// explode reports whether any group did.
func (b *blizzard) explode(g *stepwise.Game) bool {
	groups, gone := b.groups(), 0
	for i, group := range groups {
		if explodes(group) && !(i == len(groups)-1 && g.AsIf("last-group-never-explodes")) {
			b.score += len(group) * group[0]
			gone += len(group)
			clear(group)
		}
	}
	if gone > 0 {
		g.Step("explode", stepwise.Nowhere, "%d marbles explode. The score is %d.", "구슬 %d개가 폭발합니다. 점수는 %d점입니다.", gone, b.score)
		b.closeUp(g)
	}
	return gone > 0
}

func (b *blizzard) transform(g *stepwise.Game) {
	var next []int
	groups := b.groups()
	if g.AsIf("last-group-is-dropped") {
		groups = groups[:max(len(groups)-1, 0)]
	}
	for _, group := range groups {
		next = append(next, len(group), group[0])
	}
	b.marbles = next[:min(len(next), len(b.line))]
	g.Step("transform", stepwise.Nowhere, "each of %s becomes its size and its number.", "%s가 각각 개수와 번호로 바뀝니다.", lang.Count(len(groups), "group", "그룹 %d개"))
}

func (b *blizzard) Show(c *stepwise.Canvas) {
	const kinds, sharkTile = 3, 4
	c.Size(b.n, b.n)
	c.Paint(b.shark(), sharkTile)
	for i, marble := range b.marbles {
		if marble > 0 {
			c.Paint(b.line[i], marble*oneIf(marble <= kinds))
			c.Write(b.line[i], strconv.Itoa(marble))
		}
	}
	order := stepwise.NewBoard(b.n, b.n)
	for i, at := range b.line {
		order.Set(at, i+1)
	}
	for at := range order.Cells() {
		for next := range order.Neighbours(at) {
			if order.At(next) > order.At(at)+1 {
				c.Fence(at, next.Plus(at.Times(-1)))
			}
		}
	}
}

func (b *blizzard) Facts() []any {
	grid := stepwise.NewBoard(b.n, b.n)
	for i, marble := range b.marbles {
		grid.Set(b.line[i], marble)
	}
	return []any{grid, b.marbles, b.score}
}

func blizzardMisreadings() []stepwise.Misreading {
	return []stepwise.Misreading{{
		ID:     "explodes-only-once",
		AsIf:   lang.T("marbles that meet after an explosion did not explode", "폭발 뒤에 새로 만난 구슬은 폭발하지 않는"),
		Rule:   lang.T("explosions and closing up are repeated until none is left.", "폭발할 구슬이 없을 때까지 폭발과 이동을 되풀이합니다."),
		Advice: lang.T("the loop round the explosion.", "폭발을 감싸는 반복문."),
	}, {
		ID:     "last-group-never-explodes",
		AsIf:   lang.T("the last group of the line never exploded", "맨 끝의 그룹은 폭발하지 않는"),
		Rule:   lang.T("the last group explodes like any other.", "맨 끝의 그룹도 똑같이 폭발합니다."),
		Advice: lang.T("what happens to the running group after the loop.", "반복문이 끝난 뒤, 세고 있던 그룹의 처리."),
	}, {
		ID:     "last-group-is-dropped",
		AsIf:   lang.T("the last group vanished when the groups change", "구슬이 변화할 때 맨 끝의 그룹이 사라지는"),
		Rule:   lang.T("every group becomes two marbles, as far as they fit.", "칸이 남아 있는 한 모든 그룹이 구슬 두 개로 바뀝니다."),
		Advice: lang.T("what happens to the running group after the loop.", "반복문이 끝난 뒤, 세고 있던 그룹의 처리."),
	}, {
		ID:     "destroyed-marbles-score",
		AsIf:   lang.T("marbles that the ice destroys scored", "얼음에 파괴된 구슬도 점수가 되는"),
		Rule:   lang.T("only explosions score.", "폭발한 구슬만 점수가 됩니다."),
		Advice: lang.T("where the score is added to.", "점수를 더하는 곳."),
	}}
}
