package check

import (
	"path/filepath"
	"strings"
	"testing"

	"example.com/gridsim/internal/fixture"
	"example.com/gridsim/internal/games"
	"example.com/gridsim/internal/report"
)

func TestASlowProgramBehindItsPrintsIsNotFollowedToTheLargeInputs(t *testing.T) {
	fixture.Need(t, "python3")
	const loudAndSlow = `import time
until = time.process_time() + 1.1 * (n > 4)
while time.process_time() < until:
    pass
print("the water", water)
print(sum(`
	right := fixture.Read(t, filepath.Join(fixture.Root(t), "internal/games/testdata/family/rain.py"))
	path := filepath.Join(t.TempDir(), "a.py")
	fixture.Write(t, path, fixture.Edit(right, []string{"print(sum(", loudAndSlow}))
	r, err := Test(t.Context(), games.Find("rain"), Solution{Path: path}, Options{SearchTime: UsualSearchTime, Fix: true})
	if err != nil {
		t.Fatal(err)
	}
	if r.Verdict != report.WrongAnswer || r.Fix != nil || len(r.Warnings) != 1 || !strings.Contains(r.Warnings[0].Message.EN, "too slow to try the rest") {
		t.Errorf("%s %+v %+v", r.Verdict, r.Warnings, r.Fix)
	}
}

func TestAPrintOnARareEndingIsNoOtherFault(t *testing.T) {
	fixture.Need(t, "python3")
	const loud = `print("the water", n)
if n == 3 and sum(map(sum, water)) % 7 == 3:
    print("a rare ending")
print(sum(`
	right := fixture.Read(t, filepath.Join(fixture.Root(t), "internal/games/testdata/family/rain.py"))
	path := filepath.Join(t.TempDir(), "a.py")
	fixture.Write(t, path, fixture.Edit(right, []string{"print(sum(", loud}))
	r, err := Test(t.Context(), games.Find("rain"), Solution{Path: path}, Options{Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	if len(r.Warnings) != 1 || !strings.Contains(r.Warnings[0].Message.EN, "Without them it passes every small test") {
		t.Errorf("%+v", r.Warnings)
	}
}

func TestAPrintedTimeIsOnlyADebugPrint(t *testing.T) {
	fixture.Need(t, "python3")
	const timed = `import time
def total():
    print("adding up", n)
    return sum(map(sum, water))
print(total())
print("time", time.time_ns())
(sum(`
	right := fixture.Read(t, filepath.Join(fixture.Root(t), "internal/games/testdata/family/rain.py"))
	path := filepath.Join(t.TempDir(), "a.py")
	fixture.Write(t, path, fixture.Edit(right, []string{"print(sum(", timed}))
	r, err := Test(t.Context(), games.Find("rain"), Solution{Path: path}, Options{Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	if len(r.Warnings) != 1 || !strings.Contains(r.Warnings[0].Message.EN, "Without them it passes every small test") {
		t.Errorf("%+v", r.Warnings)
	}
}
