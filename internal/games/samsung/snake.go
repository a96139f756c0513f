package samsung

import (
	"fmt"
	"slices"
	"time"

	"example.com/gridsim/internal/choice"
	"example.com/gridsim/internal/games/stepwise"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/trace"
)

func snakeProblem() stepwise.Problem {
	return stepwise.Problem{
		ID: "snake", Number: "3190", Title: lang.T("Snake", "뱀"), Time: time.Second, MemoryMB: 128,
		Rules: lang.T(snakeEN, snakeKO), Round: lang.T("Second %d", "%d초"), Read: readSnake, Misreadings: snakeMisreadings(),
		Corners: []string{snakeAlongTheWalls(2), snakeAlongTheWalls(3), snakeAlongTheWalls(100)},
		Tiles:   []trace.Tile{plainTile(), {Shape: trace.Ring, Color: red, Code: "A", Name: lang.T("apple", "사과")}, tinted("s", green, lang.T("the snake; the arrow is its head", "뱀(화살표가 머리)"))},
	}
}

// snakeAlongTheWalls returns the longest game that a board allows: each turn comes at the last cell before the wall.
func snakeAlongTheWalls(n int) string {
	const mostTurns = 100
	text := fmt.Appendf(nil, "%d\n0\n%d\n", n, mostTurns)
	for turn := 1; turn <= mostTurns; turn++ {
		text = fmt.Appendf(text, "%d D\n", turn*(n-1))
	}
	return string(text)
}

const snakeEN = `Input   N. K, then K apples "row column". L, then L turns "X C".
Output  The second in which the game ends.

The snake starts on (1,1), one cell long, heading right. In each second:

  1. Its head goes one cell on. If that is off the board, or on its own body,
     the game ends. The tail has not yet moved, so it counts too.
  2. If the cell has an apple, that is eaten and the tail stays. Otherwise the
     tail leaves its cell.
  3. If this second is one of the X, the snake turns: L left, D right.

After its last turn it goes straight on.

Limits  2 <= N <= 100, 0 <= K <= 100, 1 <= L <= 100. Apples lie on different
        cells, none on (1,1). The X rise, and are from 1 to 10,000.`

const snakeKO = `입력  N. K와 K줄의 사과 "행 열". L과 L줄의 방향 전환 "X C".
출력  게임이 끝나는 시각(초).

뱀은 길이 1로 (1,1)에서 오른쪽을 보고 시작합니다. 매초 다음과 같이 움직입니다.

  1. 머리를 한 칸 내밉니다. 판 밖이거나 자기 몸이면 게임이 끝납니다.
     꼬리는 아직 움직이기 전이므로 꼬리도 몸입니다.
  2. 그 칸에 사과가 있으면 먹고 꼬리는 그대로 둡니다. 없으면 꼬리 칸을 비웁니다.
  3. 지금이 X초이면 방향을 바꿉니다. L은 왼쪽, D는 오른쪽입니다.

마지막 방향 전환 뒤에는 계속 직진합니다.

제한  2 <= N <= 100, 0 <= K <= 100, 1 <= L <= 100. 사과는 서로 다른 칸에 있고
      (1,1)에는 없습니다. X는 1부터 10,000까지이며 증가하는 순서입니다.`

type snake struct {
	apples board
	// body has the head last.
	body    []pos
	heading pos
	// turnsRight holds the turns, by their second.
	turnsRight map[int]bool
	lastTurn   int
	// hasLeftStart says that the tail has moved.
	hasLeftStart bool
}

func readSnake(f *choice.Form) stepwise.State {
	f.Line("N")
	n := f.Size(2, 100)
	s := &snake{apples: stepwise.NewBoard(n, n), body: []pos{{}}, heading: stepwise.Right, turnsRight: map[int]bool{}}
	f.Line("K")
	for range f.Count(0, min(100, n*n-1)) {
		f.Line("row column")
		s.apples.Set(s.apples.ReadCell(f, 1, lang.T("an apple on a free cell other than (1,1)", "(1,1)이 아닌 빈 칸에 놓인 사과"), func(at pos) bool {
			return at != pos{} && s.apples.At(at) == 0
		}), 1)
	}
	f.Line("L")
	turns := f.Count(1, 100)
	at, heading := pos{}, stepwise.Right // a made input mostly turns the snake before the wall, and away from it
	for left := turns - 1; left >= 0; left-- {
		f.Line("X C")
		room := max(s.roomAhead(at, heading), 1)
		second := f.Wish(s.lastTurn+max(room-f.Roll(room)*f.Roll(2), 1)).Value(s.lastTurn+1, 10_000-left)
		at = at.Plus(heading.Times(second - s.lastTurn))
		f.Wish(oneIf(f.Roll(n-1) < s.roomAhead(at, heading.Clockwise())))
		s.turnsRight[second], s.lastTurn = f.Word("L", "D") == 1, second
		heading = s.turned(heading, second)
	}
	return s
}

func (s *snake) roomAhead(from, heading pos) (cells int) {
	for s.apples.Has(from.Plus(heading.Times(cells + 1))) {
		cells++
	}
	return cells
}

func (s *snake) turned(heading pos, second int) pos {
	switch right, turns := s.turnsRight[second]; {
	case !turns:
		return heading
	case right:
		return heading.Clockwise()
	default:
		return heading.Anticlockwise()
	}
}

func (s *snake) head() pos { return s.body[len(s.body)-1] }

func (s *snake) Play(g *stepwise.Game) string {
	for {
		second := g.NextRound()
		if g.AsIf("turns-before-moving") {
			s.turn(g, second)
		}
		if !s.move(g) {
			return stepwise.Output(second - oneIf(g.AsIf("last-second-not-counted")))
		}
		if !g.AsIf("turns-before-moving") {
			s.turn(g, second)
		}
		if g.AsIf("stops-at-last-turn") && second == s.lastTurn {
			return stepwise.Output(second)
		}
	}
}

// move reports whether the snake lives.
func (s *snake) move(g *stepwise.Game) bool {
	next, solid := s.head().Plus(s.heading), s.body
	if g.AsIf("tail-leaves-first") || g.AsIf("start-is-not-body") && !s.hasLeftStart {
		solid = solid[1:]
	}
	switch {
	case !s.apples.Has(next):
		g.Step("wall", s.head(), "it heads %s, into the wall. The game ends.", "%s으로 가다가 벽에 부딪혀 게임이 끝납니다.", s.heading.Word())
		return false
	case slices.Contains(solid, next):
		g.Step("body", next, "it runs into its own body on %v. The game ends.", "%v에서 자기 몸에 부딪혀 게임이 끝납니다.", next)
		return false
	case s.apples.At(next) == 1:
		s.apples.Set(next, oneIf(g.AsIf("apple-stays")))
		s.body = append(s.body, next)
		g.Step("apple", next, "it eats the apple on %v, and is now %d long.", "%v의 사과를 먹고 길이가 %d이(가) 됩니다.", next, len(s.body))
	default:
		tail := s.body[0]
		s.body, s.hasLeftStart = append(s.body[1:], next), true
		g.Step("move", next, "its head goes to %v, and its tail leaves %v.", "머리가 %v 칸으로 가고, 꼬리가 %v 칸을 비웁니다.", next, tail)
	}
	return true
}

func (s *snake) turn(g *stepwise.Game, second int) {
	if heading := s.turned(s.heading, second); heading != s.heading {
		s.heading = heading
		g.Step("turn", s.head(), "it turns, and now heads %s.", "방향을 바꿔 %s을 봅니다.", heading.Word())
	}
}

func (s *snake) Show(c *stepwise.Canvas) {
	const body = 2
	c.Size(len(s.apples), len(s.apples))
	for at := range s.apples.Cells() {
		c.Paint(at, s.apples.At(at))
	}
	for _, at := range s.body {
		c.Paint(at, body)
	}
	c.Write(s.head(), s.heading.Arrow())
}

func (s *snake) Facts() []any {
	marked := func(apple, body int) board {
		b := s.apples.Map(func(value int) int { return value * apple })
		for _, at := range s.body {
			b.Set(at, body)
		}
		return b
	}
	var tailFirst board
	for _, at := range s.body {
		tailFirst = append(tailFirst, []int{at.Row, at.Col})
	}
	headFirst := slices.Clone(tailFirst)
	slices.Reverse(headFirst)
	return []any{marked(1, 2), marked(2, 1), marked(1, -1), marked(-1, 1), marked(0, 1), marked(1, 0), tailFirst, headFirst, s.head().Row, s.head().Col, s.heading.Side() + 1}
}

func snakeMisreadings() []stepwise.Misreading {
	return []stepwise.Misreading{{
		ID:     "tail-leaves-first",
		AsIf:   lang.T("the tail left its cell before the head moved", "머리가 움직이기 전에 꼬리가 먼저 칸을 비우는"),
		Rule:   lang.T("the head moves first, so it dies on the cell that the tail is about to leave.", "머리가 먼저 움직이므로, 꼬리가 곧 비울 칸에 들어가도 게임이 끝납니다."),
		Advice: lang.T("the order of the collision test and the removal of the tail.", "충돌 검사와 꼬리를 지우는 코드의 순서."),
	}, {
		ID:     "start-is-not-body",
		AsIf:   lang.T("the cell that the snake starts on were no part of its body", "뱀이 처음 놓인 칸은 몸이 아닌"),
		Rule:   lang.T("(1,1) is its body too, until the tail leaves it.", "꼬리가 떠나기 전까지는 (1,1)도 뱀의 몸입니다."),
		Advice: lang.T("the lines before the main loop: is the first cell marked on the board?", "반복문을 시작하기 전에 첫 칸을 판에 표시하는지."),
	}, {
		ID:     "apple-stays",
		AsIf:   lang.T("an apple could be eaten again", "먹은 사과를 또 먹을 수 있는"),
		Rule:   lang.T("an apple is gone once it is eaten.", "사과는 한 번 먹으면 없어집니다."),
		Advice: lang.T("where the snake grows: is the apple taken off the board?", "뱀이 길어지는 곳에서 사과를 판에서 지우는지."),
	}, {
		ID:     "turns-before-moving",
		AsIf:   lang.T("the snake turned at the start of second X", "X초가 시작될 때 방향을 바꾸는"),
		Rule:   lang.T("it turns after the move of second X.", "X초의 이동이 끝난 뒤에 방향을 바꿉니다."),
		Advice: lang.T("where the time is counted up, and where it is compared with X.", "시간을 늘리는 곳과 X와 비교하는 곳의 순서."),
	}, {
		ID:     "stops-at-last-turn",
		AsIf:   lang.T("the game ended with the last turn", "마지막 방향 전환과 함께 게임이 끝나는"),
		Rule:   lang.T("after the last turn the snake goes on until it hits something.", "마지막 방향 전환 뒤에도 부딪힐 때까지 계속 갑니다."),
		Advice: lang.T("what happens once the list of turns is used up.", "방향 전환을 다 쓴 뒤의 처리."),
	}, {
		ID:     "last-second-not-counted",
		AsIf:   lang.T("the second of the crash did not count", "부딪히는 순간의 1초를 세지 않는"),
		Rule:   lang.T("the answer is the second in which it crashes.", "부딪히는 그 초가 답입니다."),
		Advice: lang.T("whether the time is counted up before the collision test.", "충돌 검사 전에 시간을 늘리는지."),
	}}
}
