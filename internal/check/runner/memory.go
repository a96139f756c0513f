package runner

import (
	"maps"
	"slices"
	"time"

	"example.com/gridsim/internal/report"
)

// memory holds the last run on each input, so that none is made twice.
type memory struct {
	// Count is of the runs whose outcome was used.
	Count int
	// Runs are in the order of their first making.
	Runs   []*Run
	byText map[string]*Run
}

// recall returns the run on a text, unless there is none or more time might change it.
func (m *memory) recall(text string, limit time.Duration) *Run {
	run := m.byText[text]
	if run != nil && run.Verdict == report.TimeLimit && run.Limit < limit {
		return nil
	}
	return run
}

// remember returns the run that stands for the input from now on.
func (m *memory) remember(run *Run) *Run {
	switch old := m.byText[run.Text]; {
	case old == run, old != nil && old.Verdict != report.TimeLimit: // it may have been started twice, by two cores
		return old
	case old != nil:
		*old = *run
	default:
		m.byText[run.Text] = run
		m.Runs = append(m.Runs, run)
	}
	m.Count++
	return m.byText[run.Text]
}

func (m *memory) forget(outdated func(*Run) bool) {
	m.Runs = slices.DeleteFunc(m.Runs, outdated)
	maps.DeleteFunc(m.byText, func(_ string, run *Run) bool { return outdated(run) })
}

func everyRun(*Run) bool { return true }
