package newgamekit

import (
	"iter"
	"math/rand/v2"
	"slices"

	"example.com/gridsim/internal/judge"
	"example.com/gridsim/newgame"
)

// Smaller skips turns, crops the board, drops pieces and whitens cells. Such an
// edit often changes the whole game, so it also tries the smallest games afresh.
func (s *setup) Smaller() iter.Seq[judge.Input] {
	return func(yield func(judge.Input) bool) {
		for _, edits := range []iter.Seq[*setup]{s.laterStarts, s.croppings, s.withFewerPieces, s.withPlainerCells, s.freshStarts} {
			for candidate := range edits {
				if candidate.legal() && !yield(candidate) {
					return
				}
			}
		}
	}
}

// laterStarts gives the game as it stands after some turns, where no two pieces share a cell.
func (s *setup) laterStarts(yield func(*setup) bool) {
	const searchedTurns, most = 200, 8
	var starts []*setup
	for e := newEngine(s, judge.On()); e.turn < searchedTurns && !e.playTurn(); {
		if later := e.asSetup(); later.legal() {
			starts = append(starts, later)
		}
	}
	for i := len(starts) - 1; i >= 0; i -= 1 + len(starts)/most {
		if !yield(starts[i]) {
			return
		}
	}
}

// croppings takes out one row and one column, and any piece on them.
func (s *setup) croppings(yield func(*setup) bool) {
	lines := [][2]int{{s.size, s.size}, {1, 1}, {s.size, 1}, {1, s.size}}
	for i := 2; i < s.size; i++ {
		lines = append(lines, [2]int{i, i})
	}
	for _, gone := range lines {
		moved := func(at newgame.Pos) (newgame.Pos, bool) {
			kept := at.Row != gone[0] && at.Col != gone[1]
			return newgame.Pos{Row: at.Row - min(at.Row/gone[0], 1), Col: at.Col - min(at.Col/gone[1], 1)}, kept
		}
		cropped := &setup{variant: s.variant, size: s.size - 1}
		for at := range s.cells {
			if to, kept := moved(at); kept {
				cropped.colors[to.Row][to.Col] = s.colors[at.Row][at.Col]
			}
		}
		for _, piece := range s.pieces {
			if to, kept := moved(piece.Pos); kept {
				cropped.pieces = append(cropped.pieces, newgame.Piece{Pos: to, Heading: piece.Heading})
			}
		}
		if !yield(cropped) {
			return
		}
	}
}

func (s *setup) withFewerPieces(yield func(*setup) bool) {
	for from, to := range judge.Runs(len(s.pieces)) {
		fewer := s.clone()
		if fewer.pieces = slices.Delete(fewer.pieces, from, to); !yield(fewer) {
			return
		}
	}
}

func (s *setup) withPlainerCells(yield func(*setup) bool) {
	coloured := slices.DeleteFunc(slices.Collect(s.cells), func(at newgame.Pos) bool { return s.colors[at.Row][at.Col] == newgame.White })
	for from, to := range judge.Runs(len(coloured)) {
		plainer := s.clone()
		for _, at := range coloured[from:to] {
			plainer.colors[at.Row][at.Col] = newgame.White
		}
		if !yield(plainer) {
			return
		}
	}
}

// freshStarts gives short games of the smallest size, the same ones every time.
// A long game is left alone: its fault is unlikely to show in a short one that
// the suite has not tried.
func (s *setup) freshStarts(yield func(*setup) bool) {
	const games, longest = 200, 8
	if weight := s.Weight(); weight[2] >= newgame.LastTurn-1 || slices.Compare(weight, []int{minSize, minPieces, 4}) < 0 {
		return
	}
	rng := rand.New(rand.NewPCG(0, 0))
	for made := 0; made < games; {
		fresh := Kit{s.variant}.random(rng, judge.Recipe{Size: minSize, Pieces: minPieces + made%4/3, Density: 0.45})
		if turn := newEngine(fresh, judge.On()).playTo(longest); turn > 1 {
			if made++; !yield(fresh) {
				return
			}
		}
	}
}
