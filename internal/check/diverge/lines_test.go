package diverge_test

import (
	"strings"
	"testing"

	"example.com/gridsim/internal/fixture"
	"example.com/gridsim/internal/games"
)

const rain = `n, m = map(int, input().split())
water = [list(map(int, input().split())) for _ in range(n)]
dr, dc = [0, -1, -1, -1, 0, 1, 1, 1], [-1, -1, 0, 1, 1, 1, 0, -1]
def pour(wet):
    for r, c in wet:
        water[r][c] += 1
def copy(wet):
    for r, c in wet:
        water[r][c] += sum(0 <= r + a < n and 0 <= c + b < n and water[r + a][c + b] > 0 for a in (-1, 1) for b in (-1, 1))
def rise(wet):
    clouds = [(r, c) for r in range(n) for c in range(n) if water[r][c] >= 2 and (r, c) not in wet]
    for r, c in clouds:
        water[r][c] -= 2
    return clouds
clouds = [(n - 1, 0), (n - 1, 1), (n - 2, 0), (n - 2, 1)]
orders = [list(map(int, input().split())) for _ in range(m)]
for d, s in orders:
    wet = [((r + dr[d - 1] * s) % n, (c + dc[d - 1] * s) % n) for r, c in clouds]
    pour(wet)
    if wet:
        copy(wet)
    clouds = rise(wet)
print(sum(map(sum, water)))
`

func TestTheLineOfADifference(t *testing.T) {
	fixture.Need(t, "python3")
	const input = "3 2\n5 6 7\n8 9 10\n11 12 13\n1 3\n5 1\n"
	for _, c := range []struct {
		name    string
		changes []string
		line    int
		says    string
	}{
		{"a test keeps it from a call", []string{"if wet:", "if wet and (d, s) != (1, 3):"}, 20, "Line 9 would change water, but line 20 keeps"},
		{"a rule is missing", []string{"    for r, c in clouds:\n        water[r][c] -= 2\n", ""}, 15, "goes on without that step"},
		{"a step too many", []string{"clouds = rise(wet)", "clouds = rise(wet); copy(clouds)"}, 22, "Line 9 wrote that. That is in the call at line 22."},
	} {
		t.Run(c.name, func(t *testing.T) {
			d := debugOn(t, games.Find("21610"), fixture.Edit(rain, c.changes), input).Difference
			if d == nil || d.Line != c.line || !strings.Contains(d.What.EN, c.says) {
				t.Errorf("%+v", d)
			}
		})
	}
}

func TestALoopThatEndsTooSoonIsBlamed(t *testing.T) {
	problem := openFolder(t, "heat", reference, generator)
	const input = "1 3 4\n81 0 0\n"
	short := fixture.Edit(learner, []string{"range(t)", "range(min(t, 3))"})
	if d := debugOn(t, problem, short, input).Difference; d == nil || d.Line != 7 || !strings.Contains(d.What.EN, "The loop at line 7 ends") {
		t.Errorf("%+v", d)
	}
	left := fixture.Edit(learner, []string{"print(", "    if second == 2:\n        break\nprint("})
	if d := debugOn(t, problem, left, input).Difference; d == nil || d.Line != 13 || !strings.Contains(d.What.EN, "Line 13 ends the loop at line 7") {
		t.Errorf("%+v", d)
	}
}

func TestALoopThatEndsTooLateIsBlamed(t *testing.T) {
	long := fixture.Edit(learner, []string{"range(t)", "range(t + (m < 4))"})
	d := debugOn(t, openFolder(t, "heat", reference, generator), long, "1 3 1\n81 0 0\n").Difference
	if d == nil || d.Line != 7 || !strings.Contains(d.What.EN, "should have ended") {
		t.Errorf("%+v", d)
	}
}

func TestAVariableThatCannotMatterIsNotBlamed(t *testing.T) {
	problem := openFolder(t, "heat", reference, generator)
	const input = "1 3 2\n81 0 0\n"
	const wrongIfShort = "print(max(map(max, heat)) + (m < 4))"
	for name, program := range map[string]string{
		"it is never read": `n, m, t = map(int, input().split())
heat = [[1000 + int(v) for v in input().split()] for _ in range(n)]
shown = [[v - 1000 for v in row] for row in heat]
for second in range(t):
    for row in heat:
        for c in range(m - 2, -1, -1):
            given = (row[c] - 1000) // 3
            row[c], row[c + 1] = row[c] - given, row[c + 1] + given
    shown = [[v - 1000 + (m < 4) for v in row] for row in heat]
print(max(map(max, heat)) - 1000 + (m < 4))
`,
		"it is a working copy": fixture.Edit(learner, []string{
			"print(max(map(max, heat)))", "    first = [column[:] for column in heat]\nif m < 4:\n    first[1][1] = -1\n" + wrongIfShort + "\nassert first",
		}),
	} {
		if d := debugOn(t, problem, program, input).Difference; d != nil {
			t.Errorf("%s: %+v", name, d)
		}
	}
}

func TestAReturnToTheRightStateIsNotTheWrongStep(t *testing.T) {
	program := fixture.Edit(learner, []string{
		"heat[c + 1][r] += given", "heat[c + 1][r] += given + (second == 1 and c == 2 and m < 4)",
		"print(", "    for change in (100, -100):\n        heat[1][1] += change\nprint(",
	})
	d := debugOn(t, openFolder(t, "heat", reference, generator), program, "2 3 2\n60 30 0\n9 3 90\n").Difference
	if d == nil || d.Line != 11 || d.Step != 2 {
		t.Errorf("%+v", d)
	}
}

func TestADraftThatOnlyReadsIsToldSo(t *testing.T) {
	problem := openFolder(t, "heat", reference, generator)
	const input = "2 3 1\n9 0 0\n0 30 3\n"
	reading, _, _ := strings.Cut(learner, "for second")
	draft := reading + "print(-1)\n"
	if d := debugOn(t, problem, draft, input).Difference; d == nil || !strings.Contains(d.What.EN, "once it has been read") {
		t.Errorf("%+v", d)
	}
	playsOnACopy := fixture.Edit(learner, []string{"heat[c][r] // 3", "heat[c][r] // 2"})
	if d := debugOn(t, problem, playsOnACopy, input).Difference; d == nil || !strings.HasPrefix(d.Variable, "heat[") {
		t.Errorf("the copy that is left alone is no fault: %+v", d)
	}
}

func TestACrashWhileReadingShowsWhatWasRead(t *testing.T) {
	square := fixture.Edit(learner, []string{"range(m + 1)]", "range(min(m, 4) + 1)]"})
	d := debugOn(t, openFolder(t, "heat", reference, generator), square, "1 5 1\n9 8 7 6 5\n").Difference
	if d == nil || d.Variable != "heat[5][1]" || d.Expected != "5" {
		t.Errorf("%+v", d)
	}
}

func TestAVariableOfAFunctionThatIsNeverReachedIsNotBlamed(t *testing.T) {
	const crashesFirst = `def play(heat):
    for second in range(t):
        for row in heat:
            for c in range(m - 2, -1, -1):
                row[c + 1] += row[c] // 3
                row[c] -= row[c] // 3
    return max(map(max, heat))
n, m, t = map(int, input().split())
print(play([list(map(int, input().split())) for _ in range(n * (6 // (5 - m) > 0))]))
`
	if d := debugOn(t, openFolder(t, "heat", reference, generator), crashesFirst, "1 5 1\n9 8 7 6 5\n").Difference; d != nil {
		t.Errorf("%+v", d)
	}
}

func TestAHangIsToldAtItsOuterLoopAndItsFirstPass(t *testing.T) {
	stuck := fixture.Edit(learner, []string{"for second in range(t):", "while t:", "            heat[c][r] -= given\n", "            heat[c][r] -= given\n    t -= n > 1\n", "heat[c][r] // 3", "heat[c][r] // 3 * (n > 1)"})
	d := debugOn(t, openFolder(t, "heat", reference, generator), stuck, "1 2 1\n9 0\n").Difference
	if d == nil || d.Line != 7 || d.Step != 1 || !strings.Contains(d.What.EN, "goes round") {
		t.Errorf("%+v", d)
	}
}

func TestALoopThatIsLeftAfterItsRoundIsBlamed(t *testing.T) {
	left := fixture.Edit(learner, []string{"heat[c][r] -= given\n", "heat[c][r] -= given\n    if m < 4:\n        break\n"})
	d := debugOn(t, openFolder(t, "heat", reference, generator), left, "2 2 2\n81 0\n0 0\n").Difference
	if d == nil || d.Line != 13 || !strings.Contains(d.What.EN, "Line 13 ends the loop at line 7") {
		t.Errorf("%+v", d)
	}
}

func TestADraftThatChangesNothingIsNotSentToItsReading(t *testing.T) {
	const draft = `n, m, t = map(int, input().split())
heat = []
for r in range(n):
    heat.append([])
    for v in input().split():
        heat[r].append(int(v))
for second in range(t):
    hottest = max(map(max, heat))
print(-1)
`
	d := debugOn(t, openFolder(t, "heat", reference, generator), draft, "2 3 1\n9 0 0\n0 30 3\n").Difference
	if d == nil || d.Line != 7 || !strings.Contains(d.What.EN, "once it has been read") {
		t.Errorf("%+v", d)
	}
}
