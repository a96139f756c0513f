package tui

import (
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/report"
	"example.com/gridsim/internal/trace"
	"example.com/gridsim/internal/ui/render"
)

// twoPasses fills a list in a loop, and gets its second entry wrong.
func twoPasses() *walker {
	w := &report.Walk{
		Source:    []string{"a = [0, 0]", "for i in range(2):", "    a[i] = 5 + i"},
		Variables: []report.WalkVariable{{Name: "a"}},
		Rows:      [][]string{{"0", "0"}, {"5", "0"}, {"5", "6"}},
		Tables:    []report.WalkTable{{Axes: 1, Rows: []int{0}}, {Axes: 1, Rows: []int{1}}, {Axes: 1, Rows: []int{2}}},
		Steps: []report.WalkStep{
			{Line: 1, Changes: [][2]int{{0, 0}}},
			{Line: 2, Loop: 2, BeginsPass: true}, {Line: 3, Loop: 2, Changes: [][2]int{{0, 1}}},
			{Line: 2, Loop: 2, BeginsPass: true}, {Line: 3, Loop: 2, Changes: [][2]int{{0, 2}}},
		},
		Opening: 4,
		Right:   []report.RightState{{Step: 4, Name: "a", Table: report.Table{Rows: [][]string{{"5", "7"}}, IsList: true}}},
	}
	return newWalker(w, &report.Difference{When: lang.Raw("It goes wrong.")}, render.Grid{Voice: trace.Voice{Lang: lang.English}})
}

func TestWalkerKeys(t *testing.T) {
	for keys, want := range map[string]int{
		"left": 3, "right": 4, "up": 3, "up up": 1, "home down down": 3, "home f": 4, "enter": 4, "a enter": 2, "home end": 4,
	} {
		w := twoPasses()
		for key := range strings.FieldsSeq(keys) {
			w.press(key)
		}
		if w.step != want {
			t.Errorf("%s leads to step %d, want %d", keys, w.step, want)
		}
	}
}

func TestAClickOnACellGoesToItsWrite(t *testing.T) {
	w := twoPasses()
	screen := strings.Split(w.View().Content, "\n")
	for y, line := range screen {
		if strings.Contains(line, "[6]") && strings.Contains(line, "7") {
			w.Update(tea.MouseClickMsg{X: strings.Index(line, "5"), Y: y})
		}
	}
	if w.step != 2 || screen[1] != "It goes wrong." {
		t.Errorf("step %d, after\n%s", w.step, strings.Join(screen, "\n"))
	}
}

func TestTheDecidingTryIsToldWhereItBegins(t *testing.T) {
	const told = "It is this try."
	w := twoPasses()
	w.difference, w.Try = nil, lang.Raw(told)
	if screen := w.View().Content; !strings.Contains(screen, told) || !strings.Contains(screen, "deciding try") {
		t.Error(screen)
	}
	w.press("home")
	if strings.Contains(w.View().Content+Still(w.Walk, w.grid, 80), told) {
		t.Error("it is told at another step, or again in a pipe")
	}
}
