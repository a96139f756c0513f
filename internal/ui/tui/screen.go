package tui

import (
	"context"
	"errors"
	"os/signal"
	"strings"
	"syscall"

	tea "charm.land/bubbletea/v2"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/ui/render"
	"github.com/charmbracelet/x/ansi"
)

func run(model tea.Model) error {
	// Bubble Tea restores the terminal after SIGINT and SIGTERM, but not after these.
	ctx, stop := signal.NotifyContext(context.Background(), syscall.SIGHUP, syscall.SIGQUIT)
	defer stop()
	_, err := tea.NewProgram(model, tea.WithContext(ctx)).Run()
	if errors.Is(err, tea.ErrInterrupted) || ctx.Err() != nil {
		return nil
	}
	return err
}

// fitScreen keeps the keys at the foot, and cuts off what does not fit above them.
func fitScreen(lines, keys []string, width, height int) string {
	room := max(height-len(keys), 1)
	lines = append(lines, make([]string, max(room-len(lines), 0))...)
	lines = append(lines[:room], keys...)
	for i, line := range lines {
		lines[i] = ansi.Truncate(line, width, "")
	}
	return strings.Join(lines[:min(len(lines), height)], "\n")
}

func arrows(grid render.Grid) (sideways, upright string) {
	if grid.ASCII {
		return "h/l", "k/j"
	}
	return "←→", "↑↓"
}

// keyLines lists keys, each a name and then what it does, and last the one that quits.
func keyLines(keys []lang.Text, grid render.Grid, width int) []string {
	var items []string
	for _, key := range append(keys, lang.T("q quit", "q 종료")) {
		name, action, _ := strings.Cut(grid.Voice.Say(key), " ")
		items = append(items, ansi.Style{}.Bold().Styled(name)+" "+action)
	}
	return flow(items, width)
}

// flow fills lines with items, never breaking one.
func flow(items []string, width int) (lines []string) {
	for _, item := range items {
		if last := len(lines) - 1; last >= 0 && ansi.StringWidth(lines[last]+"   "+item) <= width {
			lines[last] += "   " + item
		} else {
			lines = append(lines, item)
		}
	}
	return lines
}
