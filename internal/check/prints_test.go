package check

import (
	"path/filepath"
	"strings"
	"testing"

	"example.com/gridsim/internal/fixture"
	"example.com/gridsim/internal/games"
	"example.com/gridsim/internal/report"
)

// rainEndingWith tests a right solution, with other text in place of the start of its last print.
func rainEndingWith(t *testing.T, ending string, options Options) *report.Report {
	t.Helper()
	fixture.Need(t, "python3")
	right := fixture.Read(t, filepath.Join(fixture.Root(t), "internal/games/testdata/family/rain.py"))
	path := filepath.Join(t.TempDir(), "a.py")
	fixture.Write(t, path, fixture.Edit(right, []string{"print(sum(", ending}))
	r, err := Test(t.Context(), games.Find("rain"), Solution{Path: path}, options)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func expectOnlyDebugPrints(t *testing.T, r *report.Report) {
	t.Helper()
	if len(r.Warnings) != 1 || !strings.Contains(r.Warnings[0].Message.EN, "Without them it passes every small test") {
		t.Errorf("%+v", r.Warnings)
	}
}

func TestASlowProgramBehindItsPrintsIsNotFollowedToTheLargeInputs(t *testing.T) {
	const loudAndSlow = `import time
until = time.process_time() + 1.1 * (n > 4)
while time.process_time() < until:
    pass
print("the water", water)
print(sum(`
	r := rainEndingWith(t, loudAndSlow, Options{SearchTime: UsualSearchTime, Fix: true})
	if r.Verdict != report.WrongAnswer || r.Fix != nil || len(r.Warnings) != 1 || !strings.Contains(r.Warnings[0].Message.EN, "too slow to try the rest") {
		t.Errorf("%s %+v %+v", r.Verdict, r.Warnings, r.Fix)
	}
}

func TestAPrintOnARareEndingIsNoOtherFault(t *testing.T) {
	const loud = `print("the water", n)
if n == 3 and sum(map(sum, water)) % 7 == 3:
    print("a rare ending")
print(sum(`
	expectOnlyDebugPrints(t, rainEndingWith(t, loud, Options{Seed: 1}))
}

func TestAPrintedTimeIsOnlyADebugPrint(t *testing.T) {
	const timed = `import time
def total():
    print("adding up", n)
    return sum(map(sum, water))
print(total())
print("time", time.time_ns())
(sum(`
	expectOnlyDebugPrints(t, rainEndingWith(t, timed, Options{Seed: 1}))
}

func TestASelfTestAfterTheAnswerIsOnlyDebugPrints(t *testing.T) {
	selfTest := "print(sum(map(sum, water)))\n" + strings.Repeat("print('passed')\n", 12) + "(sum("
	expectOnlyDebugPrints(t, rainEndingWith(t, selfTest, Options{Seed: 1}))
}
