// A solution of SWEA 5650 that plays every start.
package main

import (
	"bufio"
	"fmt"
	"os"
	"strconv"
)

type cell struct{ row, col int }

// Headings are 0 up, 1 down, 2 left and 3 right.
var steps = []cell{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}

// turns[block-1][heading] is the heading on which the ball leaves.
var turns = [][]int{{1, 3, 0, 2}, {3, 0, 1, 2}, {2, 0, 3, 1}, {1, 2, 3, 0}, {1, 0, 3, 2}}

func play(board [][]int, twins map[cell]cell, start cell, heading int) int {
	at, score := start, 0
	for {
		at = cell{at.row + steps[heading].row, at.col + steps[heading].col}
		here := board[at.row][at.col]
		if at == start || here == -1 {
			return score
		}
		if here >= 6 {
			at = twins[at]
		} else if here >= 1 {
			heading = turns[here-1][heading]
			score++
		}
	}
}

// readBoard puts a ring of block 5 round the board, which is all that the wall is.
func readBoard(next func() int) ([][]int, map[cell]cell) {
	n := next()
	board, twins, first := make([][]int, n+2), map[cell]cell{}, map[int]cell{}
	for row := range board {
		board[row] = make([]int, n+2)
		for col := range board[row] {
			here := 5
			if row >= 1 && row <= n && col >= 1 && col <= n {
				here = next()
			}
			board[row][col] = here
			if twin, seen := first[here]; seen {
				twins[twin] = cell{row, col}
				twins[cell{row, col}] = twin
			} else if here >= 6 {
				first[here] = cell{row, col}
			}
		}
	}
	return board, twins
}

func main() {
	in := bufio.NewScanner(os.Stdin)
	in.Split(bufio.ScanWords)
	next := func() int {
		in.Scan()
		number, _ := strconv.Atoi(in.Text())
		return number
	}
	for t, cases := 1, next(); t <= cases; t++ {
		board, twins := readBoard(next)
		best := 0
		for row := range board {
			for col := range board[row] {
				for heading := 0; heading < 4 && board[row][col] == 0; heading++ {
					if score := play(board, twins, cell{row, col}, heading); score > best {
						best = score
					}
				}
			}
		}
		fmt.Fprintf(os.Stdout, "#%d %d\n", t, best)
	}
}
