package samsung

import (
	"cmp"
	"slices"
	"time"

	"example.com/gridsim/internal/choice"
	"example.com/gridsim/internal/games/stepwise"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/trace"
)

func discsProblem() stepwise.Problem {
	return stepwise.Problem{
		ID: "discs", Number: "17822", Title: lang.T("Turning Discs", "원판 돌리기"), Time: time.Second, MemoryMB: 512,
		Rules: lang.T(discsEN, discsKO), Round: lang.T("Turn %d", "%d번째 회전"), Read: readDiscs, Misreadings: discsMisreadings(),
		Tiles: []trace.Tile{plainTile(), tinted("x", grey, lang.T("erased", "지워진 수"))},
	}
}

const discsEN = `Input   N M T, then N discs of M numbers, from the innermost. Then T turns "x d k".
Output  The sum of the numbers that are left.

A disc's numbers go clockwise. Each is next to the two beside it on its disc, so
the first is next to the last, and to those at its place on the discs just inside
and outside. Discs 1 and N are not next to each other, unless N is 2. In a turn:

  1. Every disc whose number is a multiple of x turns by k places: clockwise if
     d is 0, and else anticlockwise.
  2. Every number that is next to an equal one is erased, all at once.
  3. If none was, and some are left, take their exact average. Each number above
     it loses 1, and each below it gains 1.

A replay draws a disc as a row. Clockwise is to the right.

Limits  2 <= N, M <= 50, 1 <= T <= 50, numbers from 1 to 1000,
        2 <= x <= N, 1 <= k < M.`

const discsKO = `입력  N M T, 안쪽부터 N개의 원판에 적힌 수 M개씩. 이어서 T줄의 회전 "x d k".
출력  남은 수의 합.

원판의 수는 시계 방향 순서입니다. 같은 원판의 양옆(첫 수와 마지막 수도 이웃)과,
바로 안쪽과 바깥쪽 원판의 같은 자리가 이웃입니다. N이 2가 아니면 1번과 N번
원판은 이웃이 아닙니다. 한 번의 회전은 다음과 같습니다.

  1. 번호가 x의 배수인 원판을 k칸 돌립니다. d가 0이면 시계, 1이면 반시계 방향.
  2. 이웃과 같은 수를 모두 한꺼번에 지웁니다.
  3. 지운 수가 없고 남은 수가 있으면 남은 수의 평균을 구합니다(버리지 않음).
     평균보다 큰 수에서는 1을 빼고, 작은 수에는 1을 더합니다.

리플레이는 원판 하나를 한 행으로 그립니다. 오른쪽이 시계 방향입니다.

제한  2 <= N, M <= 50, 1 <= T <= 50, 수는 1부터 1000까지, 2 <= x <= N, 1 <= k < M.`

type discs struct {
	// numbers has 0 where one is erased.
	numbers board
	turns   []discTurn
}

type discTurn struct{ multiple, direction, places int }

func readDiscs(f *choice.Form) stepwise.State {
	f.Line("N M T")
	n := f.Size(2, 50)
	m := f.Size(2, 50)
	d := &discs{turns: make([]discTurn, f.Count(1, 50))}
	d.numbers = stepwise.ReadBoard(f, "disc", n, m, func(pos) int { return f.Value(1, 1000) })
	for i := range d.turns {
		f.Line("x d k")
		d.turns[i] = discTurn{f.Value(2, n), f.Value(0, 1), f.Value(1, m-1)}
	}
	return d
}

func (d *discs) Play(g *stepwise.Game) string {
	for _, turn := range d.turns {
		g.NextRound()
		d.turn(g, turn)
		if !d.erase(g) {
			d.level(g)
		}
	}
	return stepwise.Output(d.numbers.Sum())
}

func (d *discs) turn(g *stepwise.Game, t discTurn) {
	cut, way := t.places, lang.T("anticlockwise", "반시계")
	if t.direction == 0 {
		cut, way = d.numbers.Cols()-t.places, lang.T("clockwise", "시계")
	}
	for number := t.multiple; number <= len(d.numbers); number += t.multiple {
		if disc := d.numbers[number-1]; number == t.multiple || !g.AsIf("only-disc-x-turns") {
			copy(disc, slices.Concat(disc[cut:], disc[:cut]))
		}
	}
	g.Step("turn", stepwise.Nowhere, "the multiples of %d turn %s by %d.", "%d의 배수인 원판을 %s 방향으로 %d칸 돌립니다.", t.multiple, way, t.places)
}

// erase reports whether any number had an equal neighbour.
func (d *discs) erase(g *stepwise.Game) bool {
	before, erased := d.numbers.Clone(), 0
	for at := range before.Cells() {
		equals := func(side pos) bool {
			next := at.Plus(side)
			if !g.AsIf("first-and-last-not-adjacent") {
				next.Col = (next.Col + before.Cols()) % before.Cols()
			}
			if g.AsIf("innermost-touches-outermost") {
				next.Row = (next.Row + len(before)) % len(before)
			}
			return before.Has(next) && before.At(next) == before.At(at)
		}
		if before.At(at) > 0 && slices.ContainsFunc(stepwise.Sides[:], equals) {
			d.numbers.Set(at, 0)
			erased++
		}
	}
	if erased > 0 {
		g.Step("erase", stepwise.Nowhere, "%d numbers are next to an equal one, and are erased.", "이웃과 같은 수 %d개를 지웁니다.", erased)
	}
	return erased > 0
}

func (d *discs) level(g *stepwise.Game) {
	sum, count := d.numbers.Sum(), 0
	for at := range d.numbers.Cells() {
		count += oneIf(d.numbers.At(at) > 0 || g.AsIf("erased-count-in-average"))
	}
	if sum == 0 {
		return
	}
	if g.AsIf("average-rounded-down") {
		sum -= sum % count
	}
	for at := range d.numbers.Cells() {
		if d.numbers.At(at) > 0 || g.AsIf("erased-numbers-come-back") {
			d.numbers.Add(at, cmp.Compare(sum, d.numbers.At(at)*count))
		}
	}
	g.Step("level", stepwise.Nowhere, "no neighbours are equal, so each number moves 1 towards the average, %.5g.",
		"이웃과 같은 수가 없어서 모든 수를 평균(%.5g) 쪽으로 1씩 옮깁니다.", float64(sum)/float64(count))
}

func (d *discs) Show(c *stepwise.Canvas) {
	c.Numbers(d.numbers)
	for at := range d.numbers.Cells() {
		c.Paint(at, oneIf(d.numbers.At(at) == 0))
	}
}

func (d *discs) Facts() []any { return []any{d.numbers} }

func discsMisreadings() []stepwise.Misreading {
	return []stepwise.Misreading{{
		ID:     "average-rounded-down",
		AsIf:   lang.T("the average were rounded down", "평균의 소수점을 버리는"),
		Rule:   lang.T("the average is exact: 3 is below 3.5, and gains 1.", "평균은 버리지 않습니다. 평균이 3.5이면 3은 평균보다 작으므로 1을 더합니다."),
		Advice: lang.T("the division: use a real number, or compare number × count with the sum.", "나눗셈. 실수로 나누거나, 수 × 개수를 합과 비교하세요."),
	}, {
		ID:     "first-and-last-not-adjacent",
		AsIf:   lang.T("a disc's first and last numbers were not neighbours", "원판의 첫 수와 마지막 수가 이웃이 아닌"),
		Rule:   lang.T("a disc is a ring.", "원판은 처음과 끝이 이어져 있습니다."),
		Advice: lang.T("the column of a neighbour, which wraps round.", "이웃의 열 번호가 반대쪽 끝으로 이어지는지."),
	}, {
		ID:     "innermost-touches-outermost",
		AsIf:   lang.T("discs 1 and N were neighbours", "1번 원판과 N번 원판이 이웃인"),
		Rule:   lang.T("only the places on a disc wrap round; the discs do not.", "끝과 끝이 이어지는 것은 한 원판 안에서뿐입니다."),
		Advice: lang.T("the row of a neighbour, and in Python an index of -1.", "이웃의 행 번호. Python이라면 -1 인덱스."),
	}, {
		ID:     "erased-count-in-average",
		AsIf:   lang.T("erased places counted in the average", "지워진 자리도 평균의 개수에 넣는"),
		Rule:   lang.T("the average is of the numbers that are left.", "남은 수만으로 평균을 구합니다."),
		Advice: lang.T("what the sum is divided by.", "합을 나누는 수."),
	}, {
		ID:     "erased-numbers-come-back",
		AsIf:   lang.T("an erased place were a 0 that gains 1", "지워진 자리를 0으로 보고 1을 더하는"),
		Rule:   lang.T("an erased number is gone for good.", "지워진 수는 다시 생기지 않습니다."),
		Advice: lang.T("whether erased places are skipped when 1 is added.", "1을 더할 때 지워진 자리를 건너뛰는지."),
	}, {
		ID:     "only-disc-x-turns",
		AsIf:   lang.T("only disc x turned", "x번 원판만 도는"),
		Rule:   lang.T("every multiple of x turns.", "x의 배수인 원판이 모두 돕니다."),
		Advice: lang.T("the loop over the discs.", "돌릴 원판을 고르는 반복문."),
	}}
}
