package diverge_test

import (
	"strings"
	"testing"

	"example.com/gridsim/internal/fixture"
)

// Frogs hop round a pond, and add to the pad on which they land.
const (
	frogPonds = `import random, sys
random.seed(sys.argv[1])
frogs = random.randint(1, 3)
print(frogs, random.randint(1, 6), random.randint(3, 5))
for _ in range(frogs): print(random.randint(0, 6), random.randint(1, 6))
`
	hopping = `count, wind, rounds = map(int, input().split())
frogs = [list(map(int, input().split())) for _ in range(count)]
pads = [[0] * 7]
for turn in range(rounds):
    for frog in frogs:
        pad = (frog[0] + frog[1] + wind) % 7
        pads[0][pad] += frog[1]
        frog[0] = pad
    wind = (3 * wind + turn) % 7
print(*pads[0])
`
	twoFrogs = "2 2 3\n1 1\n4 3\n"
)

func TestWhatIsNeverStoredIsToldWhereItIsUsedAgain(t *testing.T) {
	problem := openFolder(t, "pond", hopping, frogPonds)
	for _, c := range []struct{ name, stores, instead, variable, got, expected string }{
		{"a number", "wind = (3", "gust = (3", "wind", "2", "6"},
		{"a field of each piece", "frog[0] = pad", "pass", "frogs[0][0]", "1", "4"},
	} {
		t.Run(c.name, func(t *testing.T) {
			d := debugOn(t, problem, fixture.Edit(hopping, []string{c.stores, c.instead}), twoFrogs).Difference
			if d == nil || d.Variable != c.variable || d.Got != c.got || d.Expected != c.expected || d.Step != 1 || d.Line != 6 {
				t.Errorf("%+v", d)
			}
		})
	}
}

func TestAConstantIsNotCalledStale(t *testing.T) {
	countsDown := fixture.Edit(hopping, []string{"for turn in range(rounds):", "turn = -1\nwhile rounds:\n    rounds -= 1\n    turn += 1"})
	problem := openFolder(t, "pond", countsDown, frogPonds)
	for name, changes := range map[string][]string{
		"a bound that the reference counts down": {"+ turn) % 7", "+ turn % rounds) % 7"},
		"a place that only the loop that reads uses": {
			"frogs = [list(map(int, input().split())) for _ in range(count)]", "frogs, at = [], {}\nfor i in range(count):\n    frog = list(map(int, input().split()))\n    frogs.append(frog)\n    at['%d!' % i] = frog[0]",
			"for frog in frogs:", "for i, frog in enumerate(frogs):", "(frog[0] + frog[1]", "(at['%d!' % i] + frog[1]", "frog[0] = pad", "at['%d!' % i] = pad",
		},
		"a place that is only started from": {"pads = [", "at = {}\npads = [", "for frog in frogs:", "for i, frog in enumerate(frogs):\n        if turn == 0:\n            at['%d!' % i] = frog[0]", "(frog[0] + frog[1]", "(at['%d!' % i] + frog[1]", "frog[0] = pad", "at['%d!' % i] = pad"},
	} {
		t.Run(name, func(t *testing.T) {
			program := fixture.Edit(hopping, append(changes, "print(*pads[0])", "print(*pads[0][1:])"))
			if d := debugOn(t, problem, program, twoFrogs).Difference; d != nil && strings.Contains(d.What.EN, "old value") {
				t.Errorf("%+v", d)
			}
		})
	}
}
