package cli

import (
	"fmt"
	"os"
	"strings"
	"sync"
	"time"

	"github.com/charmbracelet/x/ansi"
	"golang.org/x/term"

	"example.com/gridsim/internal/lang"
)

// progress is a bar on standard error. It shows on a terminal only, and uses no
// escape sequence, so that it works on any.
type progress struct {
	lang lang.Lang
	// room is the width of the terminal, or 0 if there is none.
	room int

	mu    sync.Mutex
	shown int // the width of what is on the line
	what  lang.Text
	drawn time.Time
}

func (a *app) newProgress() *progress {
	width, _, err := term.GetSize(int(os.Stderr.Fd()))
	if err != nil {
		width = 0
	}
	return &progress{lang: a.lang, room: width}
}

// show says what is being done, and how far it is if total is not 0.
func (p *progress) show(what lang.Text, done, total int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.room == 0 || what == p.what && time.Since(p.drawn) < 50*time.Millisecond {
		return
	}
	line := what.In(p.lang)
	if total > 0 {
		const length = 24
		filled := length * min(done, total) / total
		line = fmt.Sprintf("[%s%s] %d/%d %s", strings.Repeat("#", filled), strings.Repeat("-", length-filled), done, total, line)
	}
	p.what, p.drawn = what, time.Now()
	p.draw(ansi.Truncate(line, p.room-1, ""))
}

func (p *progress) clear() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.shown > 0 {
		p.draw("")
	}
}

func (p *progress) draw(line string) {
	width := ansi.StringWidth(line)
	fmt.Fprint(os.Stderr, line, strings.Repeat(" ", max(p.shown-width, 0)), "\r")
	p.shown = width
}

// wipe clears the line of whatever bar is on it.
func (p *progress) wipe() {
	p.shown = p.room - 1
	p.clear()
}
