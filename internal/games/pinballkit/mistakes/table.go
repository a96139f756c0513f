package mistakes

import (
	"example.com/gridsim/internal/games/pinballkit/board"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/pinball"
)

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
	return block, in, (board.Turns[block][in] + 1 + pinball.Heading(i%3)) % 4
}

func tableWith(on []judge.Switch) board.TurnTable {
	table := board.Turns
	for _, s := range on {
		switch {
		case s >= firstWrongTurn:
			block, in, out := wrongTurn(s)
			table[block][in] = out
		case s >= firstShuffle:
			for i, shape := range shuffles[s-firstShuffle] {
				table[i+1] = board.Turns[shape]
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
