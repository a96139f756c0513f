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

func migrationProblem() stepwise.Problem {
	union := lang.T("a union of that day, a letter each", "그날의 연합(글자가 같으면 같은 연합)")
	return stepwise.Problem{
		ID: "migration", Number: "16234", Title: lang.T("Migration", "인구 이동"), Time: 2 * time.Second, MemoryMB: 512,
		Rules: lang.T(migrationEN, migrationKO), Round: lang.T("Day %d", "%d번째 날"), Read: readMigration, Misreadings: migrationMisreadings(),
		Tiles: []trace.Tile{
			plainTile(), tinted("a", blue, union), tinted("b", green, union), tinted("c", orange, union), tinted("d", purple, union), tinted("e", red, union), tinted("f", sky, union),
		},
	}
}

const migrationEN = `Input   N L R, then N rows of N populations.
Output  On how many days people move.

On each day:

  1. The border between two neighbours opens if their populations differ by at
     least L and at most R.
  2. Countries that open borders join, directly or through others, are a union.
     Each member gets the union's total divided by its size, rounded down.
  3. All borders close.

It ends on the first day on which no border opens. That day does not count.

Limits  1 <= N <= 50, 1 <= L <= R <= 100, populations from 0 to 100. People
        move on at most 2000 days.`

const migrationKO = `입력  N L R, 이어서 N × N 나라의 인구.
출력  인구 이동이 일어나는 날의 수.

하루는 다음과 같이 진행됩니다.

  1. 이웃한 두 나라의 인구 차이가 L 이상 R 이하이면 국경을 엽니다.
  2. 열린 국경으로 이어진 나라들이 한 연합입니다. 연합에 속한 나라의 인구는
     모두 (연합의 인구) / (나라 수)가 되고, 소수점은 버립니다.
  3. 국경을 모두 닫습니다.

국경이 하나도 열리지 않는 날에 끝나며, 그날은 세지 않습니다.

제한  1 <= N <= 50, 1 <= L <= R <= 100, 인구는 0부터 100까지. 인구 이동은
      2000일 이하입니다.`

type migration struct {
	people      board
	least, most int
	unions      [][]pos
}

func readMigration(f *choice.Form) stepwise.State {
	f.Line("N L R")
	n := f.Size(1, 50)
	m := &migration{}
	m.least = f.Wish(1+f.Roll(1+f.Roll(2)*f.Roll(100))).Head(1, 100)
	m.most = f.Wish(m.least+f.Roll(1+f.Roll(100))).Head(m.least, 100)
	m.people = stepwise.ReadBoard(f, "A", n, n, func(pos) int { return f.Value(0, 100) })
	return m
}

func (m *migration) Play(g *stepwise.Game) string {
	const mostDays = 2000
	for days := 0; ; {
		g.Ensure(g.NextRound() <= mostDays+1, lang.T("people to move on at most 2000 days", "인구 이동이 2000일 이하인 입력"))
		m.unite(g)
		if len(m.unions) == 0 {
			g.Step("rest", stepwise.Nowhere, "no border opens, so nobody moves any more.", "국경이 하나도 열리지 않아 인구 이동이 끝납니다.")
			return stepwise.Output(days + oneIf(g.AsIf("last-day-is-counted")))
		}
		g.Step("unite", stepwise.Nowhere, "the open borders make %s.", "국경이 열려 %s가 생깁니다.", lang.Count(len(m.unions), "union", "연합 %d개"))
		for _, union := range m.unions {
			m.share(union)
		}
		days++
		if g.AsIf("counts-unions") {
			days += len(m.unions) - 1
		}
		g.Step("share", stepwise.Nowhere, "each union shares its people out. The count is now %d.", "연합마다 인구를 고르게 나눕니다. 지금까지 %d일입니다.", days)
	}
}

func (m *migration) unite(g *stepwise.Game) {
	least, most := m.least+oneIf(g.AsIf("difference-of-l-stays-shut")), m.most-oneIf(g.AsIf("difference-of-r-stays-shut"))
	regions := m.people.Regions(func(a, b pos) bool {
		difference := max(m.people.At(a)-m.people.At(b), m.people.At(b)-m.people.At(a))
		return difference >= least && difference <= most
	})
	m.unions = slices.DeleteFunc(regions, func(region []pos) bool { return len(region) == 1 })
	if g.AsIf("all-unions-share-together") && len(m.unions) > 0 {
		m.unions = [][]pos{slices.Concat(m.unions...)}
	}
}

func (m *migration) share(union []pos) {
	total := 0
	for _, at := range union {
		total += m.people.At(at)
	}
	for _, at := range union {
		m.people.Set(at, total/len(union))
	}
}

// Show uses the letters again where there are more than six unions.
func (m *migration) Show(c *stepwise.Canvas) {
	const letters = 6
	c.Size(len(m.people), len(m.people))
	for at := range m.people.Cells() {
		c.Write(at, strconv.Itoa(m.people.At(at)))
	}
	for i, union := range m.unions {
		for _, at := range union {
			c.Paint(at, 1+i%letters)
		}
	}
}

func (m *migration) Facts() []any { return []any{m.people} }

func migrationMisreadings() []stepwise.Misreading {
	between := lang.T("a border opens at a difference from L to R, both included.", "인구 차이가 L 이상 R 이하이면 국경이 열립니다.")
	return []stepwise.Misreading{{
		ID:     "all-unions-share-together",
		AsIf:   lang.T("all countries with an open border were one union", "국경을 연 나라가 모두 하나의 연합인"),
		Rule:   lang.T("unions that do not touch share out apart.", "서로 이어지지 않은 연합은 따로 나눕니다."),
		Advice: lang.T("whether the sum, the count and the list start afresh for each union.", "연합마다 합계, 개수, 목록을 새로 시작하는지."),
	}, {
		ID:     "counts-unions",
		AsIf:   lang.T("each union counted as a day", "연합 하나를 하루로 세는"),
		Rule:   lang.T("all the unions of a day count once.", "하루에 연합이 여럿이어도 하루입니다."),
		Advice: lang.T("where the answer is counted up: after the whole board has been searched.", "답을 늘리는 위치. 판 전체를 다 본 뒤여야 합니다."),
	}, {
		ID: "difference-of-l-stays-shut", Rule: between,
		AsIf:   lang.T("a difference of just L opened no border", "차이가 딱 L이면 국경이 열리지 않는"),
		Advice: lang.T("the comparison with L.", "L과 비교하는 부등호."),
	}, {
		ID: "difference-of-r-stays-shut", Rule: between,
		AsIf:   lang.T("a difference of just R opened no border", "차이가 딱 R이면 국경이 열리지 않는"),
		Advice: lang.T("the comparison with R.", "R과 비교하는 부등호."),
	}, {
		ID:     "last-day-is-counted",
		AsIf:   lang.T("the day on which nobody moves counted too", "아무도 이동하지 않는 마지막 날도 세는"),
		Rule:   lang.T("only days with a move count.", "인구 이동이 있는 날만 셉니다."),
		Advice: lang.T("the order of the count and the test that ends the loop.", "날짜를 늘리는 코드와 반복을 끝내는 조건의 순서."),
	}}
}
