package diverge_test

import (
	"testing"

	"example.com/gridsim/internal/fixture"
)

// A loop that does nothing of note uses up a recording, as a search of a large board does.
const idles = "for second in range(t):\n    for idle in range(70000):\n        spare = idle\n"

func TestABoardIsRecordedAloneIfOtherStepsUseUpTheRecording(t *testing.T) {
	wrong := fixture.Edit(learner, []string{"for second in range(t):\n", idles, "heat[c][r] // 3", "min(heat[c][r] // 3, 9)"})
	d := debugOn(t, openFolder(t, "heat", reference, generator), wrong, "2 3 1\n9 0 0\n0 30 3\n").Difference
	if d == nil || d.Variable != "heat[3][2]" || d.Got != "12" || d.Expected != "13" || d.Line != 13 {
		t.Errorf("%+v", d)
	}
}

func TestARoundThatIsCutOffIsNotLeftUndone(t *testing.T) {
	const row = "        for c in range(m - 1, 0, -1):\n            given = heat[c][r] // 3\n            heat[c + 1][r] += given\n            heat[c][r] -= given\n"
	slow := fixture.Edit(learner, []string{
		"    for r in range(1, n + 1):\n" + row,
		"    for r in range(1, 2):\n" + row + "    left = 70000 * (t == 1)\n    while left:\n        left -= 1\n    for r in range(2, n + 1):\n" + row,
		"print(max(", "print(1 + max(",
	})
	if d := debugOn(t, openFolder(t, "heat", reference, generator), slow, "2 3 1\n9 0 0\n0 30 3\n").Difference; d != nil {
		t.Error(d.Message().EN)
	}
}

func TestAListThatOutgrowsTheRecordingLosesNoPiece(t *testing.T) {
	reference := fixture.Edit(boatsByCell, []string{"print(", "    sea[0][0] += [1] * 6\n    sea[1][0] += [2] * 6\nprint("})
	mine := fixture.Edit(boatsInAList, []string{
		"range(count):\n        boats", "range(len(boats)):\n        boats", "min(boats[i][2], 6)", "boats[i][2]",
		"print(", "    boats += [[0, 0, 1] for _ in range(6)] + [[1, 0, 2] for _ in range(6)]\nprint(1000 + ",
	})
	if d := debugOn(t, openFolder(t, "boats", reference, fleets), mine, "1 4\n2 0 1\n").Difference; d != nil {
		t.Error(d.Message().EN)
	}
}
