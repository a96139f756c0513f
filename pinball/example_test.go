package pinball_test

import (
	"errors"
	"fmt"
	"log"
	"strings"

	"example.com/gridsim/pinball"
)

func ExampleSolveAll() {
	results, err := pinball.SolveAll(strings.NewReader("1\n3\n0 0 3\n0 0 0\n0 0 4\n"))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(results[0].Score)
	// Output: 5
}

func ExampleBoard_Solve() {
	board, err := pinball.NewBoard([][]pinball.Cell{
		{pinball.Empty, pinball.TopRight},
		{pinball.BlackHole, pinball.BottomRight},
	})
	if err != nil {
		log.Fatal(err)
	}
	best := board.Solve()
	fmt.Println(best.Score, "from", best.Start)
	// Output: 2 from (1,1) right
}

func ExampleBoard_Play() {
	board, err := pinball.NewBoard([][]pinball.Cell{{0, 3}, {0, 0}})
	if err != nil {
		log.Fatal(err)
	}
	events, err := board.Play(pinball.Ball{Pos: pinball.Pos{Row: 1, Col: 1}, Heading: pinball.Right})
	if err != nil {
		log.Fatal(err)
	}
	for event := range events {
		fmt.Println(event.Ball, event.Score)
	}
	// Output:
	// (1,2) down 1
	// (2,2) down 1
	// (3,2) up 2
	// (2,2) up 2
	// (1,2) left 3
	// (1,1) left 3
}

func ExampleParse() {
	_, err := pinball.Parse(strings.NewReader("1\n3\n0 0 0\n0 0\n0 0 0\n"))
	if fault, ok := errors.AsType[*pinball.ParseError](err); ok {
		fmt.Println(fault.Line, "|", fault.Expected, "|", fault.Found)
	}
	// Output: 4 | 3 numbers for row 2 of case 1 | 2
}
