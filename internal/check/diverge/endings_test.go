package diverge_test

import (
	"strings"
	"testing"

	"example.com/gridsim/internal/fixture"
	"example.com/gridsim/internal/games"
	"example.com/gridsim/internal/report"
)

// The room is in a cycle long before the last chocolate, so its last state comes many times.
func TestALoopThatNeverEndsIsToldAfterTheLastRound(t *testing.T) {
	endless := ofTheFamily(t, "heaters", "range(1, 101)", "range(1, 10**9)")
	r := debugOn(t, games.Find("heaters"), endless, "2 3 3\n0 0 0\n0 3 5\n0\n")
	if d := r.Difference; r.Verdict != report.TimeLimit || d == nil || d.Line != 33 || r.Walk.Skipped == 0 {
		t.Errorf("%s %+v", r.Verdict, d)
	}
}

func TestALoopThatShouldNotBeginIsBlamed(t *testing.T) {
	once := ofTheFamily(t, "fishbowls", "min(row) > k:", "min(row) > k or not tidyings:")
	d := debugOn(t, games.Find("fishbowls"), once, "4 0\n1 1 1 1\n").Difference
	if d == nil || d.Line != 19 || !strings.Contains(d.When.EN, "does not change on this input") {
		t.Errorf("%+v", d)
	}
}

func TestARightSmellDoesNotSpeakForTheFish(t *testing.T) {
	miscounts := ofTheFamily(t, "clones",
		"smelt = {}", "smell = [[0] * 4 for _ in range(4)]", "practice - smelt.get((y, x), -9) > 2", "not smell[y - 1][x - 1]",
		"    for cell in best:", "    smell = [[max(v - 1, 0) for v in row] for row in smell]\n    for cell in best:",
		"smelt[cell] = practice", "smell[cell[0] - 1][cell[1] - 1] = 2",
		"print(sum(", "    fish[1, 1, 0] += practice == s - 1 and m == 3\nprint(sum(")
	if r := debugOn(t, games.Find("clones"), miscounts, "3 2\n2 2 1\n3 3 5\n4 1 3\n1 1\n"); r.Verdict != report.WrongAnswer || callsStatesRight(r) {
		t.Errorf("%s %+v", r.Verdict, r.Hints)
	}
}

// The passenger stays on the board until the ride is over, and the answer is only wrong if the fuel runs out on the way.
func TestAStepMayBeLeftForAfterTheGameEnds(t *testing.T) {
	const board = "waiting = [[0] * n for _ in range(n)]\nfor number, (y, x) in enumerate(goals, 1):\n    waiting[y][x] = number\nwhile goals:"
	late := ofTheFamily(t, "taxi", "while goals:", board,
		"    if fuel < 0:\n        fuel = -1", "    if fuel < 0:\n        fuel = -2 * waiting[start[0]][start[1]]",
		"    fuel += 2 * ride", "    fuel += 2 * ride\n    waiting[start[0]][start[1]] = 0")
	if d := debugOn(t, games.Find("taxi"), late, "2 1 1\n0 0\n0 0\n1 1\n2 1 1 1\n").Difference; d != nil && strings.HasPrefix(d.Variable, "waiting") {
		t.Errorf("%+v", d)
	}
}

func TestACapOnTheRoundsIsBlamedOnTheLoop(t *testing.T) {
	capped := ofTheFamily(t, "migration", "while True:", "while days < 2:", "for union in unions:", "for union in unions + [[(0, 0)]]:")
	d := debugOn(t, games.Find("migration"), capped, "3 1 6\n0 0 0\n17 13 21\n0 0 0\n").Difference
	if d == nil || d.Line != 4 {
		t.Errorf("%+v", d)
	}
}

func TestAProgramMayStopOnceNoPieceIsLeft(t *testing.T) {
	const (
		meadows = `import random, sys
random.seed(sys.argv[1])
print(random.randint(4, 6))
for _ in range(2): print(*(random.randint(1, 30) for _ in range(3)))
for _ in range(2): print(*(random.randint(1, 8) for _ in range(3)))
`
		graze = `years = int(input())
grass = [list(map(int, input().split())) for _ in range(2)]
herd = [list(map(int, input().split())) for _ in range(2)]
for year in range(years):
    for r in range(2):
        for c in range(3):
            grass[r][c] += 2 + herd[r][c]
            herd[r][c] = max(herd[r][c] - 1, 0)
print(sum(map(sum, herd)))
`
		input = "5\n10 20 30\n11 21 31\n1 2 1\n2 1 1\n"
	)
	problem := openFolder(t, "graze", graze, meadows)
	stopsWhen := func(test string) string {
		return fixture.Edit(graze, []string{"range(years):\n", "range(years):\n    if " + test + ":\n        break\n", "print(sum(", "print(1 + sum("})
	}
	if d := debugOn(t, problem, stopsWhen("not any(map(any, herd))"), input).Difference; d != nil {
		t.Errorf("the later years change no answer: %+v", d)
	}
	if d := debugOn(t, problem, stopsWhen("grass[0][0] == 13 and grass[0][1] == 24"), input).Difference; d == nil || d.Line != 5 {
		t.Errorf("%+v", d)
	}
}

func TestAnEmptiedNextBoardIsNoBoardOfPieces(t *testing.T) {
	const melting = `n, m, _ = map(int, input().split())
ice = [list(map(int, input().split())) for _ in range(n)]
years = 0
while any(map(any, ice)):
    left = [[max(height - 7, 0) for height in row] for row in ice]
    ice = [row[:] for row in left]
    years += 1
print(years)
`
	stopsSoon := fixture.Edit(melting, []string{"any(map(any, ice))", "any(map(any, ice)) and ice != [[2, 0]]"})
	if d := debugOn(t, openFolder(t, "melt", melting, generator), stopsSoon, "1 2 1\n9 3\n").Difference; d == nil || d.Line != 4 {
		t.Errorf("%+v", d)
	}
}
