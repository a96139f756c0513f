package diverge_test

import (
	"strings"
	"testing"

	"example.com/gridsim/internal/check"
	"example.com/gridsim/internal/fixture"
	"example.com/gridsim/internal/games"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/report"
)

// With every answer wrong, no input shows that a program merely keeps its state in a way of its own.
func TestAHabitIsNoFaultThoughEveryAnswerIsWrong(t *testing.T) {
	const miscounts = "print(2 * count)"
	problems := []judge.Problem{games.Find("robot"), openFolder(t, "cleaner", vacuum, rooms)}
	for name, changes := range map[string][]string{
		"its marks are kept apart": {
			"count = 0", "count, done = 0, [[0] * m for _ in range(n)]", "room[r][c] == 0:", "not done[r][c]:", "room[r][c] = 7", "done[r][c] = 1",
			"dc[k]] == 0", "dc[k]] + done[r + dr[k]][c + dc[k]] == 0", "dc[d]] == 0:", "dc[d]] + done[r + dr[d]][c + dc[d]] == 0:",
		},
		"its walls count as cleaned, after the first cell": {
			"count = 0", "count, done = 1, [[0] * m for _ in range(n)]\ndone[r][c] = 1\nfor i in range(n):\n    for j in range(m):\n        if room[i][j]:\n            done[i][j] = 1",
			"room[r][c] == 0:", "not done[r][c]:", "room[r][c] = 7", "done[r][c] = 1", "room[r + dr[k]]", "done[r + dr[k]]", "room[r + dr[d]]", "done[r + dr[d]]",
		},
		"a cleaned cell becomes a wall of a copy": {
			"count = 0", "count, walls = 0, [row[:] for row in room]", "room[r][c] = 7", "room[r][c] = 1", "elif room[", "elif walls[",
		},
	} {
		program := fixture.Edit(vacuum, append(changes, "print(count)", miscounts))
		for _, problem := range problems {
			if d := debugOn(t, problem, program, corner).Difference; d != nil {
				t.Errorf("%s: %s", name, d.Message().EN)
			}
		}
	}
}

func TestADieThatGoesWrongAheadOfTheScore(t *testing.T) {
	wrong := ofTheFamily(t, "dice2", "(4, 0, 2, 3, 5, 1)", "(1, 5, 2, 3, 0, 4)")
	r, err := check.Debug(t.Context(), games.Find("dice2"), write(t, t.TempDir(), "mine.py", wrong), check.Options{})
	if err != nil {
		t.Fatal(err)
	}
	if d := r.Difference; d == nil || !strings.HasPrefix(d.Variable, "die[") || !strings.Contains(d.When.EN, "rolls up") {
		t.Errorf("%+v", d)
	}
}

func TestAListOfPiecesThatNeverPasses(t *testing.T) {
	problem := openFolder(t, "boats", boatsByCell, fleets)
	const input, miscounts = "2 3\n0 0 1\n1 0 2\n", "print(1000 + sum("
	strays := fixture.Edit(boatsInAList, []string{"min(boats[i][2], 6)) % 5", "boats[i][2]) % 5 + 5 * (second >= 2)", "print(sum(", miscounts})
	if d := debugOn(t, problem, strays, input).Difference; d == nil || d.Line != 5 || d.Step != 3 {
		t.Errorf("%+v", d)
	}
	keepsWrecks := fixture.Edit(boatsInAList, []string{
		"        boats[i][1] = (boats[i][1] + min(boats[i][2], 6)) % 5\n",
		"        r, c, w = boats[i - count]\n    boats += [[r, (c + w) % 5, w] for r, c, w in boats[-count:]]\n",
		"print(sum(", miscounts, "in boats))", "in boats[-count:]))",
	})
	if d := debugOn(t, problem, keepsWrecks, input).Difference; d != nil {
		t.Error(d.Message().EN)
	}
}

func TestDrawingTheAnswerIsNoStep(t *testing.T) {
	redraws := fixture.Edit(learner, []string{"print(max(map(max, heat)))", "hottest = max(map(max, heat))\nif m < 4: heat[1][1] = 99\nprint(hottest + (m < 4))"})
	if d := debugOn(t, openFolder(t, "heat", reference, generator), redraws, "1 3 1\n81 0 0\n").Difference; d != nil {
		t.Error(d.Message().EN)
	}
}

func TestTheOrderWithinACellIsTheProgramsOwn(t *testing.T) {
	backwards := fixture.Edit(boatsByCell, []string{"[w for c in range(5)", "[w for c in range(4, -1, -1)", "print(sum(", "print(1000 + sum("})
	if d := debugOn(t, openFolder(t, "boats", boatsByCell, fleets), backwards, "2 1\n0 0 2\n0 1 1\n").Difference; d != nil {
		t.Error(d.Message().EN)
	}
}

func TestLuckyAnswersDoNotHideABoardThatIsAlwaysWrong(t *testing.T) {
	problem := openFolder(t, "heat", fixture.Edit(reference, []string{"secret)))", "secret)) % 6)"}), generator)
	halves := fixture.Edit(learner, []string{"heat[c][r] // 3", "heat[c][r] // 2", "heat)))", "heat)) % 6)"})
	if d := debugOn(t, problem, halves, "1 2 1\n12 1\n").Difference; d == nil || d.Line != 11 {
		t.Errorf("%+v", d)
	}
}

func TestDoubtedProgramsAreCompared(t *testing.T) {
	fixture.Need(t, "python3")
	r, err := check.Debug(t.Context(), games.Find("robot"), write(t, t.TempDir(), "mine.py", vacuum), check.Options{Doubted: true})
	if err != nil {
		t.Fatal(err)
	}
	if r.Difference != nil || !callsStatesRight(r) {
		t.Errorf("%+v %+v", r.Difference, r.Hints)
	}
}

// The reference turns its ring, and the learner keeps an offset in its place.
func TestARingThatIsTurnedByAnOffset(t *testing.T) {
	const (
		rings = `import random, sys
random.seed(sys.argv[1])
print(random.randint(1, 3))
print(*(random.randint(10, 99) for _ in range(5)))
`
		turns = `steps = int(input())
ring = list(map(int, input().split()))
first = 0
for step in range(steps):
    ring = ring[-1:] + ring[:-1]
    ring = [v - 1 - (i == first) for i, v in enumerate(ring)]
print(ring[0] % 3)
`
	)
	offsets := fixture.Edit(turns, []string{"    ring = ring[-1:] + ring[:-1]\n", "", "(i == first)", "(i == 4 - step)", "ring[0] % 3", "ring[1] % 3"})
	r := debugOn(t, openFolder(t, "ring", turns, rings), offsets, "1\n10 20 30 40 50\n")
	if r.Verdict != report.WrongAnswer || r.Difference != nil {
		t.Errorf("%s %+v", r.Verdict, r.Difference)
	}

	const inAFunction = `def wear(belt, steps):
    for step in range(steps):
        for i in range(5):
            belt[i] -= 1
        belt[4 - step] -= 1
def main():
    steps = int(input())
    ring = list(map(int, input().split()))
    wear(ring, steps)
    print(ring[0] + 9)
main()
`
	r = debugOn(t, openFolder(t, "ring", turns, rings), inAFunction, "3\n10 20 30 40 50\n")
	if r.Verdict != report.WrongAnswer || r.Difference != nil {
		t.Errorf("in a function: %s %+v", r.Verdict, r.Difference)
	}
}

func TestACodeOfItsOwnOnABoardOfManyValues(t *testing.T) {
	clears := fixture.Edit(farm, []string{"field[r][c] //= 2", "field[r][c] = -2", feeding, "field[r][c] += field[r][c] in range(20)"})
	ownCode := fixture.Edit(clears, []string{"= -2", "= 99", "> 20", "in range(21, 99)", "print(sum(", "print(1000 + sum("})
	if d := debugOn(t, openFolder(t, "farm", clears, fields), ownCode, "1 2 1\n25 3\n").Difference; d != nil {
		t.Error(d.Message().EN)
	}
}

func TestAMarkOfItsOwnForAnEmptyCell(t *testing.T) {
	marks := ofTheFamily(t, "discs",
		"discs[i][j] = 0", "discs[i][j] = 5000 + i", "if discs[i][j] and", "if discs[i][j] < 5000 and", "if v > 0", "if 0 < v < 5000",
		"if discs[i][j] > average", "if 5000 > discs[i][j] > average", "print(sum(", "print(1 + sum(")
	if d := debugOn(t, games.Find("discs"), marks, "2 3 1\n7 7 1\n2 3 4\n2 1 1\n").Difference; d != nil {
		t.Error(d.Message().EN)
	}
}

func TestWhatTheRulesNeverLookAtAgainNeedNotBeCleared(t *testing.T) {
	const threeSharks = "3 3 1\n3 0 1\n0 2 0\n0 0 0\n1 2 3\n"
	preferences := strings.Repeat("3 2 1 4\n4 2 1 3\n4 2 3 1\n4 3 1 2\n", 3)
	for _, c := range []struct {
		game, input string
		changes     []string
	}{
		{"tornado", "3\n10 20 30\n140 0 50\n60 70 80\n", []string{"        sand[r][c] = 0\n", "", "print(lost)", "print(lost + 1)"}},
		{"sharks", threeSharks + preferences, []string{"print(answer)", "print(answer + 2000)"}},
	} {
		if r := debugOn(t, games.Find(c.game), ofTheFamily(t, c.game, c.changes...), c.input); r.Difference != nil || r.Verdict != report.WrongAnswer {
			t.Errorf("%s: %+v", c.game, r.Difference)
		}
	}
}

func TestSandThatIsClearedLastIsNotTakenForSandThatStays(t *testing.T) {
	wrong := ofTheFamily(t, "tornado", "        sand[r][c] = 0\n", "", "lost += rest\n", "lost += rest\n        sand[r][c] = 0\n", "amount * percent // 100", "amount * percent // 100 + (dr == 0 and length > 1 and amount > 0)")
	d := debugOn(t, games.Find("tornado"), wrong, "3\n10 20 30\n940 0 50\n960 70 80\n").Difference
	if d == nil || d.Step != 3 {
		t.Errorf("%+v", d)
	}
}

func TestASpareColumnMayHoldSomethingElse(t *testing.T) {
	tallies := ofTheFamily(t, "rain",
		"input().split())) for _", "input().split())) + [0] for _", "    clouds = [((r", "    water[0][n] += s\n    clouds = [((r",
		"water[r][c] += 1\n    for r, c in clouds:\n        for", "water[r][c] += 2\n    for r, c in clouds:\n        for")
	d := debugOn(t, games.Find("rain"), tallies, "3 1\n5 6 7\n8 9 10\n11 12 13\n1 3\n").Difference
	if d != nil && d.Variable == "water[0][3]" {
		t.Error(d.Message().EN)
	}
}

func TestAPlaceThatIsMadeToCountFromZeroIsNoFault(t *testing.T) {
	lowered := fixture.Edit(vacuum, []string{"r, c, d = map(int, input().split())", "r, c, d = (int(v) + 1 for v in input().split())\nr -= 1\nc -= 1\nd -= 1"})
	wrong := fixture.Edit(lowered, []string{"r, c = r - dr[d], c - dc[d]", "r, c = r - dr[d], c - dc[d] * (2 if m == 5 and n == 4 else 1)", "count += 1", "count += 1 + (c == 3 and n == 4)"})
	d := debugOn(t, games.Find("robot"), wrong, corner).Difference
	if d == nil || d.Variable != "c" || d.Got != "3" || d.Expected != "2" {
		t.Errorf("%+v", d)
	}
}
