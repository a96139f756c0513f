package samsung

import (
	"time"

	"example.com/gridsim/internal/choice"
	"example.com/gridsim/internal/games/stepwise"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/trace"
)

func tornadoProblem() stepwise.Problem {
	return stepwise.Problem{
		ID: "tornado", Number: "20057", Title: lang.T("Wizard Shark and the Tornado", "마법사 상어와 토네이도"), Time: time.Second, MemoryMB: 512,
		Rules: lang.T(tornadoEN, tornadoKO), Round: lang.T("Move %d", "%d번째 이동"), Read: readTornado, Misreadings: tornadoMisreadings(),
		Tiles: []trace.Tile{plainTile(), tinted("T", sky, lang.T("the tornado", "토네이도"))},
	}
}

const tornadoEN = `Input   N, then N rows of N amounts of sand.
Output  How much sand leaves the board.

The tornado starts in the middle and spirals out, a cell at a time: left 1, down 1,
right 2, up 2, left 3, and so on, until it reaches (1,1). When it moves from x
to y, all the sand of y is blown away. Heading left it goes so, and the picture
turns with the heading:

             2%
        10%  7%  1%
    5%   α   y   x
        10%  7%  1%
             2%

Each share is rounded down, and α gets all that is left. Sand is added to what a
cell has. What lands off the board, α's part too, counts towards the answer.

Limits  3 <= N <= 499, and N is odd. Amounts are from 0 to 1000; the middle has 0.`

const tornadoKO = `입력  N, 이어서 N × N 칸의 모래 양.
출력  격자 밖으로 나간 모래의 양.

토네이도는 가운데에서 시작해 왼쪽 1칸, 아래 1칸, 오른쪽 2칸, 위 2칸, 왼쪽 3칸과 같이
나선으로 한 칸씩 돌아 (1,1)까지 갑니다. x에서 y로 이동하면 y의 모래가 모두
흩날립니다. 왼쪽으로 갈 때는 아래와 같고, 다른 방향이면 그림을 그만큼 돌립니다.

             2%
        10%  7%  1%
    5%   α   y   x
        10%  7%  1%
             2%

비율마다 소수점은 버리고, 남은 모래는 모두 α로 갑니다. 모래는 그 칸에 있던 양에
더해집니다. 격자 밖에 떨어진 모래는 α의 몫까지 모두 답에 더합니다.

제한  3 <= N <= 499, N은 홀수. 모래는 0부터 1000까지이고 가운데 칸은 0입니다.`

// gusts say what share of the sand lands so far ahead of the tornado, and so far to its right.
var gusts = [...]struct{ ahead, aside, percent int }{
	{2, 0, 5}, {1, 1, 10}, {1, -1, 10}, {0, 1, 7}, {0, -1, 7}, {0, 2, 2}, {0, -2, 2}, {-1, 1, 1}, {-1, -1, 1},
}

type tornado struct {
	sand board
	at   pos
	lost int
	// blown holds the amount that each move has scattered.
	blown []int
}

func readTornado(f *choice.Form) stepwise.State {
	f.Line("N")
	n := f.Only(lang.T("an odd N", "홀수인 N"), isOdd).Size(3, 499)
	t := &tornado{at: pos{Row: n / 2, Col: n / 2}}
	t.sand = stepwise.ReadBoard(f, "A", n, n, func(at pos) int {
		if at == t.at {
			f.Only(lang.T("no sand in the middle", "모래가 없는 가운데 칸"), func(amount int) bool { return amount == 0 })
		}
		return f.Value(0, 1000)
	})
	return t
}

func (t *tornado) Play(g *stepwise.Game) string {
	turn := stepwise.Pos.Anticlockwise
	if g.AsIf("spirals-clockwise") {
		turn = stepwise.Pos.Clockwise
	}
	moves := spiral(len(t.sand), turn)
	if g.AsIf("last-row-not-swept") {
		moves = moves[:len(moves)-(len(t.sand)-1)]
	}
	for _, heading := range moves {
		g.NextRound()
		t.at = t.at.Plus(heading)
		amount := t.sand.At(t.at)
		t.blown = append(t.blown, amount)
		t.scatter(g, heading)
		g.Step("move", t.at, "it goes %s to %v, and scatters %d. So far %d has left the board.",
			"%s의 %v 칸으로 가서 모래 %d만큼을 흩날립니다. 지금까지 밖으로 나간 양은 %d입니다.", heading.Word(), t.at, amount, t.lost)
	}
	return stepwise.Output(t.lost)
}

func (t *tornado) scatter(g *stepwise.Game, heading pos) {
	amount := t.sand.At(t.at)
	rest := amount
	t.sand.Set(t.at, 0)
	for _, gust := range gusts {
		to := t.at.Plus(heading.Times(gust.ahead)).Plus(heading.Clockwise().Times(gust.aside))
		share := amount * gust.percent / 100
		t.land(to, share)
		if t.sand.Has(to) || !g.AsIf("lost-sand-stays-in-alpha") {
			rest -= share
		}
	}
	if g.AsIf("alpha-is-55-percent") {
		rest = amount * 55 / 100
	}
	if ahead := t.at.Plus(heading); t.sand.Has(ahead) || !g.AsIf("alpha-never-leaves") {
		t.land(ahead, rest)
	}
}

func (t *tornado) land(at pos, amount int) {
	if t.sand.Has(at) {
		t.sand.Add(at, amount)
	} else {
		t.lost += amount
	}
}

func (t *tornado) Show(c *stepwise.Canvas) {
	c.Numbers(t.sand)
	c.Paint(t.at, 1)
}

// Facts has the sand twice. The tornado never returns to a cell, so a program need not empty one.
func (t *tornado) Facts() []any {
	unswept, at := t.sand.Clone(), pos{Row: len(t.sand) / 2, Col: len(t.sand) / 2}
	for i, heading := range spiral(len(t.sand), stepwise.Pos.Anticlockwise)[:len(t.blown)] {
		at = at.Plus(heading)
		unswept.Add(at, t.blown[i])
	}
	return []any{t.sand, t.lost, unswept}
}

func tornadoMisreadings() []stepwise.Misreading {
	rest := lang.T("α gets the sand of y less all nine shares, each rounded down.", "α에는 y의 모래에서 아홉 칸의 몫(각각 버림)을 뺀 나머지가 갑니다.")
	return []stepwise.Misreading{{
		ID:     "spirals-clockwise",
		AsIf:   lang.T("the tornado went up after its first move", "토네이도가 첫 이동 뒤에 위로 가는"),
		Rule:   lang.T("it goes left, down, right, up.", "왼쪽, 아래, 오른쪽, 위 순서로 돕니다."),
		Advice: lang.T("the order of the direction table.", "방향 배열의 순서."),
	}, {
		ID: "lost-sand-stays-in-alpha", Rule: rest,
		AsIf:   lang.T("shares that leave the board went to α as well", "격자 밖으로 나간 몫이 α에도 들어가는"),
		Advice: lang.T("whether a share is subtracted before the test of the bounds.", "범위 검사와 상관없이 몫을 빼는지."),
	}, {
		ID: "alpha-is-55-percent", Rule: rest,
		AsIf:   lang.T("α got 55% of the sand", "α에 모래의 55%가 가는"),
		Advice: lang.T("how α's part is worked out: by subtraction, not as a share.", "α의 몫을 구하는 식. 비율이 아니라 뺄셈이어야 합니다."),
	}, {
		ID:     "alpha-never-leaves",
		AsIf:   lang.T("α's part did not count when it lands off the board", "α가 격자 밖일 때 그 모래를 세지 않는"),
		Rule:   lang.T("all sand that lands off the board counts.", "격자 밖에 떨어진 모래는 모두 셉니다."),
		Advice: lang.T("the branch for an α that is off the board.", "α가 격자 밖일 때의 코드."),
	}, {
		ID:     "last-row-not-swept",
		AsIf:   lang.T("the tornado stopped at the top right corner", "토네이도가 오른쪽 위 구석에서 멈추는"),
		Rule:   lang.T("it ends with N - 1 more moves to the left, along the top row.", "마지막에 맨 윗 행을 따라 왼쪽으로 N - 1칸 더 갑니다."),
		Advice: lang.T("the end of the spiral: its last length comes three times.", "나선의 끝. 마지막 길이는 세 번 나옵니다."),
	}}
}
