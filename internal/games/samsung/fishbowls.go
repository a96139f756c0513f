package samsung

import (
	"math"
	"slices"
	"strconv"
	"time"

	"example.com/gridsim/internal/choice"
	"example.com/gridsim/internal/games/stepwise"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/trace"
)

func fishbowlsProblem() stepwise.Problem {
	return stepwise.Problem{
		ID: "fishbowls", Number: "23291", Title: lang.T("Tidying Fishbowls", "어항 정리"), Time: 2 * time.Second, MemoryMB: 1024,
		Rules: lang.T(fishbowlsEN, fishbowlsKO), Round: lang.T("Tidying %d", "%d번째 정리"), Read: readFishbowls, Misreadings: fishbowlsMisreadings(),
		Tiles: []trace.Tile{plainTile(), tinted("u", sky, lang.T("a bowl, with its fish", "어항과 물고기 수"))},
	}
}

const fishbowlsEN = `Input   N K, then the fish in each of N bowls, which stand in a row.
Output  How many tidyings it takes until the fullest and the emptiest bowl differ
        by K or less. That is 0 if they do from the start.

One tidying:

  1. Every bowl with the fewest fish gets one more.
  2. The first bowl goes on top of the second. Then, for as long as it would not
     overhang, all stacks of two or more are lifted, turned clockwise by a right
     angle, and set on the left end of the bowls that are left.
  3. All at once, of any two bowls that touch, the fuller gives the other a fifth
     of their difference, rounded down. Then the bowls go back into a row: stack
     by stack from the left, each from the bottom up.
  4. Twice, the left half is lifted, turned upside down by a half turn, and set on
     the right half. Step 3 is then repeated.

Limits  4 <= N <= 100, and N is a multiple of 4. 0 <= K <= 10.
        Fish from 1 to 10,000.`

const fishbowlsKO = `입력  N K, 이어서 일렬로 놓인 어항 N개의 물고기 수.
출력  가장 많은 어항과 가장 적은 어항의 차이가 K 이하가 될 때까지 정리하는 횟수.
      처음부터 K 이하이면 0입니다.

정리 한 번은 다음과 같습니다.

  1. 물고기가 가장 적은 어항 모두에 한 마리씩 넣습니다.
  2. 첫 어항을 둘째 어항 위에 올립니다. 그다음 2개 이상 쌓인 어항을 모두 들어 시계
     방향으로 90도 돌려 남은 어항의 왼쪽 끝에 올리기를, 바닥을 벗어나지 않는 동안
     되풀이합니다.
  3. 맞닿은 두 어항마다 많은 쪽에서 적은 쪽으로 차이의 1/5(버림)을 모두 동시에
     보냅니다. 그 뒤 왼쪽 줄부터, 한 줄에서는 아래부터 차례로 일렬로 놓습니다.
  4. 왼쪽 절반을 들어 180도 돌려 오른쪽 절반 위에 올리기를 두 번 하고, 3을 한 번 더 합니다.

제한  4 <= N <= 100, N은 4의 배수. 0 <= K <= 10. 물고기는 1부터 10,000마리까지.`

type fishbowls struct {
	// stacks go from the left, and each from the bottom up.
	stacks     [][]int
	count, gap int
}

func readFishbowls(f *choice.Form) stepwise.State {
	f.Line("N K")
	if !f.WantsLargest() {
		f.Wish(4 * (1 + f.Roll(1+f.Roll(8))))
	}
	b := &fishbowls{count: f.Only(lang.T("an N that is a multiple of 4", "4의 배수인 N"), func(n int) bool { return n%4 == 0 }).Size(4, 100)}
	b.gap = f.Wish(f.Roll(11)).Head(0, 10)
	f.Row("fish", b.count)
	for range b.count {
		b.stacks = append(b.stacks, []int{f.Value(1, 10_000)})
	}
	return b
}

func (b *fishbowls) row() []int { return slices.Concat(b.stacks...) }

func (b *fishbowls) Play(g *stepwise.Game) string {
	tidyings := 0
	for slices.Max(b.row())-slices.Min(b.row()) > b.gap || tidyings == 0 && g.AsIf("tidies-at-least-once") {
		tidyings = g.NextRound()
		b.feed(g)
		b.rollUp(g)
		b.evenOut(g)
		b.fold(g)
		b.fold(g)
		b.evenOut(g)
	}
	return stepwise.Output(tidyings)
}

func (b *fishbowls) feed(g *stepwise.Game) {
	fewest, fed := slices.Min(b.row()), 0
	for _, stack := range b.stacks {
		if stack[0] == fewest && (fed == 0 || !g.AsIf("only-one-bowl-is-fed")) {
			stack[0]++
			fed++
		}
	}
	g.Step("feed", stepwise.Nowhere, "a fish goes into %s with the fewest, %d.", "물고기가 %[2]d마리로 가장 적은 %[1]s에 한 마리씩 넣습니다.", lang.Count(fed, "bowl", "어항 %d개"), fewest)
}

func (b *fishbowls) rollUp(g *stepwise.Game) {
	spare := oneIf(g.AsIf("no-lift-that-just-fits"))
	for width := 1; len(b.stacks[0])+spare <= len(b.stacks)-width; {
		lifted, floor := b.stacks[:width], b.stacks[width:]
		for _, stack := range slices.Backward(lifted) {
			for level, fish := range stack {
				floor[level] = append(floor[level], fish)
			}
		}
		b.stacks, width = floor, len(lifted[0])
		g.Step("roll", stepwise.Nowhere, "the bowls on the left are lifted, turned, and set on the rest.", "왼쪽의 어항을 들어 90도 돌린 뒤 나머지 위에 올립니다.")
	}
}

func (b *fishbowls) fold(g *stepwise.Game) {
	half := len(b.stacks) / 2
	lifted, floor := b.stacks[:half], b.stacks[half:]
	for i, stack := range lifted {
		if !g.AsIf("half-is-mirrored-not-turned") {
			slices.Reverse(stack)
		}
		floor[half-1-i] = append(floor[half-1-i], stack...)
	}
	b.stacks = floor
	g.Step("fold", stepwise.Nowhere, "the left half goes on top of the right.", "왼쪽 절반을 오른쪽 절반 위에 올립니다.")
}

func (b *fishbowls) evenOut(g *stepwise.Game) {
	var before [][]int
	for _, stack := range b.stacks {
		before = append(before, slices.Clone(stack))
	}
	pass := func(i, level, j, other int) {
		if j < len(before) && other < len(before[j]) {
			moved := (before[i][level] - before[j][other]) / 5
			b.stacks[i][level] -= moved
			b.stacks[j][other] += moved
		}
	}
	for i, stack := range before {
		for level := range stack {
			pass(i, level, i+1, level)
			pass(i, level, i, level+1)
		}
	}
	g.Step("even-out", stepwise.Nowhere, "bowls that touch even out their fish.", "맞닿은 어항끼리 물고기 수를 조절합니다.")
	for _, stack := range b.stacks {
		if g.AsIf("stacks-are-taken-from-the-top") {
			slices.Reverse(stack)
		}
	}
	row := b.row()
	b.stacks = slices.Collect(slices.Chunk(row, 1))
	g.Step("line-up", stepwise.Nowhere, "they go back into a row. The fullest and the emptiest differ by %d.", "다시 일렬로 놓습니다. 가장 많은 어항과 가장 적은 어항의 차이는 %d입니다.", slices.Max(row)-slices.Min(row))
}

func (b *fishbowls) Show(c *stepwise.Canvas) {
	const folded = 4
	height := max(folded, int(math.Sqrt(float64(b.count)))+1)
	c.Size(height, b.count)
	for i, stack := range b.stacks {
		for level, fish := range stack {
			at := pos{Row: height - 1 - level, Col: b.count - len(b.stacks) + i}
			c.Paint(at, 1)
			c.Write(at, strconv.Itoa(fish))
		}
	}
}

func (b *fishbowls) Facts() []any { return []any{b.row(), b.stacks} }

func fishbowlsMisreadings() []stepwise.Misreading {
	return []stepwise.Misreading{{
		ID:     "no-lift-that-just-fits",
		AsIf:   lang.T("bowls were not lifted when they would just cover those that are left", "남은 바닥에 딱 맞을 때는 어항을 올리지 않는"),
		Rule:   lang.T("they are lifted whenever nothing would overhang.", "바닥을 벗어나지만 않으면 올립니다."),
		Advice: lang.T("the comparison of the height with the bowls that are left.", "높이와 남은 어항 수를 비교하는 부등호."),
	}, {
		ID:     "only-one-bowl-is-fed",
		AsIf:   lang.T("only the first of the emptiest bowls got a fish", "가장 적은 어항 중 첫 번째에만 물고기를 넣는"),
		Rule:   lang.T("all of them get one.", "가장 적은 어항 모두에 넣습니다."),
		Advice: lang.T("the loop that adds the fish.", "물고기를 넣는 반복문."),
	}, {
		ID:     "half-is-mirrored-not-turned",
		AsIf:   lang.T("the left half were only mirrored, and kept its top on top", "왼쪽 절반의 좌우만 뒤집고 위아래는 그대로 두는"),
		Rule:   lang.T("a half turn swaps top and bottom too.", "180도 돌리면 위아래도 바뀝니다."),
		Advice: lang.T("the second fold.", "두 번째로 접는 코드."),
	}, {
		ID:     "stacks-are-taken-from-the-top",
		AsIf:   lang.T("each stack went back into the row from its top", "일렬로 놓을 때 위의 어항부터 놓는"),
		Rule:   lang.T("each is taken from the bottom up.", "아래에 있는 어항부터 놓습니다."),
		Advice: lang.T("the direction of the loop over a stack.", "한 줄의 어항을 도는 반복문의 방향."),
	}, {
		ID:     "tidies-at-least-once",
		AsIf:   lang.T("bowls that are even enough from the start were tidied once", "처음부터 차이가 K 이하여도 한 번은 정리하는"),
		Rule:   lang.T("they need no tidying.", "처음부터 K 이하이면 0번입니다."),
		Advice: lang.T("whether the test comes before the first tidying.", "첫 정리 전에도 차이를 검사하는지."),
		Rare:   true,
	}}
}
