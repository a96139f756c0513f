package cli

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/gridsim/internal/fixture"
	"example.com/gridsim/internal/games"
)

func expectVerdict(t *testing.T, game, file, source string, right bool, mistakes string) {
	t.Helper()
	o, _ := testSource(t, game, file, source, "--search-time=0")
	var named []string
	for _, mistake := range o.Mistakes {
		named = append(named, mistake.ID)
	}
	if (o.Verdict == "accepted") != right || (o.Counterexample == nil) != right || strings.Join(named, " ") != mistakes {
		t.Errorf("want %q, got %+v", mistakes, o)
	}
}

func TestLearnersSolutions(t *testing.T) {
	for _, s := range fixture.Solutions {
		wrong := fixture.Read(t, filepath.Join(fixture.Root(t), s.Path()))
		fixed := fixture.Edit(wrong, s.Fix)
		run := func(name, source string, right bool, mistakes string) {
			t.Run(s.File+"/"+name, func(t *testing.T) {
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
	for _, kit := range games.Drawn {
		game := kit.Identity().ID
		expectVerdict(t, game, "main.go", fixture.Read(t, filepath.Join(fixture.Root(t), "examples", "right", game, "main.go")), true, "")
	}
}

func TestAProgramThatReadsTIsToldThatThereIsNone(t *testing.T) {
	right := fixture.Edit(fixture.Read(t, filepath.Join(fixture.Root(t), fixture.Solutions[1].Path())), fixture.Solutions[1].Fix)
	if o, _ := testSource(t, "newgame2", "a.py", "input()\n"+right, "--search-time=0"); len(o.Hints) != 1 || o.Hints[0].ID != "reads-case-count" {
		t.Errorf("%+v", o.Hints)
	}
}

func TestANamedMistakeGetsALineThoughNoEditMendsIt(t *testing.T) {
	for file, want := range map[string][]int{"newgame2/TwoMistakes.java": {30, 47, 26}, "pinball/edge_cell_skipped.py": {9, 10}} {
		o, _ := testSource(t, filepath.Dir(file), filepath.Base(file), fixture.Read(t, filepath.Join(fixture.Root(t), "examples", "wrong", file)), "--search-time=0")
		var lines []int
		for _, suspect := range o.Suspects {
			lines = append(lines, suspect.Line)
		}
		if !slices.Equal(lines, want) {
			t.Errorf("%s: %+v", file, o.Suspects)
		}
	}
}
