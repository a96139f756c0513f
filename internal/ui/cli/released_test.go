package cli

import (
	"encoding/json"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"example.com/gridsim/internal/fixture"
)

// The files of testdata/released were written by commit 7a51dd3. What they show must go on working.

func recorded(t *testing.T, name string) string {
	return fixture.Read(t, filepath.Join(fixture.Root(t), "testdata", "released", name))
}

func gridsim(t *testing.T, args ...string) string {
	cmd := exec.Command("gridsim", append(args, "--lang", "en")...)
	cmd.Dir = fixture.Root(t)
	output, _ := cmd.Output() // what it printed is compared
	return string(output)
}

func TestReleasedFlagsStay(t *testing.T) {
	for line := range strings.Lines(recorded(t, "flags.txt")) {
		if command, flag, _ := strings.Cut(strings.TrimSpace(line), " "); !strings.Contains(gridsim(t, command, "--help"), flag+" ") {
			t.Error("gone:", line)
		}
	}
}

func TestReleasedTracesOpenWhole(t *testing.T) {
	for game, name := range map[string]string{"pinball": "v1-pinball.json", "newgame2": "v1-newgame2.json", "newgame": "v1-newgame-never.json"} {
		if got := gridsim(t, "replay", game, "testdata/released/"+name, "--format", "json"); got != recorded(t, name) {
			t.Error(name, "has changed")
		}
	}
}

func TestReleasedJSONStays(t *testing.T) {
	for _, game := range []string{"pinball", "newgame", "newgame2"} {
		if got := gridsim(t, "solve", game, "examples/"+game+".txt", "--json"); got != recorded(t, "solve-"+game+".json") {
			t.Error(game, got)
		}
	}
	fixture.KeepsFields(t, recorded(t, "solve-never.json"), gridsim(t, "solve", "newgame", "testdata/cases/newgame/nothing-moves.in", "--json"))
	fixture.Need(t, "python3")
	fixture.KeepsFields(t, recorded(t, "test-wrong.json"), gridsim(t, "test", "newgame2", "examples/wrong/newgame2/no_red_after_bounce.py", "--json", "--search-time=0"))
	var several struct{ Solutions []struct{ Solution string } }
	if err := json.Unmarshal([]byte(recorded(t, "test-several.json")), &several); err != nil {
		t.Fatal(err)
	}
	args := []string{"test", "newgame", "--json", "--search-time=0"}
	for _, s := range several.Solutions {
		args = append(args, s.Solution)
	}
	fixture.KeepsFields(t, recorded(t, "test-several.json"), gridsim(t, args...))
}

func TestReleasedGoNamesStay(t *testing.T) {
	fixture.Need(t, "go")
	if output, err := exec.Command("go", "run", "./testdata/released").CombinedOutput(); string(output) != "3 1 <nil> <nil>\n" {
		t.Errorf("%s%v", output, err)
	}
}
