package newgamekit

import (
	"fmt"
	"maps"
	"slices"

	"example.com/gridsim/internal/games/newgamekit/board"
	"example.com/gridsim/newgame"
)

// A game covers a situation if going wrong in just that situation changes its
// answer. Merely reaching it would prove nothing, as only the answer is seen.
type coverage struct {
	situation [5]int
	slip      int
}

const (
	staysPut = iota
	turnsRound
	swapsOrder
	missesEnd
	slips
)

// table plays by the rules a move at a time, so that it can be made to slip.
type table struct {
	*board.Setup
	stacks map[newgame.Pos][]int
}

// kind is a cell's colour, or 3 beyond the board.
func (t table) kind(at newgame.Pos) int {
	if !t.Contains(at) {
		return 3
	}
	return int(t.Get(at))
}

func (t table) move(piece int) (ended bool) {
	p := &t.Pieces[piece]
	from, level := p.Pos, slices.Index(t.stacks[p.Pos], piece)
	if t.Variant == newgame.BottomMoves && level > 0 {
		return false
	}
	if t.kind(board.Next(from, p.Heading)) >= 2 {
		p.Heading = board.Reversed(p.Heading)
	}
	to := board.Next(from, p.Heading)
	if t.kind(to) >= 2 {
		return false
	}
	moving := t.stacks[from][level:]
	if t.Get(to) == newgame.Red {
		slices.Reverse(moving)
	}
	for _, each := range moving {
		t.Pieces[each].Pos = to
	}
	t.stacks[from], t.stacks[to] = t.stacks[from][:level], append(t.stacks[to], moving...)
	return len(t.stacks[to]) >= 4
}

func situations(e table, piece int) [][5]int {
	p, n := e.Pieces[piece], e.Size
	kind := e.kind
	to, ahead, behind := board.Next(p.Pos, p.Heading), kind(board.Next(p.Pos, p.Heading)), -1
	if ahead >= 2 {
		to = board.Next(p.Pos, board.Reversed(p.Heading))
		behind = kind(to)
	}
	below := slices.Index(e.stacks[p.Pos], piece)
	moving, resting, bounced := len(e.stacks[p.Pos])-below, len(e.stacks[to]), min(behind+1, 1)
	return [][5]int{
		{0, int(p.Heading), ahead, behind, min(moving, 2)},
		{1, min(kind(to), 2)*2 + bounced, moving, resting, below},
		{2, kind(p.Pos), ahead, behind, min(moving, 2)},
		{3, piece, len(e.Pieces) - piece},
		{4, n, int(p.Heading), ahead / 3},
		{5, p.Row, min(ahead, 2)},
		{6, p.Col, min(ahead, 2)},
	}
}

// playSlipping goes wrong whenever the situation arises, and reports every situation to seen.
func playSlipping(s *board.Setup, c coverage, last int, seen func([5]int)) int {
	e := table{s.Copy(), map[newgame.Pos][]int{}}
	for i, p := range s.Pieces {
		e.stacks[p.Pos] = []int{i}
	}
	for turn := 1; turn <= last; turn++ {
		for piece := range s.Pieces {
			here := situations(e, piece)
			for _, situation := range here {
				seen(situation)
			}
			slipping := slices.Contains(here, c.situation)
			if slipping && c.slip == staysPut {
				continue
			}
			if e.move(piece) && !(slipping && c.slip == missesEnd) {
				return turn
			}
			if mover := &e.Pieces[piece]; slipping && c.slip == turnsRound {
				mover.Heading = board.Reversed(mover.Heading)
			} else if slipping && c.slip == swapsOrder {
				slices.Reverse(e.stacks[mover.Pos])
			}
		}
	}
	return 0
}

// cover greedily picks games until they cover nearly all that the pool does.
func cover(pool []*board.Setup) (chosen []*board.Setup) {
	const most, longest = 70, 60
	ids, covers := map[coverage]int{}, make([][]int, len(pool))
	for i, s := range pool {
		reached := map[[5]int]bool{}
		end := playSlipping(s, coverage{situation: [5]int{-1}}, longest, func(at [5]int) { reached[at] = true })
		for _, situation := range slices.Collect(maps.Keys(reached)) {
			for slip := 0; slip < slips && end > 0; slip++ {
				if c := (coverage{situation, slip}); playSlipping(s, c, end, func([5]int) {}) != end {
					if _, known := ids[c]; !known {
						ids[c] = len(ids)
					}
					covers[i] = append(covers[i], ids[c])
				}
			}
		}
	}
	games, covered := make([]int, len(ids)), make([]bool, len(ids))
	for _, c := range slices.Concat(covers...) {
		games[c]++
	}
	for len(chosen) < most {
		best, bestGain := -1, 0
		for i := range pool {
			gain := 0
			for _, c := range covers[i] {
				if !covered[c] {
					gain += 10 + 1000/(games[c]+10) // the rare ones first: chance will cover the rest
				}
			}
			if gain > bestGain {
				best, bestGain = i, gain
			}
		}
		if best < 0 {
			break
		}
		for _, c := range covers[best] {
			covered[c] = true
		}
		chosen = append(chosen, pool[best])
	}
	fmt.Printf("%d games cover %d of %d pairs of a situation and a slip\n",
		len(chosen), len(slices.DeleteFunc(covered, func(c bool) bool { return !c })), len(ids))
	return chosen
}
