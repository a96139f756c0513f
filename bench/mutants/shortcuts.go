package main

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// A hook is a place in a right solution, and what a learner might add there. In the added text, LIMIT is tried at each
// of the caps. Variables go where the case or the ball begins, so that nothing passes from one run to the next.
type hook struct {
	name string
	// edits are pairs of a text that stands once in the solution, and what is put after it.
	edits []string
	caps  []int
}

// shortcutsOf adds, where the token mutants only change: early exits, caps, guesses, caches, narrow integers and tight arrays.
func shortcutsOf(source string) (mutants []mutant, err error) {
	hooks := newGameHooks()
	if strings.Contains(source, "func play(") {
		hooks = pinballHooks()
	}
	for _, h := range hooks {
		for _, limit := range append(h.caps, 0)[:max(len(h.caps), 1)] {
			changed := source
			for pair := range slices.Chunk(h.edits, 2) {
				if strings.Count(changed, pair[0]) != 1 {
					return nil, fmt.Errorf("%s: %q is not there just once", h.name, pair[0])
				}
				changed = strings.Replace(changed, pair[0], pair[0]+"\n"+strings.ReplaceAll(pair[1], "LIMIT", strconv.Itoa(limit))+"\n", 1)
			}
			mutants = append(mutants, mutant{changed, fmt.Sprint("shortcut: ", h.name, " ", limit)})
		}
	}
	return mutants, nil
}

func newGameHooks() []hook {
	const begin, turn, move = "n, k := next(), next()", "for turn := 1; turn <= 1000; turn++ {", "for i := 0; i < k; i++ {"
	// Each go is counted by what it is about to meet.
	const ahead = "p := pieces[i]; to := p.ahead(); color, height := colors[to.row][to.col], len(stacks[p.at]); _, _ = color, height; "
	counted := func(name, test string, caps ...int) hook {
		return hook{"gives up after so many " + name, []string{begin, "count := 0", move, ahead + "if " + test + " { if count++; count > LIMIT { return -1 } }"}, caps}
	}
	state := func(of string) string {
		return `state := ""; for _, p := range pieces { state += fmt.Sprint(` + of + `) }; `
	}
	still := func(answer string) hook {
		return hook{"prints " + answer + " when no piece has changed cells", []string{begin, `last := ""`, turn, state("p.at") + "if state == last { return " + answer + " }; last = state"}, nil}
	}
	cycle := func(of string) hook {
		return hook{"takes a repeat of " + of + " for a cycle", []string{begin, "seen := map[string]int{}", turn, state(of) + "if seen[state]++; seen[state] > LIMIT { return -1 }"}, []int{1, 2}}
	}
	return []hook{
		still("turn - 1"), still("turn - 2"), still("0"), still("-1"), cycle("p.at"), cycle("p.at, p.heading"), cycle("p.heading"),
		counted("goes", "true", 1000, 4000, 5000, 9000),
		counted("bounces", "color == blue", 100, 1000, 2000, 5000),
		counted("moves onto red", "color == red", 100, 1000, 5000),
		counted("goes in a stack", "height > 1", 100, 1000, 5000),
		counted("meetings", "len(stacks[to]) > 0", 10, 100, 1000),
		{"gives up if no pieces have met by a turn", []string{begin, "met := false", move, "met = met || len(stacks[pieces[i].at]) > 1; if !met && turn > LIMIT { return -1 }"}, []int{10, 50, 100, 144}},
		{"gives up when the tallest stack has not grown for some turns", []string{
			begin, "tallest, since := 0, 0", move, "if h := len(stacks[pieces[i].at]); h > tallest { tallest, since = h, turn }; if turn-since > LIMIT { return -1 }",
		}, []int{50, 100, 500, 900}},
		{"gives up when all are back where they began", []string{begin, `first := ""`, turn, state("p.at") + "if turn == 1 { first = state } else if state == first { return -1 }"}, nil},
		{"counts turns in a narrow integer", []string{turn, "turn := int(uint8(turn))"}, nil},
		{"has room for so many on a cell", []string{"stacks[to] = append(stacks[to], each)", "_ = make([]int, LIMIT)[len(stacks[to])-1]"}, []int{4, 5}},
		{"has room for so many rows", []string{begin, "_ = make([]int, LIMIT)[n+1]"}, []int{12, 13}},
		{"has room for so many pieces", []string{begin, "_ = make([]int, LIMIT)[k]"}, []int{10}},
	}
}

func pinballHooks() []hook {
	const begin, step = "at, score := start, 0", "here := board[at.row][at.col]"
	counted := func(name, test, reset string, caps ...int) hook {
		return hook{"gives up after so many " + name, []string{
			begin, "count := 0", step, "if " + test + " { if count++; count > LIMIT { return score } } else if " + reset + " { count = 0 }",
		}, caps}
	}
	revisit := func(key string, caps ...int) hook {
		return hook{"stops on a repeat of " + key, []string{begin, "seen := map[any]int{}", step, "if seen[" + key + "]++; seen[" + key + "] > LIMIT { return score }"}, caps}
	}
	return []hook{
		counted("steps", "true", "false", 100, 1000, 5000, 10_000),
		counted("points", "here >= 1 && here <= 5", "false", 100, 1000, 10_000),
		counted("jumps", "here >= 6", "false", 1, 2, 5, 10, 20),
		counted("jumps in a row", "here >= 6", "true", 1, 2, 4),
		counted("steps without a point", "here == 0 || here >= 6", "true", 10, 100, 200, 400),
		{"gives up after some N steps", []string{begin, "count := 0", step, "if count++; count > LIMIT*(len(board)-2) { return score }"}, []int{4, 10}},
		{"gives up after some N * N steps", []string{begin, "count := 0", step, "if count++; count > LIMIT*(len(board)-2)*(len(board)-2) { return score }"}, []int{1, 2}},
		revisit("at", 1, 2, 3), revisit("[2]any{at, heading}", 1), revisit("[2]any{at, heading / 2}", 1),
		{"keeps the score in 8 bits", []string{"score++", "score = int(int8(score))"}, nil},
		{"reuses the score of the start before it on a line", []string{begin, "if behind := (cell{at.row - steps[heading].row, at.col - steps[heading].col}); board[behind.row][behind.col] == 0 { return 0 }"}, nil},
		{"has room for so many rows", []string{"n := next()", "_ = make([]int, LIMIT)[n+1]"}, []int{100, 101}},
		{"has room for so many wormholes", []string{step, "_ = make([]int, LIMIT)[max(here, 0)]"}, []int{10}},
	}
}
