package newgame_test

import (
	"fmt"
	"log"
	"strings"

	"example.com/gridsim/newgame"
)

const inARow = `4 4
0 0 1 0
0 0 0 0
0 0 0 0
0 0 0 0
1 1 1
1 2 1
1 3 1
1 4 1
`

func ExampleGame_Answer() {
	game, err := newgame.Parse(newgame.AllMove, strings.NewReader(inARow))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(game.Answer())
	// Output: 1
}

func ExampleGame_Play() {
	game, err := newgame.Parse(newgame.AllMove, strings.NewReader(inARow))
	if err != nil {
		log.Fatal(err)
	}
	for event := range game.Play() {
		if event.Turn > 1 {
			break
		}
		fmt.Println("piece", event.Piece, "to", event.To, event.Stack)
	}
	// Output:
	// piece 1 to (1,2) [2 1]
	// piece 2 to (1,3) [3 1 2]
	// piece 3 to (1,4) [4 3 1 2]
}

func ExampleGame_Solve() {
	game, err := newgame.New(newgame.BottomMoves,
		[][]newgame.Color{{newgame.White, newgame.Red}, {newgame.Blue, newgame.White}},
		[]newgame.Piece{{Pos: newgame.Pos{Row: 1, Col: 1}, Heading: newgame.Right}})
	if err != nil {
		log.Fatal(err)
	}
	result := game.Solve()
	fmt.Println(result.Answer, result.Outcome, "from turn", result.RepeatsFrom, "every", result.Period)
	// Output: -1 never from turn 2 every 2
}
