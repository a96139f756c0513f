package trace_test

import (
	"bytes"
	"io"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"example.com/gridsim/internal/fixture"
	"example.com/gridsim/internal/game"
	"example.com/gridsim/internal/games/newgamekit"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/scan"
	"example.com/gridsim/internal/trace"
	"example.com/gridsim/internal/ui/render"
)

// saved returns traces that released versions wrote. They must open for ever,
// so the files are never regenerated.
func saved(t testing.TB) (texts []string) {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join(fixture.Root(t), "testdata", "released", "v1-*.json"))
	if len(paths) == 0 {
		t.Fatal("no saved traces", err)
	}
	for _, path := range paths {
		texts = append(texts, fixture.Read(t, path))
	}
	return texts
}

func TestSavedTracesOpenAndAreWrittenUnchanged(t *testing.T) {
	for _, text := range saved(t) {
		opened, err := trace.Read(strings.NewReader(text))
		if err != nil {
			t.Fatal(err)
		}
		var again bytes.Buffer
		if err := opened.Write(&again); err != nil || again.String() != text {
			t.Errorf("%s changed: %v", opened.Game, err)
		}
	}
}

func TestDamagedTracesAreRefused(t *testing.T) {
	good := fixture.Read(t, filepath.Join(fixture.Root(t), "testdata", "released", "v1-pinball.json"))
	for _, c := range []struct{ old, new, want string }{
		{`"version":1`, `"version":3`, "update gridsim"},
		{`"version":1`, `"version":2`, "labels"},
		{`"actor":1`, `"actor":2`, "steps[0]"},
		{`"actor":1`, `"actor":"1"`, "line 2"},
		{`"row":3`, `"row":99`, "tokens[0]"},
		{`#ffffff`, `\"/><x`, "tiles"},
		{`Pinball`, `\u001b[2J`, "title"},
		{`"board":[[`, `"board":[[1,`, "board"},
		{"\n]}", "", "line 81"},
		{`"steps":[`, `"steps":[` + strings.Repeat("{},", trace.MaxSteps), "more than 250000 entries in steps"},
		{`"changed":[`, `"changed":[` + strings.Repeat("{},", 100_000), "most of its entries are empty"},
	} {
		_, err := trace.Read(strings.NewReader(strings.Replace(good, c.old, c.new, 1)))
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.40s: got %v, want %s", c.new, err, c.want)
		}
	}
}

func TestAJumpGivesTheSceneThatSteppingGives(t *testing.T) {
	input := fixture.Read(t, filepath.Join(fixture.Root(t), "testdata", "cases", "newgame2", "ends-on-1001.in"))
	played, err := newgamekit.Kit{}.Replay(scan.Text(input, scan.Options{}), game.Choice{Case: 1})
	if err != nil {
		t.Fatal(err)
	}
	line := trace.NewTimeline(played)
	for scene := played.Opener(); !scene.Last(); {
		scene.Advance()
		if got := line.Scene(scene.Index); got.From != scene.From || !reflect.DeepEqual(got.Placed, scene.Placed) {
			t.Fatalf("scene %d differs", scene.Index)
		}
	}
	if end := line.Scene(1 << 30); end.Step().Count != 1001 || len(end.Stacks()[end.Focus()]) < 4 {
		t.Errorf("the last scene is on turn %d, with stacks %v", end.Step().Count, end.Stacks())
	}
}

// Whatever Read accepts, every renderer must be able to draw.
func FuzzRead(f *testing.F) {
	for _, text := range saved(f) {
		f.Add(strings.TrimSuffix(strings.Join(strings.Split(text, "\n")[:3], ""), ",") + "]}")
	}
	f.Fuzz(func(t *testing.T, text string) {
		opened, err := trace.Read(strings.NewReader(text))
		if err != nil {
			return
		}
		clip := render.Clip{Line: trace.NewTimeline(opened), To: len(opened.Steps), Voice: trace.Voice{Lang: lang.English, ZeroBased: true}, Pace: opened.Pace()}
		for _, err := range []error{render.Text(io.Discard, clip, true), render.SVG(io.Discard, clip), render.GIF(io.Discard, clip)} {
			if err != nil {
				t.Fatal(err)
			}
		}
		render.Grid{Color: true}.Lines(clip.Line.Scene(clip.To), render.Whole(opened))
	})
}
