// Package shots finds the first wrong step of a program that plays a ball from many starts, in an order of its own.
// It learns which variables are the ball, and follows the shots that can explain the answer.
package shots

import (
	"context"
	"slices"

	"example.com/gridsim/internal/check/record"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/report"
	"example.com/gridsim/internal/trace"
)

// Watched is a recording, with its input.
type Watched struct {
	Recording *record.Recording
	Board     judge.Shooting
}

// Found is a difference, with the step of the recording that shows it.
type Found struct {
	*report.Difference
	At int
}

// Player is how one program keeps its ball.
type Player struct {
	model   *model
	numbers []number
}

// Learn returns nil if it cannot tell which variables are the ball. practice is a run on the game's Practice.
func Learn(ctx context.Context, practice Watched, watched []Watched) *Player {
	numbers := numbersOf(practice.Recording, watched[0].Recording)
	var runs []*run
	for _, w := range watched {
		runs = append(runs, newRun(w, numbers))
	}
	m := learnFromPractice(ctx, newRun(practice, numbers), runs, len(numbers))
	if m == nil {
		m = learn(ctx, runs, len(numbers))
	}
	if m == nil {
		return nil
	}
	return &Player{m, numbers}
}

// Explain returns the first wrong step of a run, or nil.
// isLow says that its answer is below the right one, which only the best shots can explain.
func (p *Player) Explain(w Watched, isLow bool) *Found {
	if w.Board.Side() > record.MostItems { // a recording does not show it whole
		return nil
	}
	m := p.model
	t := teller{model: m, run: newRun(w, p.numbers), numbers: p.numbers}
	for _, s := range m.shotsOf(t.run, len(t.Steps)) {
		t.courses = append(t.courses, m.follow(t.run, s))
	}
	t.playsOn = playsOn(t.courses)
	if !t.playsOn {
		excuseShortcuts(t.courses)
	}
	if isLow {
		return t.ofBestShots()
	}
	return t.ofAnyShot()
}

// ofAnyShot takes the first that breaks a rule. To end a shot early is no such thing: it may be known to be no better.
func (t teller) ofAnyShot() *Found {
	for _, c := range t.courses {
		switch {
		case c.path == nil && c.heading != "" && len(c.seen) > 1:
			return t.illegalStart(c)
		case c.fault != none:
			return t.fault(c)
		case c.path != nil && c.to == len(t.Steps) && t.isStuck(c):
			return t.stuck(c)
		}
	}
	return nil
}

func (t teller) isStuck(c course) bool {
	const sightings = 100
	last := c.seen[max(len(c.seen)-sightings, 0):]
	isElsewhere := func(step int) bool { return t.place(t.values[step]) != t.place(t.values[last[0]]) }
	return len(last) == sightings && !slices.ContainsFunc(last, isElsewhere)
}

// ofBestShots speaks if the program plays none of them right.
func (t teller) ofBestShots() (first *Found) {
	best, isAnyUnseen := t.bestStarts(), false
	for _, c := range t.courses {
		isAnyUnseen = isAnyUnseen || len(c.seen) == 0
		if c.path == nil || !slices.Contains(best, c.start) {
			continue
		}
		var found *Found
		switch {
		case c.fault != none:
			found = t.fault(c)
		case (c.stopsShort(t.playsOn) || t.dropsTheRest(c)) && (c.to < len(t.Steps) || !t.Cut):
			found = t.shortShot(c)
		}
		if found == nil {
			return nil
		}
		if first == nil {
			first = found
		}
	}
	if first != nil || t.Cut || len(best) == 0 {
		return first
	}
	// A shot that is over at its first move may have been played out of sight.
	if isAnyUnseen && slices.ContainsFunc(best, func(s start) bool { return t.path(s)[1].Brief }) {
		return nil
	}
	return t.neverTried(best[0])
}

// dropsTheRest reports whether a shot that ends where the ball is sent back is no shortcut, as no number then comes to hold its whole score.
func (t teller) dropsTheRest(c course) bool {
	whole := c.path[len(c.path)-1].Score
	if c.stop+1 == len(c.path) || !c.path[c.stop+1].Reverses || whole == c.path[c.stop+1].Score {
		return false
	}
	for step := c.seen[len(c.seen)-1] + 1; step < c.to; step++ {
		for number, value := range t.values[step] {
			isWorkedOut := t.PointOf(step).Kind == record.Statement && value != t.values[step-1][number] && number != t.row && number != t.column
			if isWorkedOut && int(value) == whole {
				return false
			}
		}
	}
	return true
}

func (r *run) bestStarts() (best []start) {
	most := 0
	for row := 1; row <= r.board.Side(); row++ {
		for col := 1; col <= r.board.Side(); col++ {
			for _, heading := range allHeadings {
				s := start{trace.Pos{Row: row, Col: col}, heading}
				path := r.path(s)
				if path == nil || path[len(path)-1].Score < most {
					continue
				}
				if score := path[len(path)-1].Score; score > most {
					best, most = nil, score
				}
				best = append(best, s)
			}
		}
	}
	return best
}
