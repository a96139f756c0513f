package pinballkit

import (
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/pinball"
)

// turnTable says how a ball leaves each block, by the heading on which it came in.
type turnTable [pinball.Square + 1][4]pinball.Heading

const up, down, left, right = pinball.Up, pinball.Down, pinball.Left, pinball.Right

var rightTurns = turnTable{
	pinball.BottomLeft:  {up: down, down: right, left: up, right: left},
	pinball.TopLeft:     {up: right, down: up, left: down, right: left},
	pinball.TopRight:    {up: left, down: up, left: right, right: down},
	pinball.BottomRight: {up: down, down: left, left: right, right: up},
	pinball.Square:      {up: down, down: up, left: right, right: left},
}

// shuffles says which shape a solution takes blocks 1 to 4 for: two of them
// swapped, all mirrored, or all turned.
var shuffles = [...][4]pinball.Cell{
	{2, 1, 3, 4}, {3, 2, 1, 4}, {4, 2, 3, 1}, {1, 3, 2, 4}, {1, 4, 3, 2}, {1, 2, 4, 3},
	{2, 1, 4, 3}, {4, 3, 2, 1}, {3, 4, 1, 2}, {2, 3, 4, 1}, {4, 1, 2, 3},
}

// wrongTurn returns the entry that a switch from firstWrongTurn on spoils, and its wrong value.
func wrongTurn(s judge.Switch) (block pinball.Cell, in, out pinball.Heading) {
	i := int(s - firstWrongTurn)
	block, in = pinball.Cell(1+i/12), pinball.Heading(i/3%4)
	return block, in, (rightTurns[block][in] + 1 + pinball.Heading(i%3)) % 4
}

func tableWith(on []judge.Switch) turnTable {
	table := rightTurns
	for _, s := range on {
		switch {
		case s >= firstWrongTurn:
			block, in, out := wrongTurn(s)
			table[block][in] = out
		case s >= firstShuffle:
			for i, shape := range shuffles[s-firstShuffle] {
				table[i+1] = rightTurns[shape]
			}
		}
	}
	return table
}

func switchRange(from, to judge.Switch) (all []judge.Switch) {
	for s := from; s < to; s++ {
		all = append(all, s)
	}
	return all
}
