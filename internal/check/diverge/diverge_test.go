package diverge_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/gridsim/internal/check"
	"example.com/gridsim/internal/fixture"
	"example.com/gridsim/internal/games"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/report"
)

// Each second, a cell gives a third of its heat to the one on its right. The answer is the heat of the hottest.
const (
	generator = `import random, sys
random.seed(sys.argv[1])
n, m = random.randint(2, 3), random.randint(4, 5)
print(n, m, random.randint(2, 4))
for _ in range(n): print(*(random.randint(0, 30) for _ in range(m)))
`
	reference = `n, m, seconds = map(int, input().split())
secret = [list(map(int, input().split())) for _ in range(n)]
for _ in range(seconds):
    for row in secret:
        for c in range(m - 2, -1, -1):
            row[c + 1] += row[c] // 3
            row[c] -= row[c] // 3
print(max(map(max, secret)))
`
	// The learner counts from 1, keeps columns first, and has a copy that goes stale.
	learner = `n, m, t = map(int, input().split())
heat = [[0] * (n + 1) for _ in range(m + 1)]
for r in range(1, n + 1):
    for c, v in enumerate(input().split()):
        heat[c + 1][r] = int(v)
first = [column[:] for column in heat]
for second in range(t):
    for r in range(1, n + 1):
        for c in range(m - 1, 0, -1):
            given = heat[c][r] // 3
            heat[c + 1][r] += given
            heat[c][r] -= given
print(max(map(max, heat)))
`
)

func write(t *testing.T, dir, name, text string) string {
	t.Helper()
	path := filepath.Join(dir, name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func debugOn(t *testing.T, problem judge.Problem, program, input string) *report.Report {
	t.Helper()
	in, err := problem.Load(t.Context(), input)
	if err != nil {
		t.Fatal(err)
	}
	r, err := check.Debug(t.Context(), problem, write(t, t.TempDir(), "mine.py", program), check.Options{Input: in})
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func callsStatesRight(r *report.Report) bool {
	return slices.ContainsFunc(r.Hints, func(h judge.Remark) bool { return h.ID == report.StatesAreRight })
}

func TestInAFolder(t *testing.T) {
	fixture.Need(t, "python3")
	problem := openFolder(t, "heat", reference, generator)
	debug := func(changes ...string) *report.Report {
		return debugOn(t, problem, fixture.Edit(learner, changes), "2 3 1\n9 0 0\n0 30 3\n")
	}

	r := debug("heat[c][r] // 3", "min(heat[c][r] // 3, 9)")
	if d := r.Difference; d == nil || d.Variable != "heat[3][2]" || d.Got != "12" || d.Expected != "13" || d.Line != 11 || d.Step != 1 {
		t.Fatalf("%+v", d)
	}
	if w := r.Walk; w.Steps[w.Opening].Line != 11 || w.Variables[w.Paired].Name != "heat" || strings.Contains(r.Difference.Message().EN, "secret") {
		t.Error(w.Steps[w.Opening], r.Difference.Message())
	}

	r = debug("print(max(map(max, heat)))", "print(max(map(max, first)))")
	if r.Difference != nil || !callsStatesRight(r) {
		t.Errorf("only the answer is wrong: %+v %+v", r.Difference, r.Hints)
	}

	r = debug("heat[c + 1][r] = int(v)", "heat[c + 1][r] = 7 * int(v) + 5")
	if r.Difference != nil || len(r.Hints) > 0 || r.Verdict != report.WrongAnswer || len(r.Walk.Steps) == 0 {
		t.Errorf("nothing can be paired: %+v %+v", r.Difference, r.Hints)
	}

	if r = debug(); r.Difference != nil || r.Verdict != report.Accepted || len(r.Walk.Steps) == 0 {
		t.Errorf("it is right: %+v", r.Difference)
	}
}

func TestWhenStatesAreCalledRight(t *testing.T) {
	stale := fixture.Edit(learner, []string{"print(max(map(max, heat)))", "    if m > 3: first = [column[:] for column in heat]\nprint(max(map(max, first)))"})
	if !callsStatesRight(debugOn(t, openFolder(t, "heat", reference, generator), stale, "1 3 2\n81 0 0\n")) {
		t.Error("a stale copy does not speak against the board")
	}
	const settled = "2 2\n0 0 0\n1 0 0\n"
	problem := openFolder(t, "stones", plainStones, stones)
	miscounts := fixture.Edit(plainStones, []string{"r * sum(well[r])", "r * well[r].count(1) + (n < 3)"})
	if !callsStatesRight(debugOn(t, problem, miscounts, settled)) {
		t.Error("the board rests, as it should")
	}
	marks := fixture.Edit(miscounts, []string{"and not well[r][c]:", "== 1 and well[r][c] != 1:", "for _ in range(seconds):", "for _ in range(seconds):\n    well = [[v or 2 for v in row] for row in well]"})
	if callsStatesRight(debugOn(t, problem, marks, settled)) {
		t.Error("none of its changes was compared")
	}
}

func TestDebugLooksBehindDebugPrints(t *testing.T) {
	const input = "2 3 1\n9 0 0\n0 30 3\n"
	problem := openFolder(t, "heat", reference, generator)
	loud := fixture.Edit(learner, []string{"print(max(", "print(heat)\nprint(max("})
	warnsOfPrints := func(r *report.Report) bool {
		return slices.ContainsFunc(r.Warnings, func(w judge.Remark) bool { return w.ID == "debug-output" && w.Line == 13 })
	}

	r := debugOn(t, problem, fixture.Edit(loud, []string{"heat[c][r] // 3", "min(heat[c][r] // 3, 9)"}), input)
	if d := r.Difference; d == nil || d.Line != 11 || !warnsOfPrints(r) || r.Counterexample.Text != input || r.Counterexample.Got != "21\n" {
		t.Errorf("both faults should be told: %+v %+v %+v", d, r.Warnings, r.Counterexample)
	}

	r = debugOn(t, problem, loud, input)
	if r.Difference != nil || !warnsOfPrints(r) || r.Verdict != report.WrongAnswer || len(r.Walk.Steps) == 0 {
		t.Errorf("only the print is wrong: %+v %+v", r.Difference, r.Warnings)
	}
}

func TestInAGameThatCrashesLater(t *testing.T) {
	path := write(t, t.TempDir(), "mine.py", newGame2(t, "for j in moving:", "for j in [i]:"))
	r, err := check.Test(t.Context(), games.Find("newgame2"), check.Solution{Path: path}, check.Options{})
	if err != nil {
		t.Fatal(err)
	}
	if d := r.Difference; r.Verdict != report.RuntimeError || d == nil || !strings.HasPrefix(d.Variable, "pieces[") || d.Line != 23 || !strings.Contains(d.What.EN, "is still") {
		t.Errorf("%s %+v", r.Verdict, d)
	}
}

// With its sign wrong, mending the loop gives no right answer. Only the states can show that it is progress.
func TestEditsThatEachGetFurtherAreChained(t *testing.T) {
	fixture.Need(t, "python3")
	wrong := fixture.Edit(learner, []string{"range(m - 1, 0, -1)", "range(m - 1, 1, -1)", "print(max(map(max, heat)))", "print(-max(map(max, heat)))"})
	r, err := check.Test(t.Context(), openFolder(t, "heat", reference, generator), check.Solution{Path: write(t, t.TempDir(), "mine.py", wrong)}, check.Options{SearchTime: 10 * time.Minute, Fix: true})
	if err != nil {
		t.Fatal(err)
	}
	if r.Fix == nil || len(r.Fix.Changes()) != 4 {
		t.Errorf("%+v %+v", r.Suspects, r.Fix)
	}
}

func TestEditsAreChainedThoughTheCounterexampleShowsNoDifference(t *testing.T) {
	fixture.Need(t, "python3")
	problem := openFolder(t, "heat", reference, generator)
	wrong := fixture.Edit(learner, []string{"[r] += given", "[r] -= given", "print(max(map(max, heat)))", "print(-max(map(max, heat)))"})
	still, err := problem.Load(t.Context(), "1 2 1\n1 2\n")
	if err != nil {
		t.Fatal(err)
	}
	options := check.Options{Input: still, Recalled: true, SearchTime: 10 * time.Minute, Fix: true}
	r, err := check.Test(t.Context(), problem, check.Solution{Path: write(t, t.TempDir(), "mine.py", wrong)}, options)
	if err != nil {
		t.Fatal(err)
	}
	if r.Fix == nil || len(r.Fix.Changes()) != 4 || r.Difference.Input == "" {
		t.Errorf("%+v %+v", r.Suspects, r.Fix)
	}
}

func TestAGameIsFollowedToItsThousandthTurn(t *testing.T) {
	fixture.Need(t, "python3")
	path := filepath.Join(fixture.Root(t), fixture.Solutions[3].Path())
	r, err := check.Debug(t.Context(), games.Find("newgame"), path, check.Options{})
	if err != nil {
		t.Fatal(err)
	}
	if d := r.Difference; d == nil || !strings.Contains(d.When.EN, "Turn 1000") || d.Line != 14 {
		t.Errorf("%+v %+v", d, r.Hints)
	}
}

func TestAnotherInputIsTakenOnlyIfNoneWasChosen(t *testing.T) {
	fixture.Need(t, "python3")
	wrong := fixture.Edit(learner, []string{"heat[c][r] // 3", "min(heat[c][r] // 3, 9)", "max(map(max, heat))", "max(map(max, heat)) or 1"})
	problem, path := openFolder(t, "heat", reference, generator), write(t, t.TempDir(), "mine.py", wrong)
	cold, err := problem.Load(t.Context(), "1 2 1\n0 0\n")
	if err != nil {
		t.Fatal(err)
	}
	r, err := check.Debug(t.Context(), problem, path, check.Options{Input: cold})
	if err != nil || r.Difference != nil {
		t.Fatal(err, r.Difference)
	}
	r, err = check.Debug(t.Context(), problem, path, check.Options{Input: cold, Recalled: true})
	if err != nil || r.Difference == nil {
		t.Fatal(err, r.Hints)
	}
	if d := r.Difference; d.Input == "" || d.Input == cold.Text() || r.Watched != d.Input || r.Walk.Steps[r.Walk.Opening].Line != d.Line {
		t.Errorf("%+v", d)
	}
}

func TestANegativeMarkIsToldAsItIs(t *testing.T) {
	fixture.Need(t, "python3")
	wrong := fixture.Edit(learner, []string{
		"int(v)", "int(v) or -9",
		"given = heat[c][r] // 3", "given = max(heat[c][r], 0) // 3",
		"heat[c + 1][r] += given", "heat[c + 1][r] = (max(heat[c + 1][r], 0) + given) % 35 or -9",
	})
	r := debugOn(t, openFolder(t, "heat", reference, generator), wrong, "1 2 1\n15 30\n")
	if d := r.Difference; d == nil || d.Got != "-9" || d.Expected != "35" {
		t.Errorf("%+v", d)
	}
}

// Most writes of the board are of its turning. The one that is left undone is an erasure.
func TestTheLineOfAMissedChangeIsOneThatMakesSuchChanges(t *testing.T) {
	fixture.Need(t, "python3")
	const discs = `n, m, t = map(int, input().split())
disc = [list(map(int, input().split())) for _ in range(n)]
for _ in range(t):
    x, d, k = map(int, input().split())
    for i in range(x - 1, n, x):
        for _ in range(k):
            disc[i].insert(m - 1 if d else 0, disc[i].pop(0 if d else -1))
    left = [(i, j) for i in range(n) for j in range(m) if disc[i][j]]
    same = [(i, j) for i, j in left if disc[i][j] in [disc[i][j - 1], disc[i][(j + 1) % m]] + [disc[a][j] for a in (i - 1, i + 1) if 0 <= a < n] and disc[i][j] != 777]
    disc = [[0 if (i, j) in same else disc[i][j] for j in range(m)] for i in range(n)]
    if left and not same:
        mean = sum(map(sum, disc)) / len(left)
        for i, j in left:
            disc[i][j] += (disc[i][j] < mean) - (disc[i][j] > mean)
print(sum(map(sum, disc)))
`
	r := debugOn(t, games.Find("17822"), discs, "2 2 1\n777 777\n777 777\n2 0 1\n")
	if d := r.Difference; d == nil || d.Got != "777" || d.Line != 10 {
		t.Errorf("%+v", d)
	}
}

func TestRightAnswersThatHangOnLittleOfTheBoardDoNotHideItsFault(t *testing.T) {
	const firstCell = "print(secret[0][0] + (secret[1][2] if secret[0][1] % 5 == 0 else 0))"
	problem := openFolder(t, "corner", fixture.Edit(reference, []string{"print(max(map(max, secret)))", firstCell}), generator)
	slip := fixture.Edit(reference, []string{"print(max(map(max, secret)))", firstCell, "row[c + 1] += row[c] // 3", "row[c + 1] += row[c] // 3 + (c == 1)"})
	d := debugOn(t, problem, slip, "2 4 1\n0 0 0 0\n9 9 9 9\n").Difference
	if d == nil || d.Line != 6 {
		t.Errorf("%+v", d)
	}
}
