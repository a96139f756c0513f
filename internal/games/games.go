// Package games lists the games that gridsim knows.
package games

import (
	"slices"
	"strings"
	"sync"

	"example.com/gridsim/internal/game"
	"example.com/gridsim/internal/games/newgamekit"
	"example.com/gridsim/internal/games/pinballkit"
	"example.com/gridsim/internal/games/samsung"
	"example.com/gridsim/internal/games/stepwise"
	"example.com/gridsim/newgame"
)

// Drawn holds the games that have a library of their own, and can be drawn by hand.
var Drawn = []game.Game{
	pinballkit.Kit{},
	newgamekit.Kit{Variant: newgame.AllMove},
	newgamekit.Kit{Variant: newgame.BottomMoves},
}

// Family returns the Samsung simulations. They are made when first asked for, so that no solve of another game waits for them.
var Family = sync.OnceValue(func() (kits []game.Game) {
	for _, problem := range samsung.Problems() {
		kits = append(kits, stepwise.New(problem))
	}
	return kits
})

// All returns every game.
func All() []game.Game { return slices.Concat(Drawn, Family()) }

// Find returns the game with a given name or number, or nil.
func Find(name string) game.Game {
	if kit := FindIn(Drawn, name); kit != nil {
		return kit
	}
	return FindIn(Family(), name)
}

// FindIn is Find among some games.
func FindIn(kits []game.Game, name string) game.Game {
	for _, kit := range kits {
		if id := kit.Identity(); strings.EqualFold(name, id.ID) || name == id.Number {
			return kit
		}
	}
	return nil
}
