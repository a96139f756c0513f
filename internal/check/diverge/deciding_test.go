package diverge_test

import (
	"strings"
	"testing"

	"example.com/gridsim/internal/fixture"
	"example.com/gridsim/internal/report"
)

// Two lamps are put on a road. Each lights its own house and those beside it, and the answer is the most people that are lit.
const (
	roads = `import random, sys
random.seed(sys.argv[1])
n = random.randint(4, 6)
print(n)
print(*(random.randint(1, 30) for _ in range(n)))
`
	lampsByNumbers = `n = int(input())
people = list(map(int, input().split()))
secret = 0
for left in range(n):
    for right in range(left + 1, n):
        hidden = 0
        for house in range(n):
            if abs(house - left) <= 1 or abs(house - right) <= 1:
                hidden += people[house]
        secret = max(secret, hidden)
print(secret)
`
	lampsFromTheEnd = `from itertools import combinations
n = int(input())
people = list(map(int, input().split()))
def lit_by(lamps):
    total = 0
    for house in range(1, n + 1):
        distance = min(abs(house - lamp) for lamp in lamps)
        if distance <= 1:
            total += people[house - 1]
    return total
best = 0
for pair in combinations(range(n, 0, -1), 2):
    best = max(best, lit_by(pair))
print(best)
`
)

func decidingTryOf(r *report.Report) string {
	for _, hint := range r.Hints {
		if hint.ID == report.DecidingTry {
			return hint.Message.EN
		}
	}
	return ""
}

func TestTheTryThatDecidesAWrongAnswerIsNamed(t *testing.T) {
	problem := openFolder(t, "lamps", lampsByNumbers, roads)
	const road = "6\n1 2 3 4 5 6\n"
	for _, c := range []struct {
		want, pair string
		changes    []string
	}{
		{
			"The right answer should come from your try 8 of 15 (pair = [5, 2]). That gives total = 7 at line 10, and should give 21.", "5 2",
			[]string{"distance <= 1", "distance < 1"},
		},
		{
			"Your answer comes from try 8 of 15 (pair = [5, 2]), which gives total = 27 at line 10. No try should do better than 21,", "5 2",
			[]string{"people[house - 1]", "people[house - 1] + 1"},
		},
		{
			"The right answer should come from your try 8 of 15 (pair = [5, 2]). That leaves best = 20 at line 13, and should make it 21.", "5 2",
			[]string{"lit_by(pair))", "lit_by(pair) - 1)"},
		},
	} {
		r := debugOn(t, problem, fixture.Edit(lampsFromTheEnd, c.changes), road)
		if got := decidingTryOf(r); !strings.HasPrefix(got, c.want) {
			t.Errorf("%q, with %+v", got, r.Difference)
		}
		if got := shownAtOpening(r.Walk, "pair"); got != c.pair {
			t.Errorf("the walk opens with the pair %q", got)
		}
	}
	if got := decidingTryOf(debugOn(t, problem, lampsFromTheEnd, road)); got != "" {
		t.Error(got)
	}
}

// shownAtOpening returns the first row that a variable has where a walk opens.
func shownAtOpening(w *report.Walk, name string) (row string) {
	for _, step := range w.Steps[:w.Opening+1] {
		for _, change := range step.Changes {
			if w.Variables[change[0]].Name == name {
				row = strings.Join(w.Rows[w.Tables[change[1]].Rows[0]], " ")
			}
		}
	}
	return row
}
