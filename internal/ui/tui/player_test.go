package tui

import (
	"path/filepath"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"example.com/gridsim/internal/fixture"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/trace"
	"example.com/gridsim/internal/ui/render"
)

func open(t *testing.T, name string, language lang.Lang) *player {
	t.Helper()
	saved, err := trace.Read(strings.NewReader(fixture.Read(t, filepath.Join(fixture.Root(t), "testdata", "released", name))))
	if err != nil {
		t.Fatal(err)
	}
	return newPlayer(trace.NewTimeline(saved), render.Grid{Voice: trace.Voice{Lang: language}, Color: true}, 0, time.Second)
}

func TestKeys(t *testing.T) {
	for keys, want := range map[string]int{ // five pieces, 27 steps
		"left": 0, "right right left": 1, "end": 27, "end right": 27, "end home": 0,
		"down down": 6, "down down right up": 6, "down down up": 1, "down up": 0,
		"t 3 enter": 11, "3 4 backspace enter": 11, "9 9 enter": 27, "3 esc right": 1, "r": 0,
	} {
		p := open(t, "v1-newgame2.json", lang.English)
		for key := range strings.FieldsSeq(keys) {
			p.press(key)
		}
		if p.scene.Index != want {
			t.Errorf("%s: step %d, want %d", keys, p.scene.Index, want)
		}
	}
}

func TestPlayingIgnoresOldTicksAndStopsAtTheEnd(t *testing.T) {
	p := open(t, "v1-newgame2.json", lang.English)
	p.press("space")
	old := tick{p.run}
	p.press("+")
	p.Update(old)
	if p.scene.Index != 0 || p.pace != time.Second/2 {
		t.Fatalf("step %d at pace %v", p.scene.Index, p.pace)
	}
	for range 100 {
		p.Update(tick{p.run})
	}
	if p.playing || !p.scene.Last() {
		t.Errorf("playing %v at step %d", p.playing, p.scene.Index)
	}
}

func TestEveryScreenFitsAndShowsTheAction(t *testing.T) {
	for _, name := range []string{"v1-pinball.json", "v1-newgame2.json", "v1-newgame-never.json"} {
		for _, size := range []tea.WindowSizeMsg{{Width: 1, Height: 1}, {Width: 24, Height: 18}, {Width: 80, Height: 12}, {Width: 80, Height: 24}} {
			p := open(t, name, lang.Korean)
			for p.Update(size); !p.scene.Last(); p.press("right") {
				lines := strings.Split(p.screen(), "\n")
				for _, line := range lines {
					if ansi.StringWidth(line) > size.Width || len(lines) > size.Height {
						t.Fatalf("%s overflows %v:\n%s", name, size, p.screen())
					}
				}
				const actorBackground = "48;5;220"
				if size.Width > 1 && p.scene.Index > 0 && !strings.Contains(p.screen(), actorBackground) {
					t.Fatalf("%s at %v hides the action:\n%s", name, size, p.screen())
				}
			}
		}
	}
}
