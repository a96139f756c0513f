package pinballkit

import "example.com/gridsim/pinball"

// scores holds the score of every start, by cell and heading. Only those of empty cells mean anything.
type scores [][right + 1]int

// allScores scores every start in time proportional to the cells.
//
// Let no start end the game, and let a black hole send the ball back. Motion is
// then reversible, so every ball is on a closed orbit. A start's game is the
// stretch of its orbit up to the next black hole, or the next visit to its cell.
func allScores(g grid) scores {
	e := newEngine(nil)
	e.load(g)
	all, seen := make(scores, len(g.cells)), make([][right + 1]bool, len(g.cells))
	nextVisit := make([]int, len(g.cells))
	for i, cell := range g.cells {
		for h := up; h <= right; h++ {
			if cell != pinball.Empty || seen[i][h] {
				continue
			}
			orbit := e.orbit(pinball.Ball{Pos: g.pos(i), Heading: h})
			// Going backwards, twice round, each visit has seen the one that follows it.
			nextHole := 2 * len(orbit)
			hitsUpTo := func(step int) int { return orbit[step%len(orbit)].Score + step/len(orbit)*orbit[len(orbit)-1].Score }
			for step := 2*len(orbit) - 1; step >= 0; step-- {
				switch event := orbit[step%len(orbit)]; event.Kind {
				case pinball.Swallowed:
					nextHole = step
				case pinball.Rolled:
					at := g.index(event.Entered)
					if step < len(orbit) {
						all[at][event.Ball.Heading] = hitsUpTo(min(nextHole, nextVisit[at])) - event.Score
						seen[at][event.Ball.Heading] = true
					}
					nextVisit[at] = step
				default:
				}
			}
		}
	}
	return all
}

// orbit returns the steps that bring a ball back to where it is, heading the same way.
func (e *engine) orbit(from pinball.Ball) (steps path) {
	nowhere := pinball.Ball{Pos: pinball.Pos{Row: -1}}
	for event := (pinball.Event{Ball: from}); len(steps) == 0 || event.Ball != from; steps = append(steps, event) {
		if event, _ = e.step(event.Ball, event.Score, nowhere); event.Kind == pinball.Swallowed {
			event.Ball.Heading = reversed(event.Ball.Heading)
		}
	}
	return steps
}

// bestHeading returns the heading that scores most from a cell.
func (s scores) bestHeading(cell int) (best pinball.Heading) {
	for h := up; h <= right; h++ {
		if s[cell][h] > s[cell][best] {
			best = h
		}
	}
	return best
}

// heat returns the best score from each cell, or -1 where no ball can start.
func (s scores) heat(g grid) [][]int {
	rows := make([][]int, g.size)
	for i, cell := range g.cells {
		best := -1
		if cell == pinball.Empty {
			best = s[i][s.bestHeading(i)]
		}
		rows[i/g.size] = append(rows[i/g.size], best)
	}
	return rows
}
