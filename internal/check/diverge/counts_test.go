package diverge_test

import (
	"strings"
	"testing"

	"example.com/gridsim/internal/fixture"
)

// Each round takes a third of every heap, rounded down. The answer is how many rounds take anything.
const wearing = `n, m, _ = map(int, input().split())
heaps = [list(map(int, input().split())) for _ in range(n)]
rounds = 0
while any(heap > 2 for row in heaps for heap in row):
    rounds += 1
    for row in heaps:
        for c in range(m):
            row[c] -= row[c] // 3
print(rounds)
`

const untilNothingIsLeft = "while any(heap > 2 for row in heaps for heap in row):"

func TestARoundThatIsCountedInVain(t *testing.T) {
	problem := openFolder(t, "wear", wearing, generator)
	asksAfterwards := fixture.Edit(wearing, []string{untilNothingIsLeft, "while True:", "print(", "    if max(map(max, heaps)) <= 2:\n        break\nprint("})
	d := debugOn(t, problem, asksAfterwards, "1 2 1\n2 1\n").Difference
	if d == nil || d.Variable != "rounds" || d.Got != "1" || d.Expected != "0" || d.Line != 5 || d.Step != 1 {
		t.Errorf("a first round: %+v", d)
	}

	countsTheLast := fixture.Edit(wearing, []string{untilNothingIsLeft, "more = True\nwhile more:\n    more = max(map(max, heaps)) > 2"})
	d = debugOn(t, problem, countsTheLast, "1 2 1\n4 1\n").Difference
	if d == nil || d.Got != "3" || d.Expected != "2" || d.Line != 7 || d.Step != 3 || !strings.HasPrefix(d.When.EN, "Your heaps is right to the end") {
		t.Errorf("a last round: %+v", d)
	}
}

func TestACountIsNotBlamedForRoundsThatArePlayed(t *testing.T) {
	zeroIfEven := fixture.Edit(wearing, []string{"print(rounds)", "print(rounds * (heaps[0][0] != heaps[0][1]))"})
	r := debugOn(t, openFolder(t, "wear", zeroIfEven, generator), wearing, "1 2 1\n4 4\n")
	if r.Difference != nil || !callsStatesRight(r) {
		t.Errorf("%+v", r.Difference)
	}
}

func TestASumAfterTheGameIsNoCountOfRounds(t *testing.T) {
	countsHeaps := fixture.Edit(wearing, []string{"print(rounds)", "left = 0\nfor row in heaps:\n    left += row.count(2)\nprint(left)"})
	oneTooMany := fixture.Edit(countsHeaps, []string{"row.count(2)", "row.count(2) or 1"})
	d := debugOn(t, openFolder(t, "wear", countsHeaps, generator), oneTooMany, "2 2 1\n4 9\n1 1\n").Difference
	if d != nil && strings.Contains(d.When.EN, "nothing left to play") {
		t.Errorf("%+v", d)
	}
}

func TestAPassThatEmptiesTheBoardHasPlayed(t *testing.T) {
	takesTheRest := fixture.Edit(wearing, []string{
		untilNothingIsLeft, "more = True\nwhile more:\n    more = max(map(max, heaps)) > 2\n    if not more:\n        heaps = [[0] * m for _ in range(n)]",
	})
	d := debugOn(t, openFolder(t, "wear", wearing, generator), takesTheRest, "1 2 1\n4 1\n").Difference
	if d != nil && strings.Contains(d.When.EN, "nothing left to play") {
		t.Errorf("%+v", d)
	}
}
