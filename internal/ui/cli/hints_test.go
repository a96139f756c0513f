package cli

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"example.com/gridsim/internal/fixture"
)

func TestTheTerminalAsksAboutReadingOnlyIfTheRecordingLeavesItOpen(t *testing.T) {
	fixture.Need(t, "python3")
	right := fixture.Read(t, filepath.Join(fixture.Root(t), "internal", "games", "testdata", "family", "migration.py"))
	for slip, isAsked := range map[[2]string]bool{{"print(days)", "print(day)"}: false, {"days = 0", "days = int(input())"}: true} {
		path := filepath.Join(t.TempDir(), "mine.py")
		fixture.Write(t, path, fixture.Edit(right, slip[:]))
		output, _ := exec.Command("gridsim", "test", "migration", path, "--search-time=0", "--lang=en").Output() // it exits with 1
		told := string(output)
		if strings.Count(told, "Hint: it crashes on all") != 1 || strings.Contains(told, "does it read the input") != isAsked {
			t.Errorf("%s: %s", slip[1], told)
		}
	}
}
