package diverge_test

import (
	"strings"
	"testing"

	"example.com/gridsim/internal/check"
	"example.com/gridsim/internal/fixture"
)

func TestAHalfDoneLastRoundDoesNotHideItsWrongEnd(t *testing.T) {
	const twoSteps = `n, m, seconds = map(int, input().split())
heat = list(map(int, input().split()))
for second in range(seconds):
    heat = heat[-1:] + heat[:-1]
    for c in range(1, 2):
        heat[c] += 2
    heat[0] += 1
print(sum(heat))
`
	learner := fixture.Edit(twoSteps, []string{"range(1, 2)", "range(1, 2 + (heat[3] % 8 == 7))"})
	d := debugOn(t, openFolder(t, "steps", twoSteps, generator), learner, "1 4 1\n9 1 7 5\n").Difference
	if d == nil || d.Variable != "heat[2]" || d.Line != 6 {
		t.Errorf("%+v", d)
	}
}

// The first board cools, and the second adds up what the first has held.
const cooling = `n, m, seconds = map(int, input().split())
heat = [list(map(int, input().split())) for _ in range(n)]
dose = [list(map(int, input().split())) for _ in range(n)]
for second in range(seconds):
    for r in range(n):
        for c in range(m):
            heat[r][c] -= heat[r][c] // 4
    for r in range(n):
        for c in range(m):
            dose[r][c] += heat[r][c]
print(sum(map(sum, dose)))
`

func TestTheReferenceThatShowsTheEarlierDifferenceIsTaken(t *testing.T) {
	inSevenths := fixture.Edit(cooling, []string{
		"heat = [list(map(int, input().split()))", "heat = [[7 * int(v) for v in input().split()]",
		"heat[r][c] // 4", "heat[r][c] // 28 * 7", "+= heat[r][c]", "+= heat[r][c] // 7",
	})
	problem := openFolder(t, "dose", inSevenths, twoBoards, cooling)
	d := debugOn(t, problem, fixture.Edit(cooling, []string{"// 4", "// 4 + (heat[r][c] == 29)"}), "1 2 1\n29 8\n3 3\n").Difference
	if d == nil || d.Variable != "heat[0][0]" || d.Line != 7 {
		t.Errorf("%+v", d)
	}
}

func TestAnInputOnWhichAnotherBoardGoesWrongFirstIsPreferred(t *testing.T) {
	problem := openFolder(t, "dose", cooling, twoBoards)
	const slips = "+= heat[r][c] + (n == 2 and m == 4 and seconds == 2)"
	program := fixture.Edit(cooling, []string{"// 4", "// 4 + (n == 3 and m == 5 and r == c)", "+= heat[r][c]", slips})
	r, err := check.Debug(t.Context(), problem, write(t, t.TempDir(), "mine.py", program), check.Options{})
	if err != nil {
		t.Fatal(err)
	}
	if d := r.Difference; d == nil || !strings.HasPrefix(d.Variable, "heat[") || d.Input == "" {
		t.Errorf("%+v, on %q", d, r.Counterexample.Text)
	}
}

func TestABoardThatNeverChangesIsNotDatedByTheLastPass(t *testing.T) {
	idle := fixture.Edit(learner, []string{"range(m - 1, 0, -1)", "range(m - 1, 0)", "range(t)", "range(t + 1)", "print(", "    if second == t: print("})
	d := debugOn(t, openFolder(t, "heat", reference, generator), idle, "1 3 4\n9 0 0\n").Difference
	if d == nil || d.Step != 0 || !strings.HasPrefix(d.When.EN, "When the program ends") {
		t.Errorf("%+v", d)
	}
}

func TestAFieldOfEachEntryIsPairedWithAPlainList(t *testing.T) {
	const plain = `n, m, seconds = map(int, input().split())
heat = list(map(int, input().split()))
for second in range(seconds):
    for c in range(1, m):
        heat[c] += heat[c - 1] // 3
print(sum(heat))
`
	fields := strings.NewReplacer("list(map(int, input().split()))", "[{'t': int(v)} for v in input().split()]", "heat[c] +=", "heat[c]['t'] +=",
		"heat[c - 1] // 3", "heat[c - 1]['t'] // 3 + (c == 2)", "sum(heat)", "sum(cell['t'] for cell in heat)").Replace(plain)
	d := debugOn(t, openFolder(t, "row", plain, generator), fields, "1 3 2\n9 3 1\n").Difference
	if d == nil || d.Variable != "heat[2]['t']" || d.Line != 5 {
		t.Errorf("%+v", d)
	}
}

func TestADraftThatOnlyReadsNeedNotHaveTheCodesOfTheGame(t *testing.T) {
	const clearing = `n, m, seconds = map(int, input().split())
odd = [[int(v) % 2 for v in input().split()] for _ in range(n)]
for second in range(seconds):
    if odd[0][second] == 1:
        odd[0][second] = -2
print(sum(row.count(-2) for row in odd))
`
	reading, _, _ := strings.Cut(clearing, "for second")
	draft := reading + "print(0)\n"
	d := debugOn(t, openFolder(t, "clear", clearing, generator), draft, "1 4 2\n1 1 2 1\n").Difference
	if d == nil || d.Variable != "odd[0][0]" || !strings.Contains(d.What.EN, "Nothing changes odd") {
		t.Errorf("%+v", d)
	}
	marksApart := reading + `done = [[0] * m for _ in range(n)]
for second in range(seconds):
    if odd[0][second] == 1:
        done[0][second] = 1
`
	if d := debugOn(t, openFolder(t, "clear", clearing, generator), marksApart, "1 4 2\n1 1 2 1\n").Difference; d != nil {
		t.Errorf("with its marks on another board: %s", d.Message().EN)
	}
}
