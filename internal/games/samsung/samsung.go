// Package samsung holds the simulations from Samsung's past tests, a file each. See package stepwise for what a problem is.
package samsung

import (
	"example.com/gridsim/internal/games/stepwise"
	"example.com/gridsim/internal/lang"
	"example.com/gridsim/internal/trace"
)

// Problems lists them by number. A new one needs one more line here.
func Problems() []stepwise.Problem {
	return []stepwise.Problem{
		snakeProblem(),
		cubeProblem(),
		robotProblem(),
		camerasProblem(),
		migrationProblem(),
		dustProblem(),
		discsProblem(),
		sharksProblem(),
		taxiProblem(),
		tornadoProblem(),
		firestormProblem(),
		monominoProblem(),
		rainProblem(),
		blizzardProblem(),
		diceProblem(),
		heatersProblem(),
		clonesProblem(),
		fishbowlsProblem(),
	}
}

type (
	pos   = stepwise.Pos
	board = stepwise.Board
)

// The colours of tiles.
const (
	white  = "#ffffff"
	grey   = "#8a93a3"
	slate  = "#39414f"
	red    = "#d6332a"
	orange = "#f58a07"
	yellow = "#e8c900"
	green  = "#1f9d4d"
	blue   = "#2563c9"
	sky    = "#3fb4e6"
	purple = "#8447d1"
)

func plainTile() trace.Tile { return trace.Tile{Shape: trace.Blank, Color: white, Code: "."} }

func wallTile() trace.Tile {
	return trace.Tile{Shape: trace.Square, Color: grey, Code: "#", Name: lang.T("wall", "벽")}
}

func tinted(code, color string, name lang.Text) trace.Tile {
	return trace.Tile{Shape: trace.Fill, Color: color, Code: code, Name: name}
}

// oneIf is for boards of marks.
func oneIf(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

// spiral returns the steps from the middle of an odd board out to its first cell. It sets off to the left, and turns as turn does.
func spiral(n int, turn func(pos) pos) (steps []pos) {
	heading := stepwise.Left
	for leg := 0; len(steps) < n*n-1; leg++ {
		for range min(1+leg/2, n-1) {
			steps = append(steps, heading)
		}
		heading = turn(heading)
	}
	return steps
}

func isOdd(n int) bool { return n%2 == 1 }
