// Package games lists the games that gridsim knows.
package games

import (
	"strings"

	"example.com/gridsim/internal/game"
	"example.com/gridsim/internal/games/newgamekit"
	"example.com/gridsim/internal/games/pinballkit"
	"example.com/gridsim/newgame"
)

// All holds the games. A new one needs one more line here.
var All = []game.Game{
	pinballkit.Kit{},
	newgamekit.Kit{Variant: newgame.AllMove},
	newgamekit.Kit{Variant: newgame.BottomMoves},
}

// Find returns the game with a given name or number, or nil.
func Find(name string) game.Game {
	for _, kit := range All {
		if id := kit.Identity(); strings.EqualFold(name, id.ID) || name == id.Number {
			return kit
		}
	}
	return nil
}
