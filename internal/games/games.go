// Package games lists the games that gridsim knows.
package games

import (
	"strings"

	"example.com/gridsim/internal/newgamekit"
	"example.com/gridsim/internal/pinballkit"
	"example.com/gridsim/internal/problem"
	"example.com/gridsim/newgame"
)

// All holds a kit for each game. A new game needs one more line here.
var All = []problem.Kit{
	pinballkit.Kit{},
	newgamekit.Kit{Variant: newgame.AllMove},
	newgamekit.Kit{Variant: newgame.BottomMoves},
}

// Find returns the game with a given name or number, or nil.
func Find(name string) problem.Kit {
	for _, kit := range All {
		if id := kit.Identity(); strings.EqualFold(name, id.ID) || name == id.Number {
			return kit
		}
	}
	return nil
}
