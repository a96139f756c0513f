package mistakes

import (
	"slices"

	"example.com/gridsim/internal/judge"
	"example.com/gridsim/newgame"
)

// harmless lists the switches that mean nothing in a variant. Where only
// bottom pieces move, a stack never splits, and a piece that is blocked on both
// sides never moves again.
var harmless = [...][]judge.Switch{
	newgame.AllMove:     {topMoves, coveredTurns, staleCrashesIfEmpty},
	newgame.BottomMoves: {checksAtTurnEnd, blockedTurnsBack, headingKeptIfBlocked, carriesWholeStack, staleTakesAll},
}

// Catalogue lists the mistakes that can show in this game. To add one, give it a
// switch, a departure from the rules, and an entry in one of these lists.
func Catalogue(variant newgame.Variant) []judge.Mistake {
	all := slices.Concat(turnMistakes(), endMistakes(), colorMistakes(), bounceMistakes(), pieceMistakes(variant), boardMistakes())
	for i := range all {
		all[i].Switches = slices.DeleteFunc(all[i].Switches, func(s judge.Switch) bool { return slices.Contains(harmless[variant], s) })
	}
	return slices.DeleteFunc(all, func(m judge.Mistake) bool { return len(m.Switches) == 0 })
}
