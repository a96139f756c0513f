package samsung

import (
	"fmt"
	"time"

	"example.com/gridsim/internal/choice"
	"example.com/gridsim/internal/games/stepwise"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/trace"
)

func diceProblem() stepwise.Problem {
	return stepwise.Problem{
		ID: "dice2", Number: "23288", Title: lang.T("Rolling a Die 2", "주사위 굴리기 2"), Time: 2 * time.Second, MemoryMB: 1024,
		Rules: lang.T(diceEN, diceKO), Round: lang.T("Move %d", "%d번째 이동"), Read: readDice, Misreadings: diceMisreadings(),
		Tiles: []trace.Tile{
			plainTile(), tinted("D", orange, lang.T("the die's cell, and where it heads", "주사위가 있는 칸과 이동 방향")), tinted("*", yellow, lang.T("the other cells that score", "점수에 들어가는 나머지 칸")),
		},
	}
}

const diceEN = `Input   N M K, then N rows of M numbers.
Output  The sum of the scores of K moves.

The die starts on (1,1), heading east (right). It has 1 on top, 3 to the east and
5 to the south, and opposite faces add up to 7. In each move:

  1. If the cell ahead is off the map, the heading is reversed, for good. Then
     the die rolls one cell.
  2. Say that the cell has B. It scores B times the number of cells with B that
     can be reached from it side to side, itself included.
  3. Say that the bottom face has A. If A > B the heading turns clockwise, if
     A < B anticlockwise, and else it stays.

Limits  2 <= N, M <= 20, 1 <= K <= 1000, numbers from 1 to 9.`

const diceKO = `입력  N M K, 이어서 N × M 지도.
출력  K번 이동하며 얻는 점수의 합.

주사위는 (1,1)에서 동쪽(오른쪽)을 향해 시작합니다. 윗면이 1, 동쪽이 3, 남쪽이 5이고
마주 보는 면의 합은 7입니다. 이동 한 번은 다음과 같습니다.

  1. 앞이 지도 밖이면 방향을 반대로 바꿉니다(바뀐 방향은 유지됩니다).
     그다음 한 칸 굴러갑니다.
  2. 도착한 칸의 수가 B이면, 그 칸에서 상하좌우로 이어진 B인 칸의 수(그 칸 포함)에
     B를 곱한 만큼 점수를 얻습니다.
  3. 아랫면의 수 A가 B보다 크면 시계 방향, 작으면 반시계 방향으로 90도 돕니다.
     같으면 그대로입니다.

제한  2 <= N, M <= 20, 1 <= K <= 1000, 지도의 수는 1부터 9까지.`

// die has three of the faces. Each other is what its opposite lacks of 7.
type die struct{ top, east, south int }

func (d die) rolled(heading pos) die {
	switch heading {
	case stepwise.Right:
		return die{7 - d.east, d.top, d.south}
	case stepwise.Left:
		return die{d.east, 7 - d.top, d.south}
	case stepwise.Down:
		return die{7 - d.south, d.east, d.top}
	default:
		return die{d.south, d.east, 7 - d.top}
	}
}

type dice struct {
	die
	numbers      board
	at, heading  pos
	moves, total int
	scoring      []pos
}

func readDice(f *choice.Form) stepwise.State {
	f.Line("N M K")
	n := f.Size(2, 20)
	m := f.Size(2, 20)
	d := &dice{die: die{1, 3, 5}, heading: stepwise.Right, moves: f.Head(1, 1000)}
	d.numbers = stepwise.ReadBoard(f, "map", n, m, func(pos) int { return f.Value(1, 9) })
	return d
}

func (d *dice) Play(g *stepwise.Game) string {
	if g.AsIf("north-and-south-swapped") {
		d.south = 7 - d.south
	}
	regions := d.regions(g)
	for range d.moves {
		g.NextRound()
		way := d.roll(g)
		d.scoring = regions[d.at]
		number := d.numbers.At(d.at)
		d.total += number * len(d.scoring)
		face := d.steer(g, number)
		g.Step("roll", d.at, "it rolls %s to %v, and scores %d × %d, which makes %d. Its face %d against the cell's %d sends it %s.",
			"%s의 %v 칸으로 굴러가 %d × %d점을 얻어 합이 %d점입니다. 주사위의 %d과(와) 칸의 %d을(를) 비교해 %s을 향합니다.",
			way.Word(), d.at, number, len(d.scoring), d.total, face, number, d.heading.Word())
	}
	return stepwise.Output(d.total)
}

// regions gives, for each cell, those that score with it.
func (d *dice) regions(g *stepwise.Game) map[pos][]pos {
	regions, byNumber := map[pos][]pos{}, map[int][]pos{}
	for at := range d.numbers.Cells() {
		byNumber[d.numbers.At(at)] = append(byNumber[d.numbers.At(at)], at)
	}
	for _, region := range d.numbers.Regions(func(a, b pos) bool { return d.numbers.At(a) == d.numbers.At(b) }) {
		for _, at := range region {
			regions[at] = region
			if g.AsIf("all-equal-cells-score") {
				regions[at] = byNumber[d.numbers.At(at)]
			}
		}
	}
	return regions
}

// roll returns the way that the die went.
func (d *dice) roll(g *stepwise.Game) pos {
	way := d.heading
	if !d.numbers.Has(d.at.Plus(way)) {
		way = way.Times(-1)
	}
	if !g.AsIf("bounce-heading-not-kept") {
		d.heading = way
	}
	d.at, d.die = d.at.Plus(way), d.rolled(way)
	return way
}

// steer returns the face that decided.
func (d *dice) steer(g *stepwise.Game, number int) int {
	face := 7 - d.top
	if g.AsIf("top-face-steers") {
		face = d.top
	}
	switch {
	case face == number:
	case (face > number) != g.AsIf("turns-the-other-way"):
		d.heading = d.heading.Clockwise()
	default:
		d.heading = d.heading.Anticlockwise()
	}
	return face
}

func (d *dice) Show(c *stepwise.Canvas) {
	const dieTile, scoringTile = 1, 2
	c.Numbers(d.numbers)
	for _, at := range d.scoring {
		c.Paint(at, scoringTile)
	}
	c.Paint(d.at, dieTile)
	c.Write(d.at, fmt.Sprint(d.numbers.At(d.at))+d.heading.Arrow())
}

// Facts has the faces by the numbers that they start with, and as the statement unfolds them.
func (d *dice) Facts() []any {
	top, north, east, west, south, bottom := d.top, 7-d.south, d.east, 7-d.east, d.south, 7-d.top
	return []any{
		[]int{top, north, east, west, south, bottom},
		[]int{north, west, top, east, south, bottom},
		board{{0, north, 0}, {west, top, east}, {0, south, 0}, {0, bottom, 0}},
		d.at.Row, d.at.Col, d.total, d.heading.Side() + 1,
	}
}

func diceMisreadings() []stepwise.Misreading {
	return []stepwise.Misreading{{
		ID:     "bounce-heading-not-kept",
		AsIf:   lang.T("the heading went back after a bounce at the edge", "지도 끝에서 튕긴 뒤 방향이 원래대로 돌아오는"),
		Rule:   lang.T("the reversed heading is the one that then turns.", "반대로 바뀐 방향을 기준으로 다음 방향을 정합니다."),
		Advice: lang.T("whether the reversal is stored, or only used for the one step.", "반대로 바꾼 방향을 저장하는지."),
	}, {
		ID:     "top-face-steers",
		AsIf:   lang.T("the top face were compared with the cell", "윗면을 칸의 수와 비교하는"),
		Rule:   lang.T("the bottom face is compared.", "아랫면과 비교합니다."),
		Advice: lang.T("the index of the face in that comparison.", "비교에 쓰는 면의 인덱스."),
	}, {
		ID:     "turns-the-other-way",
		AsIf:   lang.T("A > B turned it anticlockwise, and A < B clockwise", "A > B이면 반시계, A < B이면 시계 방향으로 도는"),
		Rule:   lang.T("A > B turns it clockwise: east, south, west, north.", "A > B이면 시계 방향, 즉 동, 남, 서, 북 순서로 돕니다."),
		Advice: lang.T("the order of the direction table.", "방향 배열의 순서."),
	}, {
		ID:     "north-and-south-swapped",
		AsIf:   lang.T("the die began with 2 to the south", "처음에 주사위의 남쪽 면이 2인"),
		Rule:   lang.T("it begins with 2 to the north and 5 to the south.", "처음에는 북쪽이 2, 남쪽이 5입니다."),
		Advice: lang.T("the first faces, and the rolls to the north and the south.", "주사위의 초깃값과, 북쪽과 남쪽으로 굴리는 코드."),
	}, {
		ID:     "all-equal-cells-score",
		AsIf:   lang.T("every cell with B scored, joined or not", "이어져 있지 않은 B도 모두 세는"),
		Rule:   lang.T("only cells that are joined to the die's by others with B count.", "주사위가 있는 칸에서 B만 밟고 갈 수 있는 칸만 셉니다."),
		Advice: lang.T("the search for the region.", "같은 수의 칸을 찾는 탐색."),
	}}
}
