package tui

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/ui/render"
)

// gridFrame is the lines that a grid adds to its rows: the numbers, the top and the bottom.
const gridFrame = 3

func (p *player) View() tea.View {
	view := tea.NewView(p.screen())
	view.AltScreen = true
	return view
}

func (p *player) screen() string {
	lines := append([]string{p.header()}, p.grid.Lines(p.scene, p.window)...)
	lines = append(lines, p.legend()...)
	lines = append(lines, p.caption()...)
	return fitScreen(lines, p.keys(), p.width, p.height)
}

func (p *player) say(text lang.Text) string { return p.grid.Voice.Say(text) }

func (p *player) header() string {
	state := lang.T("paused", "멈춤")
	if p.playing {
		state = lang.T("playing", "재생 중")
	}
	parts := []string{
		fmt.Sprintf("%s %d", p.say(p.scene.Counter), p.scene.Step().Count),
		p.say(lang.F("step %d/%d", "%d/%d단계", p.scene.Index, len(p.scene.Steps))),
		p.say(lang.F("%s, %.3g/s", "%s, 초당 %.3g", state, min(float64(time.Second)/float64(p.pace), 999))),
	}
	if p.scene.Repeating() {
		parts = append(parts, p.say(lang.T("repeats for ever", "무한 반복 구간")))
	}
	status := strings.Join(parts, "   ")
	if titled := p.say(p.scene.Title) + "   " + status; ansi.StringWidth(titled) <= p.width {
		status = titled
	}
	return ansi.Style{}.Bold().Styled(status)
}

// legend gives way to the board on a small screen.
func (p *player) legend() []string {
	if p.height < 20 || p.width < 60 {
		return nil
	}
	return append(flow(strings.Split(p.grid.Legend(p.line.Trace), "   "), p.width), "")
}

func (p *player) caption() []string {
	text := p.say(p.scene.Caption())
	if p.scene.Last() {
		text += "\n" + p.say(p.scene.Ending)
	}
	return strings.Split(ansi.Wrap(text, p.width, ""), "\n")
}

func (p *player) keys() []string {
	counter := lang.T(strings.ToLower(p.scene.Counter.EN), p.scene.Counter.KO)
	if p.jumping {
		last := p.line.Scene(len(p.line.Steps)).Step().Count
		return flow([]string{
			p.say(lang.F("Go to %s (up to %d): %s_", "이동할 %s(최대 %d): %s_", counter, last, p.typed)),
			p.say(lang.T("Enter go", "Enter 이동")), p.say(lang.T("Esc cancel", "Esc 취소")),
		}, p.width)
	}
	sideways, upright := arrows(p.grid)
	keys := []lang.Text{
		lang.F("%s step", "%s 한 단계", sideways), lang.F("%s %s", "%s %s", upright, counter),
		lang.T("Space play/pause", "Space 재생/멈춤"), lang.T("+/- speed", "+/- 속도"),
		lang.F("t go to %s", "t %s 지정", counter), lang.T("Home/End first/last", "Home/End 처음/끝"),
	}
	if p.line.RepeatsFrom > 0 {
		keys = append(keys, lang.T("r where it repeats", "r 반복 시작점"))
	}
	if p.window != render.Whole(p.line.Trace) {
		keys = append(keys, lang.T("wasd scroll", "wasd 스크롤"))
	}
	return keyLines(keys, p.grid, p.width)
}

// follow fits the window to the screen, and scrolls only when the action nears its edge.
func (p *player) follow() {
	t, focus := p.line.Trace, p.scene.Focus()
	const usualCaption, usualKeys = 2, 2 // reserved, so that the board does not jump from step to step
	rows := p.height - 1 - gridFrame - len(p.legend()) - max(len(p.caption()), usualCaption) - max(len(p.keys()), usualKeys)
	cols := (p.width - len(strconv.Itoa(t.Size())) - 3) / render.CellWidth(t)
	for ; ; cols-- { // tall stacks widen their columns
		p.window.Rows, p.window.Cols = rows, cols
		w := p.window.Within(t)
		w.Top, w.Left = keepInView(w.Top, w.Rows, focus.Row), keepInView(w.Left, w.Cols, focus.Col)
		p.window = w.Within(t)
		if t.Trail || cols <= 1 || ansi.StringWidth(p.grid.Lines(p.scene, p.window)[1]) <= p.width {
			return
		}
	}
}

func keepInView(first, span, focus int) int {
	lead := min(3, (span-1)/2)
	return min(max(first, focus+lead-span+1), focus-lead)
}

func (p *player) pan(key string) {
	down, across := max(p.window.Rows/3, 1), max(p.window.Cols/3, 1)
	switch key {
	case "w":
		p.window.Top -= down
	case "s":
		p.window.Top += down
	case "a":
		p.window.Left -= across
	default:
		p.window.Left += across
	}
	p.window = p.window.Within(p.line.Trace)
}
