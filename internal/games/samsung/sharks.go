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

func sharksProblem() stepwise.Problem {
	return stepwise.Problem{
		ID: "sharks", Number: "19237", Title: lang.T("Adult Shark", "어른 상어"), Time: time.Second, MemoryMB: 512,
		Rules: lang.T(sharksEN, sharksKO), Round: lang.T("Second %d", "%d초"), Read: readSharks, Misreadings: sharksMisreadings(),
		Corners: []string{sharksEndAt1000, sharksEndAt1001},
		Tiles: []trace.Tile{
			plainTile(), tinted("S", blue, lang.T("shark, with its heading", "상어(번호와 방향)")), tinted("~", yellow, lang.T("smell: whose, and seconds left", "냄새(상어 번호:남은 시간)")),
		},
	}
}

const sharksEN = `Input   N M k, then N rows of N cells (0 empty, or a shark's number). Then the M
        headings: 1 up, 2 down, 3 left, 4 right. Then four lines for each shark:
        its order of preference when it heads up, down, left and right.
Output  The second after which only shark 1 is left, or -1 if that is after 1000.

At the start each shark leaves its smell on its cell. In each second:

  1. All sharks choose at once. Each takes the first way, in its order for its
     heading, that leads to a cell with no smell; failing that, the first that
     leads to its own. It moves there, and now heads that way.
  2. Of the sharks on one cell only the lowest number stays.
  3. Every smell grows a second older, and goes at the age of k. Each shark
     leaves a fresh one on its cell.

Limits  2 <= N <= 20, 2 <= M <= N², 1 <= k <= 1000. Each shark starts beside an
        empty cell.`

const sharksKO = `입력  N M k, N × N 격자(0은 빈 칸, 그 밖에는 상어 번호). 이어서 상어 M마리의 방향
      (1 위, 2 아래, 3 왼쪽, 4 오른쪽). 이어서 상어마다 네 줄로, 위, 아래, 왼쪽,
      오른쪽을 볼 때의 방향 우선순위.
출력  1번 상어만 남을 때까지의 시간. 1000초가 지나도 다른 상어가 있으면 -1.

처음에 모든 상어가 자기 칸에 냄새를 뿌립니다. 매초 다음과 같이 진행합니다.

  1. 모든 상어가 동시에 방향을 고릅니다. 지금 방향의 우선순위에 따라 냄새가 없는
     칸을, 그런 칸이 없으면 자기 냄새가 있는 칸을 골라 이동하고 그쪽을 봅니다.
  2. 한 칸에 여럿이 모이면 번호가 가장 작은 상어만 남습니다.
  3. 냄새는 1초씩 옅어져 k초가 되면 사라집니다. 상어는 자기 칸에 새로 뿌립니다.

제한  2 <= N <= 20, 2 <= M <= N², 1 <= k <= 1000. 처음에 모든 상어 옆에는 빈 칸이
      있습니다.`

const (
	sharksEndAt1000 = "3 2 994\n0 0 2\n0 0 0\n1 0 0\n1 1\n2 1 4 3\n4 3 2 1\n2 3 1 4\n1 2 4 3\n1 2 4 3\n3 4 2 1\n2 3 1 4\n2 1 3 4\n"
	sharksEndAt1001 = "3 2 998\n0 1 0\n2 0 0\n0 0 0\n4 4\n3 2 1 4\n4 2 3 1\n2 1 4 3\n1 4 3 2\n1 4 2 3\n1 4 3 2\n3 4 2 1\n3 2 1 4\n"
)

// upDownLeftRight is the order of the headings in several of these inputs.
var upDownLeftRight = [...]pos{{Row: -1}, {Row: 1}, {Col: -1}, {Col: 1}}

type shark struct {
	number, heading int
	at              pos
	prefers         [4][4]int
}

type sharks struct {
	// living are in the order of their numbers.
	living []shark
	// owner says whose smell a cell has, and left for how much longer.
	owner, left board
	// lastOwner is never wiped, as in a program that goes by when a smell ends.
	lastOwner board
	lasts     int
}

func readSharks(f *choice.Form) stepwise.State {
	f.Line("N M k")
	n := f.Size(2, 20)
	// Chance does not leave an empty cell beside each of a crowd, and a chequerboard does.
	isCrowded := f.WantsLargest() && f.Roll(3) == 0
	wished := max(2+f.Roll(n*n/4)*f.Roll(2)+f.Roll(2), oneIf(isCrowded)*n*n/2)
	s := &sharks{living: make([]shark, f.Wish(wished).Count(2, n*n))}
	s.lasts = f.Head(1, 1000)
	unplaced := len(s.living)
	s.owner = stepwise.ReadBoard(f, "grid", n, n, func(at pos) int {
		cellsLeft := n*n - at.Row*n - at.Col
		f.Only(lang.T("each shark just once", "모든 상어가 한 번씩 나오는 격자"), func(number int) bool {
			return number == 0 && cellsLeft > unplaced || number > 0 && s.living[number-1].number == 0
		})
		wish := 0
		if isCrowded && isOdd(at.Row+at.Col) || !isCrowded && f.Roll(cellsLeft) < unplaced {
			wish = s.unplacedFrom(f.Roll(len(s.living)))
		}
		number := f.Wish(wish).Value(0, len(s.living))
		if number > 0 {
			s.living[number-1] = shark{number: number, at: at}
			unplaced--
		}
		return number
	})
	for _, each := range s.living {
		f.Ensure(slices.ContainsFunc(slices.Collect(s.owner.Neighbours(each.at)), func(next pos) bool { return s.owner.At(next) == 0 }),
			lang.T("an empty cell beside each shark", "모든 상어 옆에 빈 칸이 있는 격자"))
	}
	s.readHeadings(f)
	s.lastOwner = s.owner.Clone()
	s.left = s.owner.Map(func(number int) int { return s.lasts * oneIf(number > 0) })
	return s
}

// unplacedFrom returns the number of a shark that has no cell yet, or 0.
func (s *sharks) unplacedFrom(first int) int {
	for i := range s.living {
		if index := (first + i) % len(s.living); s.living[index].number == 0 {
			return index + 1
		}
	}
	return 0
}

func (s *sharks) readHeadings(f *choice.Form) {
	f.Row("headings", len(s.living))
	for i := range s.living {
		s.living[i].heading = f.Value(1, 4) - 1
	}
	for i := range s.living {
		for heading := range 4 {
			order := s.living[i].prefers[heading][:]
			f.Row("preference", len(order))
			for rank := range order {
				f.Only(lang.T("each of 1 to 4 once", "1부터 4까지가 한 번씩 나오는 우선순위"), func(way int) bool { return !slices.Contains(order[:rank], way-1) })
				order[rank] = f.Wish(1+f.Roll(4)).Value(1, 4) - 1
			}
		}
	}
}

func (s *sharks) Play(g *stepwise.Game) string {
	last := 1000 - oneIf(g.AsIf("stops-before-second-1000")) + oneIf(g.AsIf("plays-second-1001"))
	for range last {
		second := g.NextRound()
		for i := range s.living {
			s.move(g, &s.living[i])
		}
		expelled := s.expel(g)
		s.scent(g)
		if len(expelled) == 0 {
			g.Step("move", stepwise.Nowhere, "every shark moves, and leaves its smell.", "모든 상어가 이동해서 냄새를 뿌립니다.")
			continue
		}
		g.Step("expel", expelled[0].at, "every shark moves. Shark %d is driven out of %v, which leaves %d.",
			"모든 상어가 이동합니다. %d번 상어가 %v에서 쫓겨나고 %d마리가 남습니다.", expelled[0].number, expelled[0].at, len(s.living))
		if len(s.living) == 1 {
			return stepwise.Output(second)
		}
	}
	return stepwise.Output(-1)
}

func (s *sharks) move(g *stepwise.Game, moving *shark) {
	for _, wanted := range []int{0, moving.number} {
		for _, way := range moving.prefers[moving.heading] {
			next := moving.at.Plus(upDownLeftRight[way])
			if !s.owner.Has(next) || s.owner.At(next) != wanted {
				continue
			}
			moving.at = next
			if wanted == 0 || !g.AsIf("keeps-heading-on-own-smell") {
				moving.heading = way
			}
			return
		}
	}
}

func (s *sharks) expel(g *stepwise.Game) (expelled []shark) {
	staying := s.owner.Blank()
	for _, each := range s.living {
		if staying.At(each.at) == 0 || g.AsIf("higher-number-stays") {
			staying.Set(each.at, each.number)
		}
	}
	s.living = slices.DeleteFunc(s.living, func(each shark) bool {
		if staying.At(each.at) != each.number {
			expelled = append(expelled, each)
		}
		return staying.At(each.at) != each.number
	})
	return expelled
}

func (s *sharks) scent(g *stepwise.Game) {
	for at := range s.left.Cells() {
		s.left.Set(at, max(s.left.At(at)-1, 0))
		if s.left.At(at) == 0 {
			s.owner.Set(at, 0)
		}
	}
	for _, each := range s.living {
		if s.left.At(each.at) == 0 || !g.AsIf("own-smell-not-renewed") {
			s.owner.Set(each.at, each.number)
			s.lastOwner.Set(each.at, each.number)
			s.left.Set(each.at, s.lasts+oneIf(g.AsIf("smell-lasts-a-second-more")))
		}
	}
}

func (s *sharks) Show(c *stepwise.Canvas) {
	const sharkTile, smellTile = 1, 2
	c.Size(len(s.owner), len(s.owner))
	for at := range s.owner.Cells() {
		if s.owner.At(at) > 0 {
			c.Paint(at, smellTile)
			c.Write(at, fmt.Sprintf("%d:%d", s.owner.At(at), s.left.At(at)))
		}
	}
	for _, each := range s.living {
		c.Paint(each.at, sharkTile)
		c.Write(each.at, fmt.Sprint(each.number)+upDownLeftRight[each.heading].Arrow())
	}
}

func (s *sharks) Facts() []any {
	places := s.owner.Blank()
	for _, each := range s.living {
		places.Set(each.at, each.number)
	}
	return []any{places, s.owner, s.left, s.lastOwner}
}

func sharksMisreadings() []stepwise.Misreading {
	limit := lang.T("second 1000 is played, and no later one.", "1000초째까지 진행하고, 그 뒤는 진행하지 않습니다.")
	return []stepwise.Misreading{{
		ID:     "smell-lasts-a-second-more",
		AsIf:   lang.T("a smell left after a move lasted k + 1 seconds", "이동한 뒤에 뿌린 냄새가 k + 1초 동안 남는"),
		Rule:   lang.T("a smell is gone after k more moves.", "냄새는 상어가 k번 이동하고 나면 사라집니다."),
		Advice: lang.T("the order of ageing the smells and leaving new ones.", "냄새를 줄이는 코드와 새로 뿌리는 코드의 순서."),
	}, {
		ID:     "keeps-heading-on-own-smell",
		AsIf:   lang.T("a shark kept its heading when it went back to its own smell", "자기 냄새로 돌아갈 때는 방향이 바뀌지 않는"),
		Rule:   lang.T("a shark always heads the way that it last moved.", "상어는 언제나 방금 이동한 방향을 봅니다."),
		Advice: lang.T("the branch for a shark with no free cell.", "냄새 없는 칸이 없을 때의 코드."),
	}, {
		ID:     "own-smell-not-renewed",
		AsIf:   lang.T("a shark left no fresh smell on its old one", "자기 냄새가 남은 칸에는 새로 뿌리지 않는"),
		Rule:   lang.T("each move sets the smell of its cell back to k.", "이동할 때마다 그 칸의 냄새가 다시 k가 됩니다."),
		Advice: lang.T("the test before a smell is left.", "냄새를 뿌리기 전의 조건."),
	}, {
		ID:     "higher-number-stays",
		AsIf:   lang.T("the higher number stayed when sharks meet", "상어가 만나면 번호가 큰 쪽이 남는"),
		Rule:   lang.T("the lowest number stays.", "번호가 가장 작은 상어가 남습니다."),
		Advice: lang.T("what happens when a cell is already taken.", "이미 상어가 있는 칸에 들어갈 때의 처리."),
	}, {
		ID: "stops-before-second-1000", Rule: limit,
		AsIf:   lang.T("an end in second 1000 were too late", "1000초째에 끝나면 -1인"),
		Advice: lang.T("the comparison with 1000.", "1000과 비교하는 부등호."),
	}, {
		ID: "plays-second-1001", Rule: limit,
		AsIf:   lang.T("second 1001 were played too", "1001초째까지 진행하는"),
		Advice: lang.T("the comparison with 1000, and whether it comes before the test for the end.", "1000과 비교하는 부등호와, 그 검사와 종료 검사의 순서."),
	}}
}
