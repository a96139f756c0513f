package diverge_test

import (
	"strings"
	"testing"

	"example.com/gridsim/internal/fixture"
)

func TestADraftWithNowhereToPlayIsToldAtItsLoopOfRounds(t *testing.T) {
	const draft = `n, m, years = map(int, input().split())
field = [list(map(int, input().split())) for _ in range(n)]
for year in range(years):
    age = year + 1
total = 0
for r in range(n):
    for c in range(m):
        total += field[r][c]
print(total)
`
	problem := openFolder(t, "farm", farm, fields)
	const input = "1 2 1\n25 3\n"
	if d := debugOn(t, problem, draft, input).Difference; d == nil || d.Line != 3 || !strings.Contains(d.What.EN, "once it has been read") {
		t.Errorf("%+v", d)
	}
	makesAnother := fixture.Edit(draft, []string{"total = 0", "total = 0\nlast = [[crop + years for crop in row] for row in field]", "+= field", "+= last"})
	if d := debugOn(t, problem, makesAnother, input).Difference; d != nil {
		t.Errorf("it may work the last board out at once: %+v", d)
	}
}

func TestADraftThatCrashesFirstNeedsNoCodeOfItsOwn(t *testing.T) {
	const (
		pests = "import random, sys\nrandom.seed(sys.argv[1])\nprint(3)\nfor _ in range(3): print(*(random.randint(1, 3) for _ in range(3)))\n"
		spray = `n = int(input())
bed = [list(map(int, input().split())) for _ in range(n)]
for kind in (3, 2):
    for r in range(n):
        for c in range(n):
            if bed[r][c] == kind:
                bed[r][c] = -1
print(sum(map(sum, bed)))
`
	)
	d := debugOn(t, openFolder(t, "bed", spray, pests), fixture.Edit(spray, []string{"== kind", "== pest"}), "2\n1 3\n2 1\n").Difference
	if d == nil || d.Variable != "bed[0][1]" || !strings.Contains(d.What.EN, "crashes before that") {
		t.Errorf("%+v", d)
	}
}

func TestAVariableThatIsNotYetMadeIsNotCalledWrong(t *testing.T) {
	crashesFirst := fixture.Edit(farm, []string{"field = [", "assert n > 1\nfield = ["})
	if d := debugOn(t, openFolder(t, "farm", farm, fields), crashesFirst, "1 2 1\n25 3\n").Difference; d != nil {
		t.Errorf("%+v", d)
	}
}

func TestACrashBetweenTwoFunctionsOfARoundLeavesTheBoardHalfDone(t *testing.T) {
	const (
		yearly = `n, m, years = map(int, input().split())
field = [list(map(int, input().split())) for _ in range(n)]
for year in range(years):
    field = [[crop // 2 + 3 for crop in row] for row in field]
print(sum(map(sum, field)))
`
		bySeasons = `def reap():
    for row in range(n):
        for column in range(m):
            field[row][column] //= 2
def count():
    for row in field:
        assert m != 4
def sow():
    for row in range(n):
        for column in range(m):
            field[row][column] += 3
n, m, years = map(int, input().split())
field = [list(map(int, input().split())) for _ in range(n)]
for year in range(years):
    reap()
    count()
    sow()
print(sum(map(sum, field)))
`
	)
	d := debugOn(t, openFolder(t, "seasons", yearly, fields), bySeasons, "1 4 1\n20 30 40 50\n").Difference
	if d == nil || !strings.Contains(d.What.EN, "crashes before that") {
		t.Errorf("%+v", d)
	}
}

func TestADraftThatHangsWithoutChangingItsBoardIsToldAtItsLoop(t *testing.T) {
	const draft = `n, m, years = map(int, input().split())
field = [list(map(int, input().split())) for _ in range(n)]
seen = [[0] * m for _ in range(n)]
while years:
    seen = [[0] * m for _ in range(n)]
    for r in range(n):
        for c in range(m):
            seen[r][c] = 1
`
	problem := openFolder(t, "farm", farm, fields)
	const input = "1 2 1\n25 3\n"
	if d := debugOn(t, problem, draft, input).Difference; d == nil || d.Line != 4 || !strings.Contains(d.What.EN, "never gets to that") {
		t.Errorf("%+v", d)
	}
	keepsMarks := fixture.Edit(draft, []string{"    seen = [[0] * m for _ in range(n)]\n    for", "    for"})
	if d := debugOn(t, problem, keepsMarks, input).Difference; d != nil {
		t.Errorf("the marks may stand for the board: %+v", d)
	}
}

func TestAnEndlessLoopThatIsKeptFromItsChangeIsToldAtTheTest(t *testing.T) {
	const draft = `n, m, years = map(int, input().split())
field = [list(map(int, input().split())) for _ in range(n)]
def reap(r, c):
    if field[r][c] > 200:
        field[r][c] //= 2
while years:
    for r in range(n):
        for c in range(m):
            reap(r, c)
`
	d := debugOn(t, openFolder(t, "farm", farm, fields), draft, "1 2 1\n25 3\n").Difference
	if d == nil || d.Line != 4 || !strings.Contains(d.What.EN, "goes round the loop at line 6") {
		t.Errorf("%+v", d)
	}
}

func TestADraftThatOnlySearchesIsToldThatNothingChanges(t *testing.T) {
	const draft = `n, m, years = map(int, input().split())
field = [list(map(int, input().split())) for _ in range(n)]
seen = [[0] * m for _ in range(n)]
def isGrowing():
    for row in field:
        if any(row):
            return True
    return False
while isGrowing():
    for r in range(n):
        for c in range(m):
            seen[r][c] = 1
    break
print(seen)
`
	d := debugOn(t, openFolder(t, "farm", farm, fields), draft, "1 2 1\n25 3\n").Difference
	if d == nil || d.Line < 9 || !strings.HasSuffix(d.What.EN, "once it has been read.") {
		t.Errorf("%+v", d)
	}
}

func TestASpareRowMayBeInsertedAfterReading(t *testing.T) {
	countsFromOne := fixture.Edit(farm, []string{"for year in", "field.insert(0, [0])\nfor year in",
		"    for r in range(n):\n        for c in range(m):\n            if", "    for r in range(1, n + 1):\n        for c in range(m):\n            if",
		"field[r][c] += r + c + 1", "field[r + 1][c] += r + c + 1 + (n == 1)"})
	d := debugOn(t, openFolder(t, "farm", farm, fields), countsFromOne, "1 2 1\n5 3\n").Difference
	if d == nil || d.Variable != "field[1][0]" || d.Expected != "6" {
		t.Errorf("%+v", d)
	}
}
