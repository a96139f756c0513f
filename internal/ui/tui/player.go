// Package tui is the terminal player of traces, and of recorded runs.
package tui

import (
	"strconv"
	"time"

	tea "charm.land/bubbletea/v2"

	"example.com/gridsim/internal/trace"
	"example.com/gridsim/internal/ui/render"
)

// Play shows a trace from the given scene until the user quits. Keys come from
// the terminal even when standard input is a pipe.
func Play(line *trace.Timeline, grid render.Grid, from int, pace time.Duration) error {
	return run(newPlayer(line, grid, from, pace))
}

// The limits of the time that a step shows, and the time between two redraws.
const (
	slowest = 4 * time.Second
	fastest = time.Millisecond
	frame   = 30 * time.Millisecond
)

type player struct {
	line  *trace.Timeline
	grid  render.Grid
	scene trace.Scene

	width, height int
	window        render.Window

	playing bool
	pace    time.Duration
	// run counts the presses of play, so that a tick of an earlier one is ignored.
	run int

	// typed is the number being entered for a jump.
	typed   string
	jumping bool
}

type tick struct{ run int }

func newPlayer(line *trace.Timeline, grid render.Grid, from int, pace time.Duration) *player {
	p := &player{line: line, grid: grid, pace: pace, width: 80, height: 24}
	p.goTo(from)
	return p
}

func (p *player) Init() tea.Cmd { return nil }

func (p *player) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		if msg.Width > 0 && msg.Height > 0 {
			p.width, p.height = msg.Width, msg.Height
			p.follow()
		}
	case tick:
		if p.playing && msg.run == p.run {
			p.goTo(p.scene.Index + int(max(1, frame/p.pace)))
			p.playing = !p.scene.Last()
			return p, p.nextTick()
		}
	case tea.KeyPressMsg:
		return p, p.press(latin(msg.String()))
	}
	return p, nil
}

// latin returns the letter on the key that types a Hangul letter, so that the
// keys work whichever input mode is on.
func latin(key string) string {
	if letter, ok := map[string]string{"ㅂ": "q", "ㅅ": "t", "ㅈ": "w", "ㅁ": "a", "ㄴ": "s", "ㅇ": "d", "ㄹ": "f"}[key]; ok {
		return letter
	}
	return key
}

func (p *player) press(key string) tea.Cmd {
	if p.enterNumber(key) {
		return nil
	}
	switch key {
	case "q", "esc", "ctrl+c":
		return tea.Quit
	case "ctrl+z":
		return tea.Suspend
	case "space":
		p.playing = !p.playing
		if p.playing && p.scene.Last() {
			p.goTo(0)
		}
		return p.restart()
	case "+", "=":
		p.pace = max(p.pace/2, fastest)
		return p.restart()
	case "-", "_":
		p.pace = min(p.pace*2, slowest)
		return p.restart()
	case "w", "a", "s", "d":
		p.pan(key)
	default:
		if target, ok := p.target(key); ok {
			p.playing = false
			p.goTo(target)
		}
	}
	return nil
}

// target returns the scene that a key leads to.
func (p *player) target(key string) (int, bool) {
	index, count := p.scene.Index, p.scene.Step().Count
	switch key {
	case "right", "l":
		return index + 1, true
	case "left", "h":
		return index - 1, true
	case "down", "j", "pgdown":
		return p.line.Reaching(count + 1), true
	case "up", "k", "pgup":
		if first := p.line.Reaching(count); first < index {
			return first, true
		}
		return min(p.line.Reaching(count-1), index-1), true
	case "home", "g":
		return 0, true
	case "end", "G":
		return len(p.line.Steps), true
	case "r":
		return p.line.RepeatsFrom, p.line.RepeatsFrom > 0
	default:
		return 0, false
	}
}

// enterNumber handles the keys of a jump, and reports whether this was one.
func (p *player) enterNumber(key string) bool {
	switch isDigit := len(key) == 1 && key[0] >= '0' && key[0] <= '9'; {
	case key == "t":
		p.jumping, p.playing = true, false
	case isDigit:
		p.jumping, p.playing = true, false
		if len(p.typed) < 7 {
			p.typed += key
		}
	case !p.jumping || key == "ctrl+c":
		return false
	case key == "backspace":
		p.typed = p.typed[:max(len(p.typed)-1, 0)]
	default:
		if count, err := strconv.Atoi(p.typed); err == nil && key == "enter" {
			p.goTo(p.line.Reaching(count))
		}
		p.jumping, p.typed = false, ""
	}
	return true
}

func (p *player) goTo(index int) {
	p.scene = p.line.Scene(index)
	p.follow()
}

func (p *player) restart() tea.Cmd {
	p.run++
	return p.nextTick()
}

func (p *player) nextTick() tea.Cmd {
	if !p.playing {
		return nil
	}
	next := tick{p.run}
	return tea.Tick(max(p.pace, frame), func(time.Time) tea.Msg { return next })
}
