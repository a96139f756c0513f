package locate

import (
	"cmp"
	"slices"
	"time"

	"example.com/gridsim/internal/check/runner"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/report"
)

// limitFor is a first, roomy limit. Once the unedited text has run, tighten takes its place.
func (s *search) limitFor(in judge.Input) time.Duration {
	limit := s.Runner.Glance()
	if run := s.Runner.Known(in); run != nil && run.Answered() {
		limit = max(limit, 5*run.Elapsed)
	}
	if s.startsSlowly() {
		limit = max(limit, s.Runner.Patience())
	}
	return limit
}

// startsSlowly reports whether each run has to start an interpreter or a virtual machine.
func (s *search) startsSlowly() bool { return s.setup.Runtime != judge.Native && !s.Program.Warm() }

// tighten allows an edit little more than the unedited text takes, since many edits never end.
func (s *search) tighten(runs []*runner.Run) {
	const afterHang, afterCrash, forOthers = 60 * time.Millisecond, 40 * time.Millisecond, 16 * time.Millisecond
	least := cmp.Or(map[judge.Runtime]time.Duration{judge.Native: 6 * time.Millisecond, judge.JVM: 8 * time.Millisecond, judge.Python: 3 * time.Millisecond}[s.setup.Runtime], forOthers)
	var times []time.Duration
	for _, run := range runs {
		if run.Answered() {
			times = append(times, run.Elapsed)
		}
	}
	slices.Sort(times)
	for _, run := range runs {
		switch {
		case len(times) == 0 && run.BrokeLimit() && s.startsSlowly():
		case len(times) == 0 && run.BrokeLimit(): // an edit that needs longer gets a second chance
			run.Limit = min(run.Limit, afterHang)
		case len(times) == 0:
			run.Limit = 3*run.Elapsed + afterCrash
		case run.Answered():
			run.Limit = least + 2*max(run.Elapsed, times[len(times)/2])
		default:
			run.Limit = least + 2*times[len(times)/2]*time.Duration(len(judge.Cases(run.Input)))
		}
	}
}

// allowance is an edit's limit on the input of an unedited run.
func (c *candidate) allowance(unedited *runner.Run) time.Duration {
	const patience, forALargeInput = 6, 2 * time.Second
	if c.GivesRoom() && unedited.Verdict == report.RuntimeError { // the crash has cut that run short, and says nothing of its time
		return max(unedited.Limit, forALargeInput)
	}
	if c.patient {
		return relaxed(unedited.Limit, patience)
	}
	return unedited.Limit
}

// relaxed multiplies a limit, for an edit that shows promise. A draft may be quick only because it leaves the game early.
func relaxed(limit time.Duration, times time.Duration) time.Duration {
	const least = 40 * time.Millisecond
	return max(times*limit, least)
}
