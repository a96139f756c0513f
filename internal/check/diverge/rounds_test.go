package diverge_test

import (
	"path/filepath"
	"strings"
	"testing"

	"example.com/gridsim/internal/fixture"
	"example.com/gridsim/internal/games"
)

// Each year a field loses half of a cell that has more than 20, and is then fed.
const (
	fields = `import random, sys
random.seed(sys.argv[1])
print(2, 3, random.randint(3, 5))
for _ in range(2): print(*(random.randint(0, 30) for _ in range(3)))
`
	farm = `n, m, years = map(int, input().split())
field = [list(map(int, input().split())) for _ in range(n)]
for year in range(years):
    for r in range(n):
        for c in range(m):
            if field[r][c] > 20:
                field[r][c] //= 2
    for r in range(n):
        for c in range(m):
            field[r][c] += r + c + 1
print(sum(map(sum, field)))
`
	// With harvests in the place of feeding, many years change nothing.
	feeding, harvests = "field[r][c] += r + c + 1", "field[r][c] += 9 * (year == c + r)"
)

func TestALineThatAddsWhatItShouldIsNotBlamed(t *testing.T) {
	problem := openFolder(t, "farm", farm, fields)
	const input = "1 2 1\n25 3\n"
	d := debugOn(t, problem, fixture.Edit(farm, []string{"//= 2", "//= 2 + (field[r][c] == 25)"}), input).Difference
	if d == nil || d.Line != 7 || d.Got != "8" || d.Expected != "12" {
		t.Errorf("%+v", d)
	}
}

func TestARoundIsSetAgainstTheSameRound(t *testing.T) {
	sparse := fixture.Edit(farm, []string{feeding, harvests})
	problem := openFolder(t, "farm", sparse, fields)
	idle := fixture.Edit(sparse, []string{"(year == c + r)", "(year == c + r and (n, year) != (1, 1))"})
	if d := debugOn(t, problem, idle, "1 3 3\n1 2 3\n").Difference; d == nil || d.Step != 2 || d.Variable != "field[0][1]" {
		t.Errorf("a round changes nothing: %+v", d)
	}
	early := fixture.Edit(sparse, []string{"(year == c + r)", "(year == c + r) + 5 * ((n, year, c) == (1, 1, 0))"})
	if d := debugOn(t, problem, early, "1 1 3\n1\n").Difference; d == nil || d.Step != 2 || d.Expected != "10" {
		t.Errorf("a round should change nothing: %+v", d)
	}
}

func ofTheFamily(t *testing.T, game string, changes ...string) string {
	t.Helper()
	fixture.Need(t, "python3")
	return fixture.Edit(fixture.Read(t, filepath.Join(fixture.Root(t), "internal/games/testdata/family", game+".py")), changes)
}

// A right answer of -1 says little, and no other is ever given.
func TestANumberThatIsReadIsPairedWithoutRightAnswers(t *testing.T) {
	program := ofTheFamily(t, "taxi", "fuel += 2 * ride", "fuel += 2 * ride + (ride == 3)", "print(fuel)", "print(-1)")
	d := debugOn(t, games.Find("taxi"), program, "3 1 9\n0 0 0\n0 0 0\n0 0 0\n1 1\n1 2 3 3\n").Difference
	if d == nil || d.Variable != "fuel" || d.Got != "12" || d.Expected != "11" {
		t.Errorf("%+v", d)
	}
}

func TestADraftThatPrintsNoAnswerIsToldThatItNeverPlays(t *testing.T) {
	problem := openFolder(t, "farm", farm, fields)
	reading, _, _ := strings.Cut(farm, "for year")
	const input = "1 2 1\n25 3\n"
	searches := reading + "seen = [[0] * m for _ in range(n)]\nseen[0][0] = 1\n"
	if d := debugOn(t, problem, searches+"print(field)\n", input).Difference; d == nil || !strings.Contains(d.What.EN, "once it has been read") {
		t.Errorf("%+v", d)
	}
	if d := debugOn(t, problem, searches+"print(field[0][0] + 1000)\n", input).Difference; d != nil {
		t.Errorf("it may work its answer out in another way: %+v", d)
	}
}

func TestAStateThatNeverComesIsNotToldAtThePrinting(t *testing.T) {
	program := fixture.Edit(farm, []string{"range(years)", "range(years * (n > 1))", "print(sum(map(sum, field)))", "total = 0\nfor row in field:\n    total += sum(row)\nprint(total)"})
	d := debugOn(t, openFolder(t, "farm", farm, fields), program, "1 2 1\n5 3\n").Difference
	if d == nil || !strings.HasPrefix(d.When.EN, "When the program ends") || d.Line == 2 {
		t.Errorf("%+v", d)
	}
}

// The last move blows all the sand away, so the board often ends right all the same.
func TestAWrongStepIsToldThoughOnlyTheLastBoardIsTrusted(t *testing.T) {
	program := ofTheFamily(t, "tornado", "sand[r + dr][c + dc] += rest", "sand[r + dr][c + dc] += rest * (dr != -1)")
	d := debugOn(t, games.Find("tornado"), program, "3\n837 0 0\n0 0 499\n0 0 0\n").Difference
	if d == nil || !strings.Contains(d.When.EN, "Move 5:") {
		t.Errorf("%+v", d)
	}
}

// Its list of passengers is brought up to date only after a ride, which it wrongly gives up.
func TestAProgramThatStopsIsToldWhereItHasGot(t *testing.T) {
	program := ofTheFamily(t, "taxi",
		"goals[a - 1, b - 1] = (y - 1, x - 1)", "goals[a - 1, b - 1] = (y - 1, x - 1); walls[a - 1][b - 1] = len(goals) + 1",
		"walls[a][b] == 0", "walls[a][b] != 1",
		"    fuel -= near[start] + ride\n    if fuel < 0:\n        fuel = -1\n        break\n    fuel += 2 * ride\n",
		"    if fuel < near[start]:\n        exit(print(-1))\n    fuel -= near[start]\n    if fuel <= ride:\n        exit(print(-1))\n    fuel += ride\n    walls[start[0]][start[1]] = 0\n")
	d := debugOn(t, games.Find("taxi"), program, "2 1 2\n0 0\n0 0\n1 2\n1 1 2 1\n").Difference
	if d == nil || d.Variable != "fuel" || d.Line != 36 {
		t.Errorf("%+v", d)
	}
}
