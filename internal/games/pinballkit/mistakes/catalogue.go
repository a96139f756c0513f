package mistakes

import (
	"fmt"
	"slices"

	"example.com/gridsim/internal/games/pinballkit/board"
	"example.com/gridsim/internal/games/pinballkit/scenes"
	"example.com/gridsim/internal/judge"
	"example.com/gridsim/internal/lang"
)

// Catalogue lists the mistakes. To add one, give it a switch, a departure
// from the rules, and an entry in one of these lists.
func Catalogue() []judge.Mistake {
	return slices.Concat(startMistakes(), hitMistakes(), wormholeMistakes(), stateMistakes(), formMistakes())
}

func describeWrongTurn(s judge.Switch) lang.Text {
	block, in, out := wrongTurn(s)
	return lang.F("Block %d sends a ball that is heading %s off %s; it should go %s.", "%[2]s으로 가다 %[1]d번 블록에 부딪힌 공은 %[4]s으로 가야 하는데 %[3]s으로 갑니다.",
		block, scenes.Word(in), scenes.Word(out), scenes.Word(board.Turns[block][in]))
}

func describeShuffle(s judge.Switch) lang.Text {
	var shapes []lang.Text
	for i, shape := range shuffles[s-firstShuffle] {
		shapes = append(shapes, lang.Raw(fmt.Sprintf("%d %c", i+1, []rune("◣◤◥◢")[shape-1])))
	}
	return lang.F("It takes them for %s.", "프로그램이 아는 모양: %s.", lang.Join(", ", shapes...))
}
