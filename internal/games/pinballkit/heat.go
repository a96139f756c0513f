package pinballkit

import (
	"example.com/gridsim/internal/games/pinballkit/board"
	"example.com/gridsim/pinball"
)

// scores holds the score of every start, by cell and heading. Only those of empty cells mean anything.
type scores [][right + 1]int

// allScores scores every start in time proportional to the cells.
//
// Let no start end the game, and let a black hole send the ball back. Motion is
// then reversible, so every ball is on a closed orbit. A start's game is the
// stretch of its orbit up to the next black hole, or the next visit to its cell.
func allScores(g board.Grid) scores {
	bouncing := g.Copy()
	for i, cell := range g.Cells {
		if cell == pinball.BlackHole {
			bouncing.Cells[i] = pinball.Square
		}
	}
	valid := bouncing.Board()
	all, seen := make(scores, len(g.Cells)), make([][right + 1]bool, len(g.Cells))
	nextVisit := make([]int, len(g.Cells))
	for i, cell := range g.Cells {
		for h := up; h <= right; h++ {
			if cell != pinball.Empty || seen[i][h] {
				continue
			}
			orbit := orbitOf(g, valid, pinball.Ball{Pos: g.Pos(i), Heading: h})
			// Going backwards, twice round, each visit has seen the one that follows it.
			nextHole := 2 * len(orbit)
			hitsUpTo := func(step int) int { return orbit[step%len(orbit)].Score + step/len(orbit)*orbit[len(orbit)-1].Score }
			for step := 2*len(orbit) - 1; step >= 0; step-- {
				switch event := orbit[step%len(orbit)]; event.Kind {
				case pinball.Swallowed:
					nextHole = step
				case pinball.Rolled:
					at := g.Index(event.Entered)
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

// orbitOf returns the steps that bring a ball back to where it is, heading the same way.
// It plays on bouncing, which is g with block 5 for each black hole.
func orbitOf(g board.Grid, bouncing *pinball.Board, from pinball.Ball) (steps []pinball.Event) {
	for ball, hits := from, 0; len(steps) == 0 || ball != from; ball = steps[len(steps)-1].Ball {
		for _, event := range board.Path(bouncing, ball) {
			switch {
			case g.At(event.Entered) == pinball.BlackHole:
				event.Kind = pinball.Swallowed
			case event.Kind == pinball.Returned:
				event.Kind = pinball.Rolled
			case event.Kind == pinball.HitBlock, event.Kind == pinball.HitWall:
				hits++
			}
			event.Score = hits
			steps = append(steps, event)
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
func (s scores) heat(g board.Grid) [][]int {
	rows := make([][]int, g.Size)
	for i, cell := range g.Cells {
		best := -1
		if cell == pinball.Empty {
			best = s[i][s.bestHeading(i)]
		}
		rows[i/g.Size] = append(rows[i/g.Size], best)
	}
	return rows
}
