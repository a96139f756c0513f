package main

import (
	"fmt"
	"math/rand/v2"
	"strconv"
)

var densities = map[string]float64{"sparse": 0.02, "medium": 0.15, "dense": 0.5}

// workload returns a pinball input. Sparse, medium and dense boards are random,
// with five wormhole pairs and five black holes. A snake is one track through
// every row, the worst case for playing every start.
func workload(kind string, cases, n int) []byte {
	rng := rand.New(rand.NewPCG(1, 1))
	text := fmt.Appendln(nil, cases)
	for range cases {
		cells := make([]int8, n*n)
		if kind == "snake" {
			laySnake(cells, n, rng)
		} else {
			scatter(cells, densities[kind], rng)
		}
		text = fmt.Appendln(text, n)
		for i, cell := range cells {
			text = append(strconv.AppendInt(text, int64(cell), 10), ' ')
			if i%n == n-1 {
				text[len(text)-1] = '\n'
			}
		}
	}
	return text
}

func scatter(cells []int8, density float64, rng *rand.Rand) {
	for i := range cells {
		if rng.Float64() < density {
			cells[i] = int8(1 + rng.IntN(5))
		}
	}
	places := rng.Perm(len(cells))
	for i, special := range []int8{6, 6, 7, 7, 8, 8, 9, 9, 10, 10, -1, -1, -1, -1, -1} {
		cells[places[i]] = special
	}
}

func laySnake(cells []int8, n int, rng *rand.Rand) {
	for row := range n - 1 - rng.IntN(3) {
		if row%2 == 0 {
			cells[row*n+n-1], cells[(row+1)*n+n-1] = 3, 4
		} else {
			cells[row*n], cells[(row+1)*n] = 2, 1
		}
	}
}
