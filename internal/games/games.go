// Package games lists the games that gridsim knows.
package games

import (
	"strings"

	"example.com/gridsim/internal/games/newgamekit"
	"example.com/gridsim/internal/games/pinballkit"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/newgame"
)

// All holds a kit for each game. A new game needs one more line here.
var All = []judge.Kit{
	pinballkit.Kit{},
	newgamekit.Kit{Variant: newgame.AllMove},
	newgamekit.Kit{Variant: newgame.BottomMoves},
}

// Find returns the game with a given name or number, or nil.
func Find(name string) judge.Kit {
	for _, kit := range All {
		if id := kit.Identity(); strings.EqualFold(name, id.ID) || name == id.Number {
			return kit
		}
	}
	return nil
}
