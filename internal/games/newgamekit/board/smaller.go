package board

import (
	"iter"
	"math/rand/v2"
	"slices"

	"example.com/gridsim/internal/grid"
	"example.com/gridsim/newgame"
)

// Smaller skips turns, crops the board, drops pieces and whitens cells. Such an
// edit often changes the whole game, so it also tries the smallest games afresh.
func (s *Setup) Smaller(yield func(*Setup) bool) {
	for _, edits := range []iter.Seq[*Setup]{s.laterStarts, s.croppings, s.withFewerPieces, s.withPlainerCells, s.freshStarts} {
		for candidate := range edits {
			if candidate.Legal() && !yield(candidate) {
				return
			}
		}
	}
}

// laterStarts gives the game as it stands after some turns, where no two pieces share a cell.
func (s *Setup) laterStarts(yield func(*Setup) bool) {
	const searchedTurns, most = 200, 8
	var starts []*Setup
	now := s.Copy()
	for event := range s.Game().Play() {
		if event.Ended || event.Turn > searchedTurns {
			break
		}
		now.Pieces[event.Piece-1].Heading = event.Heading
		for _, piece := range event.Stack {
			now.Pieces[piece-1].Pos = event.To
		}
		if event.Piece == len(s.Pieces) && now.Legal() {
			starts = append(starts, now.Copy())
		}
	}
	for i := len(starts) - 1; i >= 0; i -= 1 + len(starts)/most {
		if !yield(starts[i]) {
			return
		}
	}
}

// croppings takes out one row and one column, and any piece on them.
func (s *Setup) croppings(yield func(*Setup) bool) {
	crossings := []newgame.Pos{{Row: s.Size, Col: s.Size}, {Row: 1, Col: 1}, {Row: s.Size, Col: 1}, {Row: 1, Col: s.Size}}
	for i := 2; i < s.Size; i++ {
		crossings = append(crossings, newgame.Pos{Row: i, Col: i})
	}
	for _, gone := range crossings {
		cropped := &Setup{Variant: s.Variant, Colors: s.Without(gone.Row-1, gone.Col-1, 1)}
		for _, piece := range s.Pieces {
			if piece.Row == gone.Row || piece.Col == gone.Col {
				continue
			}
			if piece.Row > gone.Row {
				piece.Row--
			}
			if piece.Col > gone.Col {
				piece.Col--
			}
			cropped.Pieces = append(cropped.Pieces, piece)
		}
		if !yield(cropped) {
			return
		}
	}
}

func (s *Setup) withFewerPieces(yield func(*Setup) bool) {
	for from, to := range grid.Runs(len(s.Pieces)) {
		if !yield(&Setup{s.Variant, s.Colors, slices.Delete(slices.Clone(s.Pieces), from, to)}) {
			return
		}
	}
}

func (s *Setup) withPlainerCells(yield func(*Setup) bool) {
	s.Clearings(func(plainer Colors) bool { return yield(&Setup{s.Variant, plainer, s.Pieces}) })
}

// freshStarts gives short games of the smallest size, the same ones every time.
// A long game is left alone: its fault is unlikely to show in a short one that
// the suite has not tried.
func (s *Setup) freshStarts(yield func(*Setup) bool) {
	const games, longest, shortEnough = 200, 8, 3
	turns := s.Turns()
	if turns >= newgame.LastTurn-1 || s.Size == MinSize && len(s.Pieces) == MinPieces && turns <= shortEnough {
		return
	}
	rng := rand.New(rand.NewPCG(0, 0))
	for made := 0; made < games; {
		fresh := Random(rng, Recipe{s.Variant, MinSize, MinPieces + made%4/3, 0.45})
		if turn := fresh.Turns(); turn > 1 && turn <= longest {
			made++
			if !yield(fresh) {
				return
			}
		}
	}
}
