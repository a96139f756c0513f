// A solution of BOJ 17780, in which only the bottom piece of a stack moves.
package main

import (
	"bufio"
	"fmt"
	"os"
	"strconv"
)

const red, blue = 1, 2

type cell struct{ row, col int }

type piece struct {
	at      cell
	heading int
}

// Headings are 0 right, 1 left, 2 up and 3 down.
var (
	steps    = []cell{{0, 1}, {0, -1}, {-1, 0}, {1, 0}}
	opposite = []int{1, 0, 3, 2}
)

func (p *piece) ahead() cell {
	return cell{p.at.row + steps[p.heading].row, p.at.col + steps[p.heading].col}
}

// move plays one piece, and returns the height of the stack that it lands on.
func move(colors [][]int, stacks map[cell][]*piece, p *piece) int {
	moving := stacks[p.at]
	if moving[0] != p {
		return 0
	}
	to := p.ahead()
	if colors[to.row][to.col] == blue {
		p.heading = opposite[p.heading]
		to = p.ahead()
	}
	if colors[to.row][to.col] == blue {
		return 0
	}
	delete(stacks, p.at)
	for i := 0; i < len(moving); i++ {
		each := moving[i]
		if colors[to.row][to.col] == red {
			each = moving[len(moving)-1-i]
		}
		each.at = to
		stacks[to] = append(stacks[to], each)
	}
	return len(stacks[to])
}

func solve(next func() int) int {
	n, k := next(), next()
	colors := make([][]int, n+2) // with a ring of blue, which is all that the edge is
	for row := range colors {
		colors[row] = make([]int, n+2)
		for col := range colors[row] {
			colors[row][col] = blue
			if row >= 1 && row <= n && col >= 1 && col <= n {
				colors[row][col] = next()
			}
		}
	}
	pieces, stacks := make([]*piece, k), map[cell][]*piece{}
	for i := range pieces {
		pieces[i] = &piece{cell{next(), next()}, next() - 1}
		stacks[pieces[i].at] = []*piece{pieces[i]}
	}
	for turn := 1; turn <= 1000; turn++ {
		for i := 0; i < k; i++ {
			if move(colors, stacks, pieces[i]) >= 4 {
				return turn
			}
		}
	}
	return -1
}

func main() {
	in := bufio.NewScanner(os.Stdin)
	in.Split(bufio.ScanWords)
	fmt.Fprintln(os.Stdout, solve(func() int {
		in.Scan()
		number, _ := strconv.Atoi(in.Text())
		return number
	}))
}
