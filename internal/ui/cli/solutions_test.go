package cli

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"example.com/gridsim/internal/check"
	"example.com/gridsim/internal/fixture"
	"example.com/gridsim/internal/games"
)

func expectVerdict(t *testing.T, game, file, source string, right bool, mistakes string) {
	t.Helper()
	path := filepath.Join(t.TempDir(), file)
	if err := os.WriteFile(path, []byte(source), 0o600); err != nil {
		t.Fatal(err)
	}
	output, err := exec.Command("gridsim", "test", game, path, "--json").Output()
	var report solutionJSON
	if json.Unmarshal(output, &report) != nil || (err == nil) != right {
		t.Fatalf("%v: %s", err, output)
	}
	var named []string
	for _, mistake := range report.Mistakes {
		named = append(named, mistake.ID)
	}
	if (report.Verdict == check.Accepted) != right || (report.Counterexample == nil) != right || strings.Join(named, " ") != mistakes {
		t.Errorf("want %q, got %s", mistakes, output)
	}
}

func TestLearnersSolutions(t *testing.T) {
	for _, s := range fixture.Solutions {
		wrong := fixture.Read(t, filepath.Join(fixture.Root(t), s.Path()))
		fixed := fixture.Edit(wrong, s.Fix)
		run := func(name, source string, right bool, mistakes string) {
			t.Run(s.File+"/"+name, func(t *testing.T) {
				if _, err := exec.LookPath(s.Tool); err != nil {
					fixture.Missing(t, s.Tool)
				}
				expectVerdict(t, s.Game, s.File, source, right, mistakes)
			})
		}
		run("as it is", wrong, false, s.Mistakes)
		run("fixed", fixed, true, "")
		for id, slip := range s.Slips {
			run("with "+id, fixture.Edit(fixed, slip), false, id)
		}
	}
}

func TestRightExamplesAreAccepted(t *testing.T) {
	for _, kit := range games.All {
		game := kit.Identity().ID
		expectVerdict(t, game, "main.go", fixture.Read(t, filepath.Join(fixture.Root(t), "examples", "right", game, "main.go")), true, "")
	}
}
